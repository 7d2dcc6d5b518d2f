#include "screens/launch.h"

#include "base/translate.h"
#include "screens/screens.h"
#include "views/view.h"

#include <course.h>
#include <records.h>

static void take_session(App *app, Session *session)
{
    app_set_session(app, session);
    app_go_home(app);
    play_open(app);
}

/* Any device plays solo, so the seat starts with the one in hand. */
static void hand_over(const App *app, Lineup *lineup)
{
    if (lineup->setup.seat_count == 1 && app->last_device.kind != DEVICE_NONE && app->frames > 0 &&
        lineup->setup.seats[0].player == PARLOUR_HUMAN) {
        lineup->players[0].device = app->last_device;
    }
}

void launch_match(App *app, const Lineup *lineup, Recording *best_run)
{
    ParlourError error;
    Lineup seated = *lineup;
    hand_over(app, &seated);
    Session *session = session_start(app->store, &seated, best_run, app->now, &error);
    if (session) {
        take_session(app, session);
    } else {
        app_notify(app, _("The match cannot start: %s"), error.cause);
    }
}

void launch_level(App *app, ParlourGame game, int level)
{
    Lineup lineup =
        lineup_solo(course_ladder_level(game, level, app_new_seed(app)), app->preferences.player);
    lineup.mode = MODE_LADDER;
    lineup.level = level;
    launch_match(app, &lineup, NULL);
}

void launch_saved(App *app, MatchId id)
{
    Session *session = session_resume(app->store, id, app->now);
    if (session) {
        hand_over(app, &session->lineup);
        take_session(app, session);
    } else {
        app_notify(app, "%s", _("That match can no longer be opened."));
    }
}

void launch_against_best_run(App *app, const ParlourSetup *setup, const MatchInfo *info)
{
    Recording *best = saves_recording(app->store, records_run_to_race(app->store, setup, info));
    if (!best) {
        app_notify(app, "%s", _("There is no run without help to race against."));
        return;
    }
    Lineup lineup = lineup_solo(best->setup, (Person){info->people[0], info->names[0]});
    launch_match(app, &lineup, best);
}

void launch_lesson(App *app, ParlourGame game)
{
    Lineup lineup = lineup_solo(course_lesson(game).setup, app->preferences.player);
    lineup.is_lesson = true;
    lineup.guided_heats = view_of(game)->guide->guided_heats;
    app->preferences.lessons_offered[game] = true;
    launch_match(app, &lineup, NULL);
}

bool launch_has_origin(const Lineup *lineup)
{
    return lineup->setup.seat_count > 1 || !game_of(lineup->setup.game)->is_party;
}

/* A match that was continued, or began on the command line, did not come from this lobby. */
static bool came_from(const Lineup *lineup, const Lineup *lobby)
{
    bool same = lineup->setup.seat_count == lobby->setup.seat_count;
    for (int seat = 0; same && seat < lineup->setup.seat_count; seat++) {
        same = person_is(lineup_person(lobby, seat), lineup_person(lineup, seat));
    }
    return same;
}

static void return_to_lobby(App *app, const Lineup *lineup)
{
    if (!came_from(lineup, &app->lobby)) {
        choices_set_turns(&app->preferences.race, lineup->setup.turns);
        app->lobby = (Lineup){.setup = lineup->setup};
        SDL_memcpy(app->lobby.players, lineup->players, sizeof lineup->players);
    }
    lobby_open(app, lineup->setup.game);
}

void launch_return(App *app)
{
    const Lineup *lineup = &app->session->lineup;
    app_go_home(app);
    if (lineup->mode == MODE_LADDER) {
        ladder_open(app, lineup->setup.game);
    } else if (lineup->mode == MODE_DAILY) {
        daily_open(app);
    } else if (lineup->setup.seat_count > 1) {
        return_to_lobby(app, lineup);
    } else if (launch_has_origin(lineup)) {
        options_open(app, lineup->setup.game);
    }
    app_set_session(app, NULL);
}
