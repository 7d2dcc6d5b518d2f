/* Paints quads without a GPU. SDL's software renderer is several times slower at tinted and turned
 * images, and does not smooth them. */
#include "gfx/quad.h"

#include "gfx/flats.h"
#include "gfx/pixels.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { ONE = 1 << 16 }; /* in fixed-point source coordinates */

typedef int32_t Coordinates __attribute__((vector_size(16)));

/* Blends the first `count` of four pixels, where a row has no room for all. */
static inline void paint_few(uint32_t *target, Pixels top, int count)
{
    Pixels bottom = {target[0], target[count > 1], target[count - 1]};
    Pixels blended = pixels_over(top, bottom);
    for (int i = 0; i < count; i++) {
        target[i] = blended[i];
    }
}

static inline void paint_four(uint32_t *target, Pixels top)
{
    pixels_store(target, pixels_over(top, pixels_load(target)));
}

static void paint_run(uint32_t *target, Pixels colour, int count)
{
    if (colour[0] >> 24 == 0xFF) {
        for (int i = 0; i < count; i++) {
            target[i] = colour[0];
        }
    } else if (colour[0] != 0) {
        for (; count >= LANES; count -= LANES, target += LANES) {
            paint_four(target, colour);
        }
        if (count > 0) {
            paint_few(target, colour, count);
        }
    }
}

static void paint_row(uint32_t *target, const uint32_t *source, int count, Pixels tint)
{
    for (; count >= LANES; count -= LANES, target += LANES, source += LANES) {
        if (source[0] | source[1] | source[2] | source[3]) {
            paint_four(target, pixels_tinted(pixels_load(source), tint));
        }
    }
    if (count > 0) {
        Pixels few = {source[0], source[count > 1], source[count - 1]};
        paint_few(target, pixels_tinted(few, tint), count);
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
    Pixels tint = pixels_all(quad->tint);
    int left = quad->source.x + (quad->source.w > 1 ? area.x - (int)quad->target.x : 0);
    for (int y = area.y; y < area.y + area.h; y++) {
        int line = quad->source.y + (quad->source.h > 1 ? y - (int)quad->target.y : 0);
        const uint32_t *source = image->pixels + (ptrdiff_t)line * image->width + left;
        uint32_t *target = surface_row(surface, y) + area.x;
        if (quad->source.w == 1) {
            paint_run(target, pixels_tinted(pixels_all(*source), tint), area.w);
        } else {
            paint_row(target, source, area.w, tint);
        }
    }
}

/* One pixel's four channels, in 256ths of a level. */
typedef int32_t Shade __attribute__((vector_size(16)));

static Shade shade_of(uint32_t pixel)
{
    return (Shade)(((Pixels){pixel, pixel >> 8, pixel >> 16, pixel >> 24} & 0xFF) << 8);
}

/* Two of a shade's channels, for each of four pixels. */
static inline Channels spread(Shade shade, int first)
{
    return (Channels)pixels_all(((uint32_t)shade[first] & 0xFFFF) | (uint32_t)shade[first + 2]
                                                                        << 16);
}

/* `dither` is added to the light before that is rounded down, which hides the steps in it. */
static inline void paint_lit_row(uint32_t *target, const uint32_t *source, int count, Shade light,
                                 Shade step, Channels dither, bool is_opaque)
{
    const Channels lanes = {0, 0, 1, 1, 2, 2, 3, 3};
    Channels even = spread(light, 0) + lanes * spread(step, 0) + dither;
    Channels odd = spread(light, 1) + lanes * spread(step, 1) + dither;
    for (; count > 0; count -= LANES, target += LANES, source += LANES) {
        Pixels tile = pixels_load(source); /* a tile has spare pixels after each row */
        Pixels lit = pixels_joined(even_channels(tile) * ((even >> 8) + 1),
                                   odd_channels(tile) * ((odd >> 8) + 1));
        if (count < LANES) {
            paint_few(target, lit, count);
        } else if (is_opaque) {
            pixels_store(target, lit);
        } else {
            paint_four(target, lit);
        }
        even += spread(step * LANES, 0);
        odd += spread(step * LANES, 1);
    }
}

static bool has_opaque_light(const Quad *quad)
{
    return (quad->light[0] & quad->light[1] & quad->light[2] & quad->light[3]) >> 24 == 0xFF;
}

static void paint_tile(const Quad *quad, SDL_Surface *surface, SDL_Rect bounds, SDL_Rect area)
{
    /* Bayer's matrix, with its columns repeated so that four can be read from any of them. */
    static const uint32_t dithers[4][7] = {{0, 8, 2, 10, 0, 8, 2},
                                           {12, 4, 14, 6, 12, 4, 14},
                                           {3, 11, 1, 9, 3, 11, 1},
                                           {15, 7, 13, 5, 15, 7, 13}};
    typedef float Exact __attribute__((vector_size(16)));
    Exact corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] = __builtin_convertvector(shade_of(quad->light[i]), Exact);
    }
    bool is_opaque = has_opaque_light(quad);
    int skipped = area.x - bounds.x;
    for (int y = area.y; y < area.y + area.h; y++) {
        float down = (float)(y - bounds.y) / (float)bounds.h;
        Exact left = corners[0] + (corners[2] - corners[0]) * down;
        Exact right = corners[1] + (corners[3] - corners[1]) * down;
        Shade step = __builtin_convertvector((right - left) / (float)bounds.w, Shade);
        Shade light = __builtin_convertvector(left, Shade) + step * skipped;
        Channels dither = channel_parts(pixels_load(&dithers[y % 4][area.x % 4]) * 16);
        ptrdiff_t line = quad->source.y + y - bounds.y;
        paint_lit_row(surface_row(surface, y) + area.x,
                      quad->image->pixels + line * quad->image->width + quad->source.x + skipped,
                      area.w, light, step, dither, is_opaque);
    }
}

