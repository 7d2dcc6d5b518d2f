/* Hashes the quads over each cell of the window, and repaints only the cells whose hash changed. */
#include "gfx/renderer.h"

#include "platform/hash.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 64, CELL_HEIGHT = 32 };

typedef struct {
    uint64_t shown;
    uint64_t wanted;
} Cell;

typedef struct {
    Renderer base;
    SDL_Window *window;
    SDL_Surface *spare; /* painted on instead of a window whose pixels are not 0xXXRRGGBB */
    SDL_Point size;
    int columns;
    int rows;
    Cell *cells;
    SDL_Rect *changes; /* room for one a cell */
    SDL_Rect *bounds;  /* of each quad, in this frame */
    int bounds_capacity;
} Software;

static SDL_Point window_size(Renderer *renderer)
{
    const Software *software = (Software *)renderer;
    const SDL_Surface *surface = SDL_GetWindowSurface(software->window);
    return surface ? (SDL_Point){surface->w, surface->h} : (SDL_Point){1, 1};
}

static void release_cells(Software *software)
{
    SDL_FreeSurface(software->spare);
    free(software->cells);
    free(software->changes);
}

static bool fit_to(Software *software, const SDL_Surface *surface, const QuadList *quads)
{
    if (software->bounds_capacity < quads->count) {
        free(software->bounds);
        software->bounds = malloc((size_t)quads->capacity * sizeof *software->bounds);
        software->bounds_capacity = software->bounds ? quads->capacity : 0;
    }
    if (software->size.x != surface->w || software->size.y != surface->h) {
        release_cells(software);
        software->size = (SDL_Point){surface->w, surface->h};
        software->columns = (surface->w + CELL_WIDTH - 1) / CELL_WIDTH;
        software->rows = (surface->h + CELL_HEIGHT - 1) / CELL_HEIGHT;
        size_t count = (size_t)software->columns * (size_t)software->rows;
        software->cells = calloc(count, sizeof *software->cells);
        software->changes = calloc(count, sizeof *software->changes);
        Uint32 format = surface->format->format;
        bool native = format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888;
        software->spare = native ? NULL
                                 : SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32,
                                                                  SDL_PIXELFORMAT_RGB888);
    }
    bool paintable = software->spare || surface->format->BytesPerPixel == sizeof(uint32_t);
    return software->bounds && software->cells && software->changes && paintable;
}

static uint64_t hash_quad(const Quad *quad)
{
    const union {
        float value;
        uint32_t bits;
    } place[] = {
        {quad->target.x}, {quad->target.y}, {quad->target.w}, {quad->target.h}, {quad->angle}};
    uint64_t hash = hash_number(quad->image->key, quad->tint);
    hash = hash_number(hash, (uint64_t)quad->source.x << 32 | (uint64_t)quad->source.y);
    for (size_t i = 0; i < SDL_arraysize(place); i++) {
        hash = hash_number(hash, place[i].bits);
    }
    return hash;
}

static void hash_cells(Software *software, const QuadList *quads)
{
    const SDL_Rect whole = {0, 0, software->size.x, software->size.y};
    for (int i = 0; i < software->columns * software->rows; i++) {
        software->cells[i].wanted = HASH_START;
    }
    for (int i = 0; i < quads->count; i++) {
        SDL_Rect bounds = quad_bounds(&quads->items[i]);
        SDL_Rect *seen = &software->bounds[i];
        if (!SDL_IntersectRect(&bounds, &whole, seen)) {
            *seen = (SDL_Rect){0};
            continue;
        }
        uint64_t hash = hash_quad(&quads->items[i]);
        for (int row = seen->y / CELL_HEIGHT; row * CELL_HEIGHT < seen->y + seen->h; row++) {
            Cell *cells = software->cells + (ptrdiff_t)row * software->columns;
            for (int column = seen->x / CELL_WIDTH; column * CELL_WIDTH < seen->x + seen->w;
                 column++) {
                cells[column].wanted = hash_number(cells[column].wanted, hash);
            }
        }
    }
}

/* Lists each run of changed cells in a row as one rectangle. */
static int find_changes(Software *software, bool all)
{
    int count = 0;
    for (int row = 0; row < software->rows; row++) {
        bool in_run = false;
        for (int column = 0; column < software->columns; column++) {
            Cell *cell = &software->cells[row * software->columns + column];
            bool changed = all || cell->shown != cell->wanted;
            cell->shown = cell->wanted;
            int x = column * CELL_WIDTH;
            int y = row * CELL_HEIGHT;
            if (changed && !in_run) {
                software->changes[count++] =
                    (SDL_Rect){x, y, 0, SDL_min(CELL_HEIGHT, software->size.y - y)};
            }
            if (changed) {
                software->changes[count - 1].w += SDL_min(CELL_WIDTH, software->size.x - x);
            }
            in_run = changed;
        }
    }
    return count;
}

static void repaint(const Software *software, const QuadList *quads, SDL_Surface *surface,
                    SDL_Rect area)
{
    for (int i = 0; i < quads->count; i++) {
        const SDL_Rect *bounds = &software->bounds[i];
        if (bounds->y < area.y + area.h && area.y < bounds->y + bounds->h &&
            bounds->x < area.x + area.w && area.x < bounds->x + bounds->w) {
            quad_paint(&quads->items[i], software->spare ? software->spare : surface, area);
        }
    }
    if (software->spare) {
        SDL_BlitSurface(software->spare, &area, surface, &area);
    }
}

static void present(Renderer *renderer, const QuadList *quads, bool exposed, Breather breather)
{
    Software *software = (Software *)renderer;
    SDL_Surface *surface = SDL_GetWindowSurface(software->window);
    if (!surface || !fit_to(software, surface, quads)) {
        return;
    }
    hash_cells(software, quads);
    int count = find_changes(software, exposed);
    Uint64 breathed = SDL_GetTicks64();
    for (int i = 0; i < count; i++) {
        repaint(software, quads, surface, software->changes[i]);
        /* A resize seen here only marks the surface stale; SDL frees it when it is next asked for.
         */
        if (SDL_GetTicks64() != breathed) {
            breather.call(breather.context);
            breathed = SDL_GetTicks64();
        }
    }
    if (count > 0) {
        SDL_UpdateWindowSurfaceRects(software->window, software->changes, count);
    }
}

static void destroy(Renderer *renderer)
{
    Software *software = (Software *)renderer;
    release_cells(software);
    free(software->bounds);
    free(software);
}

Renderer *software_renderer_create(SDL_Window *window)
{
    if (!SDL_GetWindowSurface(window)) {
        return NULL;
    }
    Software *software = calloc(1, sizeof *software);
    if (!software) {
        SDL_OutOfMemory();
        return NULL;
    }
    software->base = (Renderer){window_size, present, destroy};
    software->window = window;
    return &software->base;
}
