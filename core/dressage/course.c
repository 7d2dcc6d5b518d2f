/* Card Dressage's lesson, ladder and daily. */
#include "chasing.h"
#include "dressage/dressage.h"

/* The middle, then a corner, then two turns that overlap. */
static const ParlourDeal lesson_deals[] = {
    {PARLOUR_DRESSAGE, "-#-\n###\n-#-"},
    {PARLOUR_DRESSAGE, "##-\n#--\n---"},
    {PARLOUR_DRESSAGE, "#-#\n#-#\n---"},
};

static const struct {
    int rows, columns, par;
} levels[] = {
    {3, 3, 1},  {3, 3, 2},  {3, 3, 2},  {3, 3, 3},  {3, 3, 3},  {3, 4, 3},  {3, 4, 4},  {3, 4, 4},
    {5, 3, 4},  {5, 3, 5},  {5, 3, 5},  {4, 4, 5},  {4, 4, 5},  {4, 4, 6},  {4, 5, 6},  {4, 5, 7},
    {4, 5, 7},  {5, 5, 7},  {5, 5, 8},  {5, 5, 8},  {5, 5, 9},  {5, 5, 10}, {5, 5, 11}, {6, 6, 11},
    {6, 6, 12}, {6, 6, 13}, {6, 6, 14}, {7, 7, 15}, {7, 7, 16}, {7, 7, 18},
};

static void set_up_level(int index, uint64_t seed, ParlourSetup *setup)
{
    (void)seed;
    setup->rows = levels[index].rows;
    setup->columns = levels[index].columns;
    setup->par = levels[index].par;
}

const Course dressage_course = {
    .lesson = {.rows = 3, .columns = 3},
    .lesson_deals = lesson_deals,
    .lesson_deal_count = COUNT_OF(lesson_deals),
    .level_count = COUNT_OF(levels),
    .set_up_level = set_up_level,
    .daily = {.rows = 4, .columns = 5, .scrambled = true, .par = 6},
    .method = &chasing_method,
};
