#pragma once

#include "views/stage.h"

/* A small board, from its text form, for menus and explanations. */
void dressage_draw_picture(Ui *ui, Box room, const char *text, int marked_card);
