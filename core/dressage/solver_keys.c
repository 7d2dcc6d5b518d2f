#include "dressage/solver_keys.h"

enum { GUESSING_DEPTH = 2, MAX_DEPTH = 8 };

/* Makes `card` the key's card number `place`, unless those before it decide its turn: afterwards,
 * only the quiet set of that number turns it. */
static bool add_to_key(KeySearch *search, int place, int card)
{
    CardSet *quiet = search->part.quiet;
    int found = place;
    while (found < search->part.count && !set_has(&quiet[found], card)) {
        found++;
    }
    if (found == search->part.count) {
        return false;
    }
    CardSet pivot = quiet[found];
    quiet[found] = quiet[place];
    for (int other = 0; other < search->part.count; other++) {
        if (set_has(&quiet[other], card)) {
            set_add(&quiet[other], &pivot);
        }
    }
    quiet[place] = pivot;
    if (set_has(&search->base, card)) {
        set_add(&search->base, &pivot);
    }
    return true;
}

/* Fills the key from `place` on, out of `cards` in a random order, and notes which it took. Returns
 * how many it then has. */
static int fill_key(KeySearch *search, int place, const CardSet *cards, CardSet *taken)
{
    int order[SET_MAX_CARDS];
    int count = 0;
    FOR_EACH_CARD (card, cards) {
        order[count++] = card;
    }
    while (count > 0 && place < search->part.count) {
        int drawn = random_below(&search->random, count);
        if (add_to_key(search, place, order[drawn])) {
            set_put(taken, order[drawn]);
            place++;
        }
        order[drawn] = order[--count];
    }
    return place;
}

/* Takes unused cards as far as they go. */
static void choose_key(KeySearch *search)
{
    CardSet taken = {0};
    search->fresh = fill_key(search, 0, &search->unused, &taken);
    set_add(&search->unused, &taken);
    fill_key(search, search->fresh, &search->part.cards, &taken);
    search->branch = 0;
    search->tries_left -= (int64_t)search->part.count * search->part.count;
}

/* How many of this key's fresh cards a solution turns at least, if the key does not find it. */
static int key_bound(const KeySearch *search)
{
    return search->depth + 1 - (search->part.count - search->fresh);
}

static void try_solution(KeySearch *search, const CardSet *turns)
{
    int length = set_count(turns);
    if (length < search->length) {
        search->length = length;
        search->best = *turns;
    }
}

/* Tries `turns` with quiet set `added`, and with up to `more` of those after it. */
static void try_branch(KeySearch *search, const CardSet *turns, int added, int more)
{
    CardSet sum = *turns;
    set_add(&sum, &search->part.quiet[added]);
    try_solution(search, &sum);
    search->tries_left--;
    for (int next = added + 1; more > 0 && next < search->part.count; next++) {
        try_branch(search, &sum, next, more - 1);
    }
}

static void start_pass(KeySearch *search, int depth)
{
    search->depth = depth;
    search->bound = 0;
    search->key_count = 0;
    search->unused = search->part.cards;
    choose_key(search);
}

void keys_start(KeySearch *search, Part part, const CardSet *turns, int64_t tries, bool may_guess)
{
    CardSet own = set_common(turns, &part.cards);
    *search = (KeySearch){.part = part,
                          .best = own,
                          .length = set_count(&own),
                          .base = own,
                          .tries_left = tries,
                          .may_guess = may_guess};
    start_pass(search, 1);
}

static bool affords_pass(const KeySearch *search, int depth)
{
    int64_t tries = 0;
    int64_t ways = 1;
    for (int turned = 1; turned <= depth; turned++) {
        ways = ways * (search->part.count - turned + 1) / turned;
        tries += ways;
    }
    return depth <= MAX_DEPTH && tries * search->key_count <= search->tries_left;
}

static KeysResult finish_key(KeySearch *search)
{
    try_solution(search, &search->base);
    search->key_count++;
    search->bound += key_bound(search);
    if (search->length <= search->bound) {
        return KEYS_PROVED;
    }
    choose_key(search);
    if (key_bound(search) > 0) {
        return KEYS_SEARCHING;
    }
    search->is_guessing |= !affords_pass(search, search->depth + 1);
    if (search->is_guessing && !search->may_guess) {
        return KEYS_GAVE_UP;
    }
    start_pass(search, search->is_guessing ? GUESSING_DEPTH : search->depth + 1);
    return KEYS_SEARCHING;
}

KeysResult keys_step(KeySearch *search, int64_t *work)
{
    int64_t tries_before = search->tries_left;
    try_branch(search, &search->base, search->branch++, search->depth - 1);
    KeysResult result = search->branch < search->part.count ? KEYS_SEARCHING : finish_key(search);
    *work += (tries_before - search->tries_left) * KEYS_TRY_WORK;
    return result == KEYS_SEARCHING && search->tries_left <= 0 ? KEYS_GAVE_UP : result;
}
