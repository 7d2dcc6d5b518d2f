#include "gfx/tiles.h"

#include "gfx/canvas_private.h"

/* In units: how far apart the light is worked out, at most. */
enum { PATCH_SIZE = 44 };
enum { MAX_COLUMNS = 256 };

typedef float Light __attribute__((vector_size(16)));

static Light light_of(Colour colour)
{
    return (Light){(float)(colour & 0xFF), (float)(colour >> 8 & 0xFF),
                   (float)(colour >> 16 & 0xFF), (float)(colour >> 24)};
}

static Colour colour_of(Light light)
{
    light += 0.5F;
    return (Colour)light[0] | (Colour)light[1] << 8 | (Colour)light[2] << 16 |
           (Colour)light[3] << 24;
}

static Colour light_at(const Lighting *lighting, Box box, Point point)
{
    Light light = light_of(lighting->top);
    float down = (point.y - box.y) / box.height;
    light += (light_of(lighting->bottom) - light) * SDL_clamp(down, 0, 1);
    for (const Pool *pool = lighting->pools; pool < lighting->pools + MAX_POOLS; pool++) {
        if (!box_holds(pool->box, point)) {
            continue;
        }
        float x = 2 * (point.x - pool->box.x) / pool->box.width - 1;
        float y = 2 * (point.y - pool->box.y) / pool->box.height - 1;
        float depth = SDL_max(1 - x * x - y * y, 0);
        float strength = depth * depth * depth * (float)(pool->colour >> 24) / 255;
        light += (light_of(pool->colour | 0xFF000000) - light) * strength;
    }
    return colour_of(light);
}

/* How one axis is cut into patches, none of which crosses a tile's edge. In pixels. */
typedef struct {
    int origin, end, tile, patch;
} Cuts;

static int place_in_tile(Cuts cuts, int at)
{
    return ((at - cuts.origin) % cuts.tile + cuts.tile) % cuts.tile;
}

static int next_cut(Cuts cuts, int at)
{
    int inside = place_in_tile(cuts, at);
    int length = SDL_min(cuts.patch - inside % cuts.patch, cuts.tile - inside);
    return SDL_min(at + length, cuts.end);
}

static bool has_pools(const Lighting *lighting)
{
    bool has = false;
    for (int i = 0; i < MAX_POOLS; i++) {
        has |= lighting->pools[i].box.width > 0;
    }
    return has;
}

void canvas_tiles(Canvas *canvas, Box box, Tiling tiling, const Lighting *lighting)
{
    int size = SDL_max((int)lroundf(tiling.size * canvas->scale), 1);
    Image *tile = canvas_art(canvas, (ArtRequest){tiling.name, size, size, .is_tile = true});
    if (!tile) {
        return;
    }
    SDL_Rect area = canvas_edges(canvas, box);
    SDL_Rect origin = canvas_edges(canvas, (Box){tiling.origin.x, tiling.origin.y, 0, 0});
    int patches = has_pools(lighting) ? (int)ceilf(tiling.size / PATCH_SIZE) : 1;
    int patch = (tile->size + patches - 1) / patches;
    Cuts across = {origin.x, area.x + area.w, tile->size, patch};
    Cuts down = {origin.y, area.y + area.h, tile->size, patch};

    /* The light along the foot of one row of patches is that along the top of the next. */
    Colour above[MAX_COLUMNS];
    for (int y = area.y, bottom; y < down.end; y = bottom) {
        bottom = next_cut(down, y);
        Quad quad = {.image = tile};
        for (int x = area.x, left = x, column = 0; left < across.end; column++) {
            Point top = {(float)x / canvas->scale, (float)y / canvas->scale};
            bool is_known = y > area.y && column < MAX_COLUMNS;
            quad.light[0] = quad.light[1];
            quad.light[2] = quad.light[3];
            quad.light[1] = is_known ? above[column] : light_at(lighting, box, top);
            quad.light[3] = light_at(lighting, box, (Point){top.x, (float)bottom / canvas->scale});
            if (column < MAX_COLUMNS) {
                above[column] = quad.light[3];
            }
            quad.source = (SDL_Rect){place_in_tile(across, left), place_in_tile(down, y), x - left,
                                     bottom - y};
            quad.target =
                (SDL_FRect){(float)left, (float)y, (float)(x - left), (float)(bottom - y)};
            canvas_add(canvas, quad, NO_TINT);
            left = x;
            x = next_cut(across, x);
        }
    }
}

void canvas_gradient(Canvas *canvas, Box box, Colour top, Colour bottom)
{
    canvas_tiles(canvas, box, PLAIN_TILING, &(Lighting){.top = top, .bottom = bottom});
}
