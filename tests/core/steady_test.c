/* Steady hands: the rolling, where a ball lands, and what a drop does to a match. */
#include "support/test.h"
#include "test_match.h"

#include <estimate.h>
#include <helping.h>
#include <rolling.h>
#include <seating.h>

enum { LONG_TIME = 20000, GENTLE = TILT_LEVEL + 100 };

static const ParlourSetup steady = {
    .game = PARLOUR_EUREKA, .seed = 5, .seat_count = 2, .eureka_variant = PARLOUR_STEADY_HANDS};

/* Tips a tube until `back_at`, and then rights it. Returns how many balls left, and when the first
 * did. */
static int pour(int balls, int tilt, int back_at, int *first_at)
{
    Rolling rolling = rolling_begin(balls);
    for (int now = 0; rolling_step(&rolling, now < back_at ? tilt : 0) || now < back_at;
         now += ROLLING_STEP) {
        if (rolling_is_at_lip(&rolling)) {
            *first_at = rolling.count == balls ? now : *first_at;
            rolling_let_out(&rolling);
        }
    }
    return balls - rolling.count;
}

/* How long after the first ball has left the tube may still be righted, and keep the second. */
static int time_to_react(int balls, int tilt)
{
    int first_at = 0;
    int back_at = 0;
    while (pour(balls, tilt, back_at + ROLLING_STEP, &first_at) < 2) {
        back_at += ROLLING_STEP;
    }
    return back_at - first_at;
}

TEST(nothing_rolls_up_to_level_and_everything_does_past_it)
{
    int first_at = 0;
    for (int balls = 0; balls <= PARLOUR_DEFAULT_CAPACITY; balls++) {
        CHECK_INT(pour(balls, TILT_LEVEL + 10, LONG_TIME, &first_at), 0);
        CHECK_INT(pour(balls, TILT_LEVEL + 30, LONG_TIME, &first_at), balls);
    }
}

TEST(a_ball_goes_four_times_as_far_in_twice_the_time)
{
    Rolling rolling = rolling_begin(1);
    int start = rolling.balls[0].depth;
    rolling.tilt = GENTLE;
    int gone[2];
    for (int half = 0; half < 2; half++) {
        for (int step = 0; step < 100; step++) {
            rolling_step(&rolling, GENTLE);
        }
        gone[half] = start - rolling.balls[0].depth;
    }
    CHECK(gone[0] > ROLLING_BALL / 2);
    CHECK_INT((10 * gone[1] + gone[0] / 2) / gone[0], 40);
}

TEST(a_gentle_tilt_leaves_time_to_tip_back_and_a_steep_one_does_not)
{
    for (int balls = 2; balls <= PARLOUR_DEFAULT_CAPACITY; balls++) {
        CHECK(time_to_react(balls, GENTLE) >= 450);
        CHECK(time_to_react(balls, TILT_LEVEL + 150) >= 250);
        CHECK(time_to_react(balls, TILT_STEEPEST) < 100);
    }
}

TEST(however_it_is_shaken_the_balls_keep_in_line_and_come_to_rest)
{
    const Rolling upright = rolling_begin(PARLOUR_DEFAULT_CAPACITY);
    Rolling rolling = upright;
    bool is_in_line = true;
    int at_lip = 0;
    for (int step = 0; step < 20000; step++) {
        int shake = step / 150;
        rolling_step(&rolling, shake * shake * 7919 % 2400 - 100);
        at_lip += rolling_is_at_lip(&rolling);
        for (int i = 0, limit = upright.balls[0].depth; i < rolling.count; i++) {
            is_in_line &= rolling.balls[i].depth >= 0 && rolling.balls[i].depth <= limit;
            limit = rolling.balls[i].depth - ROLLING_BALL;
        }
    }
    CHECK(is_in_line && at_lip > 0);
    for (int now = 0; now < 1000; now += ROLLING_STEP) {
        rolling_step(&rolling, 0);
    }
    CHECK(!rolling_step(&rolling, 0));
    CHECK_INT(rolling.balls[3].depth, upright.balls[3].depth);
}

TEST(a_ball_lands_in_the_mouth_under_the_lip_or_in_a_gap)
{
    static const struct {
        int aim;
        ParlourVerb verb;
        int place;
        bool drops;
    } cases[] = {
        {-AIM_CATCH, PARLOUR_POUR, 0, false},     {AIM_CATCH, PARLOUR_POUR, 0, false},
        {-AIM_CATCH - 1, PARLOUR_SPILL, 0, true}, {AIM_CATCH + 1, PARLOUR_SPILL, 1, true},
        {AIM_TUBE, PARLOUR_SPILL, 1, true}, /* its own place */
        {2 * AIM_TUBE, PARLOUR_POUR, 2, true},    {INT32_MIN, PARLOUR_SPILL, 0, true},
        {INT32_MAX, PARLOUR_SPILL, 3, true},
    };
    ParlourTubes *tubes;
    REQUIRE(parlour_tubes_create("P,R,GGPR", 4, PARLOUR_NO_TUBE, &tubes, NULL) == PARLOUR_OK);
    for (int i = 0; i < COUNT(cases); i++) {
        ParlourCommand landing = rolling_landing(tubes, 1, cases[i].aim);
        CHECK_INT(landing.verb, cases[i].verb);
        CHECK_INT(landing.arguments[1], cases[i].place);
        CHECK_INT(rolling_would_drop(tubes, &landing), cases[i].drops);
    }
    parlour_tubes_destroy(tubes);
}

