#include "eureka/deal.h"

#include "eureka/card_search.h"

#include <stdlib.h>

/* Past this many cards that were too near, the next one has to do. */
enum { MAX_PASSED_OVER = 32 };

typedef struct {
    CardWish wish;
    CardSearch *search;
    const ParlourTubes *last_card; /* in solo play; otherwise NULL */
    ParlourTubes passed_over[MAX_PASSED_OVER];
    int passed_over_count;
    const ParlourTubes *seats[PARLOUR_MAX_SEATS];
    const ParlourTubes *used[];
} Dealing;

static void release_dealing(void *work)
{
    Dealing *dealing = work;
    card_search_destroy(dealing->search);
    free(dealing);
}

/* Later turns must match the first from other positions, so the first gets a distance at which
 * every position has many cards. */
static int wanted_par(DealRequest *request)
{
    static const int common_pars[] = {
        [PARLOUR_CLASSIC_SET] = 3, [PARLOUR_ADVANCED_SET] = 5, [PARLOUR_EXPERT_SET] = 7};
    if (request->par == 0 && request->setup->short_cards) {
        return SHORT_PAR;
    }
    if (request->par > 0 || !request->setup->turns) {
        return request->par;
    }
    return common_pars[request->setup->tube_set] + random_below(&request->random, 2);
}

static Dealing *begin_dealing(DealRequest *request)
{
    size_t used_room = (size_t)request->earlier_count + MAX_PASSED_OVER;
    Dealing *dealing = calloc(1, sizeof *dealing + used_room * sizeof(const ParlourTubes *));
    if (!dealing) {
        return NULL;
    }
    CardWish *wish = &dealing->wish;
    wish->par = wanted_par(request);
    wish->random = request->random;
    wish->seats = dealing->seats;
    wish->used = dealing->used;
    for (; wish->seat_count < request->position_count; wish->seat_count++) {
        dealing->seats[wish->seat_count] = &request->positions[wish->seat_count]->eureka.tubes;
    }
    for (int heat = 0; heat < request->earlier_count; heat++) {
        if (request->earlier[heat].public.game == PARLOUR_EUREKA) {
            dealing->used[wish->used_count++] = &request->earlier[heat].challenge.eureka.tubes;
        }
    }
    if (request->setup->seat_count == 1 && wish->used_count > 0) {
        dealing->seats[0] = dealing->last_card = dealing->used[wish->used_count - 1];
        /* Not for the first card, which old codes must go on dealing. */
        wish->skips_measuring = wish->par == 0;
    }
    return dealing;
}

static bool is_one_move_away(const ParlourTubes *rack, const ParlourTubes *card)
{
    bool reached = false;
    for (int from = 0; from < rack->count; from++) {
        for (int to = 0; to < rack->count && !reached; to++) {
            ParlourTubes moved = *rack;
            if (from == to) {
                parlour_tubes_flip(&moved, from, NULL);
                reached = parlour_tubes_equal(&moved, card);
            }
            while (!reached && parlour_tubes_transfer(&moved, from, to, 1, NULL) == PARLOUR_OK) {
                reached = parlour_tubes_equal(&moved, card);
            }
        }
    }
    return reached;
}

static bool is_too_easy(const Dealing *dealing, const ParlourTubes *rack, const ParlourTubes *card)
{
    return parlour_tubes_equal(rack, card) ||
           (dealing->wish.par != 1 && is_one_move_away(rack, card));
}

/* Whoever matched the last card has it in the rack, with any tube that they flipped turned back.
 * Their own rack is another only where time ran out. */
static bool is_too_near(const Dealing *dealing, const ParlourTubes *rack, const ParlourTubes *card)
{
    bool is_near = is_too_easy(dealing, rack, card);
    for (int tube = 0; tube < dealing->last_card->count && !is_near; tube++) {
        ParlourTubes possible = *dealing->last_card;
        parlour_tubes_flip(&possible, tube, NULL);
        possible.flipped = PARLOUR_NO_TUBE;
        is_near = is_too_easy(dealing, &possible, card);
    }
    return is_near;
}

DealProgress eureka_deal(DealRequest *request, SlicedWork *sliced, Position *challenge)
{
    if (!sliced->work) {
        *sliced = (SlicedWork){begin_dealing(request), release_dealing};
    }
    Dealing *dealing = sliced->work;
    if (dealing && !dealing->search) {
        dealing->search = card_search_create(&dealing->wish);
    }
    if (!dealing || !dealing->search) {
        return DEAL_OUT_OF_MEMORY;
    }
    ParlourTubes *card = &challenge->eureka.tubes;
    if (!card_search_step(dealing->search, card)) {
        return DEAL_WORKING;
    }
    if (!dealing->last_card || dealing->passed_over_count == MAX_PASSED_OVER ||
        !is_too_near(dealing, &request->positions[0]->eureka.tubes, card)) {
        return DEAL_DONE;
    }
    card_search_destroy(dealing->search);
    dealing->search = NULL;
    ParlourTubes *passed_over = &dealing->passed_over[dealing->passed_over_count++];
    *passed_over = *card;
    dealing->used[dealing->wish.used_count++] = passed_over;
    return DEAL_WORKING;
}
