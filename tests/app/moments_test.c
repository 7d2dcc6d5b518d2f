/* What a race shows of how it went: arms, moods, the shout and the news. */
#include "player.h"

#include <string.h>

enum { NEWS_DELAY = 450, NEWS_TIME = 1150 };

static const Stage *stage(void)
{
    return running_app()->stages[0];
}

static Mood mood_of(int seat)
{
    return stage()->cues.seats[seat - 1].mood;
}

/* How near to a point the turned quads of a seat's colour come, which only an arm has. */
static float reach_of_arm(int seat, Point point)
{
    const Canvas *canvas = &running_app()->canvas;
    float nearest = INFINITY;
    for (int i = 0; i < canvas->quads.count; i++) {
        const Quad *quad = &canvas->quads.items[i];
        Point centre = {(quad->target.x + quad->target.w / 2) / canvas->scale,
                        (quad->target.y + quad->target.h / 2) / canvas->scale};
        if (quad->angle != 0 && quad->tint == character_colour(seat - 1)) {
            nearest = fminf(nearest, point_distance(centre, point));
        }
    }
    return nearest;
}

static bool reaches(int seat, int item)
{
    Box box = box_of(text_of("item%d", item));
    return reach_of_arm(seat, box_centre(box)) < box.width;
}

TEST(an_arm_reaches_each_item_that_was_grabbed)
{
    start_race("--game blitz --seats mouse,keys1,keys2,keys3");
    int right = right_item();
    int wrong = (right + 2) % PARLOUR_TABLE_ITEMS;
    make(press_on_item(3, KEYS(2), wrong));
    pass_time(300);
    CHECK_TEXT(value_of("phase"), "race");
    CHECK(reaches(3, wrong));
    CHECK(isinf(reach_of_arm(1, (Point){0})));

    make(press_on_item(1, MOUSE, right));
    skip_time(80);
    make(press_on_item(2, KEYS(1), right));
    pass_time(300);
    CHECK(reaches(1, right) && reaches(2, right) && reaches(3, wrong));
    CHECK(isinf(reach_of_arm(4, (Point){0})));
}

TEST(whoever_was_just_behind_gets_a_photo_finish_and_no_point)
{
    static const char *const games[] = {"eureka", "dressage", "blitz"};
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        start_race(text_of("--game %s --seats mouse,keys1", games[i]));
        Press first = approach_answer(1, MOUSE);
        Press second = approach_answer(2, KEYS(1));
        make(first);
        skip_time(120);
        CHECK_TEXT(value_of("phase"), "result");
        make(second);
        pass_time(NEWS_DELAY);
        CHECK_TEXT(value_of("news"), "photo-finish");
        CHECK_TEXT(value_of("news.margin"), "120");
        CHECK(strstr(label_of("seat2.stamp"), "too late") && !node("seat2.refusal"));
        CHECK_TEXT(value_of("phase"), "result");
        CHECK_INT(number_of("seat1.score"), 1);
        CHECK_INT(number_of("seat2.score"), 0);
    }
}

TEST(a_tie_is_news)
{
    start_race("--game dressage --seats mouse,keys1");
    Press presses[] = {approach_answer(1, MOUSE), approach_answer(2, KEYS(1))};
    make(presses[0]);
    make(presses[1]);
    pass_time(NEWS_DELAY);
    CHECK_TEXT(value_of("news"), "tie");
    CHECK(mood_of(1) == MOOD_CHEER && mood_of(2) == MOOD_CHEER);
}

TEST(a_change_of_lead_is_told_and_then_match_point)
{
    start_race("--game dressage --seats mouse,keys1");
    answer(1, MOUSE);
    pass_time(NEWS_DELAY);
    CHECK(!node("news")); /* the first lead is no change */
    for (int round = 0; round < 2; round++) {
        go_on(MOUSE);
        CHECK(!node("news"));
        answer(2, KEYS(1));
        await("phase", "result");
    }
    pass_time(NEWS_DELAY);
    CHECK_TEXT(value_of("news"), "lead");
    pass_time(NEWS_TIME);
    CHECK_TEXT(value_of("news"), "match-point");
    go_on(MOUSE);
    CHECK(!node("news"));
    CHECK_INT(stage()->cues.moments.match_point, 2);
}

TEST(a_character_follows_its_player)
{
    start("--game eureka --seats mouse,keys1,keys2");
    CHECK_INT(mood_of(1), MOOD_WAIT);
    await("phase", "race");
    CHECK_INT(mood_of(1), MOOD_THINK);
    make(press_on_tube(1, MOUSE, 0));
    make(press_on_tube(1, MOUSE, 1));
    press_button(KEYS(2), BUTTON_ACTION);
    CHECK(mood_of(1) == MOOD_HURRY && mood_of(2) == MOOD_THINK && mood_of(3) == MOOD_WINCE);
    pass_time(2000);
    CHECK_INT(mood_of(1), MOOD_THINK);
    answer(2, KEYS(1));
    await("phase", "result");
    CHECK(mood_of(1) == MOOD_WINCE && mood_of(2) == MOOD_CHEER);
    pass_time(2000);
    CHECK(mood_of(1) == MOOD_WAIT && mood_of(2) == MOOD_CHEER);
}

/* In parts of the window's width. */
static float widest_in_colour(Colour colour)
{
    const Canvas *canvas = &running_app()->canvas;
    float widest = 0;
    for (int i = 0; i < canvas->quads.count; i++) {
        const Quad *quad = &canvas->quads.items[i];
        widest = quad->tint == colour ? fmaxf(widest, quad->target.w) : widest;
    }
    return widest / (float)canvas->pixels.x;
}

TEST(a_call_is_a_shout_across_the_screen_that_then_comes_to_rest)
{
    for (int reduced = 0; reduced < 2; reduced++) {
        App *app = start_race("--game eureka --seats mouse,keys1,keys2,keys3");
        app->preferences.reduced_motion = reduced;
        answer(2, KEYS(1));
        pass_time(500);
        CHECK_INT(widest_in_colour(character_colour(1)) > 0.5F, !reduced);
        pass_time(5000);
        CHECK(widest_in_colour(character_colour(1)) < 0.3F);
        CHECK(app->ui.wake_at == UI_NEVER);
    }
}
