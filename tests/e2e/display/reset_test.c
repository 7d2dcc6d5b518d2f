/* Direct3D empties the window when its device is reset, and may empty the textures too. */
#include "desk.h"

#include "gfx/renderer.h"

#define RED 0xFFFF0000U

static uint32_t shown;

/* The last moment at which a frame can be read back. */
static void read_frame(void *window)
{
    SDL_RenderReadPixels(SDL_GetRenderer(window), &(SDL_Rect){4, 4, 1, 1}, SDL_PIXELFORMAT_ARGB8888,
                         &shown, sizeof shown);
}

static bool shows_red(Renderer *renderer, Image *image)
{
    Quad quad = {
        .image = image, .source = {0, 0, 1, 1}, .target = {0, 0, 8, 8}, .tint = UINT32_MAX};
    QuadList quads = {.items = &quad, .count = 1, .capacity = 1};
    renderer->present(renderer, &quads, true, (PollHook){read_frame, desk_window()});
    return (shown | 0xFF000000U) == RED;
}

TEST(a_reset_asks_for_a_frame)
{
    open_desk();
    for (Uint32 type = SDL_RENDER_TARGETS_RESET; type <= SDL_RENDER_DEVICE_RESET; type++) {
        count_events(EVENT_EXPOSED);
        SDL_PushEvent(&(SDL_Event){.type = type});
        CHECK(count_events(EVENT_EXPOSED) > 0);
    }
}

TEST(textures_are_made_anew_after_a_reset)
{
    open_desk();
    Renderer *renderer = gpu_renderer_create(desk_window());
    REQUIRE(renderer);
    ImageCache cache = {0};
    Image *image = images_add(&cache, 1, 1, 1);
    image->pixels[0] = RED;
    CHECK(shows_red(renderer, image));

    SDL_UpdateTexture(image->texture, NULL, &(uint32_t){0}, sizeof(uint32_t));
    CHECK(!shows_red(renderer, image));
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    CHECK(shows_red(renderer, image));
    images_clear(&cache);
    renderer->destroy(renderer);
}
