/* Times Card Dressage's solver beside Solve in Simon Tatham's Flip, on ids that Flip generates.
 * Usage: flip-bench FLIP [SIZE...], where FLIP is its program, and a size is such as 5x4r.
 *
 * `FLIP --generate N ID` reads the id N times. With --test-solve it reads it once more each time,
 * and solves it. So Solve alone takes what the second run takes beyond twice the first. Times are
 * processor time, and the least of several rounds. */
#include <parlour/dressage_solver.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { IDS = 3, ROUNDS = 7, ID_SIZE = 1 << 16, WORD_SIZE = 64 };

static const double run_seconds = 0.02;

typedef struct {
    double solve;
    double read_and_solve;
} Seconds;

static void require(bool held, const char *what)
{
    if (!held) {
        fprintf(stderr, "flip-bench: %s failed\n", what);
        exit(EXIT_FAILURE);
    }
}

static double own_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* Returns the seconds that Flip took. `option` may be NULL. */
static double run_flip(const char *flip, long count, const char *id, const char *option,
                       FILE *output)
{
    char number[WORD_SIZE];
    snprintf(number, sizeof number, "%ld", count);
    double start = children_seconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execlp(flip, flip, "--generate", number, id, option, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child && status == 0, flip);
    return children_seconds() - start;
}

static void generate(const char *flip, const char *size, int seed, char id[ID_SIZE])
{
    FILE *output = tmpfile();
    require(output, "tmpfile");
    snprintf(id, ID_SIZE, "%s#%d", size, seed);
    run_flip(flip, 1, id, NULL, output);
    rewind(output);
    require(fgets(id, ID_SIZE, output), "reading an id");
    id[strcspn(id, "\n")] = '\0';
    fclose(output);
}

static Seconds time_flip(const char *flip, const char *id, FILE *discard)
{
    double starting = run_flip(flip, 1, "1x1:8,8", NULL, discard);
    long count = 1;
    double solving;
    while ((solving = run_flip(flip, count, id, "--test-solve", discard)) <
           starting + run_seconds) {
        count *= 2;
    }
    double reading = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        starting = fmin(starting, run_flip(flip, 1, "1x1:8,8", NULL, discard));
        reading = fmin(reading, run_flip(flip, count, id, NULL, discard));
        if (solving < 1) {
            solving = fmin(solving, run_flip(flip, count, id, "--test-solve", discard));
        }
    }
    return (Seconds){(solving - 2 * reading + starting) / (double)count,
                     (solving - reading) / (double)count};
}

/* As Flip's does, it ends with the list of cards. */
static void solve(const ParlourGrid *grid)
{
    ParlourGridSolver *solver;
    require(parlour_grid_solver_create(grid, &solver, NULL) == PARLOUR_OK, "solving");
    while (!parlour_grid_solver_step(solver)) {
    }
    require(parlour_grid_solver_proved(solver), "the proof");
    for (int card = 0; (card = parlour_grid_solver_next_card(solver, card)) != 0;) {
    }
    parlour_grid_solver_destroy(solver);
}

/* The seconds for each of `count` solves of `grid`, or where that is NULL, of the id read anew. */
static double time_solves(const ParlourGrid *grid, const char *id, long count)
{
    double start = own_seconds();
    for (long i = 0; i < count; i++) {
        ParlourGrid *read = NULL;
        require(grid || parlour_grid_read(id, &read, NULL, NULL) == PARLOUR_OK, "reading");
        solve(grid ? grid : read);
        parlour_grid_destroy(read);
    }
    return (own_seconds() - start) / (double)count;
}

static Seconds time_parlour(const char *id)
{
    ParlourGrid *grid;
    require(parlour_grid_read(id, &grid, NULL, NULL) == PARLOUR_OK, "reading");
    long count = 1 + (long)(run_seconds / ROUNDS / time_solves(NULL, id, 2));
    Seconds least = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        least.solve = fmin(least.solve, time_solves(grid, id, count));
        least.read_and_solve = fmin(least.read_and_solve, time_solves(NULL, id, count));
    }
    parlour_grid_destroy(grid);
    return least;
}

static void add_share(Seconds *mean, Seconds seconds)
{
    mean->solve += seconds.solve / IDS;
    mean->read_and_solve += seconds.read_and_solve / IDS;
}

static void compare(const char *flip, const char *size, FILE *discard)
{
    static char id[ID_SIZE];
    Seconds ours = {0};
    Seconds theirs = {0};
    for (int seed = 1; seed <= IDS; seed++) {
        generate(flip, size, seed, id);
        add_share(&ours, time_parlour(id));
        add_share(&theirs, time_flip(flip, id, discard));
    }
    printf("  %-7s solve %8.2f %12.2f %8.1fx   read and solve %8.2f %12.2f %8.1fx\n", size,
           ours.solve * 1e6, theirs.solve * 1e6, theirs.solve / ours.solve,
           ours.read_and_solve * 1e6, theirs.read_and_solve * 1e6,
           theirs.read_and_solve / ours.read_and_solve);
    fflush(stdout);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("Usage: flip-bench FLIP [SIZE...]\n", stderr);
        return 2;
    }
    FILE *discard = fopen("/dev/null", "w");
    require(discard, "opening /dev/null");
    printf("Parlour, Flip and their ratio, the mean of %d ids (microseconds)\n", IDS);
    for (int i = 2; i < argc; i++) {
        compare(argv[1], argv[i], discard);
    }
    for (int side = 2; argc == 2 && side <= PARLOUR_MAX_PATTERN_SIDE; side++) {
        for (const char *matrix = "cr"; *matrix; matrix++) {
            char size[WORD_SIZE];
            snprintf(size, sizeof size, "%dx%d%c", side, side, *matrix);
            compare(argv[1], size, discard);
        }
    }
    fclose(discard);
    return EXIT_SUCCESS;
}
