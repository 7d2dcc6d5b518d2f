/* Where an image is all one colour, block by block. Most of a picture is, and there it needs no
 * smoothing when it is turned or stretched. */
#pragma once

#include "gfx/image.h"

enum { FLAT_BITS = 2, FLAT_SIDE = 1 << FLAT_BITS };

/* No premultiplied pixel has this value. */
#define NOT_FLAT 0x00FFFFFFU

/* A block takes in the next pixel to its right and below, as smoothing does. */
typedef struct Flat {
    uint32_t colour;      /* or NOT_FLAT */
    uint16_t first, last; /* the columns of the blocks in its row that share the colour with it */
} Flat;

static inline int flats_across(const Image *image)
{
    return (image->width + FLAT_SIDE - 1) / FLAT_SIDE;
}

/* Row after row. Worked out on first use; NULL when out of memory. */
const Flat *flats_of(Image *image);
