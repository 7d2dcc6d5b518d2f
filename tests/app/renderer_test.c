#include "player.h"

#include "gfx/flats.h"

#include <string.h>

#define BLACK 0xFF000000U
#define WHITE 0xFFFFFFFFU
#define RED 0xFFFF0000U
#define GREEN 0xFF00FF00U
#define BLUE 0xFF0000FFU

enum { SIDE = 8 };

typedef struct {
    uint32_t at[SIDE][SIDE];
} Pixels;

static const SDL_Rect everywhere = {0, 0, SIDE, SIDE};

/* Paints, over black, from an image of two by two: red and green over blue and white. */
static Pixels painted(Quad quad, SDL_Rect clip)
{
    ImageCache cache = {0};
    quad.image = images_add(&cache, 1, 2, 2);
    memcpy(quad.image->pixels, (uint32_t[]){RED, GREEN, BLUE, WHITE}, 4 * sizeof(uint32_t));
    Pixels pixels;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels.at, SIDE, SIDE, 32, sizeof pixels.at[0], SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, BLACK);
    quad_paint(&quad, surface, clip);
    SDL_FreeSurface(surface);
    images_clear(&cache);
    return pixels;
}

static int count_painted(const Pixels *pixels)
{
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += pixels->at[i / SIDE][i % SIDE] != BLACK;
    }
    return count;
}

/* Between pixels, weights are in 256ths, and the image's last pixel gets 255 at most. */
static bool is_near(uint32_t pixel, uint32_t expected)
{
    bool near = true;
    for (int shift = 0; shift < 24; shift += 8) {
        near &= abs((int)(pixel >> shift & 0xFF) - (int)(expected >> shift & 0xFF)) <= 2;
    }
    return near;
}

static Image *art(ImageCache *cache, const char *name, Colour paint)
{
    Image *image =
        art_image(cache, running_app()->resources,
                  (ArtRequest){.name = name, .width = 120, .height = 120, .paint = paint});
    REQUIRE(image);
    return image;
}

TEST(a_paint_that_is_mixed_looks_like_one_that_is_rasterised)
{
    start("");
    ImageCache direct = {0};
    ImageCache prepared = {0};
    art(&prepared, "item-chair", PAINT_BLACK);
    art(&prepared, "item-chair", PAINT_WHITE);
    const Image *expected = art(&direct, "item-chair", 0xFF2F7DE8);
    const Image *mixed = art(&prepared, "item-chair", 0xFF2F7DE8);
    REQUIRE(mixed->width == expected->width && mixed->height == expected->height);
    int farthest = 0;
    for (int i = 0; i < 4 * mixed->width * mixed->height; i++) {
        int difference =
            ((const uint8_t *)mixed->pixels)[i] - ((const uint8_t *)expected->pixels)[i];
        farthest = SDL_max(farthest, abs(difference));
    }
    CHECK(farthest > 0 && farthest <= 4); /* they are rounded differently */
    images_clear(&direct);
    images_clear(&prepared);
}

TEST(leaving_flat_blocks_unsmoothed_changes_no_pixel)
{
    enum { SIZE = 200, TURNS = 16 };
    start("");
    for (int turn = 0; turn < TURNS; turn++) {
        ImageCache cache = {0};
        Image *image = art(&cache, "foul", 0);
        Quad quad = {image,
                     {0, 0, image->width, image->height},
                     {20.3F, 30.6F, 160 - 8 * (float)turn, 140},
                     0.4F * (float)turn,
                     .tint = 0xC0C08040};
        SDL_Surface *surfaces[2];
        int flat_blocks = 0;
        for (int run = 0; run < 2; run++) {
            surfaces[run] =
                SDL_CreateRGBSurfaceWithFormat(0, SIZE, SIZE, 32, SDL_PIXELFORMAT_ARGB8888);
            SDL_FillRect(surfaces[run], NULL, BLUE);
            quad_paint(&quad, surfaces[run], (SDL_Rect){0, 0, SIZE, SIZE});
            for (int i = 0; i < flats_across(image) * (image->height / FLAT_SIDE); i++) {
                flat_blocks += image->flats[i].colour != NOT_FLAT;
                image->flats[i].colour = NOT_FLAT;
            }
        }
        CHECK(flat_blocks > 20);
        CHECK(memcmp(surfaces[0]->pixels, surfaces[1]->pixels, sizeof(uint32_t[SIZE][SIZE])) == 0);
        SDL_FreeSurface(surfaces[0]);
        SDL_FreeSurface(surfaces[1]);
        images_clear(&cache);
    }
}

