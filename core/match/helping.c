/* What the second level of a helping hand does for a seat. */
#include "match/engine.h"

static bool is_led(const ParlourMatch *match, int seat)
{
    return match_attempt(match, seat)->helping_hand >= HAND_LEADS;
}

unsigned match_ruled_out(const ParlourMatch *match, int seat)
{
    const Rules *rules = match_rules(match);
    if (!rules->rule_out || !is_led(match, seat) || !match->state.challenge_shown) {
        return 0;
    }
    /* The same for all seats, or two rows side by side would give the answer away. */
    Random random = match_random(match, STREAM_HELP, 0);
    return rules->rule_out(&match_heat(match)->challenge, &random);
}

void helping_begin_race(ParlourMatch *match)
{
    match->owed_head_starts = 0;
    for (int seat = 0; seat < match->setup.seat_count && !match_game(match)->plays_deck; seat++) {
        const ParlourAttempt *attempt = match_attempt(match, seat);
        if (is_led(match, seat) && attempt->outcome == PARLOUR_PLAYING &&
            attempt->command_count == 0) {
            match->owed_head_starts |= 1U << seat;
        }
    }
}

/* As commands in the journal, so that a replay needs no solver to agree on them. */
static void give_head_start(ParlourMatch *match, int seat)
{
    Plan *plan = &match->seats[seat].plan;
    while (!plan_step(plan, match_rules(match), match_position(match, seat),
                      &match_heat(match)->challenge)) {
    }
    match_attempt(match, seat)->par = plan->moves;
    int moves_left = plan->moves / 2;
    for (int step = 0; moves_left > 0; step++) {
        ParlourCommand command = plan->steps[step];
        command.seat = seat;
        commands_execute(match, command, NULL);
        moves_left -= !rules_same_step(&command, &plan->steps[step + 1]);
    }
}

void helping_give_head_starts(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (match->owed_head_starts >> seat & 1) {
            give_head_start(match, seat);
            bots_start_seat(match, seat);
        }
    }
    match->owed_head_starts = 0;
}
