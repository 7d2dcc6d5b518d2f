/* Say it, and fair time for a button that is held. */
#include "support/test.h"
#include "test_match.h"

#include <helping.h>
#include <moments.h>

#include <stdio.h>
#include <string.h>

enum { KEYS, MOUSE };
enum { BOTTLE = 2, GHOST = 4, LIMIT = 2000 };

/* The ghost is to be said, and then the bottle grabbed. */
static const char *const deals[] = {"red book,white ghost", "blue chair,green bottle", NULL};

static ParlourSetup say_it(int seat_count)
{
    return (ParlourSetup){
        .game = PARLOUR_BLITZ, .seat_count = seat_count, .card_time_limit = LIMIT, .say = true};
}

static TestMatch start(ParlourSetup setup)
{
    TestMatch test = test_open_with(setup, deals);
    REQUIRE(test_start(&test));
    return test;
}

static ParlourStatus send(TestMatch *test, int seat, ParlourVerb verb, int item, int lag)
{
    return test_send(test, seat, (ParlourCommand){.verb = verb, .arguments = {item}, .lag = lag});
}

static ParlourOutcome outcome_of(const char *table, const char *card, ParlourVerb verb, int item)
{
    ParlourSetup setup = say_it(1);
    snprintf(setup.table, sizeof setup.table, "%s", table);
    TestMatch test = test_open_with(setup, (const char *[]){card, NULL});
    REQUIRE(test_start(&test));
    CHECK_INT(send(&test, 0, verb, item, 0), PARLOUR_OK);
    ParlourOutcome outcome = test_attempt(&test, 0)->outcome;
    test_close(&test);
    return outcome;
}

/* Goes by the card's text, on every card and with every answer. */
static void check_table(const char *text, const char *trigger)
{
    ParlourTable table;
    REQUIRE(parlour_table_read(text, &table, NULL) == PARLOUR_OK);
    ParlourCard cards[PARLOUR_TABLE_CARDS];
    parlour_card_list(cards);
    for (const ParlourCard *card = cards; card < cards + PARLOUR_TABLE_CARDS; card++) {
        char deal[PARLOUR_TABLE_TEXT_SIZE];
        parlour_card_text(card, &table, deal, sizeof deal);
        for (int i = 0; i < 2 * PARLOUR_TABLE_ITEMS; i++) {
            bool says = i % 2;
            bool is_right =
                i / 2 == parlour_card_answer(card) && says == (strstr(deal, trigger) != NULL);
            CHECK_INT(outcome_of(text, deal, says ? PARLOUR_SAY : PARLOUR_GRAB, i / 2),
                      is_right ? PARLOUR_ANSWERED : PARLOUR_WRONG_GRAB);
        }
    }
}

TEST(a_book_in_any_colour_is_said_and_on_an_own_table_the_second_shape)
{
    check_table(PARLOUR_CLASSIC_TABLE, "book");
    check_table("blue book,pink hat,red key,white ghost,gray mouse", "hat");
}

TEST(the_classic_game_has_no_saying_and_credits_no_hold)
{
    TestMatch test = start((ParlourSetup){.game = PARLOUR_BLITZ});
    test_wait(&test, 1000);
    CHECK_INT(send(&test, 0, PARLOUR_SAY, GHOST, 0), PARLOUR_INVALID_COMMAND);
    CHECK_INT(send(&test, 0, PARLOUR_GRAB, GHOST, PARLOUR_HOLD_TIME), PARLOUR_OK);
    CHECK(test_score(&test, 0) == 1 && test_attempt(&test, 0)->time == 1000);
    test_close(&test);
}

