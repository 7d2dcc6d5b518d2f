#include "coach/feats.h"

#include "earned.h"
#include "match/engine.h"

/* Less is no comeback, streak or sweep, and shows no steadiness. */
enum { LEAST_FEAT = 2, LEAST_STEADY_ANSWERS = 3 };

/* A seat's heats, summed up. */
typedef struct {
    int active_heats, answers, perfect_answers, fouls, moves, photo_finishes;
} Totals;

/* A seat's rounds. */
typedef struct {
    int won, led, streak, comeback;
    int opening_round; /* the first that had a winner, if this seat was one */
    bool won_last;
} Story;

/* A seat's earned answers in one game. */
typedef struct {
    int count;
    ParlourTime quickest, slowest;
    int fewest_moves;
} Answers;

static int larger(int first, int second)
{
    return first > second ? first : second;
}

static Totals totals_of(const ParlourMatch *match, int seat)
{
    Totals totals = {0};
    bool was_live = true;
    for (const Heat *heat = match->heats; heat <= match_heat(match); heat++) {
        const ParlourAttempt *attempt = &heat->public.attempts[seat];
        totals.active_heats += attempt->moves > 0;
        totals.answers += attempt->outcome == PARLOUR_ANSWERED;
        totals.perfect_answers += !game_of(heat->public.game)->plays_deck &&
                                  earned_answer(&heat->public, seat) &&
                                  attempt->moves == attempt->par;
        totals.fouls += outcome_is_foul(attempt->outcome);
        totals.moves += attempt->moves;
        totals.photo_finishes += (int)(heat->after.photo_finishers >> seat & 1);
        was_live &= heat->after.was_live;
    }
    totals.photo_finishes *= was_live; /* or some may have been missed */
    return totals;
}

static Story story_of(const ParlourMatch *match, int seat)
{
    Story story = {0};
    int in_a_row = 0;
    int worst_deficit = 0;
    bool has_opened = false;
    for (const Heat *heat = match->heats; heat <= match_heat(match); heat++) {
        if (heat < match_heat(match) && heat[1].public.round == heat->public.round) {
            continue;
        }
        const Aftermath *after = &heat->after;
        unsigned leading = scoring_leaders(after->scores, match->setup.seat_count);
        int deficit = after->scores[__builtin_ctz(leading)] - after->scores[seat];
        worst_deficit = larger(worst_deficit, deficit);
        story.comeback = deficit == 0 ? worst_deficit : story.comeback;
        story.led += leading == 1U << seat;

        story.won_last = after->round_winners >> seat & 1;
        story.won += story.won_last;
        in_a_row = story.won_last ? in_a_row + 1 : 0;
        story.streak = larger(story.streak, in_a_row);
        if (story.won_last && !has_opened) {
            story.opening_round = heat->public.round;
        }
        has_opened |= after->round_winners != 0;
    }
    return story;
}

static Answers answers_of(const ParlourMatch *match, int seat, ParlourGame game)
{
    Answers answers = {.quickest = PARLOUR_NEVER, .fewest_moves = INT32_MAX};
    for (const Heat *heat = match->heats; heat <= match_heat(match); heat++) {
        const ParlourAttempt *attempt = &heat->public.attempts[seat];
        if (heat->public.game == game && earned_answer(&heat->public, seat)) {
            answers.count++;
            answers.quickest = time_earlier(answers.quickest, attempt->time);
            answers.slowest = attempt->time > answers.slowest ? attempt->time : answers.slowest;
            answers.fewest_moves =
                attempt->moves < answers.fewest_moves ? attempt->moves : answers.fewest_moves;
        }
    }
    return answers;
}

static bool has_fouls(const ParlourMatch *match)
{
    bool found = false;
    for (int seat = 0; seat < match->setup.seat_count && !found; seat++) {
        found = totals_of(match, seat).fouls > 0;
    }
    return found;
}

static int64_t only_if(bool holds, int64_t figure)
{
    return holds ? figure : NO_FEAT;
}

static int64_t at_least(int least, int figure)
{
    return only_if(figure >= least, figure);
}

int64_t feat_figure(const ParlourMatch *match, int seat, AwardKind kind, ParlourGame game)
{
    Totals totals = totals_of(match, seat);
    Story story = story_of(match, seat);
    Answers answers = answers_of(match, seat, game);
    int rounds = match->state.round;
    bool has_won = match->state.winners >> seat & 1;
    bool needs_comfort = !has_won || story.won == 0;
    switch (kind) {
    case AWARD_COMEBACK:
        return at_least(LEAST_FEAT, story.comeback);
    case AWARD_QUICKEST:
        return only_if(answers.count > 0, answers.quickest);
    case AWARD_STREAK:
        return at_least(LEAST_FEAT, story.streak);
    case AWARD_FEWEST_MOVES:
        return only_if(answers.count > 0 && answers.fewest_moves > 0 && !game_of(game)->plays_deck,
                       answers.fewest_moves);
    case AWARD_PHOTO_FINISHES:
        return at_least(1, totals.photo_finishes);
    case AWARD_STEADIEST:
        return only_if(answers.count >= LEAST_STEADY_ANSWERS, answers.slowest - answers.quickest);
    case AWARD_CLEAN_SWEEP:
        return only_if(rounds >= LEAST_FEAT && story.won == rounds, rounds);
    case AWARD_LED_THROUGHOUT:
        return only_if(rounds >= LEAST_FEAT && story.led == rounds, rounds);
    case AWARD_PERFECT:
        return at_least(1, totals.perfect_answers);
    case AWARD_NO_FOULS:
        return only_if(totals.fouls == 0 && has_fouls(match), at_least(1, totals.active_heats));
    case AWARD_FIRST_POINT:
        return at_least(1, story.opening_round);
    case AWARD_STRONG_FINISH:
        return only_if(story.won_last && !has_won, rounds);
    case AWARD_ROUNDS_WON:
        return at_least(1, story.won);
    case AWARD_RIGHT_ANSWERS:
        return at_least(1, totals.answers);
    case AWARD_DARING:
        return only_if(needs_comfort, at_least(1, totals.fouls));
    case AWARD_KEPT_TRYING:
        return only_if(needs_comfort, at_least(1, totals.moves));
    default:
        return NO_FEAT;
    }
}
