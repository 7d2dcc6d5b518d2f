/* Shortest solutions, by flooding from both ends until the floods meet.
 *
 * Nothing pours while a tube is upside down, so a flip is of use only as the first move, to turn
 * that tube upright, or as the last. */
#include "base/status.h"
#include "eureka/solver_flood.h"

#include <stdlib.h>

enum { LOOKUP_BATCH = 128 };

typedef struct {
    Stacks stacks;
    Flood forward;
    Flood backward;
    Meeting meeting; /* `here` is in the forward flood */
} Search;

static ParlourTubes cut_to_height(ParlourTubes tubes, int height)
{
    for (int tube = 0; tube < tubes.count; tube++) {
        tubes.tubes[tube].balls[height] = '\0';
    }
    return tubes;
}

/* With less free space in the rack than one tube holds, the lowest balls can never be poured. */
static bool fixed_balls_fit(const ParlourTubes *start, const ParlourTubes *goal)
{
    int fixed_height = start->capacity;
    for (int tube = 0; tube < start->count; tube++) {
        fixed_height -= start->capacity - tubes_height(start, tube);
    }
    if (fixed_height <= 0) {
        return true;
    }
    ParlourTubes fixed = cut_to_height(*start, fixed_height);
    for (int flipped = PARLOUR_NO_TUBE; flipped < goal->count; flipped++) {
        ParlourTubes ending = *goal;
        ending.flipped = PARLOUR_NO_TUBE;
        if (flipped != PARLOUR_NO_TUBE) {
            parlour_tubes_flip(&ending, flipped, NULL);
        }
        ending = cut_to_height(ending, fixed_height);
        if (parlour_tubes_equal(&fixed, &ending)) {
            return true;
        }
    }
    return false;
}

static ParlourStatus check_possible(const ParlourTubes *start, const ParlourTubes *goal,
                                    ParlourError *error)
{
    if (!tubes_same_pieces(start, goal)) {
        return REFUSE(error, PARLOUR_NO_SOLUTION, "the goal has other %s",
                      start->count == goal->count ? "balls" : "tubes");
    }
    for (int tube = 0; tube < goal->count; tube++) {
        if (tubes_height(goal, tube) > start->capacity) {
            return REFUSE(error, PARLOUR_NO_SOLUTION,
                          "the goal's tube %d has %d balls, and a tube holds at most %d", tube,
                          tubes_height(goal, tube), start->capacity);
        }
    }
    if (!fixed_balls_fit(start, goal)) {
        return REFUSE(error, PARLOUR_NO_SOLUTION, "there is no room to pour out the lowest balls");
    }
    return PARLOUR_OK;
}

/* Widens a flood by one move, or until it meets the other. They did not meet before, so any
 * meeting is on a shortest way. */
static bool widen(Flood *flood, const Flood *other, Meeting *meeting)
{
    for (bool widened = false; !widened && flood_can_spread(flood);) {
        uint32_t first_new = flood->count;
        while (!widened && flood->count - first_new < LOOKUP_BATCH && flood_can_spread(flood)) {
            widened = flood_spread(flood);
        }
        if (flood_meet(flood, first_new, flood->count, other, meeting)) {
            return true;
        }
    }
    return false;
}

static bool connect(Search *search, const ParlourTubes *start, const ParlourTubes *goal)
{
    Flood *forward = &search->forward;
    Flood *backward = &search->backward;
    Stack position[PARLOUR_MAX_TUBES];
    stacks_encode(&search->stacks, start, position);
    flood_start(forward, position);
    stacks_encode(&search->stacks, goal, position);
    flood_start_at_goal(backward, position);

    bool met = flood_meet(forward, 0, 1, backward, &search->meeting);
    while (!met && flood_can_spread(forward) && flood_can_spread(backward)) {
        /* The backward flood wins ties, and so goes first: its flips are one move out already. */
        if (flood_edge_size(forward) < flood_edge_size(backward)) {
            met = widen(forward, backward, &search->meeting);
        } else {
            Meeting seen = {0};
            met = widen(backward, forward, &seen);
            search->meeting = (Meeting){seen.there, seen.here, seen.distance};
        }
    }
    return met;
}

