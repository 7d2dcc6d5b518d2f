/* Which version of the replay format a match needs. */
#include "replay/replay.h"

enum { HELPING_HAND_VERSION = 3, REMOTE_SEAT_VERSION = 4 };

static int later(int version, int other)
{
    return version > other ? version : other;
}

int replay_newest_version(void)
{
    int version = REMOTE_SEAT_VERSION;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        version = later(version, game_of(game)->since_version);
    }
    OptionList options = options_of_all_games();
    for (int i = 0; i < options.count; i++) {
        version = later(version, options.items[i]->since_version);
    }
    for (ParlourVerb verb = PARLOUR_NEXT; verb_of(verb); verb++) {
        version = later(version, verb_of(verb)->since_version);
    }
    return version;
}

int setup_version(const ParlourSetup *setup)
{
    int version = game_of(setup->game)->since_version;
    for (int seat = 0; seat < setup->seat_count; seat++) {
        version = later(version, setup->seats[seat].helping_hand > 0 ? HELPING_HAND_VERSION : 1);
        version = later(version, setup->seats[seat].is_remote ? REMOTE_SEAT_VERSION : 1);
    }
    OptionList options = options_of(setup->game);
    for (int i = 0; i < options.count; i++) {
        if (!option_is_usual(options.items[i], setup)) {
            version = later(version, options.items[i]->since_version);
        }
    }
    return version;
}

int recording_version(const Recording *recording)
{
    int version = setup_version(&recording->setup);
    for (int i = 0; i < recording->command_count; i++) {
        version = later(version, verb_of(recording->commands[i].verb)->since_version);
    }
    return version;
}
