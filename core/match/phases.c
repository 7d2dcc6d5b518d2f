/* The clock, and the order of a match's phases, heats, turns and rounds. */
#include "match/engine.h"

#include <stdlib.h>

/* A journal's times rest on the countdowns and the length of a run: changing one breaks replays. */
enum { COUNTDOWN = 3000, SHORT_COUNTDOWN = 1000, RUN_LENGTH = 5 };
enum {
    RESUME_DELAY = 2000,
    BOT_READY = 1200,
    QUICK_RESULT = 1300,
    USUAL_RESULT = 2200,
    SLOW_RESULT = 3500
};

static ParlourTime earlier(ParlourTime first, ParlourTime second)
{
    return first < second ? first : second;
}

static void show_or_hide_challenge(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    state->challenge_shown =
        state->phase >= PARLOUR_RACE && match->dealt && !state->paused && state->resume_delay == 0;
}

/* `length` ends the phase by rule; `wait` has the autopilot go on. 0 is neither. */
static void enter(ParlourMatch *match, ParlourPhase phase, int length, int wait)
{
    ParlourState *state = &match->state;
    state->phase = phase;
    state->phase_start = state->clock;
    state->phase_end = length > 0 ? state->clock + length : PARLOUR_NEVER;
    match->auto_next = wait > 0 ? state->clock + wait : PARLOUR_NEVER;
    state->waits_for_next = (phase == PARLOUR_READY || phase == PARLOUR_RESULT) && wait == 0;
    state->can_undo = state->can_redo = false;
    show_or_hide_challenge(match);
}

static void begin_race(ParlourMatch *match)
{
    if (!dealing_finish(match)) {
        match->state.decided = true;
        enter(match, PARLOUR_OVER, 0, 0);
        return;
    }
    enter(match, PARLOUR_RACE, match_heat(match)->public.time_limit, 0);
    bots_start(match);
}

static bool is_counted_down(const ParlourMatch *match)
{
    return !match_is_solo(match) || match_rules(match)->reflexes;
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
          under_way && match_rules(match)->reflexes ? SHORT_COUNTDOWN : COUNTDOWN, 0);
}

static int run_length(const ParlourSetup *setup, ParlourGame game)
{
    bool needs_runs = setup->game == PARLOUR_PARTY || setup->turns;
    return needs_runs && rules_of(game)->reflexes ? RUN_LENGTH : 1;
}

ParlourGame phases_game_of_heat(const ParlourSetup *setup, int heat)
{
    if (setup->game != PARLOUR_PARTY) {
        return setup->game;
    }
    int cycle = 0;
    for (ParlourGame game = PARLOUR_EUREKA; (int)game <= GAME_COUNT; game++) {
        cycle += run_length(setup, game);
    }
    int place = heat / (setup->turns ? setup->seat_count : 1) % cycle;
    ParlourGame game = PARLOUR_EUREKA;
    for (; place >= run_length(setup, game); game++) {
        place -= run_length(setup, game);
    }
    return game;
}

static int seat_in_turn(const ParlourMatch *match)
{
    int seat_count = match->setup.seat_count;
    int opener = match->state.round - 1;
    /* In a party, each seat would otherwise always open the same game. */
    if (match->setup.game == PARLOUR_PARTY && seat_count % GAME_COUNT == 0) {
        opener += opener / seat_count;
    }
    return (opener + match->turn) % seat_count;
}

static void begin_heat(ParlourMatch *match)
{
    const ParlourSetup *setup = &match->setup;
    ParlourState *state = &match->state;
    ParlourGame game = phases_game_of_heat(setup, state->heat_count);
    bool reflexes = rules_of(game)->reflexes;
    state->run_length = run_length(setup, game);
    state->turn_seat = setup->turns ? seat_in_turn(match) : PARLOUR_NO_SEAT;

    ParlourHeat *heat = &match->heats[state->heat_count++].public;
    *heat = (ParlourHeat){
        .game = game,
        .round = state->round,
        .time_limit = reflexes ? setup->card_time_limit : setup->puzzle_time_limit,
    };
    for (int seat = 0; seat < setup->seat_count; seat++) {
        bool plays = !setup->turns || seat == state->turn_seat;
        heat->attempts[seat].outcome = plays ? PARLOUR_PLAYING : PARLOUR_WAITING;
        heat->attempts[seat].par = PARLOUR_PAR_UNKNOWN;
    }
    match->history.count = match->history_done = 0;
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
    if (setup->game != PARLOUR_PARTY && rules_of(setup->game)->reflexes && !setup->turns) {
        match->state.last_round = setup->deck_size;
    } else if (match_is_solo(match)) {
        match->state.last_round = setup->target;
    }
    begin_round(match);
}

