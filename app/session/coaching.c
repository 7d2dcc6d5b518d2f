#include "session/coaching.h"

#include <game.h>
#include <progress.h>

#include <string.h>

/* A long solution is played faster, so that it does not take many minutes. */
enum { SHOW_STEP = 750, QUICKEST_STEP = 40, SHOW_TIME = 15000 };

bool coaching_open(Coaching *coaching, const ParlourMatch *match, int guided_heats)
{
    *coaching = (Coaching){.match = match, .guided_heats = guided_heats};
    bool opened = true;
    for (int seat = 0; seat < parlour_match_setup(match)->seat_count; seat++) {
        coaching->coaches[seat] = coach_create(match, seat);
        opened &= coaching->coaches[seat] != NULL;
    }
    return opened;
}

void coaching_close(Coaching *coaching)
{
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        coach_destroy(coaching->coaches[seat]);
    }
}

static void show_answers(Coaching *coaching, const ParlourHeat *heat)
{
    for (int seat = 0; seat < parlour_match_setup(coaching->match)->seat_count; seat++) {
        Advice advice;
        if (heat->attempts[seat].outcome != PARLOUR_WAITING &&
            coach_advise(coaching->coaches[seat], &advice)) {
            coaching->advice[seat] = advice;
        }
    }
    coaching->advice_is_answer = true;
}

/* The next move, for a seat that is guided or that its helping hand owes a hint. */
static void show_unasked_hints(Coaching *coaching)
{
    const ParlourMatch *match = coaching->match;
    const ParlourState *state = parlour_match_state(match);
    for (int seat = 0; seat < parlour_match_setup(match)->seat_count; seat++) {
        Coach *coach = coaching->coaches[seat];
        bool is_guided =
            state->heat_count <= coaching->guided_heats && match_person_can_move(match, seat);
        Advice advice;
        if ((is_guided || coach_hint_due(coach) <= state->clock) && coach_advise(coach, &advice)) {
            coaching->advice[seat] = advice;
        }
    }
}

void coaching_update(Coaching *coaching)
{
    const ParlourState *state = parlour_match_state(coaching->match);
    const ParlourHeat *heat = match_current_heat(coaching->match);
    memset(coaching->advice, 0, sizeof coaching->advice);
    coaching->advice_is_answer = coaching->thinking = false;
    if (state->paused) {
        return;
    }
    bool can_move = match_person_can_move(coaching->match, 0);
    if (!can_move || coaching->helped_heat != state->heat_count) {
        coaching->help = HELP_NONE;
    }
    if (state->phase == PARLOUR_RESULT && heat->winners == 0 && !game_of(heat->game)->plays_deck) {
        show_answers(coaching, heat);
    }
    show_unasked_hints(coaching);
    if (coaching->help != HELP_NONE) {
        Advice advice;
        coaching->thinking = !coach_advise(coaching->coaches[0], &advice);
        coaching->advice[0] = coaching->thinking ? (Advice){0} : advice;
    }
}

bool coaching_work(Coaching *coaching)
{
    bool worked = false;
    for (int seat = 0; seat < parlour_match_setup(coaching->match)->seat_count && !worked; seat++) {
        worked = coach_work(coaching->coaches[seat]);
    }
    return worked;
}

void coaching_toggle(Coaching *coaching, Help help, int64_t now)
{
    bool stops = help == coaching->help && (help == HELP_SHOW || coaching->thinking);
    if (stops) {
        coach_cancel(coaching->coaches[0]);
    }
    coaching->help = stops ? HELP_NONE : help;
    coaching->helped_heat = parlour_match_state(coaching->match)->heat_count;
    coaching->show_at = now + SHOW_STEP / 2;
}

/* A hint to pour several balls stays until the last of them. */
void coaching_note_move(Coaching *coaching)
{
    if (coaching->help != HELP_HINT || coach_first_move(coaching->advice[0]) < 2) {
        coaching->help = HELP_NONE;
    }
}

int64_t coaching_deadline(const Coaching *coaching)
{
    bool shows = coaching->help == HELP_SHOW && coaching->advice[0].count > 0;
    return shows ? coaching->show_at : PARLOUR_NEVER;
}

ParlourCommand coaching_take_move(Coaching *coaching, int64_t now)
{
    ParlourCommand move = coaching->advice[0].steps[0];
    int pace = SHOW_TIME / coaching->advice[0].count;
    coaching->show_at = now + (pace < QUICKEST_STEP ? QUICKEST_STEP
                               : pace > SHOW_STEP   ? SHOW_STEP
                                                    : pace);
    move.time = now;
    return move;
}
