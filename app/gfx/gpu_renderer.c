/* Draws every quad through SDL's accelerated renderer. It does not wait for the display, since a
 * race must go on reading its devices. */
#include "gfx/renderer.h"

#include "gfx/geometry.h"

#include <stdlib.h>

typedef struct {
    Renderer base;
    SDL_Renderer *sdl;
    SDL_BlendMode premultiplied;
    int resets; /* of the device, each of which empties every texture */
} Gpu;

static SDL_Point output_size(Renderer *renderer)
{
    SDL_Point size = {1, 1};
    SDL_GetRendererOutputSize(((Gpu *)renderer)->sdl, &size.x, &size.y);
    return size;
}

static int count_reset(void *context, SDL_Event *event)
{
    if (event->type == SDL_RENDER_DEVICE_RESET) {
        ((Gpu *)context)->resets++;
    }
    return 0;
}

static SDL_Texture *texture_of(const Gpu *gpu, Image *image)
{
    if (image->texture && image->texture_resets != gpu->resets) {
        SDL_DestroyTexture(image->texture);
        image->texture = NULL;
    }
    if (!image->texture) {
        image->texture_resets = gpu->resets;
        image->texture = SDL_CreateTexture(gpu->sdl, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STATIC, image->width, image->height);
        SDL_UpdateTexture(image->texture, NULL, image->pixels,
                          image->width * (int)sizeof(uint32_t));
        SDL_SetTextureBlendMode(image->texture, gpu->premultiplied);
        SDL_SetTextureScaleMode(image->texture, SDL_ScaleModeLinear);
    }
    return image->texture;
}

static void draw_tile(const Gpu *gpu, const Quad *quad, SDL_Texture *texture)
{
    static const int triangles[] = {0, 1, 2, 1, 2, 3};
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        int across = i % 2 * quad->source.w;
        int down = i / 2 * quad->source.h;
        uint32_t light = quad->light[i];
        corners[i] = (SDL_Vertex){
            {quad->target.x + (float)across, quad->target.y + (float)down},
            {(Uint8)(light >> 16), (Uint8)(light >> 8), (Uint8)light, (Uint8)(light >> 24)},
            {(float)(quad->source.x + across) / (float)quad->image->width,
             (float)(quad->source.y + down) / (float)quad->image->height},
        };
    }
    SDL_RenderGeometry(gpu->sdl, texture, corners, 4, triangles, SDL_arraysize(triangles));
}

static void present(Renderer *renderer, const QuadList *quads, bool exposed, PollHook poll_hook)
{
    (void)exposed;
    const Gpu *gpu = (Gpu *)renderer;
    SDL_RenderClear(gpu->sdl);
    for (int i = 0; i < quads->count; i++) {
        const Quad *quad = &quads->items[i];
        SDL_Texture *texture = texture_of(gpu, quad->image);
        if (quad->image->is_tile) {
            draw_tile(gpu, quad, texture);
            continue;
        }
        SDL_SetTextureColorMod(texture, (Uint8)(quad->tint >> 16), (Uint8)(quad->tint >> 8),
                               (Uint8)quad->tint);
        SDL_SetTextureAlphaMod(texture, (Uint8)(quad->tint >> 24));
        SDL_RenderCopyExF(gpu->sdl, texture, &quad->source, &quad->target,
                          quad->angle * 180 / HALF_TURN, NULL, SDL_FLIP_NONE);
    }
    poll_hook_call(poll_hook);
    SDL_RenderPresent(gpu->sdl);
}

static void destroy(Renderer *renderer)
{
    SDL_DelEventWatch(count_reset, renderer);
    SDL_DestroyRenderer(((Gpu *)renderer)->sdl);
    free(renderer);
}

Renderer *gpu_renderer_create(SDL_Window *window)
{
    Gpu *gpu = calloc(1, sizeof *gpu);
    if (!gpu) {
        SDL_OutOfMemory();
        return NULL;
    }
    gpu->base = (Renderer){output_size, present, destroy};
    gpu->premultiplied = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    gpu->sdl = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
    if (!gpu->sdl) {
        free(gpu);
        return NULL;
    }
    SDL_AddEventWatch(count_reset, gpu);
    return &gpu->base;
}
