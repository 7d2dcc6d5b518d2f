/* Where an image is all one colour, block by block. Most of a picture is, and there it needs no
 * smoothing when it is turned or stretched. */
#pragma once

#include "gfx/image.h"

enum { FLAT_BITS = 3, FLAT_SIDE = 1 << FLAT_BITS };

/* No premultiplied pixel has this value. */
#define NOT_FLAT 0x00FFFFFFU

static inline int flats_across(const Image *image)
{
    return (image->width + FLAT_SIDE - 1) / FLAT_SIDE;
}

/* Each block's colour, or NOT_FLAT, row after row. A block takes in the next pixel to its right and
 * below, as smoothing does. Worked out on first use; NULL when out of memory. */
const uint32_t *flats_of(Image *image);
