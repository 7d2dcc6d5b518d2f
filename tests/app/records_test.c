/* Records, players, the daily challenge and codes. */
#include "player.h"
#include "screens/records/records.h"

#include <stdlib.h>
#include <string.h>

enum { BESTS, PROGRESS, RIVALS, MATCHES, PLAYERS };

static void open_records(int tab)
{
    CHECK(go_home());
    click("records");
    click(text_of("tab%d", tab));
}

static void solve_after(int milliseconds)
{
    go_on(MOUSE);
    skip_time(milliseconds);
    answer(1, MOUSE);
    play_out(1, MOUSE);
}

static bool clipboard_holds(const char *text)
{
    char *held = SDL_GetClipboardText();
    bool holds = strstr(held, text);
    SDL_free(held);
    return holds;
}

TEST(only_a_better_time_is_a_record)
{
    start("--game dressage --size 3");
    solve_after(5000);
    CHECK_TEXT(label_of("verdict"), "Your best time and fewest moves!");
    click("next");
    solve_after(6000);
    CHECK_TEXT(label_of("verdict"), "Perfect!");
    click("next");
    solve_after(4000);
    CHECK_TEXT(label_of("verdict"), "Your best time!");

    restart("");
    open_records(BESTS);
    CHECK(number_of("matches") == 3 && number_of("stars") == 9);
    CHECK(shows("4.00 s") && shows("5 moves") && !node("best2"));
    click("best1.watch");
    CHECK_TEXT(value_of("screen"), "replay");
    open_records(PROGRESS);
    CHECK(node("dressage.weeks"));
    open_records(MATCHES);
    CHECK(node("match3.watch") && !node("match4"));
}

TEST(a_race_counts_for_both_rivals)
{
    start("--game dressage --size 3 --seats mouse,keys1");
    play_out(2, KEYS(1));
    open_records(RIVALS);
    CHECK_TEXT(value_of("rival1"), "0,0,1");
    click("player.more");
    CHECK_TEXT(label_of("player"), "Player 2");
    CHECK_TEXT(value_of("rival1"), "1,0,0");
}

TEST(a_renamed_player_keeps_their_records_and_a_deleted_one_does_not)
{
    static const char name[] = "Дарья'); %s\t--";
    start("--game dressage --size 3");
    solve_after(1000);
    open_records(PLAYERS);
    fill_in("new-player", "Ann");
    CHECK(is("player1", "Ann") && is("player2", "Player 1"));
    fill_in("player2", "ann");
    CHECK_TEXT(label_of("notice"), "There is a player called ann already.");
    fill_in("player2", name);

    restart("");
    open_records(BESTS);
    CHECK_TEXT(label_of("player"), name);
    CHECK(node("best1"));
    click("tab4");
    click("player2.delete");
    click("keep");
    CHECK(node("player2"));
    click("player2.delete");
    click("player2.delete");
    CHECK(!node("player2"));
    click("player1.choose");
    click("tab0");
    CHECK(!node("best1") && strcmp(label_of("player"), "Ann") == 0);
}

TEST(a_rename_never_gives_two_seats_one_name)
{
    start("--game dressage --size 3");
    solve_after(1000);
    click("home");
    click("blitz.race");
    click("add-player");
    open_records(PLAYERS);
    fill_in("player1", "Player 2");
    CHECK(go_home());
    click("blitz.race");
    CHECK(is("seat1.name", "Player 2") != is("seat2.name", "Player 2"));
}

TEST(a_name_in_other_case_is_the_same_person_in_the_lobby)
{
    start("");
    click("blitz.race");
    click("add-player");
    fill_in("seat1.name", "Émile");
    fill_in("seat2.name", "éMILE");
    CHECK(shows("has a seat already") && is("seat2.name", "Player 2"));
    fill_in("seat1.name", "Spieler 2");
    CHECK(is("seat1.name", "Émile"));
}

TEST(the_unnamed_keep_their_streak_and_their_seat_in_another_language)
{
    App *app = start("");
    click("blitz.race");
    CHECK(go_home());
    click("daily");
    click("dressage.play");
    solve_after(1000);
    CHECK(go_home());
    click("settings");
    while (strcmp(label_of("language"), "Deutsch") != 0) {
        step_to("language", app->preferences.language + 1);
    }
    CHECK(go_home());
    click("blitz.race");
    CHECK_TEXT(value_of("seat1.name"), "Spieler 1");

    restart("");
    click("daily");
    CHECK(is("streak", "1") && shows("Spieler 1"));
    open_records(PLAYERS);
    CHECK(is("player1", "Spieler 1") && !node("player2"));
}

TEST(the_solo_player_that_was_stored_by_name_is_still_chosen)
{
    settings_set(start("")->store, "player", "Ada");
    restart("");
    open_records(PLAYERS);
    CHECK_TEXT(label_of("player1.choose"), "Playing solo");
    fill_in("player1", "Ida");
    restart("");
    open_records(PLAYERS);
    CHECK(is("player1", "Ida") && !node("player2"));
    CHECK_TEXT(label_of("player1.choose"), "Playing solo");
}

