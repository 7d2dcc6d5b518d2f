#include "base/translate.h"
#include "views/bids.h"
#include "views/seat_marks.h"

#include <helping.h>

#define COLOUR_HANDLE 0xFF8F5D33U

enum { WIDEST_PAD = 320 };

static void draw_disc(Ui *ui, Box box, int bid, Colour colour, float zoom)
{
    float size = roundf(box.height * zoom);
    Point centre = box_centre(box);
    canvas_chip(ui->canvas, box_around(centre, size, size), size, 0, COLOUR_INK);
    canvas_chip(ui->canvas, box_around(centre, size - 6, size - 6), size, 0, colour);
    TextStyle style = in_colour(in_size(STYLE_STRONG, box.height * 0.56F), COLOUR_INK);
    style.zoom = zoom;
    canvas_text(ui->canvas, box, style, bid > 0 ? ui_format(ui, "%d", bid) : "?");
}

void bids_draw_paddle(Ui *ui, Box box, int bid, Colour colour)
{
    float width = box.height / 5;
    Box handle = {box_centre(box).x - width / 2, box_centre(box).y, width, box.height * 1.1F};
    canvas_fill(ui->canvas, handle, width / 2, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(handle, 2.5F, 2.5F), width / 2 - 2.5F, COLOUR_HANDLE);
    draw_disc(ui, box, bid, colour, 1);
}

