/* Nothing is lost by leaving, or by trouble with the disk. */
#include "player.h"
#include "screens/records/records.h"

#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

static void save_and_leave(void)
{
    click("pause");
    click("leave");
    CHECK_TEXT(value_of("screen"), "home");
}

TEST(continue_brings_a_puzzle_back_exactly_and_paused)
{
    start_race("--game eureka --seed 7");
    char challenge[PARLOUR_TUBES_TEXT_SIZE];
    SDL_strlcpy(challenge, value_of("challenge"), sizeof challenge);
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    click("seat1.flip1");
    skip_time(7000);

    restart("");
    click("continue");
    CHECK_TEXT(value_of("phase"), "paused");
    skip_time(60000);
    click("next");
    CHECK_TEXT(value_of("challenge"), challenge);
    CHECK_TEXT(tubes_of(1), "P,PRR,GG");
    CHECK(number_of("moves") == 2 && number_of("timer") == 7);
    click("undo");
    CHECK_TEXT(tubes_of(1), "P,RRP,GG");
    play_out(1, MOUSE);
    click("home");
    CHECK(!node("continue"));
}

TEST(the_devices_take_their_seats_again)
{
    const Device devices[] = {KEYS(3), PAD(1), MOUSE};
    start_race("--game blitz --seats keys3,pad1,mouse,bot:easy");
    answer(2, PAD(1));
    await("phase", "result");

    restart("");
    click("continue");
    CHECK(shows("Gamepad 1 is not connected."));
    CHECK_INT(number_of("seat2.score"), 1);
    pad_plug(1);
    for (int seat = 1; seat <= 3; seat++) {
        go_on(MOUSE);
        answer(seat, devices[seat - 1]);
        await("phase", "result");
        CHECK_INT(number_of(text_of("seat%d.score", seat)), seat == 2 ? 2 : 1);
    }
}

TEST(a_solo_match_does_not_ask_for_the_pad_that_began_it)
{
    start_race("--game dressage --seats pad1");
    press_button(PAD(1), BUTTON_ACTION);
    restart("");
    click("continue");
    CHECK(!shows("not connected"));
}

static void leave_boards_unfinished(int count)
{
    forget_data();
    for (int columns = 4; columns < 4 + count; columns++) {
        restart(text_of("--game dressage --size 3x%d", columns));
        click("seat1.card1");
        save_and_leave();
    }
}

TEST(starting_another_match_keeps_the_unfinished_ones)
{
    leave_boards_unfinished(3);
    CHECK(shows("3 × 6"));
    click("unfinished");
    CHECK(node("match3") && !node("match4"));
    click("match1.delete");
    click("keep");
    CHECK(node("match3"));
    click("match1.delete");
    click("match1.delete");
    CHECK(!node("match3") && !shows("3 × 6"));
    click("match2.continue");
    click("next");
    CHECK_TEXT(cards_of(1), "--##-#######");
}

TEST(deleting_all_of_the_last_page_turns_back_a_page)
{
    leave_boards_unfinished(LIST_ROWS + 1);
    click("unfinished");
    click("page.more");
    click("match1.delete");
    click("match1.delete");
    pass_time(FRAME_TIME);
    CHECK(node("match1") && !shows("No match is waiting"));
}

static void check_plays_on_and_says_once(const char *notice)
{
    CHECK(shows(notice));
    skip_time(60000);
    click("dressage.play");
    click("skip");
    click("next");
    play_out(1, MOUSE);
    store_flush(running_app()->store);
    click("replay");
    CHECK(is("screen", "replay") && !node("notice"));
}

TEST(a_folder_that_cannot_be_made_is_told_once)
{
    forget_data();
    restart("--data-dir /dev/null/parlour");
    check_plays_on_and_says_once("You can play on, but nothing");
    click("export");
    CHECK(shows("The replay cannot be saved"));
}

TEST(a_damaged_database_is_set_aside_and_the_player_told)
{
    forget_data();
    FILE *file = fopen(data_path(STORE_FILE), "w");
    REQUIRE(file);
    fputs("This is no database, though it has the name of one.", file);
    fclose(file);
    restart("");
    check_plays_on_and_says_once("has been set aside as “parlour");
}

TEST(the_player_is_told_what_was_kept_of_a_damaged_database)
{
    start_race("--game dressage --seats mouse,keys1");
    click("seat1.card1");
    stop();
    FILE *file = fopen(data_path(STORE_FILE), "r+b");
    REQUIRE(file);
    fputs("This overwrites the header.", file);
    fclose(file);
    restart("");
    CHECK(shows("Matches kept: 1. Players kept: 2.") && node("continue"));
}

TEST(a_database_from_a_newer_version_is_left_alone)
{
    enum { VERSION_OFFSET = 60 }; /* of user_version, in SQLite's header */
    start("");
    stop();
    FILE *file = fopen(data_path(STORE_FILE), "r+b");
    REQUIRE(file);
    fseek(file, VERSION_OFFSET, SEEK_SET);
    fputc(1, file);
    fclose(file);
    restart("");
    check_plays_on_and_says_once("from a newer Parlour");
}

TEST(a_disk_that_fills_up_during_play_is_told_of)
{
    App *app = start_race("--game dressage");
    store_flush(app->store);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, usual.rlim_max});
    click("seat1.card1");
    store_flush(app->store);
    setrlimit(RLIMIT_FSIZE, &usual);
    pass_time(1000);
    CHECK(shows("nothing more will be saved"));
    play_out(1, MOUSE);
    CHECK_TEXT(value_of("screen"), "results");
}

TEST(a_daily_that_was_left_goes_on_rather_than_starting_afresh)
{
    start("");
    click("daily");
    click("dressage.play");
    click("seat1.card1");
    click("pause");
    CHECK(!node("discard"));
    click("leave");
    click("daily");
    click("dressage.play");
    click("next");
    CHECK_INT(number_of("moves"), 1);
}

TEST(deleting_a_match_from_its_pause_takes_two_presses)
{
    start_race("--game dressage");
    click("seat1.card1");
    click("pause");
    click("discard");
    CHECK_TEXT(value_of("phase"), "paused");
    click("discard");
    CHECK_TEXT(value_of("screen"), "options");
    restart("");
    CHECK(!node("continue"));
}
