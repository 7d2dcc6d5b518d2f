#include "views/moods.h"

#include "views/clock.h"

enum { BUSY_TIME = 1200, SHORT_WINCE = 700, LONG_WINCE = 1600 };

typedef struct {
    Mood mood;
    int64_t until;
} Spell;

static Spell lasting(Mood mood)
{
    return (Spell){mood, UI_NEVER};
}

static Spell passing(const Stage *stage, Mood mood, int64_t until, Spell afterwards)
{
    return stage->now < until ? (Spell){mood, until} : afterwards;
}

static Spell while_playing(const Stage *stage, int seat)
{
    const ParlourAttempt *attempt = stage_attempt(stage, seat);
    const Refusal *refusal = &stage->refusals[seat];
    Spell spell = lasting(clock_is_running_out(stage) ? MOOD_HURRY : MOOD_THINK);
    if (attempt->command_count > 0) {
        ParlourTime idle = stage->state->clock - attempt->last_command.time;
        spell = passing(stage, MOOD_HURRY, stage->now - idle + BUSY_TIME, spell);
    }
    return refusal->status == PARLOUR_OK
               ? spell
               : passing(stage, MOOD_WINCE, refusal->time + SHORT_WINCE, spell);
}

static Spell spell_of(const Stage *stage, int seat)
{
    const ParlourState *state = stage->state;
    ParlourOutcome outcome = stage_attempt(stage, seat)->outcome;
    unsigned winners = stage_winners(stage);
    if (winners >> seat & 1 || (stage->is_practice && outcome == PARLOUR_ANSWERED)) {
        return lasting(MOOD_CHEER);
    }
    if (outcome_is_foul(outcome)) {
        return lasting(MOOD_WINCE);
    }
    if (phase_is_after_race(state->phase) && (outcome != PARLOUR_WAITING || state->round_ended)) {
        return passing(stage, MOOD_WINCE, stage->cues.phase_since + LONG_WINCE, lasting(MOOD_WAIT));
    }
    bool plays = state->phase == PARLOUR_RACE && state->challenge_shown;
    int featured = bids_featured_seat(stage);
    bool watches = featured != PARLOUR_NO_SEAT && featured != seat;
    return plays && !watches && outcome == PARLOUR_PLAYING ? while_playing(stage, seat)
                                                           : lasting(MOOD_WAIT);
}

void moods_update(Stage *stage, int seat)
{
    SeatCues *cues = &stage->cues.seats[seat];
    Spell spell = spell_of(stage, seat);
    if (spell.mood != cues->mood) {
        cues->mood = spell.mood;
        cues->mood_since = stage->now;
    }
    /* A hurry is on the match's clock, so it lasts while that stands still. */
    cues->mood_until = stage->running || spell.mood != MOOD_HURRY ? spell.until : UI_NEVER;
}

static int64_t age_of(Stage *stage, const SeatCues *cues)
{
    ui_wake_at(stage->ui, cues->mood_until);
    return stage->ui->now - cues->mood_since;
}

void moods_draw_head(Stage *stage, int seat, Box box)
{
    const SeatCues *cues = &stage->cues.seats[seat];
    if (stage->state->phase == PARLOUR_COUNTDOWN) {
        cast_prepare_head(stage->ui, box, stage_character(stage, seat));
    }
    cast_draw_head(stage->ui, box, stage_character(stage, seat), cues->mood, age_of(stage, cues));
}

void moods_draw_figure(Stage *stage, int seat, Box box)
{
    const SeatCues *cues = &stage->cues.seats[seat];
    cast_draw_figure(stage->ui, box, stage_character(stage, seat), cues->mood, age_of(stage, cues));
}