TEST(two_players_are_merged_once_that_is_confirmed)
{
    start("--game dressage --size 3");
    solve_after(4000);
    open_records(PLAYERS);
    CHECK(!node("player1.merge"));
    fill_in("new-player", "Ann");
    click("player1.choose");
    restart("--game dressage --size 3");
    solve_after(5000);
    click("home");
    click("blitz.race");
    click("add-player");
    fill_in("seat2.name", "Player 1");

    open_records(PLAYERS);
    click("player2.merge");
    click("player1.merge");
    CHECK(shows("Add the records of Player 1 to those of Ann?"));
    click("keep");
    CHECK(node("player2"));
    click("player1.merge");
    click("player1.merge");
    pass_time(FRAME_TIME);
    CHECK(is("player1", "Ann") && !node("player2"));
    click("tab0");
    CHECK(number_of("matches") == 2 && shows("4.00 s"));
    CHECK(go_home());
    click("blitz.race");
    CHECK(is("seat1.name", "Ann") && !node("seat2.name"));
}

TEST(deleting_the_last_player_of_a_page_turns_back_a_page)
{
    App *app = start("");
    for (int i = 0; i < LIST_ROWS; i++) {
        people_add(app->store, text_of("Guest %d", i), &(Person){0});
    }
    open_records(PLAYERS);
    click("page.more");
    const char *last = text_of("player%d.delete", LIST_ROWS);
    click(last);
    click(last);
    pass_time(FRAME_TIME);
    CHECK(node("player1"));
}

TEST(the_daily_counts_the_first_try_and_gives_a_line_to_copy)
{
    char board[NOTICE_SIZE];
    start("--seed 1");
    click("daily");
    CHECK(is("streak", "0") && is("copy", "disabled"));
    click("dressage.play");
    SDL_strlcpy(board, cards_of(1), sizeof board);
    solve_after(5000);
    click("again");
    CHECK_TEXT(cards_of(1), board);
    solve_after(2000);
    click("next");
    CHECK(is("screen", "daily") && is("streak", "1"));
    click("copy");
    CHECK(clipboard_holds("Card Dressage ★★★") && clipboard_holds("5.00 s · 1 day in a row"));

    start("--seed 2");
    click("daily");
    click("dressage.play");
    CHECK_TEXT(cards_of(1), board);
}

/* These two zones are always a day apart. */
#define TODAY "WEST+12"
#define TOMORROW "EAST-12"

TEST(the_daily_screen_rolls_over_and_a_begun_daily_counts_for_its_own_day)
{
    setenv("TZ", TODAY, true);
    start("");
    click("daily");
    click("dressage.play");
    click("pause");
    click("leave");
    click("daily");
    settle();
    CHECK_TEXT(label_of("dressage.play"), "Continue");
    setenv("TZ", TOMORROW, true);
    pass_time(60000);
    CHECK_TEXT(label_of("dressage.play"), "Play");

    CHECK(go_home());
    click("continue");
    click("next");
    solve_after(5000);
    click("next");
    CHECK(is("streak", "1") && is("copy", "disabled"));
    setenv("TZ", TODAY, true);
    pass_time(60000);
    CHECK_TEXT(label_of("dressage.play"), "Try again");
    unsetenv("TZ");
}

TEST(the_code_of_todays_daily_begins_a_first_try_that_cannot_be_deleted)
{
    char code[CODE_SIZE];
    ParlourSetup setup = daily_setup(PARLOUR_DRESSAGE, date_today());
    REQUIRE(code_write(&setup, code));
    start("--game dressage");
    click("seat1.card1");
    restart("");
    click("code");
    fill_in("code", code);
    click("next");
    click("pause");
    CHECK(shows("Daily") && !node("discard"));
    click("leave");
    click("unfinished");
    CHECK(!node("match1.delete") && node("match2.delete"));
}

TEST(a_daily_that_was_practised_by_its_code_goes_on_as_helped)
{
    char code[CODE_SIZE];
    start("");
    click("daily");
    click("dressage.play");
    click("pause");
    SDL_strlcpy(code, value_of("code"), sizeof code);
    click("leave");
    click("code");
    fill_in("code", code);
    click("next");
    solve_after(1000);
    click("next");
    click("dressage.play");
    click("next");
    solve_after(1000);
    CHECK(is("stars", "1"));
    click("next");
    CHECK(is("streak", "1") && shows("with help"));
}

TEST(a_daily_that_was_watched_in_a_replay_begins_as_helped)
{
    start("");
    click("daily");
    click("dressage.play");
    solve_after(1000);
    click("replay");
    CHECK(!shows("gives a daily away"));
    CHECK(go_home());
    running_app()->preferences.player = (Person){.id = person_unnamed(2), .name = {"Player 2"}};
    click("records");
    click("tab3");
    click("match1.watch");
    CHECK(shows("gives a daily away"));
    CHECK(go_home());
    click("daily");
    click("dressage.play");
    solve_after(1000);
    CHECK(is("stars", "1"));
}

TEST(a_code_starts_the_same_challenge_elsewhere)
{
    char board[NOTICE_SIZE];
    char code[CODE_SIZE];
    start_race("--game dressage --size 4x5 --scrambled --seed 11");
    SDL_strlcpy(board, cards_of(1), sizeof board);
    click("pause");
    SDL_strlcpy(code, value_of("code"), sizeof code);
    click("copy-code");
    CHECK(clipboard_holds(code));

    start("--seed 12");
    click("code");
    fill_in("code", "NOT-A-CODE");
    CHECK(is("status", "invalid") && is("next", "disabled") && shows("That is not a code."));
    fill_in("code", SDL_strlwr(code));
    click("next");
    CHECK_TEXT(cards_of(1), board);

    CHECK(go_home());
    click("code");
    click("code");
    type_text(code);
    click("race");
    click("add-bot");
    click("next");
    go_on(MOUSE);
    CHECK_TEXT(cards_of(2), board);
}