static inline Coordinates clamped(Coordinates values, int most)
{
    Coordinates is_over = values > most; /* a comparison gives all ones or all zeros */
    return (values & (values > 0) & ~is_over) | (most & is_over);
}

/* Bilinear. */
static inline Pixels sample(const Image *image, Coordinates u, Coordinates v)
{
    int width = image->width;
    Coordinates index = (v >> 16) * width + (u >> 16);
    const uint32_t *a = image->pixels + index[0];
    const uint32_t *b = image->pixels + index[1];
    const uint32_t *c = image->pixels + index[2];
    const uint32_t *d = image->pixels + index[3];
    Pixels across = (Pixels)u >> 8 & 0xFF;
    Pixels above =
        pixels_between((Pixels){a[0], b[0], c[0], d[0]}, (Pixels){a[1], b[1], c[1], d[1]}, across);
    Pixels below =
        pixels_between((Pixels){a[width], b[width], c[width], d[width]},
                       (Pixels){a[width + 1], b[width + 1], c[width + 1], d[width + 1]}, across);
    return pixels_between(above, below, (Pixels)v >> 8 & 0xFF);
}

/* How many steps, the first included, stay in the blocks from `first` to `last` along one axis. */
static inline int steps_within(int at, int step, int first, int last)
{
    enum { BLOCK = FLAT_SIDE * ONE };
    int room = step < 0 ? at - first * BLOCK : last * BLOCK + (BLOCK - 1) - at;
    return step == 0 ? INT_MAX : room / abs(step) + 1;
}

