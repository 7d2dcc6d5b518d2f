/* Draws some of everything, for picture_test.js. Writes the last of a few frames to standard output
 * as the window's software renderer paints it, and all of them as a phone is sent them.
 * Usage: sampler RESOURCES/ FRAMES_FILE */
#include "gfx/tiles.h"
#include "gfx/wire.h"

#include <stdio.h>
#include <stdlib.h>

enum { WIDTH = 780, HEIGHT = 540, FRAMES = 3 };

static void draw(Canvas *canvas, int frame)
{
    canvas_begin(canvas, (SDL_Point){WIDTH, HEIGHT});
    Lighting lighting = {0xFFC04060, 0xFF304080, {{{200, 100, 600, 500}, 0xC0FFE0A0}}};
    canvas_tiles(canvas, canvas->area, (Tiling){"parlour-damask", 150, {20, 30}}, &lighting);
    canvas_gradient(canvas, (Box){0, 560, 1040, 160}, 0x00000000, 0xE0103010);
    canvas_shadow(canvas, (Box){60, 60, 400, 200}, 24, 20, 0x80000000);
    canvas_fill(canvas, (Box){60, 60, 400, 200}, 24, 0xFFF7F0E1);
    canvas_outline(canvas, (Box){560, 60, 400, 200}, 24, 6, 0xA0FFC857);
    for (int i = 0; i <= frame; i++) {
        canvas_sprite(canvas, (Sprite){.name = "item-chair",
                                       .box = {80 + 300 * (float)i, 320, 240, 240},
                                       .paint = 0xFF2F7DE8,
                                       .tint = i == 1 ? 0x90FF8040 : 0,
                                       .angle = 0.4F * (float)i,
                                       .zoom = 1 + 0.1F * (float)i});
    }
    canvas_text(canvas, (Box){80, 80, 360, 160}, (TextStyle){.size = 64, .colour = 0xFF1B1E3A},
                "Parlour");
}

/* Its size comes first. */
static bool write_frame(SDL_RWops *file, Wire *wire, const Canvas *canvas)
{
    size_t size;
    uint8_t *frame = wire_encode(wire, &canvas->quads, canvas->pixels, &size);
    bool written = frame && SDL_WriteLE32(file, (Uint32)size) && SDL_RWwrite(file, frame, size, 1);
    free(frame);
    return written;
}

static bool write_frames(Canvas *canvas, const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    Wire *wire = wire_create();
    bool written = file && wire;
    for (int frame = 0; written && frame < FRAMES; frame++) {
        draw(canvas, frame);
        written = !canvas->failure[0] && write_frame(file, wire, canvas);
    }
    wire_destroy(wire);
    return file && SDL_RWclose(file) == 0 && written;
}

static bool print_picture(const QuadList *quads)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; surface && i < quads->count; i++) {
        quad_paint(&quads->items[i], surface, surface->clip_rect);
    }
    bool printed =
        surface && fwrite(surface->pixels, (size_t)surface->pitch, HEIGHT, stdout) == HEIGHT;
    SDL_FreeSurface(surface);
    return printed;
}

int main(int count, char **words)
{
    if (count != 3) {
        fputs("Usage: sampler RESOURCES/ FRAMES_FILE\n", stderr);
        return 2;
    }
    static Canvas canvas;
    bool done = canvas_open(&canvas, words[1]) && write_frames(&canvas, words[2]) &&
                print_picture(&canvas.quads);
    if (!done) {
        fprintf(stderr, "sampler: %s\n", canvas.failure[0] ? canvas.failure : SDL_GetError());
    }
    canvas_close(&canvas);
    return done ? 0 : 1;
}
