#include "any_race.h"

#include "support/test.h"

#include "match/engine.h"

typedef struct {
    TestMatch test;
    Random random;
    Diary *diary;
    void (*watch)(const TestMatch *, const Diary *);
    unsigned idlers; /* who never move */
} Race;

static bool one_in(Random *random, int count)
{
    return random_below(random, count) == 0;
}

static ParlourSetup any_setup(Random *random)
{
    ParlourSetup setup = {.seed = random_next(random), .rows = 3, .columns = 3, .scrambled = true};
    setup.game = (ParlourGame)random_below(random, GAME_COUNT + 1);
    setup.seat_count = random_between(random, 2, one_in(random, 2) ? 3 : PARLOUR_MAX_SEATS);
    for (int seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat].player = (ParlourPlayer)random_below(random, BOT_LEVELS + 1);
        setup.seats[seat].handicap = one_in(random, 5) ? random_below(random, 3) : 0;
    }
    setup.turns = one_in(random, 4);
    setup.target = random_between(random, 1, 4);
    setup.puzzle_time_limit = random_between(random, 4000, 40000);
    setup.strict = one_in(random, 2);
    setup.deck_size = PARLOUR_TABLE_ITEMS * random_between(random, 1, 4);
    return setup;
}

static void look(Race *race)
{
    const ParlourState *state = race->test.state;
    REQUIRE(state->round < MAX_DIARY_ROUNDS);
    if (state->round_ended) {
        race->diary->winners[state->round] = state->round_winners;
        for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
            race->diary->scores[state->round][seat] = state->standings[seat].score;
        }
    }
    if (race->watch) {
        race->watch(&race->test, race->diary);
    }
}

/* Stops at the next event, so that no heat goes by unseen. */
static void wait_at_most(Race *race, ParlourTime time)
{
    TestMatch *test = &race->test;
    test_wait(test, time_earlier(time, parlour_match_deadline(test->match) - test->now));
    look(race);
}

/* All the way to the answer, whether or not the heat has ended. */
static void solve(Race *race, int seat)
{
    static Plan plan;
    ParlourMatch *match = race->test.match;
    plan_clear(&plan);
    while (!plan_step(&plan, match_rules(match), match_position(match, seat),
                      &match_heat(match)->challenge)) {
    }
    for (int step = 0; step < plan.step_count; step++) {
        test_send(&race->test, seat, plan.steps[step]);
    }
}

static void act(Race *race, int seat)
{
    Random *random = &race->random;
    const Game *game = match_game(race->test.match);
    if (one_in(random, 20)) {
        test_do(&race->test, seat, one_in(random, 3) ? PARLOUR_PASS : PARLOUR_HELP);
    } else if (one_in(random, 2)) {
        ParlourCommand command = {.verb = game->verbs[random_below(random, game->verb_count)].verb};
        command.arguments[0] = random_below(random, 5);
        command.arguments[1] = random_below(random, 3);
        test_send(&race->test, seat, command);
    } else {
        solve(race, seat);
    }
    look(race);
}

static void play_a_moment(Race *race, int longest)
{
    TestMatch *test = &race->test;
    int seat = random_below(&race->random, test->match->setup.seat_count);
    wait_at_most(race, random_below(&race->random, one_in(&race->random, 5) ? 12 : longest));
    if (test->match->setup.seats[seat].player == PARLOUR_HUMAN && !(race->idlers & SEAT(seat))) {
        act(race, seat);
    }
    if (one_in(&race->random, 60) && test_do(test, 0, PARLOUR_PAUSE) == PARLOUR_OK) {
        look(race);
        test_do(test, 0, PARLOUR_RESUME);
        wait_at_most(race, test->state->resume_delay);
    }
}

static void watch_result(Race *race)
{
    TestMatch *test = &race->test;
    while (test->state->clock - test->state->phase_start < LATE_TIME) {
        play_a_moment(race, 150);
    }
    int runner_up = match_moments(test->match).runner_up;
    const ParlourSetup *setup = parlour_match_setup(test->match);
    unsigned first = setup->turns ? test->state->round_winners : test_heat(test)->winners;
    for (int seat = 0; seat < setup->seat_count && runner_up != PARLOUR_NO_SEAT; seat++) {
        race->diary->photo_finishes[seat] += seat == runner_up || first & SEAT(seat);
    }
}

TestMatch any_race(uint64_t seed, Diary *diary, void (*watch)(const TestMatch *, const Diary *))
{
    Race race = {.random = random_stream(seed, 0), .diary = diary, .watch = watch};
    *diary = (Diary){0};
    race.test = test_open(any_setup(&race.random));
    race.idlers = one_in(&race.random, 3) ? (unsigned)random_next(&race.random) : 0;
    while (test_start(&race.test)) {
        look(&race);
        while (race.test.state->phase == PARLOUR_RACE) {
            play_a_moment(&race, 3000);
        }
        watch_result(&race);
    }
    look(&race);
    return race.test;
}
