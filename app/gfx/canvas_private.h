/* For the files in gfx that draw on a canvas, in pixels. */
#pragma once

#include "gfx/canvas.h"

#define NO_TINT 0xFFFFFFFFU

/* Applies the opacity, the brightness, the squeeze and the clip. */
void canvas_add(Canvas *canvas, Quad quad, Colour tint);
/* A whole image, or nothing for NULL. At rest it lands on whole pixels, and so is sharp. */
void canvas_add_image(Canvas *canvas, Image *image, Point centre, float zoom, float angle,
                      Colour tint);
/* NULL where there is nothing to draw, with any failure noted. */
Image *canvas_art(Canvas *canvas, ArtRequest request);

static inline int to_pixels(const Canvas *canvas, float length)
{
    return (int)lroundf(length * canvas->scale);
}

static inline Point pixel_centre(const Canvas *canvas, Box box)
{
    Point centre = box_centre(box);
    return (Point){centre.x * canvas->scale, centre.y * canvas->scale};
}

/* A zoom that is left at 0 is none. */
static inline float zoom_or_one(float zoom)
{
    return zoom != 0 ? zoom : 1;
}

static inline uint32_t premultiplied(Colour colour)
{
    uint32_t alpha = colour >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8) {
        result |= (colour >> shift & 0xFF) * alpha / 255 << shift;
    }
    return result;
}
