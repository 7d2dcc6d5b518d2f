#include "views/clock.h"

#include "views/words.h"

#define COLOUR_SPENT 0xFFD8CDB6U
#define COLOUR_LEFT 0xFFD98F14U
#define COLOUR_LAST_SECONDS 0xFF9E3B12U

enum { HURRY_TIME = 3000 };

static ParlourTime race_time(const Stage *stage)
{
    const ParlourState *state = stage->state;
    if (!phase_is_after_race(state->phase)) {
        return state->phase == PARLOUR_RACE ? state->clock - state->phase_start : 0;
    }
    ParlourTime time = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        time = SDL_max(time, stage->heat->attempts[seat].time);
    }
    return time;
}

/* What is left where there is a limit, and otherwise what has passed. */
static ParlourTime shown_time(const Stage *stage)
{
    int limit = stage->heat->time_limit;
    return limit > 0 ? SDL_max(limit - race_time(stage), 0) : race_time(stage);
}

static void wake_at_next_step(const Stage *stage, int step)
{
    ParlourTime past_step = shown_time(stage) % step;
    if (stage->running && stage->state->phase == PARLOUR_RACE && stage->state->challenge_shown) {
        ui_wake_at(stage->ui, stage->ui->now +
                                  (stage->heat->time_limit > 0 ? past_step + 1 : step - past_step));
    }
}

bool clock_is_running_out(const Stage *stage)
{
    int limit = stage->heat->time_limit;
    return limit > 0 && shown_time(stage) < SDL_min(HURRY_TIME, limit / 3);
}

void clock_draw(Stage *stage, Box box)
{
    Ui *ui = stage->ui;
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
    if (stage->heat->time_limit == 0) {
        return;
    }
    ui_add(ui, (Node){.id = "timer",
                      .role = "meter",
                      .box = box,
                      .value = ui_format(ui, "%d", (int)(shown_time(stage) + 999) / 1000)});
    if (stage->state->challenge_shown) {
        canvas_fill(ui->canvas, box, box.height, COLOUR_SPENT);
        box.width *= (float)shown_time(stage) / (float)stage->heat->time_limit;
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
