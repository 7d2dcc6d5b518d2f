/* Every award is worked out again here, from the public heats and from a diary of the match. */
#include "any_race.h"
#include "support/test.h"

#include <awards.h>

enum { RACES = 600, NONE = -1 };

typedef struct {
    const TestMatch *test;
    const Diary *diary;
    int seat_count;
    int rounds;
} Facts;

static bool won(const Facts *facts, int seat, int round)
{
    return facts->diary->winners[round] & SEAT(seat);
}

/* Over the best of the others. */
static int lead(const Facts *facts, int seat, int round)
{
    int least = INT32_MAX;
    for (int other = 0; other < facts->seat_count; other++) {
        int gap = facts->diary->scores[round][seat] - facts->diary->scores[round][other];
        least = other != seat && gap < least ? gap : least;
    }
    return least;
}

static int64_t from_rounds(const Facts *facts, int seat, AwardKind kind)
{
    int wins = 0, leads = 0, streak = 0, comeback = 0, opening = 0;
    for (int first = facts->rounds; first >= 1; first--) {
        wins += won(facts, seat, first);
        leads += lead(facts, seat, first) > 0;
        opening = facts->diary->winners[first] ? first : opening;
        for (int last = first; last <= facts->rounds && won(facts, seat, last); last++) {
            streak = last - first + 1 > streak ? last - first + 1 : streak;
        }
        for (int last = first; last <= facts->rounds; last++) {
            if (lead(facts, seat, last) >= 0 && -lead(facts, seat, first) > comeback) {
                comeback = -lead(facts, seat, first);
            }
        }
    }
    bool has_lost = !(facts->test->state->winners & SEAT(seat));
    const int figures[AWARD_KINDS] = {
        [AWARD_COMEBACK] = comeback >= 2 ? comeback : 0,
        [AWARD_STREAK] = streak >= 2 ? streak : 0,
        [AWARD_PHOTO_FINISHES] = facts->diary->photo_finishes[seat],
        [AWARD_CLEAN_SWEEP] = wins == facts->rounds && wins >= 2 ? wins : 0,
        [AWARD_LED_THROUGHOUT] = leads == facts->rounds && leads >= 2 ? leads : 0,
        [AWARD_FIRST_POINT] = won(facts, seat, opening) ? opening : 0,
        [AWARD_STRONG_FINISH] = has_lost && won(facts, seat, facts->rounds) ? facts->rounds : 0,
        [AWARD_ROUNDS_WON] = wins,
        [AWARD_GOOD_COMPANY] = facts->rounds,
    };
    return figures[kind] > 0 ? figures[kind] : NONE;
}

static bool is_earned(const ParlourHeat *heat, int seat)
{
    return heat->attempts[seat].outcome == PARLOUR_ANSWERED && !heat->attempts[seat].helped &&
           (heat->pauses == 0 || !game_of(heat->game)->plays_deck);
}

static int64_t from_heats(const Facts *facts, int seat, AwardKind kind)
{
    int counts[AWARD_KINDS] = {0};
    for (int number = 0; number < facts->test->state->heat_count; number++) {
        const ParlourHeat *heat = parlour_match_heat(facts->test->match, number);
        const ParlourAttempt *attempt = &heat->attempts[seat];
        counts[AWARD_PERFECT] += is_earned(heat, seat) && !game_of(heat->game)->plays_deck &&
                                 attempt->moves == attempt->par;
        counts[AWARD_NO_FOULS] += attempt->moves > 0;
        counts[AWARD_RIGHT_ANSWERS] += attempt->outcome == PARLOUR_ANSWERED;
        counts[AWARD_DARING] += attempt->outcome >= PARLOUR_FALSE_CALL;
        counts[AWARD_KEPT_TRYING] += attempt->moves;
    }
    counts[AWARD_NO_FOULS] *= counts[AWARD_DARING] == 0;
    return counts[kind] > 0 ? counts[kind] : NONE;
}

static bool is_lowest_best(AwardKind kind)
{
    return kind == AWARD_QUICKEST || kind == AWARD_FEWEST_MOVES || kind == AWARD_STEADIEST;
}

static int64_t from_answers(const Facts *facts, int seat, Award award)
{
    int64_t least = INT64_MAX, most = 0, count = 0;
    for (int number = 0; number < facts->test->state->heat_count; number++) {
        const ParlourHeat *heat = parlour_match_heat(facts->test->match, number);
        const ParlourAttempt *attempt = &heat->attempts[seat];
        int64_t value = award.kind == AWARD_FEWEST_MOVES ? attempt->moves : attempt->time;
        if (heat->game == award.game && is_earned(heat, seat)) {
            least = value < least ? value : least;
            most = value > most ? value : most;
            count++;
        }
    }
    if (award.kind == AWARD_STEADIEST) {
        return count >= 3 ? most - least : NONE;
    }
    return count > 0 ? least : NONE;
}

static int64_t figure_of(const Facts *facts, int seat, Award award)
{
    if (is_lowest_best(award.kind)) {
        return from_answers(facts, seat, award);
    }
    int64_t figure = from_rounds(facts, seat, award.kind);
    return figure != NONE ? figure : from_heats(facts, seat, award.kind);
}

