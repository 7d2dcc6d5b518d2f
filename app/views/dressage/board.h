#pragma once

#include "views/stage.h"

/* The part of `room` that the cards take up. */
Box dressage_grid_box(Box room, const ParlourSetup *setup);
/* A small board, from its text form, for menus and explanations. */
void dressage_draw_picture(Ui *ui, Box room, const char *text, int marked_card);
