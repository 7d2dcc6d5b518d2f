/* Prints the storage figures in docs/performance.md. Usage: store-bench NEW_FOLDER */
#include "records.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 201, MOVES = 2000, PAGE = 20, WEEKS = 26, MAX_ROWS = 64, PATH_SIZE = 4096 };

enum { ADA = 1, BEN };

static const Date today = {2026, 12, 28};

static double milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *first, const void *second)
{
    double difference = *(const double *)first - *(const double *)second;
    return (difference > 0) - (difference < 0);
}

static double percentile(double *times, int count, int percent)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    return times[(count - 1) * percent / 100];
}

static ParlourMatch *create_match(ParlourSetup setup)
{
    ParlourMatch *match;
    if (parlour_match_create(&setup, NULL, 0, &match, NULL) != PARLOUR_OK) {
        abort();
    }
    return match;
}

/* Bots play for two players: the three games in turn, solo and raced, spread over one year. */
static void fill(const char *folder, int count)
{
    Store *store = store_open(folder);
    for (int i = 0; i < count; i++) {
        int day = i * 12 * 28 / count;
        MatchInfo info = {.date = {today.year, 1 + day / 28, 1 + day % 28},
                          .names = {{"Ada"}, {"Ben"}},
                          .people = {ADA, BEN}};
        ParlourMatch *match = create_match((ParlourSetup){
            .game = (ParlourGame)(PARLOUR_EUREKA + i % 3),
            .seed = (uint64_t)i,
            .seat_count = 1 + i % 2,
            .seats = {{.player = PARLOUR_MASTER_BOT}, {.player = PARLOUR_MASTER_BOT}},
            .deck_size = 20,
        });
        parlour_match_advance(match, PARLOUR_MAX_TIME_LIMIT);
        autosave_end(autosave_begin(store, match, &info));
        parlour_match_destroy(match);
    }
    store_close(store);
}

static void read_home_screen(Store *store)
{
    char value[PARLOUR_MAX_NAME];
    settings_get(store, "language", value, sizeof value);
    people_list(store, (Person[MAX_ROWS]){0}, MAX_ROWS);
    saves_unfinished(store, 0, &(SavedMatch){0}, 1);
    records_streak(store, ADA, today);
}

static void read_records_screen(Store *store)
{
    static Best bests[MAX_ROWS];
    static SavedMatch page[PAGE];
    records_bests(store, ADA, bests, MAX_ROWS);
    records_rivals(store, ADA, (Rival[MAX_ROWS]){0}, MAX_ROWS);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        records_totals(store, ADA, game);
        records_ladder(store, ADA, game, (int[LADDER_MAX_LEVELS]){0});
        records_weeks(store, ADA, game, today, (Week[WEEKS]){0}, WEEKS);
    }
    saves_finished(store, 0, page, PAGE);
}

static void time_opening(const char *base)
{
    const int counts[] = {100, 10000};
    char folders[2][PATH_SIZE];
    for (int size = 0; size < 2; size++) {
        snprintf(folders[size], PATH_SIZE, "%s/%d", base, counts[size]);
        fill(folders[size], counts[size]);
    }
    double times[2][2][RUNS];
    for (int run = 0; run < 2 * RUNS; run++) {
        int size = run % 2; /* by turns, so that a busy machine slows both alike */
        double start = milliseconds();
        Store *store = store_open(folders[size]);
        read_home_screen(store);
        double opened = milliseconds();
        read_records_screen(store);
        times[0][size][run / 2] = opened - start;
        times[1][size][run / 2] = milliseconds() - opened;
        store_close(store);
    }
    for (int screen = 0; screen < 2; screen++) {
        double few = percentile(times[screen][0], RUNS, 50);
        double many = percentile(times[screen][1], RUNS, 50);
        printf("%s: %.2f ms with 100 matches, %.2f ms with 10,000, %.2f times as long\n",
               screen == 0 ? "Opening" : "Records", few, many, many / few);
    }
}

