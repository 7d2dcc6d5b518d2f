#include "player.h"

#include <course.h>

#define BOARD "--game dressage --size 3x3"

static const char *const games[] = {"eureka", "dressage", "blitz"};

/* On a board of three by three; 0 where no card is named. */
static int hinted_card(void)
{
    int card = 9;
    while (card > 0 && !shows(text_of("row %d, column %d.", (card + 2) / 3, (card + 2) % 3 + 1))) {
        card--;
    }
    return card;
}

TEST(following_hints_solves_in_par_and_sets_no_record)
{
    start_race(BOARD);
    CHECK(settle());
    int par = number_of("par");
    CHECK_INT(par, 5);
    for (int move = 0; move < par; move++) {
        click("hint");
        CHECK(settle());
        click(text_of("seat1.card%d", hinted_card()));
        CHECK(!shows("Turn the card"));
    }
    CHECK(shows("Solved in 5 moves. With help."));
    play_out(1, MOUSE);
    CHECK_TEXT(label_of("verdict"), "Done with help, so no record");
    CHECK_INT(number_of("stars"), 1);
    CHECK(!node("race-best"));
}

TEST(a_hint_follows_the_position_as_it_is)
{
    start_race("--game eureka --seed 7");
    click("seat1.flip1");
    press_with(KMOD_LCTRL, SDL_SCANCODE_H);
    CHECK(settle());
    CHECK_TEXT(label_of("status"), "Flip tube 2.");
    click("undo");
    CHECK(!shows("Flip tube 2."));
}

TEST(show_me_plays_the_rest)
{
    for (size_t i = 0; i < 2; i++) {
        start_race(text_of("--game %s --seed 7", games[i]));
        click("show");
        await("phase", "result");
        CHECK_INT(number_of("moves"), number_of("par"));
        CHECK(attempt_of(1)->helped);
    }
}

TEST(show_me_stops_at_its_button_and_at_the_players_own_move)
{
    start_race(BOARD);
    click("show");
    await("moves", "2");
    CHECK_TEXT(label_of("show"), "Stop");
    click("show");
    pass_time(3000);
    CHECK_INT(number_of("moves"), 2);
    click("show");
    await("moves", "3");
    click("seat1.card2");
    pass_time(3000);
    CHECK_INT(number_of("moves"), 4);
    CHECK_TEXT(label_of("show"), "Show me");
}

TEST(a_long_search_shows_its_progress_and_can_be_stopped)
{
    start_race("--game dressage --size 39");
    click("hint");
    pass_time(FRAME_TIME);
    CHECK(shows("Working out the shortest way"));
    CHECK_TEXT(label_of("hint"), "Stop");
    click("hint");
    pass_time(FRAME_TIME);
    CHECK(!shows("Working out the shortest way"));
    click("seat1.card1");
    CHECK_TEXT(value_of("seat1.card1"), "up");
}

TEST(a_detour_costs_stars_and_is_pointed_out)
{
    start_race(BOARD);
    click("seat1.card1");
    click("seat1.card2");
    answer(1, MOUSE);
    pass_time(READING_TIME);
    CHECK(shows("Solved in 7 moves. Par is 5. Move 2 was a detour. Better: Turn the card"));
    play_out(1, MOUSE);
    CHECK_INT(number_of("stars"), 2);
    CHECK(shows("Move 2 was a detour."));
}

TEST(each_ladder_keeps_its_stars_and_offers_the_next_level)
{
    start("");
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        click(text_of("%s.play", games[i]));
        click("skip");
        click("ladder");
        CHECK(node(text_of("level%d", course_ladder_levels(app_game_in_view(running_app())))));
        click("next");
        play_out(1, MOUSE);
        CHECK_TEXT(label_of("next"), "Next level");
        click("next");
        CHECK_INT(running_app()->session->lineup.level, 2);
        play_out(1, MOUSE);
        click("back");
        CHECK(number_of("level1") == 3 && number_of("level2") == 3 && number_of("level3") == 0);
        CHECK_TEXT(label_of("next"), "Play level 3");
        CHECK(go_home());
    }
}

TEST(each_tutorial_is_offered_once_and_played_by_the_player)
{
    start("");
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        click(text_of("%s.play", games[i]));
        CHECK_TEXT(value_of("screen"), "welcome");
        click("next");
        int64_t began = time_now();
        CHECK(node("skip"));
        play_out(1, MOUSE);
        CHECK(time_now() - began < 60000);
        CHECK_TEXT(value_of("screen"), "options");
        CHECK(shows("That is all there is to"));
        CHECK(go_home());
        CHECK(!node("continue"));
    }
    restart("");
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        click(text_of("%s.play", games[i]));
        CHECK_TEXT(value_of("screen"), "options");
        click("back");
    }
}

TEST(a_tutorial_can_be_skipped_halfway_and_taken_again)
{
    start("");
    click("rules");
    click("game1");
    click("lesson");
    go_on(MOUSE);
    CHECK_TEXT(value_of("game"), "dressage");
    answer(1, MOUSE);
    go_on(MOUSE);
    click("skip");
    CHECK_TEXT(value_of("screen"), "options");
    click("rules");
    CHECK_TEXT(value_of("game1"), "chosen");
    CHECK(node("lesson"));
}

TEST(the_rules_card_pauses_and_shows_the_game_in_hand)
{
    start_race("--game blitz");
    press_key(SDL_SCANCODE_F1);
    CHECK(is("screen", "rules") && is("game2", "chosen") && !node("lesson"));
    press_key(SDL_SCANCODE_F1);
    skip_time(60000);
    press_key(SDL_SCANCODE_ESCAPE);
    CHECK(is("phase", "paused") && is("round", "1"));
    click("rules");
    CHECK_TEXT(value_of("screen"), "rules");
    click("next");
    CHECK_TEXT(value_of("phase"), "paused");
}

TEST(a_tutorial_notices_a_wrong_move)
{
    start("");
    click("dressage.play");
    click("next");
    settle();
    click("seat1.card1");
    settle();
    CHECK(shows("Not quite."));
    click("restart");
    settle();
    CHECK(shows("Click the marked card"));
}
