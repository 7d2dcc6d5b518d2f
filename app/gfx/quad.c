/* Paints quads without a GPU. SDL's software renderer is several times slower at tinted and turned
 * images, and does not smooth them. */
#include "gfx/quad.h"

#include <math.h>
#include <string.h>

#define UNTINTED 0xFFFFFFFFU
#define EVEN_BYTES 0x00FF00FFU

enum { ONE = 1 << 16 }; /* in fixed-point source coordinates */

/* Multiplies all four channels by `part` / 256, two at a time. */
static inline uint32_t scaled(uint32_t pixel, uint32_t part)
{
    return ((pixel & EVEN_BYTES) * part >> 8 & EVEN_BYTES) |
           ((pixel >> 8 & EVEN_BYTES) * part & ~EVEN_BYTES);
}

static inline uint32_t over(uint32_t top, uint32_t bottom)
{
    return top + scaled(bottom, 256 - (top >> 24));
}

static inline uint32_t between(uint32_t from, uint32_t to, uint32_t part)
{
    uint32_t rest = 256 - part;
    return (((from & EVEN_BYTES) * rest + (to & EVEN_BYTES) * part) >> 8 & EVEN_BYTES) |
           (((from >> 8 & EVEN_BYTES) * rest + (to >> 8 & EVEN_BYTES) * part) & ~EVEN_BYTES);
}

static inline uint32_t tinted(uint32_t pixel, uint32_t tint)
{
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        result |= ((pixel >> shift & 0xFF) * ((tint >> shift & 0xFF) + 1) >> 8) << shift;
    }
    return result;
}

static void paint_run(uint32_t *restrict target, uint32_t pixel, int count)
{
    if (pixel >> 24 == 0xFF) {
        for (int i = 0; i < count; i++) {
            target[i] = pixel;
        }
    } else if (pixel != 0) {
        for (int i = 0; i < count; i++) {
            target[i] = over(pixel, target[i]);
        }
    }
}

static void paint_row(uint32_t *restrict target, const uint32_t *restrict source, int count,
                      uint32_t tint)
{
    if (tint == UNTINTED) {
        for (int i = 0; i < count; i++) {
            target[i] = over(source[i], target[i]);
        }
    } else if (tint == (tint >> 24) * 0x01010101U) {
        for (int i = 0; i < count; i++) {
            target[i] = over(scaled(source[i], (tint >> 24) + 1), target[i]);
        }
    } else {
        for (int i = 0; i < count; i++) {
            target[i] = over(tinted(source[i], tint), target[i]);
        }
    }
}

static uint32_t *surface_row(SDL_Surface *surface, int y)
{
    return (uint32_t *)((char *)surface->pixels + (ptrdiff_t)y * surface->pitch);
}

/* Whether, along one axis, pixels map one to one or a single one is repeated. */
static bool maps_exactly(float start, float length, int source_length)
{
    return start == floorf(start) &&
           (source_length == 1 ? length == floorf(length) : length == (float)source_length);
}

static void paint_aligned(const Quad *quad, SDL_Surface *surface, SDL_Rect area)
{
    const Image *image = quad->image;
    int left = quad->source.x + (quad->source.w > 1 ? area.x - (int)quad->target.x : 0);
    for (int y = area.y; y < area.y + area.h; y++) {
        int line = quad->source.y + (quad->source.h > 1 ? y - (int)quad->target.y : 0);
        const uint32_t *source = image->pixels + (ptrdiff_t)line * image->width + left;
        uint32_t *target = surface_row(surface, y) + area.x;
        if (quad->source.w == 1) {
            paint_run(target, tinted(*source, quad->tint), area.w);
        } else if (image->opaque && quad->tint == UNTINTED) {
            memcpy(target, source, (size_t)area.w * sizeof *target);
        } else {
            paint_row(target, source, area.w, quad->tint);
        }
    }
}

static inline uint32_t sample(const Image *image, int u, int v)
{
    u = SDL_clamp(u, 0, (image->width - 1) * ONE - 1);
    v = SDL_clamp(v, 0, (image->height - 1) * ONE - 1);
    const uint32_t *above = image->pixels + (ptrdiff_t)(v / ONE) * image->width + u / ONE;
    const uint32_t *below = above + image->width;
    uint32_t across = (uint32_t)u >> 8 & 0xFF;
    return between(between(above[0], above[1], across), between(below[0], below[1], across),
                   (uint32_t)v >> 8 & 0xFF);
}

