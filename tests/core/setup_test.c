/* Defaults, bad set-ups and scripted deals. */
#include "support/test.h"
#include "test_match.h"

#include <string.h>

static ParlourStatus create(ParlourSetup setup, const ParlourDeal *deals, int count,
                            ParlourError *error)
{
    ParlourMatch *match = NULL;
    ParlourStatus status = parlour_match_create(&setup, deals, count, &match, error);
    CHECK_INT(match != NULL, status == PARLOUR_OK);
    parlour_match_destroy(match);
    return status;
}

TEST(zero_means_the_default)
{
    ParlourSetup setup = {.turns = true};
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
    CHECK(setup.seat_count == 1 && !setup.turns && setup.target == 3);
    CHECK(setup.rows == 5 && setup.columns == 3);
    CHECK(setup.deck_size == 60 && setup.card_time_limit == 10000);
    CHECK_TEXT(setup.table, PARLOUR_CLASSIC_TABLE);
}

TEST(a_bad_setup_is_refused_and_left_as_it_was)
{
    static const struct {
        ParlourSetup setup;
        ParlourStatus status;
        const char *names;
    } cases[] = {
        {{.game = (ParlourGame)GAME_SLOTS}, PARLOUR_INVALID_SETUP, "game"},
        {{.seat_count = 9}, PARLOUR_INVALID_SETUP, "limit of 8"},
        {{.seat_count = -1}, PARLOUR_INVALID_SETUP, "seats"},
        {{.seats = {{.player = (ParlourPlayer)4}}}, PARLOUR_INVALID_SETUP, "player"},
        {{.seats = {{.handicap = 6}}}, PARLOUR_INVALID_SETUP, "limit of 5"},
        {{.target = 31}, PARLOUR_INVALID_SETUP, "from 1 to a limit of 30"},
        {{.par = -1}, PARLOUR_INVALID_SETUP, "par"},
        {{.puzzle_time_limit = -1}, PARLOUR_INVALID_SETUP, "puzzle's time"},
        {{.card_time_limit = 3600001}, PARLOUR_INVALID_SETUP, "limit of 3600000"},
        {{.tube_set = (ParlourTubeSet)3}, PARLOUR_INVALID_SETUP, "tubes"},
        {{.rows = 41, .columns = 1}, PARLOUR_INVALID_SIZE, "40 x 40"},
        {{.rows = 1, .columns = 21, .seat_count = 2}, PARLOUR_INVALID_SIZE, "20 x 20"},
        {{.rows = 3}, PARLOUR_INVALID_SIZE, "1 x 1"},
        {{.deck = (ParlourDeck)3}, PARLOUR_INVALID_SETUP, "deck"},
        {{.deck_size = 7}, PARLOUR_INVALID_SETUP, "multiple of 5"},
        {{.deck_size = 65}, PARLOUR_INVALID_SETUP, "up to 60"},
        {{.deck_size = -5}, PARLOUR_INVALID_SETUP, "deck"},
        {{.table = "red chair"}, PARLOUR_INVALID_TABLE, "5"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourSetup setup = cases[i].setup;
        ParlourError error = {0};
        CHECK_INT(parlour_setup_complete(&setup, &error), cases[i].status);
        CHECK_TEXT(strstr(error.cause, cases[i].names) ? cases[i].names : error.cause,
                   cases[i].names);
        CHECK_INT(setup.seat_count, cases[i].setup.seat_count);
        CHECK_INT(setup.columns, cases[i].setup.columns);
        CHECK_INT(create(setup, NULL, 0, NULL), cases[i].status);
    }
}

TEST(a_table_text_without_an_end_is_refused)
{
    ParlourSetup setup = {.game = PARLOUR_BLITZ};
    memset(setup.table, 'x', sizeof setup.table);
    CHECK_INT(create(setup, NULL, 0, NULL), PARLOUR_INVALID_TABLE);
}

TEST(scripted_deals_come_first_and_the_seed_deals_the_rest)
{
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE, .rows = 2, .columns = 2, .target = 3};
    TestMatch test = test_open_with(setup, (const char *[]){"##\n#-", "-#\n##", NULL});
    for (int heat = 0; heat < 3; heat++) {
        test_play_heat(&test, SEAT(0));
    }
    CHECK_TEXT(test_deal(&test, 0), "##\n#-");
    CHECK_TEXT(test_deal(&test, 1), "-#\n##");
    CHECK_TEXT(test_deal(&test, 2), "##\n##");
    test_close(&test);
}

TEST(a_bad_deal_is_refused_by_its_number)
{
    static const struct {
        ParlourDeal deal;
        ParlourStatus status;
    } cases[] = {
        {{PARLOUR_EUREKA, "PP,RR,G"}, PARLOUR_INVALID_CONFIGURATION},
        {{PARLOUR_EUREKA, "PPRRG,G,"}, PARLOUR_INVALID_CONFIGURATION},
        {{PARLOUR_DRESSAGE, ""}, PARLOUR_INVALID_SIZE},
        {{PARLOUR_DRESSAGE, "##\n"}, PARLOUR_INVALID_SIZE},
        {{PARLOUR_DRESSAGE, "--"}, PARLOUR_INVALID_SETUP},
        {{PARLOUR_DRESSAGE, "#-"}, PARLOUR_NO_SOLUTION},
        {{PARLOUR_BLITZ, "red chair,blue book"}, PARLOUR_INVALID_CARD},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourSetup setup = {.game = cases[i].deal.game, .rows = 1, .columns = 2};
        ParlourError error = {0};
        CHECK_INT(create(setup, &cases[i].deal, 1, &error), cases[i].status);
        CHECK(strstr(error.cause, "in deal 1, ") == error.cause);
    }
}

TEST(a_deal_must_be_for_the_game_of_its_heat)
{
    const ParlourDeal deals[] = {{PARLOUR_EUREKA, "P,RRP,GG"}, {PARLOUR_DRESSAGE, "##"}};
    ParlourSetup setup = {.game = PARLOUR_PARTY, .seat_count = 2, .rows = 1, .columns = 2};
    CHECK_INT(create(setup, deals, 2, NULL), PARLOUR_OK);
    CHECK_INT(create(setup, deals + 1, 1, NULL), PARLOUR_INVALID_SETUP);
    setup.turns = true;
    CHECK_INT(create(setup, deals, 2, NULL), PARLOUR_INVALID_SETUP);
    CHECK_INT(create((ParlourSetup){.game = PARLOUR_BLITZ}, deals, 1, NULL), PARLOUR_INVALID_SETUP);
}
