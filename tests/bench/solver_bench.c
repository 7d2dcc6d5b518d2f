/* Times the solvers and the fair deal. Usage: solver-bench [tubes|deals|pars|grids|patterns]
 *
 * Times are this thread's processor time, so that other work on the machine counts for little. */
#include <parlour/dressage_solver.h>

#include "dressage/dressage.h"
#include "dressage/pattern.h"
#include "eureka/card_search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SOLVES = 2000, DEALS = 20, PAR_DEALS = 20, HIGHEST_PAR = 11, QUICK_FREEDOM = 20 };

static const struct {
    const char *name;
    const char *start;
} sets[] = {{"Classic", "PP,RR,GG"}, {"Advanced", "PP,RR,GG,YY"}, {"Expert", "PPP,RRR,GGG,YYY,"}};

enum { SET_COUNT = sizeof sets / sizeof *sets };

typedef struct {
    double total;
    double longest_step;
} Timing;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double larger(double first, double second)
{
    return first > second ? first : second;
}

/* Counts the time since `*mark` as one step. */
static void lap(Timing *timing, double *mark)
{
    double step = now_ms() - *mark;
    *mark += step;
    timing->total += step;
    timing->longest_step = larger(timing->longest_step, step);
}

static void require(bool held)
{
    if (!held) {
        fputs("solver-bench: a solver failed\n", stderr);
        exit(EXIT_FAILURE);
    }
}

static int compare_times(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static ParlourTubes start_of(int set)
{
    ParlourTubes tubes;
    require(!tubes_read(sets[set].start, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE, &tubes, NULL));
    return tubes;
}

static ParlourTubes shuffled(int set, Random *random)
{
    ParlourTubes tubes = start_of(set);
    for (int pour = 0; pour < 2000; pour++) {
        int from = random_below(random, tubes.count);
        parlour_tubes_transfer(&tubes, from, random_below(random, tubes.count), 1, NULL);
    }
    return tubes;
}

static int distance(const ParlourTubes *tubes, const ParlourTubes *goal)
{
    ParlourTubeMove *moves;
    int count;
    require(parlour_tubes_solve(tubes, goal, &moves, &count, NULL) == PARLOUR_OK);
    free(moves);
    return count;
}

static void time_tubes(void)
{
    printf("Eureka, %d random pairs a set (ms)\n", SOLVES);
    for (int set = 0; set < SET_COUNT; set++) {
        Random random = {1};
        double times[SOLVES];
        for (int i = 0; i < SOLVES; i++) {
            ParlourTubes tubes = shuffled(set, &random);
            ParlourTubes goal = shuffled(set, &random);
            double start = now_ms();
            distance(&tubes, &goal);
            times[i] = now_ms() - start;
        }
        qsort(times, SOLVES, sizeof *times, compare_times);
        printf("  %-8s  median %7.3f  99th percentile %7.3f  longest %7.3f\n", sets[set].name,
               times[SOLVES / 2], times[SOLVES * 99 / 100], times[SOLVES - 1]);
    }
}

static Timing deal(const CardWish *wish, ParlourTubes *card)
{
    Timing timing = {0};
    double mark = now_ms();
    CardSearch *search = card_search_create(wish);
    require(search);
    while (!card_search_step(search, card)) {
        lap(&timing, &mark);
    }
    card_search_destroy(search);
    lap(&timing, &mark);
    return timing;
}

static void time_deal(int set, int seat_count)
{
    Random random = {2};
    Timing worst = {0};
    double total = 0;
    int even_count = 0;
    for (int i = 0; i < DEALS; i++) {
        ParlourTubes racks[CARD_SEARCH_MAX_SEATS];
        const ParlourTubes *seats[CARD_SEARCH_MAX_SEATS];
        for (int seat = 0; seat < seat_count; seat++) {
            racks[seat] = shuffled(set, &random);
            seats[seat] = &racks[seat];
        }
        ParlourTubes card;
        CardWish wish = {
            .seats = seats, .seat_count = seat_count, .random = {random_next(&random)}};
        Timing timing = deal(&wish, &card);
        total += timing.total;
        worst = (Timing){larger(worst.total, timing.total),
                         larger(worst.longest_step, timing.longest_step)};
        bool is_even = true;
        for (int seat = 1; seat < seat_count && is_even; seat++) {
            is_even = distance(seats[seat], &card) == distance(seats[0], &card);
        }
        even_count += is_even;
    }
    printf("  %-8s  seats %d  mean %8.3f  longest %8.3f  longest step %5.2f  equally far %d\n",
           sets[set].name, seat_count, total / DEALS, worst.total, worst.longest_step, even_count);
}

static void time_deals(void)
{
    printf("The fair deal, %d deals to random seats (ms)\n", DEALS);
    for (int set = 0; set < SET_COUNT; set++) {
        for (int seat_count = 1; seat_count <= CARD_SEARCH_MAX_SEATS; seat_count *= 2) {
            time_deal(set, seat_count);
        }
    }
}

static void time_pars(void)
{
    printf("A wanted par from the start position: exact out of %d / longest deal (ms)\n",
           PAR_DEALS);
    for (int set = 0; set < SET_COUNT; set++) {
        ParlourTubes start = start_of(set);
        printf("  %-8s", sets[set].name);
        for (int par = 1; par <= HIGHEST_PAR; par++) {
            int exact = 0;
            double longest = 0;
            for (uint64_t seed = 0; seed < PAR_DEALS; seed++) {
                const ParlourTubes *seat = &start;
                CardWish wish = {.seats = &seat, .seat_count = 1, .par = par, .random = {seed}};
                ParlourTubes card;
                longest = larger(longest, deal(&wish, &card).total);
                exact += distance(&start, &card) == par;
            }
            printf("  %d: %d/%.1f", par, exact, longest);
        }
        putchar('\n');
    }
}

static Timing solve_grid(int rows, int columns, int max_freedom, int *freedom)
{
    ParlourGrid grid = grid_small(rows, columns);
    ParlourGridSolver *solver;
    Timing timing = {0};
    double mark = now_ms();
    require(parlour_grid_solver_create(&grid, &solver, NULL) == PARLOUR_OK);
    *freedom = parlour_grid_solver_freedom(solver);
    while (*freedom <= max_freedom && !parlour_grid_solver_step(solver)) {
        lap(&timing, &mark);
    }
    parlour_grid_solver_destroy(solver);
    lap(&timing, &mark);
    return timing;
}

static void time_grids(void)
{
    puts("Card Dressage, the proved fewest from all face down (ms)");
    static const int sizes[][2] = {{5, 3}, {5, 5}, {19, 19}, {30, 30}, {39, 39}};
    int freedom;
    double longest = 0;
    for (int rows = 1; rows <= GRID_SMALL_SIDE; rows++) {
        for (int columns = 1; columns <= GRID_SMALL_SIDE; columns++) {
            longest = larger(longest, solve_grid(rows, columns, QUICK_FREEDOM, &freedom).total);
        }
    }
    printf("  longest of all boards to 40 x 40 with freedom to %d: %.3f\n", QUICK_FREEDOM, longest);
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        Timing timing = solve_grid(sizes[i][0], sizes[i][1], PARLOUR_MAX_PROVED_FREEDOM, &freedom);
        printf("  %2d x %-2d  freedom %2d  in all %9.3f  longest step %.3f\n", sizes[i][0],
               sizes[i][1], freedom, timing.total, timing.longest_step);
    }
}

