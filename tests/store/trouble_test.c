/* Disks that cannot be written, and databases that cannot be used. */
#include "store/fixture.h"

#include <errno.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static MatchId fill(const char *folder)
{
    Store *store = store_open(folder);
    settings_set(store, "old", "kept");
    MatchId id = leave_match(store, 3);
    store_close(store);
    return id;
}

/* Checks that the player is told once, and that the game plays on. */
static void check_goes_on(Store *store, StoreTrouble trouble)
{
    settings_set(store, "new", "works");
    CHECK_INT(next_trouble(store), trouble);
    CHECK_INT(stored_moves(store, leave_match(store, 2)), 2);
    CHECK_TEXT(setting(store, "new"), "works");
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}

static void check_file(const char *name, const char *expected, size_t expected_length)
{
    size_t length;
    char *bytes = read_whole_file(scratch_path(name), &length);
    CHECK(length == expected_length && memcmp(bytes, expected, length) == 0);
    free(bytes);
}

TEST(without_a_folder_it_works_in_memory)
{
    check_goes_on(store_open(NULL), STORE_NO_FOLDER);
    scratch_folder();
    write_whole_file(scratch_path("a file"), "", 0);
    check_goes_on(store_open(scratch_path("a file/below")), STORE_CANNOT_WRITE);
}

TEST(a_read_only_folder_is_still_read)
{
    enum { NOBODY = 65534 };
    const mode_t file_modes[] = {0444, 0666};
    for (int i = 0; i < 2; i++) {
        const char *folder = scratch_folder();
        MatchId id = fill(folder);
        CHECK(chmod(scratch_path(STORE_FILE), file_modes[i]) == 0 && chmod(folder, 0555) == 0);
        uid_t user = geteuid();
        REQUIRE(seteuid(user == 0 ? NOBODY : user) == 0); /* modes do not stop root */
        Store *store = store_open(folder);
        CHECK_TEXT(setting(store, "old"), "kept");
        CHECK_INT(stored_moves(store, id), 3);
        check_goes_on(store, STORE_CANNOT_WRITE);
        CHECK(seteuid(user) == 0 && chmod(folder, 0700) == 0);
    }
}

static ssize_t write_to_full_disk(void)
{
    errno = ENOSPC;
    return -1;
}

/* A build of SQLite writes through one of these, and NULL puts the real one back. */
static void set_disk_full(bool is_full)
{
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    for (const char *const *call = (const char *const[]){"write", "pwrite", "pwrite64", NULL};
         *call; call++) {
        system->xSetSystemCall(system, *call,
                               is_full ? (sqlite3_syscall_ptr)(void (*)(void))write_to_full_disk
                                       : NULL);
    }
}

TEST(a_full_disk_is_still_read)
{
    const char *folder = scratch_folder();
    MatchId id = fill(folder);
    set_disk_full(true);
    Store *store = store_open(folder);
    CHECK_INT(stored_moves(store, id), 3);
    check_goes_on(store, STORE_DISK_FULL);
    set_disk_full(false);
    CHECK_TEXT(ask_database("PRAGMA integrity_check"), "ok");
}

TEST(a_disk_that_fills_costs_the_match_in_hand_nothing)
{
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    Sitting sitting = sitting_begin(store, endless_board, info_of("Ada", ""));
    sitting_act(&sitting, 0, PARLOUR_TURN, 1);
    CHECK_INT(next_trouble(store), NO_NOTICE);
    set_disk_full(true);
    sitting_act(&sitting, 0, PARLOUR_TURN, 2);
    MatchId id = sitting_end(&sitting);
    CHECK_INT(stored_moves(store, id), 2);
    CHECK_INT(saves_unfinished(store, 0, (SavedMatch[2]){0}, 2), 1);
    check_goes_on(store, STORE_DISK_FULL);
    set_disk_full(false);

    store = store_open(folder);
    CHECK_INT(stored_moves(store, id), 1);
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}

TEST(what_is_played_on_a_full_disk_is_stored_once_there_is_room)
{
    for (int is_full_at_start = 0; is_full_at_start < 2; is_full_at_start++) {
        const char *folder = scratch_folder();
        fill(folder);
        set_disk_full(is_full_at_start);
        Store *store = store_open(folder);
        set_disk_full(true);
        play_match(store, (ParlourSetup){.game = PARLOUR_DRESSAGE}, info_of("Ada", ""), 0, 900);
        leave_match(store, 2);
        CHECK_INT(next_trouble(store), STORE_DISK_FULL);
        set_disk_full(false);
        store_close(store);
        CHECK_TEXT(ask_database("SELECT matches FROM totals"), "1");
        CHECK_TEXT(ask_database("SELECT count(*) FROM matches"), "3");
    }
}

