/* Each page of a sample is damaged in turn, and the sample is cut at each page. SQLite's own dbstat
 * table says what a page held, and so what must survive it. */
#include "store/fixture.h"

#include "database/schema.h"
#include "salvage/salvage.h"

#include <string.h>

enum { PAGE_SIZE = 4096, MAX_PAGES = 200 };

typedef struct {
    Image image;
    int page_count;
} Sample;

/* Enough for matches, seats, deals and commands to have several pages, and for some to be free. */
static void play_season(const char *folder)
{
    Store *store = store_open(folder);
    const char *const names[] = {"Ada", "Ben", "Player 1"};
    MatchId discarded = leave_match(store, 500);
    for (int i = 0; i < 90; i++) {
        MatchInfo info = info_of(names[i % 3], i % 2 ? "Zoë" : "");
        info.date.day = 1 + i / 4;
        info.mode = i % 10 == 2 ? MODE_LADDER : i % 10 == 4 ? MODE_DAILY : MODE_FREE_PLAY;
        info.level = 1 + i % 7;
        ParlourSetup setup = {.game = (ParlourGame)(FIRST_GAME + i / 2 % 3),
                              .seed = (uint64_t)i,
                              .seat_count = 1 + i % 2,
                              .target = 1,
                              .deck_size = 5};
        play_match(store, setup, info, i % 4 == 3, 900 - i);
    }
    ParlourSetup large = {.game = PARLOUR_DRESSAGE, .rows = 40, .columns = 40};
    Sitting sitting = sitting_begin(store, large, info_of("Ada", ""));
    for (int move = 0; move < 300; move++) {
        sitting_act(&sitting, 0, PARLOUR_TURN, 1 + move);
    }
    sitting_end(&sitting);
    saves_discard(store, discarded);
    settings_set(store, "volume", "7");
    people_set(store, who(store, "Ada"), "device", "pad1");
    store_close(store);
}

/* Takes the scratch folder's database. The original is that, once it has been opened. */
static Sample take_sample(const char *folder)
{
    Sample sample = {.image = image_of_file(scratch_path(STORE_FILE))};
    sample.page_count = (int)(sample.image.size / PAGE_SIZE);
    REQUIRE(sample.page_count > 10 && sample.page_count <= MAX_PAGES);
    ask_database("CREATE TABLE pages AS SELECT name, pageno, pagetype, ncell FROM dbstat");
    store_close(store_open(folder));
    return sample;
}

static int64_t count(Connection *connection, const char *format, const char *table)
{
    char sql[TEXT_SIZE];
    sqlite3_snprintf(sizeof sql, sql, format, table, table);
    return sql_run(connection, (Statement){.sql = sql});
}

static Connection salvage_beside_original(Image image, StoreNotice *notice)
{
    Connection salvaged = salvage(&image, notice);
    sql_run(&salvaged, SQL("ATTACH ?1 AS original", sql_text(scratch_path(STORE_FILE))));
    CHECK_INT(count(&salvaged, "SELECT count(*) FROM pragma_foreign_key_check", ""), 0);
    return salvaged;
}

static int64_t rows_lost(Connection *salvaged, const char *table)
{
    return count(salvaged,
                 "SELECT count(*) FROM (SELECT * FROM original.%s EXCEPT SELECT * FROM main.%s)",
                 table);
}

static int64_t rows_made_up(Connection *salvaged, const char *table)
{
    return count(salvaged,
                 "SELECT count(*) FROM (SELECT * FROM main.%s EXCEPT SELECT * FROM original.%s)",
                 table);
}

/* How many of a table's rows lay in pages `first` to `last`. An overflow page ends one. */
static int64_t rows_in(Connection *salvaged, const char *table, int first, int last)
{
    return sql_run(salvaged, SQL("SELECT total(iif(pagetype = 'overflow', 1, ncell)) FROM pages"
                                 " WHERE name = ?1 AND pageno BETWEEN ?2 AND ?3"
                                 " AND (name, pagetype) <> ('matches', 'internal')",
                                 sql_text(table), sql_number(first), sql_number(last)));
}

