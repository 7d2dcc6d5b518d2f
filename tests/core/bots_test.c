/* The bots' pace and strength, and the fairness of the seats that they sit in. */
#include "support/test.h"
#include "test_match.h"

#include "base/random.h"

#include <stdio.h>

enum { DUELS = 200, FAIRNESS_MATCHES = 10000 };

static unsigned play_out(ParlourSetup setup)
{
    TestMatch test = test_open(setup);
    test_finish(&test);
    unsigned winners = test.state->winners;
    test_close(&test);
    return winners;
}

TEST(master_takes_about_a_second_a_move)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        ParlourSetup setup = {.game = game, .target = PARLOUR_MAX_TARGET};
        ParlourTime time = 0;
        int moves = 0;
        for (setup.seed = 0; setup.seed < 10; setup.seed++) {
            TestMatch test = test_open(test_seat_all(setup, PARLOUR_MASTER_BOT));
            test_finish(&test);
            time += parlour_match_summary(test.match, 0, game).total_time;
            moves += parlour_match_summary(test.match, 0, game).moves;
            test_close(&test);
        }
        REQUIRE(moves > 0);
        printf("%d ms; ", (int)(time / moves));
        CHECK(time / moves >= 800 && time / moves <= 1250);
    }
}

TEST(master_beats_sharp_and_sharp_beats_easy)
{
    for (ParlourGame game = PARLOUR_PARTY; game <= LAST_GAME; game++) {
        for (ParlourPlayer weaker = PARLOUR_EASY_BOT; weaker < PARLOUR_MASTER_BOT; weaker++) {
            ParlourSetup setup = {.game = game,
                                  .seat_count = 2,
                                  .seats = {{.player = weaker}, {.player = weaker + 1}}};
            int wins = 0;
            for (setup.seed = 0; setup.seed < DUELS; setup.seed++) {
                wins += play_out(setup) == SEAT(1);
            }
            printf("%d/%d; ", wins, DUELS);
            CHECK(wins >= DUELS * 9 / 10);
        }
    }
}

/* An assumed beginner, not a measured one. A puzzle takes 4 s to read, then 4 to 8 s a move, and
 * up to twice the moves it needs. A card takes 2 to 4 s, or 3 to 7 s where it leaves the item out,
 * and one grab in six is wrong. */
static int beginners_time(TestMatch *test, Random *random)
{
    const ParlourCard *card = parlour_match_card(test->match);
    if (card) {
        return parlour_card_shows_answer(card) ? random_between(random, 2000, 4000)
                                               : random_between(random, 3000, 7000);
    }
    while (parlour_match_work(test->match)) {
    }
    int par = test_attempt(test, 0)->par;
    int moves = random_between(random, par, 2 * par);
    return 4000 + moves * random_between(random, 4000, 8000);
}

static bool beginner_wins(ParlourSetup setup)
{
    TestMatch test = test_open(setup);
    Random random = random_stream(setup.seed, 0);
    while (test_start(&test)) {
        ParlourTime due = test.now + beginners_time(&test, &random);
        while (test.state->phase == PARLOUR_RACE && parlour_match_deadline(test.match) <= due) {
            test_wait_for_deadline(&test);
        }
        if (test.state->phase == PARLOUR_RACE) {
            test_wait(&test, due - test.now);
            if (setup.game == PARLOUR_BLITZ && random_below(&random, 6) == 0) {
                test_grab_wrong(&test, 0);
            } else {
                test_solve(&test, 0);
            }
        }
        while (test.state->phase == PARLOUR_RACE) {
            test_wait_for_deadline(&test);
        }
    }
    bool wins = test.state->winners == SEAT(0);
    test_close(&test);
    return wins;
}

TEST(a_beginner_beats_easy_more_often_than_not_but_not_sharp)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        for (ParlourPlayer bot = PARLOUR_EASY_BOT; bot <= PARLOUR_SHARP_BOT; bot++) {
            ParlourSetup setup = {.game = game, .seat_count = 2, .seats = {[1] = {.player = bot}}};
            int wins = 0;
            for (setup.seed = 0; setup.seed < DUELS; setup.seed++) {
                wins += beginner_wins(setup);
            }
            printf("%d/%d; ", wins, DUELS);
            CHECK(bot == PARLOUR_EASY_BOT ? wins > DUELS * 6 / 10 : wins < DUELS * 4 / 10);
        }
    }
}

