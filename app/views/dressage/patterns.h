/* What a card turns, in pictures and in words. */
#pragma once

#include "views/dressage/viewport.h"

#include <parlour/match.h>

enum { PATTERN_KINDS = PARLOUR_PATTERN_RANDOM + 1 };

/* Marked with N_. */
extern const char *const pattern_titles[PATTERN_KINDS];

/* The plus, within the edges. */
bool patterns_is_classic(const ParlourSetup *setup);
/* Translated: "A card takes along those a knight’s move away. The edges join." */
const char *patterns_explain(Ui *ui, const ParlourSetup *setup);
/* The columns and rows from one card to another, the short way round where the edges join. */
SDL_Point patterns_step(const ParlourGrid *grid, int from, int to);

/* A card among those that it takes along, on a square tile. */
void patterns_draw_legend(Ui *ui, Box box, ParlourPattern pattern);
/* One of a grid's cards. Where each has neighbours of its own, they are drawn on it. */
void patterns_draw_card(Ui *ui, Box box, const ParlourGrid *grid, int card, bool up);
/* Rings a card, which may be 0, and more faintly those that would turn with it. */
void patterns_draw_reach(Ui *ui, const Viewport *viewport, const ParlourGrid *grid, int card,
                         Colour colour);
/* Arrows that lead out through each edge that shows, on a frame that is `border` wide. */
void patterns_draw_wrap(Ui *ui, const Viewport *viewport, float border);
/* A still grid for a menu, with the reach of `card`. Any arrows lie just outside `room`. */
void patterns_draw_picture(Ui *ui, Box room, const ParlourGrid *grid, int card);