static bool is_one_of(const char *table, const char *tables)
{
    const char *found = strstr(tables, table);
    return found && found[-1] == ' ' && found[strlen(table)] == ' ';
}

static void check_finished_matches(Connection *salvaged, int first, int last)
{
    int64_t matches = rows_in(salvaged, "matches", first, last);
    int64_t lost = count(salvaged,
                         "SELECT count(*) FROM (SELECT * FROM original.matches WHERE finished"
                         " EXCEPT SELECT * FROM main.matches)",
                         "");
    CHECK(lost <= matches);
    for (const char *const *table = (const char *const[]){"seats", "deals", "commands", NULL};
         *table; table++) {
        lost = count(salvaged,
                     "SELECT count(*) FROM (SELECT * FROM original.%s WHERE match IN"
                     " (SELECT id FROM main.matches WHERE finished) EXCEPT SELECT * FROM main.%s)",
                     *table);
        CHECK(lost <= rows_in(salvaged, *table, first, last));
    }
}

static void check_loss(Image image, int first, int last)
{
    StoreNotice notice;
    Connection salvaged = salvage_beside_original(image, &notice);
    int64_t play_lost = 0;
    for (const SchemaTable *table = schema_tables; table->name; table++) {
        if (is_one_of(table->name, " matches seats deals commands ")) {
            play_lost += rows_in(&salvaged, table->name, first, last);
        }
    }
    check_finished_matches(&salvaged, first, last);
    CHECK_INT(rows_made_up(&salvaged, "commands") + rows_made_up(&salvaged, "deals"), 0);
    for (const SchemaTable *table = schema_tables; table->name; table++) {
        int64_t hit = rows_in(&salvaged, table->name, first, last);
        int64_t lost = rows_lost(&salvaged, table->name);
        if (is_one_of(table->name, " settings player_settings ")) {
            CHECK_INT(lost, hit);
        } else if (play_lost == 0 ||
                   (hit == 0 &&
                    !is_one_of(table->name, " matches seats deals commands first_tries "))) {
            CHECK_TEXT(lost + rows_made_up(&salvaged, table->name) > 0 ? table->name : "", "");
        }
    }
    if (play_lost == 0) {
        CHECK_INT(notice.matches_kept,
                  count(&salvaged, "SELECT count(*) FROM original.matches", ""));
        CHECK_INT(notice.people_kept,
                  count(&salvaged, "SELECT count(*) FROM original.players", ""));
    }
    CHECK_INT(salvaged.failure, SQLITE_OK);
    sql_close(&salvaged);
}

static void damage_and_cut_each_page(const char *folder)
{
    Sample sample = take_sample(folder);
    for (int page = 1; page <= sample.page_count; page++) {
        unsigned char *bytes = sample.image.bytes + (size_t)(page - 1) * PAGE_SIZE;
        unsigned char sound[PAGE_SIZE];
        memcpy(sound, bytes, PAGE_SIZE);
        memset(bytes, page % 2 ? 0 : 0xFF, PAGE_SIZE);
        check_loss(sample.image, page, page);
        memcpy(bytes, sound, PAGE_SIZE);
        check_loss((Image){sample.image.bytes, (size_t)page * PAGE_SIZE}, page + 1, MAX_PAGES);
    }
    sqlite3_free(sample.image.bytes);
}

TEST(damage_to_version_2_costs_only_the_rows_on_its_pages)
{
    const char *folder = scratch_folder();
    play_season(folder);
    damage_and_cut_each_page(folder);
}

TEST(damage_to_version_1_costs_only_the_rows_on_its_pages)
{
    damage_and_cut_each_page(scratch_with_sample("version-1.db"));
}

TEST(random_bytes_anywhere_leave_a_sound_database)
{
    Sample sample = take_sample(scratch_with_sample("version-2.db"));
    unsigned seed = 1;
    for (int round = 0; round < 150; round++) {
        for (int i = 0; i < 12; i++) {
            /* A page's header is at its start, and its rows are at its end. */
            size_t page = 1 + (size_t)(rand_r(&seed) % (sample.page_count - 1));
            size_t place = (size_t)(rand_r(&seed) % 400) + page * PAGE_SIZE - 380;
            sample.image.bytes[place] = (unsigned char)rand_r(&seed);
        }
        Connection salvaged = salvage_beside_original(sample.image, &(StoreNotice){0});
        CHECK_INT(salvaged.failure, SQLITE_OK);
        sql_close(&salvaged);
    }
    sqlite3_free(sample.image.bytes);
}

