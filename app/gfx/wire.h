/* Frames for a phone's page: the images that it lacks, and the quads that differ from its last. */
#pragma once

#include "gfx/quad.h"

/* What one page holds. */
typedef struct Wire Wire;

/* For a page that holds nothing. NULL when out of memory. */
Wire *wire_create(void);
/* Accepts NULL. */
void wire_destroy(Wire *wire);
/* The caller frees it, and must send it, in order. NULL where the page shows this already, or when
 * out of memory, and the wire is then as it was. */
uint8_t *wire_encode(Wire *wire, const QuadList *quads, SDL_Point pixels, size_t *size);
