/* The loop runs the match, so what is drawn, and when, changes no result. */
#include "player.h"

#include <string.h>

enum { CALL_HOLD = 450, SECOND = 1000, AN_HOUR = 3600 * SECOND };

static const ParlourMatch *match(void)
{
    return running_app()->session->match;
}

static void start_expert_race(void)
{
    start("--seed 3");
    click("eureka.race");
    click("seat1.remove");
    press_key(SDL_SCANCODE_A);
    press_key(SDL_SCANCODE_J);
    set_race_option("set", PARLOUR_EXPERT_SET);
    click("next");
    skip_title_card();
    await("phase", "race");
}

TEST(two_who_hold_to_call_at_the_same_moment_tie_however_slow_the_frames)
{
    static const int frame_times[] = {1, FRAME_TIME, 333, 2 * SECOND};
    for (size_t i = 0; i < SDL_arraysize(frame_times); i++) {
        start_expert_race();
        Press calls[] = {approach_answer(1, KEYS(1)), approach_answer(2, KEYS(3))};
        ParlourTime held_at = match_state()->clock - match_state()->phase_start;
        hold(calls[0]);
        hold(calls[1]);
        while (is("phase", "race")) {
            skip_time(frame_times[i]);
        }
        CHECK_INT(match_current_heat(match())->winners, 3);
        CHECK_INT(attempt_of(1)->time, held_at + CALL_HOLD);
        CHECK_INT(attempt_of(2)->time, held_at + CALL_HOLD);
    }
}

static const char *journal_text(void)
{
    static char text[1 << 16];
    int count;
    const ParlourCommand *journal = parlour_match_journal(match(), &count);
    size_t length = 0;
    for (const ParlourCommand *command = journal; command < journal + count; command++) {
        length += (size_t)SDL_snprintf(
            text + length, sizeof text - length, "%" SDL_PRIs64 " %d %d %d %d,", command->time,
            command->seat, (int)command->verb, command->arguments[0], command->arguments[1]);
        REQUIRE(length < sizeof text);
    }
    return text;
}

/* Wakes the loop only when it asks, and keeps every frame from it. */
static void pass_time_undrawn(App *app, int64_t milliseconds)
{
    uint64_t builds = app->ui.build;
    app->drawn_at = INT64_MAX / 2;
    pass_time(milliseconds);
    CHECK_INT(app->ui.build, builds);
}

TEST(show_me_and_bots_make_the_same_moves_with_no_frame_drawn)
{
    static const char *const matches[] = {"--game dressage --size 5x5",
                                          "--game blitz --seats bot:easy,bot:sharp",
                                          "--game eureka --seats bot:master,bot:easy"};
    for (size_t i = 0; i < SDL_arraysize(matches); i++) {
        char *drawn = NULL;
        for (int run = 0; run < 2; run++) {
            App *app = start_race(text_of("%s --seed 9", matches[i]));
            if (node("show")) {
                click("show");
            }
            if (run == 0) {
                pass_time(20LL * SECOND);
                drawn = SDL_strdup(journal_text());
            } else {
                pass_time_undrawn(app, 20LL * SECOND);
            }
        }
        CHECK(strlen(drawn) > 50);
        CHECK_TEXT(journal_text(), drawn);
        SDL_free(drawn);
    }
}

TEST(building_a_frame_does_not_touch_the_match)
{
    App *app = start_race("--game blitz --seats mouse,bot:master");
    ParlourTime clock = match_state()->clock;
    app->now += AN_HOUR;
    app_build(app);
    CHECK_INT(match_state()->clock, clock);
    CHECK_TEXT(value_of("phase"), "race");
}

TEST(lost_time_pauses_the_match_where_it_stopped)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        start_race(text_of("--game %s --seats mouse,bot:master", game_of(game)->name));
        skip_time(100);
        ParlourTime clock = match_state()->clock;
        suspend(AN_HOUR);
        CHECK_TEXT(value_of("phase"), "paused");
        CHECK_INT(match_state()->clock, clock);
        CHECK(is("round", "1") && is("seat2.score", "0"));
        skip_time(FRAME_TIME);
        click("next");
        CHECK_INT(match_current_heat(match())->pauses, 1);
    }
}

TEST(what_is_pressed_during_lost_time_moves_nothing)
{
    start_race("--game dressage");
    Point card = centre_of("seat1.card1");
    click("pause");
    Point leave = centre_of("leave");
    click("next");
    await("phase", "race");
    begin_moment();
    suspend(5LL * SECOND);
    click_at(card);
    click_at(leave);
    press_key(SDL_SCANCODE_ESCAPE);
    end_moment();
    CHECK_TEXT(value_of("phase"), "paused");
    CHECK_INT(attempt_of(1)->moves, 0);
}

TEST(a_still_race_is_not_taken_for_lost_time_and_a_wait_is_not_paused)
{
    App *app = start_race("--game dressage --seats mouse,keys1");
    for (int wake = 0; wake < 100; wake++) {
        suspend(SDL_max(app_idle_time(app), 1));
    }
    CHECK_TEXT(value_of("phase"), "race");
    answer(1, MOUSE);
    await("phase", "result");
    suspend(AN_HOUR);
    CHECK_TEXT(value_of("phase"), "result");
}
