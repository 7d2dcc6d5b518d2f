#pragma once

#include "gfx/canvas.h"

/* Black on white, with its quiet margin, as large as fits with whole pixels to a module. */
void canvas_qr_code(Canvas *canvas, Box box, const char *text);
