/* Hashes the quads over each cell of the window, and repaints only the cells whose hash changed. */
#include "gfx/renderer.h"

#include "base/hash.h"
#include "gfx/thread_pool.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL_SIZE = 32,
    SHARED_WIDTH = 96 * CELL_SIZE, /* of the changes end to end; less is not worth a thread */
};

typedef struct {
    uint64_t shown;
    uint64_t wanted;
    int lowest; /* the first quad that shows in it */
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
    ThreadPool *pool;
} Software;

/* One frame's work, which threads share by the change. */
typedef struct {
    const Software *software;
    const QuadList *quads;
    SDL_Surface *surface;
    PollHook poll_hook;
    Uint64 polled_at;
} Painting;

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
        software->columns = (surface->w + CELL_SIZE - 1) / CELL_SIZE;
        software->rows = (surface->h + CELL_SIZE - 1) / CELL_SIZE;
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

static Cell *cell_at(const Software *software, int x, int y)
{
    return &software->cells[y / CELL_SIZE * software->columns + x / CELL_SIZE];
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
    for (int i = 0; i < 4 && quad->image->is_tile; i += 2) {
        hash = hash_number(hash, (uint64_t)quad->light[i] << 32 | quad->light[i + 1]);
    }
    return hash;
}

/* A cell forgets what lies under a quad that fills it. */
static void add_to_cells(Software *software, const Quad *quad, int index)
{
    SDL_Rect seen = software->bounds[index];
    uint64_t hash = hash_quad(quad);
    bool is_opaque = quad_is_opaque(quad);
    for (int y = seen.y - seen.y % CELL_SIZE; y < seen.y + seen.h; y += CELL_SIZE) {
        bool fills_height = is_opaque && y >= seen.y && y + CELL_SIZE <= seen.y + seen.h;
        for (int x = seen.x - seen.x % CELL_SIZE; x < seen.x + seen.w; x += CELL_SIZE) {
            Cell *cell = cell_at(software, x, y);
            bool fills = fills_height && x >= seen.x && x + CELL_SIZE <= seen.x + seen.w;
            cell->wanted = hash_number(fills ? HASH_START : cell->wanted, hash);
            cell->lowest = fills ? index : cell->lowest;
        }
    }
}

static void hash_cells(Software *software, const QuadList *quads)
{
    const SDL_Rect whole = {0, 0, software->size.x, software->size.y};
    for (int i = 0; i < software->columns * software->rows; i++) {
        software->cells[i].wanted = HASH_START;
        software->cells[i].lowest = 0;
    }
    for (int i = 0; i < quads->count; i++) {
        SDL_Rect bounds = quad_bounds(&quads->items[i]);
        if (SDL_IntersectRect(&bounds, &whole, &software->bounds[i]) &&
            quad_prepare(&quads->items[i])) {
            add_to_cells(software, &quads->items[i], i);
        } else {
            software->bounds[i] = (SDL_Rect){0};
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
            int x = column * CELL_SIZE;
            int y = row * CELL_SIZE;
            if (changed && !in_run) {
                software->changes[count++] =
                    (SDL_Rect){x, y, 0, SDL_min(CELL_SIZE, software->size.y - y)};
            }
            if (changed) {
                software->changes[count - 1].w += SDL_min(CELL_SIZE, software->size.x - x);
            }
            in_run = changed;
        }
    }
    return count;
}

/* Paints a quad in each run of the cells of `area` in which it is not hidden. */
static void paint_unhidden(const Software *software, const QuadList *quads, int index,
                           SDL_Surface *surface, SDL_Rect area)
{
    const SDL_Rect *bounds = &software->bounds[index];
    int right = SDL_min(area.x + area.w, bounds->x + bounds->w);
    for (int x = SDL_max(area.x, bounds->x - bounds->x % CELL_SIZE); x < right; x += CELL_SIZE) {
        int left = x;
        while (x < right && cell_at(software, x, area.y)->lowest <= index) {
            x += CELL_SIZE;
        }
        if (x > left) {
            SDL_Rect run = {left, area.y, SDL_min(x, right) - left, area.h};
            quad_paint(&quads->items[index], surface, run);
        }
    }
}

static void repaint(void *context, int change)
{
    const Painting *painting = context;
    const Software *software = painting->software;
    SDL_Rect area = software->changes[change];
    for (int i = 0; i < painting->quads->count; i++) {
        const SDL_Rect *bounds = &software->bounds[i];
        if (bounds->y < area.y + area.h && area.y < bounds->y + bounds->h) {
            paint_unhidden(software, painting->quads, i, painting->surface, area);
        }
    }
}

/* A resize seen here only marks the surface stale; SDL frees it on the next request. */
static void poll_each_millisecond(void *context)
{
    Painting *painting = context;
    if (SDL_GetTicks64() != painting->polled_at) {
        poll_hook_call(painting->poll_hook);
        painting->polled_at = SDL_GetTicks64();
    }
}

static bool is_worth_sharing(const SDL_Rect *changes, int count)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += changes[i].w;
    }
    return width >= SHARED_WIDTH;
}

static void present(Renderer *renderer, const QuadList *quads, bool exposed, PollHook poll_hook)
{
    Software *software = (Software *)renderer;
    SDL_Surface *surface = SDL_GetWindowSurface(software->window);
    if (!surface || !fit_to(software, surface, quads)) {
        return;
    }
    hash_cells(software, quads);
    int count = find_changes(software, exposed);
    Painting painting = {software, quads, software->spare ? software->spare : surface, poll_hook,
                         SDL_GetTicks64()};
    thread_pool_run(is_worth_sharing(software->changes, count) ? software->pool : NULL,
                    (Jobs){repaint, &painting, count},
                    (PollHook){poll_each_millisecond, &painting});
    for (int i = 0; i < count && software->spare; i++) {
        SDL_BlitSurface(software->spare, &software->changes[i], surface, &software->changes[i]);
    }
    if (count > 0) {
        SDL_UpdateWindowSurfaceRects(software->window, software->changes, count);
    }
}

static void destroy(Renderer *renderer)
{
    Software *software = (Software *)renderer;
    thread_pool_destroy(software->pool);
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
    software->pool = thread_pool_create();
    return &software->base;
}