static void check_true(const Facts *facts, int seat, Award award)
{
    CHECK(award.figure != NONE);
    CHECK_INT(award.figure, figure_of(facts, seat, award));
    bool is_shared = false;
    bool another_fouled = false;
    for (int other = 0; other < facts->seat_count; other++) {
        int64_t rival = other == seat ? NONE : figure_of(facts, other, award);
        if (award.kind <= AWARD_STEADIEST && rival != NONE) {
            CHECK(is_lowest_best(award.kind) ? rival >= award.figure : rival <= award.figure);
            is_shared |= rival == award.figure;
        }
        another_fouled |= from_heats(facts, other, AWARD_DARING) != NONE;
    }
    CHECK_INT(award.is_shared, is_shared);
    CHECK(award.kind != AWARD_NO_FOULS || another_fouled);
    CHECK(award.kind != AWARD_FEWEST_MOVES || !game_of(award.game)->plays_deck);
}

/* A seat repeats another's kind only where no plain fact about it is left over. */
static void check_different(const Facts *facts, int seat, const Award *awards)
{
    int given[AWARD_KINDS] = {0};
    for (int other = 0; other < facts->seat_count; other++) {
        given[awards[other].kind]++;
    }
    bool repeats = given[awards[seat].kind] > 1 || awards[seat].kind == AWARD_GOOD_COMPANY;
    for (AwardKind kind = AWARD_CLEAN_SWEEP; kind <= AWARD_RIGHT_ANSWERS && repeats; kind++) {
        CHECK(given[kind] > 0 || kind == AWARD_NO_FOULS ||
              figure_of(facts, seat, (Award){.kind = kind}) == NONE);
    }
}

TEST(every_award_is_true_and_every_kind_is_given)
{
    static Diary diary;
    int given[AWARD_KINDS] = {0};
    for (uint64_t seed = 0; seed < RACES; seed++) {
        TestMatch test = any_race(seed, &diary, NULL);
        Facts facts = {&test, &diary, parlour_match_setup(test.match)->seat_count,
                       test.state->round};
        Award awards[PARLOUR_MAX_SEATS];
        REQUIRE(awards_give(test.match, awards));
        for (int seat = 0; seat < facts.seat_count; seat++) {
            check_true(&facts, seat, awards[seat]);
            check_different(&facts, seat, awards);
            given[awards[seat].kind]++;
        }
        test_close(&test);
    }
    for (int kind = 0; kind < AWARD_KINDS; kind++) {
        CHECK(given[kind] > 0);
    }
}

static TestMatch open_deck(int seat_count)
{
    return test_open(
        (ParlourSetup){.game = PARLOUR_BLITZ, .seat_count = seat_count, .deck_size = 5});
}

TEST(only_a_decided_race_has_awards)
{
    Award awards[PARLOUR_MAX_SEATS];
    for (int seat_count = 1; seat_count <= 2; seat_count++) {
        TestMatch test = open_deck(seat_count);
        test_play_heat(&test, SEAT(0));
        CHECK(!awards_give(test.match, awards));
        test_finish(&test);
        CHECK_INT(awards_give(test.match, awards), seat_count > 1);
        test_close(&test);
    }
}

TEST(a_paused_card_and_a_helped_answer_are_not_the_quickest)
{
    TestMatch test = open_deck(4);
    REQUIRE(test_start(&test));
    test_do(&test, 0, PARLOUR_PAUSE);
    test_do(&test, 0, PARLOUR_RESUME);
    test_wait(&test, test.state->resume_delay + 50);
    test_solve(&test, 0);
    for (int seat = 1; seat <= 2; seat++) {
        test_wait_for_deadline(&test);
        REQUIRE(test_start(&test));
        test_wait(&test, 400 * (ParlourTime)seat);
        if (seat == 1) {
            test_do(&test, seat, PARLOUR_HELP);
        }
        test_solve(&test, seat);
    }
    test_finish(&test);
    Award awards[PARLOUR_MAX_SEATS];
    REQUIRE(awards_give(test.match, awards));
    CHECK_INT(awards[0].kind, AWARD_FIRST_POINT);
    CHECK_INT(awards[1].kind, AWARD_ROUNDS_WON);
    CHECK_INT(awards[2].kind, AWARD_QUICKEST);
    CHECK_INT(awards[2].figure, 800);
    CHECK_INT(awards[3].kind, AWARD_GOOD_COMPANY);
    test_close(&test);
}

/* Both pass the first card, and seat 0 takes the second just before seat 1. */
static AwardKind runner_ups_award(bool is_first_card_played_back)
{
    TestMatch test = open_deck(2);
    parlour_match_set_autopilot(test.match, !is_first_card_played_back);
    test_play_heat(&test, 0);
    parlour_match_set_autopilot(test.match, true);
    REQUIRE(test_start(&test));
    test_solve(&test, 0);
    test_wait(&test, 100);
    int answer = parlour_card_answer(parlour_match_card(test.match));
    test_send(&test, 1, (ParlourCommand){.verb = PARLOUR_GRAB, .arguments = {answer}});
    test_finish(&test);
    Award awards[PARLOUR_MAX_SEATS];
    REQUIRE(awards_give(test.match, awards));
    test_close(&test);
    return awards[1].kind;
}

TEST(photo_finishes_are_not_counted_where_some_may_have_been_missed)
{
    CHECK_INT(runner_ups_award(false), AWARD_PHOTO_FINISHES);
    CHECK_INT(runner_ups_award(true), AWARD_GOOD_COMPANY);
}
