#include "base/random.h"
#include "eureka/solver_flood.h"
#include "support/test.h"

#include <string.h>

enum { MAX_STATES = 3000, STATE_SIZE = 32, UNSOLVABLE = -1 };

static ParlourTubes rack_of(const char *text, int capacity, int flipped)
{
    ParlourTubes tubes;
    REQUIRE(tubes_read(text, capacity, flipped, &tubes, NULL) == PARLOUR_OK);
    return tubes;
}

static ParlourStatus make_move(ParlourTubes *tubes, ParlourTubeMove move)
{
    return move.to == PARLOUR_NO_TUBE
               ? parlour_tubes_flip(tubes, move.from, NULL)
               : parlour_tubes_transfer(tubes, move.from, move.to, move.count, NULL);
}

/* The length of the solver's solution, after checking by the rules that it is one. */
static int solved_length(ParlourTubes tubes, const ParlourTubes *goal)
{
    ParlourTubeMove *moves = NULL;
    int count = UNSOLVABLE;
    ParlourStatus status = parlour_tubes_solve(&tubes, goal, &moves, &count, NULL);
    CHECK_INT(status, moves ? PARLOUR_OK : PARLOUR_NO_SOLUTION);
    for (int i = 0; moves && i < count; i++) {
        CHECK_INT(make_move(&tubes, moves[i]), PARLOUR_OK);
    }
    CHECK(!moves || parlour_tubes_equal(&tubes, goal));
    free(moves);
    return count;
}

static int length_between(const char *start, int capacity, int flipped, const char *goal_text)
{
    ParlourTubes goal = rack_of(goal_text, PARLOUR_MAX_CAPACITY, PARLOUR_NO_TUBE);
    return solved_length(rack_of(start, capacity, flipped), &goal);
}

/* A plain breadth-first search over every move that the rules allow, flips at any time included. */
typedef struct {
    ParlourTubes states[MAX_STATES];
    char names[MAX_STATES][STATE_SIZE];
    int depths[MAX_STATES];
    int count;
} BruteForce;

static int compare_names(const void *first, const void *second)
{
    return strcmp(((const Tube *)first)->balls, ((const Tube *)second)->balls);
}

static void visit(BruteForce *search, const ParlourTubes *tubes, int depth)
{
    ParlourTubes sorted = *tubes;
    if (sorted.flipped != PARLOUR_NO_TUBE) {
        sorted.tubes[sorted.flipped].balls[tubes_height(tubes, tubes->flipped) + 1] = '\0';
        sorted.tubes[sorted.flipped].balls[tubes_height(tubes, tubes->flipped)] = '!';
    }
    qsort(sorted.tubes, (size_t)sorted.count, sizeof(Tube), compare_names);
    REQUIRE(search->count < MAX_STATES);
    char *name = search->names[search->count];
    parlour_tubes_text(&sorted, name, STATE_SIZE);
    for (int known = 0; known < search->count; known++) {
        if (search->names[known][1] == name[1] && strcmp(search->names[known], name) == 0) {
            return;
        }
    }
    search->states[search->count] = *tubes;
    search->depths[search->count++] = depth;
}

static void explore(BruteForce *search, const ParlourTubes *start)
{
    search->count = 0;
    visit(search, start, 0);
    for (int next = 0; next < search->count; next++) {
        for (int from = 0; from < start->count; from++) {
            for (int to = PARLOUR_NO_TUBE; to < start->count; to++) {
                for (int count = 1; count <= (to < 0 ? 1 : start->capacity); count++) {
                    ParlourTubes moved = search->states[next];
                    if (make_move(&moved, (ParlourTubeMove){from, to, count}) == PARLOUR_OK) {
                        visit(search, &moved, search->depths[next] + 1);
                    }
                }
            }
        }
    }
}

static int brute_length(const BruteForce *search, const ParlourTubes *goal)
{
    for (int state = 0; state < search->count; state++) {
        if (parlour_tubes_equal(&search->states[state], goal)) {
            return search->depths[state];
        }
    }
    return UNSOLVABLE;
}

static ParlourTubes scattered(const char *balls, int tube_count, int capacity, Random *random)
{
    ParlourTubes tubes = {.count = tube_count, .capacity = capacity, .flipped = PARLOUR_NO_TUBE};
    char order[STATE_SIZE];
    int ball_count = (int)strlen(balls);
    memcpy(order, balls, (size_t)ball_count + 1);
    random_shuffle(random, order, ball_count, 1);
    for (int placed = 0; placed < ball_count;) {
        int tube = random_below(random, tube_count);
        if (tubes_height(&tubes, tube) < capacity) {
            tubes.tubes[tube].balls[tubes_height(&tubes, tube)] = order[placed++];
        }
    }
    return tubes;
}

