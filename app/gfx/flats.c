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

static void find_in_row(const Image *image, int top, Flat *row)
{
    int across = flats_across(image);
    for (int i = 0; i < across; i++) {
        row[i].colour = colour_of_block(image, i * FLAT_SIDE, top);
        row[i].first = i > 0 && row[i - 1].colour == row[i].colour ? row[i - 1].first : (uint16_t)i;
    }
    for (int i = across - 1; i >= 0; i--) {
        row[i].last = i < across - 1 && row[i + 1].first <= i ? row[i + 1].last : (uint16_t)i;
    }
}

const Flat *flats_of(Image *image)
{
    size_t across = (size_t)flats_across(image);
    size_t down = (size_t)(image->height + FLAT_SIDE - 1) / FLAT_SIDE;
    if (!image->flats && (image->flats = malloc(across * down * sizeof *image->flats))) {
        for (size_t row = 0; row < down; row++) {
            find_in_row(image, (int)row * FLAT_SIDE, image->flats + row * across);
        }
    }
    return image->flats;
}
