#include "any_race.h"
#include "support/test.h"

#include <moments.h>
#include <progress.h>

enum { RACES = 200 };

static TestMatch start(ParlourSetup setup)
{
    TestMatch test = test_open(setup);
    REQUIRE(test_start(&test));
    return test;
}

static ParlourSetup deck_for(int seat_count)
{
    return (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = seat_count, .deck_size = 5};
}

static ParlourStatus grab_right(TestMatch *test, int seat)
{
    int item = parlour_card_answer(parlour_match_card(test->match));
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {item}});
}

static int journal_length(const TestMatch *test)
{
    int count;
    parlour_match_journal(test->match, &count);
    return count;
}

TEST(a_late_grab_is_refused_and_noted_once)
{
    TestMatch test = start(deck_for(3));
    test_wait(&test, 700);
    grab_right(&test, 0);
    test_wait(&test, 40);
    CHECK(!match_takes_late_answer(test.match, 0) && match_takes_late_answer(test.match, 1));
    CHECK_INT(test_grab_wrong(&test, 2), PARLOUR_INVALID_COMMAND);
    CHECK_INT(grab_right(&test, 2), PARLOUR_INVALID_COMMAND);
    CHECK_INT(match_moments(test.match).runner_up, PARLOUR_NO_SEAT);
    test_wait(&test, 40);
    CHECK_INT(grab_right(&test, 1), PARLOUR_INVALID_COMMAND);

    Finish second = match_finish(test.match, 1);
    CHECK(second.is_known && second.is_right && second.is_late);
    CHECK_INT(second.time, 780);
    CHECK(match_finish(test.match, 2).is_known && !match_finish(test.match, 2).is_right);
    CHECK(match_finish(test.match, 0).is_right && !match_finish(test.match, 0).is_late);
    CHECK_INT(match_moments(test.match).runner_up, 1);
    CHECK_INT(match_moments(test.match).margin, 80);
    CHECK_INT(journal_length(&test), 1);
    CHECK_INT(test_attempt(&test, 2)->outcome, PARLOUR_PLAYING);

    REQUIRE(test_start(&test));
    CHECK(!match_finish(test.match, 1).is_known);
    test_close(&test);
}

static Moments moments_of_gap(ParlourTime gap, bool *is_noted)
{
    TestMatch test = start(deck_for(2));
    grab_right(&test, 0);
    test_wait(&test, gap);
    grab_right(&test, 1);
    Moments moments = match_moments(test.match);
    *is_noted = match_finish(test.match, 1).is_known;
    test_close(&test);
    return moments;
}

TEST(the_gap_makes_a_tie_a_photo_finish_or_neither)
{
    static const ParlourTime gaps[] = {0, 9, 10, 300, 301, 1009, 1010};
    for (int i = 0; i < COUNT(gaps); i++) {
        bool is_noted;
        Moments moments = moments_of_gap(gaps[i], &is_noted);
        CHECK_INT(moments.tied, gaps[i] < 10 ? 3 : 0);
        CHECK_INT(moments.margin, gaps[i] >= 10 && gaps[i] <= 300 ? gaps[i] : 0);
        CHECK_INT(is_noted, gaps[i] < 1010);
    }
}

TEST(a_handicapped_answer_is_kept_secret_and_counts_later)
{
    ParlourSetup setup = deck_for(3);
    setup.seats[0].handicap = 1;
    TestMatch test = start(setup);
    grab_right(&test, 0);
    test_grab_wrong(&test, 2);
    test_wait(&test, 250);
    CHECK(!match_finish(test.match, 0).is_known);
    CHECK(match_finish(test.match, 2).is_known);
    grab_right(&test, 1);
    CHECK(match_finish(test.match, 0).is_right);
    CHECK_INT(match_moments(test.match).runner_up, 0);
    CHECK_INT(match_moments(test.match).margin, 150);
    test_close(&test);
}

