/* The order of a match's phases, heats, turns and rounds. */
#include "match/engine.h"

#include <stdlib.h>
#include <string.h>

/* A journal's times rest on the countdowns and the length of a run: changing one breaks replays. */
enum { COUNTDOWN = 3000, SHORT_COUNTDOWN = 1000, RUN_LENGTH = 5 };
enum {
    RESUME_DELAY = 2000,
    BOT_READY = 1200,
    QUICK_RESULT = 1300,
    USUAL_RESULT = 2200,
    SLOW_RESULT = 3500
};

void phases_show_or_hide_challenge(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    state->challenge_shown = !phase_is_before_race(state->phase) && match->dealt &&
                             !state->paused && state->resume_delay == 0;
}

/* `length` ends the phase by rule; `wait` has the autopilot go on. 0 is neither. */
static void enter(ParlourMatch *match, ParlourPhase phase, int length, int wait)
{
    ParlourState *state = &match->state;
    state->phase = phase;
    state->phase_start = state->clock;
    state->phase_end = length > 0 ? state->clock + length : PARLOUR_NEVER;
    match->auto_next = wait > 0 ? state->clock + wait : PARLOUR_NEVER;
    state->waits_for_next = phase_takes_next(phase) && wait == 0;
    state->can_undo = state->can_redo = false;
    state->proving_seat = PARLOUR_NO_SEAT;
    match->owed_head_starts = 0;
    phases_show_or_hide_challenge(match);
}

static void begin_race(ParlourMatch *match)
{
    if (!dealing_finish(match)) {
        match->state.decided = true;
        enter(match, PARLOUR_OVER, 0, 0);
        return;
    }
    enter(match, PARLOUR_RACE, match_heat(match)->public.time_limit, 0);
    match->running_since = match->state.clock;
    match->cutoff = match->state.phase_end;
    match->state.phase_end = lag_closing_time(match);
    match->first_command = match->journal.count;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        match->seats[seat].points_at_start = match->state.standings[seat].run_points;
    }
    helping_begin_race(match);
    (match_takes_bids(match) ? bidding_begin : bots_start)(match);
}

static bool is_counted_down(const ParlourMatch *match)
{
    return !match_is_solo(match) || match_game(match)->plays_deck;
}

static void begin_countdown(ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    if (!is_counted_down(match)) {
        begin_race(match);
        return;
    }
    bool under_way = state->run_length > 1 ? state->run_place > 0 : state->round > 1;
    enter(match, PARLOUR_COUNTDOWN,
          under_way && match_game(match)->plays_deck ? SHORT_COUNTDOWN : COUNTDOWN, 0);
}

int phases_run_length(const ParlourSetup *setup, ParlourGame game)
{
    bool needs_runs = game_of(setup->game)->is_party || setup->turns;
    return needs_runs && game_of(game)->plays_deck ? RUN_LENGTH : 1;
}

/* How many heats a game has in one pass through the match's games, for each turn. */
static int heats_in_cycle(const ParlourSetup *setup, ParlourGame game)
{
    return setup_plays(setup, game) ? phases_run_length(setup, game) : 0;
}

ParlourGame phases_game_of_heat(const ParlourSetup *setup, int heat)
{
    int cycle = 0;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        cycle += heats_in_cycle(setup, game);
    }
    int place = cycle > 0 ? heat / (setup->turns ? setup->seat_count : 1) % cycle : 0;
    ParlourGame game = FIRST_GAME;
    for (; place >= heats_in_cycle(setup, game); game++) {
        place -= heats_in_cycle(setup, game);
    }
    return game;
}

static int seat_in_turn(const ParlourMatch *match)
{
    int seat_count = match->setup.seat_count;
    int opener = match->state.round - 1;
    /* In a party, each seat would otherwise always open the same game. */
    if (game_of(match->setup.game)->is_party &&
        seat_count % setup_count_games(&match->setup) == 0) {
        opener += opener / seat_count;
    }
    return (opener + match->turn) % seat_count;
}

/* Bidding has its own times. */
static int time_limit_of(const ParlourSetup *setup, ParlourGame game)
{
    return game_of(game)->plays_deck      ? setup->card_time_limit
           : game_takes_bids(game, setup) ? 0
                                          : setup->puzzle_time_limit;
}

static void begin_heat(ParlourMatch *match)
{
    const ParlourSetup *setup = &match->setup;
    ParlourState *state = &match->state;
    ParlourGame game = phases_game_of_heat(setup, state->heat_count);
    state->run_length = phases_run_length(setup, game);
    state->turn_seat = setup->turns ? seat_in_turn(match) : PARLOUR_NO_SEAT;

    ParlourHeat *heat = &match->heats[state->heat_count++].public;
    *heat = (ParlourHeat){
        .game = game,
        .round = state->round,
        .time_limit = time_limit_of(setup, game),
    };
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bool plays = !setup->turns || seat == state->turn_seat;
        Terms terms = terms_evened_out(match->evened[seat]);
        heat->attempts[seat] = (ParlourAttempt){
            .outcome = plays ? PARLOUR_PLAYING : PARLOUR_WAITING,
            .par = PARLOUR_PAR_UNKNOWN,
            .helped = plays && terms.helping_hand > 0,
            .helping_hand = terms.helping_hand,
            .handicap = terms.handicap,
        };
    }
    match->history.count = match->history_done = 0;
    match->bidding = (Bidding){BIDDING_NONE, .seat = PARLOUR_NO_SEAT};
    dealing_begin(match);

    if (setup->turns && state->run_place == 0) {
        bool is_bot = setup->seats[state->turn_seat].player != PARLOUR_HUMAN;
        enter(match, PARLOUR_READY, 0, is_bot ? BOT_READY : 0);
    } else {
        begin_countdown(match);
    }
}

