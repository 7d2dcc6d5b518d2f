/* The answers that the headers promise for the oddest arguments. */
#include "support/test.h"

#include <parlour/dressage_solver.h>
#include <parlour/match.h>

#include <limits.h>
#include <string.h>

static ParlourMatch *create(ParlourSetup setup)
{
    ParlourMatch *match;
    REQUIRE(parlour_match_create(&setup, NULL, 0, &match, NULL) == PARLOUR_OK);
    return match;
}

TEST(a_refusal_names_the_null)
{
    ParlourError error;
    CHECK_INT(parlour_table_read("", NULL, &error), PARLOUR_INVALID_ARGUMENT);
    CHECK_TEXT(parlour_status_message(error.status), "invalid argument");
    CHECK_TEXT(error.cause, "`table` is NULL");

    ParlourSetup setup = {.game = PARLOUR_BLITZ};
    ParlourMatch *match;
    CHECK_INT(parlour_match_create(&setup, &(ParlourDeal){PARLOUR_BLITZ, NULL}, 1, &match, &error),
              PARLOUR_INVALID_ARGUMENT);
    CHECK_TEXT(error.cause, "deal 1 has no text");
}

TEST(null_gives_nothing_and_ends_every_loop)
{
    CHECK_INT(parlour_tubes_flipped(NULL), PARLOUR_NO_TUBE);
    CHECK(!parlour_tubes_equal(NULL, NULL));
    CHECK(!parlour_grid_won(NULL));
    CHECK(parlour_grid_solver_step(NULL));
    CHECK(!parlour_grid_solver_proved(NULL));
    CHECK_INT(parlour_grid_solver_length(NULL), 0);
    CHECK_INT(parlour_card_answer(NULL), PARLOUR_NO_ITEM);
    CHECK(!parlour_card_shows_answer(NULL));
    CHECK(!parlour_match_work(NULL));
    CHECK_INT(parlour_match_summary(NULL, 0, PARLOUR_PARTY).best_time, PARLOUR_NEVER);
    int count = 1;
    CHECK(parlour_match_journal(NULL, &count) == NULL && count == 0);
}

TEST(a_value_that_is_no_game_is_named_as_given)
{
    CHECK_INT(parlour_handicap_step((ParlourGame)-1), 0);
    ParlourError error;
    CHECK_INT(parlour_setup_complete(&(ParlourSetup){.game = (ParlourGame)-1}, &error),
              PARLOUR_INVALID_SETUP);
    CHECK(strstr(error.cause, "not -1") != NULL);
}

TEST(any_byte_but_zero_is_true)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .seat_count = 2};
    memset(&setup.turns, 0x80, sizeof setup.turns);
    memset(&setup.scrambled, 2, sizeof setup.scrambled);
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
    CHECK_INT(setup.turns, 1);
    CHECK_INT(setup.scrambled, 1);
}

TEST(a_name_with_no_end_is_cut)
{
    ParlourTable table;
    memset(&table, 'a', sizeof table);
    CHECK_INT(parlour_card_text(&(ParlourCard){{{4, 4}, {INT_MIN, 0}}}, &table, NULL, 0),
              2 * PARLOUR_MAX_NAME + 1);
}

TEST(advancing_for_ever_plays_a_match_of_bots_out)
{
    ParlourMatch *match = create((ParlourSetup){
        .game = PARLOUR_PARTY,
        .seat_count = 2,
        .seats = {{.player = PARLOUR_EASY_BOT}, {.player = PARLOUR_MASTER_BOT}},
    });
    parlour_match_advance(match, PARLOUR_NEVER);
    CHECK_INT(parlour_match_state(match)->phase, PARLOUR_OVER);
    CHECK_INT(parlour_match_state(match)->clock, (ParlourTime)1 << 48);
    parlour_match_destroy(match);
}

/* A bot that is overdue moves first, which can move the journal. */
TEST(a_command_may_come_from_the_journal)
{
    for (int count = 1; count <= 130; count++) {
        ParlourMatch *match = create((ParlourSetup){
            .game = PARLOUR_DRESSAGE, .seat_count = 2, .seats[1].player = PARLOUR_MASTER_BOT});
        parlour_match_set_autopilot(match, false);
        ParlourCommand turn = {.time = 60000, .verb = PARLOUR_TURN, .arguments = {1}};
        for (int i = 0; i < count; i++) {
            parlour_match_submit(match, &turn, NULL);
        }
        parlour_match_set_autopilot(match, true);
        CHECK_INT(parlour_match_submit(match, parlour_match_journal(match, NULL), NULL),
                  PARLOUR_OK);
        CHECK_INT(parlour_match_heat(match, 0)->attempts[0].moves, count + 1);
        parlour_match_destroy(match);
    }
}
