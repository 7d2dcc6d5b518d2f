/* Measures one candidate card after another, by flooding from it until it meets each seat's flood.
 * Those are kept from card to card, and widened as that comes to pay. Work is counted, never timed,
 * so that a deal is the same on every machine. */
#include "eureka/card_search.h"

#include "eureka/solver_flood.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* A unit of work is one position spread, or one batch of positions looked up. */
    STEP_WORK = 800,
    DEAL_WORK_PER_SEAT = 150000,
    CANDIDATE_WORK = 10,
    LOOKUP_BATCH = 40,
    /* Growing the table of a larger flood would take more than a step. */
    WIDEST_SEAT_EDGE = 12000,
    LARGEST_CARD_FLOOD = 130000,
    QUICK_TRIES = 16,
    LISTED_CARDS = 512, /* a set with no more arrangements then has every one of them tried */
    SHORTEST_WALK = 6,
    LONGEST_WALK = 40,
    LONGEST_NUDGE = 3,
    /* Each fault of a card outweighs any amount of those after it. */
    FAULT_TOO_NEAR = 1 << 25,
    FAULT_USED = 1 << 24,
    FAULT_OFF_PAR = 1 << 16,
    FAULT_SPREAD = 1 << 8,
    FAULT_ODD_SEAT = 1,
};

_Static_assert(LOOKUP_BATCH > (int)PARLOUR_MAX_TUBES, "a card and its flips are one batch");

typedef struct {
    Stack stacks[PARLOUR_MAX_TUBES];
} Arrangement;

typedef struct {
    Arrangement position;
    bool is_used;
    int distances[CARD_SEARCH_MAX_SEATS];
    int seats_measured;
    uint32_t looked_up; /* positions of the card's flood that the next seat's does not have */
} Candidate;

typedef struct {
    Flood flood;
    uint32_t spent; /* positions spread in search of this seat since its flood was last widened */
} SeatSearch;

struct CardSearch {
    CardWish wish;
    Stacks stacks;
    SeatSearch seats[CARD_SEARCH_MAX_SEATS]; /* the different ones, in an order of their own */
    int seat_count;
    Flood *widening;   /* a seat's flood, while its edge is partly spread */
    Arrangement *used; /* each with its stacks sorted */
    uint16_t list[LISTED_CARDS];
    int list_length; /* 0 where cards are sampled */
    int list_left;
    int tried_count;
    bool is_measuring;
    Candidate candidate;
    Flood from_card;
    Arrangement best;
    int best_faults;
    int work;
};

static int smaller(int first, int second)
{
    return first < second ? first : second;
}

static int larger(int first, int second)
{
    return first > second ? first : second;
}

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

static Arrangement sorted(Arrangement position, int tube_count)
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
            Flood *flood = &search->seats[search->seat_count++].flood;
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
        flood_release(&search->seats[seat].flood);
    }
    flood_release(&search->from_card);
    stacks_release(&search->stacks);
    free(search->used);
    free(search);
}

static void list_cards(CardSearch *search)
{
    Flood *flood = &search->seats[0].flood;
    while (flood->count <= LISTED_CARDS && flood_can_spread(flood)) {
        while (!flood_spread(flood)) {
        }
    }
    search->list_length = flood->count <= LISTED_CARDS ? (int)flood->count : 0;
    search->list_left = search->list_length;
    for (int i = 0; i < search->list_length; i++) {
        search->list[i] = (uint16_t)i;
    }
}

static Arrangement position_in(const Flood *flood, uint32_t number)
{
    Arrangement position = {0};
    memcpy(position.stacks, flood_position(flood, number),
           (size_t)flood->stacks->tube_count * sizeof(Stack));
    return position;
}

static Arrangement next_listed(CardSearch *search)
{
    int drawn = random_below(&search->wish.random, search->list_left);
    uint16_t number = search->list[drawn];
    search->list[drawn] = search->list[--search->list_left];
    return position_in(&search->seats[0].flood, number);
}

/* Makes up to `pours` pours at random. */
static Arrangement walk(CardSearch *search, Arrangement position, int pours)
{
    Stacks *stacks = &search->stacks;
    Random *random = &search->wish.random;
    for (int tries = 8 * pours; tries > 0 && pours > 0; tries--) {
        Stack *source = &position.stacks[random_below(random, stacks->tube_count)];
        Stack *target = &position.stacks[random_below(random, stacks->tube_count)];
        int height = stacks->facts[*source].height;
        int space = stacks->capacity - stacks->facts[*target].height;
        if (source == target || height == 0 || space == 0) {
            continue;
        }
        for (int count = random_between(random, 1, smaller(height, space)); count > 0; count--) {
            *target = stacks_push(stacks, *target, stacks->facts[*source].top_colour);
            *source = stacks->facts[*source].below;
        }
        pours--;
    }
    return position;
}

/* A fresh card, or one next to the best so far: that climbs to cards too rare to draw. */
static Arrangement next_sampled(CardSearch *search)
{
    Random *random = &search->wish.random;
    if (search->tried_count > QUICK_TRIES && search->tried_count % 4 != 0) {
        return walk(search, search->best, random_between(random, 1, LONGEST_NUDGE));
    }
    const Flood *seat = &search->seats[random_below(random, search->seat_count)].flood;
    int par = search->wish.par;
    int pours = par > 0 && par < SHORTEST_WALK
                    ? random_between(random, par, par * par)
                    : random_between(random, SHORTEST_WALK, LONGEST_WALK);
    return walk(search, position_in(seat, 0), pours);
}

