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

/* Adds as turns add up: a card that both have drops out. */
static inline void set_add(CardSet *restrict set, const CardSet *restrict added)
{
    for (int word = 0; word < SET_WORDS; word++) {
        set->words[word] ^= added->words[word];
    }
}

static inline void set_join(CardSet *restrict set, const CardSet *restrict joined)
{
    for (int word = 0; word < SET_WORDS; word++) {
        set->words[word] |= joined->words[word];
    }
}

static inline CardSet set_common(const CardSet *first, const CardSet *second)
{
    CardSet common;
    for (int word = 0; word < SET_WORDS; word++) {
        common.words[word] = first->words[word] & second->words[word];
    }
    return common;
}

/* Counts by the byte in all words at once, since not every x86-64 has an instruction for it. */
static inline int set_count(const CardSet *set)
{
    uint64_t sums = 0;
    for (int word = 0; word < SET_WORDS; word++) {
        uint64_t bits = set->words[word];
        bits -= bits >> 1 & UINT64_C(0x5555555555555555);
        bits = (bits & UINT64_C(0x3333333333333333)) + (bits >> 2 & UINT64_C(0x3333333333333333));
        sums += (bits + (bits >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    }
    sums = (sums + (sums >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    return (int)(sums * UINT64_C(0x0001000100010001) >> 48);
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
    for (int(card) = set_next((set), 0); (card) < SET_END; (card) = set_next((set), (card) + 1))
