#include "course.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { LEVELS_PER_SET = 10, DRILL_CARDS = 10, LESSON_SIDE = 3, LESSON_CARD_TIME = 30 * 1000 };

/* One ball, then two at once, then a flip. No tube is left empty, where a pour could stand in for
 * the flip. */
static const ParlourDeal eureka_lesson[] = {
    {PARLOUR_EUREKA, "P,RRP,GG"},
    {PARLOUR_EUREKA, "PPR,R,GG"},
    {PARLOUR_EUREKA, "RPP,R,GG"},
};
/* The middle, then a corner, then two turns that overlap. */
static const ParlourDeal dressage_lesson[] = {
    {PARLOUR_DRESSAGE, "-#-\n###\n-#-"},
    {PARLOUR_DRESSAGE, "##-\n#--\n---"},
    {PARLOUR_DRESSAGE, "#-#\n#-#\n---"},
};
/* Shown, left out, and three to try alone. */
static const ParlourDeal blitz_lesson[] = {
    {PARLOUR_BLITZ, "blue book,green chair"},   {PARLOUR_BLITZ, "blue ghost,gray chair"},
    {PARLOUR_BLITZ, "green mouse,white ghost"}, {PARLOUR_BLITZ, "green book,white mouse"},
    {PARLOUR_BLITZ, "red bottle,gray mouse"},
};

Lesson course_lesson(ParlourGame game)
{
    Lesson lesson = game == PARLOUR_EUREKA ? (Lesson){{0}, eureka_lesson, COUNT(eureka_lesson)}
                    : game == PARLOUR_DRESSAGE
                        ? (Lesson){{0}, dressage_lesson, COUNT(dressage_lesson)}
                        : (Lesson){{0}, blitz_lesson, COUNT(blitz_lesson)};
    lesson.setup = (ParlourSetup){
        .game = game,
        .target = lesson.deal_count,
        .rows = LESSON_SIDE,
        .columns = LESSON_SIDE,
        .deck_size = lesson.deal_count,
        .card_time_limit = LESSON_CARD_TIME,
    };
    return lesson;
}

static const int eureka_pars[] = {1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6,
                                  6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9};

static const struct {
    int rows, columns, par;
} dressage_levels[] = {
    {3, 3, 1},  {3, 3, 2},  {3, 3, 2},  {3, 3, 3},  {3, 3, 3},  {3, 4, 3},  {3, 4, 4},  {3, 4, 4},
    {5, 3, 4},  {5, 3, 5},  {5, 3, 5},  {4, 4, 5},  {4, 4, 5},  {4, 4, 6},  {4, 5, 6},  {4, 5, 7},
    {4, 5, 7},  {5, 5, 7},  {5, 5, 8},  {5, 5, 8},  {5, 5, 9},  {5, 5, 10}, {5, 5, 11}, {6, 6, 11},
    {6, 6, 12}, {6, 6, 13}, {6, 6, 14}, {7, 7, 15}, {7, 7, 16}, {7, 7, 18},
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

int course_ladder_levels(ParlourGame game)
{
    return game == PARLOUR_EUREKA     ? COUNT(eureka_pars)
           : game == PARLOUR_DRESSAGE ? COUNT(dressage_levels)
                                      : COUNT(drills);
}

ParlourSetup course_ladder_level(ParlourGame game, int level, uint64_t seed)
{
    int last = course_ladder_levels(game);
    level = level < 1 ? 1 : level > last ? last : level;
    int index = level - 1;
    ParlourSetup setup = {.game = game, .seed = (uint64_t)level, .target = 1};
    if (game == PARLOUR_EUREKA) {
        setup.tube_set = (ParlourTubeSet)(index / LEVELS_PER_SET);
        setup.par = eureka_pars[index];
    } else if (game == PARLOUR_DRESSAGE) {
        setup.rows = dressage_levels[index].rows;
        setup.columns = dressage_levels[index].columns;
        setup.par = dressage_levels[index].par;
    } else {
        setup.seed = seed;
        setup.deck = drills[index].deck;
        setup.deck_size = DRILL_CARDS;
        setup.card_time_limit = drills[index].time_limit;
    }
    return setup;
}
