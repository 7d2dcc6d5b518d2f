/* Finds and proves a short solution among very many, as Brouwer and Zimmermann find a code's
 * lightest word.
 *
 * A key is a set of cards, one for each quiet set, whose turns decide all others. A pass cuts the
 * part into keys, and for each tries every solution that turns at most `depth` of its cards. One
 * that the pass missed turns more than that in every key, and so cannot be short. */
#pragma once

#include "base/random.h"
#include "dressage/solver_equations.h"

enum { KEYS_TRY_WORK = 40 }; /* what trying one solution takes, as STEP_WORK counts */

typedef struct {
    Part part;
    CardSet best; /* the part's cards of the shortest solution so far */
    int length;   /* of those */
    int64_t tries_left;
    bool may_guess; /* goes on with shallow passes, once a deeper one would take too long */
    bool is_guessing;
    int depth;
    int bound;      /* no solution that this pass has missed so far is shorter */
    CardSet unused; /* by this pass's keys */
    int key_count;  /* in this pass */
    int fresh;      /* the cards of this key that no earlier one has */
    CardSet base;   /* the solution that turns none of this key */
    int branch;     /* the first card of the key that the next tries turn */
    Random random;
} KeySearch;

typedef enum { KEYS_SEARCHING, KEYS_PROVED, KEYS_GAVE_UP } KeysResult;

/* The search rewrites the part's quiet sets, into others that make the same solutions. */
void keys_start(KeySearch *search, Part part, const CardSet *turns, int64_t tries, bool may_guess);
/* Searches a little, and adds what that took to `*work`. */
KeysResult keys_step(KeySearch *search, int64_t *work);
