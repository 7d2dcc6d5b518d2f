/* Draws a match: everything around the boards, and the views in their places. */
#include "base/translate.h"
#include "views/cues.h"
#include "views/layout.h"
#include "views/panel.h"
#include "views/solo.h"
#include "views/view.h"
#include "views/words.h"

enum { CARD_TURN_TIME = 150, HURRY_TIME = 3000 };

static void report_seat(Stage *stage, int seat)
{
    Ui *ui = stage->ui;
    ParlourOutcome outcome = stage->heat->attempts[seat].outcome;
    ui_state(ui, stage_id(stage, seat, "score"),
             ui_format(ui, "%d", stage->state->standings[seat].score));
    ui_state(ui, stage_id(stage, seat, "state"),
             outcome == PARLOUR_PLAYING   ? "playing"
             : outcome > PARLOUR_ANSWERED ? "out"
                                          : "waiting");
    Device device = stage->players[seat].device;
    if (device.kind == DEVICE_KEYS) {
        const char *names = "";
        for (Button button = 0; button < BUTTON_COUNT; button++) {
            SDL_Scancode key = stage->input->keys.bound[device.number - 1][button];
            names = ui_format(ui, "%s,%s", names, SDL_GetScancodeName(key));
        }
        ui_state(ui, stage_id(stage, seat, "keys"), names + 1);
    }
}

void stage_report(Stage *stage)
{
    static const char *const phases[] = {"ready", "countdown", "race", "result", "over"};
    const ParlourState *state = stage->state;
    ParlourPhase phase = state->resume_delay > 0 ? PARLOUR_COUNTDOWN : state->phase;
    ui_state(stage->ui, "phase", state->paused ? "paused" : phases[phase]);
    ui_state(stage->ui, "game", view_of(stage->heat->game)->name);
    ui_state(stage->ui, "round", ui_format(stage->ui, "%d", state->round));
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        report_seat(stage, seat);
    }
}

static const char *subtitle(const Stage *stage)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    const char *variant = words_variant(ui, stage->setup, stage->heat->game);
    if (state->run_length > 1) {
        return ui_format(ui, _("Round %d · card %d of %d"), state->round, state->run_place + 1,
                         state->run_length);
    }
    if (state->last_round == 0) {
        return ui_format(ui, _("Round %d · first to %d"), state->round, stage->setup->target);
    }
    if (state->last_round == 1) {
        return variant;
    }
    if (stage->setup->game == PARLOUR_BLITZ) {
        return ui_format(ui, _("Card %d of %d"), state->round, state->last_round);
    }
    return ui_format(ui, _("Round %d of %d · %s"), state->round, state->last_round, variant);
}

static ParlourTime race_time(const Stage *stage)
{
    const ParlourState *state = stage->state;
    if (state->phase <= PARLOUR_RACE) {
        return state->phase == PARLOUR_RACE ? state->clock - state->phase_start : 0;
    }
    ParlourTime time = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        time = SDL_max(time, stage->heat->attempts[seat].time);
    }
    return time;
}

/* A bar that runs down where the box is a thin one, and otherwise figures. */
static void draw_clock(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    int limit = stage->heat->time_limit;
    ParlourTime time = race_time(stage);
    ParlourTime shown = limit > 0 ? SDL_max(limit - time, 0) : time;
    bool hurry = limit > 0 && shown < SDL_min(HURRY_TIME, limit / 3);
    bool ticks =
        stage->running && stage->state->phase == PARLOUR_RACE && stage->state->challenge_shown;
    int step = stage->setup->seat_count == 1 ? 1000 : 100;
    if (box.height < PANEL_RADIUS) {
        ui_add(ui, (Node){.id = "timer",
                          .role = "meter",
                          .box = box,
                          .value = ui_format(ui, "%d", (int)(shown + 999) / 1000)});
        canvas_fill(ui->canvas, box, box.height, COLOUR_RAISED);
        box.width *= (float)shown / (float)limit;
        canvas_fill(ui->canvas, box, box.height, hurry ? COLOUR_BAD : COLOUR_GOLD);
        step = ui->reduced_motion ? 250 : 20;
    } else {
        const char *text = words_clock(ui, shown, step < 1000);
        TextExtent set = canvas_figures(
            ui->canvas, box, in_colour(STYLE_TITLE, hurry ? COLOUR_BAD : COLOUR_TEXT), text);
        ui_add(ui, (Node){.id = "timer",
                          .role = "text",
                          .box = set.box,
                          .label = text,
                          .value = ui_format(ui, "%d", (int)(shown / 1000))});
    }
    if (ticks) {
        ui_wake_at(ui, ui->now + (limit > 0 ? shown % step + 1 : step - shown % step));
    }
}

static void draw_countdown(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    const ParlourState *state = stage->state;
    int seconds = stage_countdown(stage);
    if (seconds == 0) {
        return;
    }
    ParlourTime left =
        state->resume_delay > 0 ? state->resume_delay : state->phase_end - state->clock;
    ParlourTime age = seconds * 1000LL - left;
    float size = fminf(fminf(box.height, box.width) * 0.42F, 120);
    TextStyle style = in_colour(in_size(STYLE_TITLE, size), COLOUR_GOLD);
    style.zoom = stage->running ? mix(1.5F, 1, ui_ease(ui, age, TIME_EASY)) : 1;
    ui_named_label(ui, "countdown", ui_format(ui, "%d", seconds), box, style,
                   ui_format(ui, "%d", seconds));
    if (stage->running) {
        ui_wake_at(ui, ui->now + 1000 - age);
    }
}

