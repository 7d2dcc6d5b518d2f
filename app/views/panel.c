#include "views/panel.h"

#include "base/hash.h"
#include "base/translate.h"
#include "views/view.h"
#include "views/words.h"

enum { MAX_PIPS = 7, PIP = 15, PIP_GAP = 5, REFUSAL_TIME = 2400, SMALLEST_CHEERED = 120 };

void panel_badge(Ui *ui, Box box, int seat)
{
    box = box_fit(box, 1);
    canvas_chip(ui->canvas, box, box.height, 0, seat_colour(seat));
    canvas_text(ui->canvas, box, in_colour(in_size(STYLE_STRONG, box.height * 0.58F), COLOUR_INK),
                ui_format(ui, "%d", seat + 1));
}

void panel_buttons(Ui *ui, const Input *input, Box box, int seat, Device device, unsigned held)
{
    static const Point places[BUTTON_COUNT] = {{0, 1}, {1, 0}, {1, 1}, {2, 1}, {3.25F, 1}};
    box = box_fit(box, 4.25F / 2);
    float size = box.height / 2;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        Box key = {box.x + places[button].x * size, box.y + places[button].y * size, size * 0.92F,
                   size * 0.92F};
        ui_keycap(ui, key, words_button(ui, input, device, button), seat_colour(seat),
                  held >> button & 1);
    }
    Box icon = {box.x + places[BUTTON_ACTION].x * size, box.y, size * 0.92F, size * 0.85F};
    ui_icon(ui, icon, words_device_icon(device),
            input_has(input, device) ? COLOUR_MUTED : COLOUR_BAD);
}

static void draw_pips(Stage *stage, int seat, Box *header, int count)
{
    Ui *ui = stage->ui;
    int score = stage->state->standings[seat].score;
    float filled = ui_tween(ui, hash_number(hash_text(HASH_START, "pips"), (uint64_t)seat),
                            (float)score, TIME_SLOW);
    Box row = cut_right(header, (float)count * (PIP + PIP_GAP) - PIP_GAP, SMALL_GAP);
    for (int pip = 0; pip < count; pip++) {
        Box box = box_centred(box_cell(row, count, 1, pip, PIP_GAP), PIP, PIP);
        canvas_outline(ui->canvas, box, PIP, 2, seat_colour(seat));
        canvas_fill(ui->canvas, box, PIP, colour_faded(seat_colour(seat), filled - (float)pip));
    }
}

static void draw_score(Stage *stage, int seat, Box *header)
{
    Ui *ui = stage->ui;
    const ParlourStanding *standing = &stage->state->standings[seat];
    bool has_tally = stage->setup->turns || stage->state->run_length > 1;
    int pips = SDL_max(stage->setup->target, standing->score);
    if (stage->state->last_round == 0 && pips <= MAX_PIPS &&
        header->width >= (float)(pips * (PIP + PIP_GAP) + (has_tally ? 240 : 160))) {
        draw_pips(stage, seat, header, pips);
    } else {
        TextStyle style = to_right(in_colour(in_size(STYLE_HEADING, 25), seat_colour(seat)));
        ui_label(ui, cut_right(header, standing->score < 10 ? 20 : 36, SMALL_GAP), style,
                 ui_format(ui, "%d", standing->score));
    }

    const char *so_far = NULL;
    if (stage->setup->turns && standing->had_turn) {
        so_far = words_duration(ui, standing->run_points > 0 ? standing->run_time : PARLOUR_NEVER);
    } else if (!stage->setup->turns && stage->state->run_length > 1) {
        so_far = words_cards(ui, standing->run_points);
    }
    if (so_far) {
        ui_label(ui, cut_right(header, 66, SMALL_GAP), to_right(in_size(STYLE_BODY, 16)), so_far);
    }
}

static const char *caption_of(Stage *stage, int seat)
{
    Device device = stage->players[seat].device;
    const ParlourSeatSetup *setup = &stage->setup->seats[seat];
    const char *caption = setup->player != PARLOUR_HUMAN           ? _("Computer")
                          : !stage->session || stage->setup->turns ? ""
                          : input_has(stage->input, device)
                              ? words_device(stage->ui, stage->input, device)
                              : _("Not connected");
    if (setup->handicap > 0) {
        int delay = setup->handicap * parlour_handicap_step(stage->heat->game);
        caption = ui_format(stage->ui, "%s%s+%s", caption, caption[0] ? " · " : "",
                            words_duration(stage->ui, delay));
    }
    return caption;
}

static bool stands_out(const Stage *stage, int seat)
{
    if (phase_is_after_race(stage->state->phase) && stage->state->round_ended) {
        return stage->state->round_winners >> seat & 1;
    }
    return stage->state->turn_seat == seat ||
           (phase_is_after_race(stage->state->phase) && stage->heat->winners >> seat & 1);
}

