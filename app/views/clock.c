#include "views/clock.h"

#include "views/words.h"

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

void clock_draw(Stage *stage, Box box)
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
    float size = fminf(fminf(box.height, box.width) * 0.42F, 120);
    TextStyle style = in_colour(in_size(STYLE_TITLE, size), COLOUR_GOLD);
    style.zoom = stage->running ? mix(1.5F, 1, ui_ease(ui, age, TIME_EASY)) : 1;
    ui_named_label(ui, "countdown", ui_format(ui, "%d", seconds), box, style,
                   ui_format(ui, "%d", seconds));
    if (stage->running) {
        ui_wake_at(ui, ui->now + 1000 - age);
    }
}
