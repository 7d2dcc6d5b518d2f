#include "store/fixture.h"

#include <string.h>

TEST(settings_outlast_the_store_in_a_folder_of_any_name)
{
    scratch_folder();
    const char *folder = scratch_path("file:new/100%25 ?mode=ro#'\"/Ünï/保存");
    Store *store = store_open(folder);
    settings_set(store, "volume", "3");
    settings_set(store, "volume", "7");
    settings_set(store, "'; DROP TABLE settings; --", "%s\t%n");
    settings_set(store, "gone", "soon");
    settings_set(store, "gone", NULL);
    CHECK_TEXT(setting(store, "volume"), "7");
    settings_set(store, "last", "");
    store_close(store);

    store = store_open(folder);
    CHECK_TEXT(setting(store, "'; DROP TABLE settings; --"), "%s\t%n");
    CHECK_TEXT(setting(store, "gone"), "(not set)");
    CHECK_TEXT(setting(store, "last"), "");
    char small[1] = "";
    CHECK(!settings_get(store, "volume", small, sizeof small));
    CHECK_INT(next_trouble(store), NO_NOTICE);
    store_close(store);
}

TEST(names_are_trimmed_and_checked)
{
    Name name;
    CHECK(name_read(" \t Ada  Byron\r\n", &name));
    CHECK_TEXT(name.text, "Ada  Byron");
    const char *const refused[] = {
        "", " \t", "\x80", "Zo\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "Zo\xEB!!"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        CHECK(!name_read(refused[i], &name));
    }
    char longest[PARLOUR_MAX_NAME + 2] = "";
    memset(longest, 'n', PARLOUR_MAX_NAME);
    CHECK(name_read(longest, &name));
    longest[PARLOUR_MAX_NAME] = 'n';
    CHECK(!name_read(longest, &name));
}

TEST(odd_names_come_back_whole)
{
    const char *const names[] = {"\"Q\" O'Neil", "%s%n%d", "'); DROP TABLE players; --",
                                 "../../x\\y",   "007",    "a\tb",
                                 "Åsa",          "سارة",   "李🎲"};
    const char *folder = scratch_folder();
    Store *store = store_open(folder);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        ParlourSetup setup = {.game = PARLOUR_DRESSAGE};
        Recording *stored =
            saves_recording(store, play_match(store, setup, info_of(names[i], ""), 0, 900));
        REQUIRE(stored != NULL);
        CHECK_TEXT(stored->names[0].text, names[i]);
        CHECK_INT(records_totals(store, who(store, names[i]), PARLOUR_DRESSAGE).matches, 1);

        char path[REPLAY_PATH_SIZE];
        ReplayError error;
        CHECK(replay_export(stored, folder, path, &error));
        Recording *imported = replay_import(path, &error);
        check_same_recording(imported, stored);
        recording_destroy(imported);
        recording_destroy(stored);
    }
    Person players[16];
    CHECK_INT(people_list(store, players, 16), sizeof names / sizeof *names);
    CHECK_INT(people_list(store, players, 2), 2);
    store_close(store);
}