/* What a seat won beyond its even share, and the variance of that among equals. */
typedef struct {
    double excess;
    double variance;
} Luck;

static void add_luck(Luck *seats, int seat_count, unsigned winners)
{
    double share = (double)__builtin_popcount(winners) / seat_count;
    for (int seat = 0; seat < seat_count; seat++) {
        seats[seat].excess += (winners >> seat & 1) - share;
        seats[seat].variance += share * (1 - share);
    }
}

/* Judged for each game and way of playing, so that one's bias cannot hide another's, and then for
 * all together. Chance takes one of these 72 figures past 3.5 deviations about once in 30 tries. */
TEST(no_seat_wins_more_than_chance_among_equal_bots)
{
    enum { KINDS = 8, ALL = KINDS };
    Luck luck[KINDS + 1][PARLOUR_MAX_SEATS] = {0};
    for (int match = 0; match < FAIRNESS_MATCHES; match++) {
        int kind = match % KINDS;
        ParlourSetup setup = {
            .game = (ParlourGame)(kind / 2),
            .turns = kind % 2 == 1,
            .seed = (uint64_t)match,
            .seat_count = 2 + match % 7,
            .target = 2,
            .deck_size = 10,
        };
        unsigned winners = play_out(test_seat_all(setup, (ParlourPlayer)(1 + match % 3)));
        add_luck(luck[kind], setup.seat_count, winners);
        add_luck(luck[ALL], setup.seat_count, winners);
    }
    double worst = 0;
    for (int kind = 0; kind <= ALL; kind++) {
        for (const Luck *seat = luck[kind]; seat < luck[kind] + PARLOUR_MAX_SEATS; seat++) {
            double squared = seat->excess * seat->excess / seat->variance;
            worst = squared > worst ? squared : worst;
        }
    }
    printf("worst squared deviation %.2f; ", worst);
    CHECK(worst < 3.5 * 3.5);
}

TEST(bots_make_mistakes)
{
    ParlourSetup setup = {.game = PARLOUR_PARTY, .seat_count = 4, .strict = true, .target = 30};
    TestMatch test = test_open(test_seat_all(setup, PARLOUR_EASY_BOT));
    test_finish(&test);
    int outcomes[PARLOUR_WRONG_GRAB + 1] = {0};
    int detours = 0;
    for (int heat = 0; heat < test.state->heat_count; heat++) {
        const ParlourAttempt *attempt = &parlour_match_heat(test.match, heat)->attempts[0];
        outcomes[attempt->outcome]++;
        detours += attempt->moves > attempt->par;
    }
    CHECK(outcomes[PARLOUR_FALSE_CALL] > 0 && outcomes[PARLOUR_DROPPED_BALL] > 0);
    CHECK(outcomes[PARLOUR_WRONG_GRAB] > 0 && detours > 0);
    test_close(&test);
}

TEST(a_bot_thinks_again_when_somebody_else_moves_for_it)
{
    TestMatch test = test_open(
        (ParlourSetup){.game = PARLOUR_DRESSAGE, .seats = {{.player = PARLOUR_MASTER_BOT}}});
    CHECK_INT(test_turn(&test, 0, 8), PARLOUR_OK);
    test_finish(&test);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_ANSWERED);
    test_close(&test);
}

TEST(bots_stand_still_without_the_autopilot_and_go_on_with_it)
{
    ParlourSetup setup = {.game = PARLOUR_EUREKA, .seat_count = 2};
    TestMatch test = test_open(test_seat_all(setup, PARLOUR_SHARP_BOT));
    parlour_match_set_autopilot(test.match, false);
    test_wait(&test, 60000);
    CHECK_INT(test_attempt(&test, 0)->command_count, 0);
    test_pour(&test, 0, 0, 1);
    parlour_match_set_autopilot(test.match, true);
    test_finish(&test);
    CHECK(test_score(&test, 0) == 5 || test_score(&test, 1) == 5);
    test_close(&test);
}

TEST(a_slip_costs_no_new_search_where_one_takes_long)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .rows = 27, .columns = 35};
    TestMatch test = test_open(test_seat_all(setup, PARLOUR_EASY_BOT));
    int slices = 0;
    while (!test.state->decided) {
        slices += parlour_match_work(test.match);
        test_wait_for_deadline(&test);
    }
    CHECK_INT(slices, 0);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_ANSWERED);
    CHECK(test_attempt(&test, 0)->moves > test_attempt(&test, 0)->par);
    test_close(&test);
}
