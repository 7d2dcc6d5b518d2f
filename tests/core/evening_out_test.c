#include "bot_evening.h"
#include "support/test.h"
#include "test_match.h"

#include <estimate.h>
#include <helping.h>

enum { ROUNDS = 1000, MINUTE = 60 * 1000 };

TEST(an_easy_bot_takes_from_a_third_to_a_half_of_the_rounds_from_a_sharp_one)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        ParlourSetup setup = evening_setup(game, DIFFICULTY_USUAL);
        setup.seats[0] = (ParlourSeatSetup){PARLOUR_EASY_BOT, .helping_hand = 1};
        setup.seats[1].player = PARLOUR_SHARP_BOT;
        setup.evens_out = true;
        int taken = evening_rounds_taken(setup, ROUNDS);
        CHECK(3 * taken >= ROUNDS && 2 * taken <= ROUNDS);
    }
}

static bool has_terms(const TestMatch *test, int seat, int helping_hand, int handicap)
{
    return test_attempt(test, seat)->helping_hand == helping_hand &&
           test_attempt(test, seat)->handicap == handicap;
}

TEST(the_terms_follow_the_rounds_only_where_the_match_evens_out)
{
    static const struct {
        int winner, help_after, handicap_after;
    } rounds[] = {{0, 0, 0}, {0, 1, 1}, {0, 2, 2}, {0, 2, 3}, {1, 1, 2}, {1, 0, 0}};
    for (int evens_out = 0; evens_out <= 1; evens_out++) {
        ParlourSetup setup = {.game = PARLOUR_BLITZ, .seat_count = 2, .evens_out = evens_out};
        TestMatch test = test_open(setup);
        for (int i = 0; i < COUNT(rounds); i++) {
            test_play_heat(&test, SEAT(rounds[i].winner));
            test_start(&test);
            CHECK(has_terms(&test, 0, 0, evens_out * rounds[i].handicap_after));
            CHECK(has_terms(&test, 1, evens_out * rounds[i].help_after, 0));
        }
        leads_follow_match(setup.seats, test.match);
        CHECK(setup.seats[0].lead == 80 && setup.seats[1].lead == -59);
        test_close(&test);
    }
}

TEST(a_lead_never_takes_all_of_a_chosen_help_or_passes_a_limit)
{
    for (int i = 0; i < (PARLOUR_MAX_HELPING_HAND + 1) * (PARLOUR_MAX_HANDICAP + 1); i++) {
        ParlourSeatSetup seat = {.helping_hand = i % 3, .handicap = i / 3};
        Terms last = {PARLOUR_MAX_HELPING_HAND, 0};
        for (seat.lead = -PARLOUR_MAX_LEAD; seat.lead <= PARLOUR_MAX_LEAD; seat.lead += 50) {
            Terms terms = terms_evened_out(seat);
            CHECK(terms.helping_hand <= last.helping_hand &&
                  terms.helping_hand >= (seat.helping_hand > 0));
            CHECK(terms.handicap >= last.handicap && terms.handicap <= PARLOUR_MAX_HANDICAP);
            CHECK(seat.lead != 0 ||
                  (terms.helping_hand == seat.helping_hand && terms.handicap == seat.handicap));
            last = terms;
        }
        ParlourSetup setup = {.seat_count = 2, .seats = {seat, seat}, .evens_out = true};
        for (int round = 0; round < 40; round++) {
            leads_follow_round(setup.seats, 2, SEAT(round / 20));
            CHECK_INT(parlour_setup_complete(&setup, NULL), PARLOUR_OK);
        }
    }
}

TEST(a_party_plays_only_its_chosen_games_and_each_as_often)
{
    for (int left_out = 0; left_out < 7; left_out++) {
        ParlourSetup setup = {.seat_count = 2, .left_out = left_out, .target = 2};
        TestMatch test = test_open(test_seat_all(setup, PARLOUR_MASTER_BOT));
        test_finish(&test);
        int played = 0;
        for (int heat = 0; heat < test.state->heat_count; heat++) {
            played |= game_bit(parlour_match_heat(test.match, heat)->game);
        }
        CHECK_INT(played, 7 - left_out);
        CHECK_INT(test.state->round % setup_count_games(&setup), 0);
        test_close(&test);
    }
    CHECK_INT(parlour_setup_complete(&(ParlourSetup){.left_out = 7}, NULL), PARLOUR_INVALID_SETUP);
}

TEST(each_difficulty_takes_longer_than_the_last_and_about_as_long_as_is_said)
{
    enum { MATCHES = 8 };
    for (int game = 0; game < GAME_SLOTS; game++) {
        ParlourTime easier = 0;
        for (Difficulty difficulty = 0; difficulty < DIFFICULTIES; difficulty++) {
            ParlourSetup setup =
                test_seat_all(evening_setup((ParlourGame)game, difficulty), PARLOUR_EASY_BOT);
            setup.seats[0].player = PARLOUR_SHARP_BOT;
            setup.evens_out = true;
            setup.seat_count = 3;
            REQUIRE(parlour_setup_complete(&setup, NULL) == PARLOUR_OK);
            ParlourTime time = 0;
            for (; setup.seed < MATCHES; setup.seed++) {
                time += evening_match_time(setup) / MATCHES;
            }
            Estimate estimate = estimate_race(&setup);
            ParlourTime minutes = (time + MINUTE / 2) / MINUTE;
            CHECK(minutes >= estimate.shortest && minutes <= estimate.longest);
            CHECK(time > easier);
            easier = time;
        }
    }
}