/* The match that a journal gives. */
static unsigned winners_played_back(const TestMatch *test)
{
    TestMatch copy = test_open_with(*parlour_match_setup(test->match), deals);
    parlour_match_set_autopilot(copy.match, false);
    int count;
    const ParlourCommand *journal = parlour_match_journal(test->match, &count);
    for (int i = 0; i < count; i++) {
        CHECK_INT(parlour_match_submit(copy.match, &journal[i], NULL), PARLOUR_OK);
    }
    parlour_match_advance(copy.match, test->state->clock);
    CHECK_INT(test_attempt(&copy, KEYS)->time, test_attempt(test, KEYS)->time);
    unsigned winners = test_heat(&copy)->winners;
    test_close(&copy);
    return winners;
}

/* The mouse clicks at 1000, and the key goes down `later` than that. */
static unsigned winners_with_press(int later)
{
    TestMatch test = start(say_it(2));
    test_wait(&test, 1000);
    send(&test, MOUSE, PARLOUR_SAY, GHOST, 0);
    test_wait(&test, later + PARLOUR_HOLD_TIME);
    send(&test, KEYS, PARLOUR_SAY, GHOST, PARLOUR_HOLD_TIME);
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    CHECK_INT(match_finish(test.match, KEYS).time, 1000 + later);
    unsigned winners = test_heat(&test)->winners;
    CHECK_INT(winners_played_back(&test), winners);
    test_close(&test);
    return winners;
}

TEST(the_earlier_press_wins_ties_tie_and_a_replay_agrees)
{
    CHECK_INT(winners_with_press(-PARLOUR_HOLD_TIME + 1), SEAT(KEYS));
    CHECK_INT(winners_with_press(-PARLOUR_TIE_TIME), SEAT(KEYS));
    CHECK_INT(winners_with_press(-PARLOUR_TIE_TIME + 1), SEAT(KEYS) | SEAT(MOUSE));
    CHECK_INT(winners_with_press(PARLOUR_TIE_TIME - 1), SEAT(KEYS) | SEAT(MOUSE));
    CHECK_INT(winners_with_press(PARLOUR_TIE_TIME), SEAT(MOUSE));
    CHECK_INT(winners_with_press(LATE_TIME), SEAT(MOUSE));
}

TEST(a_hold_is_credited_no_more_than_its_time)
{
    ParlourSetup setup = say_it(1);
    setup.seats[0].is_remote = true;
    TestMatch test = start(setup);
    test_wait(&test, 1000);
    send(&test, 0, PARLOUR_SAY, GHOST, 999);
    CHECK_INT(test_attempt(&test, 0)->time, 1000 - PARLOUR_HOLD_TIME);
    test_close(&test);
}

TEST(only_a_press_within_the_time_limit_counts)
{
    for (int early = 0; early <= 1; early++) {
        TestMatch test = start(say_it(1));
        test_wait(&test, LIMIT - early + PARLOUR_HOLD_TIME);
        send(&test, 0, PARLOUR_SAY, GHOST, PARLOUR_HOLD_TIME);
        CHECK_INT(test_score(&test, 0), early);
        test_close(&test);
    }
}

TEST(a_press_from_before_a_countdown_ended_does_nothing)
{
    TestMatch test = start(say_it(2));
    test_wait(&test, PARLOUR_HOLD_TIME - 1);
    CHECK_INT(send(&test, KEYS, PARLOUR_SAY, GHOST, PARLOUR_HOLD_TIME), PARLOUR_INVALID_COMMAND);
    test_wait(&test, 500);
    test_do(&test, 0, PARLOUR_PAUSE);
    test_do(&test, 0, PARLOUR_RESUME);
    test_wait(&test, test.state->resume_delay + 100);
    CHECK_INT(send(&test, KEYS, PARLOUR_SAY, GHOST, 101), PARLOUR_INVALID_COMMAND);
    CHECK_INT(send(&test, KEYS, PARLOUR_SAY, GHOST, 100), PARLOUR_OK);
    test_close(&test);
}

