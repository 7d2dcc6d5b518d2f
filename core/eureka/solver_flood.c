#include "eureka/solver_flood.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 128, FIRST_SLOT_COUNT = 512, POUR_BATCH = 64, LOOKUP_LEAD = 16 };

/* The words of a record. */
enum { RECORD_PARENT, RECORD_HASH, RECORD_STACKS };

/* The two tubes of a pour as it leaves them, and the hash of the whole position. */
typedef struct {
    int from;
    int to;
    Stack source;
    Stack target;
    uint32_t hash;
} Pour;

/* Pours wait here while their slots are fetched from memory, which is most of a search's time. */
typedef struct {
    Stack position[PARLOUR_MAX_TUBES];
    uint32_t hash;
    Pour pours[POUR_BATCH + PARLOUR_MAX_CAPACITY];
    int count;
} Batch;

static size_t record_length(const Flood *flood)
{
    return RECORD_STACKS + (size_t)flood->stacks->tube_count;
}

static uint32_t *record(const Flood *flood, uint32_t number)
{
    return &flood->records[number * record_length(flood)];
}

const Stack *flood_position(const Flood *flood, uint32_t number)
{
    return &record(flood, number)[RECORD_STACKS];
}

uint32_t flood_parent(const Flood *flood, uint32_t number)
{
    return record(flood, number)[RECORD_PARENT];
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

static FloodSlot *slot_at(const Flood *flood, uint32_t probe)
{
    return &flood->slots[probe & (flood->slot_count - 1)];
}

/* The position's slot, or the free one where it belongs. */
static inline FloodSlot *find_slot(const Flood *flood, const Stack *position, uint32_t hash)
{
    for (uint32_t probe = hash;; probe++) {
        FloodSlot *slot = slot_at(flood, probe);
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
        uint32_t *added = record(flood, flood->count);
        added[RECORD_PARENT] = parent;
        added[RECORD_HASH] = hash;
        memcpy(&added[RECORD_STACKS], position,
               (size_t)flood->stacks->tube_count * sizeof *position);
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
    /* Clearing only the slots in use keeps a short search quick after a long one. */
    for (uint32_t number = 0; number < flood->count; number++) {
        uint32_t probe = record(flood, number)[RECORD_HASH];
        while (slot_at(flood, probe)->number_after != 0) {
            slot_at(flood, probe++)->number_after = 0;
        }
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

uint32_t flood_edge_size(const Flood *flood)
{
    return flood->level_end - flood->spread_count;
}

bool flood_can_spread(const Flood *flood)
{
    return flood->spread_count < flood->count && flood->stacks->budget.status == PARLOUR_OK;
}

static void reach_batch(Flood *flood, Batch *batch)
{
    Stack *position = batch->position;
    for (const Pour *pour = batch->pours; pour < batch->pours + batch->count; pour++) {
        Stack source = position[pour->from];
        Stack target = position[pour->to];
        position[pour->from] = pour->source;
        position[pour->to] = pour->target;
        reach(flood, position, pour->hash, flood->spread_count);
        position[pour->from] = source;
        position[pour->to] = target;
    }
    batch->count = 0;
}

static void add_pours(Flood *flood, Batch *batch, int from, int to)
{
    Stacks *stacks = flood->stacks;
    Stack source = batch->position[from];
    Stack target = batch->position[to];
    uint32_t of_others = batch->hash - stacks->facts[source].hash - stacks->facts[target].hash;
    int height = stacks->facts[source].height;
    int space = stacks->capacity - stacks->facts[target].height;
    for (int left = height < space ? height : space; left > 0; left--) {
        target = stacks_push(stacks, target, stacks->facts[source].top_colour);
        source = stacks->facts[source].below;
        uint32_t hash = of_others + stacks->facts[source].hash + stacks->facts[target].hash;
        __builtin_prefetch(slot_at(flood, hash));
        batch->pours[batch->count++] = (Pour){from, to, source, target, hash};
    }
    if (batch->count >= POUR_BATCH) {
        reach_batch(flood, batch);
    }
}

/* The tubes, a bit each, that `from` may be poured into to reach something new, after a pour from
 * `last_from` between the tubes in `last_pair`.
 *
 * Pouring between those two again gives what a single pour gave. And two pours with no tube in
 * common give the same in either order, so they are tried only with the lower source first. */
static uint32_t useful_targets(int from, int last_from, uint32_t last_pair)
{
    uint32_t source = UINT32_C(1) << from;
    if (last_from == PARLOUR_NO_TUBE) {
        return ~source;
    }
    if (source & last_pair) {
        return ~last_pair;
    }
    return from < last_from ? last_pair : ~source;
}

bool flood_spread(Flood *flood)
{
    const Stacks *stacks = flood->stacks;
    const Stack *position = flood_position(flood, flood->spread_count);
    const Stack *before = flood_position(flood, flood_parent(flood, flood->spread_count));
    Batch batch; /* not cleared, which would cost as much as the pours */
    batch.hash = record(flood, flood->spread_count)[RECORD_HASH];
    batch.count = 0;
    int last_from = PARLOUR_NO_TUBE;
    uint32_t last_pair = 0;
    uint32_t sources = 0;
    uint32_t targets = 0;
    for (int tube = 0; tube < stacks->tube_count; tube++) {
        batch.position[tube] = position[tube];
        int height = stacks->facts[position[tube]].height;
        last_from = height < stacks->facts[before[tube]].height ? tube : last_from;
        last_pair |= (uint32_t)(position[tube] != before[tube]) << tube;
        sources |= (uint32_t)(height > 0) << tube;
        targets |= (uint32_t)(height < stacks->capacity) << tube;
    }
    for (; sources != 0; sources &= sources - 1) {
        int from = __builtin_ctz(sources);
        uint32_t left = targets & useful_targets(from, last_from, last_pair);
        for (; left != 0; left &= left - 1) {
            add_pours(flood, &batch, from, __builtin_ctz(left));
        }
    }
    reach_batch(flood, &batch);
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
        if (end - here > LOOKUP_LEAD) {
            __builtin_prefetch(slot_at(other, record(flood, here + LOOKUP_LEAD)[RECORD_HASH]));
        }
        const FloodSlot *slot =
            find_slot(other, flood_position(flood, here), record(flood, here)[RECORD_HASH]);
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
