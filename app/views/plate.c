#include "views/plate.h"

#include "base/hash.h"
#include "base/translate.h"
#include "views/moods.h"
#include "views/seat_marks.h"
#include "views/view.h"
#include "views/words.h"

enum { MAX_PIPS = 7, PIP = 14, PIP_GAP = 4, RIM = 3, ROOMY_NAME = 140 };

Box plate_head(Box plate)
{
    float size = plate.height * 1.36F;
    return (Box){plate.x - 6, plate.y + plate.height + 2 - size, size, size};
}

static float pips_width(int count)
{
    return (float)count * (PIP + PIP_GAP) - PIP_GAP;
}

static void draw_pips(Stage *stage, int seat, Box row, int count)
{
    Ui *ui = stage->ui;
    float filled = ui_tween(ui, hash_number(hash_text(HASH_START, "pips"), (uint64_t)seat),
                            (float)stage->state->standings[seat].score, TIME_SLOW);
    for (int pip = 0; pip < count; pip++) {
        Box box = box_centred(box_cell(row, count, 1, pip, PIP_GAP), PIP, PIP);
        canvas_outline(ui->canvas, box, PIP, 2, stage_colour(stage, seat));
        canvas_fill(ui->canvas, box, PIP,
                    colour_faded(stage_colour(stage, seat), filled - (float)pip));
    }
}

/* How this round stands for the seat, and its handicap. */
static const char *note_of(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    const ParlourStanding *standing = &stage->state->standings[seat];
    int delay =
        stage_attempt(stage, seat)->handicap * parlour_handicap_step(stage_heat(stage)->game);
    const char *so_far = "";
    if (stage->setup->turns && standing->had_turn) {
        so_far = words_duration(ui, standing->run_points > 0 ? standing->run_time : PARLOUR_NEVER);
    } else if (!stage->setup->turns && stage->state->run_length > 1) {
        so_far = words_cards(ui, standing->run_points);
    }
    return words_joined(ui, " · ", so_far, delay > 0 ? words_delay(ui, delay) : "");
}

static const char *device_of(Stage *stage, int seat)
{
    Device device = stage->players[seat].device;
    if (stage_is_single(stage) || stage_device(stage, seat).kind == DEVICE_NONE) {
        return "";
    }
    return input_has(stage->input, device) ? words_device(stage->ui, stage->input, device)
                                           : _("Not connected");
}

/* Pips at the right where there is room, or else under the name; failing both, a figure. */
static void draw_score(Stage *stage, int seat, Box *inside, bool has_note)
{
    int score = stage->state->standings[seat].score;
    int pips = SDL_max(stage->setup->target, score);
    float width = stage->state->last_round == 0 && pips <= MAX_PIPS ? pips_width(pips) : INFINITY;
    if (inside->width >= width + ROOMY_NAME) {
        draw_pips(stage, seat, cut_right(inside, width, SMALL_GAP), pips);
    } else if (inside->width >= width && !has_note) {
        Box line = cut_bottom(inside, inside->height * 0.45F, 0);
        draw_pips(stage, seat, cut_left(&line, width, 0), pips);
    } else if (stage->state->last_round == 0 &&
               stage->state->run_length > 1) { /* not to be taken for its cards */
        TextStyle style = to_right(in_colour(in_size(STYLE_STRONG, 16), stage_colour(stage, seat)));
        ui_label(stage->ui, cut_right(inside, pips < 10 ? 32 : 52, 4), style,
                 ui_format(stage->ui, "%d/%d", score, pips));
    } else {
        TextStyle style =
            to_right(in_colour(in_size(STYLE_HEADING, 28), stage_colour(stage, seat)));
        ui_label(stage->ui, cut_right(inside, score < 10 ? 20 : 38, 4), style,
                 ui_format(stage->ui, "%d", score));
    }
}

static void draw_words(Stage *stage, int seat, Box inside)
{
    Ui *ui = stage->ui;
    const char *name = stage->players[seat].name.text;
    const char *note = note_of(stage, seat);
    float height = inside.height;
    if (stage->setup->seat_count > 1 && !stage->is_practice) {
        draw_score(stage, seat, &inside, note[0]);
    }
    if (inside.width >= ROOMY_NAME && inside.height == height && !note[0]) {
        note = device_of(stage, seat);
    }
    if (note[0]) {
        ui_label(ui, cut_bottom(&inside, height * 0.45F, 0), to_left(in_size(STYLE_NOTE, 14)),
                 note);
    }
    TextStyle style = to_left(in_size(STYLE_STRONG, inside.width < ROOMY_NAME ? 14 : 18));
    ui_named_label(ui, stage_id(stage, seat, "name"), name, inside, style, name);
}

