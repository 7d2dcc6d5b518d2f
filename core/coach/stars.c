#include "coach.h"

#include "game.h"
#include "progress.h"

bool coach_caps_stars(const ParlourAttempt *attempt)
{
    return attempt->helped;
}

int coach_stars(const ParlourAttempt *attempt)
{
    if (attempt->outcome != PARLOUR_ANSWERED || attempt->par == PARLOUR_PAR_UNKNOWN) {
        return 0;
    }
    int allowance = attempt->par < 4 ? 2 : attempt->par / 2;
    if (coach_caps_stars(attempt) || attempt->moves > attempt->par + allowance) {
        return 1;
    }
    return attempt->moves > attempt->par ? 2 : COACH_MAX_STARS;
}

static int deck_stars(const ParlourMatch *match)
{
    int cards = parlour_match_state(match)->standings[0].score;
    int percent = 100 * cards / parlour_match_setup(match)->deck_size;
    if (percent < 70 || match_summary(match, 0).helped) {
        return percent >= 40;
    }
    return percent == 100 ? COACH_MAX_STARS : 2;
}

int coach_match_stars(const ParlourMatch *match)
{
    const ParlourState *state = parlour_match_state(match);
    if (game_plays_deck_out(parlour_match_setup(match))) {
        return deck_stars(match);
    }
    int stars = 0;
    for (int heat = 0; heat < state->heat_count; heat++) {
        stars += coach_stars(&parlour_match_heat(match, heat)->attempts[0]);
    }
    /* Rounded down, so that three stars mean that every puzzle made par. */
    return stars / state->heat_count;
}
