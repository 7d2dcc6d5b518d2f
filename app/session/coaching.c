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

void coaching_teach(Coaching *coaching, int exercise)
{
    coaching->method = game_of(parlour_match_setup(coaching->match)->game)->course->method;
    coaching->exercise = exercise;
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

Guidance coaching_guidance(const Coaching *coaching)
{
    return coaching->help != HELP_NONE ? GUIDANCE_MOVES
                                       : coaching->method->exercises[coaching->exercise].guidance;
}

static void follow_method(Coaching *coaching)
{
    int heat = parlour_match_state(coaching->match)->heat_count;
    coaching->notes = coaching->noted_heat == heat ? coaching->notes : 0;
    coaching->noted_heat = heat;
    if (!match_person_can_move(coaching->match, 0)) {
        return;
    }
    Advice shortest;
    if (coaching->method->next_move) {
        coaching->method_move = coaching->method->next_move(coaching->match, coaching->notes);
        coaching->way_on = (Advice){&coaching->method_move, 1};
    } else if (coach_advise(coaching->coaches[0], &shortest)) {
        coaching->way_on = shortest;
    }
    if (coaching_guidance(coaching) == GUIDANCE_MOVES) {
        coaching->advice[0] = coaching->way_on;
    }
}

void coaching_update(Coaching *coaching)
{
    const ParlourState *state = parlour_match_state(coaching->match);
    const ParlourHeat *heat = match_current_heat(coaching->match);
    memset(coaching->advice, 0, sizeof coaching->advice);
    coaching->way_on = (Advice){0};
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
    if (coaching->method) {
        follow_method(coaching);
    } else if (coaching->help != HELP_NONE) {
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

bool coaching_take_note(Coaching *coaching, const ParlourCommand *command)
{
    bool takes_notes = coaching->method && coaching->method->note_of &&
                       coaching_guidance(coaching) != GUIDANCE_NONE &&
                       match_person_can_move(coaching->match, 0);
    unsigned note = takes_notes ? coaching->method->note_of(coaching->match, command) : 0;
    coaching->notes |= note;
    return note != 0;
}

/* A hint to pour several balls stays until the last of them, and help with notes until the end. */
void coaching_note_move(Coaching *coaching)
{
    bool stays = (coaching->method && coaching->method->note_of) ||
                 (coaching->help == HELP_HINT && coach_first_move(coaching->advice[0]) >= 2);
    if (!stays) {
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
