#include "support/test.h"
#include "table.h"

#include <coach.h>
#include <course.h>

static Table open_lesson(ParlourGame game)
{
    Lesson lesson = course_lesson(game);
    return table_open_dealt(lesson.setup, lesson.deals, lesson.deal_count);
}

/* Returns whether another heat follows. */
static bool check_par_and_go_on(Table *table)
{
    const ParlourAttempt *attempt = table_attempt(table, 0);
    CHECK_INT(attempt->outcome, PARLOUR_ANSWERED);
    CHECK_INT(attempt->moves, attempt->par);
    return table_start(table);
}

TEST(eurekas_lesson_is_one_ball_then_two_then_a_flip)
{
    Table table = open_lesson(PARLOUR_EUREKA);
    table_pour(&table, 0, 0, 1);
    CHECK(check_par_and_go_on(&table));
    table_pour(&table, 0, 1, 0);
    table_pour(&table, 0, 1, 0);
    CHECK(check_par_and_go_on(&table));
    Coach *coach = coach_create(table.match, 0);
    Advice advice;
    while (!coach_advise(coach, &advice)) {
        coach_work(coach);
    }
    CHECK_INT(advice.steps[0].verb, PARLOUR_FLIP);
    coach_destroy(coach);
    table_flip(&table, 0, 0);
    CHECK(!check_par_and_go_on(&table));
    table_close(&table);
}

TEST(dressages_lesson_is_the_middle_then_a_corner_then_an_overlap)
{
    Table table = open_lesson(PARLOUR_DRESSAGE);
    table_turn(&table, 0, 5);
    CHECK(check_par_and_go_on(&table));
    table_turn(&table, 0, 1);
    CHECK(check_par_and_go_on(&table));
    table_turn(&table, 0, 1);
    table_turn(&table, 0, 3);
    CHECK(!check_par_and_go_on(&table));
    table_close(&table);
}

TEST(blitzs_lesson_is_shown_then_left_out_then_three_more)
{
    Table table = open_lesson(PARLOUR_BLITZ);
    for (int card = 0; card < 5; card++) {
        table_play_heat(&table, SEAT(0));
        CHECK_INT(parlour_card_shows_answer(parlour_match_card(table.match)), card % 2 == 0);
    }
    CHECK(!table_start(&table));
    table_close(&table);
}

TEST(every_puzzle_level_is_its_own_and_has_exactly_its_par)
{
    for (ParlourGame game = PARLOUR_EUREKA; game <= PARLOUR_DRESSAGE; game++) {
        CHECK_INT(course_ladder_levels(game), LADDER_MOST_LEVELS);
        static char deals[LADDER_MOST_LEVELS][PARLOUR_DEAL_TEXT_SIZE];
        int last_par = 1;
        for (int level = 1; level <= LADDER_MOST_LEVELS; level++) {
            ParlourSetup setup = course_ladder_level(game, level, 1);
            CHECK_INT(course_ladder_level(game, level, 2).seed, setup.seed);
            Table table = table_open(setup);
            table_solve(&table, 0);
            CHECK_INT(table_attempt(&table, 0)->par, setup.par);
            CHECK(setup.par >= last_par);
            last_par = setup.par;
            for (int earlier = 0; earlier < level - 1; earlier++) {
                CHECK(!table_deal_is(&table, deals[earlier]));
            }
            parlour_match_deal(table.match, 0, deals[level - 1], sizeof *deals);
            CHECK(!check_par_and_go_on(&table));
            table_close(&table);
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