static void begin_round(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    state->round++;
    state->round_ended = false;
    state->round_winners = 0;
    state->run_place = 0;
    state->time_to_beat = PARLOUR_NEVER;
    match->turn = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        state->standings[seat] = (ParlourStanding){.score = state->standings[seat].score};
    }
    begin_heat(match);
}

bool phases_reserve_heat(ParlourMatch *match)
{
    if (match->state.heat_count < match->heat_capacity) {
        return true;
    }
    int capacity = 2 * match->heat_capacity + 4;
    Heat *heats = realloc(match->heats, (size_t)capacity * sizeof *heats);
    if (!heats) {
        return false;
    }
    match->heats = heats;
    match->heat_capacity = capacity;
    return true;
}

void phases_begin(ParlourMatch *match)
{
    const ParlourSetup *setup = &match->setup;
    memcpy(match->evened, setup->seats, sizeof match->evened);
    if (game_plays_deck_out(setup)) {
        match->state.last_round = setup->deck_size;
    } else if (match_is_solo(match)) {
        match->state.last_round = setup->target;
    }
    begin_round(match);
}

void match_make_practice(ParlourMatch *match)
{
    match->is_practice = true;
    match->autopilot = false;
    match_heat(match)->public.time_limit = 0;
    begin_race(match);
}

void match_make_exercise(ParlourMatch *match, bool is_timed)
{
    match->is_exercise = true;
    if (!is_timed) {
        match->state.last_round = 1;
        match_heat(match)->public.time_limit = 0;
        begin_race(match);
    }
}

void phases_next(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    if (state->phase == PARLOUR_READY) {
        begin_countdown(match);
    } else if (state->decided) {
        enter(match, PARLOUR_OVER, 0, 0);
    } else if (state->round_ended) {
        if (match_takes_bids(match)) {
            bidding_share_pieces(match);
        }
        begin_round(match);
    } else {
        if (++state->run_place == state->run_length) {
            state->run_place = 0;
            match->turn++;
        }
        begin_heat(match);
    }
}

/* How long a result stays before the match goes on by itself, or 0 to wait for the players. */
static int result_wait(const ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    bool has_people = false;
    bool unanswered = match_heat(match)->public.winners == 0;
    bool went_wrong = unanswered;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        has_people |= match->setup.seats[seat].player == PARLOUR_HUMAN;
        went_wrong |= outcome_is_out(match_attempt(match, seat)->outcome);
    }
    if (!has_people) {
        return USUAL_RESULT;
    }
    if (match->is_exercise && state->decided) {
        return 0;
    }
    if (unanswered && (match_is_solo(match) || !match_game(match)->plays_deck)) {
        return 0;
    }
    bool ends_run = state->run_length > 1 && state->run_place + 1 == state->run_length;
    if (match_game(match)->plays_deck && !ends_run) {
        return went_wrong ? SLOW_RESULT : QUICK_RESULT;
    }
    return state->decided || !state->round_ended ? USUAL_RESULT : 0;
}

static void end_race(ParlourMatch *match)
{
    if (!match_takes_bids(match)) {
        lag_take_back_overrun(match);
    }
    scoring_settle(match);
    if (match->autopilot) {
        par_finish_result(match);
    }
    enter(match, PARLOUR_RESULT, 0, result_wait(match));
    late_begin(match);
    moments_record(match);
}

void phases_note_command(ParlourMatch *match)
{
    if (match->is_practice) {
        return;
    }
    if (match_takes_bids(match)) {
        if (!bidding_note_command(match)) {
            end_race(match);
        }
        return;
    }
    ParlourState *state = &match->state;
    bool someone_plays = false;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        someone_plays |= match_attempt(match, seat)->outcome == PARLOUR_PLAYING;
    }
    ParlourTime first = scoring_first_answer(match);
    if (first != PARLOUR_NEVER) {
        match->cutoff = time_earlier(match->cutoff, state->phase_start + first + PARLOUR_TIE_TIME);
    }
    state->phase_end = lag_closing_time(match);
    if (!someone_plays || state->phase_end <= state->clock) {
        end_race(match);
        bots_act_late(match);
    }
}

void phases_set_paused(ParlourMatch *match, bool paused)
{
    ParlourState *state = &match->state;
    /* Without a new countdown, whoever resumes a race would have a head start. */
    bool resumes_race = !paused && state->phase == PARLOUR_RACE && state->clock < match->cutoff;
    bool counts_down = resumes_race && is_counted_down(match);
    match_heat(match)->public.pauses += resumes_race;
    match->running_since = state->clock;
    match->late_until = 0;
    state->paused = paused;
    state->resume_delay = counts_down ? RESUME_DELAY : 0;
    phases_show_or_hide_challenge(match);
}

void phases_time_up(ParlourMatch *match)
{
    if (match->state.phase == PARLOUR_COUNTDOWN) {
        begin_race(match);
    } else if (!bidding_time_up(match)) {
        end_race(match);
    }
}

void phases_wait_for_players(ParlourMatch *match)
{
    enter(match, match->state.phase, 0, 0);
}
