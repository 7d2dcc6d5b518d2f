#include "support/test.h"
#include "test_match.h"

#include <coach.h>
#include <course.h>

static TestMatch open_lesson(ParlourGame game)
{
    Lesson lesson = course_lesson(game);
    return test_open_dealt(lesson.setup, lesson.deals, lesson.deal_count);
}

/* Returns whether another heat follows. */
static bool check_par_and_go_on(TestMatch *test)
{
    const ParlourAttempt *attempt = test_attempt(test, 0);
    CHECK_INT(attempt->outcome, PARLOUR_ANSWERED);
    CHECK_INT(attempt->moves, attempt->par);
    return test_start(test);
}

TEST(eurekas_lesson_is_one_ball_then_two_then_a_flip)
{
    TestMatch test = open_lesson(PARLOUR_EUREKA);
    test_pour(&test, 0, 0, 1);
    CHECK(check_par_and_go_on(&test));
    test_pour(&test, 0, 1, 0);
    test_pour(&test, 0, 1, 0);
    CHECK(check_par_and_go_on(&test));
    Coach *coach = coach_create(test.match, 0);
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        coach_work(coach);
    }
    CHECK_INT(advice.steps[0].verb, PARLOUR_FLIP);
    coach_destroy(coach);
    test_flip(&test, 0, 0);
    CHECK(!check_par_and_go_on(&test));
    test_close(&test);
}

TEST(dressages_lesson_is_the_middle_then_a_corner_then_an_overlap)
{
    TestMatch test = open_lesson(PARLOUR_DRESSAGE);
    test_turn(&test, 0, 5);
    CHECK(check_par_and_go_on(&test));
    test_turn(&test, 0, 1);
    CHECK(check_par_and_go_on(&test));
    test_turn(&test, 0, 1);
    test_turn(&test, 0, 3);
    CHECK(!check_par_and_go_on(&test));
    test_close(&test);
}

TEST(blitzs_lesson_is_shown_then_left_out_then_three_more)
{
    TestMatch test = open_lesson(PARLOUR_BLITZ);
    for (int card = 0; card < 5; card++) {
        test_play_heat(&test, SEAT(0));
        CHECK_INT(parlour_card_shows_answer(parlour_match_card(test.match)), card % 2 == 0);
    }
    CHECK(!test_start(&test));
    test_close(&test);
}

static void check_can_be_won(TestMatch test)
{
    while (test_start(&test)) {
        test_solve(&test, 0);
        REQUIRE(test_attempt(&test, 0)->outcome == PARLOUR_ANSWERED);
    }
    CHECK_INT(coach_match_stars(test.match), COACH_MAX_STARS);
    test_close(&test);
}

TEST(every_games_lesson_daily_and_outer_levels_can_be_won)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        ParlourSetup daily = game_of(game)->course->daily;
        daily.game = game;
        daily.target = 1;
        check_can_be_won(open_lesson(game));
        check_can_be_won(test_open(daily));
        check_can_be_won(test_open(course_ladder_level(game, 1, 1)));
        check_can_be_won(test_open(course_ladder_level(game, course_ladder_levels(game), 1)));
    }
}

TEST(every_puzzle_level_is_its_own_and_has_exactly_its_par)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        CHECK_INT(course_ladder_levels(game), LADDER_MAX_LEVELS);
        static char deals[LADDER_MAX_LEVELS][PARLOUR_DEAL_TEXT_SIZE];
        int last_par = 1;
        for (int level = 1; level <= LADDER_MAX_LEVELS; level++) {
            ParlourSetup setup = course_ladder_level(game, level, 1);
            CHECK_INT(course_ladder_level(game, level, 2).seed, setup.seed);
            TestMatch test = test_open(setup);
            test_solve(&test, 0);
            CHECK_INT(test_attempt(&test, 0)->par, setup.par);
            CHECK(setup.par >= last_par);
            last_par = setup.par;
            for (int earlier = 0; earlier < level - 1; earlier++) {
                CHECK(!test_deal_is(&test, deals[earlier]));
            }
            parlour_match_deal(test.match, 0, deals[level - 1], sizeof *deals);
            CHECK(!check_par_and_go_on(&test));
            test_close(&test);
        }
    }
}

TEST(the_drill_moves_from_shown_cards_on_and_shortens_the_clock)
{
    ParlourSetup last = {.deck = PARLOUR_SHOWN_DECK, .card_time_limit = PARLOUR_MAX_TIME_LIMIT};
    int stages = 1;
    for (int level = 1; level <= course_ladder_levels(PARLOUR_BLITZ); level++) {
        ParlourSetup setup = course_ladder_level(PARLOUR_BLITZ, level, 7);
        CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
        CHECK_INT(setup.seed, 7);
        CHECK(setup.deck != last.deck || setup.card_time_limit < last.card_time_limit);
        stages += setup.deck != last.deck;
        last = setup;
    }
    CHECK_INT(stages, 3);
}

TEST(a_level_past_either_end_is_that_end)
{
    CHECK_INT(course_ladder_level(PARLOUR_DRESSAGE, 0, 0).seed, 1);
    CHECK_INT(course_ladder_level(PARLOUR_EUREKA, 31, 0).seed, 30);
}
