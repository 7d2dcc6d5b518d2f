#include "views/clock.h"

#include "views/words.h"

#define COLOUR_SPENT 0xFFD8CDB6U
#define COLOUR_LEFT 0xFFD98F14U
#define COLOUR_LAST_SECONDS 0xFF9E3B12U

enum { HURRY_TIME = 3000 };

/* Under bidding each step has its own. A proof's shows from when it is called up. */
static ParlourTime time_limit(const Stage *stage)
{
    Bidding bidding = match_bidding(stage->match);
    if (!match_takes_bids(stage->match)) {
        return stage_heat(stage)->time_limit;
    }
    return bidding.seat != PARLOUR_NO_SEAT
               ? (ParlourTime)PROOF_TIME_A_MOVE * stage_attempt(stage, bidding.seat)->bid
           : match_best_bidder(stage->match) == PARLOUR_NO_SEAT ? FIRST_BID_TIME
                                                                : OTHER_BIDS_TIME;
}

static ParlourTime race_time(const Stage *stage)
{
    const ParlourState *state = stage->state;
    Bidding bidding = match_bidding(stage->match);
    if (bidding.step != BIDDING_NONE) {
        return bidding.step == BIDDING_CALL_UP ? 0
                                               : time_limit(stage) - (bidding.ends - state->clock);
    }
    if (!phase_is_after_race(state->phase)) {
        return state->phase == PARLOUR_RACE ? state->clock - state->phase_start : 0;
    }
    ParlourTime time = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        time = SDL_max(time, stage_attempt(stage, seat)->time);
    }
    return time;
}

/* What is left where there is a limit, and otherwise what has passed. */
static ParlourTime shown_time(const Stage *stage)
{
    ParlourTime limit = time_limit(stage);
    return limit > 0 ? SDL_max(limit - race_time(stage), 0) : race_time(stage);
}

static void wake_at_next_step(const Stage *stage, int step)
{
    ParlourTime past_step = shown_time(stage) % step;
    if (stage->running && stage->state->phase == PARLOUR_RACE && stage->state->challenge_shown) {
        ui_wake_at(stage->ui,
                   stage->ui->now + (time_limit(stage) > 0 ? past_step + 1 : step - past_step));
    }
}

/* Between proofs, and after them, it has nothing to show. */
static bool has_stopped(const Stage *stage)
{
    BiddingStep step = match_bidding(stage->match).step;
    return step == BIDDING_FAILURE || (step != BIDDING_NONE && stage->state->phase != PARLOUR_RACE);
}

bool clock_is_running_out(const Stage *stage)
{
    ParlourTime limit = time_limit(stage);
    return limit > 0 && shown_time(stage) < SDL_min(HURRY_TIME, limit / 3);
}

void clock_draw(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    if (has_stopped(stage)) {
        return;
    }
    bool has_tenths = stage->setup->seat_count > 1;
    const char *text = words_clock(ui, shown_time(stage), has_tenths);
    TextStyle style =
        in_colour(in_size(STYLE_TITLE, 28), clock_is_running_out(stage) ? COLOUR_BAD : COLOUR_TEXT);
    canvas_fill(ui->canvas, box, box.height, COLOUR_INK);
    ui_add(ui, (Node){.id = "timer",
                      .role = "text",
                      .box = canvas_figures(ui->canvas, box_inset(box, GAP, 0), style, text).box,
                      .label = text,
                      .value = ui_format(ui, "%d", (int)(shown_time(stage) / 1000))});
    wake_at_next_step(stage, has_tenths ? 100 : 1000);
}

void clock_draw_bar(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
    if (time_limit(stage) == 0 || has_stopped(stage)) {
        return;
    }
    ui_add(ui, (Node){.id = "timer",
                      .role = "meter",
                      .box = box,
                      .value = ui_format(ui, "%d", (int)(shown_time(stage) + 999) / 1000)});
    if (stage->state->challenge_shown) {
        canvas_fill(ui->canvas, box, box.height, COLOUR_SPENT);
        box.width *= (float)shown_time(stage) / (float)time_limit(stage);
        canvas_fill(ui->canvas, box, box.height,
                    clock_is_running_out(stage) ? COLOUR_LAST_SECONDS : COLOUR_LEFT);
    }
    wake_at_next_step(stage, ui->reduced_motion ? 250 : 20);
}

void clock_draw_countdown(Stage *stage, Box box)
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
    float size = fminf(fminf(box.height, box.width) * 0.55F, 130);
    TextStyle style = in_size(STYLE_DISPLAY, size);
    style.zoom = stage->running ? mix(1.5F, 1, ui_ease(ui, age, TIME_EASY)) : 1;
    ui_named_label(ui, "countdown", ui_format(ui, "%d", seconds), box, style,
                   ui_format(ui, "%d", seconds));
    if (stage->running) {
        ui_wake_at(ui, ui->now + 1000 - age);
    }
}
