/* What several screens can set going. */
#include "shell/app.h"

#include "base/hash.h"
#include "base/translate.h"
#include "screens/screens.h"

#include <records.h>

uint64_t app_new_seed(App *app)
{
    uint64_t seed = app->next_seed;
    app->next_seed = hash_number(HASH_START, seed + 1) % CODE_SHORT_SEEDS;
    return seed;
}

Name app_player(const App *app)
{
    return lineup_solo((ParlourSetup){0}, app->preferences.player).players[0].name;
}

static void take_session(App *app, Session *session)
{
    session_end(app->session);
    app->session = session;
    app->game = session->lineup.setup.game;
    app_go(app, &play_screen);
}

/* Any device plays solo, so the seat starts with the one in hand. */
static void hand_over(const App *app, Lineup *lineup)
{
    if (lineup->setup.seat_count == 1 && app->last_device.kind != DEVICE_NONE && app->frames > 0 &&
        lineup->setup.seats[0].player == PARLOUR_HUMAN) {
        lineup->players[0].device = app->last_device;
    }
}

void app_play(App *app, const Lineup *lineup, Recording *rival)
{
    ParlourError error;
    Lineup seated = *lineup;
    hand_over(app, &seated);
    Session *session = session_start(app->store, &seated, rival, app->now, &error);
    if (session) {
        take_session(app, session);
    } else {
        app_notify(app, _("The match cannot start: %s"), error.cause);
    }
}

void app_play_level(App *app, ParlourGame game, int level)
{
    Lineup lineup =
        lineup_solo(course_ladder_level(game, level, app_new_seed(app)), app->preferences.player);
    lineup.mode = MODE_LADDER;
    lineup.level = level;
    app_play(app, &lineup, NULL);
}

void app_continue(App *app, MatchId id)
{
    Session *session = session_resume(app->store, id, app->now);
    if (session) {
        hand_over(app, &session->lineup);
        take_session(app, session);
    } else {
        app_notify(app, "%s", _("That match can no longer be opened."));
    }
}

void app_race_best_run(App *app, const ParlourSetup *setup, const char *player)
{
    Recording *best = saves_recording(
        app->store, records_best_run(app->store, people_named(app->store, player), setup));
    if (!best) {
        app_notify(app, "%s", _("There is no run without help to race against."));
        return;
    }
    Name name = {""};
    name_read(player, &name);
    Lineup lineup = lineup_solo(best->setup, name);
    app_play(app, &lineup, best);
}

void app_watch(App *app, Recording *recording)
{
    if (!recording) {
        app_notify(app, "%s", _("That match can no longer be opened."));
        return;
    }
    recording_destroy(app->replay);
    app->replay = recording;
    if (app_top(app)->screen == &replay_screen) {
        app_pop(app);
        app->coming = &replay_screen;
    } else {
        app_push(app, &replay_screen);
    }
}

void app_watch_file(App *app, const char *path)
{
    static const char *const faults[] = {
        [REPLAY_FILE_ERROR] = N_("The replay cannot be read: %s"),
        [REPLAY_MALFORMED] = N_("That is not a Parlour replay: %s"),
        [REPLAY_CUT_SHORT] = N_("The replay is cut short: %s"),
        [REPLAY_TOO_LARGE] = N_("The replay is too large: %s"),
        [REPLAY_NEWER_VERSION] = N_("The replay is from a newer Parlour: %s"),
        [REPLAY_ILLEGAL_MOVE] = N_("The replay has an illegal move: %s"),
    };
    ReplayError error;
    Recording *recording = replay_import(path, &error);
    if (recording) {
        app_watch(app, recording);
    } else {
        app_notify(app, _(faults[error.fault]), error.cause);
    }
}

void app_copy(App *app, const char *text)
{
    app_notify(app,
               SDL_SetClipboardText(text) == 0 ? _("Copied: %s")
                                               : _("The clipboard would not take: %s"),
               text);
}
