/* A match under test, with the clock that drives it. */
#pragma once

#include <parlour/match.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define SEAT(seat) (1U << (seat))

typedef struct {
    ParlourMatch *match;
    const ParlourState *state;
    ParlourTime now;
} Table;

Table table_open(ParlourSetup setup);
Table table_open_dealt(ParlourSetup setup, const ParlourDeal *deals, int count);
/* The first heats take `deals`, a list of the set-up's game that ends with NULL. */
Table table_open_with(ParlourSetup setup, const char *const *deals);
void table_close(Table *table);
/* Fills every seat with one kind of player. */
ParlourSetup table_seat_all(ParlourSetup setup, ParlourPlayer player);

void table_wait(Table *table, ParlourTime time);
void table_wait_for_deadline(Table *table);
/* Goes on, pressing on where the match waits, until a race is on or the match is over. Returns
 * whether a race is on. */
bool table_start(Table *table);
/* Lets bots and clocks play the match out. */
void table_finish(Table *table);

ParlourStatus table_send(Table *table, int seat, ParlourCommand command);
ParlourStatus table_do(Table *table, int seat, ParlourVerb verb);
ParlourStatus table_pour(Table *table, int seat, int from, int to);
ParlourStatus table_flip(Table *table, int seat, int tube);
ParlourStatus table_turn(Table *table, int seat, int card);
ParlourStatus table_grab_wrong(Table *table, int seat);
/* Answers at once and in the fewest moves, in any game. */
void table_solve(Table *table, int seat);
/* Plays the next heat, which exactly the seats in `winners` answer. */
void table_play_heat(Table *table, unsigned winners);

const ParlourHeat *table_heat(const Table *table);
const ParlourAttempt *table_attempt(const Table *table, int seat);
int table_score(const Table *table, int seat);
/* These two are valid until the next call of the same function. */
const char *table_tubes(const Table *table, int seat);
const char *table_deal(const Table *table, int heat);
/* Whether the current heat's challenge is this one, and whether it was dealt from heat `first` on.
 */
bool table_deal_is(const Table *table, const char *text);
bool table_deal_repeats(const Table *table, int first);
