/* A second stage on the window's match, with its own canvas, UI tree and size, for one seat. */
#include "player.h"

#include <string.h>

enum { SEAT = 1, MAX_MOVES = 200, THINKING_TIME = 300 };

static const SDL_Point sizes[] = {{780, 1690}, {1690, 780}};

static struct {
    Canvas canvas;
    Ui ui;
    Stage stage;
    SDL_Point size;
} second;

static void build_second(void)
{
    canvas_begin(&second.canvas, second.size);
    ui_begin(&second.ui, time_now());
    stage_draw_handheld(&second.stage);
    ui_end(&second.ui);
}

static App *open_second(const char *game, SDL_Point size)
{
    App *app = start_race(text_of("--game %s --seats keys1,touch --seed 5", game));
    memset(&second, 0, sizeof second);
    second.size = size;
    second.ui.canvas = &second.canvas;
    REQUIRE(canvas_open(&second.canvas, app->resources));
    REQUIRE(stage_open(&second.stage, &second.ui, &app->input, app->session));
    second.stage.own_seat = SEAT;
    second.stage.is_handheld = second.stage.silent = true;
    REQUIRE(app_attach_stage(app, &second.stage));
    build_second();
    return app;
}

static void close_second(void)
{
    app_detach_stage(running_app(), &second.stage);
    stage_close(&second.stage);
    canvas_close(&second.canvas);
}

static void touch(EventKind kind, const char *id)
{
    const Node *target = ui_find(&second.ui, id);
    REQUIRE(target);
    Box area = second.canvas.area;
    Point point = box_centre(target->box);
    CHECK(box_holds(area, point));
    Event event = {.kind = kind,
                   .time = time_now(),
                   .device = TOUCH,
                   .x = point.x / area.width,
                   .y = point.y / area.height};
    CHECK(app_stage_event(running_app(), &second.stage, &event));
}

static void tap(const char *id)
{
    touch(EVENT_PRESS, id);
    touch(EVENT_RELEASE, id);
    skip_time(THINKING_TIME);
    build_second();
}

static void make_move(ParlourCommand move)
{
    if (move.verb == PARLOUR_GRAB) {
        tap(text_of("item%d", move.arguments[0]));
    } else if (move.verb == PARLOUR_TURN) {
        tap(text_of("seat2.card%d", move.arguments[0]));
    } else if (move.verb == PARLOUR_POUR) {
        tap(text_of("seat2.tube%d", move.arguments[0]));
        tap(text_of("seat2.tube%d", move.arguments[1]));
    } else if (move.verb == PARLOUR_FLIP) {
        tap(text_of("seat2.flip%d", move.arguments[0]));
    } else {
        REQUIRE(move.verb == PARLOUR_CALL);
        tap("seat2.call");
    }
}

static void solve_heat(Coach *coach)
{
    for (int move = 0; move < MAX_MOVES && stage_can_play(&second.stage, SEAT); move++) {
        Advice advice;
        while (!coach_advise(coach, &advice)) {
            coach_work(coach);
        }
        REQUIRE(advice.count > 0);
        make_move(advice.steps[0]);
    }
}

TEST(a_seat_wins_a_match_of_each_game_through_a_second_stage)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        for (size_t i = 0; i < SDL_arraysize(sizes); i++) {
            App *app = open_second(game_of(game)->name, sizes[i]);
            while (is("screen", "play")) {
                build_second();
                solve_heat(app->session->coaching.coaches[SEAT]);
                REQUIRE(attempt_of(2)->outcome == PARLOUR_ANSWERED);
                await("seat2.score", text_of("%d", match_state()->round));
                go_on(MOUSE);
            }
            CHECK_INT(match_state()->winners, 1U << SEAT);
            CHECK_INT(match_summary(app->session->match, 0).moves, 0);
            close_second();
        }
    }
}

TEST(a_second_stage_shows_one_board_and_the_window_follows_it)
{
    open_second("dressage", sizes[0]);
    CHECK(ui_find(&second.ui, "seat2.card1") && !ui_find(&second.ui, "seat1.card1"));
    CHECK(second.canvas.area.height > second.canvas.area.width);
    char before[64];
    SDL_strlcpy(before, cards_of(2), sizeof before);
    tap("seat2.card1");
    CHECK(strcmp(cards_of(2), before) != 0);
    CHECK_TEXT(cards_of(1), before);
    CHECK_TEXT(ui_find(&second.ui, "seat2.card1")->value, value_of("seat2.card1"));
    close_second();
}

TEST(the_loop_fires_a_gesture_that_is_held_on_a_second_stage)
{
    open_second("eureka", sizes[0]);
    int from = 0;
    while (strlen(value_of(text_of("seat2.tube%d", from))) != 2) {
        REQUIRE(++from < 3);
    }
    tap(text_of("seat2.tube%d", from));
    touch(EVENT_PRESS, text_of("seat2.tube%d", (from + 1) % 3));
    skip_time(10LL * THINKING_TIME); /* in which the second stage is never drawn */
    CHECK_TEXT(value_of(text_of("seat2.tube%d", from)), "");
    close_second();
}
