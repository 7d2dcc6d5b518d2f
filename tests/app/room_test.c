/* The four rooms, as they come out in pixels, and the paintings of them. */
#include "driver.h"

#include "views/view.h"

#include <string.h>

#define UNPAINTED 0x00FF00FFU

static const SDL_Point sizes[] = {{800, 600}, {1283, 721}, {2560, 700}, {700, 1400}};

static Canvas *begin_canvas(SDL_Point size)
{
    App *app = running_app();
    canvas_begin(&app->canvas, size);
    return &app->canvas;
}

/* As for a race: a card between the lamps, and pieces along the floor, below the arena's fence. */
static RoomPlan race_plan(Box area)
{
    float floor = area.y + area.height - 150;
    return (RoomPlan){.area = area,
                      .floor = floor,
                      .focus = {box_centre(area).x - 150, area.y + 16, 300, 240},
                      .clear = {area.x + 160, area.y + 360, area.width - 320, floor - area.y - 360},
                      .heading = {area.x + 160, area.y + 20, 180, 70}};
}

static SDL_Surface *painted(const Canvas *canvas)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, canvas->pixels.x, canvas->pixels.y, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    REQUIRE(surface);
    SDL_FillRect(surface, NULL, UNPAINTED);
    for (int i = 0; i < canvas->quads.count; i++) {
        quad_paint(&canvas->quads.items[i], surface, surface->clip_rect);
    }
    return surface;
}

static uint32_t pixel_at(const SDL_Surface *surface, int x, int y)
{
    return ((const uint32_t *)surface->pixels)[y * surface->w + x];
}

/* Those that are not opaque inside `filled`, or that are touched outside it. */
static int count_wrong_pixels(const Canvas *canvas, Box filled)
{
    SDL_Surface *surface = painted(canvas);
    SDL_Rect inside = canvas_edges(canvas, filled);
    int wrong = 0;
    for (SDL_Point at = {0}; at.y < surface->h; at.y++) {
        for (at.x = 0; at.x < surface->w; at.x++) {
            uint32_t pixel = pixel_at(surface, at.x, at.y);
            wrong += SDL_PointInRect(&at, &inside) ? pixel >> 24 != 0xFF : pixel != UNPAINTED;
        }
    }
    SDL_FreeSurface(surface);
    return wrong;
}

TEST(a_room_fills_its_area_and_nothing_else)
{
    App *app = start("");
    for (ParlourGame game = 0; (int)game < GAME_SLOTS; game++) {
        for (size_t size = 0; size < SDL_arraysize(sizes); size++) {
            Canvas *canvas = begin_canvas(sizes[size]);
            Box area = box_inset(canvas->area, 10.3F, 7.7F);
            view_of(game)->draw_room(&app->ui, race_plan(area));
            CHECK_INT(count_wrong_pixels(canvas, area), 0);
        }
    }
    CHECK_TEXT(app->canvas.failure, "");
}

TEST(behind_the_pieces_a_room_is_one_opaque_layer)
{
    App *app = start("");
    for (ParlourGame game = 0; (int)game < GAME_SLOTS; game++) {
        Canvas *canvas = begin_canvas((SDL_Point){1920, 1080});
        RoomPlan plan = race_plan(canvas->area);
        view_of(game)->draw_room(&app->ui, plan);
        SDL_Rect clear = canvas_edges(canvas, box_inset(plan.clear, 2, 2));
        int covered = 0;
        for (const Quad *quad = canvas->quads.items;
             quad < canvas->quads.items + canvas->quads.count; quad++) {
            SDL_Rect bounds = quad_bounds(quad);
            SDL_Rect shared;
            if (SDL_IntersectRect(&bounds, &clear, &shared)) {
                CHECK(quad->image->is_tile && quad_is_opaque(quad));
                covered += shared.w * shared.h;
            }
        }
        CHECK_INT(covered, clear.w * clear.h);
    }
}

/* The mean of one channel over an upright strip as wide as the dither's pattern. */
static float strip_mean(const SDL_Surface *surface, int left)
{
    enum { WIDTH = 4, TOP = 440, HEIGHT = 200 };
    uint32_t sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        sum += pixel_at(surface, left + i % WIDTH, TOP + i / WIDTH) & 0xFF;
    }
    return (float)sum / (WIDTH * HEIGHT);
}

TEST(a_pool_of_light_shows_no_band_and_no_seam)
{
    start("");
    Canvas *canvas = begin_canvas((SDL_Point){1920, 1080});
    Lighting lighting = {0xFF101010, 0xFF101010, {{box_inset(canvas->area, 0, -2000), 0xFF404040}}};
    canvas_tiles(canvas, canvas->area, PLAIN_TILING, &lighting);
    SDL_Surface *surface = painted(canvas);
    float steepest = 0;
    for (int x = 4; x < surface->w; x += 4) {
        steepest = fmaxf(steepest, fabsf(strip_mean(surface, x) - strip_mean(surface, x - 4)));
    }
    CHECK(steepest < 0.75F); /* a band's edge would be a whole level */
    CHECK(strip_mean(surface, 960) - strip_mean(surface, 0) > 46);
    SDL_FreeSurface(surface);
}

TEST(a_stretched_picture_fills_a_box_of_any_size)
{
    start("");
    static const Box boxes[] = {{20, 30, 500.4F, 77}, {5.5F, 5.5F, 9, 300}, {100, 100, 3, 3}};
    for (size_t i = 0; i < SDL_arraysize(boxes); i++) {
        Canvas *canvas = begin_canvas((SDL_Point){800, 600});
        canvas_stretched(canvas, (Sprite){.name = "plain", .box = boxes[i]}, (Point){40, 40},
                         (Point){0.3F, 0.9F});
        CHECK_INT(count_wrong_pixels(canvas, boxes[i]), 0);
    }
}

TEST(a_missing_tile_is_named)
{
    start("");
    Canvas *canvas = begin_canvas((SDL_Point){800, 600});
    canvas_tiles(canvas, canvas->area, (Tiling){.name = "marble", .size = 64}, &(Lighting){0});
    CHECK(strstr(canvas->failure, "art/marble.svg"));
    CHECK_INT(canvas->quads.count, 0);
}

static uint32_t checksum_of(const Canvas *canvas, Box box)
{
    SDL_Surface *surface = painted(canvas);
    SDL_Rect part = canvas_edges(canvas, box);
    uint32_t sum = 0;
    for (int i = 0; i < part.w * part.h; i++) {
        sum = sum * 31 + pixel_at(surface, part.x + i % part.w, part.y + i / part.w);
    }
    SDL_FreeSurface(surface);
    return sum;
}

TEST(a_painting_comes_alive_under_the_pointer_rests_and_opens_its_game)
{
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        App *app = start("--window 800x600");
        const char *name = game_of(game)->name;
        Box picture = box_of(text_of("%s.painting", name));
        cut_bottom(&picture, 80, 0); /* the plate, which lights up in any case */
        uint32_t still = checksum_of(&app->canvas, picture);
        mouse_move(box_centre(picture));
        CHECK(settle());
        CHECK(checksum_of(&app->canvas, picture) != still);
        mouse_move((Point){1, 1});
        CHECK(settle());
        CHECK(checksum_of(&app->canvas, picture) == still);
        click(text_of("%s.painting", name));
        CHECK(is("screen", "welcome") && app_game_in_view(app) == game);
    }
}
