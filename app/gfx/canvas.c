#include "gfx/canvas.h"

#include "gfx/canvas_private.h"
#include "gfx/shapes.h"

#include <stdlib.h>

bool canvas_open(Canvas *canvas, const char *resources)
{
    *canvas = (Canvas){
        .resources = resources, .smallest = {CANVAS_WIDTH, CANVAS_HEIGHT}, .text_scale = 1};
    return fonts_open(&canvas->fonts, resources);
}

void canvas_close(Canvas *canvas)
{
    images_clear(&canvas->images);
    fonts_close(&canvas->fonts);
    free(canvas->quads.items);
}

void canvas_begin(Canvas *canvas, SDL_Point pixels)
{
    /* Four times the window's own size holds the art and text of every moment of a busy match. */
    size_t budget = 4 * sizeof(uint32_t) * (size_t)pixels.x * (size_t)pixels.y;
    images_sweep(&canvas->images, canvas->watcher ? SIZE_MAX : budget);
    canvas->quads.count = 0;
    canvas->pixels = pixels;
    canvas->scale =
        fminf((float)pixels.x / canvas->smallest.x, (float)pixels.y / canvas->smallest.y);
    canvas->area = (Box){0, 0, (float)pixels.x / canvas->scale, (float)pixels.y / canvas->scale};
    canvas->opacity = canvas->brightness = 1;
    canvas->squeeze = 1;
    canvas->clip = (Box){0};
}

SDL_Rect canvas_pixels(const Canvas *canvas, Box box)
{
    return (SDL_Rect){to_pixels(canvas, box.x), to_pixels(canvas, box.y),
                      to_pixels(canvas, box.width), to_pixels(canvas, box.height)};
}

SDL_Rect canvas_edges(const Canvas *canvas, Box box)
{
    int left = to_pixels(canvas, box.x);
    int top = to_pixels(canvas, box.y);
    return (SDL_Rect){left, top, to_pixels(canvas, box.x + box.width) - left,
                      to_pixels(canvas, box.y + box.height) - top};
}

Box canvas_snapped(const Canvas *canvas, Box box)
{
    SDL_Rect pixels = canvas_pixels(canvas, box);
    float unit = 1 / canvas->scale;
    return (Box){(float)pixels.x * unit, (float)pixels.y * unit, (float)pixels.w * unit,
                 (float)pixels.h * unit};
}

float canvas_whole(const Canvas *canvas, float length)
{
    return (float)SDL_max(to_pixels(canvas, length), 1) / canvas->scale;
}

Box canvas_clip(Canvas *canvas, Box box)
{
    Box outer = canvas->clip;
    canvas->clip = outer.width > 0 ? box_intersection(outer, box) : box;
    return outer;
}

/* Along one axis. */
static void crop(float *start, float *length, int *source, int *source_length, int from, int to)
{
    if (*start >= (float)from && *start + *length <= (float)to) {
        return;
    }
    float before = clamp((float)from - *start, 0, *length);
    float after = clamp(*start + *length - (float)to, 0, *length - before);
    float density = (float)*source_length / *length;
    int skipped = SDL_min((int)lroundf(before * density), *source_length - 1);
    *source += skipped;
    *source_length = SDL_max(*source_length - skipped - (int)lroundf(after * density), 1);
    *start += before;
    *length -= before + after;
}

static bool is_speck(const Quad *quad)
{
    return quad->target.w < 0.5F || quad->target.h < 0.5F;
}

static uint32_t tint_of(const Canvas *canvas, Colour colour)
{
    if (canvas->brightness < 1) {
        colour = colour_mix(colour & 0xFF000000, colour, canvas->brightness);
    }
    colour = canvas->opacity < 1 ? colour_faded(colour, canvas->opacity) : colour;
    return colour >> 24 == 0xFF ? colour : premultiplied(colour);
}

