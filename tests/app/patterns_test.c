/* Card Dressage's patterns and wrap, in the menus, on a title card and in play. */
#include "fake_phones.h"
#include "inspection.h"
#include "player.h"
#include "views/dressage/patterns.h"
#include "views/menus.h"

/* What is drawn on one ninth of a card, in the ink that shows on its face. */
static int dots_toward(const char *id, SDL_Point way)
{
    const Canvas *canvas = &running_app()->canvas;
    SDL_Rect card = canvas_pixels(canvas, box_of(id));
    SDL_FRect third = {(float)(card.x + (way.x + 1) * card.w / 3.0),
                       (float)(card.y + (way.y + 1) * card.h / 3.0), (float)card.w / 3,
                       (float)card.h / 3};
    int count = 0;
    for (int i = 0; i < canvas->quads.count; i++) {
        SDL_FRect quad = canvas->quads.items[i].target;
        SDL_FRect shared;
        if (SDL_IntersectFRect(&quad, &third, &shared)) { /* anything large starts it afresh */
            bool is_inked =
                canvas->quads.items[i].tint == (is(id, "up") ? COLOUR_INK : COLOUR_WHITE);
            count = quad.w > 2 * third.w ? 0 : count + (is_inked && quad.w < third.w);
        }
    }
    return count;
}

static bool is_ringed(int card)
{
    const Canvas *canvas = &running_app()->canvas;
    Point middle = centre_of(text_of("seat1.card%d", card));
    bool is_washed = false;
    for (int i = 0; i < canvas->quads.count; i++) {
        const Quad *quad = &canvas->quads.items[i];
        Box box = {quad->target.x, quad->target.y, quad->target.w, quad->target.h};
        if (box_holds(box, (Point){middle.x * canvas->scale, middle.y * canvas->scale})) {
            is_washed = quad->tint >> 24 < 0xFF; /* the topmost counts */
        }
    }
    return is_washed;
}

TEST(pointing_rings_just_the_cards_that_a_click_turns)
{
    static const char *const patterns[] = {"plus", "diagonal", "ring", "knight", "random"};
    for (int i = 0; i < COUNT_OF(patterns); i++) {
        start_race(text_of("--game dressage --size 6 --wrap --seed 2 --pattern %s", patterns[i]));
        CHECK_TEXT(value_of("seat1.pattern"), text_of("%s,wrap", patterns[i]));
        mouse_move(centre_of("seat1.card6"));
        CHECK(settle());
        char expected[37];
        SDL_strlcpy(expected, cards_of(1), sizeof expected);
        for (int card = 1; card <= 36; card++) {
            expected[card - 1] = (expected[card - 1] == '#') == is_ringed(card) ? '-' : '#';
        }
        click("seat1.card6");
        CHECK_TEXT(cards_of(1), expected);
    }
}

TEST(a_random_card_shows_its_neighbours_on_both_faces)
{
    /* The first two take along the card on their right, and the one on their left. */
    start_race("--board=111/random100800");
    for (int turn = 0; turn < 2; turn++) {
        mouse_move((Point){0, 0});
        CHECK(settle());
        for (int way = 0; way < 9; way++) {
            SDL_Point step = {way % 3 - 1, way / 3 - 1};
            CHECK_INT(dots_toward("seat1.card1", step), way == 5);
            CHECK_INT(dots_toward("seat1.card2", step), way == 3);
        }
        click("seat1.card1");
    }
}

TEST(a_pattern_holds_the_size_to_its_limit)
{
    start("--seed 3");
    click("dressage.play");
    click("skip");
    step_to("rows", 22);
    step_to("pattern", PARLOUR_PATTERN_KNIGHT);
    CHECK(number_of("rows") == PARLOUR_MAX_PATTERN_SIDE && is("rows.more", "disabled"));
    step_to("rows", 4);
    click("wrap");
    click("next");
    go_on(MOUSE);
    CHECK(shows("4 × 3 · Knight · Wrap") && shows("a knight’s move away. The edges join."));
    play_out(1, MOUSE);
    CHECK_INT(number_of("stars"), 3);
}

TEST(every_pattern_has_a_title_card_that_can_be_played)
{
    for (int way = 1; way < 2 * PATTERN_KINDS; way++) {
        start("--seed 3 --window 800x600");
        click("dressage.race");
        press_key(SDL_SCANCODE_F);
        set_race_option("pattern", way % PATTERN_KINDS);
        set_race_option("wrap", way / PATTERN_KINDS);
        click("next");
        skip_time(READING_TIME);
        click("next"); /* the classic game's card comes first */
        for (int step = 1; step <= FILM_STEPS; step++) {
            REQUIRE(CHECK(shows("Patterns and wrap") && number_of("film") == step));
            CHECK(shows("dots") == (way % PATTERN_KINDS == PARLOUR_PATTERN_RANDOM));
            follow_pictures(1, MOUSE);
            follow_pictures(2, KEYS(1));
            CHECK(is("seat1.tried", "yes") && is("seat2.tried", "yes"));
            skip_time(1400);
        }
        CHECK(!node("film"));
    }
}

TEST(the_tools_and_the_legend_fit_every_screen)
{
    App *app = start_inspection();
    click("dressage.play");
    click("skip");
    step_to("rows", 12);
    step_to("columns", 12);
    step_to("pattern", PARLOUR_PATTERN_RANDOM);
    click("wrap");
    click("deal1");
    click("next");
    go_on(MOUSE);
    press_key(SDL_SCANCODE_PAGEUP);
    inspect_layout("a large board with a pattern");
    press_key(SDL_SCANCODE_LEFT);
    inspect_layout("a large board played by keys");
    REQUIRE(go_home());

    click("dressage.race");
    press_key(SDL_SCANCODE_F);
    click("phones");
    phone_arrive(1, UPRIGHT);
    phone_tap(1, "next");
    click("add-bot");
    for (int i = 0; i < 2; i++) {
        set_race_option(i ? "rows" : "columns", 12);
    }
    set_race_option("pattern", PARLOUR_PATTERN_RANDOM);
    set_race_option("wrap", true);
    click("next");
    go_on(MOUSE);
    CHECK(app->session->lineup.setup.seat_count == 4 && is("phase", "race"));
    inspect_layout("a race on large boards");
    inspect_phone("a large board with a pattern", phone_of(1));
}
