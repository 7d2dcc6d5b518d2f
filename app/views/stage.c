/* A stage's lifetime, and what its views ask of it. */
#include "views/stage.h"

#include "views/view.h"

#include <stdlib.h>

bool stage_open_to_watch(Stage *stage, Ui *ui, const Input *input, const Player *players)
{
    static const Coaching no_coaching;
    *stage = (Stage){.ui = ui,
                     .input = input,
                     .players = players,
                     .own_seat = PARLOUR_NO_SEAT,
                     .coaching = &no_coaching,
                     .last_used = players[0].device};
    bool opened = true;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        stage->seat_states[game] = calloc(PARLOUR_MAX_SEATS, view_of(game)->seat_state_size);
        opened &= stage->seat_states[game] != NULL;
    }
    return opened;
}

bool stage_open(Stage *stage, Ui *ui, const Input *input, Session *session)
{
    bool opened = stage_open_to_watch(stage, ui, input, session->lineup.players);
    stage->session = session;
    stage->coaching = &session->coaching;
    return opened;
}

void stage_close(Stage *stage)
{
    for (int game = 0; game < GAME_SLOTS; game++) {
        free(stage->seat_states[game]);
        stage->seat_states[game] = NULL;
    }
}

void stage_watch(Stage *stage, const ParlourMatch *match, int64_t now)
{
    stage->match = match;
    stage->setup = parlour_match_setup(match);
    stage->state = parlour_match_state(match);
    stage->now = now;
    cues_update(stage);
}

const ParlourHeat *stage_heat(const Stage *stage)
{
    return match_current_heat(stage->match);
}

const ParlourAttempt *stage_attempt(const Stage *stage, int seat)
{
    return &stage_heat(stage)->attempts[seat];
}

bool stage_won_heat(const Stage *stage, int seat)
{
    return stage_heat(stage)->winners >> seat & 1;
}

const View *stage_view(const Stage *stage)
{
    return view_of(stage_heat(stage)->game);
}

void *stage_seat_state(const Stage *stage, int seat)
{
    ParlourGame game = stage_heat(stage)->game;
    return (char *)stage->seat_states[game] + (size_t)seat * view_of(game)->seat_state_size;
}

bool stage_shows_seat(const Stage *stage, int seat)
{
    return stage->own_seat == PARLOUR_NO_SEAT || stage->own_seat == seat;
}

bool stage_has_seat_boards(const Stage *stage)
{
    return stage->own_seat != PARLOUR_NO_SEAT || !stage_is_single(stage);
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
    return stage->session && stage_shows_seat(stage, seat) &&
           match_person_can_move(stage->match, seat);
}

bool stage_takes_late_answer(const Stage *stage, int seat)
{
    return stage->session && stage_shows_seat(stage, seat) &&
           match_takes_late_answer(stage->match, seat);
}

Character stage_character(const Stage *stage, int seat)
{
    return cast_member(stage->players[seat].character,
                       stage->setup->seats[seat].player != PARLOUR_HUMAN);
}

Colour stage_colour(const Stage *stage, int seat)
{
    return character_colour(stage->players[seat].character);
}

const ParlourCommand *stage_advised_move(const Stage *stage, int seat)
{
    const Advice *advice = &stage->coaching->advice[seat];
    return advice->count > 0 && !stage->coaching->advice_is_answer ? advice->steps : NULL;
}

unsigned stage_winners(const Stage *stage)
{
    const ParlourState *state = stage->state;
    if (!phase_is_after_race(state->phase)) {
        return 0;
    }
    return state->round_ended && stage->setup->seat_count > 1 ? state->round_winners
                                                              : stage_heat(stage)->winners;
}

Device stage_device(const Stage *stage, int seat)
{
    if (!stage->session || stage->setup->seats[seat].player != PARLOUR_HUMAN) {
        return (Device){DEVICE_NONE, 0};
    }
    Device own = stage->players[seat].device;
    bool takes_any = (stage_is_single(stage) || stage->own_seat == seat) &&
                     !(own.kind == DEVICE_PHONE && input_has(stage->input, own));
    return takes_any ? stage->last_used : own;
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
    float width = stage->ui->canvas->area.width; /* 0 before the first frame */
    if (!stage->silent) {
        sound_play(stage->ui->sound, effect, pitch,
                   width > 0 ? 1.6F * (place.x / width - 0.5F) : 0);
    }
}

const char *stage_id(const Stage *stage, int seat, const char *part)
{
    return ui_format(stage->ui, "seat%d.%s", seat + 1, part);
}