TEST(late_moves_are_made_on_a_copy)
{
    TestMatch test = test_open_with((ParlourSetup){.game = PARLOUR_EUREKA, .seat_count = 3},
                                    (const char *[]){"P,RRP,GG", NULL});
    REQUIRE(test_start(&test));
    test_solve(&test, 0);
    test_wait(&test, 100);
    test_pour(&test, 1, 0, 1);
    CHECK(!match_finish(test.match, 1).is_known);
    test_do(&test, 1, PARLOUR_CALL);
    test_do(&test, 2, PARLOUR_CALL);
    CHECK(match_finish(test.match, 1).is_right);
    CHECK(match_finish(test.match, 2).is_known && !match_finish(test.match, 2).is_right);
    CHECK_TEXT(test_tubes(&test, 1), test_tubes(&test, 2));
    CHECK_INT(test_attempt(&test, 1)->moves, 0);
    test_close(&test);
}

TEST(nothing_is_noted_after_a_pause_or_in_playback)
{
    for (int pauses = 0; pauses <= 1; pauses++) {
        TestMatch test = start(deck_for(2));
        parlour_match_set_autopilot(test.match, pauses);
        grab_right(&test, 0);
        test_wait(&test, 20);
        if (pauses) {
            test_do(&test, 0, PARLOUR_PAUSE);
            test_do(&test, 0, PARLOUR_RESUME);
        }
        grab_right(&test, 1);
        CHECK(!match_finish(test.match, 1).is_known);
        CHECK_INT(match_late_deadline(test.match), PARLOUR_NEVER);
        test_close(&test);
    }
}

/* The same bot, raced twice: left to finish, and then beaten by 200 ms. */
static bool check_beaten_bot(ParlourSetup setup)
{
    TestMatch test = start(setup);
    while (test_attempt(&test, 1)->outcome == PARLOUR_PLAYING) {
        test_wait_for_deadline(&test);
    }
    ParlourAttempt alone = *test_attempt(&test, 1);
    test_close(&test);

    test = start(setup);
    test_wait(&test, alone.time - 200);
    test_solve(&test, 0);
    test_wait(&test, PARLOUR_TIE_TIME);
    while (!match_finish(test.match, 1).is_known) {
        ParlourTime due = match_late_deadline(test.match);
        REQUIRE(due > test.now && due != PARLOUR_NEVER);
        test_wait(&test, due - test.now - 1);
        CHECK(!match_finish(test.match, 1).is_known);
        test_wait(&test, 1);
    }
    Finish finish = match_finish(test.match, 1);
    CHECK(finish.is_late);
    CHECK_INT(finish.time, alone.time);
    CHECK_INT(finish.command.time, test.now);
    CHECK_INT(finish.command.arguments[0], alone.last_command.arguments[0]);
    CHECK_INT(finish.is_right, alone.outcome == PARLOUR_ANSWERED);
    CHECK_INT(match_moments(test.match).margin, finish.is_right ? 200 : 0);
    test_close(&test);
    return finish.is_right;
}

TEST(a_beaten_bot_finishes_as_and_when_it_would_have)
{
    int wrong = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        ParlourSetup setup = {.seed = seed, .seat_count = 2, .scrambled = true};
        setup.game = (ParlourGame)(FIRST_GAME + seed % GAME_COUNT);
        setup.seats[1].player = seed % 2 ? PARLOUR_MASTER_BOT : PARLOUR_SHARP_BOT;
        wrong += !check_beaten_bot(setup);
    }
    CHECK(wrong > 0);
}

TEST(turns_finish_against_each_other_when_the_round_ends)
{
    static const ParlourTime times[] = {2000, 2120, 2005};
    TestMatch test =
        test_open((ParlourSetup){.game = PARLOUR_DRESSAGE, .seat_count = 3, .turns = true});
    for (int seat = 0; seat < COUNT(times); seat++) {
        CHECK_INT(match_moments(test.match).runner_up, PARLOUR_NO_SEAT);
        REQUIRE(test_start(&test));
        test_wait(&test, times[seat]);
        test_solve(&test, seat);
    }
    CHECK_INT(match_moments(test.match).tied, SEAT(0) | SEAT(2));
    CHECK_INT(match_moments(test.match).runner_up, 1);
    CHECK_INT(match_moments(test.match).margin, 120);
    test_close(&test);
}

