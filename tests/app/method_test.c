/* The lessons in method, played as a person would. */
#include "inspection.h"
#include "player.h"

#include "screens/launch.h"

#include <string.h>

static void take(ParlourGame game, int exercise)
{
    launch_exercise(running_app(), game, exercise - 1);
    window_event(SDL_WINDOWEVENT_EXPOSED);
    pass_time(READING_TIME);
}

static void turn(int card)
{
    click(text_of("seat1.card%d", card));
}

static void pour(Device device, int from, int to)
{
    make(press_on_tube(1, device, from));
    make(press_on_tube(1, device, to));
    CHECK(settle());
}

static void grab(Device device, int item)
{
    make(press_on_item(1, device, item));
}

/* What the lesson teaches, going by the screen alone. */
static void chase(int columns)
{
    const char *down;
    char cards[32];
    while (SDL_strlcpy(cards, cards_of(1), sizeof cards),
           (down = strchr(cards, '#')) && strlen(down) > (size_t)columns) {
        turn((int)(down - cards) + columns + 1);
    }
}

static void turn_by_table(int columns)
{
    const char *cards = cards_of(1);
    const char *last_row = cards + strlen(cards) - columns;
    int line = 1;
    while (strncmp(value_of(text_of("method.line%d", line)), last_row, (size_t)columns) != 0) {
        REQUIRE(node(text_of("method.line%d", ++line)));
    }
    char tops[16];
    SDL_strlcpy(tops, value_of(text_of("method.line%d", line)) + columns, sizeof tops);
    for (const char *top = tops; *top; top += 2) {
        turn(top[1] - '0');
    }
}

TEST(chasing_is_learnt_from_the_screen_and_never_scolded)
{
    static const int columns[] = {3, 4, 3, 5, 5};
    start("");
    click("rules");
    click("game1");
    click("method");
    for (int exercise = 1; exercise <= COUNT_OF(columns); exercise++) {
        CHECK(settle() && number_of("exercise") == exercise);
        CHECK_INT(node("method.row") != NULL, exercise < 5);
        chase(columns[exercise - 1]);
        CHECK_INT(is("phase", "race"), exercise >= 3);
        if (exercise >= 3) {
            turn_by_table(columns[exercise - 1]);
            CHECK_INT(shows("chase down again"), exercise < 5);
            chase(columns[exercise - 1]);
        }
        pass_time(5000);
        CHECK(is("phase", "result") && !shows("Par") && !shows("detour"));
        click("next");
    }
    CHECK(is("screen", "options") && shows("That is the whole method"));
    CHECK(go_home() && !node("continue"));
}

TEST(the_coach_follows_a_chase_that_strays_is_undone_and_restarts)
{
    start("");
    take(PARLOUR_DRESSAGE, 1);
    turn(2);
    CHECK(shows("Not the card itself"));
    click("undo");
    CHECK(shows("Work from the top down"));
    turn(5);
    CHECK(shows("Row 1 is done") && is("method.row", "2"));
    turn(1);
    CHECK(shows("spoils a row") && is("method.row", "1"));
    click("undo");
    CHECK(shows("Taken back. Row 2 has 2 cards face down"));
    click("restart");
    CHECK(shows("Work from the top down"));
    click("exercise3");
    CHECK(settle());
    turn(2);
    CHECK(shows("not in the table's line"));
    turn(2);
    turn(9);
    CHECK(shows("cleared from the top"));
}

TEST(help_in_an_exercise_is_the_methods_and_not_the_shortest)
{
    start("");
    take(PARLOUR_DRESSAGE, 5);
    click("hint");
    CHECK(is("method.row", "1") && shows("Row 1 has 1 card face down"));
    click("show");
    await("phase", "result");
    CHECK(attempt_of(1)->moves > attempt_of(1)->par);
    CHECK_TEXT(label_of("next"), "Finish");
}

