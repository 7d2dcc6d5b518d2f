#include "eureka/card_search.h"
#include "support/test.h"

#include <limits.h>

#define CLASSIC "PP,RR,GG"
#define ADVANCED "PP,RR,GG,YY"
#define EXPERT "PPP,RRR,GGG,YYY,"

enum { CLASSIC_CARDS = 300 };

typedef struct {
    ParlourTubes racks[CARD_SEARCH_MAX_SEATS];
    const ParlourTubes *seats[CARD_SEARCH_MAX_SEATS];
    CardWish wish;
} Racks;

typedef struct {
    int nearest;
    int farthest;
} Reach;

static ParlourTubes mixed(const char *set, int pours, Random *random)
{
    ParlourTubes tubes;
    REQUIRE(tubes_read(set, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, &tubes, NULL) == PARLOUR_OK);
    for (int pour = 0; pour < pours; pour++) {
        int from = random_below(random, tubes.count);
        parlour_tubes_transfer(&tubes, from, random_below(random, tubes.count), 1, NULL);
    }
    return tubes;
}

static void seat_players(Racks *seated, const char *set, int seat_count, int pours, uint64_t seed)
{
    seated->wish = (CardWish){.seats = seated->seats, .seat_count = seat_count, .random = {seed}};
    for (int seat = 0; seat < seat_count; seat++) {
        seated->racks[seat] = mixed(set, pours, &seated->wish.random);
        seated->seats[seat] = &seated->racks[seat];
    }
}

static ParlourTubes deal_card(const CardWish *wish)
{
    CardSearch *search = card_search_create(wish);
    REQUIRE(search);
    ParlourTubes card;
    while (!card_search_step(search, &card)) {
    }
    card_search_destroy(search);
    CHECK(tubes_same_pieces(&card, wish->seats[0]) && card.flipped == PARLOUR_NO_TUBE);
    return card;
}

static Reach reach_of(const ParlourTubes *card, const CardWish *wish)
{
    Reach reach = {INT_MAX, 0};
    for (int seat = 0; seat < wish->seat_count; seat++) {
        ParlourTubeMove *moves;
        int count;
        REQUIRE(parlour_tubes_solve(wish->seats[seat], card, &moves, &count, NULL) == PARLOUR_OK);
        free(moves);
        reach.nearest = count < reach.nearest ? count : reach.nearest;
        reach.farthest = count > reach.farthest ? count : reach.farthest;
    }
    return reach;
}

static bool is_among(const ParlourTubes *card, const ParlourTubes *cards, int count)
{
    while (count > 0 && !parlour_tubes_equal(card, &cards[count - 1])) {
        count--;
    }
    return count > 0;
}

static void list_classic(ParlourTubes cards[CLASSIC_CARDS])
{
    Random random = {1};
    for (int count = 0; count < CLASSIC_CARDS;) {
        cards[count] = mixed(CLASSIC, 100, &random);
        count += !is_among(&cards[count], cards, count);
    }
}

/* Lower is better: how far off par, and then the spread. */
static int unfairness(Reach reach, int par)
{
    int over = reach.farthest - par;
    int under = par - reach.nearest;
    int off_par = par == 0 ? 0 : over > under ? over : under;
    return reach.nearest < 2 ? INT_MAX : 100 * off_par + reach.farthest - reach.nearest;
}

TEST(no_classic_card_is_fairer_than_the_one_dealt)
{
    static ParlourTubes cards[CLASSIC_CARDS];
    list_classic(cards);
    for (int trial = 0; trial < 32; trial++) {
        Racks seated;
        seat_players(&seated, CLASSIC, 1 + trial % CARD_SEARCH_MAX_SEATS, 100, (uint64_t)trial);
        int par = seated.wish.par = trial < 16 ? 0 : 2 + trial % 6;
        int least = INT_MAX;
        for (int i = 0; i < CLASSIC_CARDS; i++) {
            int amount = unfairness(reach_of(&cards[i], &seated.wish), par);
            least = amount < least ? amount : least;
        }
        ParlourTubes card = deal_card(&seated.wish);
        CHECK_INT(unfairness(reach_of(&card, &seated.wish), par), least);
    }
}

