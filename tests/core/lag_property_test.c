/* The same fingers, once at the table and once over slow links, give the same match. */
#include "support/test.h"
#include "test_match.h"

#include "match/engine.h"

enum { MATCHES = 400, MAX_TOUCHES = 1024, MAX_HEATS = 24 };

/* What the people do in one heat. Each `time` is when it is done, from the start of the race. */
typedef struct {
    ParlourCommand touches[MAX_TOUCHES];
    int count;
} Script;

static bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

static ParlourSetup any_setup(Random *random)
{
    ParlourSetup setup = {.seed = random_next(random), .rows = 3, .columns = 3, .deck_size = 10};
    setup.game = (ParlourGame)random_below(random, GAME_COUNT + 1);
    setup.seat_count = random_between(random, 1, 5);
    for (ParlourSeatSetup *seat = setup.seats; seat < setup.seats + setup.seat_count; seat++) {
        seat->player = one_in(random, 4) ? PARLOUR_MASTER_BOT : PARLOUR_HUMAN;
        seat->handicap = one_in(random, 6);
        seat->helping_hand = one_in(random, 6) ? random_between(random, 1, 2) : 0;
        seat->is_remote = !one_in(random, 3);
    }
    setup.turns = one_in(random, 5);
    setup.evens_out = one_in(random, 4);
    setup.strict = one_in(random, 2);
    setup.short_cards = setup.short_boards = true;
    setup.target = 3;
    setup.puzzle_time_limit = random_between(random, 1500, 6000);
    setup.card_time_limit = random_between(random, 700, 2000);
    return setup;
}

static ParlourCommand any_command(const ParlourMatch *match, Random *random)
{
    static const ParlourVerb others[] = {PARLOUR_HELP, PARLOUR_UNDO, PARLOUR_PASS, PARLOUR_FORFEIT};
    const Game *game = match_game(match);
    ParlourCommand command = {.verb = game->verbs[random_below(random, game->verb_count)].verb};
    if (one_in(random, 3)) {
        command.verb = others[random_below(random, COUNT(others))];
    }
    command.arguments[0] = random_below(random, 5);
    command.arguments[1] = random_below(random, 3);
    return command;
}

/* The seat solves the challenge at about `due`, unless it strays. */
static void script_seat(Script *script, ParlourMatch *match, int seat, int due, Random *random)
{
    static Plan plan;
    plan_clear(&plan);
    while (!plan_step(&plan, match_rules(match), match_position(match, seat),
                      &match_heat(match)->challenge)) {
    }
    int time = due - 40 * plan.step_count + random_below(random, one_in(random, 3) ? 20 : 400);
    int lag = 0;
    for (int step = 0; step < plan.step_count;) {
        REQUIRE(script->count < MAX_TOUCHES);
        ParlourCommand touch = one_in(random, 6) ? any_command(match, random) : plan.steps[step++];
        int gap = random_between(random, 35, 45);
        int drawn = one_in(random, 4) ? PARLOUR_MAX_LAG : random_below(random, PARLOUR_MAX_LAG);
        /* One link keeps its order. */
        lag = drawn > lag - gap ? drawn : lag - gap;
        time += gap;
        touch.time = time;
        touch.seat = seat;
        touch.lag = lag;
        script->touches[script->count++] = touch;
        if (touch.verb == PARLOUR_PASS || touch.verb == PARLOUR_FORFEIT) {
            return;
        }
    }
}

/* People finish close to each other, and often to the time limit or to a bot. */
static void write_script(Script *script, ParlourMatch *match, Random *random)
{
    int due = random_between(random, 600, match_heat(match)->public.time_limit);
    script->count = 0;
    for (int seat = 0; seat < match->setup.seat_count; seat++) {
        if (match_person_can_move(match, seat) && !one_in(random, 8)) {
            script_seat(script, match, seat, due, random);
        }
    }
}

/* Until even the latest answer has been noted. */
static void play_script(TestMatch *test, const Script *script)
{
    const ParlourState *state = test->state;
    for (int time = 0; state->phase == PARLOUR_RACE ||
                       state->clock - state->phase_start < LATE_TIME + PARLOUR_MAX_LAG;
         time++) {
        for (int i = 0; i < script->count; i++) {
            ParlourCommand touch = script->touches[i];
            int delay = test->match->setup.seats[touch.seat].is_remote ? touch.lag : 0;
            if (touch.time + delay == time) {
                test_send(test, touch.seat, touch);
            }
        }
        test_wait(test, 1);
    }
}

