/* Eureka's lesson, ladder and daily. */
#include "eureka/eureka.h"
#include "flipping.h"

enum { LEVELS_PER_SET = 10 };

/* One ball, then two at once, then a flip. No tube is left empty, where a pour could stand in for
 * the flip. */
static const ParlourDeal lesson_deals[] = {
    {PARLOUR_EUREKA, "P,RRP,GG"},
    {PARLOUR_EUREKA, "PPR,R,GG"},
    {PARLOUR_EUREKA, "RPP,R,GG"},
};

static const int pars[] = {1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6,
                           6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 9, 9, 9, 9};

static void set_up_level(int index, uint64_t seed, ParlourSetup *setup)
{
    (void)seed;
    setup->tube_set = (ParlourTubeSet)(index / LEVELS_PER_SET);
    setup->par = pars[index];
}

const Course eureka_course = {
    .lesson_deals = lesson_deals,
    .lesson_deal_count = COUNT_OF(lesson_deals),
    .level_count = COUNT_OF(pars),
    .set_up_level = set_up_level,
    .daily = {.tube_set = PARLOUR_ADVANCED_SET, .par = 6},
    .method = &flipping_method,
};
