/* Collects a frame's drawing as quads.
 *
 * A canvas is at least its `smallest` size in units whatever its size in pixels, and longer in one
 * direction where its shape asks for it. */
#pragma once

#include "gfx/art_batch.h"
#include "gfx/fonts.h"
#include "gfx/quad.h"

enum { CANVAS_WIDTH = 1040, CANVAS_HEIGHT = 720 };

/* Is told of each text that is drawn. `shrunk` is its size as a part of its style's. */
typedef void TextWatcher(const char *text, Box box, float shrunk, bool cut);

typedef struct {
    const char *resources;
    ImageCache images;
    Fonts fonts;
    QuadList quads;
    char failure[256]; /* why a picture could not be loaded; empty if all were */

    Point smallest; /* CANVAS_WIDTH by CANVAS_HEIGHT, unless its owner sets another */
    SDL_Point pixels;
    float scale; /* pixels a unit */
    Box area;
    float text_scale;
    TextWatcher *watcher; /* may be NULL. While there is one, no image leaves the cache */
    ArtBatch *batch;      /* may be NULL. While there is one, art is added to it and not drawn */

    /* These apply to what is drawn next, and are reset with each frame. */
    float opacity;
    float brightness;
    float squeeze; /* narrows everything toward `squeeze_x`, as a card does while it turns over */
    float squeeze_x;
    Box clip; /* cuts off whatever is not turned; empty for none. See canvas_clip */
} Canvas;

typedef struct {
    const char *name;
    Box box;
    Colour paint; /* for the parts that the art leaves open */
    Colour tint;  /* multiplies the whole; 0 for none */
    Pattern pattern;
    float angle;
    float zoom; /* for motion, as it stretches the picture rather than draws it anew; 0 for none */
    bool mirrored;
} Sprite;

typedef struct {
    float size;
    Weight weight;
    Colour colour;
    /* 0 for none. It lies outside the text's extent, by a tenth of its size. A text that is about
     * as dark as its outline goes without, as it would be a blot. */
    Colour outline;
    Align align;
    bool wraps;
    float angle; /* as for a sprite, about the middle of the text */
    float zoom;  /* likewise */
} TextStyle;

typedef struct {
    Box box; /* what the text takes up */
    bool cut;
} TextExtent;

/* `resources` ends in a separator, and must outlive the canvas. Close it even where this fails. */
bool canvas_open(Canvas *canvas, const char *resources);
void canvas_close(Canvas *canvas);
void canvas_begin(Canvas *canvas, SDL_Point pixels);

/* Narrows the clip to `box`, and returns the one to put back afterwards. */
Box canvas_clip(Canvas *canvas, Box box);
/* Moved and sized to whole pixels, so that what is inset in it by canvas_whole is so evenly. */
Box canvas_snapped(const Canvas *canvas, Box box);
/* The nearest length that is whole pixels, and at least one. */
float canvas_whole(const Canvas *canvas, float length);

void canvas_fill(Canvas *canvas, Box box, float radius, Colour colour);
void canvas_outline(Canvas *canvas, Box box, float radius, float stroke, Colour colour);
/* Soft-edged, and hollow: something opaque is to be drawn over its middle. */
void canvas_shadow(Canvas *canvas, Box box, float radius, float blur, Colour colour);
/* A small rounded shape that can be turned. One quad, where canvas_fill takes up to nine. */
void canvas_chip(Canvas *canvas, Box box, float radius, float angle, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_sprite(Canvas *canvas, Sprite sprite);
/* Rasterises a sprite that will be needed in a hurry, and keeps it for this frame and the next. */
void canvas_prepare(Canvas *canvas, Sprite sprite);
/* The same for any paint and pattern. */
void canvas_prepare_paints(Canvas *canvas, Sprite sprite);
/* Fills the sprite's box with a picture of `size`, as a frame or a plank of any length: the column
 * and the row at `seam`, from 0 to 1, are repeated. It can be neither turned nor zoomed. */
void canvas_stretched(Canvas *canvas, Sprite sprite, Point size, Point seam);
/* Centred from top to bottom in `box`, and set smaller where it would not fit. */
TextExtent canvas_text(Canvas *canvas, Box box, TextStyle style, const char *text);
/* With every digit equally wide, so that a running clock stands still. ASCII only. */
TextExtent canvas_figures(Canvas *canvas, Box box, TextStyle style, const char *text);
/* The width that canvas_text would take for one line in a box of `most`. */
float canvas_measure(Canvas *canvas, TextStyle style, const char *text, float most);
SDL_Rect canvas_pixels(const Canvas *canvas, Box box);
/* The same, but rounding each edge and not the size, so that boxes that touch leave no gap. */
SDL_Rect canvas_edges(const Canvas *canvas, Box box);
