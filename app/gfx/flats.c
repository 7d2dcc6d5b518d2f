#include "gfx/flats.h"

#include <stdlib.h>

static uint32_t colour_of_block(const Image *image, int left, int top)
{
    int right = SDL_min(left + FLAT_SIDE, image->width - 1);
    int bottom = SDL_min(top + FLAT_SIDE, image->height - 1);
    uint32_t colour = image->pixels[top * image->width + left];
    uint32_t differences = 0;
    for (int y = top; y <= bottom && !differences; y++) {
        for (int x = left; x <= right; x++) {
            differences |= image->pixels[y * image->width + x] ^ colour;
        }
    }
    return differences ? NOT_FLAT : colour;
}

const uint32_t *flats_of(Image *image)
{
    int across = flats_across(image);
    int count = across * ((image->height + FLAT_SIDE - 1) / FLAT_SIDE);
    if (!image->flats && (image->flats = malloc((size_t)count * sizeof *image->flats))) {
        for (int i = 0; i < count; i++) {
            image->flats[i] =
                colour_of_block(image, i % across * FLAT_SIDE, i / across * FLAT_SIDE);
        }
    }
    return image->flats;
}
