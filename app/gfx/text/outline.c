/* A round brush is pressed on each pixel of the shape's edge, and the deepest print stays. A pixel
 * that is partly covered makes a brush smaller by that part, which keeps the outline smooth. */
#include "gfx/text/outline.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define WIDTH 0.09F /* ems */
#define DROP 0.055F

enum { FULL = 255, STEP = 8 };

typedef int16_t Depths __attribute__((vector_size(STEP * sizeof(int16_t))));

typedef struct {
    SDL_Rect bounds; /* about the pixel that it is pressed on */
    int pitch;
    int16_t depths[]; /* how far inside the brush's rim, in 255ths of a pixel */
} Brush;

Outline outline_for(int size)
{
    return (Outline){WIDTH * (float)size, DROP * (float)size};
}

SDL_Rect outline_bounds(Outline outline, SDL_Rect area)
{
    int reach = (int)ceilf(outline.width);
    return (SDL_Rect){area.x - reach, area.y - reach, area.w + 2 * reach,
                      area.h + 2 * reach + (int)ceilf(outline.drop)};
}

int outline_margin(Outline outline)
{
    return (int)ceilf(outline.width) + (int)ceilf(outline.drop) + STEP;
}

static Brush *make_brush(Outline outline)
{
    SDL_Rect bounds = outline_bounds(outline, (SDL_Rect){0, 0, 1, 1});
    int pitch = bounds.w + STEP;
    Brush *brush = malloc(sizeof *brush + (size_t)(pitch * bounds.h) * sizeof *brush->depths);
    if (!brush) {
        return NULL;
    }
    brush->bounds = bounds;
    brush->pitch = pitch;
    for (int row = 0; row < bounds.h; row++) {
        float y = (float)(bounds.y + row);
        float down = y - SDL_clamp(y, 0, outline.drop);
        for (int column = 0; column < pitch; column++) {
            float across = (float)(bounds.x + column);
            float depth = outline.width - sqrtf(across * across + down * down);
            brush->depths[row * pitch + column] = (int16_t)(SDL_clamp(depth, -1, 1) * FULL);
        }
    }
    return brush;
}

static void deepen(int16_t *target, const int16_t *brush, int16_t cover)
{
    Depths before;
    Depths print;
    memcpy(&before, target, sizeof before);
    memcpy(&print, brush, sizeof print);
    print += cover;
    before += (print - before) & (print > before); /* a comparison gives all ones or all zeros */
    memcpy(target, &before, sizeof before);
}

/* A neighbour that is covered as much prints deeper on its own side, so that side is left out. */
static void press(const Brush *brush, const uint8_t *pixel, int16_t *target, ptrdiff_t pitch)
{
    const SDL_Rect *bounds = &brush->bounds;
    int left = pixel[-1] < *pixel ? bounds->x : 0;
    int right = pixel[1] < *pixel ? bounds->x + bounds->w : 1;
    int top = pixel[-pitch] < *pixel ? bounds->y : 0;
    int bottom = pixel[pitch] < *pixel ? bounds->y + bounds->h : 1;
    for (int y = top; y < bottom; y++) {
        const int16_t *row = &brush->depths[(y - bounds->y) * brush->pitch - bounds->x];
        for (int x = left; x < right; x += STEP) {
            deepen(target + y * pitch + x, row + x, *pixel);
        }
    }
}

static bool is_inside(const uint8_t *pixel, ptrdiff_t pitch)
{
    return (pixel[-1] & pixel[1] & pixel[-pitch] & pixel[pitch]) == FULL;
}

int16_t *outline_grow(Outline outline, const uint8_t *shape, SDL_Point size, SDL_Rect area)
{
    Brush *brush = make_brush(outline);
    int16_t *depths = brush ? calloc((size_t)size.x * (size_t)size.y, sizeof *depths) : NULL;
    for (int y = area.y; depths && y < area.y + area.h; y++) {
        for (int i = y * size.x + area.x, end = i + area.w; i < end; i++) {
            if (shape[i] == 0) {
                continue;
            }
            if (!is_inside(&shape[i], size.x)) {
                press(brush, &shape[i], &depths[i], size.x);
            }
            depths[i] = FULL;
        }
    }
    free(brush);
    return depths;
}
