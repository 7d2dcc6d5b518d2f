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