static bool same_attempt(const ParlourAttempt *actual, const ParlourAttempt *expected)
{
    return CHECK_INT(actual->outcome, expected->outcome) &&
           CHECK_INT(actual->time, expected->time) && CHECK_INT(actual->moves, expected->moves) &&
           CHECK_INT(actual->helped, expected->helped) && CHECK_INT(actual->paid, expected->paid) &&
           CHECK_INT(actual->handicap, expected->handicap) &&
           CHECK_INT(actual->command_count, expected->command_count);
}

static bool same_standing(const ParlourStanding *actual, const ParlourStanding *expected)
{
    return CHECK_INT(actual->score, expected->score) &&
           CHECK_INT(actual->run_points, expected->run_points) &&
           CHECK_INT(actual->run_time, expected->run_time);
}

static bool same_pieces(const TestMatch *actual, const TestMatch *expected, int seat)
{
    const ParlourTubes *tubes = parlour_match_tubes(actual->match, seat);
    return !tubes || CHECK(parlour_tubes_equal(tubes, parlour_match_tubes(expected->match, seat)));
}

static bool same_result(const TestMatch *actual, const TestMatch *expected)
{
    bool same = CHECK_INT(actual->state->phase, PARLOUR_RESULT) &&
                CHECK_INT(test_heat(actual)->winners, test_heat(expected)->winners) &&
                CHECK_INT(actual->state->winners, expected->state->winners);
    for (int seat = 0; seat < actual->match->setup.seat_count && same; seat++) {
        same = same_attempt(test_attempt(actual, seat), test_attempt(expected, seat)) &&
               same_standing(&actual->state->standings[seat], &expected->state->standings[seat]) &&
               same_pieces(actual, expected, seat);
    }
    return same;
}

static bool same_finishes(const ParlourMatch *actual, const ParlourMatch *expected)
{
    bool same = CHECK_INT(match_moments(actual).runner_up, match_moments(expected).runner_up);
    for (int seat = 0; seat < actual->setup.seat_count && same; seat++) {
        Finish finish = match_finish(actual, seat);
        Finish wanted = match_finish(expected, seat);
        same = CHECK_INT(finish.is_known, wanted.is_known) &&
               CHECK_INT(finish.is_right, wanted.is_right) &&
               CHECK_INT(finish.is_late, wanted.is_late) && CHECK_INT(finish.time, wanted.time);
    }
    return same;
}

static bool plays_back(TestMatch *replay, const TestMatch *played)
{
    const CommandList *journal = &played->match->journal;
    bool taken = true;
    for (int i = replay->match->journal.count; i < journal->count && taken; i++) {
        taken =
            CHECK_INT(parlour_match_submit(replay->match, &journal->items[i], NULL), PARLOUR_OK);
    }
    parlour_match_advance(replay->match, played->state->clock);
    return taken && CHECK_INT(replay->state->phase_start, played->state->phase_start) &&
           same_result(replay, played);
}

static int count_standing_commands(const TestMatch *test)
{
    int count = 0;
    for (int seat = 0; seat < test->match->setup.seat_count; seat++) {
        count += test_attempt(test, seat)->command_count;
    }
    return count;
}

/* Counts the heats in which something was taken back. */
static bool lag_changes_nothing(uint64_t seed, int *overruns)
{
    static Script script;
    Random random = random_stream(seed, 0);
    ParlourSetup setup = any_setup(&random);
    TestMatch remote = test_open(setup);
    TestMatch replay = test_open(setup);
    parlour_match_set_autopilot(replay.match, false);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].is_remote = false;
    }
    TestMatch local = test_open(setup);

    bool same = true;
    for (int heat = 0; heat < MAX_HEATS && same && test_start(&local); heat++) {
        REQUIRE(test_start(&remote));
        int before = remote.match->journal.count - count_standing_commands(&remote);
        test_wait(&local, 0); /* for the head starts */
        write_script(&script, local.match, &random);
        play_script(&local, &script);
        play_script(&remote, &script);
        same = same_result(&remote, &local) && same_finishes(remote.match, local.match) &&
               plays_back(&replay, &remote);
        *overruns += remote.match->journal.count - before > count_standing_commands(&remote);
    }
    test_close(&local);
    test_close(&replay);
    test_close(&remote);
    return same;
}

TEST(lag_within_the_credit_changes_no_result_and_plays_back)
{
    int overruns = 0;
    uint64_t first_broken = 0;
    while (first_broken < MATCHES && lag_changes_nothing(first_broken, &overruns)) {
        first_broken++;
    }
    CHECK_INT(first_broken, MATCHES);
    CHECK(overruns > MATCHES);
}