bool stage_turn_card(const Stage *stage, Box card, const char *back)
{
    Ui *ui = stage->ui;
    bool shown = stage->state->challenge_shown;
    /* Only the face's half of the turn is shown, as the clock is running already. */
    bool turning = shown && stage->state->phase == PARLOUR_RACE;
    ui->canvas->squeeze =
        turning ? mix(0.25F, 1, ui_ease(ui, stage_phase_age(stage), CARD_TURN_TIME)) : 1;
    ui->canvas->squeeze_x = box_centre(card).x;
    card = shown ? card : box_fit(card, 360.0F / 260);
    canvas_shadow(ui->canvas, box_moved(card, 0, 5), GAP, 10, COLOUR_SHADOW);
    if (shown) {
        canvas_fill(ui->canvas, card, GAP, COLOUR_PAPER);
    } else {
        canvas_sprite(ui->canvas, (Sprite){.name = back, .box = card});
    }
    return shown;
}

static void draw_ready(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    int seat = stage->state->turn_seat;
    Box lines = box_centred(box, box.width - 2 * MARGIN, fminf(box.height - 2 * GAP, 290));
    stage->layout.ready = box_centred(cut_bottom(&lines, 58, lines.height / 12), 240, 58);
    ui_label(
        ui, cut_bottom(&lines, 28, 2), in_size(STYLE_NOTE, 20),
        stage->state->time_to_beat == PARLOUR_NEVER
            ? _("Set the time to beat")
            : ui_format(ui, _("Time to beat: %s"), words_duration(ui, stage->state->time_to_beat)));
    ui_label(ui, cut_bottom(&lines, 46, SMALL_GAP), STYLE_TITLE, stage->players[seat].name.text);
    panel_badge(ui, lines, seat);
}

static void draw_arena(Stage *stage, const View *view)
{
    Box box = stage->layout.arena;
    int seat = stage_single_seat(stage);
    ui_panel(stage->ui, box);
    if (stage->setup->turns) {
        canvas_outline(stage->ui->canvas, box, PANEL_RADIUS, 3, seat_colour(seat));
    }
    box = box_inset(box, GAP, GAP);
    if (stage->state->phase == PARLOUR_READY) {
        draw_ready(stage, box);
        return;
    }
    view->draw_board(stage, seat, box);
    panel_stamp(stage, seat, box);
}

/* Panels first, so that a tube may be lifted over its neighbour's. */
static void draw_seats(Stage *stage, const View *view)
{
    Box boards[PARLOUR_MAX_SEATS];
    int count = stage->setup->seat_count > 1 ? stage->setup->seat_count : 0;
    for (int seat = 0; seat < count; seat++) {
        boards[seat] = panel_draw(stage, seat, stage->layout.panels[seat]);
    }
    for (int seat = 0; seat < count && !stage->setup->turns; seat++) {
        view->draw_board(stage, seat, boards[seat]);
        panel_stamp(stage, seat, boards[seat]);
        if (stage->layout.challenge.width == 0) {
            draw_countdown(stage, boards[seat]);
        }
    }
}

void stage_draw(Stage *stage, Box area)
{
    Ui *ui = stage->ui;
    const View *view = view_of(stage->heat->game);
    stage->layout = layout_match(area, stage->setup, stage->heat->game,
                                 (SoloExtras){.tools = stage->submit, .rival = stage->has_rival});
    const Layout *layout = &stage->layout;
    cues_update(stage);

    Box title = layout->title;
    ui_label(ui, cut_top(&title, 30, 0), to_left(STYLE_HEADING),
             stage->caption ? ui_format(ui, "%s · %s", _(view->title), stage->caption)
                            : _(view->title));
    ui_label(ui, title, to_left(STYLE_NOTE), subtitle(stage));
    draw_clock(stage, layout->clock);
    if (stage->setup->seat_count == 1) {
        solo_draw(stage);
    }
    if (view->draw_table && stage->state->phase == PARLOUR_READY) {
        ui_panel(ui, layout->challenge);
        draw_ready(stage, layout->challenge);
    } else if (layout->challenge.width > 0) {
        view->draw_challenge(stage, layout->challenge);
        ui->canvas->squeeze = 1;
        draw_countdown(stage, layout->challenge);
    }
    draw_seats(stage, view);
    if (view->draw_table) {
        view->draw_table(stage, layout->table);
    } else if (stage_is_single(stage)) {
        draw_arena(stage, view);
    }
    stage_report(stage);
}

void stage_draw_rival(Stage *stage, Box box, const char *caption)
{
    Ui *ui = stage->ui;
    cues_update(stage);
    ui_panel(ui, box);
    Box header = layout_cut_header(&box);
    ui_named_label(ui, "rival", NULL, header, in_colour(STYLE_STRONG, COLOUR_MUTED), caption);
    ui->unlisted = true;
    if (!view_of(stage->heat->game)->draw_table) {
        view_of(stage->heat->game)->draw_board(stage, 0, box);
    }
    panel_stamp(stage, 0, box);
    ui->unlisted = false;
}