TEST(the_wrong_way_pays_unless_it_is_helped_or_came_after_the_winning_press)
{
    for (int kind = 0; kind < 3; kind++) {
        ParlourSetup setup = say_it(2);
        setup.seats[MOUSE].helping_hand = kind == 1;
        TestMatch test = start(setup);
        test_play_heat(&test, SEAT(MOUSE));
        REQUIRE(test_start(&test));
        test_wait(&test, 1000);
        send(&test, MOUSE, PARLOUR_SAY, BOTTLE, 0);
        test_wait(&test, 50);
        send(&test, KEYS, PARLOUR_GRAB, BOTTLE, kind == 2 ? 100 : 20);
        CHECK_INT(test_score(&test, MOUSE), kind > 0);
        CHECK_INT(test_score(&test, KEYS), 1 + (kind == 0));
        test_close(&test);
    }
}

TEST(what_a_helping_hand_rules_out_cannot_be_said)
{
    ParlourSetup setup = say_it(1);
    setup.seats[0].helping_hand = HAND_LEADS;
    TestMatch test = start(setup);
    int item = __builtin_ctz(match_ruled_out(test.match, 0));
    CHECK_INT(send(&test, 0, PARLOUR_SAY, item, 0), PARLOUR_INVALID_MOVE);
    test_solve(&test, 0);
    test_close(&test);
}

TEST(a_race_waits_for_the_holds_of_people_and_not_of_bots_nor_in_other_games)
{
    ParlourSetup setup = say_it(2);
    setup.seats[KEYS].player = PARLOUR_EASY_BOT;
    TestMatch test = start(setup);
    send(&test, MOUSE, PARLOUR_SAY, GHOST, 0);
    CHECK_INT(parlour_match_deadline(test.match), test.now + PARLOUR_TIE_TIME);
    test_close(&test);

    test = test_open((ParlourSetup){.game = PARLOUR_PARTY, .seat_count = 2, .say = true});
    for (int heat = 0; heat < 3; heat++) {
        REQUIRE(test_start(&test));
        test_solve(&test, MOUSE);
        int wait = test_heat(&test)->game == PARLOUR_BLITZ ? PARLOUR_HOLD_TIME : 0;
        CHECK_INT(parlour_match_deadline(test.match), test.now + PARLOUR_TIE_TIME + wait);
        test_wait_for_deadline(&test);
    }
    CHECK_INT(test_heat(&test)->game, PARLOUR_BLITZ);
    test_close(&test);
}

typedef struct {
    int said, wrong_ways, wrong_items;
    ParlourTime median;
} BotPlay;

static BotPlay watch_bot(bool says)
{
    ParlourSetup setup = {.game = PARLOUR_BLITZ, .seed = 3, .say = says};
    setup.card_time_limit = 60 * 1000;
    setup.seats[0].player = PARLOUR_EASY_BOT;
    TestMatch test = test_open(setup);
    BotPlay play = {0};
    while (test_start(&test)) {
        int answer = parlour_card_answer(parlour_match_card(test.match));
        while (test.state->phase == PARLOUR_RACE) {
            test_wait_for_deadline(&test);
        }
        const ParlourAttempt *attempt = test_attempt(&test, 0);
        bool is_right = attempt->outcome == PARLOUR_ANSWERED;
        play.said += is_right && attempt->last_command.verb == PARLOUR_SAY;
        play.wrong_ways += !is_right && attempt->last_command.arguments[0] == answer;
        play.wrong_items += attempt->last_command.arguments[0] != answer;
    }
    play.median = parlour_match_summary(test.match, 0, PARLOUR_BLITZ).median_time;
    test_close(&test);
    return play;
}

TEST(bots_say_confuse_the_two_ways_and_take_a_little_longer)
{
    BotPlay classic = watch_bot(false);
    BotPlay saying = watch_bot(true);
    CHECK(classic.said == 0 && classic.wrong_ways == 0);
    CHECK(saying.said > 10 && saying.wrong_ways > 0 && saying.wrong_items > 0);
    CHECK(saying.median > classic.median && saying.median < classic.median * 13 / 10);
}
