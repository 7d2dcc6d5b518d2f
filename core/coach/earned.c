#include "earned.h"

#include "game.h"
#include "progress.h"

/* A puzzle takes long enough for the doorbell to ring. */
enum { FREE_PUZZLE_PAUSES = 1 };

bool earned_answer(const ParlourHeat *heat, int seat)
{
    return heat_times_answer(heat, seat) && !heat->attempts[seat].helped;
}

static int count_earned_answers(const ParlourMatch *match, int seat)
{
    int count = 0;
    for (int heat = 0; heat < parlour_match_state(match)->heat_count; heat++) {
        count += earned_answer(parlour_match_heat(match, heat), seat);
    }
    return count;
}

/* A few lucky grabs make no record. */
bool earned_reaction(const ParlourMatch *match, int seat)
{
    const ParlourSetup *setup = parlour_match_setup(match);
    return game_plays_deck_out(setup) && !match_summary(match, seat).helped &&
           2 * count_earned_answers(match, seat) >= setup->deck_size;
}

bool earned_run(const ParlourMatch *match)
{
    ParlourSummary summary = match_summary(match, 0);
    return !summary.helped && parlour_match_state(match)->standings[0].score > 0 &&
           count_earned_answers(match, 0) == summary.answers;
}

/* People think on through a pause, and bots do not. */
static bool gave_time_to_think(const ParlourHeat *heat)
{
    return heat->pauses > (game_of(heat->game)->plays_deck ? 0 : FREE_PUZZLE_PAUSES);
}

/* What is beyond doubt of a seat's lead over another; negative where none of it is. */
static int earned_lead(const ParlourMatch *match, int seat, int other)
{
    const ParlourState *state = parlour_match_state(match);
    int lead = state->standings[seat].score - state->standings[other].score;
    if (parlour_match_setup(match)->seats[other].player == PARLOUR_HUMAN) {
        return lead;
    }
    int doubted_round = 0;
    for (int number = 0; number < state->heat_count; number++) {
        const ParlourHeat *heat = parlour_match_heat(match, number);
        if (heat->attempts[other].outcome == PARLOUR_PASSED) {
            return -1;
        }
        if (heat->winners >> seat & 1 && gave_time_to_think(heat) && heat->round != doubted_round) {
            doubted_round = heat->round;
            lead -= 2; /* as if the bot had taken that round */
        }
    }
    return lead;
}

bool earned_win_over(const ParlourMatch *match, int seat, int other)
{
    return earned_lead(match, seat, other) > 0;
}

bool earned_win(const ParlourMatch *match, int seat)
{
    const ParlourState *state = parlour_match_state(match);
    int seat_count = parlour_match_setup(match)->seat_count;
    bool earned = seat_count > 1 && state->winners >> seat & 1;
    for (int other = 0; other < seat_count && earned; other++) {
        earned = earned_lead(match, seat, other) >= (state->winners >> other & 1 ? 0 : 1);
    }
    return earned;
}
