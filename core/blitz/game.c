/* Ghost Blitz's description. */
#include "blitz/blitz.h"
#include "stock.h"

enum { STOCK_BITS = 3, STOCK_MASK = (1 << STOCK_BITS) - 1 };

static const char *const decks[] = {"mixed", "shown", "left-out", NULL};

static void shuffle_table(uint64_t seed, char *text)
{
    StockItem items[PARLOUR_TABLE_ITEMS];
    stock_shuffle_table(seed, items);
    stock_write_table(items, text);
}

static bool pack_table(const char *text, uint64_t *bits)
{
    StockItem items[PARLOUR_TABLE_ITEMS];
    if (!stock_read_table(text, items)) {
        return false;
    }
    *bits = 0;
    for (int i = 0; i < PARLOUR_TABLE_ITEMS; i++) {
        *bits = (*bits << STOCK_BITS | (uint64_t)items[i].colour) << STOCK_BITS |
                (uint64_t)items[i].shape;
    }
    return true;
}

static void unpack_table(uint64_t bits, char *text)
{
    StockItem items[PARLOUR_TABLE_ITEMS];
    for (int i = PARLOUR_TABLE_ITEMS - 1; i >= 0; i--, bits >>= 2 * STOCK_BITS) {
        items[i] = (StockItem){(int)(bits >> STOCK_BITS & STOCK_MASK), (int)(bits & STOCK_MASK)};
    }
    stock_write_table(items, text);
}

static const OptionText table_text = {
    .size = PARLOUR_TABLE_TEXT_SIZE,
    .usual = PARLOUR_CLASSIC_TABLE,
    .shuffle = shuffle_table,
    .code_bits = 2 * STOCK_BITS * PARLOUR_TABLE_ITEMS,
    .pack = pack_table,
    .unpack = unpack_table,
};

static const Option options[] = {
    {
        .key = "deck",
        .noun = "kind of deck",
        .kind = OPTION_WORD,
        .offset = offsetof(ParlourSetup, deck),
        .since_version = 1,
        .words = decks,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
        .is_graded = true,
        .grades = {PARLOUR_SHOWN_DECK, PARLOUR_MIXED_DECK, PARLOUR_LEFT_OUT_DECK},
    },
    {
        .key = "deck_size",
        .noun = "a deck",
        .kind = OPTION_NUMBER,
        .offset = offsetof(ParlourSetup, deck_size),
        .since_version = 1,
        .least = PARLOUR_TABLE_ITEMS,
        .most = PARLOUR_FULL_DECK,
        .step = PARLOUR_TABLE_ITEMS,
        .usual = PARLOUR_FULL_DECK,
        .counts_down = true,
        .solo = {.is_offered = true, .first = 20},
        .race = {.is_offered = true, .first = 30},
        .setting = "deck-size",
        .matters = game_plays_deck_out,
    },
    {
        .key = "card_time_limit",
        .noun = "a card's time",
        .kind = OPTION_TIME,
        .offset = offsetof(ParlourSetup, card_time_limit),
        .since_version = 1,
        .least = 1,
        .most = PARLOUR_MAX_TIME_LIMIT,
        .usual = 10 * 1000,
        .solo = {.is_offered = true, .first = 10 * 1000},
        .race = {.is_offered = true, .first = 10 * 1000},
        .is_graded = true,
        .grades = {15 * 1000, 10 * 1000, 7 * 1000},
        .setting = "card-seconds",
    },
    {
        .key = "table",
        .kind = OPTION_TEXT,
        .offset = offsetof(ParlourSetup, table),
        .since_version = 1,
        .text = &table_text,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
    },
    {
        .key = "say",
        .kind = OPTION_SWITCH,
        .offset = offsetof(ParlourSetup, say),
        .since_version = 5,
        .is_variant = true,
        .solo = {.is_offered = true},
        .race = {.is_offered = true},
    },
};

static const Verb verbs[] = {
    {PARLOUR_GRAB, .since_version = 1, "grab", {"item"}},
    {PARLOUR_SAY, .since_version = 5, "say", {"item"}},
};

static const char *best_variant(const ParlourSetup *setup, const char *deal)
{
    (void)deal;
    return decks[setup->deck];
}

const Game blitz_game = {
    .name = "blitz",
    .title = "Ghost Blitz",
    .since_version = 1,
    .rules = &blitz_rules,
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .course = &blitz_course,
    .race_target = 3,
    .solo_rounds = 1,
    .in_party = true,
    .fouls_pay = true,
    .plays_deck = true,
    .best_kinds = {.variant = best_variant, .cards = "deck_size"},
};
