/* A text in graphemes, which are what a reader takes for one character. Each has its script, its
 * direction and a typeface that can show it. */
#pragma once

#include "gfx/text/typefaces.h"

#include <fribidi.h>

enum { MAX_PASSAGE = 1024 }; /* characters; any more are left out */

typedef struct {
    int start; /* in the passage's characters */
    hb_script_t script;
    Typeface *typeface;
} Grapheme;

typedef struct {
    uint32_t characters[MAX_PASSAGE];
    int count;                           /* of graphemes */
    Grapheme graphemes[MAX_PASSAGE + 1]; /* the one after the last has only a start */
    FriBidiCharType types[MAX_PASSAGE];
    FriBidiLevel levels[MAX_PASSAGE]; /* odd from right to left */
    FriBidiParType direction;
    Typeface *own;
    hb_position_t word_gap; /* added to each space */
} Passage;

/* The caller frees it. NULL when out of memory, or without the weight's own font. */
Passage *passage_read(Typefaces *typefaces, Weight weight, const char *text);
/* The first character of a grapheme. */
uint32_t passage_at(const Passage *passage, int grapheme);
/* Keeps the first `kept` graphemes, which must be fewer than it has, and adds an ellipsis. */
void passage_shorten(Passage *passage, int kept);
