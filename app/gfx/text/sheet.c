#include "gfx/text/sheet.h"

#include "gfx/pixels.h"
#include "gfx/text/outline.h"

#include <stdlib.h>

enum { FULL = 255 };

static size_t pixel_count(const Sheet *sheet)
{
    return (size_t)sheet->size.x * (size_t)sheet->size.y;
}

static SDL_Rect widened(SDL_Rect area, int across, int down)
{
    return (SDL_Rect){area.x - across, area.y - down, area.w + 2 * across, area.h + 2 * down};
}

bool sheet_open(Sheet *sheet, TextRequest request, SDL_Point extent)
{
    int overhang = request.size / 2 + 1; /* many scripts reach over and under a Latin line */
    int margin = overhang + 1 + (request.outline ? outline_margin(outline_for(request.size)) : 0);
    SDL_Rect text = {margin, margin, extent.x, extent.y};
    *sheet = (Sheet){.request = request,
                     .size = {extent.x + 2 * margin, extent.y + 2 * margin},
                     .text = text,
                     .room = widened(text, overhang, overhang)};
    sheet->ink = calloc(pixel_count(sheet), sizeof *sheet->ink);
    return sheet->ink != NULL;
}

void sheet_close(Sheet *sheet)
{
    free(sheet->ink);
    free(sheet->emoji);
}

static uint32_t covering(uint32_t colour, uint8_t cover)
{
    return pixels_tinted(pixels_all(cover * 0x01010101U), pixels_all(colour))[0];
}

static uint32_t over(uint32_t top, uint32_t bottom)
{
    return pixels_over(pixels_all(top), pixels_all(bottom))[0];
}

static void press_ink(uint8_t *target, const uint8_t *row, int count)
{
    for (int i = 0; i < count; i++) {
        int cover = target[i] + row[i];
        target[i] = (uint8_t)SDL_min(cover, FULL);
    }
}

static uint32_t emoji_pixel(const Stamp *stamp, const uint8_t *row, int x)
{
    if (!stamp->in_colour) {
        return covering(stamp->paint, row[x]);
    }
    uint32_t pixel;
    memcpy(&pixel, row + (size_t)x * sizeof pixel, sizeof pixel);
    return pixel;
}

void sheet_press(Sheet *sheet, Stamp stamp)
{
    bool is_emoji = stamp.in_colour || stamp.paint;
    if (is_emoji && !sheet->emoji) {
        sheet->emoji = calloc(pixel_count(sheet), sizeof *sheet->emoji);
    }
    SDL_Rect area;
    if ((is_emoji && !sheet->emoji) || !SDL_IntersectRect(&stamp.place, &sheet->room, &area)) {
        return;
    }
    SDL_UnionRect(&sheet->painted, &area, &sheet->painted);
    int skipped = area.x - stamp.place.x;
    for (int y = area.y; y < area.y + area.h; y++) {
        const uint8_t *row = stamp.rows + (ptrdiff_t)(y - stamp.place.y) * stamp.pitch;
        int start = y * sheet->size.x + area.x;
        if (!is_emoji) {
            press_ink(&sheet->ink[start], row + skipped, area.w);
            continue;
        }
        for (int x = 0; x < area.w; x++) {
            uint32_t *under = &sheet->emoji[start + x];
            *under = over(emoji_pixel(&stamp, row, skipped + x), *under);
        }
    }
}

/* The least border around the lines that holds `area`, and a clear pixel more, which keeps the
 * edges smooth when it is turned. Below 0 where the lines are higher than their letters. */
static SDL_Point border_for(SDL_Rect text, SDL_Rect area)
{
    return (SDL_Point){1 + SDL_max(text.x - area.x, area.x + area.w - text.x - text.w),
                       1 + SDL_max(text.y - area.y, area.y + area.h - text.y - text.h)};
}

static Image *add_image(const Sheet *sheet, ImageCache *cache, uint64_t key, SDL_Rect area)
{
    SDL_Point border = border_for(sheet->text, SDL_RectEmpty(&sheet->painted) ? sheet->text : area);
    SDL_Rect frame = widened(sheet->text, border.x, border.y);
    Image *image = images_add(cache, key, frame.w, frame.h);
    if (image) {
        image->border = border;
    }
    return image;
}

/* Where a row of the image starts on the sheet. */
static int row_start(const Sheet *sheet, const Image *image, int y)
{
    return (sheet->text.y - image->border.y + y) * sheet->size.x + sheet->text.x - image->border.x;
}

static void copy_ink(const Sheet *sheet, Image *image)
{
    uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int i = row_start(sheet, image, y), end = i + image->width; i < end; i++) {
            *pixel++ = sheet->ink[i] * 0x01010101U;
        }
    }
}

static void lay_emoji_over(const Sheet *sheet, Image *image)
{
    uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int i = row_start(sheet, image, y), end = i + image->width; i < end; i++, pixel++) {
            *pixel = over(sheet->emoji[i], *pixel);
        }
    }
}

static TextImages print_plain(const Sheet *sheet, ImageCache *cache, uint64_t key)
{
    TextImages images = {.ink = add_image(sheet, cache, key, sheet->painted)};
    if (images.ink) {
        copy_ink(sheet, images.ink);
        images.emoji =
            sheet->emoji ? add_image(sheet, cache, emoji_key(key), sheet->painted) : NULL;
    }
    if (images.emoji) {
        lay_emoji_over(sheet, images.emoji);
    }
    return images;
}

static int16_t *grow_outline(const Sheet *sheet, Outline outline)
{
    if (!sheet->emoji) {
        return outline_grow(outline, sheet->ink, sheet->size, sheet->painted);
    }
    uint8_t *shape = malloc(pixel_count(sheet));
    if (!shape) {
        return NULL;
    }
    for (size_t i = 0; i < pixel_count(sheet); i++) {
        shape[i] = (uint8_t)SDL_max(sheet->ink[i], sheet->emoji[i] >> 24);
    }
    int16_t *depths = outline_grow(outline, shape, sheet->size, sheet->painted);
    free(shape);
    return depths;
}

static void copy_outlined_ink(const Sheet *sheet, const int16_t *depths, Image *image)
{
    /* From nothing to all outline, and from there to all ink, as ink always lies on outline. */
    uint32_t shades[2 * FULL + 1];
    for (int cover = 0; cover <= FULL; cover++) {
        shades[cover] = covering(sheet->request.outline, (uint8_t)cover);
        shades[FULL + cover] =
            over(covering(sheet->request.colour, (uint8_t)cover), sheet->request.outline);
    }
    uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int i = row_start(sheet, image, y), end = i + image->width; i < end; i++) {
            *pixel++ = shades[SDL_min(depths[i], FULL) + sheet->ink[i]];
        }
    }
}

static TextImages print_outlined(const Sheet *sheet, ImageCache *cache, uint64_t key)
{
    Outline outline = outline_for(sheet->request.size);
    int16_t *depths = grow_outline(sheet, outline);
    Image *image =
        depths ? add_image(sheet, cache, key, outline_bounds(outline, sheet->painted)) : NULL;
    if (image) {
        copy_outlined_ink(sheet, depths, image);
        if (sheet->emoji) {
            lay_emoji_over(sheet, image);
        }
    }
    free(depths);
    return (TextImages){.ink = image};
}

TextImages sheet_print(const Sheet *sheet, ImageCache *cache, uint64_t key)
{
    return sheet->request.outline ? print_outlined(sheet, cache, key)
                                  : print_plain(sheet, cache, key);
}