typedef enum { CLASSIC_DEAL, SCRAMBLED_DEAL, ANY_POSITION, POSITION_KINDS } PositionKind;

static ParlourGrid position_of(ParlourSetup setup, PositionKind kind)
{
    setup.scrambled = kind != CLASSIC_DEAL;
    require(parlour_setup_complete(&setup, NULL) == PARLOUR_OK);
    DealRequest request = {.setup = &setup, .round = 1, .random = {setup.seed}};
    Position dealt;
    require(dressage_deal(&request, NULL, &dealt) == DEAL_DONE);
    for (int card = 1; kind == ANY_POSITION && card <= setup.rows * setup.columns; card++) {
        if (random_below(&request.random, 2)) {
            parlour_grid_turn(&dealt.grid, card, NULL);
        }
    }
    return dealt.grid;
}

static Timing solve_position(const ParlourGrid *grid, bool *is_proved)
{
    ParlourGridSolver *solver;
    Timing timing = {0};
    double mark = now_ms();
    require(parlour_grid_solver_create(grid, &solver, NULL) == PARLOUR_OK);
    while (!parlour_grid_solver_step(solver)) {
        lap(&timing, &mark);
    }
    *is_proved = parlour_grid_solver_proved(solver);
    parlour_grid_solver_destroy(solver);
    lap(&timing, &mark);
    return timing;
}

static void time_pattern(ParlourSetup setup, PositionKind kind)
{
    enum { SIDE = PARLOUR_MAX_PATTERN_SIDE, SIZES = SIDE * SIDE };
    static const char *const kinds[] = {"classic deal", "scrambled deal", "any position"};
    double times[SIZES];
    double longest_step = 0;
    int slowest = 0;
    int unproved = 0;
    for (int size = 0; size < SIZES; size++) {
        setup.rows = size / SIDE + 1;
        setup.columns = size % SIDE + 1;
        setup.seed = (uint64_t)size;
        ParlourGrid grid = position_of(setup, kind);
        bool is_proved;
        Timing timing = solve_position(&grid, &is_proved);
        times[size] = timing.total;
        longest_step = larger(longest_step, timing.longest_step);
        slowest = times[size] > times[slowest] ? size : slowest;
        unproved += !is_proved;
    }
    qsort(times, SIZES, sizeof *times, compare_times);
    printf(
        "  %-8s %-4s  %-14s  median %.3f  longest %8.2f at %2d x %-2d  longest step %.2f  unproved %d\n",
        pattern_names[setup.pattern], setup.wrap ? "wrap" : "", kinds[kind], times[SIZES / 2],
        times[SIZES - 1], slowest / SIDE + 1, slowest % SIDE + 1, longest_step, unproved);
}

static void time_patterns(void)
{
    puts("Card Dressage's patterns, one board of each size to 20 x 20 (ms)");
    for (int way = 1; way < 2 * PATTERN_COUNT; way++) {
        ParlourSetup setup = {
            .game = PARLOUR_DRESSAGE, .pattern = (ParlourPattern)(way / 2), .wrap = way % 2};
        for (PositionKind kind = 0; kind < POSITION_KINDS; kind++) {
            time_pattern(setup, kind);
        }
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"tubes", time_tubes},
                 {"deals", time_deals},
                 {"pars", time_pars},
                 {"grids", time_grids},
                 {"patterns", time_patterns}};
    bool ran = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            ran = true;
        }
    }
    if (!ran) {
        fputs("Usage: solver-bench [tubes|deals|pars|grids|patterns]\n", stderr);
    }
    return ran ? EXIT_SUCCESS : 2;
}
