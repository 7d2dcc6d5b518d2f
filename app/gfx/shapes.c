#include "gfx/shapes.h"

#include "base/hash.h"

/* How far a pixel's centre lies outside the shape; negative inside. */
static float distance_outside(Rounded shape, int x, int y)
{
    float half_width = (float)shape.width / 2;
    float half_height = (float)shape.height / 2;
    float inset = (float)shape.margin + shape.radius;
    float across = fabsf((float)x + 0.5F - half_width) - (half_width - inset);
    float down = fabsf((float)y + 0.5F - half_height) - (half_height - inset);
    float to_corner = across > 0 && down > 0 ? hypotf(across, down) : fmaxf(across, down);
    return to_corner - shape.radius;
}

static float coverage(Rounded shape, float distance)
{
    if (shape.blur > 0) {
        float depth = clamp(0.5F - distance / (2 * shape.blur), 0, 1);
        return depth * depth * (3 - 2 * depth);
    }
    float hole = shape.stroke > 0 ? clamp(0.5F - distance - shape.stroke, 0, 1) : 0;
    return clamp(0.5F - distance, 0, 1) - hole;
}

Image *shapes_rounded(ImageCache *cache, Rounded shape)
{
    const float measures[] = {(float)shape.width, (float)shape.height, (float)shape.margin,
                              shape.radius,       shape.stroke,        shape.blur};
    uint64_t key = hash_text(HASH_START, "rounded");
    for (size_t i = 0; i < SDL_arraysize(measures); i++) {
        key = hash_number(key, (uint64_t)(measures[i] * 16));
    }
    Image *image = images_find(cache, key);
    if (image || !(image = images_add(cache, key, shape.width, shape.height))) {
        return image;
    }
    for (int y = 0; y < shape.height; y++) {
        for (int x = 0; x < shape.width; x++) {
            float covered = coverage(shape, distance_outside(shape, x, y));
            image->pixels[y * shape.width + x] = (uint32_t)lroundf(covered * 255) * 0x01010101U;
        }
    }
    return image;
}

enum { BACKDROP_WIDTH = 480, BACKDROP_HEIGHT = 270, SHADES = 512, DITHERS = 4 };

/* Each shade is rounded four ways, so that neighbouring pixels hide the steps between shades. */
static void mix_shades(uint32_t shades[SHADES][DITHERS], Colour light, Colour dark)
{
    for (int shade = 0; shade < SHADES; shade++) {
        float part = powf((float)shade / (SHADES - 1), 0.6F);
        for (int dither = 0; dither < DITHERS; dither++) {
            uint32_t pixel = 0xFF000000;
            for (int shift = 0; shift < 24; shift += 8) {
                float channel =
                    mix((float)(light >> shift & 0xFF), (float)(dark >> shift & 0xFF), part);
                pixel |= (uint32_t)(channel + ((float)dither + 0.5F) / DITHERS) << shift;
            }
            shades[shade][dither] = pixel;
        }
    }
}

Image *shapes_backdrop(ImageCache *cache, Colour light, Colour dark)
{
    const int width = BACKDROP_WIDTH;
    const int height = BACKDROP_HEIGHT;
    uint64_t key = hash_number(hash_text(HASH_START, "backdrop"), (uint64_t)light << 32 | dark);
    Image *image = images_find(cache, key);
    if (image || !(image = images_add(cache, key, width, height))) {
        return image;
    }
    image->is_backdrop = true;
    uint32_t shades[SHADES][DITHERS];
    mix_shades(shades, light, dark);
    for (int y = 0; y < height; y++) {
        uint32_t *row = image->pixels + (ptrdiff_t)y * width;
        float down = (float)y / (float)height - 0.35F;
        for (int x = 0; x < (width + 1) / 2; x++) {
            float across = (float)x / (float)width - 0.5F;
            /* The farthest corner comes to just under 1. */
            int shade = (int)((across * across + down * down) * 1.48F * SHADES);
            row[x] = row[width - 1 - x] = shades[shade][(2 * x + 3 * (y & 1)) % DITHERS];
        }
    }
    return image;
}
