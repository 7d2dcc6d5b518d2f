/* Text against what it is drawn over, by the formula of the Web Content Accessibility Guidelines.
 */
#include "inspection.h"

#include "screens/results/results.h"
#include "views/blitz/items.h"
#include "views/view.h"

#define MIN_CONTRAST 4.5F
#define WALLPAPER 0xFF4A2438U /* about the parlour's, away from its lights */

static float linear(Colour colour, int shift)
{
    float part = (float)(colour >> shift & 0xFF) / 255;
    return part <= 0.04045F ? part / 12.92F : powf((part + 0.055F) / 1.055F, 2.4F);
}

static float luminance(Colour colour)
{
    return 0.2126F * linear(colour, 16) + 0.7152F * linear(colour, 8) + 0.0722F * linear(colour, 0);
}

static float contrast(Colour first, Colour second)
{
    float ratio = (luminance(first) + 0.05F) / (luminance(second) + 0.05F);
    return fmaxf(ratio, 1 / ratio);
}

static void check_legible(Colour text, Colour ground)
{
    float ratio = contrast(text, ground);
    test_check(ratio >= MIN_CONTRAST,
               text_of("%08X on %08X is %.2f : 1", text, ground, (double)ratio), __FILE__,
               __LINE__);
}

TEST(the_formula_gives_the_known_figures)
{
    CHECK_INT(lroundf(contrast(0xFF000000, COLOUR_WHITE)), 21);
    CHECK_INT(lroundf(100 * contrast(0xFF767676, COLOUR_WHITE)), 454);
}

TEST(light_text_is_legible_on_every_dark_ground)
{
    static const Colour texts[] = {COLOUR_TEXT, COLOUR_MUTED, COLOUR_GOLD, COLOUR_GOOD};
    static const Colour grounds[] = {COLOUR_NIGHT, WALLPAPER, COLOUR_WELL, COLOUR_PANEL,
                                     COLOUR_RAISED};
    for (size_t ground = 0; ground < SDL_arraysize(grounds); ground++) {
        for (size_t text = 0; text < SDL_arraysize(texts); text++) {
            check_legible(texts[text], grounds[ground]);
        }
    }
}

TEST(warnings_and_seat_colours_are_legible_on_panels_and_the_backdrop)
{
    static const Colour grounds[] = {COLOUR_NIGHT, WALLPAPER, COLOUR_WELL, COLOUR_PANEL};
    for (size_t ground = 0; ground < SDL_arraysize(grounds); ground++) {
        check_legible(COLOUR_BAD, grounds[ground]);
        for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
            check_legible(character_colour(seat), grounds[ground]);
        }
    }
}

TEST(ink_is_legible_on_every_light_ground)
{
    static const Colour grounds[] = {COLOUR_PAPER, COLOUR_GOLD, COLOUR_GOOD, COLOUR_BAD,
                                     COLOUR_PHOTO};
    for (size_t ground = 0; ground < SDL_arraysize(grounds); ground++) {
        check_legible(COLOUR_INK, grounds[ground]);
    }
    for (int seat = 0; seat < PARLOUR_MAX_SEATS; seat++) {
        check_legible(COLOUR_INK, character_colour(seat));
    }
    check_legible(COLOUR_FAINT_INK, COLOUR_PAPER);
}

TEST(the_podium_is_legible)
{
    for (Metal metal = METAL_GOLD; metal <= METAL_WOOD; metal++) {
        check_legible(COLOUR_INK, results_metal_colour(metal));
    }
}

TEST(every_ink_is_legible_on_paper_and_on_parchment)
{
    static const Colour inks[] = {COLOUR_INK, COLOUR_FAINT_INK, COLOUR_RED_INK, COLOUR_GREEN_INK};
    for (size_t ink = 0; ink < SDL_arraysize(inks); ink++) {
        check_legible(inks[ink], COLOUR_PAPER);
        check_legible(inks[ink], COLOUR_PARCHMENT);
    }
}

/* In a part of what the canvas holds. */
static Colour brightest_in(const Canvas *canvas, Box box)
{
    SDL_Rect part = canvas_edges(canvas, box);
    SDL_Surface *surface = paint_part(canvas, part);
    Colour brightest = 0;
    for (int y = part.y; y < part.y + part.h; y++) {
        for (int x = part.x; x < part.x + part.w; x++) {
            Colour pixel = ((const Colour *)surface->pixels)[y * surface->w + x];
            brightest = luminance(pixel) > luminance(brightest) ? pixel : brightest;
        }
    }
    SDL_FreeSurface(surface);
    return brightest;
}

TEST(light_text_is_legible_in_every_room_where_it_is_written)
{
    static const Colour texts[] = {COLOUR_TEXT, COLOUR_MUTED, COLOUR_GOLD, COLOUR_GOOD};
    App *app = start("");
    Canvas *canvas = &app->canvas;
    for (ParlourGame game = 0; (int)game < GAME_SLOTS; game++) {
        canvas_begin(canvas, (SDL_Point){1280, 720});
        RoomPlan plan = {.area = canvas->area,
                         .floor = 540,
                         .focus = {490, 16, 300, 240},
                         .clear = {150, 360, 980, 180},
                         .heading = {140, 20, 180, 70}};
        view_of(game)->draw_room(&app->ui, plan);
        const Box places[] = {plan.heading, plan.clear, {150, 570, 980, 70}};
        for (size_t place = 0; place < SDL_arraysize(places); place++) {
            Colour ground = brightest_in(canvas, places[place]);
            for (size_t text = 0; text < SDL_arraysize(texts); text++) {
                check_legible(texts[text], ground);
            }
        }
    }
}
