/* A match under test, with the clock that drives it. */
#pragma once

#include <game.h>
#include <parlour/match.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define SEAT(seat) (1U << (seat))

typedef struct {
    ParlourMatch *match;
    const ParlourState *state;
    ParlourTime now;
} TestMatch;

/* Verbs run from 0 to one under this. */
int test_verb_count(void);

TestMatch test_open(ParlourSetup setup);
TestMatch test_open_dealt(ParlourSetup setup, const ParlourDeal *deals, int count);
/* The first heats take `deals`, a list of the set-up's game that ends with NULL. */
TestMatch test_open_with(ParlourSetup setup, const char *const *deals);
void test_close(TestMatch *test);
/* Fills every seat with one kind of player. */
ParlourSetup test_seat_all(ParlourSetup setup, ParlourPlayer player);

void test_wait(TestMatch *test, ParlourTime time);
void test_wait_for_deadline(TestMatch *test);
/* Goes on, pressing on where the match waits, until a race is on or the match is over. Returns
 * whether a race is on. */
bool test_start(TestMatch *test);
/* Lets bots and clocks play the match out. */
void test_finish(TestMatch *test);

ParlourStatus test_send(TestMatch *test, int seat, ParlourCommand command);
ParlourStatus test_do(TestMatch *test, int seat, ParlourVerb verb);
ParlourStatus test_pour(TestMatch *test, int seat, int from, int to);
ParlourStatus test_flip(TestMatch *test, int seat, int tube);
ParlourStatus test_turn(TestMatch *test, int seat, int card);
ParlourStatus test_grab_wrong(TestMatch *test, int seat);
/* Answers at once and in the fewest moves, in any game. */
void test_solve(TestMatch *test, int seat);
/* Plays the next heat, which exactly the seats in `winners` answer. */
void test_play_heat(TestMatch *test, unsigned winners);

const ParlourHeat *test_heat(const TestMatch *test);
const ParlourAttempt *test_attempt(const TestMatch *test, int seat);
int test_score(const TestMatch *test, int seat);
/* These two are valid until the next call of the same function. */
const char *test_tubes(const TestMatch *test, int seat);
const char *test_deal(const TestMatch *test, int heat);
/* Whether the current heat's challenge is this one, and whether it was dealt from heat `first` on.
 */
bool test_deal_is(const TestMatch *test, const char *text);
bool test_deal_repeats(const TestMatch *test, int first);
