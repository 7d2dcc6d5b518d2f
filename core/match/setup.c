#include "base/status.h"
#include "match/rules.h"

enum { PARTY_TARGET = 3 };

static ParlourStatus check_range(const char *what, long value, long least, long most,
                                 ParlourError *error)
{
    if (value >= least && value <= most) {
        return PARLOUR_OK;
    }
    return REFUSE(error, PARLOUR_INVALID_SETUP, "%s runs from %ld to a limit of %ld, not %ld", what,
                  least, most, value);
}

static ParlourStatus check_common(const ParlourSetup *setup, ParlourError *error)
{
    const struct {
        const char *what;
        long value, least, most;
    } ranges[] = {
        {"the game", setup->game, PARLOUR_PARTY, GAME_COUNT},
        {"the number of seats", setup->seat_count, 1, PARLOUR_MAX_SEATS},
        {"the target", setup->target, 0, PARLOUR_MAX_TARGET},
        {"the par", setup->par, 0, PLAN_MAX_STEPS},
        {"a puzzle's time", setup->puzzle_time_limit, 0, PARLOUR_MAX_TIME_LIMIT},
        {"a card's time", setup->card_time_limit, 0, PARLOUR_MAX_TIME_LIMIT},
    };
    ParlourStatus status = PARLOUR_OK;
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges && status == PARLOUR_OK; i++) {
        status =
            check_range(ranges[i].what, ranges[i].value, ranges[i].least, ranges[i].most, error);
    }
    for (int i = 0; i < setup->seat_count && status == PARLOUR_OK; i++) {
        const ParlourSeatSetup *seat = &setup->seats[i];
        status = check_range("a player's kind", seat->player, PARLOUR_HUMAN, BOT_LEVELS, error);
        if (status == PARLOUR_OK) {
            status = check_range("a handicap", seat->handicap, 0, PARLOUR_MAX_HANDICAP, error);
        }
    }
    return status;
}

static int default_target(const ParlourSetup *setup)
{
    if (setup->game == PARLOUR_PARTY) {
        return PARTY_TARGET;
    }
    const Rules *rules = rules_of(setup->game);
    return setup->seat_count == 1 ? rules->solo_rounds : rules->race_target;
}

ParlourStatus parlour_setup_complete(ParlourSetup *setup, ParlourError *error)
{
    ParlourSetup complete = *setup;
    if (complete.seat_count == 0) {
        complete.seat_count = 1;
    }
    ParlourStatus status = check_common(&complete, error);
    complete.turns = complete.turns && complete.seat_count > 1;
    for (ParlourGame game = PARLOUR_EUREKA; (int)game <= GAME_COUNT; game++) {
        if (status == PARLOUR_OK && (complete.game == game || complete.game == PARLOUR_PARTY)) {
            status = rules_of(game)->complete_setup(&complete, error);
        }
    }
    if (status != PARLOUR_OK) {
        return status;
    }
    if (complete.target == 0) {
        complete.target = default_target(&complete);
    }
    *setup = complete;
    return PARLOUR_OK;
}

int parlour_handicap_step(ParlourGame game)
{
    return game >= PARLOUR_EUREKA && (int)game <= GAME_COUNT ? rules_of(game)->handicap_step : 0;
}