TEST(no_card_repeats_while_another_will_do)
{
    static ParlourTubes cards[CLASSIC_CARDS];
    const ParlourTubes *used[CLASSIC_CARDS];
    list_classic(cards);
    Racks seated;
    seat_players(&seated, CLASSIC, 2, 100, 1);
    int allowed = 0;
    for (int i = 0; i < CLASSIC_CARDS; i++) {
        allowed += reach_of(&cards[i], &seated.wish).nearest >= 2;
    }
    seated.wish.used = used;
    for (int dealt = 0; dealt <= allowed; dealt++) {
        seated.wish.used_count = dealt;
        cards[dealt] = deal_card(&seated.wish);
        used[dealt] = &cards[dealt];
        CHECK_INT(is_among(&cards[dealt], cards, dealt), dealt == allowed);
        CHECK(reach_of(&cards[dealt], &seated.wish).nearest >= 2);
    }
}

TEST(a_wanted_par_is_met_from_the_start)
{
    static const struct {
        const char *start;
        int highest_par;
    } sets[] = {{CLASSIC, 5}, {ADVANCED, 8}, {EXPERT, 10}};
    for (size_t set = 0; set < sizeof sets / sizeof *sets; set++) {
        for (int par = 1; par <= sets[set].highest_par; par++) {
            Racks seated;
            seat_players(&seated, sets[set].start, 1, 0, 2);
            seated.wish.par = par;
            ParlourTubes card = deal_card(&seated.wish);
            CHECK_INT(reach_of(&card, &seated.wish).nearest, par);
        }
    }
}

TEST(the_larger_sets_are_dealt_evenly)
{
    for (int seat_count = 2; seat_count <= CARD_SEARCH_MAX_SEATS; seat_count += 3) {
        for (int is_expert = 0; is_expert <= 1; is_expert++) {
            Racks seated;
            seat_players(&seated, is_expert ? EXPERT : ADVANCED, seat_count, 300, 3);
            ParlourTubes card = deal_card(&seated.wish);
            CHECK_INT(unfairness(reach_of(&card, &seated.wish), 0), 0);
        }
    }
}

TEST(the_order_of_seats_and_of_their_tubes_makes_no_difference)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Racks seated;
        seat_players(&seated, seed % 2 ? CLASSIC : ADVANCED, 4, 100, seed);
        char before[PARLOUR_TUBES_TEXT_SIZE];
        char after[PARLOUR_TUBES_TEXT_SIZE];
        ParlourTubes card = deal_card(&seated.wish);
        parlour_tubes_text(&card, before, sizeof before);
        random_shuffle(&(Random){seed}, seated.racks, 4, sizeof *seated.racks);
        parlour_tubes_reorder(&seated.racks[0], 0, 2, NULL);
        card = deal_card(&seated.wish);
        parlour_tubes_text(&card, after, sizeof after);
        CHECK_TEXT(after, before);
    }
}

TEST(cards_vary_in_difficulty)
{
    static const char *const sets[] = {CLASSIC, ADVANCED, EXPERT};
    for (size_t set = 0; set < sizeof sets / sizeof *sets; set++) {
        unsigned distances = 0;
        for (uint64_t seed = 0; seed < 40; seed++) {
            Racks seated;
            seat_players(&seated, sets[set], 2, 0, seed);
            ParlourTubes card = deal_card(&seated.wish);
            int distance = reach_of(&card, &seated.wish).nearest;
            REQUIRE(distance >= 2 && distance < 16);
            distances |= 1U << distance;
        }
        CHECK(__builtin_popcount(distances) >= 4);
    }
}