void phases_next(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    if (state->phase == PARLOUR_READY) {
        begin_countdown(match);
    } else if (state->decided) {
        enter(match, PARLOUR_OVER, 0, 0);
    } else if (state->round_ended) {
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
        went_wrong |= match_attempt(match, seat)->outcome > PARLOUR_ANSWERED;
    }
    if (!has_people) {
        return USUAL_RESULT;
    }
    if (unanswered && (match_is_solo(match) || !match_rules(match)->reflexes)) {
        return 0;
    }
    bool ends_run = state->run_length > 1 && state->run_place + 1 == state->run_length;
    if (match_rules(match)->reflexes && !ends_run) {
        return went_wrong ? SLOW_RESULT : QUICK_RESULT;
    }
    return state->decided || !state->round_ended ? USUAL_RESULT : 0;
}

static void end_race(ParlourMatch *match)
{
    scoring_settle(match);
    if (match->autopilot) {
        par_finish_result(match);
    }
    enter(match, PARLOUR_RESULT, 0, result_wait(match));
}

void phases_note_outcome(ParlourMatch *match)
{
    ParlourState *state = &match->state;
    bool someone_plays = false;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        someone_plays |= match_attempt(match, seat)->outcome == PARLOUR_PLAYING;
    }
    ParlourTime first = scoring_first_answer(match);
    if (!someone_plays) {
        end_race(match);
    } else if (first != PARLOUR_NEVER) {
        state->phase_end = earlier(state->phase_end, state->phase_start + first + PARLOUR_TIE_TIME);
    }
}

void phases_set_paused(ParlourMatch *match, bool paused)
{
    ParlourState *state = &match->state;
    /* Without a new countdown, whoever resumes a race would have a head start. */
    bool counts_down = !paused && state->phase == PARLOUR_RACE && is_counted_down(match);
    state->paused = paused;
    state->resume_delay = counts_down ? RESUME_DELAY : 0;
    show_or_hide_challenge(match);
}

static ParlourTime next_event(const ParlourMatch *match)
{
    if (!match->autopilot) {
        return match->state.phase_end;
    }
    int bot = bots_next(match);
    return earlier(match->state.phase_end,
                   bot == PARLOUR_NO_SEAT ? match->auto_next : match->seats[bot].bot.next_time);
}

static void run_event(ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    if (state->clock >= state->phase_end && state->phase == PARLOUR_COUNTDOWN) {
        begin_race(match);
    } else if (state->clock >= state->phase_end) {
        end_race(match);
    } else if (state->phase == PARLOUR_RACE) {
        bots_act(match, bots_next(match));
    } else if (commands_execute(match, (ParlourCommand){.verb = PARLOUR_NEXT}, NULL) !=
               PARLOUR_OK) {
        enter(match, state->phase, 0, 0);
    }
}

void parlour_match_advance(ParlourMatch *match, ParlourTime now)
{
    ParlourState *state = &match->state;
    if (now < match->now) {
        return;
    }
    ParlourTime elapsed = earlier(now, LAST_TIME) - match->now;
    match->now += elapsed;
    if (state->paused) {
        return;
    }
    int held = (int)earlier(elapsed, state->resume_delay);
    state->resume_delay -= held;
    show_or_hide_challenge(match);
    ParlourTime until = state->clock + elapsed - held;
    for (ParlourTime next = next_event(match); next <= until; next = next_event(match)) {
        state->clock = next > state->clock ? next : state->clock;
        run_event(match);
    }
    state->clock = until;
}

static ParlourTime reachable(ParlourTime time)
{
    return time <= LAST_TIME ? time : PARLOUR_NEVER;
}

ParlourTime parlour_match_deadline(const ParlourMatch *match)
{
    const ParlourState *state = &match->state;
    if (state->resume_delay > 0) {
        return reachable(match->now + state->resume_delay);
    }
    ParlourTime next = state->paused ? PARLOUR_NEVER : next_event(match);
    /* A result can be overdue, where the autopilot was off. */
    ParlourTime wait = next > state->clock ? next - state->clock : 0;
    return next == PARLOUR_NEVER ? next : reachable(match->now + wait);
}

void parlour_match_set_autopilot(ParlourMatch *match, bool on)
{
    bool takes_over = on && !match->autopilot;
    match->autopilot = on;
    if (takes_over && match->state.phase == PARLOUR_RACE) {
        bots_start(match);
    } else if (takes_over && match->state.phase > PARLOUR_RACE) {
        par_finish_result(match);
    }
}
