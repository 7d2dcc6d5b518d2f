/* What the podium and a solo result share. */
#include "screens/results/results.h"

enum { OUTLINE = 4, SLAB_HEIGHT = 16, SLAB_OVERHANG = 3, BEAM_ZOOM = 3 };

Character results_character(const App *app, int seat)
{
    return page_character(&app->session->lineup, seat);
}

Colour results_metal_colour(Metal metal)
{
    static const Colour metals[] = {[METAL_GOLD] = 0xFFF2B53C,
                                    [METAL_SILVER] = 0xFFB4BDDA,
                                    [METAL_BRONZE] = 0xFFD9955F,
                                    [METAL_WOOD] = 0xFFC4AE96};
    return metals[metal];
}

Box results_draw_step(Ui *ui, Box box, Metal metal)
{
    Colour light = colour_mix(results_metal_colour(metal), COLOUR_WHITE, 0.4F);
    Box slab = cut_top(&box, SLAB_HEIGHT, -OUTLINE);
    Box block = box_inset(box, SLAB_OVERHANG, 0);
    Box front = box_inset(block, OUTLINE, OUTLINE);
    canvas_shadow(ui->canvas, box_moved(block, 0, 4), OUTLINE, 9, COLOUR_SHADOW);
    canvas_fill(ui->canvas, block, OUTLINE, COLOUR_INK);
    canvas_gradient(ui->canvas, front, light, results_metal_colour(metal));
    canvas_fill(ui->canvas, cut_top(&front, 5, 0), 0, colour_faded(COLOUR_INK, 0.16F));
    canvas_fill(ui->canvas, slab, 7, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(slab, OUTLINE, OUTLINE), 3,
                colour_mix(light, COLOUR_WHITE, 0.4F));
    return front;
}

void results_draw_spotlight(Ui *ui, Box foot, int64_t elapsed)
{
    /* Drawn small and enlarged, which costs little and softens its edges. */
    float height = foot.y + foot.height;
    Point centre = {box_centre(foot).x, height / 2};
    canvas_sprite(ui->canvas,
                  (Sprite){"spotlight", box_around(centre, height / BEAM_ZOOM, height / BEAM_ZOOM),
                           .tint = colour_faded(COLOUR_WHITE, ui_ease(ui, elapsed, TIME_QUICK)),
                           .zoom = BEAM_ZOOM});
}

void results_draw_fact(Ui *ui, Box box, TextStyle style, const char *icon, const char *text)
{
    if (icon) {
        float lead = style.size + 4;
        float width = canvas_measure(ui->canvas, style, text, box.width - lead);
        cut_left(&box, (box.width - lead - width) / 2, 0);
        ui_icon(ui, cut_left(&box, style.size, lead - style.size), icon, style.colour);
        style = to_left(style);
    }
    ui_label(ui, box, style, text);
}

float results_text_height(Ui *ui, TextStyle style, const char *text, float width)
{
    style.wraps = false;
    bool fits = canvas_measure(ui->canvas, style, text, CANVAS_WIDTH) < width - 2;
    return 1.27F * style.size * (fits ? 1.0F : 2.0F);
}
