#include "base/translate.h"
#include "views/bids.h"
#include "views/seat_marks.h"
#include "views/words.h"

#include <helping.h>

#define COLOUR_HANDLE 0xFF8F5D33U

enum { WIDEST_PAD = 380 };

void bids_draw_paddle(Ui *ui, Box box, int bid, Colour colour, float zoom)
{
    float size = roundf(box.height * zoom);
    Point centre = box_centre(box);
    Box handle = {centre.x - size / 9, centre.y, size / 4.5F, box.height * 0.78F};
    canvas_fill(ui->canvas, handle, size / 9, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(handle, 2.5F, 2.5F), size / 9 - 2.5F, COLOUR_HANDLE);
    canvas_chip(ui->canvas, box_around(centre, size, size), size, 0, COLOUR_INK);
    canvas_chip(ui->canvas, box_around(centre, size - 6, size - 6), size, 0, colour);
    TextStyle style = in_colour(in_size(STYLE_STRONG, box.height * 0.56F), COLOUR_INK);
    style.zoom = zoom;
    canvas_text(ui->canvas, box, style, bid > 0 ? ui_format(ui, "%d", bid) : "?");
}

void bids_draw_plate_end(Stage *stage, int seat, Box *plate)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    float size = plate->height * 1.15F;
    Box box = cut_right(plate, size - 4, -4);
    ui_state(ui, stage_id(stage, seat, "bid"), ui_format(ui, "%d", attempt->bid));
    if (attempt->bid == 0) {
        return;
    }
    bool is_out = outcome_is_out(attempt->outcome);
    bool is_best = stage->is_practice || match_best_bidder(stage->match) == seat;
    float raised = ui_spring(ui, ui->now - stage->bids[seat].bid_since, TIME_SLOW);
    box = box_around((Point){box_centre(box).x, box.y + box.height - size * 0.82F}, size, size);
    bids_draw_paddle(ui, box, attempt->bid,
                     is_out    ? COLOUR_BAD
                     : is_best ? COLOUR_GOLD
                               : COLOUR_PAPER,
                     mix(0.4F, 1, raised));
    if (is_out) {
        canvas_line(ui->canvas, (Point){box.x + size * 0.2F, box.y + size * 0.8F},
                    (Point){box.x + size * 0.8F, box.y + size * 0.2F}, 4, COLOUR_INK);
    }
}

/* BID_CONTROLS where the seat is being shown none. */
static BidControl advised_control(Stage *stage, int seat)
{
    int advised = match_advised_bid(stage->match, seat);
    int draft = stage->bids[seat].draft;
    return advised == 0      ? BID_CONTROLS
           : advised < draft ? BID_LESS
           : advised > draft ? BID_MORE
                             : BID_PLACE;
}

static void draw_control(Stage *stage, int seat, BidControl control, ButtonSpec spec)
{
    static const Button buttons[BID_CONTROLS] = {BUTTON_LEFT, BUTTON_ACTION, BUTTON_RIGHT};
    Ui *ui = stage->ui;
    const BidPad *pad = &stage->bids[seat];
    Box box = pad->controls[control];
    bool is_advised = advised_control(stage, seat) == control;
    bool has_keys = device_has_buttons(stage_device(stage, seat));
    Box key = has_keys ? (control == BID_LESS ? cut_left : cut_right)(&box, box.height * 0.9F, 2)
                       : (Box){0};
    bool is_pressed = pad->pressed == control && ui->now < pad->pressed_at + TIME_QUICK;
    ui_wake_at(ui, is_pressed ? pad->pressed_at + TIME_QUICK : UI_NEVER);
    ControlState state = {.hover = box_holds(box, pad->pointer), .press = is_pressed};
    ui_add(ui, (Node){.id = stage_id(stage, seat, spec.id),
                      .role = "button",
                      .box = box,
                      .value = control == BID_PLACE ? ui_format(ui, "%d", pad->draft) : NULL,
                      .label = spec.label,
                      .is_cut = ui_button_face(ui, box, spec, state)});
    if (has_keys) {
        seat_mark_key(stage, seat, key, buttons[control], is_advised);
    }
}