/* Makes the pour between two tubes that leads to `next`, if there is one, and returns its count. */
static int try_pours(ParlourTubes *tubes, int from, int to, const ParlourTubes *next)
{
    int count = 0;
    while (parlour_tubes_transfer(tubes, from, to, 1, NULL) == PARLOUR_OK) {
        count++;
        if (parlour_tubes_equal(tubes, next)) {
            return count;
        }
    }
    parlour_tubes_transfer(tubes, to, from, count, NULL);
    return 0;
}

/* Makes the one move to a flood's position, which may have its tubes in another order. */
static ParlourTubeMove move_to(ParlourTubes *tubes, const Flood *flood, uint32_t number)
{
    ParlourTubes next;
    stacks_decode(flood->stacks, flood_position(flood, number), &next);
    for (int from = 0; from < tubes->count; from++) {
        for (int to = 0; to < tubes->count; to++) {
            int count = try_pours(tubes, from, to, &next);
            if (count > 0) {
                return (ParlourTubeMove){from, to, count};
            }
        }
    }
    int tube = 0;
    for (; tube < tubes->count - 1; tube++) {
        parlour_tubes_flip(tubes, tube, NULL);
        if (parlour_tubes_equal(tubes, &next)) {
            break;
        }
        parlour_tubes_flip(tubes, tube, NULL);
    }
    return (ParlourTubeMove){tube, PARLOUR_NO_TUBE, 0};
}

static void trace_moves(const Search *search, ParlourTubes tubes, ParlourTubeMove *moves)
{
    for (int left = flood_depth(&search->forward, search->meeting.here); left > 0; left--) {
        uint32_t number = search->meeting.here;
        for (int back = 1; back < left; back++) {
            number = flood_parent(&search->forward, number);
        }
        *moves++ = move_to(&tubes, &search->forward, number);
    }
    for (uint32_t number = search->meeting.there; number != 0;) {
        number = flood_parent(&search->backward, number);
        *moves++ = move_to(&tubes, &search->backward, number);
    }
}

static ParlourStatus explain_failure(const Search *search, ParlourError *error)
{
    switch (search->stacks.budget.status) {
    case PARLOUR_OK:
        return REFUSE(error, PARLOUR_NO_SOLUTION, "no moves lead to the goal");
    case PARLOUR_PAST_LIMIT:
        return REFUSE(error, PARLOUR_PAST_LIMIT, "the search would need more than %d MiB",
                      BUDGET_MEBIBYTES);
    default:
        return REFUSE_MEMORY(error);
    }
}

static ParlourStatus solve(Search *search, const ParlourTubes *tubes, const ParlourTubes *goal,
                           ParlourTubeMove **moves, int *move_count, ParlourError *error)
{
    ParlourTubes start = *tubes;
    int first_flips = tubes->flipped != PARLOUR_NO_TUBE && !parlour_tubes_equal(tubes, goal);
    if (first_flips) {
        parlour_tubes_flip(&start, tubes->flipped, NULL);
    }
    ParlourStatus status = check_possible(&start, goal, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    if (!stacks_init(&search->stacks, &start) || !connect(search, &start, goal)) {
        return explain_failure(search, error);
    }
    int count = first_flips + search->meeting.distance;
    ParlourTubeMove *found = calloc((size_t)count + 1, sizeof *found);
    if (!found) {
        return REFUSE_MEMORY(error);
    }
    if (first_flips) {
        found[0] = (ParlourTubeMove){tubes->flipped, PARLOUR_NO_TUBE, 0};
    }
    trace_moves(search, start, found + first_flips);
    *moves = found;
    *move_count = count;
    return PARLOUR_OK;
}

ParlourStatus parlour_tubes_solve(const ParlourTubes *tubes, const ParlourTubes *goal,
                                  ParlourTubeMove **moves, int *move_count, ParlourError *error)
{
    RETURN_IF_NULL(tubes, error);
    RETURN_IF_NULL(goal, error);
    RETURN_IF_NULL(moves, error);
    RETURN_IF_NULL(move_count, error);
    Search search = {.forward.stacks = &search.stacks, .backward.stacks = &search.stacks};
    ParlourStatus status = solve(&search, tubes, goal, moves, move_count, error);
    flood_release(&search.forward);
    flood_release(&search.backward);
    stacks_release(&search.stacks);
    return status;
}
