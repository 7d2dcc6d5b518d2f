/* What holds on every screen: rest, secrecy, the tree file, and the keys that work anywhere. */
#include "player.h"

#include <string.h>

static void check_at_rest(App *app)
{
    CHECK(settle());
    pass_time(10000);
    uint64_t frames = app->frames;
    skip_time(60000);
    test_check(app->frames == frames && app->ui.wake_at == UI_NEVER && !app->busy,
               text_of("%s is at rest", value_of("screen")), __FILE__, __LINE__);
}

TEST(a_still_screen_asks_for_no_frame)
{
    static const char *const links[] = {"party", "daily",    "code",       "records",
                                        "rules", "settings", "eureka.play"};
    App *app = start("");
    check_at_rest(app);
    for (size_t i = 0; i < SDL_arraysize(links); i++) {
        click(links[i]);
        check_at_rest(app);
        press_key(SDL_SCANCODE_TAB);
        check_at_rest(app);
        press_key(SDL_SCANCODE_ESCAPE);
        CHECK_TEXT(value_of("screen"), "home");
    }
    app = start_race("--game eureka");
    click("pause");
    check_at_rest(app);
    click("next");
    answer(1, MOUSE);
    check_at_rest(app);
    play_out(1, MOUSE);
    check_at_rest(app);
    click("replay");
    click("play");
    check_at_rest(app);
}

TEST(an_untouched_puzzle_draws_only_for_its_clock)
{
    App *app = start_race("--game eureka");
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    pass_time(3000);
    uint64_t frames = app->frames;
    pass_time(10000);
    CHECK_INT(app->frames - frames, 10);
}

static void check_hidden(const char *phase)
{
    CHECK_TEXT(value_of("phase"), phase);
    CHECK(!node("challenge") && !node("seat1.card1"));
    CHECK(!shows("will do"));
}

TEST(the_tree_holds_no_challenge_during_a_countdown_or_a_pause)
{
    static const char *const games[] = {"eureka", "dressage", "blitz"};
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        start(text_of("--game %s --seats mouse,keys1 --scrambled", games[i]));
        skip_time(2999);
        check_hidden("countdown");
        pass_time(FRAME_TIME);
        CHECK(node("challenge") || node("seat1.card1"));
        int timer = number_of("timer");
        click("pause");
        check_hidden("paused");
        CHECK(!node("seat1.tube0"));
        skip_time(60000);
        click("next");
        skip_time(FRAME_TIME);
        check_hidden("countdown");
        await("phase", "race");
        CHECK_INT(number_of("timer"), timer);
    }
}

TEST(a_click_that_pauses_or_resumes_shows_at_once)
{
    App *app = start_race("--game eureka");
    click("pause");
    CHECK_TEXT(value_of("phase"), "paused");
    click("next");
    CHECK_TEXT(value_of("phase"), "race");
    CHECK(app->requests.stays_awake && !SDL_IsScreenSaverEnabled());
    click("pause");
    CHECK(SDL_IsScreenSaverEnabled());
}

TEST(any_name_leaves_the_tree_file_in_shape)
{
    static const char name[] = "%s\t%n\"O'Né\"";
    forget_data();
    restart(text_of("--ui-tree %s", data_path("tree")));
    click("blitz.race");
    fill_in("seat1.name", name);
    click("add-bot");
    click("next");
    CHECK_TEXT(value_of("seat1.name"), name);
    go_on(MOUSE);
    answer(1, MOUSE);
    await("phase", "result");
    CHECK_TEXT(label_of("status"), text_of("%s takes the card.", name));

    char *tree = SDL_LoadFile(data_path("tree"), NULL);
    REQUIRE(tree);
    int lines = 0;
    for (int tabs = 0, i = 0; tree[i] != '\0'; i++) {
        tabs += tree[i] == '\t';
        if (tree[i] == '\n') {
            CHECK_INT(tabs, 7 * ++lines);
        }
    }
    CHECK_INT(lines, running_app()->ui.node_count);
    CHECK(strstr(tree, "\t%s %n\"O'Né\"\t"));
    SDL_free(tree);
}

TEST(a_field_takes_typed_and_pasted_text_and_whole_letters_only)
{
    start("");
    click("party");
    click("seat1.name");
    type_text("Zoë");
    press_key(SDL_SCANCODE_BACKSPACE);
    SDL_SetClipboardText(" é\nmore");
    press_with(KMOD_LCTRL, SDL_SCANCODE_V);
    press_key(SDL_SCANCODE_F); /* would join, were it not being typed */
    press_key(SDL_SCANCODE_RETURN);
    CHECK_TEXT(value_of("seat1.name"), "Zoé");
    CHECK(!node("seat2.name"));

    click("seat1.name");
    for (int i = 0; i < 30; i++) {
        type_text("€");
    }
    CHECK_INT(strlen(value_of("seat1.name")), PARLOUR_MAX_NAME / 3 * 3);
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK_TEXT(value_of("seat1.name"), "Zoé");
}

TEST(a_field_that_leaves_the_screen_gives_the_keys_back)
{
    start("");
    pad_plug(1);
    click("party");
    click("add-bot");
    click("add-player");
    Point remove = centre_of("seat2.remove");
    finger(1, SDL_FINGERDOWN, centre_of("seat3.name"));
    finger(1, SDL_FINGERUP, centre_of("seat3.name"));
    type_text("Ann");
    click_at(remove);
    CHECK_TEXT(value_of("seat2.name"), "Ann");
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK_TEXT(value_of("screen"), "home");
}

TEST(clicks_within_one_frame_reach_the_screens_that_they_open)
{
    start("");
    Point settings = centre_of("settings");
    click_at(settings);
    Point mute = centre_of("mute");
    Point back = centre_of("back");
    click_at(back);
    begin_moment();
    click_at(settings);
    click_at(mute);
    click_at(back);
    end_moment();
    CHECK_TEXT(value_of("screen"), "home");
    CHECK(running_app()->preferences.muted);
}

TEST(closing_the_window_or_the_quit_button_ends_the_app)
{
    App *app = start("");
    click("quit");
    CHECK_INT(app->exit, EXIT_DONE);
    app = start_race("--game blitz");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    deliver();
    CHECK_INT(app->exit, EXIT_DONE);
}

TEST(a_late_click_on_finish_does_not_start_another_match)
{
    start_race("--game dressage");
    answer(1, MOUSE);
    Point finish = centre_of("next");
    await("screen", "results");
    click_at(finish);
    CHECK_TEXT(value_of("screen"), "results");
}

TEST(a_code_can_be_typed_as_soon_as_its_screen_opens)
{
    start("");
    click("code");
    type_text("4000");
    CHECK_TEXT(value_of("code"), "4000");
}
