/* Draws Eureka's card, on its clipboard. */
#include "views/challenge_card.h"
#include "views/eureka/rack.h"

#define COLOUR_CLIPBOARD 0xFF8F5D33U

enum { CARD_PITCH = 195, RIM = 3 };

static void draw_goal(Ui *ui, const ParlourTubes *goal, Box box)
{
    int count = parlour_tubes_count(goal);
    Box row = box_fit(box, (float)(count * CARD_PITCH) / TUBE_LENGTH);
    float unit = row.height / TUBE_LENGTH;
    row = box_centred(row, fminf(row.width * 1.25F, box.width), row.height);
    for (int place = 0; place < count; place++) {
        Glass glass = {box_centre(box_cell(row, count, 1, place, 0)), unit, 0, COLOUR_FAINT_INK,
                       false};
        glass_draw(ui, &glass, parlour_tubes_balls(goal, place));
    }
}

void rack_draw_card(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    float border = clamp(box.height / 20, 8, 13);
    Box card = box_inset(box, border, border);
    Box clip = box_around((Point){box_centre(box).x, box.y + border / 3}, 8 * border, 3 * border);
    canvas_fill(ui->canvas, box_moved(box, 3, 6), GAP, COLOUR_SHADOW);
    canvas_fill(ui->canvas, box, GAP, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(box, RIM, RIM), GAP - RIM, COLOUR_CLIPBOARD);
    if (challenge_card_draw(stage, card, "flask-back")) {
        const ParlourTubes *goal = parlour_match_goal(stage->match);
        char text[PARLOUR_TUBES_TEXT_SIZE];
        parlour_tubes_text(goal, text, sizeof text);
        ui_add(ui, (Node){.id = "challenge", .role = "card", .box = card, .value = text});
        cut_top(&card, border / 2, 0);
        draw_goal(ui, goal, box_inset(card, SMALL_GAP, border * 0.7F));
    }
    ui->canvas->squeeze = 1;
    canvas_sprite(ui->canvas, (Sprite){.name = "clip", .box = clip});
}