TEST(a_flip_too_soon_and_a_detour_are_pointed_out_and_tried_again)
{
    start("");
    take(PARLOUR_EUREKA, 1);
    CHECK(is("method.flip", "PP,RRG,G") && is("method.flip.moves", "2"));
    CHECK(is("method.pours", "PP,GRR,G") && is("method.pours.moves", "3"));
    click("seat1.flip1");
    CHECK(settle() && shows("A flip comes last"));
    click("undo");
    pour(MOUSE, 0, 1);
    CHECK(shows("more than 2 moves"));
    answer(1, MOUSE);
    CHECK(shows("Try it once more"));
    CHECK_TEXT(label_of("next"), "Try again");
    click("next");
    CHECK(settle() && is("exercise", "1"));
    pour(MOUSE, 2, 1);
    CHECK(shows("tube 2 is the card's, but backwards"));
    click("seat1.flip1");
    CHECK(shows("2 moves, where pours alone take 3"));
    click("exercise4");
    CHECK(settle() && !node("method.flip"));
    click("hint");
    CHECK(settle() && is("method.flip", "P,RG,GRP"));
}

TEST(items_are_crossed_out_by_any_device_and_with_no_clock)
{
    const Device devices[] = {MOUSE, KEYS(1), PAD(1)};
    start("");
    pad_plug(1);
    for (int i = 0; i < COUNT_OF(devices); i++) {
        take(PARLOUR_BLITZ, 2);
        CHECK(settle() && running_app()->ui.wake_at == UI_NEVER && !node("timer"));
        skip_time(60000);
        grab(devices[i], 4);
        CHECK(is("method.cross4", "shape") && shows("so the blue book is out"));
        grab(devices[i], 4);
        grab(devices[i], 0);
        grab(devices[i], 3);
        CHECK(is("method.cross3", "colour") && !node("method.cross1"));
        grab(devices[i], 1);
        CHECK(is("phase", "race") && shows("The one that is left"));
        grab(devices[i], 2);
        CHECK(shows("no bottle and nothing green"));
    }
}

TEST(a_wrong_grab_alone_is_explained_and_tried_again)
{
    start_inspection();
    take(PARLOUR_BLITZ, 4);
    grab(MOUSE, 2);
    inspect_layout("a wrong grab in an exercise");
    CHECK(shows("Its colour is on the card, so the green bottle is out"));
    CHECK(node("method.cross2") && !node("method.cross1"));
    click("next");
    CHECK(settle() && is("exercise", "4") && !node("method.cross2"));
    click("hint");
    grab(MOUSE, 2);
    CHECK(is("phase", "race") && node("method.cross2"));
}

TEST(a_pause_keeps_the_crosses_and_its_countdown_hides_them)
{
    start("");
    take(PARLOUR_BLITZ, 2);
    grab(MOUSE, 4);
    click("pause");
    click("next");
    CHECK(node("countdown") && !node("method.cross4") && shows("Then grab that item."));
    pass_time(3000);
    CHECK(node("method.cross4") && !node("timer"));
}

TEST(every_lesson_is_played_through_by_keys_and_by_pad)
{
    start("");
    pad_plug(1);
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        Device device = game % 2 ? KEYS(1) : PAD(1);
        take(game, 1);
        choose(device, "exercise2");
        CHECK(settle() && is("exercise", "2"));
        play_out(1, device);
        CHECK(is("screen", "options") && shows("That is the whole method"));
    }
}

TEST(the_coach_offers_the_lesson_after_the_tutorial_and_after_help)
{
    start_inspection();
    click("dressage.play");
    click("next");
    play_out(1, MOUSE);
    CHECK(shows("Shall I show you?"));
    pass_time(10000); /* for the notice to go */
    inspect("the offer after a tutorial");
    click("method");
    CHECK(settle() && is("exercise", "1"));
    click("skip");
    CHECK(is("screen", "options") && node("method") && !shows("Shall I show you?"));
    for (int helped = 0; helped <= 1; helped++) {
        start_race("--game dressage --size 3x3");
        if (helped) {
            click("hint");
        }
        play_out(1, MOUSE);
        CHECK_INT(node("method") != NULL, helped);
    }
    click("method");
    CHECK(settle() && is("exercise", "1"));
}

TEST(every_exercise_fits_the_window)
{
    start_inspection();
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        for (int exercise = 1; exercise <= game_of(game)->course->method->exercise_count;
             exercise++) {
            take(game, exercise);
            await("phase", "race");
            (exercise == 1 ? inspect : inspect_layout)("an exercise");
            while (!node("next")) {
                await("phase", "race");
                answer(1, MOUSE);
            }
            inspect_layout("the end of an exercise");
        }
    }
}
