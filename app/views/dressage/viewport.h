/* The part of a grid of cards that shows in a window, and how it is zoomed and panned. A zeroed one
 * shows the whole grid. */
#pragma once

#include "ui/ui.h"

#define WHEEL_STEP 1.3F /* what one notch zooms by */

typedef enum { ZOOM_IN, ZOOM_OUT, ZOOM_WHOLE, ZOOM_BUTTONS } ZoomButton;

typedef struct {
    /* As of viewport_place. */
    int rows, columns;
    bool can_zoom; /* its cards are many and small */
    Box window;
    Box whole;   /* the grid, where all of it shows */
    Box grid;    /* the grid as it is drawn now, which may reach far past the window */
    float pixel; /* in units */

    /* Where it is going. */
    float magnified; /* how much wider a card is than in `whole`; 0 for not at all */
    Point centre;    /* what lies in the window's middle, from 0 to 1 across the grid */
} Viewport;

/* Whether a grid that has to fit `room` is worth zooming. */
bool viewport_is_needed(Box room, int rows, int columns);
/* The window that a grid takes in the middle of `room`. */
Box viewport_fit(Box room, int rows, int columns);
/* Call once a frame, with a window from viewport_fit. It moves `grid` on. */
void viewport_place(Viewport *viewport, Ui *ui, Box window, int rows, int columns);

bool viewport_is_zoomed(const Viewport *viewport);
bool viewport_can_zoom_in(const Viewport *viewport);
/* The card that is drawn at this point, or 0. */
int viewport_card_at(const Viewport *viewport, Point point);
Box viewport_card(const Viewport *viewport, int card);
/* What shows of that; empty where nothing does. */
Box viewport_card_shown(const Viewport *viewport, int card);
/* What shows of the grid, from 0 to 1 each way. */
Box viewport_part_shown(const Viewport *viewport);

/* These glide. What lies at `about` stays there, as far as the grid's edges allow. */
void viewport_zoom(Viewport *viewport, float factor, Point about);
/* The same by a step, keeping a card in view; or for 0, the window's middle. */
void viewport_press(Viewport *viewport, ZoomButton button, int card);
void viewport_show_whole(Viewport *viewport);
/* Pans no further than it takes to show a card and those round it. */
void viewport_reveal(Viewport *viewport, int card);

/* Follows fingers at once: zooms by `factor`, and takes what lay at `from` to `to`. */
void viewport_drag(Viewport *viewport, float factor, Point from, Point to);