void canvas_add(Canvas *canvas, Quad quad, Colour tint)
{
    quad.tint = tint_of(canvas, tint);
    for (int i = 0; i < 4 && quad.image->is_tile; i++) {
        quad.light[i] = tint_of(canvas, quad.light[i]);
    }
    if (canvas->squeeze < 1 && !quad.image->is_tile) {
        float axis = canvas->squeeze_x * canvas->scale;
        /* To whole pixels, so that a plain fill is still painted as one. */
        float right = roundf(axis + (quad.target.x + quad.target.w - axis) * canvas->squeeze);
        quad.target.x = roundf(axis + (quad.target.x - axis) * canvas->squeeze);
        quad.target.w = right - quad.target.x;
    }
    if (canvas->clip.width > 0 && quad.angle == 0 && !is_speck(&quad)) {
        SDL_Rect clip = canvas_edges(canvas, canvas->clip);
        crop(&quad.target.x, &quad.target.w, &quad.source.x, &quad.source.w, clip.x,
             clip.x + clip.w);
        crop(&quad.target.y, &quad.target.h, &quad.source.y, &quad.source.h, clip.y,
             clip.y + clip.h);
    }
    if (quad.tint == 0 || is_speck(&quad)) {
        return;
    }
    QuadList *list = &canvas->quads;
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 512;
        Quad *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (!items) {
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = quad;
}

void canvas_add_image(Canvas *canvas, Image *image, Point centre, float zoom, float angle,
                      Colour tint)
{
    if (!image) {
        return;
    }
    Box box = box_around(centre, (float)image->width * zoom, (float)image->height * zoom);
    if (zoom == 1 && angle == 0) {
        box.x = floorf(box.x + 0.5F);
        box.y = floorf(box.y + 0.5F);
    }
    Quad quad = {
        .image = image,
        .source = {0, 0, image->width, image->height},
        .target = {box.x, box.y, box.width, box.height},
        .angle = angle,
    };
    canvas_add(canvas, quad, tint);
}

/* Draws a box of any size from the four corners of one small image, and the lines between them. */
static void add_slices(Canvas *canvas, Box box, float radius, float stroke, float blur,
                       Colour colour)
{
    int margin = to_pixels(canvas, blur);
    SDL_Rect area = canvas_pixels(canvas, box);
    area = (SDL_Rect){area.x - margin, area.y - margin, area.w + 2 * margin, area.h + 2 * margin};
    int reach = to_pixels(canvas, fmaxf(fmaxf(radius, blur), stroke + 1)) + margin;
    int corner = SDL_min(reach, SDL_min(area.w, area.h) / 2);
    if (corner < margin) {
        return;
    }
    /* Three pixels between the corners, so that the middle one has no other for a neighbour. */
    int side = 2 * corner + 3;
    Rounded shape = {side,
                     side,
                     margin,
                     (float)SDL_min(to_pixels(canvas, radius), corner - margin),
                     roundf(stroke * canvas->scale * 2) / 2,
                     (float)margin};
    Image *image = shapes_rounded(&canvas->images, shape);
    const int starts[] = {0, corner + 1, corner + 3};
    const int lengths[] = {corner, 1, corner};
    const int xs[] = {area.x, area.x + corner, area.x + area.w - corner, area.x + area.w};
    const int ys[] = {area.y, area.y + corner, area.y + area.h - corner, area.y + area.h};
    for (int slice = 0; slice < 9 && image; slice++) {
        int column = slice % 3;
        int row = slice / 3;
        if (slice == 4 && (stroke > 0 || blur > 0)) {
            continue;
        }
        Quad quad = {
            .image = image,
            .source = {starts[column], starts[row], lengths[column], lengths[row]},
            .target = {(float)xs[column], (float)ys[row], (float)(xs[column + 1] - xs[column]),
                       (float)(ys[row + 1] - ys[row])},
        };
        canvas_add(canvas, quad, colour);
    }
}

void canvas_fill(Canvas *canvas, Box box, float radius, Colour colour)
{
    add_slices(canvas, box, radius, 0, 0, colour);
}

void canvas_outline(Canvas *canvas, Box box, float radius, float stroke, Colour colour)
{
    add_slices(canvas, box, radius, fmaxf(stroke, 1 / canvas->scale), 0, colour);
}

void canvas_shadow(Canvas *canvas, Box box, float radius, float blur, Colour colour)
{
    add_slices(canvas, box, radius, 0, blur, colour);
}

void canvas_chip(Canvas *canvas, Box box, float radius, float angle, Colour colour)
{
    int width = SDL_max(to_pixels(canvas, box.width), 1);
    int height = SDL_max(to_pixels(canvas, box.height), 1);
    float rounding = fminf(radius * canvas->scale, (float)SDL_min(width, height) / 2);
    Image *image =
        shapes_rounded(&canvas->images, (Rounded){width + 2, height + 2, 1, rounding, 0, 0});
    canvas_add_image(canvas, image, pixel_centre(canvas, box), 1, angle, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour)
{
    Box box =
        box_around(point_mix(from, to, 0.5F), point_distance(from, to) + thickness, thickness);
    canvas_chip(canvas, box, thickness, atan2f(to.y - from.y, to.x - from.x), colour);
}

Image *canvas_art(Canvas *canvas, ArtRequest request)
{
    if (canvas->batch) {
        art_batch_add(canvas->batch, request);
        return NULL;
    }
    Image *image = art_image(&canvas->images, canvas->resources, request);
    if (!image) {
        SDL_snprintf(canvas->failure, sizeof canvas->failure, "art/%s.svg: %s", request.name,
                     SDL_GetError());
    }
    return image;
}

static Image *picture_of(Canvas *canvas, Sprite sprite, float width, float height)
{
    ArtRequest request = {sprite.name,  to_pixels(canvas, width), to_pixels(canvas, height),
                          sprite.paint, sprite.pattern,           .mirrored = sprite.mirrored};
    return request.width < 2 || request.height < 2 ? NULL : canvas_art(canvas, request);
}

/* A picture's three parts along one axis: before the seam, the seam, and after it. */
typedef struct {
    int source, source_length, start, length;
} Part;

static void split_at_seam(Part parts[3], int size, float seam, int start, int length)
{
    int at = SDL_clamp((int)(seam * (float)size), 0, size - 1);
    int before = SDL_min(at, (int)(seam * (float)length));
    int after = SDL_min(size - at - 1, length - before);
    before = SDL_min(at, length - after);
    parts[0] = (Part){1, before, start, before};
    parts[1] = (Part){1 + at, 1, start + before, length - before - after};
    parts[2] = (Part){1 + size - after, after, start + length - after, after};
}

void canvas_stretched(Canvas *canvas, Sprite sprite, Point size, Point seam)
{
    Image *image = picture_of(canvas, sprite, size.x, size.y);
    if (!image) {
        return;
    }
    SDL_Rect area = canvas_edges(canvas, sprite.box);
    Part columns[3];
    Part rows[3];
    split_at_seam(columns, image->width - 2, seam.x, area.x, area.w);
    split_at_seam(rows, image->height - 2, seam.y, area.y, area.h);
    for (int slice = 0; slice < 9; slice++) {
        Part x = columns[slice % 3];
        Part y = rows[slice / 3];
        Quad quad = {
            .image = image,
            .source = {x.source, y.source, x.source_length, y.source_length},
            .target = {(float)x.start, (float)y.start, (float)x.length, (float)y.length},
        };
        canvas_add(canvas, quad, sprite.tint ? sprite.tint : NO_TINT);
    }
}

void canvas_prepare(Canvas *canvas, Sprite sprite)
{
    picture_of(canvas, sprite, sprite.box.width, sprite.box.height);
}

void canvas_prepare_paints(Canvas *canvas, Sprite sprite)
{
    canvas_prepare(canvas, (Sprite){sprite.name, sprite.box, .paint = PAINT_BLACK});
    canvas_prepare(canvas, (Sprite){sprite.name, sprite.box, .paint = PAINT_WHITE});
}

void canvas_sprite(Canvas *canvas, Sprite sprite)
{
    Image *image = picture_of(canvas, sprite, sprite.box.width, sprite.box.height);
    if (!image) {
        return;
    }
    float zoom =
        zoom_or_one(sprite.zoom) * (float)to_pixels(canvas, sprite.box.height) / (float)image->size;
    canvas_add_image(canvas, image, pixel_centre(canvas, sprite.box), zoom, sprite.angle,
                     sprite.tint ? sprite.tint : NO_TINT);
}
