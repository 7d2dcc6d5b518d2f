#include "views/cues.h"

#include "views/moods.h"
#include "views/news.h"
#include "views/view.h"

static Point place_of(const Stage *stage, int seat)
{
    bool has_own = stage_has_seat_boards(stage);
    return box_centre(has_own ? stage->layout.seats[seat].whole : stage->ui->canvas->area);
}

static void announce_outcome(const Stage *stage, int seat, ParlourOutcome outcome)
{
    Device device = stage_device(stage, seat);
    if (outcome == PARLOUR_ANSWERED) {
        stage_sound(stage, SOUND_RIGHT, 0, place_of(stage, seat));
    } else if (outcome_is_foul(outcome)) {
        stage_sound(stage, SOUND_BUZZER, 0, place_of(stage, seat));
        if (device.kind == DEVICE_PAD) {
            pads_rumble(&stage->input->pads, device.number);
        }
    }
}

static void announce_finish(const Stage *stage, int seat, Finish finish)
{
    const View *view = stage_view(stage);
    bool is_first_winner = (stage_heat(stage)->winners & -stage_heat(stage)->winners) == 1U << seat;
    if (view->draw_table && finish.is_known) {
        stage_sound(stage, view->finish_sound(finish.command.verb), 0, place_of(stage, seat));
    } else if (is_first_winner) {
        bool shouts = view->wins_by_shouting && stage->setup->seat_count > 1;
        stage_sound(stage, shouts ? SOUND_SHOUT : SOUND_RIPPLE, 0, place_of(stage, seat));
    }
}

static void update_seat(Stage *stage, int seat, bool is_heard)
{
    SeatCues *cues = &stage->cues.seats[seat];
    ParlourOutcome outcome = stage_attempt(stage, seat)->outcome;
    Finish finish = match_finish(stage->match, seat);
    if (outcome_is_foul(outcome) && !finish.is_known) { /* it came too late to count */
        outcome = PARLOUR_PLAYING;
    }
    if (outcome != cues->outcome) {
        cues->outcome = outcome;
        cues->outcome_since = stage->now;
        if (is_heard) {
            announce_outcome(stage, seat, outcome);
        }
    }
    if (finish.is_known && !cues->finish.is_known) {
        cues->finish_since = stage->now;
        if (is_heard) {
            announce_finish(stage, seat, finish);
        }
    }
    cues->finish = finish;
    moods_update(stage, seat);
}

void cues_update(Stage *stage)
{
    Cues *cues = &stage->cues;
    const ParlourState *state = stage->state;
    Point middle = box_centre(stage->ui->canvas->area);
    bool is_first = cues->heat_count == 0;
    if (cues->heat_count != state->heat_count || cues->phase != state->phase) {
        if (state->phase == PARLOUR_RACE) {
            stage_sound(stage, cues->countdown > 0 ? SOUND_GO : SOUND_FLICK, 0, middle);
        }
        /* A replay can also jump from one result to another. */
        if (!phase_is_before_race(state->phase)) {
            cues->news = (News){0};
        }
        cues->heat_count = state->heat_count;
        cues->phase = state->phase;
        cues->phase_since = stage->now;
    }
    int countdown = stage_countdown(stage);
    if (countdown != cues->countdown && countdown > 0) {
        stage_sound(stage, SOUND_COUNTDOWN, 0, middle);
    }
    cues->countdown = countdown;
    cues->moments = match_moments(stage->match);
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        update_seat(stage, seat, !is_first && stage_shows_seat(stage, seat));
    }
    bids_update(stage, !is_first);
    news_update(stage);
}
