/* A set of cards of a board of up to 20 x 20, which count from 0. A plain value. */
#pragma once

#include <parlour/dressage.h>

#include <stdint.h>

enum {
    SET_MAX_CARDS = PARLOUR_MAX_PATTERN_SIDE * PARLOUR_MAX_PATTERN_SIDE,
    SET_WORD_BITS = 64,
    SET_WORDS = (SET_MAX_CARDS + SET_WORD_BITS - 1) / SET_WORD_BITS,
    SET_END = SET_WORDS * SET_WORD_BITS, /* past every card */
};

typedef struct {
    uint64_t words[SET_WORDS];
} CardSet;

static inline bool set_has(const CardSet *set, int card)
{
    return set->words[(unsigned)card / SET_WORD_BITS] >> ((unsigned)card % SET_WORD_BITS) & 1;
}

static inline void set_put(CardSet *set, int card)
{
    set->words[(unsigned)card / SET_WORD_BITS] |= UINT64_C(1) << ((unsigned)card % SET_WORD_BITS);
}

/* The first card from `card` on, or SET_END. */
static inline int set_next(const CardSet *set, int card)
{
    for (; card < SET_END; card = (card | (SET_WORD_BITS - 1)) + 1) {
        uint64_t rest = set->words[card / SET_WORD_BITS] >> (card % SET_WORD_BITS);
        if (rest != 0) {
            return card + __builtin_ctzll(rest);
        }
    }
    return SET_END;
}

#define FOR_EACH_CARD(card, set) \
    for (int card = set_next((set), 0); (card) < SET_END; (card) = set_next((set), (card) + 1))
