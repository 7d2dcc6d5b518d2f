/* The exercises that teach when to flip. The tests hold their counts against the solver. */
#include "flipping.h"

#include "game.h"

#include <string.h>

/* Each starts from PP,RR,GG. */
static const Exercise exercises[] = {
    {.guidance = GUIDANCE_MOVES, .deal = "PP,GRR,G"},
    {.guidance = GUIDANCE_PICTURES, .deal = "RGPP,R,G"},
    {.guidance = GUIDANCE_PICTURES, .deal = "PPG,R,GR"},
    {.guidance = GUIDANCE_NONE, .deal = "P,RG,PRG"},
};

static const FlippingWays ways_of[COUNT_OF(exercises)] = {
    {.pours_alone = 3, .backwards = 1, .pours_before_flip = 1},
    {.pours_alone = 4, .backwards = 0, .pours_before_flip = 2},
    {.pours_alone = 2, .backwards = 0, .pours_before_flip = 3},
    {.pours_alone = 5, .backwards = 2, .pours_before_flip = 3},
};

const Method flipping_method = {
    .exercises = exercises,
    .exercise_count = COUNT_OF(exercises),
    .saves_moves = true,
};

FlippingWays flipping_ways(int exercise)
{
    return ways_of[exercise];
}

bool flipping_helps(FlippingWays ways)
{
    return ways.pours_before_flip + 1 < ways.pours_alone;
}

void flipping_aim(const ParlourTubes *card, FlippingWays ways, int tube,
                  char balls[PARLOUR_MAX_CAPACITY + 1])
{
    const char *shown = parlour_tubes_balls(card, tube);
    size_t count = strlen(shown);
    for (size_t i = 0; i < count; i++) {
        balls[i] = shown[tube == ways.backwards ? count - 1 - i : i];
    }
    balls[count] = '\0';
}