/* Narrows [*first, *last) to the steps for which `start + step * slope` is from 0 to 1. */
static void keep_inside(float start, float slope, float *first, float *last)
{
    if (fabsf(slope) < 1e-7F) {
        *last = start >= 0 && start < 1 ? *last : *first;
        return;
    }
    float enters = -start / slope;
    float leaves = (1 - start) / slope;
    *first = fmaxf(*first, ceilf(fminf(enters, leaves)));
    *last = fminf(*last, ceilf(fmaxf(enters, leaves)));
}

/* Each row is stepped from the left of `bounds`, so that no pixel's value depends on the clip. */
static void paint_transformed(const Quad *quad, SDL_Surface *surface, SDL_Rect bounds,
                              SDL_Rect area)
{
    enum { BATCH = 256 };
    const SDL_FRect *to = &quad->target;
    const SDL_Rect *from = &quad->source;
    float sine = sinf(quad->angle);
    float cosine = cosf(quad->angle);
    /* u and v run from 0 to 1 across the quad. */
    float u_slope = cosine / to->w;
    float v_slope = -sine / to->h;
    int u_step = (int)(u_slope * (float)from->w * ONE);
    int v_step = (int)(v_slope * (float)from->h * ONE);
    float across = (float)bounds.x + 0.5F - (to->x + to->w / 2);
    for (int y = area.y; y < area.y + area.h; y++) {
        float down = (float)y + 0.5F - (to->y + to->h / 2);
        float u_start = (across * cosine + down * sine) / to->w + 0.5F;
        float v_start = (down * cosine - across * sine) / to->h + 0.5F;
        float first = 0;
        float last = (float)bounds.w;
        keep_inside(u_start, u_slope, &first, &last);
        keep_inside(v_start, v_slope, &first, &last);
        if (first >= last) {
            continue;
        }
        int u = (int)(((u_start + first * u_slope) * (float)from->w + (float)from->x - 0.5F) * ONE);
        int v = (int)(((v_start + first * v_slope) * (float)from->h + (float)from->y - 0.5F) * ONE);
        int skipped = SDL_max(area.x - bounds.x - (int)first, 0);
        int end = SDL_min(bounds.x + (int)last, area.x + area.w);
        u += skipped * u_step;
        v += skipped * v_step;
        for (int x = bounds.x + (int)first + skipped; x < end; x += BATCH) {
            uint32_t samples[BATCH];
            int count = SDL_min(BATCH, end - x);
            for (int i = 0; i < count; i++, u += u_step, v += v_step) {
                samples[i] = sample(quad->image, u, v);
            }
            paint_row(surface_row(surface, y) + x, samples, count, quad->tint);
        }
    }
}

SDL_Rect quad_bounds(const Quad *quad)
{
    SDL_FRect box = quad->target;
    if (quad->angle != 0) {
        float sine = fabsf(sinf(quad->angle));
        float cosine = fabsf(cosf(quad->angle));
        float width = box.w * cosine + box.h * sine;
        float height = box.w * sine + box.h * cosine;
        box = (SDL_FRect){box.x + (box.w - width) / 2, box.y + (box.h - height) / 2, width, height};
    }
    int left = (int)floorf(box.x);
    int top = (int)floorf(box.y);
    return (SDL_Rect){left, top, (int)ceilf(box.x + box.w) - left, (int)ceilf(box.y + box.h) - top};
}

void quad_paint(const Quad *quad, SDL_Surface *surface, SDL_Rect clip)
{
    SDL_Rect bounds = quad_bounds(quad);
    SDL_Rect area;
    if (!SDL_IntersectRect(&bounds, &clip, &area)) {
        return;
    }
    if (quad->angle == 0 && maps_exactly(quad->target.x, quad->target.w, quad->source.w) &&
        maps_exactly(quad->target.y, quad->target.h, quad->source.h)) {
        paint_aligned(quad, surface, area);
    } else {
        paint_transformed(quad, surface, bounds, area);
    }
}