TEST(what_is_played_while_the_folder_is_away_is_stored_when_it_is_back)
{
    scratch_folder();
    char folder[TEXT_SIZE];
    snprintf(folder, sizeof folder, "%s", scratch_path("drive"));
    MatchId before = fill(folder);
    Store *store = store_open(folder);
    REQUIRE(rename(folder, scratch_path("pulled")) == 0);
    write_whole_file(folder, "", 0);
    MatchId during = leave_match(store, 2);
    CHECK_INT(next_trouble(store), STORE_CANNOT_WRITE);
    REQUIRE(remove(folder) == 0 && rename(scratch_path("pulled"), folder) == 0);
    store_close(store);

    store = store_open(folder);
    CHECK(stored_moves(store, before) == 3 && stored_moves(store, during) == 2);
    store_close(store);
}

TEST(a_damaged_file_is_set_aside_under_a_free_name)
{
    const char *folder = scratch_folder();
    const char *const names[] = {STORE_FILE ".damaged-1", STORE_FILE ".damaged-2"};
    const char *const contents[] = {"this is no database at all", "and neither is this one"};
    for (int i = 0; i < 2; i++) {
        write_whole_file(scratch_path(STORE_FILE), contents[i], strlen(contents[i]));
        Store *store = store_open(folder);
        StoreNotice notice;
        REQUIRE(store_take_notice(store, &notice));
        CHECK_INT(notice.trouble, STORE_DAMAGED);
        CHECK_TEXT(notice.detail, names[i]);
        leave_match(store, 4);
        CHECK_INT(next_trouble(store), NO_NOTICE);
        store_close(store);
        CHECK_TEXT(ask_database("SELECT count(*) FROM commands"), "4");
    }
    for (int i = 0; i < 2; i++) {
        check_file(names[i], contents[i], strlen(contents[i]));
    }
}

TEST(damage_found_later_leaves_the_sound_tables)
{
    for (int found_by_read = 0; found_by_read < 2; found_by_read++) {
        const char *folder = scratch_folder();
        MatchId id = fill(folder);
        size_t page_size = strtoul(ask_database("PRAGMA page_size"), NULL, 10);
        size_t page = strtoul(
            ask_database("SELECT rootpage FROM sqlite_master WHERE name = 'commands'"), NULL, 10);
        size_t length;
        char *bytes = read_whole_file(scratch_path(STORE_FILE), &length);
        memset(bytes + (page - 1) * page_size, 0xFF, page_size);
        write_whole_file(scratch_path(STORE_FILE), bytes, length);

        Store *store = store_open(folder);
        CHECK_INT(next_trouble(store), NO_NOTICE);
        if (found_by_read) {
            CHECK(!autosave_resume(store, id, &(ResumedMatch){0}));
        } else {
            CHECK_INT(stored_moves(store, leave_match(store, 5)), 5);
        }
        CHECK_TEXT(setting(store, "old"), "kept");
        check_goes_on(store, STORE_DAMAGED);
        check_file(STORE_FILE ".damaged-1", bytes, length);
        CHECK_TEXT(ask_database("PRAGMA integrity_check"), "ok");
        free(bytes);
    }
}

TEST(a_file_cut_short_is_set_aside)
{
    const char *folder = scratch_folder();
    fill(folder);
    REQUIRE(truncate(scratch_path(STORE_FILE), 30000) == 0);
    check_goes_on(store_open(folder), STORE_DAMAGED);
}

TEST(a_newer_database_is_read_and_left_untouched)
{
    const char *folder = scratch_folder();
    MatchId id = fill(folder);
    ask_database("ALTER TABLE settings ADD COLUMN scope TEXT; DROP TABLE weeks;"
                 "PRAGMA user_version = 1000");
    size_t length;
    char *bytes = read_whole_file(scratch_path(STORE_FILE), &length);
    Store *store = store_open(folder);
    CHECK_TEXT(setting(store, "old"), "kept");
    CHECK_INT(stored_moves(store, id), 3);
    check_goes_on(store, STORE_NEWER_VERSION);
    check_file(STORE_FILE, bytes, length);
    free(bytes);
}

TEST(a_newer_copy_that_starts_later_is_not_written_over)
{
    Store *store = store_open(scratch_folder());
    ask_database("PRAGMA user_version = 1000");
    check_goes_on(store, STORE_NEWER_VERSION);
    CHECK_TEXT(ask_database("SELECT count(*) FROM settings"), "0");
}
