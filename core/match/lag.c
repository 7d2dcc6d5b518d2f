/* Fair time for commands that arrive after they were made: from a remote seat, or from a button
 * whose meaning shows only as it is held or let go.
 *
 * Every command is carried out as it arrives, since no seat's pieces depend on another's. But only
 * once the race closes is it sure when it was really over, and whatever was done from then on is
 * taken back. */
#include "match/engine.h"

int lag_allowed(const ParlourMatch *match, int seat)
{
    const ParlourSeatSetup *own = &match->setup.seats[seat];
    const Rules *rules = match_rules(match);
    int travel = own->is_remote ? PARLOUR_MAX_LAG : 0;
    int hold =
        own->player == PARLOUR_HUMAN && rules->hold_time ? rules->hold_time(&match->setup) : 0;
    return travel > hold ? travel : hold;
}

/* The true time of a seat's last command in this heat, or 0. */
static ParlourTime last_heard(const ParlourMatch *match, int seat)
{
    return true_time(&match_attempt(match, seat)->last_command);
}

static void cut_lag(ParlourCommand *command, ParlourTime most)
{
    command->lag = command->lag < 0 ? 0 : (int)time_earlier(command->lag, most);
}

bool lag_credit(const ParlourMatch *match, ParlourCommand *command)
{
    cut_lag(command, lag_allowed(match, command->seat));
    if (true_time(command) < match->running_since) {
        return false;
    }
    cut_lag(command, command->time - last_heard(match, command->seat));
    return true;
}

void lag_credit_late(const ParlourMatch *match, ParlourCommand *command)
{
    cut_lag(command, lag_allowed(match, command->seat));
    cut_lag(command, command->time - match->cutoff);
}

ParlourTime lag_closing_time(const ParlourMatch *match)
{
    int wait = 0;
    for (int seat = 0; seat < match->setup.seat_count && match->cutoff != PARLOUR_NEVER; seat++) {
        if (lag_allowed(match, seat) > wait &&
            match_attempt(match, seat)->outcome == PARLOUR_PLAYING &&
            last_heard(match, seat) < match->cutoff) {
            wait = lag_allowed(match, seat);
        }
    }
    return match->cutoff + wait;
}

static void start_over(ParlourMatch *match, int seat)
{
    ParlourAttempt *attempt = match_attempt(match, seat);
    *attempt = (ParlourAttempt){
        .outcome = PARLOUR_PLAYING,
        .par = attempt->par,
        .helped = attempt->helping_hand > 0,
        .helping_hand = attempt->helping_hand,
        .handicap = attempt->handicap,
    };
    *match_position(match, seat) = match_heat(match)->starts[seat];
    match->state.standings[seat].run_points = match->seats[seat].points_at_start;
    match->history.count = match->history_done = 0;
}

/* Returns how many commands the seat has lost. */
static int take_back(ParlourMatch *match, int seat)
{
    int made = match_attempt(match, seat)->command_count;
    start_over(match, seat);
    for (int i = match->first_command; i < match->journal.count; i++) {
        const ParlourCommand *command = &match->journal.items[i];
        if (command->verb != PARLOUR_NEXT && command->seat == seat &&
            true_time(command) < match->cutoff) {
            commands_carry_out(match, command, NULL);
        }
    }
    return made - match_attempt(match, seat)->command_count;
}

void lag_take_back_overrun(ParlourMatch *match)
{
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        int lost = last_heard(match, seat) >= match->cutoff ? take_back(match, seat) : 0;
        bots_note_overrun(match, seat, lost);
    }
}