TEST(lengths_match_brute_force)
{
    static const struct {
        const char *balls;
        int tube_count;
        int capacity;
    } sets[] = {{"PPRRGG", 3, 4}, {"RGB", 1, 4},    {"RGBYY", 2, 5},   {"RRGGBBY", 3, 3},
                {"RRGGBB", 3, 2}, {"RRGGB", 5, 2},  {"RRRGGG", 4, 3},  {"RGBYP", 4, 2},
                {"RGB", 4, 1},    {"RRRGGG", 6, 2}, {"RRRRGGG", 3, 6}, {"", 2, 1}};
    static BruteForce search;
    Random random = {1};
    for (size_t set = 0; set < sizeof sets / sizeof *sets; set++) {
        for (int flipped = PARLOUR_NO_TUBE; flipped <= 0; flipped++) {
            int tube_count = sets[set].tube_count;
            ParlourTubes start =
                scattered(sets[set].balls, tube_count, sets[set].capacity, &random);
            start.flipped = flipped;
            explore(&search, &start);
            for (int i = 0; i < 150; i++) {
                ParlourTubes goal = scattered(sets[set].balls, tube_count, start.capacity, &random);
                CHECK_INT(solved_length(start, &goal), brute_length(&search, &goal));
            }
        }
    }
}

static uint32_t count_arrangements(const char *text)
{
    ParlourTubes tubes = rack_of(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE);
    Stacks stacks;
    REQUIRE(stacks_init(&stacks, &tubes));
    Stack origin[PARLOUR_MAX_TUBES];
    stacks_encode(&stacks, &tubes, origin);
    Flood flood = {.stacks = &stacks};
    flood_start(&flood, origin);
    while (flood_can_spread(&flood)) {
        flood_spread(&flood);
    }
    uint32_t count = flood.count;
    flood_release(&flood);
    stacks_release(&stacks);
    return count;
}

TEST(a_flood_reaches_every_arrangement_once)
{
    CHECK_INT(count_arrangements("PP,RR,GG"), 300);
    /* Six different balls in at most six tubes: the 4051 sets of lists, less those with a list of
     * five (720) or of six (720). */
    CHECK_INT(count_arrangements("A,B,C,D,E,F"), 4051 - 720 - 720);
}

TEST(a_flip_comes_first_or_last)
{
    CHECK_INT(length_between("RG,PG,PR", 4, PARLOUR_NO_TUBE, "RP,RG,PG"), 1);
    CHECK_INT(length_between("RG,PG,RP", 4, 2, "RP,RG,PG"), 0);
    CHECK_INT(length_between("RG,PG,RP", 4, 2, "PR,RG,PG"), 1);
    CHECK_INT(length_between("RG,PG,RP", 4, 2, "PR,GR,PG"), 2);
}

TEST(impossible_goals_are_refused)
{
    CHECK_INT(length_between("RG,P", 4, PARLOUR_NO_TUBE, "RG,P,"), UNSOLVABLE);
    CHECK_INT(length_between("RG,P", 4, PARLOUR_NO_TUBE, "RG,G"), UNSOLVABLE);
    CHECK_INT(length_between("RG,P", 2, PARLOUR_NO_TUBE, "RGP,"), UNSOLVABLE);
    /* A search would run out of memory before it found that the lowest balls cannot move. */
    CHECK_INT(length_between("ABCD,EFGH,IJKL,MNOP,QRST,UVWX,YZAB,C", 4, PARLOUR_NO_TUBE,
                             "BACD,FEGH,IJKL,MNOP,QRST,UVWX,YZAB,C"),
              UNSOLVABLE);
}

TEST(the_widest_and_the_tallest_racks_are_solved)
{
    CHECK_INT(length_between("AB,CD,EF,,,,,,,,,,,,,,,,,,,,,,,,,,,,,GH", 32, PARLOUR_NO_TUBE,
                             ",,,,,,,,,,,,,,,,,,,,,,,,,,,,G,ABH,CDF,E"),
              2);
    CHECK_INT(length_between("ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEF,,", 32, PARLOUR_NO_TUBE,
                             "ABCDEFGHIJKLMNOPQRSTUVWXYZFEDCBA,,"),
              3);
}

TEST(a_search_past_its_memory_is_refused)
{
    ParlourTubes start =
        rack_of("AB,CD,EF,GH,IJ,KL,MN,OP,QR,ST,UV,WX,YZ,,,,,,,,,,,,,,,,,,,", 32, -1);
    ParlourTubes goal =
        rack_of("ZXVTRPNLJHFDB,MAYCWEUGSIQKO,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,", 32, -1);
    ParlourTubeMove *moves = NULL;
    int count = UNSOLVABLE;
    ParlourError error;
    CHECK_INT(parlour_tubes_solve(&start, &goal, &moves, &count, &error), PARLOUR_PAST_LIMIT);
    CHECK(strstr(error.cause, "256 MiB") && !moves && count == UNSOLVABLE);
}
