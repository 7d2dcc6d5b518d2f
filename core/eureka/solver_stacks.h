/* Numbers for the contents of a tube, so that a search pours by looking up, at any capacity.
 *
 * The stacks met so far form a tree, with the empty one at its root and a branch a colour. */
#pragma once

#include "eureka/tubes.h"

#include <stdint.h>

/* Memory that a search may still take. After a failure, the search is to be given up. */
typedef struct {
    size_t bytes_left;
    ParlourStatus status;
} Budget;

enum { BUDGET_MEBIBYTES = 256 };

/* realloc, paid for out of the budget. NULL, with the reason in the budget, where it fails. */
void *budget_grow(Budget *budget, void *memory, size_t old_size, size_t new_size);

typedef uint32_t Stack;

enum { STACK_EMPTY = 0, STACK_LETTERS = 'Z' - 'A' + 1 };

typedef struct {
    Stack below; /* without the top ball */
    uint32_t hash;
    uint8_t top_colour;
    uint8_t height;
} StackFacts;

typedef struct {
    Budget budget;
    int tube_count;
    int capacity;
    size_t colour_count;
    char letters[STACK_LETTERS + 1]; /* by colour */
    StackFacts *facts;
    Stack *above; /* by stack, then by the colour put on it; STACK_EMPTY until first met */
    uint32_t count;
    uint32_t room;
} Stacks;

/* For positions with the pieces and capacity of `tubes`. Release them even where this fails. */
bool stacks_init(Stacks *stacks, const ParlourTubes *tubes);
void stacks_release(Stacks *stacks);

Stack stacks_add(Stacks *stacks, Stack below, uint8_t colour);

/* `below` with one more ball; STACK_EMPTY where the budget fails. */
static inline Stack stacks_push(Stacks *stacks, Stack below, uint8_t colour)
{
    Stack known = stacks->above[below * stacks->colour_count + colour];
    return known != STACK_EMPTY ? known : stacks_add(stacks, below, colour);
}

Stack stacks_reverse(Stacks *stacks, Stack stack);

/* A position is a stack for each tube. */
void stacks_encode(Stacks *stacks, const ParlourTubes *tubes, Stack *position);
void stacks_decode(const Stacks *stacks, const Stack *position, ParlourTubes *tubes);
