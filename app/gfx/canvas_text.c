/* Text on the canvas: fitted to its box, aligned and outlined. */
#include "gfx/canvas_private.h"

#define ALPHA_BITS 0xFF000000U
#define MIN_TEXT_SCALE 0.72F
#define MIN_OUTLINE_CONTRAST 0.3F

typedef struct {
    TextImages images; /* none for no text */
    float stretch;     /* 1, unless the image is of another size */
    float width;
    float height;
} Lettering;

static float lightness(Colour colour)
{
    return (0.3F * (float)(colour >> 16 & 0xFF) + 0.59F * (float)(colour >> 8 & 0xFF) +
            0.11F * (float)(colour & 0xFF)) /
           255;
}

static bool has_outline(TextStyle style)
{
    return style.outline >> 24 != 0 &&
           fabsf(lightness(style.colour) - lightness(style.outline)) >= MIN_OUTLINE_CONTRAST;
}

static Lettering set_text(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    TextRequest request = {
        .text = text,
        .weight = style.weight,
        .size = SDL_max(to_pixels(canvas, style.size * canvas->text_scale), 1),
        .least_size = SDL_max(to_pixels(canvas, style.size * MIN_TEXT_SCALE), 1),
        .width = SDL_max(to_pixels(canvas, box.width), 1),
        .height = style.wraps ? SDL_max(to_pixels(canvas, box.height), 1) : 0,
        .align = style.align,
    };
    if (has_outline(style)) {
        request.outline = premultiplied(style.outline);
        request.colour = style.colour | ALPHA_BITS;
    }
    if (!style.wraps) {
        request.size = SDL_clamp(to_pixels(canvas, box.height), request.least_size, request.size);
    }
    TextImages images =
        text[0] != '\0' ? fonts_render(&canvas->fonts, &canvas->images, request) : (TextImages){0};
    const Image *image = images.ink;
    if (!image) {
        return (Lettering){0};
    }
    float width = (float)(image->width - 2 * image->border.x);
    float stretch = (float)request.size / (float)image->size;
    if (canvas->images.stretches) {
        stretch = fminf(stretch, (float)request.width / width);
    }
    return (Lettering){images, stretch, width * stretch / canvas->scale,
                       (float)(image->height - 2 * image->border.y) * stretch / canvas->scale};
}

static Box aligned(Box box, Align align, float width, float height)
{
    float part = align == ALIGN_LEFT ? 0 : align == ALIGN_RIGHT ? 1 : 0.5F;
    return (Box){box.x + (box.width - width) * part, box.y + (box.height - height) / 2, width,
                 height};
}

TextExtent canvas_text(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    Lettering set = set_text(canvas, box, style, text);
    Box taken = aligned(box, style.align, set.width, set.height);
    const Image *ink = set.images.ink;
    Point centre = pixel_centre(canvas, taken);
    float zoom = zoom_or_one(style.zoom) * set.stretch;
    Colour fade = style.colour | ~ALPHA_BITS;
    canvas_add_image(canvas, set.images.ink, centre, zoom, style.angle,
                     has_outline(style) ? fade : style.colour);
    canvas_add_image(canvas, set.images.emoji, centre, zoom, style.angle, fade);
    if (canvas->watcher && ink) {
        float size = (float)ink->text_size * set.stretch / canvas->scale;
        canvas->watcher(text, taken, size / style.size, ink->cut);
    }
    return (TextExtent){aligned(box, style.align, set.width, fminf(set.height, box.height)),
                        ink && ink->cut};
}

float canvas_measure(Canvas *canvas, TextStyle style, const char *text, float most)
{
    return set_text(canvas, (Box){0, 0, most, CANVAS_HEIGHT}, style, text).width;
}

/* In parts of the text's size. */
static float figure_width(char figure)
{
    return SDL_isdigit(figure) ? 0.68F : 0.36F;
}

TextExtent canvas_figures(Canvas *canvas, Box box, TextStyle style, const char *text)
{
    float width = 0;
    for (const char *figure = text; *figure; figure++) {
        width += figure_width(*figure);
    }
    float size = fminf(style.size * canvas->text_scale, box.width / width);
    style.size = size / canvas->text_scale;
    Box taken = aligned(box, style.align, width * size, fminf(box.height, size));
    Box rest = taken;
    style.align = ALIGN_CENTRE;
    for (const char *figure = text; *figure; figure++) {
        Box cell = cut_left(&rest, size * figure_width(*figure), 0);
        Point middle = box_centre(taken);
        float along = (box_centre(cell).x - middle.x) * zoom_or_one(style.zoom);
        Point centre = {middle.x + along * cosf(style.angle), middle.y + along * sinf(style.angle)};
        canvas_text(canvas, box_around(centre, 2 * size, 2 * size), style, (char[]){*figure, '\0'});
    }
    return (TextExtent){taken, false};
}
