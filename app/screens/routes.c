/* The screens that the command line, a dropped file and the rules key lead to. */
#include "screens/screens.h"

#include "base/translate.h"
#include "screens/launch.h"

/* Names the command line's seats, now that the language is known. */
static Lineup named(const App *app, const Lineup *given)
{
    Lineup lineup = {.setup = given->setup};
    lineup.setup.seat_count = 0;
    for (int seat = 0; seat < given->setup.seat_count; seat++) {
        lineup_add(&lineup, given->setup.seats[seat].player, given->players[seat].device);
        if (seat == 0 && given->setup.seats[0].player == PARLOUR_HUMAN) {
            lineup_set_person(&lineup, 0, app_player(app));
        }
    }
    lineup_dress(&lineup, app->store);
    return lineup;
}

static void start(App *app, const CommandLine *options, Recording *replay)
{
    home_open(app);
    app_navigate(app);
    if (replay) {
        replay_open(app, replay);
    } else if (options->starts_match) {
        Lineup lineup = named(app, &options->lineup);
        lineup_reseed(&lineup, app_new_seed(app));
        launch_match(app, &lineup, NULL);
    }
}

static void watch_file(App *app, const char *path)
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
        replay_open(app, recording);
    } else {
        app_notify(app, _(faults[error.fault]), error.cause);
    }
}

const Routes screen_routes = {.start = start, .watch_file = watch_file, .show_rules = rules_open};
