#include "ui/ui.h"

void ui_wake_at(Ui *ui, int64_t time)
{
    ui->wake_at = SDL_min(ui->wake_at, time);
}

float ui_progress(Ui *ui, int64_t elapsed, int duration)
{
    if (ui->reduced_motion || elapsed >= duration) {
        return 1;
    }
    ui_wake_at(ui, ui->now - SDL_min(elapsed, 0));
    return fmaxf((float)elapsed / (float)duration, 0);
}

float ui_ease(Ui *ui, int64_t elapsed, int duration)
{
    float left = 1 - ui_progress(ui, elapsed, duration);
    return 1 - left * left * left;
}

float ui_spring(Ui *ui, int64_t elapsed, int duration)
{
    const float swing = 1.9F;
    float left = 1 - ui_progress(ui, elapsed, duration);
    return 1 - left * left * ((swing + 1) * left - swing);
}

static Tween *find_tween(Ui *ui, uint64_t key, float target)
{
    Tween *oldest = ui->tweens;
    for (Tween *tween = ui->tweens; tween < ui->tweens + UI_MAX_TWEENS; tween++) {
        if (tween->key == key && tween->last_build + 1 >= ui->build) {
            return tween;
        }
        oldest = tween->last_build < oldest->last_build ? tween : oldest;
    }
    *oldest = (Tween){.key = key, .from = target, .to = target};
    return oldest;
}

typedef float Pace(Ui *ui, int64_t elapsed, int duration);

static float follow(Ui *ui, uint64_t key, float target, int duration, Pace *pace)
{
    Tween *tween = find_tween(ui, key, target);
    tween->last_build = ui->build;
    float part = tween->from == tween->to ? 1 : pace(ui, ui->now - tween->start, duration);
    float value = mix(tween->from, tween->to, part);
    if (target != tween->to) {
        *tween = (Tween){key, value, target, ui->now, ui->build};
        ui_wake_at(ui, ui->now);
    }
    return ui->reduced_motion ? target : value;
}

float ui_tween(Ui *ui, uint64_t key, float target, int duration)
{
    return follow(ui, key, target, duration, ui_ease);
}

float ui_glide(Ui *ui, uint64_t key, float target, int duration)
{
    return follow(ui, key, target, duration, ui_progress);
}

void ui_approach(Ui *ui, float *value, float target, float rate, float near)
{
    *value = mix(target, *value, expf(-rate * ui->elapsed));
    if (ui->reduced_motion || fabsf(target - *value) <= near) {
        *value = target;
    } else {
        ui_wake_at(ui, ui->now);
    }
}

float ui_shake(Ui *ui, int64_t elapsed)
{
    float part = ui_progress(ui, elapsed, TIME_SLOW);
    return part < 1 ? sinf(part * 7 * HALF_TURN) * (1 - part) : 0;
}
