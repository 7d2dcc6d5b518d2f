#include "screens/painting.h"

#include "base/hash.h"
#include "base/translate.h"

enum { OUT_OF_VIEW = 22 }; /* of the room, on either side */
enum { PLATE_HEIGHT = 66, PLATE_OVERHANG = 14, PLAY_TIME = 1100, REWIND_TIME = 500 };

void painting_draw_table(Ui *ui, ParlourGame game, Box box, float top)
{
    if (view_of(game)->menus->has_table) {
        room_table(ui, cut_bottom(&box, box.y + box.height - top, 0));
    }
}

/* Returns the place for the pieces, which keep off the lowest `covered` of `box`. */
static Box draw_setting(Ui *ui, ParlourGame game, Box box, float covered)
{
    const View *view = view_of(game);
    float table = box.y + box.height - covered - 2 * TABLE_DEPTH;
    Box focus = {box_centre(box).x - box.width / 5, box.y + 4, box.width / 2.5F, box.height / 2.4F};
    Box clear = {box.x + box.width * 0.17F, box.y + box.height * 0.45F, box.width * 0.66F,
                 box.height};
    Box outer_clip = canvas_clip(ui->canvas, box);
    Box room = box_inset(box, -OUT_OF_VIEW, 0);
    view->draw_room(ui, (RoomPlan){room, table + TABLE_DEPTH, .focus = focus, .clear = clear});
    painting_draw_table(ui, game, room, table);
    ui->canvas->clip = outer_clip;
    cut_bottom(&box, covered + (float)(view->menus->has_table ? TABLE_DEPTH : 0), 0);
    cut_top(&box, SMALL_GAP, 0);
    return box_inset(box, SMALL_GAP, 0);
}

/* The pieces go over the frame, so that a lively one can lean out of it. */
static void draw_framed(Ui *ui, ParlourGame game, Box frame, float covered, float liveliness)
{
    canvas_shadow(ui->canvas, box_moved(box_inset(frame, 4, 4), 0, 6), SMALL_GAP, 10,
                  COLOUR_SHADOW);
    Box pieces = draw_setting(ui, game, box_inset(frame, FRAME_WIDTH, FRAME_WIDTH), covered);
    ui_picture_frame(ui, frame);
    view_of(game)->menus->draw_emblem(ui, pieces, liveliness);
}

void painting_draw(Ui *ui, ParlourGame game, Box box)
{
    draw_framed(ui, game, box, 0, 0);
}

static void draw_plate(Ui *ui, Box plate, const char *title, const char *caption, float glow)
{
    ui_paper(ui, plate, colour_mix(COLOUR_PAPER, COLOUR_GOLD, glow));
    plate = box_inset(plate, SMALL_GAP, 5);
    ui_label(ui, cut_top(&plate, 34, 0), in_ink(in_size(STYLE_HEADING, 29)), title);
    ui_label(ui, plate, in_ink(in_size(STYLE_BODY, 15)), caption);
}

bool painting_build(Ui *ui, ParlourGame game, Box box, const char *caption, int first_node)
{
    const View *view = view_of(game);
    Node node = {.id = ui_format(ui, "%s.painting", game_of(game)->name),
                 .role = "button",
                 .box = box,
                 .label = _(view->title)};
    ControlState control = ui_control(ui, node, GAP);
    bool is_alive = ui_has_attention(ui, first_node);
    float liveliness = ui_glide(ui, hash_text(HASH_START, view->title), is_alive,
                                is_alive ? PLAY_TIME : REWIND_TIME);

    Box frame = {box.x, box.y, box.width, box.height - PLATE_OVERHANG};
    draw_framed(ui, game, frame, PLATE_HEIGHT - PLATE_OVERHANG - FRAME_WIDTH, liveliness);
    Box plate = box_inset(cut_bottom(&box, PLATE_HEIGHT, 0), FRAME_WIDTH + 6, 0);
    draw_plate(ui, box_moved(plate, 0, 2 * control.press), node.label, caption, control.hover);
    return control.activated;
}
