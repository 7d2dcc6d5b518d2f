/* What lies round a viewport's cards, and tells where on the grid they are. */
#pragma once

#include "ui/widgets.h"
#include "views/dressage/viewport.h"

#include <parlour/dressage.h>

#define COLOUR_FRAME 0xFF7A4A24U

/* The frame, `border` wide, and the baize. While zoomed it has a bar each way for what shows. */
void frame_draw(Ui *ui, const Viewport *viewport, float border, Colour paint);
ButtonSpec frame_zoom_button(const Viewport *viewport, ZoomButton button);
/* All of the grid in a small square, with what shows outlined. */
void frame_draw_map(Ui *ui, Box box, const Viewport *viewport, const ParlourGrid *grid);
/* Keeps what is drawn next inside a window that the grid outgrows. Returns the clip to put back. */
Box frame_clip(Ui *ui, const Viewport *viewport);