static void print_spread(const char *what, double *times)
{
    printf("%s: median %.3f ms, 99%% %.3f ms, worst %.3f ms\n", what, percentile(times, MOVES, 50),
           percentile(times, MOVES, 99), percentile(times, MOVES, 100));
}

static void time_moves(const char *base)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/10000", base);
    Store *store = store_open(folder);
    ParlourMatch *match = create_match((ParlourSetup){PARLOUR_DRESSAGE, .rows = 40, .columns = 40});
    Autosave *autosave = autosave_begin(store, match, &(MatchInfo){0});
    static double calls[MOVES];
    static double syncs[MOVES];
    for (int move = 0; move < MOVES; move++) {
        parlour_match_submit(match, &(ParlourCommand){move, 0, PARLOUR_TURN, {1 + move % 99}, 0},
                             NULL);
        double start = milliseconds();
        autosave_update(autosave);
        calls[move] = milliseconds() - start;
        store_flush(store);
        syncs[move] = milliseconds() - start;
    }
    print_spread("autosave_update", calls);
    print_spread("Until the move is synced", syncs);
    autosave_end(autosave);
    parlour_match_destroy(match);
    if (store_take_notice(store, &(StoreNotice){0})) {
        puts("These figures are void: the folder could not be written");
    }
    store_close(store);
}

/* Runs SQL as another program would, and leaves the connection open. */
static sqlite3 *meddle(const char *folder, const char *sql)
{
    char *path = sqlite3_mprintf("%s/" STORE_FILE, folder);
    sqlite3 *other;
    if (sqlite3_open(path, &other) != SQLITE_OK ||
        sqlite3_exec(other, sql, NULL, NULL, NULL) != SQLITE_OK) {
        abort();
    }
    sqlite3_free(path);
    return other;
}

/* From opening until a write has been read back, after what another program has done. */
static void time_trouble(const char *base, const char *what, const char *sql, int runs)
{
    char folder[PATH_SIZE];
    snprintf(folder, sizeof folder, "%s/10000", base);
    double times[RUNS];
    bool has_notice = false; /* a migration that leaves one has failed, and was a salvage */
    for (int run = 0; run < runs; run++) {
        sqlite3 *other = meddle(folder, sql);
        double start = milliseconds();
        Store *store = store_open(folder);
        settings_set(store, "language", "0");
        read_home_screen(store);
        times[run] = milliseconds() - start;
        has_notice |= store_take_notice(store, &(StoreNotice){0});
        sqlite3_close(other);
        store_close(store);
    }
    printf("%s, 10,000 matches: %.0f ms%s\n", what, percentile(times, runs, 50),
           has_notice ? ", and a notice" : "");
}

static const char back_to_version_1[] =
    "DROP TABLE player_settings; DROP TABLE first_tries; DROP TABLE late_writes;"
    "DROP TABLE profiles; DROP TABLE last_seats; DROP TABLE evening_scores; DROP TABLE evenings;"
    "ALTER TABLE commands DROP COLUMN lag;"
    "ALTER TABLE deals DROP COLUMN pauses; PRAGMA user_version = 1;"
    /* So that the migration has people to merge. */
    "UPDATE players SET name = 'Spieler 2' WHERE name = 'Ben'; PRAGMA wal_checkpoint";

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: store-bench NEW_FOLDER\n", stderr);
        return EXIT_FAILURE;
    }
    time_opening(argv[1]);
    time_moves(argv[1]);
    time_trouble(argv[1], "Migration from version 1", back_to_version_1, 1);
    time_trouble(argv[1], "Opening under a lock on writing", "BEGIN IMMEDIATE", 5);
    time_trouble(argv[1], "Opening under a lock on reading",
                 "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE", 5);
    time_trouble(argv[1], "Salvage", "DROP TABLE settings", 1);
    return EXIT_SUCCESS;
}
