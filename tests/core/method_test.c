/* The lessons in method: that each method works, and that what the coach claims is true. */
#include "support/test.h"
#include "test_match.h"

#include "base/random.h"
#include "dressage/grid.h"
#include "eureka/tubes.h"

#include <chasing.h>
#include <coach.h>
#include <course.h>
#include <flipping.h>
#include <parlour/dressage_solver.h>
#include <ruling_out.h>

#include <stdlib.h>
#include <string.h>

static TestMatch open_exercise(ParlourGame game, int exercise)
{
    ParlourSetup setup = course_exercise(game, exercise, 1);
    TestMatch test = {0};
    REQUIRE(course_create_exercise(&setup, exercise, &test.match, NULL) == PARLOUR_OK);
    test.state = parlour_match_state(test.match);
    return test;
}

TEST(every_exercise_can_be_passed_and_then_waits_for_the_player)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const Method *method = game_of(game)->course->method;
        REQUIRE(method && method->exercise_count <= METHOD_MAX_EXERCISES);
        CHECK_INT(method->exercises[method->exercise_count - 1].guidance, GUIDANCE_NONE);
        for (int exercise = 0; exercise < method->exercise_count; exercise++) {
            TestMatch test = open_exercise(game, exercise);
            if (method->exercises[exercise].deal) {
                test_wait(&test, 2 * (ParlourTime)PARLOUR_MAX_TIME_LIMIT);
                CHECK(test.state->phase == PARLOUR_RACE && test.state->last_round == 1);
            }
            while (!test.state->decided && test_start(&test)) {
                test_solve(&test, 0);
            }
            CHECK(course_is_passed(test.match) && test.state->waits_for_next);
            test_close(&test);
        }
    }
}

TEST(the_method_is_called_for_after_help_or_a_poor_solo_game)
{
    for (int way = 0; way < 4; way++) {
        TestMatch test = test_open(
            (ParlourSetup){.game = PARLOUR_DRESSAGE, .target = 1, .seat_count = way == 3 ? 2 : 1});
        test_start(&test);
        if (way % 2 == 1) {
            test_do(&test, 0, PARLOUR_HELP);
        }
        for (int turn = 0; way == 2 && turn < 10; turn++) {
            test_turn(&test, 0, 1);
        }
        test_solve(&test, 0);
        CHECK_INT(course_calls_for_method(test.match), way == 1 || way == 2);
        test_close(&test);
    }
}

/* ---- Card Dressage ---- */

static ParlourGrid board_of(int rows, int columns, unsigned face_down)
{
    ParlourGrid grid = grid_small(rows, columns);
    for (int card = 1; card <= rows * columns; card++) {
        if (!(face_down >> (card - 1) & 1)) {
            grid_toggle(&grid, card);
        }
    }
    return grid;
}

static bool is_solvable(const ParlourGrid *grid)
{
    ParlourGridSolver *solver = NULL;
    ParlourStatus status = parlour_grid_solver_create(grid, &solver, NULL);
    parlour_grid_solver_destroy(solver);
    return status == PARLOUR_OK;
}

/* Takes each step's cards in any order, and returns the turns that went by the table. */
static int follow_chasing(ParlourGrid grid, Random *random)
{
    int by_table = 0;
    for (int turns = 0; !parlour_grid_won(&grid); turns++) {
        ChasingStep step = chasing_step(&grid);
        REQUIRE(turns < 2 * grid.rows * grid.columns && step.cards != 0 && step.row < grid.rows);
        int column;
        do {
            column = random_below(random, grid.columns);
        } while (!(step.cards >> column & 1));
        parlour_grid_turn(&grid, step.row * grid.columns + column + 1, NULL);
        by_table += step.row == 0;
    }
    return by_table;
}

TEST(chasing_wins_every_solvable_board_of_the_small_sizes)
{
    static const struct {
        int rows, columns, solvable;
        bool needs_table;
    } sizes[] = {{3, 3, 512, true}, {5, 3, 4096, false}, {4, 4, 4096, false}};
    Random random = random_stream(1, 0);
    for (int i = 0; i < COUNT(sizes); i++) {
        int solvable = 0;
        int by_table = 0;
        for (unsigned cards = 0; cards < 1U << sizes[i].rows * sizes[i].columns; cards++) {
            ParlourGrid grid = board_of(sizes[i].rows, sizes[i].columns, cards);
            if (is_solvable(&grid)) {
                solvable++;
                by_table += follow_chasing(grid, &random);
            }
        }
        CHECK_INT(solvable, sizes[i].solvable);
        CHECK_INT(by_table > 0, sizes[i].needs_table);
        CHECK_INT(chasing_table(sizes[i].rows, sizes[i].columns).count > 0, sizes[i].needs_table);
    }
}