void bids_draw_plate_end(Stage *stage, int seat, Box *plate)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    float size = plate->height + SMALL_GAP;
    Box box = cut_right(plate, size - SMALL_GAP, 0);
    ui_state(ui, stage_id(stage, seat, "bid"), ui_format(ui, "%d", attempt->bid));
    if (attempt->bid == 0) {
        return;
    }
    bool is_out = outcome_is_out(attempt->outcome);
    bool is_best = stage->is_practice || match_best_bidder(stage->match) == seat;
    float raised = ui_spring(ui, ui->now - stage->bids[seat].bid_since, TIME_SLOW);
    box = box_centred(box, size, size);
    draw_disc(ui, box, attempt->bid,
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

static void add_control(Stage *stage, int seat, BidControl control, ButtonSpec spec, bool is_cut)
{
    static const char *const ids[BID_CONTROLS] = {"bid.less", "bid.place", "bid.more"};
    const BidPad *pad = &stage->bids[seat];
    ui_add(stage->ui, (Node){.id = stage_id(stage, seat, ids[control]),
                             .role = "button",
                             .box = pad->controls[control],
                             .value = control == BID_PLACE ? ui_format(stage->ui, "%d", pad->draft)
                                      : spec.disabled      ? "disabled"
                                                           : NULL,
                             .label = spec.label,
                             .is_cut = is_cut});
}

static void draw_button(Stage *stage, int seat, BidControl control, Box box, ButtonSpec spec)
{
    Ui *ui = stage->ui;
    BidPad *pad = &stage->bids[seat];
    bool is_pressed = pad->pressed == control && ui->now < pad->pressed_at + TIME_QUICK;
    ui_wake_at(ui, is_pressed ? pad->pressed_at + TIME_QUICK : UI_NEVER);
    pad->controls[control] = box;
    ControlState state = {.hover = box_holds(box, pad->pointer), .press = is_pressed};
    add_control(stage, seat, control, spec, ui_button_face(ui, box, spec, state));
}

static void draw_buttons(Stage *stage, int seat, Box row)
{
    const BidPad *pad = &stage->bids[seat];
    int bid = stage_attempt(stage, seat)->bid;
    bool is_highest = pad->draft == (bid > 0 ? bid - 1 : PARLOUR_MAX_BID);
    draw_button(stage, seat, BID_LESS, cut_left(&row, row.height * 1.3F, 5),
                (ButtonSpec){NULL, _("Less"), "minus", .icon_only = true,
                             .disabled = pad->draft == match_least_bid(stage->match, seat)});
    draw_button(stage, seat, BID_MORE, cut_right(&row, row.height * 1.3F, 5),
                (ButtonSpec){NULL, _("More"), "plus", .icon_only = true, .disabled = is_highest});
    draw_button(
        stage, seat, BID_PLACE, row,
        (ButtonSpec){.label = ui_format(stage->ui, _("Bid %d"), pad->draft), .look = LOOK_PRIMARY});
    BidControl advised = advised_control(stage, seat);
    if (advised != BID_CONTROLS) {
        Box target = pad->controls[advised];
        seat_mark_target(stage, seat, cut_right(&target, target.height, 0));
    }
}

/* Two keys flank the number, and the third lies on the word. */
static void draw_keys(Stage *stage, int seat, Box row)
{
    Ui *ui = stage->ui;
    BidPad *pad = &stage->bids[seat];
    BidControl advised = advised_control(stage, seat);
    float key = row.height * 0.82F;
    Box word = pad->controls[BID_PLACE] = cut_right(&row, row.width * 0.46F, SMALL_GAP);
    canvas_fill(ui->canvas, row, SMALL_GAP, COLOUR_INK);
    seat_mark_key(stage, seat, cut_left(&row, key, 0), BUTTON_LEFT, advised == BID_LESS);
    seat_mark_key(stage, seat, cut_right(&row, key, 0), BUTTON_RIGHT, advised == BID_MORE);
    ui_icon(ui, cut_left(&row, row.width / 4, 0), "minus", COLOUR_MUTED);
    ui_icon(ui, cut_right(&row, row.width / 3, 0), "plus", COLOUR_MUTED);
    canvas_text(ui->canvas, row,
                in_size(STYLE_STRONG, row.height * (pad->draft < 10 ? 0.55F : 0.4F)),
                ui_format(ui, "%d", pad->draft));
    canvas_fill(ui->canvas, word, SMALL_GAP, COLOUR_INK);
    canvas_fill(ui->canvas, box_inset(word, 2, 2), SMALL_GAP - 2, COLOUR_GOLD);
    seat_mark_key(stage, seat, cut_right(&word, key, 0), BUTTON_ACTION, advised == BID_PLACE);
    /* TRANSLATORS: The verb, on a small button. */
    const char *label = _("Bid");
    TextStyle style = in_colour(in_size(STYLE_STRONG, 15.5F), COLOUR_INK);
    add_control(stage, seat, BID_PLACE, (ButtonSpec){.label = label},
                canvas_text(ui->canvas, box_inset(word, 3, 0), style, label).cut);
}

/* A pip for each move of the bid, which goes out when that is made. */
static void draw_moves_left(Stage *stage, int seat, Box row)
{
    enum { PIP_GAP = 6 };
    float size = roundf(row.height * 0.6F);
    Ui *ui = stage->ui;
    int bid = stage_attempt(stage, seat)->bid;
    int left = SDL_max(bid - stage_attempt(stage, seat)->moves, 0);
    float pips_width = (float)bid * (size + PIP_GAP) - PIP_GAP;
    const char *text = ui_format(ui, PLURAL("%d move left", "%d moves left", left), left);
    TextStyle style = in_size(STYLE_STRONG, fminf(row.height * 0.6F, 18));
    float text_width = ceilf(canvas_measure(ui->canvas, style, text, row.width));
    bool has_pips = text_width + pips_width + 3 * GAP <= row.width;
    Box tag =
        box_centred(row, text_width + (has_pips ? pips_width + GAP : 0) + 2 * GAP, row.height);
    canvas_fill(ui->canvas, tag, tag.height, COLOUR_INK);
    Box pips = box_inset(tag, GAP, 0);
    bool cut = canvas_text(ui->canvas, cut_left(&pips, text_width, GAP), style, text).cut;
    ui_add(ui, (Node){.id = stage_id(stage, seat, "moves-left"),
                      .role = "meter",
                      .box = tag,
                      .value = ui_format(ui, "%d", left),
                      .label = text,
                      .is_cut = cut});
    for (int pip = 0; pip < bid && has_pips; pip++) {
        Box box = box_centred(box_cell(pips, bid, 1, pip, PIP_GAP), size, size);
        canvas_outline(ui->canvas, box, size, 2, COLOUR_GOLD);
        if (pip < left) {
            canvas_fill(ui->canvas, box, size, COLOUR_GOLD);
        }
    }
}

void bids_draw_board(Stage *stage, int seat, Box board)
{
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    Bidding bidding = match_bidding(stage->match);
    if (bids_can_place(stage, seat)) {
        Box row = cut_bottom(&board, board.height > 200 ? CONTROL_HEIGHT - 2 : 34, 0);
        row = box_centred(row, fminf(row.width, WIDEST_PAD), row.height);
        (device_has_buttons(stage_device(stage, seat)) ? draw_keys : draw_buttons)(stage, seat,
                                                                                   row);
        if (attempt->helping_hand > 0 && stage->running) {
            ParlourTime wait = stage->state->phase_start + HINT_PATIENCE - stage->state->clock;
            ui_wake_at(stage->ui, wait > 0 ? stage->ui->now + wait : UI_NEVER);
        }
    } else if (bidding.seat == seat && attempt->outcome == PARLOUR_PLAYING) {
        cut_top(&board, stage->is_handheld ? GAP - 2 : 0, 0); /* for its clock */
        draw_moves_left(stage, seat,
                        cut_top(&board, stage->is_handheld ? 26 : SMALL_CONTROL_HEIGHT, 0));
    }
}
