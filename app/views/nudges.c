#include "views/nudges.h"

#include "base/translate.h"
#include "views/words.h"

enum {
    FIRST_PATIENCE = 7000,  /* with somebody who has not pressed anything in this game */
    LATER_PATIENCE = 25000, /* with somebody who may be thinking */
    MAX_WRONG_PRESSES = 3,
    BUSY_TIME = 2000, /* a seat that pressed this recently has found its keys */
    NUDGE_TIME = 4500,
};

static void nudge(Stage *stage, int seat)
{
    Device device = stage_device(stage, seat);
    if (!nudges_is_on(stage, seat)) {
        stage_sound(stage, SOUND_JOIN, seat, box_centre(stage->layout.seats[seat].whole));
    }
    if (device.kind == DEVICE_PAD) {
        pads_rumble(&stage->input->pads, device.number);
    }
    Nudge *state = &stage->nudges[seat];
    *state =
        (Nudge){state->game, .games_tried = state->games_tried, .until = stage->now + NUDGE_TIME};
}

static bool may_nudge(const Stage *stage, int seat)
{
    /* A phone's presses go to its own stage, and the window's would take it for idle. */
    bool is_played_here = stage->is_handheld || stage->players[seat].device.kind != DEVICE_PHONE;
    return stage->setup->seat_count > 1 && !stage->is_practice && is_played_here &&
           stage_can_play(stage, seat);
}

void nudges_update(Stage *stage, int seat, int64_t elapsed)
{
    Nudge *state = &stage->nudges[seat];
    if (state->game != stage_heat(stage)->game) {
        *state = (Nudge){stage_heat(stage)->game, .games_tried = state->games_tried};
    }
    if (!may_nudge(stage, seat) || nudges_is_on(stage, seat)) {
        return;
    }
    state->quiet += elapsed;
    bool has_tried = state->games_tried >> stage_heat(stage)->game & 1;
    if (state->quiet >= (has_tried ? LATER_PATIENCE : FIRST_PATIENCE) ||
        state->wrong_presses >= MAX_WRONG_PRESSES) {
        nudge(stage, seat);
    }
}

void nudges_note_press(Stage *stage, int seat)
{
    stage->nudges[seat].quiet = 0;
    stage->nudges[seat].games_tried |= 1U << stage_heat(stage)->game;
}

void nudges_note_move(Stage *stage, int seat, bool was_wrong)
{
    Nudge *state = &stage->nudges[seat];
    state->wrong_presses = was_wrong ? state->wrong_presses + 1 : 0;
    state->until = was_wrong ? state->until : 0;
}

void nudges_note_stray(Stage *stage, const Event *event)
{
    bool is_key = event_is_button(event) && event->device.kind != DEVICE_PAD;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        Nudge *state = &stage->nudges[seat];
        Device device = stage_device(stage, seat);
        bool is_busy =
            state->games_tried >> stage_heat(stage)->game & 1 && state->quiet < BUSY_TIME;
        if (may_nudge(stage, seat) && (is_key ? device.kind == DEVICE_KEYS && !is_busy
                                              : device_equal(device, event->device))) {
            state->wrong_presses++;
        }
    }
}

bool nudges_is_on(const Stage *stage, int seat)
{
    return stage->now < stage->nudges[seat].until && stage_can_play(stage, seat);
}

const char *nudges_remark(Stage *stage)
{
    Ui *ui = stage->ui;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (!nudges_is_on(stage, seat)) {
            continue;
        }
        Device device = stage_device(stage, seat);
        const char *name = stage->players[seat].name.text;
        return device_has_buttons(device) ? ui_format(ui, _("%s, you play with %s."), name,
                                                      words_buttons(ui, stage->input, device))
               : device_is_finger(device) ? ui_format(ui, _("%s, you play with your finger."), name)
                                          : ui_format(ui, _("%s, you play with the mouse."), name);
    }
    return NULL;
}
