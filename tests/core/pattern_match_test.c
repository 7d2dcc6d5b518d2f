#include "core/test_match.h"
#include "dressage/pattern.h"
#include "support/test.h"

#include <parlour/dressage_solver.h>

#include <string.h>

static ParlourSetup patterned(int rows, int columns, ParlourPattern pattern, bool wrap)
{
    return (ParlourSetup){.game = PARLOUR_DRESSAGE,
                          .seed = 1,
                          .rows = rows,
                          .columns = columns,
                          .pattern = pattern,
                          .wrap = wrap};
}

static void check_par_is_proved(ParlourSetup setup)
{
    TestMatch test = test_open(setup);
    REQUIRE(test_start(&test));
    ParlourGridSolver *solver;
    REQUIRE(parlour_grid_solver_create(parlour_match_grid(test.match, 0), &solver, NULL) ==
            PARLOUR_OK);
    while (!parlour_grid_solver_step(solver)) {
    }
    CHECK(parlour_grid_solver_proved(solver));
    test_solve(&test, 0);
    test_finish(&test);
    CHECK_INT(test_attempt(&test, 0)->moves, parlour_grid_solver_length(solver));
    CHECK_INT(test_attempt(&test, 0)->par, parlour_grid_solver_length(solver));
    parlour_grid_solver_destroy(solver);
    test_close(&test);
}

TEST(every_pattern_is_dealt_with_a_proved_par)
{
    static const int sizes[][2] = {{1, 1}, {2, 3}, {3, 3}, {5, 8}, {20, 7}, {18, 18}};
    for (int way = 0; way < 2 * PATTERN_COUNT; way++) {
        for (int i = 0; i < 2 * COUNT(sizes); i++) {
            ParlourSetup setup =
                patterned(sizes[i / 2][0], sizes[i / 2][1], (ParlourPattern)(way / 2), way % 2);
            setup.scrambled = i % 2;
            check_par_is_proved(setup);
        }
    }
}

TEST(a_random_board_is_all_face_down_unless_that_cannot_be_won)
{
    enum { SEEDS = 30 };
    int scrambled = 0;
    ParlourSetup setup = patterned(4, 4, PARLOUR_PATTERN_RANDOM, false);
    for (setup.seed = 1; setup.seed <= SEEDS; setup.seed++) {
        TestMatch test = test_open(setup);
        REQUIRE(test_start(&test));
        ParlourGrid down = *parlour_match_grid(test.match, 0);
        memset(down.small, 0, sizeof down.small);
        ParlourGridSolver *solver = NULL;
        bool is_scrambled = strchr(test_deal(&test, 0), '-') != NULL;
        CHECK_INT(parlour_grid_solver_create(&down, &solver, NULL),
                  is_scrambled ? PARLOUR_NO_SOLUTION : PARLOUR_OK);
        scrambled += is_scrambled;
        parlour_grid_solver_destroy(solver);
        test_close(&test);
    }
    CHECK(scrambled > 0 && scrambled < SEEDS);
}

TEST(a_random_deal_records_what_each_card_turns)
{
    ParlourSetup setup = patterned(2, 2, PARLOUR_PATTERN_RANDOM, false);
    TestMatch test = test_open_with(setup, (const char *[]){"#-\n-#\n80000000", NULL});
    REQUIRE(test_start(&test));
    CHECK_TEXT(test_deal(&test, 0), "#-\n-#\n80000000");
    test_turn(&test, 0, 1);
    CHECK(parlour_grid_won(parlour_match_grid(test.match, 0)));
    test_close(&test);

    static const char *const bad[] = {"#-\n-#", "#-\n-#\n8000000", "#-\n-#\n800000000"};
    for (int i = 0; i < COUNT(bad); i++) {
        ParlourMatch *match;
        CHECK(parlour_match_create(&setup, &(ParlourDeal){PARLOUR_DRESSAGE, bad[i]}, 1, &match,
                                   NULL) != PARLOUR_OK);
    }
}

TEST(bots_finish_races_and_even_turns_in_every_pattern)
{
    for (int way = 1; way < 4 * PATTERN_COUNT; way++) {
        ParlourSetup setup = patterned(5, 6, (ParlourPattern)(way / 4), way % 2);
        setup.seat_count = 2;
        setup.target = 1;
        setup.turns = way / 2 % 2;
        TestMatch test = test_open(test_seat_all(setup, PARLOUR_EASY_BOT));
        test_finish(&test);
        CHECK(test.state->winners != 0);
        CHECK_INT(parlour_match_heat(test.match, 0)->attempts[0].par,
                  parlour_match_heat(test.match, setup.turns)->attempts[1].par);
        test_close(&test);
    }
}

static int count_work(int seat_count)
{
    ParlourSetup setup = patterned(9, 9, PARLOUR_PATTERN_KNIGHT, true);
    setup.seat_count = seat_count;
    TestMatch test = test_open(setup);
    REQUIRE(test_start(&test));
    int slices = 0;
    while (parlour_match_work(test.match)) {
        slices++;
    }
    CHECK(test_attempt(&test, 0)->par > 0);
    CHECK_INT(test_attempt(&test, seat_count - 1)->par, test_attempt(&test, 0)->par);
    test_close(&test);
    return slices;
}

TEST(seats_with_the_same_board_share_one_long_search)
{
    int alone = count_work(1);
    CHECK(alone > 1);
    CHECK_INT(count_work(PARLOUR_MAX_SEATS), alone + PARLOUR_MAX_SEATS - 1);
}

TEST(a_pattern_or_wrap_is_refused_past_20_by_20)
{
    ParlourError error;
    ParlourSetup setup = patterned(3, 21, PARLOUR_PATTERN_RING, false);
    CHECK_INT(parlour_setup_complete(&setup, &error), PARLOUR_INVALID_SIZE);
    CHECK_TEXT(error.cause, "the limit with a pattern or wrap is 20 x 20 cards");
    setup = patterned(21, 3, PARLOUR_PATTERN_PLUS, true);
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_INVALID_SIZE);
}

TEST(an_own_puzzle_takes_the_set_ups_pattern_unless_it_has_one)
{
    ParlourSetup setup = patterned(5, 5, PARLOUR_PATTERN_KNIGHT, true);
    CHECK_INT(setup_read_puzzle("##-\n#--", &setup, NULL), PARLOUR_OK);
    CHECK_TEXT(setup.puzzle, "110/100 knight wrap");
    CHECK(setup.rows == 2 && setup.columns == 3);
    CHECK_INT(setup_read_puzzle("2x1:d,4", &setup, NULL), PARLOUR_OK);
    CHECK(setup.pattern == PARLOUR_PATTERN_RANDOM && !setup.wrap);

    TestMatch test = test_open(setup);
    REQUIRE(test_start(&test));
    test_turn(&test, 0, 2);
    CHECK(parlour_grid_won(parlour_match_grid(test.match, 0)));
    test_close(&test);
}

TEST(an_own_puzzle_that_cannot_be_played_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"4x1:a421,8", "reach too far"},
        {"2x1:6,4", "card 1 does not turn itself"},
        {"00/00", "won already"},
        {"10", "no turns put every card face up"},
        {"#########################################", "limit for playing is 40 x 40"}};
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourSetup setup = {.game = PARLOUR_DRESSAGE};
        memcpy(setup.puzzle, cases[i][0], strlen(cases[i][0]) + 1);
        ParlourMatch *match;
        ParlourError error;
        REQUIRE(parlour_match_create(&setup, NULL, 0, &match, &error) != PARLOUR_OK);
        CHECK(strstr(error.cause, cases[i][1]) != NULL);
    }
}
