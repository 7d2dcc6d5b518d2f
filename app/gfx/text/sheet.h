/* Collects the glyphs of one text, and turns them into images no larger than they need be. */
#pragma once

#include "gfx/text/request.h"

typedef struct {
    TextRequest request; /* at the size that fits */
    SDL_Point size;
    SDL_Rect text;    /* what the lines take up */
    SDL_Rect room;    /* around that, for whatever reaches out of its line */
    SDL_Rect painted; /* the part of the room that is not clear */
    uint8_t *ink;     /* coverage */
    uint32_t *emoji;  /* premultiplied. NULL until there is one */
    SDL_Point origin; /* the left end of the baseline */
} Sheet;

typedef struct {
    const uint8_t *rows;
    int pitch;
    bool in_colour; /* premultiplied 0xAARRGGBB, and otherwise a byte of coverage a pixel */
    SDL_Rect place;
    uint32_t paint; /* for coverage that is part of an emoji; 0 for ink */
} Stamp;

/* For lines that take up `extent`. False when out of memory. */
bool sheet_open(Sheet *sheet, TextRequest request, SDL_Point extent);
void sheet_close(Sheet *sheet);
void sheet_press(Sheet *sheet, Stamp stamp);
/* Adds the images to the cache, with the ink under `key`. The lines are in their middle. */
TextImages sheet_print(const Sheet *sheet, ImageCache *cache, uint64_t key);
