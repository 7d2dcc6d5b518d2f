#include "eureka/solver_stacks.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 128 };

static Budget budget_full(void)
{
    /* Some is kept back, for the program around the search and for what malloc wastes. */
    return (Budget){(size_t)(BUDGET_MEBIBYTES - 24) << 20, PARLOUR_OK};
}

void *budget_grow(Budget *budget, void *memory, size_t old_size, size_t new_size)
{
    if (budget->status != PARLOUR_OK) {
        return NULL;
    }
    if (new_size - old_size > budget->bytes_left) {
        budget->status = PARLOUR_PAST_LIMIT;
        return NULL;
    }
    void *grown = realloc(memory, new_size);
    if (!grown) {
        budget->status = PARLOUR_OUT_OF_MEMORY;
        return NULL;
    }
    budget->bytes_left -= new_size - old_size;
    return grown;
}

static bool make_room(Stacks *stacks)
{
    size_t old_room = stacks->room;
    size_t room = old_room ? old_room + old_room / 2 : FIRST_ROOM;
    StackFacts *facts =
        budget_grow(&stacks->budget, stacks->facts, old_room * sizeof *facts, room * sizeof *facts);
    if (!facts) {
        return false;
    }
    stacks->facts = facts;
    size_t row_size = stacks->colour_count * sizeof(Stack);
    Stack *above =
        budget_grow(&stacks->budget, stacks->above, old_room * row_size, room * row_size);
    if (!above) {
        return false;
    }
    memset(above + old_room * stacks->colour_count, 0, (room - old_room) * row_size);
    stacks->above = above;
    stacks->room = (uint32_t)room;
    return true;
}

bool stacks_init(Stacks *stacks, const ParlourTubes *tubes)
{
    *stacks =
        (Stacks){.budget = budget_full(), .tube_count = tubes->count, .capacity = tubes->capacity};
    for (int tube = 0; tube < tubes->count; tube++) {
        for (const char *ball = tubes->tubes[tube].balls; *ball; ball++) {
            if (!strchr(stacks->letters, *ball)) {
                stacks->letters[stacks->colour_count++] = *ball;
            }
        }
    }
    if (stacks->colour_count == 0) {
        stacks->colour_count = 1; /* so that no allocation is of nothing */
    }
    if (!make_room(stacks)) {
        return false;
    }
    stacks->facts[STACK_EMPTY] = (StackFacts){0};
    stacks->count = 1;
    return true;
}

void stacks_release(Stacks *stacks)
{
    free(stacks->facts);
    free(stacks->above);
}

Stack stacks_add(Stacks *stacks, Stack below, uint8_t colour)
{
    if (stacks->count == stacks->room && !make_room(stacks)) {
        return STACK_EMPTY;
    }
    Stack added = stacks->count++;
    stacks->facts[added] = (StackFacts){.below = below,
                                        .hash = (uint32_t)random_next(&(Random){added}),
                                        .top_colour = colour,
                                        .height = (uint8_t)(stacks->facts[below].height + 1)};
    stacks->above[below * stacks->colour_count + colour] = added;
    return added;
}

Stack stacks_reverse(Stacks *stacks, Stack stack)
{
    Stack reversed = STACK_EMPTY;
    for (; stack != STACK_EMPTY; stack = stacks->facts[stack].below) {
        reversed = stacks_push(stacks, reversed, stacks->facts[stack].top_colour);
    }
    return reversed;
}

void stacks_encode(Stacks *stacks, const ParlourTubes *tubes, Stack *position)
{
    for (int tube = 0; tube < stacks->tube_count; tube++) {
        position[tube] = STACK_EMPTY;
        for (const char *ball = tubes->tubes[tube].balls; *ball; ball++) {
            uint8_t colour = (uint8_t)(strchr(stacks->letters, *ball) - stacks->letters);
            position[tube] = stacks_push(stacks, position[tube], colour);
        }
    }
}

void stacks_decode(const Stacks *stacks, const Stack *position, ParlourTubes *tubes)
{
    *tubes = (ParlourTubes){
        .count = stacks->tube_count, .capacity = stacks->capacity, .flipped = PARLOUR_NO_TUBE};
    for (int tube = 0; tube < tubes->count; tube++) {
        tubes->tubes[tube].origin = (unsigned char)tube;
        for (Stack stack = position[tube]; stack != STACK_EMPTY;) {
            StackFacts facts = stacks->facts[stack];
            tubes->tubes[tube].balls[facts.height - 1] = stacks->letters[facts.top_colour];
            stack = facts.below;
        }
    }
}
