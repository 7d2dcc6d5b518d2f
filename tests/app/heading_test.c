/* Headings: their figures, their place in a box, and their outline. */
#include "driver.h"

#include "gfx/text/outline.h"

enum { SIZE = 100, HALF = 0x80 };

static const Box box = {20, 100, 1000, 200};

static Canvas *canvas(void)
{
    return &running_app()->canvas;
}

static TextStyle large(Colour colour, Colour outline)
{
    return (TextStyle){.size = SIZE, .weight = WEIGHT_BLACK, .colour = colour, .outline = outline};
}

/* At a pixel a unit. */
static void begin(void)
{
    canvas_begin(canvas(), (SDL_Point){CANVAS_WIDTH, CANVAS_HEIGHT});
}

static Quad draw(TextStyle style, const char *text)
{
    begin();
    canvas_text(canvas(), box, style, text);
    REQUIRE(canvas()->quads.count == 1);
    return canvas()->quads.items[0];
}

static uint32_t pixel_at(Quad quad, int x, int y)
{
    return quad.image->pixels[y * quad.image->width + x];
}

/* The part of the canvas that is at least half covered. */
static SDL_Rect covered(Quad quad)
{
    SDL_Rect area = {0};
    for (int y = 0; y < quad.image->height; y++) {
        for (int x = 0; x < quad.image->width; x++) {
            if (pixel_at(quad, x, y) >> 24 >= HALF) {
                SDL_Rect pixel = {(int)quad.target.x + x, (int)quad.target.y + y, 1, 1};
                SDL_UnionRect(&area, &pixel, &area);
            }
        }
    }
    return area;
}

static int count_of(Quad quad, uint32_t colour)
{
    int count = 0;
    for (int i = 0; i < quad.image->width * quad.image->height; i++) {
        count += quad.image->pixels[i] == colour;
    }
    return count;
}

static bool has_clear_edges(Quad quad)
{
    uint32_t any = 0;
    for (int x = 0; x < quad.image->width; x++) {
        any |= pixel_at(quad, x, 0) | pixel_at(quad, x, quad.image->height - 1);
    }
    for (int y = 0; y < quad.image->height; y++) {
        any |= pixel_at(quad, 0, y) | pixel_at(quad, quad.image->width - 1, y);
    }
    return any == 0;
}

TEST(every_figure_stands_on_the_line_and_is_about_as_high_as_a_capital)
{
    start("");
    SDL_Rect capital = covered(draw(large(COLOUR_TEXT, 0), "H"));
    for (int digit = 0; digit <= 9; digit++) {
        SDL_Rect figure = covered(draw(large(COLOUR_TEXT, 0), text_of("%d", digit)));
        CHECK(abs(figure.y - capital.y) <= SIZE / 10);
        CHECK(abs(figure.y + figure.h - capital.y - capital.h) <= SIZE / 40);
    }
}

TEST(capitals_are_in_the_middle_of_the_box)
{
    start("");
    SDL_Rect capital = covered(draw(large(COLOUR_TEXT, 0), "H"));
    CHECK(fabsf((float)capital.y + (float)capital.h / 2 - box_centre(box).y) <= 1);
}

TEST(an_outline_surrounds_the_letters_and_moves_nothing)
{
    start("");
    Quad plain = draw(large(COLOUR_GOLD, 0), "Hey!");
    SDL_Rect letters = covered(plain);
    int solid = count_of(plain, COLOUR_WHITE);
    Quad outlined = draw(large(COLOUR_GOLD, COLOUR_INK), "Hey!");
    SDL_Rect whole = covered(outlined);
    CHECK(abs(letters.x - whole.x - 9) <= 1 && abs(letters.y - whole.y - 9) <= 1);
    CHECK(abs(whole.w - letters.w - 18) <= 1 && abs(whole.h - letters.h - 24) <= 1);
    CHECK_INT(count_of(outlined, COLOUR_GOLD), solid);
    CHECK(count_of(outlined, COLOUR_INK) > solid);
}