static void propose(CardSearch *search)
{
    if (search->tried_count == QUICK_TRIES) {
        list_cards(search);
    }
    Arrangement position = search->list_length > 0 ? next_listed(search) : next_sampled(search);
    search->tried_count++;
    search->work += CANDIDATE_WORK;
    search->candidate = (Candidate){.position = position};
    position = sorted(position, search->stacks.tube_count);
    for (int card = 0; card < search->wish.used_count; card++) {
        search->candidate.is_used |= memcmp(&position, &search->used[card], sizeof position) == 0;
    }
    flood_start_at_goal(&search->from_card, position.stacks);
    search->is_measuring = true;
}

/* Over the first `seat_count` seats. More seats can only add to it. */
static int count_faults(const Candidate *candidate, int seat_count, int par)
{
    int nearest = INT_MAX;
    int farthest = 0;
    for (int seat = 0; seat < seat_count; seat++) {
        nearest = smaller(nearest, candidate->distances[seat]);
        farthest = larger(farthest, candidate->distances[seat]);
    }
    int at_nearest = 0;
    int at_farthest = 0;
    for (int seat = 0; seat < seat_count && nearest < farthest; seat++) {
        at_nearest += candidate->distances[seat] == nearest;
        at_farthest += candidate->distances[seat] == farthest;
    }
    int off_par = par > 0 ? larger(farthest - par, smaller(par, UCHAR_MAX) - nearest) : 0;
    return (nearest < (par == 1 ? 1 : 2)) * FAULT_TOO_NEAR + candidate->is_used * FAULT_USED +
           off_par * FAULT_OFF_PAR + (farthest - nearest) * FAULT_SPREAD +
           smaller(at_nearest, at_farthest) * FAULT_ODD_SEAT;
}

static int faults_with_next_seat(CardSearch *search, int distance)
{
    Candidate *candidate = &search->candidate;
    candidate->distances[candidate->seats_measured] = distance;
    return count_faults(candidate, candidate->seats_measured + 1, search->wish.par);
}

static void note_distance(CardSearch *search, int distance)
{
    Candidate *candidate = &search->candidate;
    candidate->looked_up = 0;
    int faults = faults_with_next_seat(search, distance);
    if (faults > search->best_faults) {
        search->is_measuring = false;
    } else if (++candidate->seats_measured == search->seat_count) {
        search->best = candidate->position;
        search->best_faults = faults;
        search->is_measuring = false;
    }
}

/* Whether the next seat, being at least so far, already rules the candidate out. */
static bool is_too_far(CardSearch *search, int least_distance)
{
    bool is_farthest = least_distance > search->wish.par;
    for (int seat = 0; seat < search->candidate.seats_measured; seat++) {
        is_farthest &= least_distance > search->candidate.distances[seat];
    }
    return is_farthest && least_distance >= 2 &&
           faults_with_next_seat(search, least_distance) > search->best_faults;
}

/* The floods of the card and of the seat do not meet yet. */
static void look_further(CardSearch *search, SeatSearch *seat)
{
    Flood *from_card = &search->from_card;
    uint32_t edge_size = flood_edge_size(&seat->flood);
    int least_distance = from_card->radius + seat->flood.radius + 1;
    if (search->wish.skips_measuring && least_distance >= 2) {
        note_distance(search, least_distance);
    } else if (!flood_can_spread(from_card) || from_card->count > LARGEST_CARD_FLOOD ||
               is_too_far(search, least_distance)) {
        search->is_measuring = false;
    } else if (seat->spent >= edge_size && edge_size <= WIDEST_SEAT_EDGE &&
               flood_can_spread(&seat->flood)) {
        seat->spent = 0;
        search->widening = &seat->flood;
        search->candidate.looked_up = 0;
    } else {
        for (bool widened = false; !widened; search->work++, seat->spent++) {
            widened = flood_spread(from_card) ||
                      from_card->count - search->candidate.looked_up >= LOOKUP_BATCH;
        }
    }
}

/* The first batch has the card and all its flips, and after those the first meeting is the best. */
static void measure(CardSearch *search)
{
    Candidate *candidate = &search->candidate;
    SeatSearch *seat = &search->seats[candidate->seats_measured];
    uint32_t first = candidate->looked_up;
    uint32_t waiting = search->from_card.count - first;
    candidate->looked_up += waiting < LOOKUP_BATCH ? waiting : LOOKUP_BATCH;
    Meeting meeting;
    if (flood_meet(&search->from_card, first, candidate->looked_up, &seat->flood, &meeting)) {
        note_distance(search, meeting.distance);
    } else if (waiting <= LOOKUP_BATCH) {
        look_further(search, seat);
    }
}

static bool has_chosen(const CardSearch *search)
{
    if (search->best_faults == 0 || search->stacks.budget.status != PARLOUR_OK) {
        return true;
    }
    if (search->list_length > 0) {
        return search->list_left == 0 && !search->is_measuring;
    }
    return search->work >= DEAL_WORK_PER_SEAT * search->seat_count && search->best_faults < INT_MAX;
}

bool card_search_step(CardSearch *search, ParlourTubes *card)
{
    for (int pause = search->work + STEP_WORK; !has_chosen(search); search->work++) {
        if (search->work >= pause) {
            return false;
        }
        if (search->widening) {
            search->widening = flood_spread(search->widening) ? NULL : search->widening;
        } else if (search->is_measuring) {
            measure(search);
        } else {
            propose(search);
        }
    }
    /* A card whose tubes stood as one seat's do would be easier for that seat to read. */
    Arrangement shown = search->best;
    random_shuffle(&search->wish.random, shown.stacks, search->stacks.tube_count, sizeof(Stack));
    stacks_decode(&search->stacks, shown.stacks, card);
    return true;
}
