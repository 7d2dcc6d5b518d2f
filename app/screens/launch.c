#include "screens/launch.h"

#include "base/translate.h"
#include "screens/screens.h"
#include "session/table.h"
#include "views/view.h"

#include <course.h>
#include <records.h>

/* Solo play has its tutorial instead, and so only a variant's card. */
static void skip_classic_title_cards(Session *session)
{
    const ParlourSetup *setup = &session->lineup.setup;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const VariantView *variant = view_of_variant(setup, game);
        if (setup->seat_count == 1 || (variant && variant->replaces_film)) {
            session_meet_games(session, 1U << game, false);
        }
    }
}

static void take_session(App *app, Session *session)
{
    skip_classic_title_cards(session);
    app_set_session(app, session);
    app_go_home(app);
    play_open(app);
}

/* Any device plays solo, so the seat starts with the one in hand. */
static void hand_over(const App *app, Lineup *lineup)
{
    if (lineup->setup.seat_count == 1 && app->last_device.kind != DEVICE_NONE && app->frames > 0 &&
        lineup->setup.seats[0].player == PARLOUR_HUMAN &&
        lineup->players[0].device.kind != DEVICE_PHONE) {
        lineup->players[0].device = app->last_device;
    }
}

void launch_match(App *app, const Lineup *lineup, Recording *best_run)
{
    ParlourError error;
    Lineup seated = *lineup;
    hand_over(app, &seated);
    if (seated.setup.seat_count == 1) {
        lineup_dress(&seated, app->store);
    }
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

/* A match of last time's table goes on as a part of its evening. */
static void rejoin_table(App *app, Lineup *lineup)
{
    Lineup table = table_load(app->store);
    if (!table_seats_same(&table, lineup)) {
        return;
    }
    lineup->shows_title_cards = true;
    for (int seat = 0; seat < table.setup.seat_count; seat++) {
        Player *player = &lineup->players[seat];
        table.players[seat].games_met |= player->games_met;
        Device device = player->device;
        *player = table.players[seat];
        player->device = device;
    }
    app->lobby = table;
}

void launch_saved(App *app, MatchId id)
{
    Session *session = session_resume(app->store, id, app->now);
    if (session) {
        hand_over(app, &session->lineup);
        rejoin_table(app, &session->lineup);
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
    if (app->preferences.player.id != NO_PERSON) { /* "Player 1" may be anybody */
        household_meet_games(app->store, lineup.players[0].person, 1U << game);
    }
    launch_match(app, &lineup, NULL);
}

void launch_exercise(App *app, ParlourGame game, int exercise)
{
    Lineup lineup =
        lineup_solo(course_exercise(game, exercise, app_new_seed(app)), app->preferences.player);
    lineup.is_lesson = lineup.is_exercise = true;
    lineup.exercise = exercise;
    launch_match(app, &lineup, NULL);
}

bool launch_has_origin(const Lineup *lineup)
{
    return lineup->setup.seat_count > 1 || !game_of(lineup->setup.game)->is_party;
}

void launch_take_seats(App *app)
{
    const Lineup *lineup = &app->session->lineup;
    if (!table_seats_same(&app->lobby, lineup)) {
        choices_set_turns(&app->preferences.race, lineup->setup.turns);
        app->lobby = (Lineup){.setup = lineup->setup};
        SDL_memcpy(app->lobby.players, lineup->players, sizeof lineup->players);
    }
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
        launch_take_seats(app);
        lobby_open(app, lineup->setup.game);
    } else if (setup_has_puzzle(&lineup->setup)) {
        puzzle_editor_open(app, lineup->setup.game, lineup->setup.puzzle);
    } else if (launch_has_origin(lineup)) {
        options_open(app, lineup->setup.game);
    }
    app_set_session(app, NULL);
}
