/* Another program holds the database. Its lock outlasts each call here, so a call that waited for
 * it would never return. */
#include "store/fixture.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static const char *const locks[] = {
    "BEGIN IMMEDIATE",
    "BEGIN EXCLUSIVE",
    "PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE",
    "PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE",
};

/* Only the first two can be had while the game is running. */
enum { LOCK_COUNT = sizeof locks / sizeof *locks, LOCKS_DURING_PLAY = 2 };

static const ParlourSetup classic = {.game = PARLOUR_DRESSAGE, .rows = 3, .columns = 3};

static sqlite3 *lock(const char *sql)
{
    sqlite3 *other;
    CHECK_INT(sqlite3_open(scratch_path(STORE_FILE), &other), SQLITE_OK);
    CHECK_INT(sqlite3_exec(other, sql, NULL, NULL, NULL), SQLITE_OK);
    return other;
}

static Store *open_with_history(const char *folder)
{
    Store *store = store_open(folder);
    settings_set(store, "old", "kept");
    play_match(store, classic, info_of("Ada", ""), 0, 5000);
    leave_match(store, 3);
    store_flush(store);
    return store;
}

/* Makes every kind of write. Returns the match that sets the record. */
static MatchId play_an_evening(Store *store)
{
    SavedMatch saved;
    Sitting sitting;
    REQUIRE(saves_unfinished(store, 0, &saved, 1) == 1 &&
            autosave_resume(store, saved.id, &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_wait(&sitting, 5000);
    sitting_act(&sitting, 0, PARLOUR_TURN, 2);
    sitting_end(&sitting);
    saves_discard(store, leave_match(store, 1));

    MatchId record = play_match(store, classic, info_of("Ben", ""), 0, 900);
    Person ada;
    Person cy;
    REQUIRE(people_find(store, "Ada", &ada) && people_add(store, "Cy", &cy));
    people_merge(store, who(store, "Ben"), ada.id);
    people_rename(store, &ada, "Ida");
    people_set(store, ada.id, "device", "pad1");
    people_delete(store, cy.id);
    settings_set(store, "new", "works");
    return record;
}

static void check_evening(Store *store, MatchId record)
{
    CHECK_TEXT(setting(store, "old"), "kept");
    CHECK_TEXT(setting(store, "new"), "works");
    Person people[2];
    REQUIRE(people_list(store, people, 2) == 1);
    CHECK_TEXT(people[0].name.text, "Ida");
    CHECK(people_setting(store, people[0].id, "device", (char[TEXT_SIZE]){0}, TEXT_SIZE));
    Totals totals = records_totals(store, people[0].id, PARLOUR_DRESSAGE);
    CHECK(totals.matches == 2 && totals.stars == 6);
    Best best;
    CHECK(records_bests(store, people[0].id, &best, 1) == 1 && best.time == 900);
    CHECK_INT(best.match, record);
    SavedMatch saved[2];
    REQUIRE(saves_unfinished(store, 0, saved, 2) == 1);
    CHECK_INT(stored_moves(store, saved[0].id), 4);
}

TEST(what_is_played_under_a_lock_is_stored_when_it_lifts)
{
    for (int i = 0; i < LOCKS_DURING_PLAY; i++) {
        Store *store = open_with_history(scratch_folder());
        sqlite3 *other = lock(locks[i]);
        MatchId record = play_an_evening(store);
        check_evening(store, record);
        CHECK_INT(sqlite3_exec(other, "INSERT INTO settings VALUES ('theirs', 'too'); COMMIT", NULL,
                               NULL, NULL),
                  SQLITE_OK);
        sqlite3_close(other);
        settings_set(store, "next", "write");
        CHECK_TEXT(setting(store, "theirs"), "too");
        CHECK_TEXT(ask_database("SELECT matches FROM totals"), "2");
        check_evening(store, record);
        store_close(store);
    }
}

TEST(quitting_and_starting_under_a_lock_lose_nothing)
{
    for (int i = 0; i < LOCK_COUNT; i++) {
        const char *folder = scratch_folder();
        store_close(open_with_history(folder));
        sqlite3 *other = lock(locks[i]);
        Store *store = store_open(folder);
        MatchId record = play_an_evening(store);
        check_evening(store, record);
        store_close(store);
        for (int start = 0; start < 3; start++) {
            store = store_open(folder);
            check_evening(store, record);
            store_close(store);
            sqlite3_close(other);
            other = NULL;
        }
        CHECK_TEXT(ask_database("SELECT matches FROM totals"), "2");
    }
}

/* As a backup program would, from a process that holds it until the returned descriptor closes. */
static int lock_whole_file(const char *name)
{
    int ends[2];
    char byte = 0;
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
    if (fork() == 0) {
        close(ends[0]);
        int file = open(scratch_path(name), O_RDWR | O_CREAT, 0666);
        _exit(lockf(file, F_TLOCK, 0) != 0 || write(ends[1], &byte, 1) != 1 ||
              read(ends[1], &byte, 1) != 0);
    }
    close(ends[1]);
    REQUIRE(read(ends[0], &byte, 1) == 1);
    return ends[0];
}

static void let_go(int holder)
{
    close(holder);
    int status;
    CHECK(wait(&status) > 0 && status == 0);
}

TEST(a_lock_on_any_whole_file_loses_nothing)
{
    const char *const names[] = {STORE_FILE, STORE_FILE "-wal", STORE_FILE "-shm",
                                 STORE_FILE "-backlog"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *folder = scratch_folder();
        store_close(open_with_history(folder));
        int holder = lock_whole_file(names[i]);
        Store *store = store_open(folder);
        MatchId record = play_an_evening(store);
        check_evening(store, record);
        let_go(holder);
        store_close(store);
        CHECK_TEXT(ask_database("SELECT matches FROM totals"), "2");
    }
}

TEST(a_crash_while_the_backlog_is_taken_in_counts_nothing_twice)
{
    const char *folder = scratch_folder();
    Store *store = open_with_history(folder);
    sqlite3 *other = lock(locks[0]);
    MatchId record = play_an_evening(store);
    store_close(store);
    sqlite3_close(other);
    size_t length;
    char *backlog = read_whole_file(scratch_path(STORE_FILE "-backlog"), &length);
    for (int start = 0; start < 2; start++) {
        write_whole_file(scratch_path(STORE_FILE "-backlog"), backlog, length);
        store = store_open(folder);
        check_evening(store, record);
        store_close(store);
    }
    free(backlog);
}

TEST(a_damaged_backlog_does_not_stop_saving)
{
    const char *folder = scratch_folder();
    write_whole_file(scratch_path(STORE_FILE "-backlog"), "no database", 11);
    Store *store = open_with_history(folder);
    sqlite3 *other = lock(locks[0]);
    MatchId record = play_an_evening(store);
    store_close(store);
    sqlite3_close(other);
    store = store_open(folder);
    check_evening(store, record);
    store_close(store);
}

TEST(what_is_still_in_the_log_is_read_under_an_exclusive_lock)
{
    const char *folder = scratch_folder();
    store_close(open_with_history(folder));
    sqlite3 *other = lock("PRAGMA locking_mode = EXCLUSIVE; UPDATE settings SET value = 'logged';"
                          "BEGIN; UPDATE settings SET value = 'not committed'");
    CHECK_INT(sqlite3_db_cacheflush(other), SQLITE_OK);
    Store *store = store_open(folder);
    CHECK_TEXT(setting(store, "old"), "logged");
    store_close(store);
    sqlite3_close(other);
}

TEST(a_locked_database_of_version_1_is_migrated_later)
{
    for (int i = 0; i < LOCK_COUNT; i++) {
        const char *folder = scratch_with_sample("version-1.db");
        sqlite3 *other = lock(locks[i]);
        Store *store = store_open(folder);
        play_match(store, classic, info_of("Player 1", ""), 0, 900);
        CHECK_INT(records_totals(store, person_unnamed(1), PARLOUR_DRESSAGE).matches, 3);
        sqlite3_close(other);
        store_close(store);
        CHECK_TEXT(
            ask_database("SELECT matches FROM totals WHERE player = -1 AND game = 'dressage'"),
            "3");
    }
}

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 20L * 1000 * 1000}, NULL);
}

TEST(a_lasting_lock_is_told_of_and_its_end_is_noticed_with_nothing_played)
{
    enum { MAX_NAPS = 1500 };
    Store *store = store_open(scratch_folder());
    sqlite3 *other = lock(locks[0]);
    settings_set(store, "new", "works");
    store_flush(store);
    CHECK(store_expects_notice(store));
    StoreNotice notice = {0};
    for (int naps = 0; naps < MAX_NAPS && !store_take_notice(store, &notice); naps++) {
        nap();
    }
    CHECK(notice.trouble == STORE_LOCKED && !store_expects_notice(store));
    sqlite3_close(other);
    for (int naps = 0; naps < MAX_NAPS && !*ask_database("SELECT value FROM settings"); naps++) {
        nap();
    }
    CHECK_TEXT(ask_database("SELECT value FROM settings"), "works");
    store_close(store);
}
