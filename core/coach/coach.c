#include "coach.h"

#include "match/engine.h"

#include <stdlib.h>

/* Being on a shortest path is lost once and for good, so the step that lost it can be bisected. */
typedef struct {
    int heat_count; /* of the heat under review */
    int on_path;    /* after this many steps the par was still within reach */
    int off_path;   /* and after this many it was not */
    Plan plan;
} Review;

/* The nearest that a helped seat has come to the answer. */
typedef struct {
    int heat_count;
    int moves_left;
    ParlourTime since;
} Headway;

struct Coach {
    const ParlourMatch *match;
    int seat;

    bool thinking;
    int heat_count; /* these two say which position the plan is for */
    int command_count;
    int followed;
    int moves_before_plan;
    Plan plan;

    Headway headway;
    Review review;
    Slip slips[PARLOUR_MAX_TARGET]; /* by round, since a solo puzzle is a whole one */
};

Coach *coach_create(const ParlourMatch *match, int seat)
{
    Coach *coach = calloc(1, sizeof *coach);
    if (coach) {
        coach->match = match;
        coach->seat = seat;
    }
    return coach;
}

void coach_destroy(Coach *coach)
{
    if (coach) {
        plan_clear(&coach->plan);
        plan_clear(&coach->review.plan);
        free(coach);
    }
}

/* Keeps the plan where the seat only asked for help or did as it was told. */
static void catch_up(Coach *coach)
{
    const ParlourAttempt *attempt = match_attempt(coach->match, coach->seat);
    bool same_heat = coach->heat_count == coach->match->state.heat_count;
    int missed = attempt->command_count - coach->command_count;
    if (same_heat && missed == 1 && coach->plan.done && coach->followed < coach->plan.step_count &&
        rules_same_step(&attempt->last_command, &coach->plan.steps[coach->followed])) {
        coach->followed++;
    } else if (!same_heat || missed > (attempt->last_command.verb == PARLOUR_HELP)) {
        coach_cancel(coach);
        plan_clear(&coach->plan);
        coach->followed = 0;
        coach->moves_before_plan = attempt->moves;
    }
    coach->heat_count = coach->match->state.heat_count;
    coach->command_count = attempt->command_count;
}

bool coach_advise(Coach *coach, Advice *advice)
{
    catch_up(coach);
    if (!coach->match->state.challenge_shown) {
        return false;
    }
    coach->thinking = !coach->plan.done;
    *advice =
        (Advice){coach->plan.steps + coach->followed, coach->plan.step_count - coach->followed};
    return coach->plan.done;
}

int coach_first_move(Advice advice)
{
    int count = 0;
    while (count < advice.count && rules_same_step(&advice.steps[count], advice.steps)) {
        count++;
    }
    return count;
}

bool coach_goes_on_with_move(const Coach *coach, Advice advice)
{
    const Rules *rules = match_rules(coach->match);
    const ParlourCommand *made = &match_attempt(coach->match, coach->seat)->last_command;
    return advice.count > 0 && rules->comes_at_once && rules->comes_at_once(made, advice.steps);
}

static int count_moves(Advice advice)
{
    int moves = 0;
    for (int step = 0; step < advice.count; step++) {
        moves += step == 0 || !rules_same_step(&advice.steps[step - 1], &advice.steps[step]);
    }
    return moves;
}

bool coach_has_lost_par(const Coach *coach)
{
    const ParlourAttempt *attempt = match_attempt(coach->match, coach->seat);
    return coach->plan.done && attempt->par != PARLOUR_PAR_UNKNOWN &&
           coach->moves_before_plan + coach->plan.moves > attempt->par;
}

ParlourTime coach_hint_due(Coach *coach)
{
    const ParlourMatch *match = coach->match;
    const ParlourAttempt *attempt = match_attempt(match, coach->seat);
    Headway *headway = &coach->headway;
    Advice advice;
    if (attempt->helping_hand == 0 || match_game(match)->plays_deck ||
        !match_person_can_move(match, coach->seat) || !coach_advise(coach, &advice)) {
        return PARLOUR_NEVER;
    }
    int moves_left = count_moves(advice);
    if (headway->heat_count != match->state.heat_count || moves_left < headway->moves_left) {
        ParlourTime since =
            attempt->command_count > 0 ? attempt->last_command.time : match->state.phase_start;
        *headway = (Headway){match->state.heat_count, moves_left, since};
    }
    return headway->since + HINT_PATIENCE;
}

double coach_progress(const Coach *coach)
{
    return coach->plan.progress;
}

void coach_cancel(Coach *coach)
{
    if (coach->thinking) {
        plan_clear(&coach->plan);
    }
    coach->thinking = false;
}

static bool think(Coach *coach)
{
    const ParlourMatch *match = coach->match;
    catch_up(coach);
    if (!coach->thinking) {
        return false;
    }
    const Position *position = &match->seats[coach->seat].positions[match_position_index(match)];
    coach->thinking =
        !plan_step(&coach->plan, match_rules(match), position, &match_heat(match)->challenge);
    return true;
}

static bool needs_review(const ParlourMatch *match)
{
    const ParlourAttempt *attempt = match_attempt(match, 0);
    return match_is_solo(match) && phase_is_after_race(match->state.phase) &&
           attempt->outcome == PARLOUR_ANSWERED && attempt->moves > attempt->par;
}

static bool review_step(Coach *coach)
{
    const ParlourMatch *match = coach->match;
    Review *review = &coach->review;
    if (!needs_review(match) || coach->slips[match->state.round - 1].move > 0) {
        return false;
    }
    if (review->heat_count != match->state.heat_count) {
        plan_clear(&review->plan);
        review->heat_count = match->state.heat_count;
        review->on_path = 0;
        review->off_path = match->history_done;
    }
    /* The last step plans from just before the slip, which gives the better move. */
    int middle = (review->on_path + review->off_path) / 2;
    Position position;
    int moves = commands_rewind(match, middle, &position);
    if (!plan_step(&review->plan, match_rules(match), &position, &match_heat(match)->challenge)) {
        return true;
    }
    if (middle == review->on_path) {
        coach->slips[match->state.round - 1] = (Slip){
            .move = commands_rewind(match, review->off_path, &position),
            .made = match->history.items[middle],
            .better = review->plan.steps[0],
        };
    } else if (moves + review->plan.moves <= match_attempt(match, 0)->par) {
        review->on_path = middle;
    } else {
        review->off_path = middle;
    }
    plan_clear(&review->plan);
    return true;
}

bool coach_work(Coach *coach)
{
    return think(coach) || review_step(coach);
}

Slip coach_slip(const Coach *coach, int heat)
{
    const ParlourHeat *played = parlour_match_heat(coach->match, heat);
    bool has_slot = played && played->round <= PARLOUR_MAX_TARGET;
    return has_slot ? coach->slips[played->round - 1] : (Slip){0};
}