TEST(a_paid_card_can_change_the_lead_and_the_last_card_is_match_point)
{
    TestMatch test = test_open(deck_for(3));
    test_play_heat(&test, SEAT(0));
    CHECK_INT(match_moments(test.match).new_leader, PARLOUR_NO_SEAT);
    test_play_heat(&test, SEAT(0));
    test_play_heat(&test, 0);
    REQUIRE(test_start(&test));
    CHECK_INT(match_moments(test.match).match_point, 0);
    test_grab_wrong(&test, 0);
    grab_right(&test, 1);
    test_wait(&test, PARLOUR_TIE_TIME);
    CHECK_INT(match_moments(test.match).new_leader, 1);
    CHECK_INT(match_moments(test.match).match_point, SEAT(0) | SEAT(1));
    test_close(&test);
}

static unsigned highest(const int *scores, int count)
{
    unsigned seats = 0;
    for (int seat = 0; seat < count; seat++) {
        bool is_beaten = false;
        for (int other = 0; other < count; other++) {
            is_beaten |= scores[other] > scores[seat];
        }
        seats |= is_beaten ? 0 : SEAT(seat);
    }
    return seats;
}

static struct {
    unsigned match_point; /* as the latest race ran */
    int late_finishes, new_leaders, match_points_taken;
} seen;

static void check_finishes(const TestMatch *test, int count)
{
    for (int seat = 0; seat < count; seat++) {
        Finish finish = match_finish(test->match, seat);
        CHECK(!finish.is_right || phase_is_after_race(test->state->phase));
        CHECK(finish.command.time <= test->state->clock);
        CHECK(!finish.is_late || test_attempt(test, seat)->outcome == PARLOUR_PLAYING);
        seen.late_finishes += finish.is_late;
    }
    CHECK(match_late_deadline(test->match) > test->now);
}

static void check_moments(const TestMatch *test, const Diary *diary)
{
    const ParlourState *state = test->state;
    int count = parlour_match_setup(test->match)->seat_count;
    Moments moments = match_moments(test->match);
    check_finishes(test, count);

    unsigned leading = highest(diary->scores[state->round - !state->round_ended], count);
    CHECK_INT(moments.leaders, leading == SEAT(count) - 1 ? 0 : leading);
    unsigned former = 0;
    for (int round = 1; round < state->round; round++) {
        unsigned then = highest(diary->scores[round], count);
        former = __builtin_popcount(then) == 1 ? then : former;
    }
    bool is_new = state->round_ended && __builtin_popcount(leading) == 1 && former & ~leading;
    CHECK_INT(moments.new_leader, is_new ? __builtin_ctz(leading) : PARLOUR_NO_SEAT);
    seen.new_leaders += is_new;

    bool was_paid = false;
    for (int seat = 0; seat < count; seat++) {
        was_paid |= test_attempt(test, seat)->paid && state->run_length == 1;
    }
    if (!state->round_ended) {
        seen.match_point = moments.match_point;
    } else if (__builtin_popcount(state->round_winners) == 1 && !was_paid) {
        CHECK_INT(seen.match_point & state->round_winners, state->winners & state->round_winners);
        seen.match_points_taken += state->decided;
    }
    CHECK(!state->decided || moments.match_point == 0);
}

TEST(moments_agree_with_what_then_happens)
{
    static Diary diary;
    for (uint64_t seed = 0; seed < RACES; seed++) {
        TestMatch test = any_race(seed, &diary, check_moments);
        test_close(&test);
    }
    CHECK(seen.late_finishes > 0 && seen.new_leaders > 0 && seen.match_points_taken > 0);
}