TEST(an_outline_keeps_its_distance_to_a_part_of_a_pixel)
{
    enum { SIDE = 96, MIDDLE = SIDE / 2, RADIUS = 15 };
    const Outline outline = {.width = 12.5F};
    uint8_t disc[SIDE * SIDE];
    float distances[SIDE * SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float distance = hypotf((float)x - MIDDLE + 0.3F, (float)y - MIDDLE) - RADIUS;
            distances[y * SIDE + x] = distance;
            disc[y * SIDE + x] = (uint8_t)(255 * clamp(0.5F - distance, 0, 1));
        }
    }
    SDL_Rect area = {MIDDLE - RADIUS - 1, MIDDLE - RADIUS - 1, 2 * RADIUS + 3, 2 * RADIUS + 3};
    int16_t *depths = outline_grow(outline, disc, (SDL_Point){SIDE, SIDE}, area);
    REQUIRE(depths);
    float worst = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        float wanted = clamp(0.5F + outline.width - distances[i], 0, 1);
        worst = fmaxf(worst, fabsf(fminf((float)depths[i] / 255, 1) - wanted));
    }
    free(depths);
    CHECK(worst < 0.25F);
}

TEST(any_script_and_an_emoji_get_the_outline_whole)
{
    static const char *const names[] = {"Ågj", "李小龙", "שרה", "محمد", "क्षितिज", "😀", "★"};
    start("");
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        Quad quad = draw(large(COLOUR_GOLD, COLOUR_INK), names[i]);
        int outline = count_of(quad, COLOUR_INK);
        int rest = quad.image->width * quad.image->height - outline - count_of(quad, 0);
        test_check(outline > 20 * SIZE && rest > 20 * SIZE && has_clear_edges(quad), names[i],
                   __FILE__, __LINE__);
    }
}

TEST(a_heading_of_any_size_and_content_can_be_drawn)
{
    static const char *const texts[] = {" ",
                                        ".",
                                        "\u200D",
                                        "\xFF",
                                        "A\u030A\u030A\u030A\u030Ag\u0323\u0323\u0323\u0323",
                                        "one two three"};
    start("");
    for (int size = 1; size < 400; size += size / 2 + 1) {
        for (size_t i = 0; i < SDL_arraysize(texts); i++) {
            TextStyle style = in_size(STYLE_DISPLAY, (float)size);
            CHECK(has_clear_edges(draw(i % 2 ? wrapped(style) : style, texts[i])));
        }
    }
}

TEST(dark_text_goes_without_a_dark_outline)
{
    start("");
    CHECK_INT(count_of(draw(large(COLOUR_INK, COLOUR_INK), "2"), COLOUR_INK), 0);
    CHECK(count_of(draw(large(COLOUR_INK, COLOUR_PAPER), "2"), COLOUR_PAPER) > 0);
}

TEST(a_heading_fades_turns_and_grows_without_being_drawn_anew)
{
    start("");
    TextStyle style = large(COLOUR_GOLD, COLOUR_INK);
    Quad still = draw(style, "Eureka!");
    style.colour = (style.colour & 0xFFFFFF) | (Colour)HALF << 24;
    style.angle = 0.25F;
    style.zoom = 2;
    Quad moving = draw(style, "Eureka!");
    CHECK(moving.image == still.image && moving.angle == 0.25F);
    CHECK(moving.target.w == 2 * still.target.w);
    CHECK_INT(moving.tint, 0x80808080);
    CHECK(count_of(draw(large(COLOUR_GOOD, COLOUR_INK), "Eureka!"), COLOUR_GOOD) > 0);
}

TEST(a_running_clock_stands_still)
{
    enum { LENGTH = 6 };
    static const char *const times[] = {"1:11.1", "0:48.0"};
    start("");
    float middles[2][LENGTH];
    for (int time = 0; time < 2; time++) {
        begin();
        canvas_figures(canvas(), box, STYLE_TITLE, times[time]);
        REQUIRE(canvas()->quads.count == LENGTH);
        for (int i = 0; i < LENGTH; i++) {
            SDL_FRect target = canvas()->quads.items[i].target;
            middles[time][i] = target.x + target.w / 2;
        }
    }
    for (int i = 0; i < LENGTH; i++) {
        CHECK(fabsf(middles[0][i] - middles[1][i]) <= 0.5F);
    }
}
