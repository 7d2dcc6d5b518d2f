/* Floods the surroundings of each seat once, and then measures one candidate card after another by
 * flooding from it until it meets them. Work is counted, never timed, so that a deal is the same on
 * every machine. */
#include "eureka/card_search.h"

#include "eureka/solver_flood.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A unit of work is one position spread, or one batch of positions looked up. */
    STEP_WORK = 1500,
    DEAL_WORK_PER_SEAT = 100000,
    LOOKUP_BATCH = 16,
    CANDIDATE_WORK = 10,
    SURROUNDINGS = 8000, /* a seat's flood stops at the first radius with so many positions */
    LISTED_CARDS = 512,  /* a set with no more arrangements has every one of them tried */
    LONGEST_WALK = 24,
    LONGEST_NUDGE = 3,
    /* Each fault of a card outweighs any amount of those after it. */
    FAULT_TOO_NEAR = 1 << 24,
    FAULT_USED = 1 << 16,
    FAULT_OFF_PAR = 1 << 8,
    FAULT_SPREAD = 1,
};

typedef struct {
    Stack stacks[PARLOUR_MAX_TUBES];
} Position;

typedef struct {
    Position position;
    bool is_used;
    int seats_measured;
    int nearest;
    int farthest;
    uint32_t looked_up; /* positions of the card's flood that the next seat's does not have */
} Candidate;

struct CardSearch {
    CardWish wish;
    Stacks stacks;
    Flood seats[CARD_SEARCH_MAX_SEATS]; /* the different ones, in an order of their own */
    int seat_count;
    int seats_flooded;
    Position *used; /* each with its stacks sorted */
    uint16_t list[LISTED_CARDS];
    int list_length; /* 0 where cards are sampled */
    int tried_count;
    bool is_measuring;
    Candidate candidate;
    Flood from_card;
    Position best;
    int best_faults;
    int work;
};

static int compare_tubes(const void *first, const void *second)
{
    return strcmp(((const Tube *)first)->balls, ((const Tube *)second)->balls);
}

static int compare_racks(const void *first, const void *second)
{
    const ParlourTubes *racks[] = {first, second};
    int order = 0;
    for (int tube = 0; tube < racks[0]->count && order == 0; tube++) {
        order = compare_tubes(&racks[0]->tubes[tube], &racks[1]->tubes[tube]);
    }
    return order;
}

static Position sorted(Position position, int tube_count)
{
    for (int tube = 1; tube < tube_count; tube++) {
        Stack stack = position.stacks[tube];
        int place = tube;
        for (; place > 0 && position.stacks[place - 1] > stack; place--) {
            position.stacks[place] = position.stacks[place - 1];
        }
        position.stacks[place] = stack;
    }
    return position;
}

/* Sorts the seats by what they hold, so that nothing later can depend on their numbers. */
static bool take_seats(CardSearch *search)
{
    ParlourTubes racks[CARD_SEARCH_MAX_SEATS] = {0};
    for (int seat = 0; seat < search->wish.seat_count; seat++) {
        racks[seat] = *search->wish.seats[seat];
        qsort(racks[seat].tubes, (size_t)racks[seat].count, sizeof(Tube), compare_tubes);
    }
    qsort(racks, (size_t)search->wish.seat_count, sizeof *racks, compare_racks);
    if (!stacks_init(&search->stacks, &racks[0])) {
        return false;
    }
    for (int seat = 0; seat < search->wish.seat_count; seat++) {
        if (seat == 0 || compare_racks(&racks[seat - 1], &racks[seat]) != 0) {
            Flood *flood = &search->seats[search->seat_count++];
            flood->stacks = &search->stacks;
            stacks_encode(&search->stacks, &racks[seat], search->best.stacks);
            flood_start(flood, search->best.stacks);
        }
    }
    return true;
}

static bool take_used(CardSearch *search)
{
    search->used = calloc((size_t)search->wish.used_count + 1, sizeof *search->used);
    for (int card = 0; search->used && card < search->wish.used_count; card++) {
        if (tubes_same_pieces(search->wish.used[card], search->wish.seats[0])) {
            stacks_encode(&search->stacks, search->wish.used[card], search->used[card].stacks);
            search->used[card] = sorted(search->used[card], search->stacks.tube_count);
        }
    }
    return search->used != NULL;
}

CardSearch *card_search_create(const CardWish *wish)
{
    CardSearch *search = calloc(1, sizeof *search);
    if (!search) {
        return NULL;
    }
    search->wish = *wish;
    search->from_card.stacks = &search->stacks;
    search->best_faults = INT_MAX;
    if (!take_seats(search) || !take_used(search) || search->stacks.budget.status != PARLOUR_OK) {
        card_search_destroy(search);
        return NULL;
    }
    return search;
}

void card_search_destroy(CardSearch *search)
{
    if (!search) {
        return;
    }
    for (int seat = 0; seat < search->seat_count; seat++) {
        flood_release(&search->seats[seat]);
    }
    flood_release(&search->from_card);
    stacks_release(&search->stacks);
    free(search->used);
    free(search);
}

static void flood_seat(CardSearch *search)
{
    Flood *flood = &search->seats[search->seats_flooded];
    bool is_wide = flood_spread(flood) && flood->count >= SURROUNDINGS;
    if (is_wide || !flood_can_spread(flood)) {
        search->seats_flooded++;
    }
    if (search->seats_flooded == search->seat_count && flood->count <= LISTED_CARDS) {
        search->list_length = (int)flood->count;
        for (int i = 0; i < search->list_length; i++) {
            search->list[i] = (uint16_t)i;
        }
    }
}