TEST(an_image_is_copied_exactly_and_clipped)
{
    Quad quad = {.source = {0, 0, 2, 2}, .target = {3, 4, 2, 2}, .tint = WHITE};
    Pixels pixels = painted(quad, everywhere);
    CHECK(pixels.at[4][3] == RED && pixels.at[4][4] == GREEN);
    CHECK(pixels.at[5][3] == BLUE && pixels.at[5][4] == WHITE);
    CHECK_INT(count_painted(&pixels), 4);
    pixels = painted(quad, (SDL_Rect){4, 5, 4, 3});
    CHECK(pixels.at[5][4] == WHITE && count_painted(&pixels) == 1);
    quad.target = (SDL_FRect){-1, SIDE - 1, 2, 2};
    pixels = painted(quad, everywhere);
    CHECK(pixels.at[SIDE - 1][0] == GREEN && count_painted(&pixels) == 1);
}

TEST(a_tint_colours_and_fades)
{
    Quad quad = {.source = {1, 1, 1, 1}, .target = {1, 1, 5, 3}, .tint = 0xFF336699};
    Pixels pixels = painted(quad, everywhere);
    CHECK(pixels.at[3][5] == 0xFF336699 && count_painted(&pixels) == 15);
    quad = (Quad){.source = {0, 0, 2, 2}, .target = {0, 0, 2, 2}, .tint = 0x80808080};
    pixels = painted(quad, everywhere);
    CHECK(pixels.at[0][0] == 0xFF800000 && pixels.at[1][1] == 0xFF808080);
}

TEST(a_quarter_turn_is_clockwise)
{
    Quad quad = {
        .source = {0, 0, 2, 2}, .target = {3, 3, 2, 2}, .angle = HALF_TURN / 2, .tint = WHITE};
    Pixels pixels = painted(quad, everywhere);
    CHECK(is_near(pixels.at[3][3], BLUE) && is_near(pixels.at[3][4], RED));
    CHECK(is_near(pixels.at[4][3], WHITE) && is_near(pixels.at[4][4], GREEN));
    CHECK_INT(count_painted(&pixels), 4);
}

TEST(stretching_blends_between_pixels)
{
    Pixels pixels =
        painted((Quad){.source = {0, 0, 2, 2}, .target = {0, 0, 4, 4}, .tint = WHITE}, everywhere);
    CHECK(is_near(pixels.at[0][0], RED) && is_near(pixels.at[0][3], GREEN));
    CHECK(is_near(pixels.at[0][1], 0xFFBF3F00) && is_near(pixels.at[2][0], 0xFF3F00BF));
    CHECK_INT(count_painted(&pixels), 16);
}

/* Of the pixels that the window shows, those that painting it all anew would change. */
static int count_stale_pixels(App *app)
{
    const SDL_Surface *shown = SDL_GetWindowSurface(app->window);
    SDL_Surface *fresh =
        SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, shown->format->format);
    for (int i = 0; i < app->canvas.quads.count; i++) {
        quad_paint(&app->canvas.quads.items[i], fresh, fresh->clip_rect);
    }
    int stale = 0;
    for (int i = 0; i < shown->w * shown->h; i++) {
        stale +=
            ((((uint32_t *)shown->pixels)[i] ^ ((uint32_t *)fresh->pixels)[i]) & 0xFFFFFF) != 0;
    }
    SDL_FreeSurface(fresh);
    return stale;
}

static void check_frames(App *app, int count)
{
    for (int frame = 0; frame < count; frame++) {
        skip_time(45);
        CHECK_INT(count_stale_pixels(app), 0);
    }
}

TEST(a_partly_repainted_frame_equals_a_whole_one)
{
    static const char *const games[] = {"eureka", "dressage", "blitz"};
    for (size_t i = 0; i < SDL_arraysize(games); i++) {
        App *app = start_race(
            text_of("--game %s --seats mouse,bot:easy --seed 7 --window 810x610", games[i]));
        paint_frames(true);
        check_frames(app, 2);
        answer(1, MOUSE);
        check_frames(app, 12);
        click("pause");
        check_frames(app, 2);
    }
    resize_window(870, 633);
    check_frames(running_app(), 1);
}

/* Of art and text, which alone have a size. A frame's one repeated row is as sharp as ever. */
static int count_stretched_pictures(const App *app)
{
    int count = 0;
    for (int i = 0; i < app->canvas.quads.count; i++) {
        const Quad *quad = &app->canvas.quads.items[i];
        count +=
            quad->image->size > 0 && quad->source.h > 1 && quad->target.h != (float)quad->source.h;
    }
    return count;
}

TEST(a_dragged_window_stretches_its_images_and_sharpens_at_rest)
{
    App *app = start("--window 1040x720");
    resize_window(1170, 810);
    skip_time(FRAME_TIME);
    CHECK_INT(count_stretched_pictures(app), 0);
    resize_window(1300, 900);
    paint_frames(true);
    check_frames(app, 1);
    CHECK(count_stretched_pictures(app) > 0);
    pass_time(1000);
    CHECK_INT(count_stretched_pictures(app), 0);
    CHECK_INT(count_stale_pixels(app), 0);
}
