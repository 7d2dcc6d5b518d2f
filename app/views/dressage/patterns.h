/* What a card turns, in pictures and in words. */
#pragma once

#include "views/dressage/viewport.h"

#include <parlour/dressage.h>

typedef struct {
    ParlourPattern pattern;
    bool wraps;
} Neighbourhood;

Neighbourhood patterns_of_grid(const ParlourGrid *grid);
/* The plus, within the edges. */
bool patterns_is_classic(Neighbourhood neighbourhood);
/* Whether a fixed pattern takes along the card that lies so far from the one that is turned. */
bool patterns_reaches(ParlourPattern pattern, int across, int down);

/* Translated: "Each card takes along those a knight’s move away. The edges join." */
const char *patterns_explain(Ui *ui, Neighbourhood neighbourhood);

/* A card among those that it takes along, on a square tile. */
void patterns_draw_legend(Ui *ui, Box box, ParlourPattern pattern);
/* One of a grid's cards. Where each has neighbours of its own, they are drawn on it. */
void patterns_draw_card(Ui *ui, Box box, const ParlourGrid *grid, int card, bool up);
/* Arrows that lead out through each edge that shows, on a frame that is `border` wide. */
void patterns_draw_wrap(Ui *ui, const Viewport *viewport, float border);
