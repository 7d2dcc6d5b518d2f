#include "gfx/repaint.h"

/* From 0 on whole numbers to 0.5 halfway between them. */
static float wave(float position)
{
    return fabsf(position - roundf(position));
}

/* How far a point lies inside the pattern's ink, in cells; negative outside. */
static float ink_depth(Pattern pattern, float x, float y)
{
    switch (pattern) {
    case PATTERN_SLANTS:
        return 0.2F - wave((x + y) * 0.75F);
    case PATTERN_DOTS:
        return 0.27F - hypotf(wave(x + roundf(y) / 2), wave(y));
    case PATTERN_ZIGZAGS:
        return 0.15F - wave(y * 0.85F + wave(x) * 0.8F);
    case PATTERN_CHECKS:
        return fminf(fabsf(wave(x * 0.6F) - 0.25F), fabsf(wave(y * 0.6F) - 0.25F)) *
               ((wave(x * 0.6F) < 0.25F) == (wave(y * 0.6F) < 0.25F) ? 1.7F : -1.7F);
    case PATTERN_BARS:
        return 0.16F - wave(x);
    case PATTERN_GRID:
        return 0.08F - fminf(wave(x), wave(y));
    case PATTERN_RINGS:
        return 0.09F - fabsf(hypotf(wave(x * 0.75F), wave(y * 0.75F)) - 0.29F);
    case PATTERN_NONE:
        break;
    }
    return -1;
}

static Colour ink_for(Pattern pattern, Colour paint)
{
    bool light = pattern == PATTERN_SLANTS || pattern == PATTERN_DOTS || pattern == PATTERN_RINGS;
    return colour_mix(paint, light ? 0xFFFFFFFF : 0xFF000000, light ? 0.65F : 0.55F);
}

static uint32_t in_paint(uint32_t black, uint32_t white, Colour paint)
{
    uint32_t pixel = black & 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t part = paint >> shift & 0xFF;
        pixel |= ((black >> shift & 0xFF) * (255 - part) + (white >> shift & 0xFF) * part) / 255
                 << shift;
    }
    return pixel;
}

void repaint(Image *image, const Image *black, const Image *white, Colour paint, Pattern pattern)
{
    float cell = fmaxf((float)image->width / 9, 5);
    Colour ink = ink_for(pattern, paint);
    for (int i = 0; i < image->width * image->height; i++) {
        Colour here = paint;
        if (pattern != PATTERN_NONE && black->pixels[i] != white->pixels[i]) {
            int row = i / image->width;
            float depth = ink_depth(pattern, (float)(i % image->width) / cell, (float)row / cell);
            float inked = depth * cell + 0.5F;
            here = inked <= 0 ? paint : inked >= 1 ? ink : colour_mix(paint, ink, inked);
        }
        image->pixels[i] = in_paint(black->pixels[i], white->pixels[i], here);
    }
}
