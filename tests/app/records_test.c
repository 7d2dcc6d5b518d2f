/* Records, players, the daily challenge and codes. */
#include "player.h"
#include "screens/records/records.h"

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
