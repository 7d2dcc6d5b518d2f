/* Sets text in any script and direction, with lines as high as those of the game's own fonts. */
#pragma once

#include "gfx/text/typefaces.h"

/* Adds the text's images to the cache, with the ink under `key`. */
TextImages typeset(Typefaces *typefaces, ImageCache *cache, uint64_t key, TextRequest request);