static void zero_root_page(const char *table)
{
    char sql[TEXT_SIZE];
    sqlite3_snprintf(sizeof sql, sql, "SELECT rootpage FROM sqlite_master WHERE name = %Q", table);
    size_t page = table ? strtoul(ask_database(sql), NULL, 10) : 1;
    size_t length;
    char *bytes = read_whole_file(scratch_path(STORE_FILE), &length);
    memset(bytes + (page - 1) * PAGE_SIZE, 0, PAGE_SIZE);
    write_whole_file(scratch_path(STORE_FILE), bytes, length);
    free(bytes);
}

TEST(the_read_that_meets_damage_gives_the_truth_and_the_notice_counts)
{
    const char *const tables[] = {NULL, "players", "totals", "rivals", "matches_in_order"};
    for (int i = 0; i < 2 * COUNT_OF(tables); i++) {
        const char *folder = scratch_with_sample(i % 2 ? "version-2.db" : "version-1.db");
        zero_root_page(tables[i / 2]);
        Store *store = store_open(folder);
        CHECK_INT(people_list(store, (Person[4]){0}, 4), 3);
        CHECK_INT(records_totals(store, person_unnamed(1), PARLOUR_EUREKA).stars, 6);
        Rival rival;
        CHECK(records_rivals(store, person_unnamed(1), &rival, 1) == 1 && rival.wins == 2);
        CHECK_INT(saves_finished(store, 0, (SavedMatch[7]){0}, 7), 6);
        StoreNotice notice;
        REQUIRE(store_take_notice(store, &notice));
        CHECK(notice.trouble == STORE_DAMAGED && notice.people_kept == 3);
        CHECK_INT(notice.matches_kept, 8 + i % 2);
        store_close(store);
        CHECK_TEXT(ask_database("PRAGMA integrity_check"), "ok");
    }
}

TEST(a_list_goes_on_past_damage_that_an_inner_query_meets)
{
    const char *folder = scratch_with_sample("version-2.db");
    zero_root_page("seats");
    Store *store = store_open(folder);
    SavedMatch saved[7];
    REQUIRE(saves_finished(store, 0, saved, 7) == 6);
    CHECK(saved[0].scores[0] == 3 && saved[0].id > saved[1].id);
    CHECK_TEXT(saved[0].info.names[1].text, "?");
    CHECK_TEXT(saved[2].info.names[0].text, "Émile");
    store_close(store);
}

TEST(an_unfinished_match_goes_on_from_the_last_command_that_is_left)
{
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    MatchId id = leave_match(store, 9);
    store_close(store);
    ask_database("DELETE FROM commands WHERE number = 6");
    zero_root_page(NULL);
    store = store_open(folder);
    Sitting sitting;
    REQUIRE(autosave_resume(store, id, &sitting));
    sitting_act(&sitting, 0, PARLOUR_RESUME, 0);
    sitting_wait(&sitting, 5000);
    sitting_act(&sitting, 0, PARLOUR_TURN, 2);
    CHECK_INT(sitting_end(&sitting), id);
    CHECK_INT(stored_moves(store, id), 6);
    store_close(store);
}

TEST(a_copy_that_is_running_follows_the_other_to_the_new_file)
{
    const char *folder = scratch_with_sample("version-2.db");
    zero_root_page("totals");
    Store *stores[] = {store_open(folder), store_open(folder)};
    CHECK_INT(records_totals(stores[0], person_unnamed(1), PARLOUR_EUREKA).matches, 2);
    settings_set(stores[1], "late", "but kept");
    store_close(stores[1]);
    store_close(stores[0]);
    CHECK_TEXT(ask_database("SELECT value FROM settings WHERE key = 'late'"), "but kept");
}