/* There are 2^23 such boards, so this goes by cases. A step reads the table only on a board that is
 * some top cards away from having just its last row face down, and all of those are played out
 * here. On any other it turns a card below the first row that is not done, which does one card of
 * that row and touches none above, so it comes to one of those. The samples check that part. */
TEST(chasing_wins_every_solvable_board_of_five_by_five)
{
    Random random = random_stream(2, 0);
    int last_rows = 0;
    for (unsigned last_row = 1; last_row < 32; last_row++) {
        ParlourGrid chased = board_of(5, 5, last_row << 20);
        for (unsigned top_cards = 0; top_cards < 32 && is_solvable(&chased); top_cards++) {
            ParlourGrid grid = chased;
            for (int card = 1; card <= 5; card++) {
                if (top_cards >> (card - 1) & 1) {
                    parlour_grid_turn(&grid, card, NULL);
                }
            }
            int by_table = follow_chasing(grid, &random);
            CHECK(top_cards != 0 || by_table == 1 || by_table == 2);
        }
        last_rows += is_solvable(&chased);
    }
    CHECK_INT(last_rows, 7);
    CHECK_INT(chasing_table(5, 5).count, last_rows);
    for (int sample = 0; sample < 2000; sample++) {
        ParlourGrid grid = board_of(5, 5, 0);
        for (int card = 1; card <= 25; card++) {
            if (random_below(&random, 2) == 0) {
                parlour_grid_turn(&grid, card, NULL);
            }
        }
        follow_chasing(grid, &random);
    }
}

TEST(chasings_later_exercises_need_the_table_and_pass_over_par)
{
    static const int top_cards[] = {0, 0, 2, 1, 2};
    REQUIRE(chasing_method.exercise_count == COUNT(top_cards));
    int over_par = 0;
    for (int exercise = 0; exercise < COUNT(top_cards); exercise++) {
        TestMatch test = open_exercise(PARLOUR_DRESSAGE, exercise);
        const ParlourGrid *grid = parlour_match_grid(test.match, 0);
        int by_table = 0;
        while (test.state->phase == PARLOUR_RACE) {
            int card = chasing_method.next_move(test.match, 0).arguments[0];
            REQUIRE(test_turn(&test, 0, card) == PARLOUR_OK && test_attempt(&test, 0)->moves < 30);
            CHECK_INT(chasing_verdict(grid, card), CHASING_KEPT);
            by_table += card <= grid->columns;
        }
        CHECK_INT(by_table, top_cards[exercise]);
        CHECK(course_is_passed(test.match));
        over_par += test_attempt(&test, 0)->moves > test_attempt(&test, 0)->par;
        test_close(&test);
    }
    CHECK(over_par > 0);
}

TEST(a_turn_that_strays_from_the_chase_is_named)
{
    static const ChasingVerdict verdicts[] = {
        [2] = CHASING_TOO_HIGH, [5] = CHASING_ITSELF, [7] = CHASING_ASIDE, [8] = CHASING_KEPT};
    static const int cards[] = {2, 5, 7, 8};
    for (int i = 0; i < COUNT(cards); i++) {
        ParlourGrid grid = board_of(5, 3, 0);
        parlour_grid_turn(&grid, 8, NULL);
        parlour_grid_turn(&grid, 14, NULL);
        parlour_grid_turn(&grid, cards[i], NULL);
        CHECK_INT(chasing_verdict(&grid, cards[i]), verdicts[cards[i]]);
    }
    ParlourGrid chased = board_of(3, 3, 1U << 8);
    parlour_grid_turn(&chased, 9, NULL);
    CHECK_INT(chasing_verdict(&chased, 9), CHASING_NOT_TOP);
}

/* ---- Eureka ---- */

static bool pours_reach(const ParlourTubes *tubes, const ParlourTubes *goal, int moves)
{
    if (moves == 0) {
        return parlour_tubes_equal(tubes, goal);
    }
    for (int pair = 0; pair < 9; pair++) {
        ParlourTubes next = *tubes;
        while (pair / 3 != pair % 3 &&
               parlour_tubes_transfer(&next, pair / 3, pair % 3, 1, NULL) == PARLOUR_OK) {
            if (pours_reach(&next, goal, moves - 1)) {
                return true;
            }
        }
    }
    return false;
}

static int fewest_pours(const ParlourTubes *tubes, const ParlourTubes *goal)
{
    int moves = 0;
    while (!pours_reach(tubes, goal, moves)) {
        moves++;
    }
    return moves;
}

static ParlourTubes aim_of(const ParlourTubes *card, int backwards)
{
    ParlourTubes aim = *card;
    for (int tube = 0; tube < aim.count; tube++) {
        flipping_aim(card, (FlippingWays){.backwards = backwards}, tube, aim.tubes[tube].balls);
    }
    return aim;
}

