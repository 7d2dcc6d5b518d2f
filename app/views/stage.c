/* The stage's state, and the way from an event to a seat and on to the match. */
#include "views/stage.h"

#include "views/view.h"

#include <stdlib.h>

bool stage_open(Stage *stage, Ui *ui, const Input *input, const Player *players)
{
    *stage = (Stage){.ui = ui, .input = input, .players = players, .last_used = players[0].device};
    bool opened = true;
    for (ParlourGame game = PARLOUR_EUREKA; (int)game < GAME_SLOTS; game++) {
        stage->boards[game] = calloc(PARLOUR_MAX_SEATS, view_of(game)->board_size);
        opened &= stage->boards[game] != NULL;
    }
    return opened;
}

void stage_close(Stage *stage)
{
    for (int game = 0; game < GAME_SLOTS; game++) {
        free(stage->boards[game]);
        stage->boards[game] = NULL;
    }
}

void stage_follow(Stage *stage, const ParlourMatch *match, int64_t now)
{
    stage->match = match;
    stage->setup = parlour_match_setup(match);
    stage->state = parlour_match_state(match);
    stage->heat = parlour_match_heat(match, stage->state->heat_count - 1);
    stage->now = now;
}

void *stage_board(const Stage *stage, int seat)
{
    ParlourGame game = stage->heat->game;
    return (char *)stage->boards[game] + (size_t)seat * view_of(game)->board_size;
}

bool stage_is_single(const Stage *stage)
{
    return stage->setup->seat_count == 1 || stage->setup->turns;
}

int stage_single_seat(const Stage *stage)
{
    return SDL_max(stage->state->turn_seat, 0);
}

bool stage_can_play(const Stage *stage, int seat)
{
    return stage->submit && stage->setup->seats[seat].player == PARLOUR_HUMAN &&
           stage->state->phase == PARLOUR_RACE && stage->state->challenge_shown &&
           stage->heat->attempts[seat].outcome == PARLOUR_PLAYING;
}

Device stage_device(const Stage *stage, int seat)
{
    if (!stage->submit || stage->setup->seats[seat].player != PARLOUR_HUMAN) {
        return (Device){DEVICE_NONE, 0};
    }
    return stage_is_single(stage) ? stage->last_used : stage->players[seat].device;
}

int64_t stage_phase_age(const Stage *stage)
{
    return stage->ui->now - stage->cues.phase_since;
}

int stage_countdown(const Stage *stage)
{
    const ParlourState *state = stage->state;
    ParlourTime left =
        state->phase == PARLOUR_COUNTDOWN ? state->phase_end - state->clock : state->resume_delay;
    return (int)((left + 999) / 1000);
}

void stage_sound(const Stage *stage, SoundEffect effect, int pitch, Point place)
{
    if (!stage->silent) {
        sound_play(stage->ui->sound, effect, pitch,
                   1.6F * (place.x / stage->ui->canvas->area.width - 0.5F));
    }
}

const char *stage_id(const Stage *stage, int seat, const char *part)
{
    return ui_format(stage->ui, "seat%d.%s", seat + 1, part);
}

ParlourStatus stage_submit(Stage *stage, int seat, ParlourVerb verb, int first, int second)
{
    ParlourCommand command = {stage->now, seat, verb, {first, second}};
    ParlourStatus status = stage->submit(stage->owner, &command);
    stage->refusals[seat] = (Refusal){status, stage->now};
    stage_follow(stage, stage->match, stage->now);
    ui_wake_at(stage->ui, stage->now);
    return status;
}

static int count_seats_on(const Stage *stage, DeviceKind kind)
{
    int count = 0;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        count += stage->players[seat].device.kind == kind;
    }
    return count;
}

/* A finger, or the one pointer that several mice share, acts for the panel that it lands in. Its
 * moves go to every such seat, and the one that it pressed in knows it by its number. */
static bool is_addressed(const Stage *stage, int seat, const Event *event)
{
    Device own = stage->players[seat].device;
    if (stage_is_single(stage)) {
        return seat == stage_single_seat(stage);
    }
    bool is_shared = event->device.number == 0;
    if (!is_shared) {
        return device_equal(own, event->device);
    }
    bool stands_in = event->device.kind == DEVICE_TOUCH && count_seats_on(stage, DEVICE_TOUCH) == 0;
    if (own.kind != (stands_in ? DEVICE_MOUSE : event->device.kind)) {
        return false;
    }
    bool lands = event->kind == EVENT_PRESS || event->kind == EVENT_RIGHT_CLICK;
    return !lands || count_seats_on(stage, own.kind) == 1 ||
           box_holds(stage->layout.panels[seat], ui_point(stage->ui, event));
}

bool stage_event(Stage *stage, const Event *event)
{
    bool is_button = event_is_button(event);
    if (!(is_button || event_is_pointer(event)) || event->device.kind == DEVICE_NONE ||
        (is_button && event->button == BUTTON_COUNT)) {
        return false;
    }
    if (event->kind == EVENT_PRESS || event->kind == EVENT_BUTTON_DOWN) {
        stage->last_used = event->device;
    }
    bool taken = false;
    for (int seat = 0; seat < stage->setup->seat_count; seat++) {
        if (!is_addressed(stage, seat, event)) {
            continue;
        }
        taken = true;
        /* A key held from before the race is no press. */
        if (stage_can_play(stage, seat) ? !event->repeat : event->kind == EVENT_MOVE) {
            view_of(stage->heat->game)->handle(stage, seat, event);
        }
    }
    return taken;
}

void stage_let_go(Stage *stage)
{
    const View *view = view_of(stage->heat->game);
    for (int seat = 0; view->let_go && seat < stage->setup->seat_count; seat++) {
        view->let_go(stage, seat);
    }
}
