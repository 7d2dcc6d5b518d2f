#include "views/cues.h"

static Point place_of(const Stage *stage, int seat)
{
    bool has_own = stage_has_seat_boards(stage);
    return box_centre(has_own ? stage->layout.panels[seat] : stage->ui->canvas->area);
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
        cues->heat_count = state->heat_count;
        cues->phase = state->phase;
        cues->phase_since = stage->now;
    }
    int countdown = stage_countdown(stage);
    if (countdown != cues->countdown && countdown > 0) {
        stage_sound(stage, SOUND_COUNT, 0, middle);
    }
    cues->countdown = countdown;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        ParlourOutcome outcome = stage->heat->attempts[seat].outcome;
        if (outcome != cues->outcomes[seat]) {
            cues->outcomes[seat] = outcome;
            cues->outcome_since[seat] = stage->now;
            if (!is_first && stage_shows_seat(stage, seat)) {
                announce_outcome(stage, seat, outcome);
            }
        }
    }
}
