#include "eureka/solver_flood.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 128, FIRST_SLOT_COUNT = 512 };

static size_t record_length(const Flood *flood)
{
    return 1 + (size_t)flood->stacks->tube_count;
}

const Stack *flood_position(const Flood *flood, uint32_t number)
{
    return &flood->records[number * record_length(flood) + 1];
}

uint32_t flood_parent(const Flood *flood, uint32_t number)
{
    return flood->records[number * record_length(flood)];
}

int flood_depth(const Flood *flood, uint32_t number)
{
    int depth = 0;
    for (; number != 0; number = flood_parent(flood, number)) {
        depth++;
    }
    return depth;
}

/* A sum, so that the order of the tubes does not count and a pour changes just two terms. */
static uint32_t hash_position(const Stacks *stacks, const Stack *position)
{
    uint32_t hash = 0;
    for (int tube = 0; tube < stacks->tube_count; tube++) {
        hash += stacks->facts[position[tube]].hash;
    }
    return hash;
}

static bool same_stacks(const Stack *first, const Stack *second, int count)
{
    for (int tube = 0; tube < count; tube++) {
        if (first[tube] == second[tube]) {
            continue;
        }
        int surplus = 0;
        for (int other = 0; other < count; other++) {
            surplus += (first[other] == first[tube]) - (second[other] == first[tube]);
        }
        if (surplus != 0) {
            return false;
        }
    }
    return true;
}

/* The position's slot, or the free one where it belongs. */
static FloodSlot *find_slot(const Flood *flood, const Stack *position, uint32_t hash)
{
    for (uint32_t probe = hash;; probe++) {
        FloodSlot *slot = &flood->slots[probe & (flood->slot_count - 1)];
        if (slot->number_after == 0 ||
            (slot->hash == hash && same_stacks(flood_position(flood, slot->number_after - 1),
                                               position, flood->stacks->tube_count))) {
            return slot;
        }
    }
}

static bool grow_slots(Flood *flood)
{
    Budget *budget = &flood->stacks->budget;
    uint32_t count = flood->slot_count ? 2 * flood->slot_count : FIRST_SLOT_COUNT;
    FloodSlot *slots = budget_grow(budget, NULL, 0, count * sizeof *slots);
    if (!slots) {
        return false;
    }
    memset(slots, 0, count * sizeof *slots);
    for (uint32_t old = 0; old < flood->slot_count; old++) {
        if (flood->slots[old].number_after != 0) {
            uint32_t probe = flood->slots[old].hash;
            while (slots[probe & (count - 1)].number_after != 0) {
                probe++;
            }
            slots[probe & (count - 1)] = flood->slots[old];
        }
    }
    free(flood->slots);
    budget->bytes_left += flood->slot_count * sizeof *slots;
    flood->slots = slots;
    flood->slot_count = count;
    return true;
}

static bool grow_records(Flood *flood)
{
    uint32_t room = flood->room ? flood->room + flood->room / 2 : FIRST_ROOM;
    size_t size = record_length(flood) * sizeof *flood->records;
    uint32_t *records =
        budget_grow(&flood->stacks->budget, flood->records, flood->room * size, room * size);
    if (records) {
        flood->records = records;
        flood->room = room;
    }
    return records != NULL;
}

static void reach(Flood *flood, const Stack *position, uint32_t hash, uint32_t parent)
{
    if ((flood->count >= flood->slot_count / 2 && !grow_slots(flood)) ||
        (flood->count == flood->room && !grow_records(flood))) {
        return;
    }
    FloodSlot *slot = find_slot(flood, position, hash);
    if (slot->number_after == 0) {
        uint32_t *record = &flood->records[flood->count * record_length(flood)];
        record[0] = parent;
        memcpy(record + 1, position, (size_t)flood->stacks->tube_count * sizeof *position);
        *slot = (FloodSlot){hash, ++flood->count};
    }
}

void flood_release(Flood *flood)
{
    free(flood->records);
    free(flood->slots);
}

void flood_start(Flood *flood, const Stack *origin)
{
    if (flood->slots) {
        memset(flood->slots, 0, flood->slot_count * sizeof *flood->slots);
    }
    flood->count = 0;
    flood->spread_count = 0;
    flood->level_end = 1;
    flood->radius = 0;
    reach(flood, origin, hash_position(flood->stacks, origin), 0);
}

void flood_start_at_goal(Flood *flood, const Stack *goal)
{
    flood_start(flood, goal);
    Stacks *stacks = flood->stacks;
    Stack position[PARLOUR_MAX_TUBES];
    memcpy(position, goal, (size_t)stacks->tube_count * sizeof *position);
    for (int tube = 0; tube < stacks->tube_count; tube++) {
        position[tube] = stacks_reverse(stacks, goal[tube]);
        reach(flood, position, hash_position(stacks, position), 0);
        position[tube] = goal[tube];
    }
}

bool flood_can_spread(const Flood *flood)
{
    return flood->spread_count < flood->count && flood->stacks->budget.status == PARLOUR_OK;
}

/* Reaches every pour between two tubes, and leaves `position` as it was. */
static void pour(Flood *flood, Stack *position, uint32_t hash, int from, int to)
{
    Stacks *stacks = flood->stacks;
    const Stack source = position[from];
    const Stack target = position[to];
    hash -= stacks->facts[source].hash + stacks->facts[target].hash;
    for (int space = stacks->capacity - stacks->facts[target].height;
         space > 0 && position[from] != STACK_EMPTY; space--) {
        StackFacts top = stacks->facts[position[from]];
        position[from] = top.below;
        position[to] = stacks_push(stacks, position[to], top.top_colour);
        reach(flood, position,
              hash + stacks->facts[position[from]].hash + stacks->facts[position[to]].hash,
              flood->spread_count);
    }
    position[from] = source;
    position[to] = target;
}

bool flood_spread(Flood *flood)
{
    int tube_count = flood->stacks->tube_count;
    Stack position[PARLOUR_MAX_TUBES];
    memcpy(position, flood_position(flood, flood->spread_count),
           (size_t)tube_count * sizeof *position);
    uint32_t hash = hash_position(flood->stacks, position);
    for (int from = 0; from < tube_count; from++) {
        for (int to = 0; to < tube_count; to++) {
            if (from != to) {
                pour(flood, position, hash, from, to);
            }
        }
    }
    if (++flood->spread_count < flood->level_end) {
        return false;
    }
    flood->level_end = flood->count;
    flood->radius++;
    return true;
}

bool flood_meet(const Flood *flood, uint32_t first, uint32_t end, const Flood *other,
                Meeting *meeting)
{
    if (flood->stacks->budget.status != PARLOUR_OK) {
        return false;
    }
    bool met = false;
    for (uint32_t here = first; here < end; here++) {
        const Stack *position = flood_position(flood, here);
        const FloodSlot *slot = find_slot(other, position, hash_position(flood->stacks, position));
        if (slot->number_after != 0) {
            uint32_t there = slot->number_after - 1;
            int distance = flood_depth(flood, here) + flood_depth(other, there);
            if (!met || distance < meeting->distance) {
                *meeting = (Meeting){here, there, distance};
            }
            met = true;
        }
    }
    return met;
}
