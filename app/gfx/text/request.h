/* A text to be drawn, and what comes of it. */
#pragma once

#include "gfx/image.h"

/* Medium and bold are Inter. Black is Vollkorn, for headings. */
typedef enum { WEIGHT_MEDIUM, WEIGHT_BOLD, WEIGHT_BLACK, WEIGHT_COUNT } Weight;
typedef enum { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

/* All in pixels. Text that overflows is set smaller, down to `least_size`, and only then cut. */
typedef struct {
    const char *text; /* not empty */
    Weight weight;
    int size;
    int least_size;
    int width;
    int height; /* over 0, the text wraps to fill it */
    Align align;
    uint32_t outline; /* premultiplied; 0 for none */
    uint32_t colour;  /* opaque, of the letters in an outline; 0 without one */
} TextRequest;

/* Two layers of one size. A text with an outline is all in `ink`, in its colours, so that it fades
 * as one and is painted once. */
typedef struct {
    Image *ink;   /* white, to be tinted. NULL where nothing could be drawn */
    Image *emoji; /* in their own colours. NULL where there are none */
} TextImages;

/* The key of the emoji that go with the ink of this key. */
static inline uint64_t emoji_key(uint64_t ink_key)
{
    return ~ink_key;
}
