/* How cards look, and where they lie in a grid. They count from 1. */
#pragma once

#include "ui/ui.h"

#include <parlour/match.h>

#define CARD_ASPECT (100.0F / 120)
#define COLOUR_BACK 0xFF1F7A8CU
#define COLOUR_POINTED 0xFFFF7EB0U

/* The largest grid that `room` holds. */
Box cards_fit_grid(Box room, int rows, int columns);
/* With cells of whole pixels, which keep the gaps between small cards even. */
Box cards_snap_grid(const Canvas *canvas, Box grid, int rows, int columns);
Box cards_place(Box grid, int rows, int columns, int card);
/* The width of the frame round a board in `room`. */
float cards_border(Box room);
bool cards_are_readable(Box room, const ParlourSetup *setup);
float cards_aspect(const ParlourSetup *setup);

void cards_draw_one(Ui *ui, Box box, bool up);
/* In its side's colour, with no picture. */
void cards_draw_blank(Ui *ui, Box box, bool up);
/* A player's note on a card: in its corner where that is free and large enough. */
void cards_draw_mark(Ui *ui, Box card, bool has_free_corner);
void cards_draw_number(Ui *ui, Box card, int number, bool up);
void cards_ring(Ui *ui, Box box, float weight, Colour colour);
/* A small board, from its text form, for menus and explanations. */
void cards_draw_picture(Ui *ui, Box room, const char *text, int marked_card);
