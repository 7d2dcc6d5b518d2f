/* Runs the match in hand, whether or not anything is drawn. */
#include "shell/app.h"

#include <progress.h>

enum {
    /* While a match runs, the loop wakes this often. So a silence of LOST_TIME is not its own
     * sleep: the process was stopped, or the computer slept. */
    HEARTBEAT = 100,
    LOST_TIME = 900,
};

bool app_attach_stage(App *app, Stage *stage)
{
    if (app->stage_count == MAX_STAGES) {
        return false;
    }
    app->stages[app->stage_count++] = stage;
    stage_update(stage);
    return true;
}

void app_detach_stage(App *app, const Stage *stage)
{
    for (int i = 0; i < app->stage_count; i++) {
        if (app->stages[i] == stage) {
            app->stages[i] = app->stages[--app->stage_count];
        }
    }
}

void app_poll(App *app)
{
    input_pump(&app->input);
    int64_t now = app->input.clock();
    if (now - app->awake_at > LOST_TIME) {
        app->stopped_at = SDL_min(app->stopped_at, app->awake_at);
    }
    app->awake_at = now;
}

static void poll_app(void *app)
{
    app_poll(app);
}

PollHook app_poll_hook(App *app)
{
    return (PollHook){poll_app, app};
}

static int64_t next_due(const App *app)
{
    int64_t due = session_deadline(app->session);
    for (int i = 0; i < app->stage_count; i++) {
        int64_t gesture = stage_deadline(app->stages[i]);
        due = SDL_min(due, gesture);
    }
    return due;
}

static void step_to(App *app, int64_t time)
{
    session_advance(app->session, SDL_max(time, app->session->now));
    if (app->practice) {
        session_advance(app->practice, app->session->now);
    }
    for (int i = 0; i < app->stage_count; i++) {
        stage_update(app->stages[i]);
    }
}

static void advance_to(App *app, int64_t time)
{
    step_to(app, app->session->now); /* the stages catch up with the latest command */
    for (int64_t due; (due = next_due(app)) <= time;) {
        step_to(app, due);
        app->stale = true;
    }
    step_to(app, time);
}

static void pause_where_stopped(App *app)
{
    advance_to(app, app->stopped_at);
    if (match_is_running(app->session->match)) {
        session_submit_verb(app->session, app->session->now, PARLOUR_PAUSE);
        app->woke_at = app->awake_at;
        app->stale = true;
    }
}

void app_advance_match(App *app)
{
    if (app->now > app->stopped_at) {
        if (app->session) {
            pause_where_stopped(app);
        }
        app->stopped_at = UI_NEVER;
    }
    if (app->session) {
        advance_to(app, app->now);
    }
}

int64_t app_match_deadline(const App *app)
{
    if (!app->session) {
        return UI_NEVER;
    }
    int64_t due = next_due(app);
    return match_is_running(app->session->match) ? SDL_min(due, app->now + HEARTBEAT) : due;
}

bool app_stage_event(App *app, Stage *stage, const Event *event)
{
    app->now = SDL_max(app->now, event->time);
    app_advance_match(app);
    bool taken = stage_event(stage, event);
    app_advance_match(app);
    app->stale = true;
    return taken;
}
