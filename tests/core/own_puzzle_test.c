#include "support/test.h"
#include "test_match.h"

#include <stdio.h>
#include <string.h>

static ParlourSetup own(ParlourGame game, const char *text)
{
    ParlourSetup setup = {.game = game};
    snprintf(setup.puzzle, sizeof setup.puzzle, "%s", text);
    return setup;
}

TEST(a_rack_and_a_card_are_read_as_people_type_them)
{
    ParlourSetup setup = own(PARLOUR_EUREKA, " pp , rr,GG,\r\n>\r\nP,rrp,g,g \r\n");
    setup.target = 5;
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
    CHECK_TEXT(setup.puzzle, "PP,RR,GG, > P,RRP,G,G");
    CHECK(setup.tube_set == PARLOUR_ADVANCED_SET && setup.target == 1);
    TestMatch test = test_open(setup);
    test_start(&test);
    CHECK_TEXT(test_tubes(&test, 0), "PP,RR,GG,");
    test_solve(&test, 0);
    CHECK(test.state->decided);
    CHECK_INT(test_attempt(&test, 0)->par, 2);
    test_close(&test);
}

TEST(a_rack_and_a_card_are_read_as_editors_and_chats_save_them)
{
    ParlourSetup setup =
        own(PARLOUR_EUREKA, "\uFEFF\r\nPP,\u00A0RR,GG,\u00A0>\u00A0P,RRP,G,G\u200B\n");
    CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
    CHECK_TEXT(setup.puzzle, "PP,RR,GG, > P,RRP,G,G");
    CHECK_INT(setup_game_of_puzzle("\uFEFFPP,RR,GG"), PARLOUR_EUREKA);
}

TEST(a_puzzle_that_cannot_be_played_is_refused_by_name)
{
    static const struct {
        ParlourGame game;
        ParlourStatus status;
        const char *text, *cause;
    } cases[] = {
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "PP,RR,GG", "a rack and a card"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "PP,RR,GG > P,R,G,G", "the card 4"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "PP,RR,GG > PP,RR,GB", "card has B"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "PP,RR,GG > PP,RR,GY", "rack's balls"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "PPRRG,,G > PP,RR,GG", "limit is 4"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_CONFIGURATION, "P,RR GG,P > PP,RR,GG", "\"RR GG\""},
        {PARLOUR_EUREKA, PARLOUR_PAST_LIMIT, "P,R > R,P", "limit of 5 tubes"},
        {PARLOUR_EUREKA, PARLOUR_PAST_LIMIT, "PPPP,RRRR,GGGG,Y > ,,,", "limit of 12 balls"},
        {PARLOUR_EUREKA, PARLOUR_INVALID_SETUP, "PP,RR,GG > GG,PP,RR", "already"},
        {PARLOUR_EUREKA, PARLOUR_NO_SOLUTION, "PPPP,RRRR,GGGG > PPPR,RRRP,GGGG", ""},
        {PARLOUR_PARTY, PARLOUR_INVALID_SETUP, "110/100/000", "party takes no own puzzle"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourSetup setup = own(cases[i].game, cases[i].text);
        ParlourMatch *match = NULL;
        ParlourError error = {0};
        CHECK_INT(parlour_match_create(&setup, NULL, 0, &match, &error), cases[i].status);
        CHECK(strstr(error.cause, cases[i].cause));
    }
    ParlourSetup endless = {.game = PARLOUR_EUREKA};
    memset(endless.puzzle, 'P', sizeof endless.puzzle);
    CHECK_INT(parlour_setup_complete(&endless, NULL), PARLOUR_INVALID_SETUP);
}

TEST(every_turn_and_every_round_after_a_tie_starts_from_the_puzzle)
{
    ParlourSetup setup = own(PARLOUR_EUREKA, "PP,RR,GG > P,RRPG,G");
    setup.seat_count = 2;
    setup.turns = true;
    TestMatch test = test_open(setup);
    for (int heat = 0; heat < 4; heat++) {
        REQUIRE(test_start(&test));
        CHECK_TEXT(test_tubes(&test, test.state->turn_seat), "PP,RR,GG");
        CHECK(test_deal_is(&test, "P,RRPG,G"));
        test_wait(&test, heat == 3 ? 500 : 100);
        test_solve(&test, test.state->turn_seat);
    }
    CHECK(test.state->decided && test.state->round == 2);
    test_close(&test);
}

TEST(a_puzzles_text_tells_its_game)
{
    CHECK_INT(setup_game_of_puzzle("pp,rr,gg > p,rrp,gg"), PARLOUR_EUREKA);
    CHECK_INT(setup_game_of_puzzle("PP,RR > X"), PARLOUR_EUREKA);
    CHECK_INT(setup_game_of_puzzle("pp, RR, gg"), PARLOUR_EUREKA);
    CHECK_INT(setup_game_of_puzzle("110\r\n100\r\n"), PARLOUR_DRESSAGE);
    CHECK_INT(setup_game_of_puzzle("2x1:d,4"), PARLOUR_DRESSAGE);
    CHECK_INT(setup_game_of_puzzle("j4n0-rs1a-gr5"), PARLOUR_PARTY);
    CHECK_INT(setup_game_of_puzzle(""), PARLOUR_PARTY);
}

TEST(a_variant_or_any_puzzle_implies_a_game)
{
    CHECK_INT(setup_implied_game(&(ParlourSetup){0}, NULL), PARLOUR_PARTY);
    CHECK_INT(setup_implied_game(&(ParlourSetup){.say = true}, NULL), PARLOUR_BLITZ);
    CHECK_INT(setup_implied_game(&(ParlourSetup){.say = true}, "pp,rr,gg"), PARLOUR_EUREKA);
    CHECK_INT(setup_implied_game(&(ParlourSetup){0}, "?"), PARLOUR_DRESSAGE);
}