/* `at` and `step` are in the image's fixed-point coordinates. */
static void paint_samples(uint32_t *restrict target, const Quad *quad, SDL_Point at, SDL_Point step,
                          int count)
{
    const Coordinates lanes = {0, 1, 2, 3};
    const Image *image = quad->image;
    const int across = flats_across(image);
    const SDL_Point last = {(image->width - 1) * ONE - 1, (image->height - 1) * ONE - 1};
    const Pixels tint = pixels_all(quad->tint);
    while (count > 0) {
        int u = SDL_clamp(at.x, 0, last.x);
        int v = SDL_clamp(at.y, 0, last.y);
        int row = v >> (16 + FLAT_BITS);
        Flat flat = image->flats[row * across + (u >> (16 + FLAT_BITS))];
        int done = SDL_min(count, LANES);
        if (flat.colour != NOT_FLAT) {
            int along = steps_within(u, step.x, flat.first, flat.last);
            int down = steps_within(v, step.y, row, row);
            done = SDL_min(count, SDL_min(along, down));
            paint_run(target, pixels_tinted(pixels_all(flat.colour), tint), done);
        } else {
            Pixels top = pixels_tinted(sample(image, clamped(at.x + lanes * step.x, last.x),
                                              clamped(at.y + lanes * step.y, last.y)),
                                       tint);
            if (done < LANES) {
                paint_few(target, top, done);
            } else {
                paint_four(target, top);
            }
        }
        count -= done;
        target += done;
        at = (SDL_Point){at.x + done * step.x, at.y + done * step.y};
    }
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
    *first = SDL_max(*first, SDL_min(enters, leaves));
    *last = SDL_min(*last, SDL_max(enters, leaves));
}

/* Each row is stepped from the left of `bounds`, so that no pixel's value depends on the clip. */
static void paint_transformed(const Quad *quad, SDL_Surface *surface, SDL_Rect bounds,
                              SDL_Rect area)
{
    const SDL_FRect *to = &quad->target;
    const SDL_Rect *from = &quad->source;
    float sine = sinf(quad->angle);
    float cosine = cosf(quad->angle);
    /* u and v run from 0 to 1 across the quad. */
    float u_slope = cosine / to->w;
    float v_slope = -sine / to->h;
    SDL_Point step = {(int)(u_slope * (float)from->w * ONE), (int)(v_slope * (float)from->h * ONE)};
    float across = (float)bounds.x + 0.5F - (to->x + to->w / 2);
    for (int y = area.y; y < area.y + area.h; y++) {
        float down = (float)y + 0.5F - (to->y + to->h / 2);
        float u_start = (across * cosine + down * sine) / to->w + 0.5F;
        float v_start = (down * cosine - across * sine) / to->h + 0.5F;
        float first = 0;
        float last = (float)bounds.w;
        keep_inside(u_start, u_slope, &first, &last);
        keep_inside(v_start, v_slope, &first, &last);
        first = ceilf(first);
        if (first >= last) {
            continue;
        }
        int left = SDL_max(bounds.x + (int)first, area.x);
        int right = SDL_min(bounds.x + (int)ceilf(last), area.x + area.w);
        if (left >= right) {
            continue;
        }
        int skipped = left - bounds.x - (int)first;
        float u = (u_start + first * u_slope) * (float)from->w + (float)from->x - 0.5F;
        float v = (v_start + first * v_slope) * (float)from->h + (float)from->y - 0.5F;
        SDL_Point at = {(int)(u * ONE) + skipped * step.x, (int)(v * ONE) + skipped * step.y};
        paint_samples(surface_row(surface, y) + left, quad, at, step, right - left);
    }
}

static bool is_aligned(const Quad *quad)
{
    return quad->angle == 0 && maps_exactly(quad->target.x, quad->target.w, quad->source.w) &&
           maps_exactly(quad->target.y, quad->target.h, quad->source.h);
}

bool quad_is_opaque(const Quad *quad)
{
    if (quad->image->is_tile) {
        return has_opaque_light(quad);
    }
    const SDL_Rect *source = &quad->source;
    uint32_t corner = quad->image->pixels[source->y * quad->image->width + source->x];
    return source->w == 1 && source->h == 1 && (corner & quad->tint) >> 24 == 0xFF &&
           is_aligned(quad);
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

bool quad_prepare(const Quad *quad)
{
    return quad->image->is_tile || is_aligned(quad) || flats_of(quad->image);
}

void quad_paint(const Quad *quad, SDL_Surface *surface, SDL_Rect clip)
{
    SDL_Rect bounds = quad_bounds(quad);
    SDL_Rect area;
    if (!SDL_IntersectRect(&bounds, &clip, &area)) {
        return;
    }
    if (quad->image->is_tile) {
        paint_tile(quad, surface, bounds, area);
    } else if (is_aligned(quad)) {
        paint_aligned(quad, surface, area);
    } else if (flats_of(quad->image)) {
        paint_transformed(quad, surface, bounds, area);
    }
}
