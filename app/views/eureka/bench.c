/* Draws the bench that the racks stand on, and the buttons that call "Eureka!". */
#include "base/translate.h"
#include "gfx/tiles.h"
#include "views/eureka/rack.h"
#include "views/seat_marks.h"
#include "views/words.h"

#define COLOUR_FAR_TOP 0xFF9A6636U
#define COLOUR_NEAR_TOP 0xFFC68F52U
#define COLOUR_EDGE 0xFF6E4523U
#define COLOUR_FRONT 0xFF3F2917U
#define COLOUR_LOW_FRONT 0xFF26180EU

enum { SHADOW_DEPTH = 14, NARROWEST_CALL = 92, ROOMY_CALL = 96, WIDEST_CALL = 150, BOT_CALL = 38 };

/* From under the racks of one row down to `bottom`. */
static void draw_bench(Ui *ui, Box board, float bottom)
{
    Box area = ui->canvas->area;
    float row = rack_handle_height(board);
    float top = board.y + board.height - row * 1.95F;
    Box bench = {area.x, top, area.width, bottom - top};
    canvas_gradient(ui->canvas, cut_top(&bench, row * 1.05F, 0), COLOUR_FAR_TOP, COLOUR_NEAR_TOP);
    canvas_gradient(ui->canvas, cut_top(&bench, row * 0.4F, 0), COLOUR_EDGE, COLOUR_EDGE);
    canvas_gradient(ui->canvas, bench, COLOUR_FRONT, COLOUR_LOW_FRONT);
    if (bottom < area.height) {
        canvas_gradient(ui->canvas, (Box){area.x, bottom, area.width, SHADOW_DEPTH}, COLOUR_SHADOW,
                        colour_faded(COLOUR_SHADOW, 0));
    }
}

void bench_draw(Stage *stage)
{
    const Layout *layout = &stage->layout;
    float window_bottom = stage->ui->canvas->area.height;
    if (layout->arena.width > 0) {
        draw_bench(stage->ui, layout->arena, window_bottom);
        return;
    }
    float drawn_to = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Box whole = layout->seats[seat].whole;
        if (layout->seats[seat].board.width > 0 && whole.y >= drawn_to) {
            drawn_to = whole.y + whole.height;
            bool is_last = drawn_to > layout->room.floor;
            draw_bench(stage->ui, layout->seats[seat].board,
                       is_last ? window_bottom : drawn_to + 6);
        }
    }
}

/* Beside the word where there is room, and otherwise under it. */
static void draw_call_key(Stage *stage, int seat, Box *face, Colour ink)
{
    Ui *ui = stage->ui;
    const Rack *rack = stage_seat_state(stage, seat);
    bool is_held = rack->tube_count == BUTTON_COUNT;
    bool is_advised = rack_advised_button(stage, seat) == BUTTON_ACTION && !is_held;
    if (!is_held && (face->width > ROOMY_CALL || is_advised)) {
        float size = fminf(face->height - 4, face->width * 0.36F);
        seat_mark_key(stage, seat, box_centred(cut_right(face, size, 2), size, face->height - 6),
                      BUTTON_ACTION, is_advised);
        return;
    }
    const char *key = words_button(ui, stage->input, stage_device(stage, seat), BUTTON_ACTION);
    canvas_text(ui->canvas, cut_bottom(face, face->height * 0.5F, 0),
                in_colour(in_size(STYLE_STRONG, is_held ? 14 : 17), ink),
                is_held ? ui_format(ui, _("hold %s"), key) : key);
}

void bench_draw_call(Stage *stage, int seat, Box *plate)
{
    Ui *ui = stage->ui;
    Rack *rack = stage_seat_state(stage, seat);
    Device device = stage_device(stage, seat);
    if (!rack_needs_call(stage, seat)) {
        rack->call = (Box){0};
        return;
    }
    float width = stage->is_handheld           ? plate->width
                  : device.kind == DEVICE_NONE ? BOT_CALL
                  : stage->setup->turns        ? WIDEST_CALL
                                        : clamp(plate->width / 2.4F, NARROWEST_CALL, WIDEST_CALL);
    rack->call = cut_right(plate, width, -4);
    bool is_idle = !stage_can_play(stage, seat);
    Box face = box_moved(rack->call, 0, rack->grip.call_at > 0 ? 2 : 0);
    Colour fill = colour_mix(COLOUR_GOLD, COLOUR_WHITE, 0.3F * rack_hover(rack, face));
    Colour ink = is_idle ? COLOUR_MUTED : COLOUR_INK;
    canvas_fill(ui->canvas, rack->call, GAP, is_idle ? stage_colour(stage, seat) : COLOUR_INK);
    face = box_inset(face, 3, 3);
    canvas_fill(ui->canvas, face, GAP - 3, is_idle ? COLOUR_WELL : fill);
    face = box_inset(face, 3, 1);
    if (rack_has_keys(stage, seat)) {
        draw_call_key(stage, seat, &face, ink);
    }
    float size = face.width > 110 ? 23.0F : face.width > 80 ? 18.0F : 15.0F;
    TextStyle style = in_colour(in_size(STYLE_HEADING, size), ink);
    style.outline = 0;
    bool cut = canvas_text(ui->canvas, face, style, width > BOT_CALL ? _("Eureka!") : "!").cut;
    ui_add(ui, (Node){.id = stage_id(stage, seat, "call"),
                      .role = "button",
                      .box = rack->call,
                      .label = _("Eureka!"),
                      .is_cut = cut});
    const ParlourCommand *move = stage_advised_move(stage, seat);
    if (move && move->verb == PARLOUR_CALL && !rack_has_keys(stage, seat)) {
        seat_mark_target(stage, seat,
                         box_moved(rack->call, rack->call.width * 0.4F, -rack->call.height / 3));
    }
}