static bool has_bottom_balls(const ParlourTubes *tubes, const char *colours)
{
    char bottoms[] = {tubes->tubes[0].balls[0], tubes->tubes[1].balls[0], tubes->tubes[2].balls[0],
                      '\0'};
    return strspn(colours, bottoms) == strlen(colours);
}

TEST(flippings_counts_are_the_solvers_and_go_by_the_bottom_balls)
{
    int helped = 0;
    for (int exercise = 0; exercise < flipping_method.exercise_count; exercise++) {
        TestMatch test = open_exercise(PARLOUR_EUREKA, exercise);
        const ParlourTubes *rack = parlour_match_tubes(test.match, 0);
        const ParlourTubes *card = parlour_match_goal(test.match);
        FlippingWays ways = flipping_ways(exercise);
        ParlourTubes aim = aim_of(card, ways.backwards);
        CHECK_INT(ways.pours_alone, fewest_pours(rack, card));
        CHECK_INT(ways.pours_before_flip, fewest_pours(rack, &aim));

        bool helps = flipping_helps(ways);
        ParlourTubeMove *moves;
        int count;
        REQUIRE(parlour_tubes_solve(rack, card, &moves, &count, NULL) == PARLOUR_OK);
        CHECK_INT(count, helps ? ways.pours_before_flip + 1 : ways.pours_alone);
        CHECK_INT(moves[count - 1].to == PARLOUR_NO_TUBE, helps);
        for (int tube = 0; tube < card->count; tube++) { /* no other flip is as good */
            ParlourTubes other = aim_of(card, tube);
            CHECK_INT(fewest_pours(rack, &other) + 1 == count, helps && tube == ways.backwards);
        }
        CHECK_INT(has_bottom_balls(card, "PRG"), !helps);
        CHECK_INT(has_bottom_balls(&aim, "PRG"), helps);
        helped += helps;
        free(moves);
        test_close(&test);
    }
    CHECK_INT(helped, flipping_method.exercise_count - 1);
}

static bool has_lost_par(Coach *coach)
{
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        coach_work(coach);
    }
    return coach_has_lost_par(coach);
}

TEST(a_detour_is_noticed_at_once_and_does_not_pass)
{
    TestMatch test = open_exercise(PARLOUR_EUREKA, 1);
    Coach *coach = coach_create(test.match, 0);
    while (parlour_match_work(test.match)) {
    }
    CHECK(!has_lost_par(coach));
    test_pour(&test, 0, 2, 0);
    CHECK(!has_lost_par(coach));
    test_pour(&test, 0, 2, 0);
    CHECK(has_lost_par(coach));
    test_do(&test, 0, PARLOUR_UNDO);
    CHECK(!has_lost_par(coach));
    test_flip(&test, 0, 0);
    CHECK(has_lost_par(coach));
    test_solve(&test, 0);
    CHECK(test.state->decided && !course_is_passed(test.match));
    coach_destroy(coach);
    test_close(&test);
}

/* ---- Ghost Blitz ---- */

TEST(ruling_out_leaves_the_answer_of_every_card)
{
    ParlourCard cards[PARLOUR_TABLE_CARDS];
    parlour_card_list(cards);
    for (const ParlourCard *card = cards; card < cards + PARLOUR_TABLE_CARDS; card++) {
        int answer = parlour_card_answer(card);
        unsigned crossed = 0;
        for (int next; (next = ruling_out_next(card, crossed)) < CLUE_COUNT;) {
            Clue clue = ruling_out_clue(card, next);
            CHECK_INT(ruling_out_find(card, clue.item), next);
            crossed |= 1U << clue.item;
        }
        CHECK_INT(crossed, parlour_card_shows_answer(card) ? 0 : 0x1FU & ~(1U << answer));
        CHECK_INT(ruling_out_find(card, answer), CLUE_COUNT);
    }
}

TEST(the_timed_cards_allow_one_miss_and_a_single_card_none)
{
    for (int misses = 1; misses <= 2; misses++) {
        TestMatch test = open_exercise(PARLOUR_BLITZ, ruling_out_method.exercise_count - 1);
        while (!test.state->decided && test_start(&test)) {
            CHECK(test_heat(&test)->time_limit > 0);
            if (test.state->round <= misses) {
                test_grab_wrong(&test, 0);
            } else {
                test_solve(&test, 0);
            }
        }
        CHECK_INT(course_is_passed(test.match), misses == 1);
        test_close(&test);
    }
    TestMatch test = open_exercise(PARLOUR_BLITZ, 0);
    test_grab_wrong(&test, 0);
    CHECK(test.state->decided && !course_is_passed(test.match));
    test_close(&test);
}