/* A crown for the lead, which drops on when it is taken, and a pennant for match point. */
static void draw_tokens(Stage *stage, int seat, Box head)
{
    Ui *ui = stage->ui;
    const Moments *moments = &stage->cues.moments;
    float size = head.width * 0.5F;
    float crowned = ui_tween(ui, hash_number(hash_text(HASH_START, "crown"), (uint64_t)seat),
                             moments->leaders == 1U << seat ? 1 : 0, TIME_SLOW);
    if (crowned > 0) {
        Point at = {box_centre(head).x, head.y + size * (1.5F * crowned - 1.3F)};
        canvas_sprite(ui->canvas, (Sprite){.name = "news-lead",
                                           .box = box_around(at, size, size),
                                           .tint = colour_faded(COLOUR_WHITE, crowned)});
    }
    if (moments->match_point >> seat & 1 && !stage->is_practice) {
        Box box = {head.x + head.width * 0.74F, head.y - size * 0.3F, size, size};
        canvas_sprite(ui->canvas, (Sprite){.name = "news-match-point", .box = box});
    }
}

/* It pops when evening out changes it. */
static void draw_help(Stage *stage, int seat, Box head)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    ui_state(ui, stage_id(stage, seat, "help"), ui_format(ui, "%d", attempt->helping_hand));
    ui_state(ui, stage_id(stage, seat, "handicap"), ui_format(ui, "%d", attempt->handicap));
    float level = ui_tween(ui, hash_number(hash_text(HASH_START, "help"), (uint64_t)seat),
                           (float)attempt->helping_hand, 2 * TIME_SLOW);
    float size = roundf(head.width * 0.5F * (1 + 0.6F * fabsf(sinf(level * HALF_TURN))));
    if (attempt->helping_hand > 0) {
        Point centre = {head.x + head.width * 0.14F, head.y + head.height * 0.72F};
        seat_mark_help(ui, box_around(centre, size, size), attempt->helping_hand);
    }
}

static void draw_slow_link(Stage *stage, int seat, Box head)
{
    Ui *ui = stage->ui;
    if (!input_is_slow(stage->input, stage->players[seat].device)) {
        return;
    }
    float size = roundf(head.width * 0.44F);
    Box box = {head.x + head.width - size * 0.8F, head.y + head.height - size, size, size};
    canvas_chip(ui->canvas, box, size, 0, COLOUR_INK);
    canvas_chip(ui->canvas, box_inset(box, 2, 2), size, 0, COLOUR_BAD);
    ui_icon(ui, box_inset(box, size / 6, size / 6), "clock", COLOUR_INK);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "slow"),
                      .role = "picture",
                      .box = box,
                      .label = _("Slow Wi-Fi")});
}

/* In place of the name: a picture of what the seat plays with. */
static void draw_nudge(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    Device device = stage_device(stage, seat);
    ui_wake_at(ui, stage->nudges[seat].until);
    canvas_fill(ui->canvas, box, GAP - RIM, stage_colour(stage, seat));
    ui_add(ui, (Node){.id = stage_id(stage, seat, "nudge"), .role = "picture", .box = box});
    ui_state(ui, stage_id(stage, seat, "name"), stage->players[seat].name.text);
    box = box_inset(box, 4, 2);
    if (device_has_buttons(device)) {
        seat_mark_buttons(ui, stage->input, box, COLOUR_INK, device, 0);
    } else {
        ui_icon(ui, box, words_device_icon(device), COLOUR_INK);
        Box pieces = stage_view(stage)->draw_table ? stage->layout.table : stage->pieces[seat];
        if (!stage_advised_move(stage, seat)) { /* at their foot, where it hides none */
            seat_mark_target(stage, seat, cut_bottom(&pieces, 0, 0));
        }
    }
}

void plate_draw(Stage *stage, int seat, bool has_head)
{
    Ui *ui = stage->ui;
    const View *view = stage_view(stage);
    const SeatPlace *place = &stage->layout.seats[seat];
    Box head = plate_head(place->plate);
    Box box = place->plate;
    ui_add(ui, (Node){.id = stage_id(stage, seat, "panel"), .role = "panel", .box = place->whole});
    cut_left(&box, box.height / 2, 0);
    bool stands_out = stage->state->turn_seat == seat || stage_winners(stage) >> seat & 1;
    Box rim = stands_out ? box_inset(box, -2, -2) : box;
    canvas_fill(ui->canvas, rim, GAP, stage_colour(stage, seat));
    canvas_fill(ui->canvas, box_inset(box, RIM, RIM), GAP - RIM, COLOUR_INK);
    if (match_takes_bids(stage->match)) {
        bids_draw_plate_end(stage, seat, &box);
    } else if (view->draw_plate_end && stage->layout.arena.width == 0 && !stage->is_handheld) {
        view->draw_plate_end(stage, seat, &box);
    }
    cut_left(&box, head.x + head.width - box.x - SMALL_GAP, 0);
    if (nudges_is_on(stage, seat)) {
        draw_nudge(stage, seat, box_inset(box, RIM + 1, RIM));
    } else {
        draw_words(stage, seat, box_inset(box, SMALL_GAP + 1, RIM + 1));
    }
    if (has_head) {
        moods_draw_head(stage, seat, head);
        draw_tokens(stage, seat, head);
    } else {
        canvas_sprite(ui->canvas,
                      (Sprite){.name = "star", .box = head, .paint = stage_colour(stage, seat)});
    }
    draw_help(stage, seat, head);
    draw_slow_link(stage, seat, head);
}
