/* Finds the faults that a player would see in a screen's layout. */
#pragma once

#include "driver.h"

/* Like `start`, with the motion reduced, so that every frame is at rest. */
App *start_inspection(void);
/* The same for an app that has been started with a window of 800x600. */
App *begin_inspection(App *app);
/* Builds what shows now in every language and size, with and without larger text. Fails on text
 * that is cut or cramped, a missing glyph, and anything that overlaps or leaves the window. */
void inspect_layout(const char *state);
/* The same, and fails on a control that Tab or the arrow keys cannot reach. */
void inspect(const char *state);
/* As inspect_layout, for a phone: small and large, upright and sideways. */
void inspect_phone(const char *state, Phone *phone);
/* Whether both weights of the font have every character. */
bool font_has(const char *text);
/* What the canvas holds, as ARGB at its full size, with only `part` painted. The caller frees it.
 */
SDL_Surface *paint_part(const Canvas *canvas, SDL_Rect part);