Box panel_draw(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    ui_panel(ui, box);
    ui_add(ui, (Node){.id = stage_id(stage, seat, "panel"), .role = "panel", .box = box});
    if (stands_out(stage, seat)) {
        canvas_outline(ui->canvas, box, fminf(PANEL_RADIUS, box.height / 4), 3, seat_colour(seat));
    }
    Box header = layout_cut_header(&box);
    if (!stage_has_seat_boards(stage)) {
        header.height = box.y + box.height - header.y;
        header = box_centred(header, header.width, fminf(header.height, 42));
    }
    panel_badge(ui, cut_left(&header, fminf(header.height, 34), SMALL_GAP + 2), seat);
    draw_score(stage, seat, &header);
    const char *caption = header.height > 40 ? caption_of(stage, seat) : "";
    if (caption[0]) {
        ui_label(ui, cut_bottom(&header, 19, 0), to_left(in_size(STYLE_NOTE, 15)), caption);
    }
    ui_named_label(ui, stage_id(stage, seat, "name"), stage->players[seat].name.text, header,
                   to_left(STYLE_STRONG), stage->players[seat].name.text);
    return box;
}

static void draw_pill(Stage *stage, const char *id, Box room, const char *text, Colour colour,
                      int64_t age)
{
    Ui *ui = stage->ui;
    float height = clamp(room.height, 24, room.width > 420 ? 48 : 36);
    TextStyle style = in_colour(in_size(STYLE_STRONG, clamp(height * 0.46F, 15, 21)), COLOUR_INK);
    float most = room.width - height;
    Box pill = box_centred(room, canvas_measure(ui->canvas, style, text, most) + height, height);
    float shown = ui_ease(ui, age, TIME_EASY);
    pill.y += (1 - shown) * 10;
    ui->canvas->opacity = shown;
    canvas_shadow(ui->canvas, box_moved(pill, 0, 2), height / 2, 6, COLOUR_SHADOW);
    canvas_fill(ui->canvas, pill, height, colour);
    ui_named_label(ui, id, NULL, box_centred(pill, most, height), style, text);
    ui->canvas->opacity = 1;
}

static const char *answer_text(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    const char *time = words_duration(ui, attempt->time);
    if (stage->state->phase == PARLOUR_RACE) {
        return stage->setup->seats[seat].handicap > 0 ? _("Done: the handicap is running")
                                                      : _("Done");
    }
    if (!(stage->heat->winners >> seat & 1)) {
        return ui_format(ui, _("%s, but too late"), time);
    }
    return ui_format(ui, _(view_of(stage->heat->game)->cheer), time);
}

void panel_stamp(Stage *stage, int seat, Box box)
{
    Ui *ui = stage->ui;
    const ParlourAttempt *attempt = &stage->heat->attempts[seat];
    int64_t age = ui->now - stage->cues.outcome_since[seat];
    Box top = {box.x, box.y, box.width, fminf(box.height, 48)};
    const View *view = view_of(stage->heat->game);
    const Refusal *refusal = &stage->refusals[seat];
    const char *reason = view->describe_refusal ? view->describe_refusal(refusal->status) : NULL;
    if (attempt->outcome == PARLOUR_ANSWERED) {
        bool won = stage->heat->winners >> seat & 1;
        if (won && box.height > SMALLEST_CHEERED && !stage->silent) {
            ui_confetti(ui, box, stage_phase_age(stage));
        }
        draw_pill(stage, stage_id(stage, seat, "stamp"), top, answer_text(stage, seat),
                  won ? COLOUR_GOLD : COLOUR_PAPER, age);
    } else if (outcome_is_out(attempt->outcome)) {
        if (!stage->coaching->advice_is_answer) {
            canvas_fill(ui->canvas, box_inset(box, -3, -2), SMALL_GAP,
                        colour_faded(COLOUR_PANEL, 0.65F * ui_ease(ui, age, TIME_EASY)));
        }
        if (attempt->outcome != PARLOUR_PASSED || !stage->coaching->advice_is_answer) {
            draw_pill(
                stage, stage_id(stage, seat, "stamp"), box_moved(top, ui_shake(ui, age) * 8, 0),
                outcome_is_foul(attempt->outcome) ? view->describe_foul(attempt) : _("Gave up"),
                COLOUR_BAD, age);
        }
    } else if (reason && ui->now < refusal->time + REFUSAL_TIME) {
        draw_pill(stage, stage_id(stage, seat, "refusal"), top, reason, COLOUR_BAD,
                  ui->now - refusal->time);
        ui_wake_at(ui, refusal->time + REFUSAL_TIME);
    }
}