static ParlourStatus spill(TestMatch *test, int seat, int tube, int gap)
{
    return test_send(test, seat, (ParlourCommand){.verb = PARLOUR_SPILL, .arguments = {tube, gap}});
}

static ParlourStatus overfill(TestMatch *test, int seat)
{
    test_pour(test, seat, 0, 1);
    test_pour(test, seat, 0, 1);
    return test_pour(test, seat, 2, 1);
}

TEST(a_spill_or_a_full_tube_puts_the_seat_out_with_its_tubes_as_they_were)
{
    TestMatch test = test_open(steady);
    test_start(&test);
    CHECK_INT(spill(&test, 0, 0, 3), PARLOUR_OK);
    CHECK_INT(overfill(&test, 1), PARLOUR_OK);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_DROPPED_BALL);
    CHECK_INT(test_attempt(&test, 1)->outcome, PARLOUR_DROPPED_BALL);
    CHECK_TEXT(test_tubes(&test, 0), "PP,RR,GG");
    CHECK_TEXT(test_tubes(&test, 1), ",RRPP,GG");
    CHECK_INT(test.state->phase, PARLOUR_RESULT);
    test_close(&test);
}

TEST(only_a_ball_that_could_fall_is_spilled)
{
    TestMatch test = test_open(steady);
    test_start(&test);
    CHECK_INT(spill(&test, 0, 3, 0), PARLOUR_INVALID_MOVE);
    CHECK_INT(spill(&test, 0, 0, 4), PARLOUR_INVALID_MOVE);
    test_pour(&test, 0, 0, 1);
    test_pour(&test, 0, 0, 1);
    CHECK_INT(spill(&test, 0, 0, 0), PARLOUR_TOO_FEW_BALLS);
    test_flip(&test, 0, 1);
    CHECK_INT(spill(&test, 0, 2, 0), PARLOUR_POUR_WHILE_FLIPPED);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PLAYING);
    test_close(&test);

    test = test_open((ParlourSetup){.game = PARLOUR_EUREKA, .seat_count = 2, .strict = true});
    test_start(&test);
    CHECK_INT(spill(&test, 0, 0, 0), PARLOUR_INVALID_COMMAND);
    test_close(&test);
}

TEST(a_helping_hand_holds_a_drop_back)
{
    ParlourSetup setup = steady;
    setup.seats[0].helping_hand = HAND_GUARDS;
    TestMatch test = test_open(setup);
    test_start(&test);
    CHECK_INT(spill(&test, 0, 0, 0), PARLOUR_INVALID_MOVE);
    CHECK_INT(overfill(&test, 0), PARLOUR_INVALID_MOVE);
    CHECK_INT(test_attempt(&test, 0)->outcome, PARLOUR_PLAYING);
    test_close(&test);
}

static int spills_of(ParlourPlayer bot, ParlourEurekaVariant variant)
{
    int spills = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        ParlourSetup setup = {PARLOUR_EUREKA, seed, 1, .target = 25, .eureka_variant = variant};
        TestMatch test = test_open(test_seat_all(setup, bot));
        test_finish(&test);
        int count;
        const ParlourCommand *journal = parlour_match_journal(test.match, &count);
        for (int i = 0; i < count; i++) {
            spills += journal[i].verb == PARLOUR_SPILL;
        }
        test_close(&test);
    }
    return spills;
}

TEST(better_bots_spill_less)
{
    int easy = spills_of(PARLOUR_EASY_BOT, PARLOUR_STEADY_HANDS);
    int sharp = spills_of(PARLOUR_SHARP_BOT, PARLOUR_STEADY_HANDS);
    int master = spills_of(PARLOUR_MASTER_BOT, PARLOUR_STEADY_HANDS);
    CHECK(master > 0 && master < sharp && sharp < easy && easy < 100); /* in 300 rounds */
    CHECK_INT(spills_of(PARLOUR_EASY_BOT, PARLOUR_CLASSIC_EUREKA), 0);
}

TEST(a_race_is_expected_to_take_longer)
{
    ParlourSetup setup = steady;
    setup.target = 20;
    REQUIRE(parlour_setup_complete(&setup, NULL) == PARLOUR_OK);
    Estimate tilted = estimate_race(&setup);
    setup.eureka_variant = PARLOUR_CLASSIC_EUREKA;
    Estimate classic = estimate_race(&setup);
    CHECK(tilted.shortest > classic.shortest && tilted.longest > classic.longest);
}

TEST(a_race_needs_a_pointer_at_every_persons_seat)
{
    ParlourSetup party = steady;
    party.game = PARLOUR_PARTY;
    CHECK(setup_needs_pointer(&steady) && setup_needs_pointer(&party));
    party.left_out = game_bit(PARLOUR_EUREKA);
    CHECK(!setup_needs_pointer(&party));

    Seating seating = {4, .needs_pointers = true,
                       .devices = {{DEVICE_MOUSE, 0},
                                   {DEVICE_NONE, 0},
                                   {DEVICE_PHONE, 1},
                                   {DEVICE_TOUCH, 0},
                                   {DEVICE_PAD, 1}}};
    int seat;
    CHECK_INT(seating_check(&seating, &seat), SEATING_OK);
    seating.count++;
    CHECK(seating_check(&seating, &seat) == SEATING_NO_POINTER && seat == 4);
    seating.turns = true;
    CHECK_INT(seating_check(&seating, &seat), SEATING_OK);
}