static Position position_in(const Flood *flood, uint32_t number)
{
    Position position = {0};
    memcpy(position.stacks, flood_position(flood, number),
           (size_t)flood->stacks->tube_count * sizeof(Stack));
    return position;
}

static Position next_listed(CardSearch *search)
{
    int drawn = random_between(&search->wish.random, search->tried_count, search->list_length - 1);
    uint16_t number = search->list[drawn];
    search->list[drawn] = search->list[search->tried_count];
    return position_in(&search->seats[search->seat_count - 1], number);
}

/* Makes up to `pours` pours at random. */
static Position walk(CardSearch *search, Position position, int pours)
{
    Stacks *stacks = &search->stacks;
    Random *random = &search->wish.random;
    for (int tries = 8 * pours; tries > 0 && pours > 0; tries--) {
        Stack *source = &position.stacks[random_below(random, stacks->tube_count)];
        Stack *target = &position.stacks[random_below(random, stacks->tube_count)];
        int count = random_between(random, 1, stacks->capacity);
        int height = stacks->facts[*source].height;
        int space = stacks->capacity - stacks->facts[*target].height;
        if (source == target || height == 0 || space == 0) {
            continue;
        }
        for (count = 1 + (count - 1) % (height < space ? height : space); count > 0; count--) {
            *target = stacks_push(stacks, *target, stacks->facts[*source].top_colour);
            *source = stacks->facts[*source].below;
        }
        pours--;
    }
    return position;
}

/* By turns, a fresh card, and one next to the best so far: that climbs to cards too rare to draw.
 */
static Position next_sampled(CardSearch *search)
{
    Random *random = &search->wish.random;
    if (search->tried_count % 2 == 1) {
        return walk(search, search->best, random_between(random, 1, LONGEST_NUDGE));
    }
    const Flood *seat = &search->seats[random_below(random, search->seat_count)];
    int par = search->wish.par;
    int pours = par > 0 && par < LONGEST_WALK ? random_between(random, par, par * par)
                                              : random_between(random, 4, LONGEST_WALK);
    return walk(search, position_in(seat, 0), pours);
}

static void propose(CardSearch *search)
{
    Position position = search->list_length > 0 ? next_listed(search) : next_sampled(search);
    search->tried_count++;
    search->work += CANDIDATE_WORK;
    search->candidate = (Candidate){.position = position, .nearest = INT_MAX};
    position = sorted(position, search->stacks.tube_count);
    for (int card = 0; card < search->wish.used_count; card++) {
        search->candidate.is_used |= memcmp(&position, &search->used[card], sizeof position) == 0;
    }
    flood_start_at_goal(&search->from_card, position.stacks);
    search->is_measuring = true;
}

/* Measuring more seats can only add to these. */
static int count_faults(const Candidate *candidate, int par)
{
    int faults = (candidate->farthest - candidate->nearest) * FAULT_SPREAD;
    if (par > 0) {
        int over = candidate->farthest - par;
        int under = par - candidate->nearest;
        int off = over > under ? over : under;
        faults += (off < UCHAR_MAX ? off : UCHAR_MAX) * FAULT_OFF_PAR;
    }
    faults += candidate->is_used ? FAULT_USED : 0;
    faults += candidate->nearest < (par == 1 ? 1 : 2) ? FAULT_TOO_NEAR : 0;
    return faults;
}

static void note_distance(CardSearch *search, int distance)
{
    Candidate *candidate = &search->candidate;
    candidate->nearest = distance < candidate->nearest ? distance : candidate->nearest;
    candidate->farthest = distance > candidate->farthest ? distance : candidate->farthest;
    candidate->looked_up = 0;
    int faults = count_faults(candidate, search->wish.par);
    if (faults > search->best_faults) {
        search->is_measuring = false;
    } else if (++candidate->seats_measured == search->seat_count) {
        search->best = candidate->position;
        search->best_faults = faults;
        search->is_measuring = false;
    }
}

/* The first batch has the card and all its flips, and after those the first meeting is the best. */
static void measure(CardSearch *search)
{
    Candidate *candidate = &search->candidate;
    Flood *flood = &search->from_card;
    uint32_t first = candidate->looked_up;
    if (first == flood->count) {
        search->is_measuring = flood_can_spread(flood);
        if (search->is_measuring) {
            flood_spread(flood);
        }
        return;
    }
    candidate->looked_up =
        flood->count - first > LOOKUP_BATCH ? first + LOOKUP_BATCH : flood->count;
    Meeting meeting;
    if (flood_meet(flood, first, candidate->looked_up, &search->seats[candidate->seats_measured],
                   &meeting)) {
        note_distance(search, meeting.distance);
    }
}

static bool has_chosen(const CardSearch *search)
{
    if (search->best_faults == 0 || search->stacks.budget.status != PARLOUR_OK) {
        return true;
    }
    if (search->list_length > 0) {
        return search->tried_count == search->list_length && !search->is_measuring;
    }
    return search->work >= DEAL_WORK_PER_SEAT * search->seat_count && !search->is_measuring;
}

bool card_search_step(CardSearch *search, ParlourTubes *card)
{
    for (int pause = search->work + STEP_WORK; !has_chosen(search); search->work++) {
        if (search->work >= pause) {
            return false;
        }
        if (search->seats_flooded < search->seat_count) {
            flood_seat(search);
        } else if (search->is_measuring) {
            measure(search);
        } else {
            propose(search);
        }
    }
    /* A card whose tubes stood as one seat's do would be easier for that seat to read. */
    Position shown = search->best;
    random_shuffle(&search->wish.random, shown.stacks, search->stacks.tube_count, sizeof(Stack));
    stacks_decode(&search->stacks, shown.stacks, card);
    return true;
}