static void draw_pad(Stage *stage, int seat, Box row)
{
    Ui *ui = stage->ui;
    BidPad *pad = &stage->bids[seat];
    int bid = stage->heat->attempts[seat].bid;
    bool has_keys = device_has_buttons(stage_device(stage, seat));
    row = box_centred(row, fminf(row.width, has_keys ? WIDEST_PAD + 40 : WIDEST_PAD - 60),
                      row.height);
    float step = has_keys ? row.height * 1.75F : row.height * 1.3F;
    pad->controls[BID_LESS] = cut_left(&row, step, 5);
    pad->controls[BID_MORE] = cut_right(&row, step, 5);
    pad->controls[BID_PLACE] = row;
    const char *label = row.width < (has_keys ? 150 : 100) ? "%d" : _("Bid %d");
    bool is_highest = pad->draft == (bid > 0 ? bid - 1 : PARLOUR_MAX_BID);
    draw_control(stage, seat, BID_LESS,
                 (ButtonSpec){"bid.less", _("Less"), "minus", .icon_only = true,
                              .disabled = pad->draft == 1});
    draw_control(
        stage, seat, BID_MORE,
        (ButtonSpec){"bid.more", _("More"), "plus", .icon_only = true, .disabled = is_highest});
    draw_control(stage, seat, BID_PLACE,
                 (ButtonSpec){"bid.place", ui_format(ui, label, pad->draft), .look = LOOK_PRIMARY});
    BidControl advised = advised_control(stage, seat);
    if (advised != BID_CONTROLS && !has_keys) {
        Box target = pad->controls[advised];
        seat_mark_target(stage, seat, cut_right(&target, target.height, 0));
    }
}

/* A pip for each move of the bid, which goes out when that is made. */
static void draw_moves_left(Stage *stage, int seat, Box row)
{
    enum { PIP = 24, PIP_GAP = 6 };
    Ui *ui = stage->ui;
    int bid = stage->heat->attempts[seat].bid;
    int left = SDL_max(bid - match_proof_moves(stage->match, seat), 0);
    float pips_width = (float)bid * (PIP + PIP_GAP) - PIP_GAP;
    bool has_pips = pips_width + 2 * GAP <= row.width;
    Box tag = box_centred(row, (has_pips ? pips_width : 120) + 2 * GAP, row.height);
    canvas_fill(ui->canvas, tag, tag.height, COLOUR_INK);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "moves-left"),
                      .role = "meter",
                      .box = tag,
                      .value = ui_format(ui, "%d", left)});
    if (!has_pips) {
        canvas_text(ui->canvas, tag, STYLE_STRONG, words_moves(ui, left));
    }
    for (int pip = 0; pip < bid && has_pips; pip++) {
        Box box = box_centred(box_cell(box_inset(tag, GAP, 0), bid, 1, pip, PIP_GAP), PIP, PIP);
        canvas_outline(ui->canvas, box, PIP, 2, COLOUR_GOLD);
        canvas_fill(ui->canvas, box, PIP, colour_faded(COLOUR_GOLD, pip < left));
    }
}

void bids_draw_board(Stage *stage, int seat, Box board)
{
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    Bidding bidding = match_bidding(stage->match);
    if (bids_can_place(stage, seat)) {
        draw_pad(stage, seat, cut_bottom(&board, board.height > 200 ? CONTROL_HEIGHT : 34, 0));
        if (attempt->helping_hand > 0 && stage->running) {
            ParlourTime wait = stage->state->phase_start + HINT_PATIENCE - stage->state->clock;
            ui_wake_at(stage->ui, wait > 0 ? stage->ui->now + wait : UI_NEVER);
        }
    } else if (bidding.seat == seat && attempt->outcome == PARLOUR_PLAYING) {
        draw_moves_left(stage, seat, cut_top(&board, SMALL_CONTROL_HEIGHT, 0));
    }
}
