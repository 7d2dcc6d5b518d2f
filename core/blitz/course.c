/* Ghost Blitz's lesson, ladder and daily. */
#include "blitz/blitz.h"
#include "ruling_out.h"

enum { DRILL_CARDS = 10 };

/* Shown, left out, and three to try alone. */
static const ParlourDeal lesson_deals[] = {
    {PARLOUR_BLITZ, "blue book,green chair"},   {PARLOUR_BLITZ, "blue ghost,gray chair"},
    {PARLOUR_BLITZ, "green mouse,white ghost"}, {PARLOUR_BLITZ, "green book,white mouse"},
    {PARLOUR_BLITZ, "red bottle,gray mouse"},
};

static const struct {
    ParlourDeck deck;
    int time_limit;
} drills[] = {
    {PARLOUR_SHOWN_DECK, 10000},   {PARLOUR_SHOWN_DECK, 6000},    {PARLOUR_SHOWN_DECK, 4000},
    {PARLOUR_SHOWN_DECK, 3000},    {PARLOUR_SHOWN_DECK, 2000},    {PARLOUR_LEFT_OUT_DECK, 12000},
    {PARLOUR_LEFT_OUT_DECK, 9000}, {PARLOUR_LEFT_OUT_DECK, 7000}, {PARLOUR_LEFT_OUT_DECK, 5000},
    {PARLOUR_LEFT_OUT_DECK, 4000}, {PARLOUR_MIXED_DECK, 6000},    {PARLOUR_MIXED_DECK, 4000},
    {PARLOUR_MIXED_DECK, 3000},    {PARLOUR_MIXED_DECK, 2500},    {PARLOUR_MIXED_DECK, 2000},
};

static void set_up_level(int index, uint64_t seed, ParlourSetup *setup)
{
    setup->seed = seed;
    setup->deck = drills[index].deck;
    setup->deck_size = DRILL_CARDS;
    setup->card_time_limit = drills[index].time_limit;
}

const Course blitz_course = {
    .lesson = {.deck_size = COUNT_OF(lesson_deals), .card_time_limit = 30 * 1000},
    .lesson_deals = lesson_deals,
    .lesson_deal_count = COUNT_OF(lesson_deals),
    .level_count = COUNT_OF(drills),
    .set_up_level = set_up_level,
    .daily = {.deck_size = 10},
    .method = &ruling_out_method,
};
