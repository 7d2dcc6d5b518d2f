#include "gfx/text/typeset.h"

#include "gfx/text/glyphs.h"

#include <math.h>
#include <stdlib.h>

#define HEADING_LINE 1.15F /* ems */
#define HEADING_CAPITAL 0.676F

/* In pixels. */
typedef struct {
    int baseline; /* from the top of the first line */
    int first;    /* that line's height */
    int next;     /* what each other line adds */
} Spacing;

/* In pixels. */
typedef struct {
    int size;
    Spacing spacing;
    int width;
    int height;
    bool cut;
    int line_count;
    Line lines[MAX_PASSAGE];
} Layout;

/* One of the own font's measures, rounded as SDL_ttf does, so that baselines agree. */
static int scaled(const Passage *passage, int units, int size)
{
    FT_Fixed scale = FT_DivFix(size * 64L, passage->own->outlines->units_per_EM);
    return (int)(FT_MulFix(units, scale) + 63) / 64;
}

/* Vollkorn's own lines are high, with the letters in their upper part. A heading's are closer, and
 * have its capitals in their middle. */
static Spacing spacing_for(const Passage *passage, Weight weight, int size)
{
    if (weight == WEIGHT_BLACK) {
        int line = (int)lroundf(HEADING_LINE * (float)size);
        return (Spacing){(int)lroundf(((float)line + HEADING_CAPITAL * (float)size) / 2), line,
                         line};
    }
    FT_Face own = passage->own->outlines;
    return (Spacing){scaled(passage, own->ascender, size),
                     scaled(passage, own->ascender - own->descender, size),
                     scaled(passage, own->height, size)};
}

static int pixel_width(const Passage *passage, Line line, int size)
{
    return SDL_max((int)ceilf(line_width(passage, line) * (float)size), 0);
}

static void add_line(Layout *layout, const Passage *passage, Line line)
{
    int width = pixel_width(passage, line, layout->size);
    layout->width = SDL_max(layout->width, width);
    layout->height += layout->line_count > 0 ? layout->spacing.next : layout->spacing.first;
    layout->lines[layout->line_count++] = line;
}

static Line whole(const Passage *passage)
{
    return (Line){0, passage->count};
}

static void lay_out_line(Layout *layout, Passage *passage, TextRequest request)
{
    float fitting = (float)request.width / fmaxf(line_width(passage, whole(passage)), 0.01F);
    int size = SDL_clamp((int)fitting, request.least_size, request.size);
    *layout = (Layout){.size = size, .spacing = spacing_for(passage, request.weight, size)};
    layout->cut = fitting < (float)layout->size;
    for (int kept = passage->count - 1; layout->cut && kept >= 0; kept--) {
        passage_shorten(passage, kept);
        if (pixel_width(passage, whole(passage), layout->size) <= request.width) {
            break;
        }
    }
    add_line(layout, passage, whole(passage));
}

static void lay_out_paragraph(Layout *layout, const Passage *passage, TextRequest request)
{
    for (int size = request.size;; size--) {
        *layout = (Layout){.size = size, .spacing = spacing_for(passage, request.weight, size)};
        for (int next = 0; next < passage->count;) {
            Line line = line_fitting(passage, next, (float)request.width / (float)size);
            add_line(layout, passage, line);
            next = line.end;
            while (next < passage->count && passage_at(passage, next) == ' ') {
                next++;
            }
        }
        layout->cut = layout->height > request.height;
        if (!layout->cut || size <= request.least_size) {
            return;
        }
    }
}

static TextImages paint(const Layout *layout, const Passage *passage, TextRequest request,
                        ImageCache *cache, uint64_t key)
{
    Sheet sheet;
    request.size = layout->size;
    if (!sheet_open(&sheet, request, (SDL_Point){layout->width, layout->height})) {
        return (TextImages){0};
    }
    sheet.origin.y = sheet.text.y + layout->spacing.baseline;
    for (int i = 0; i < layout->line_count; i++) {
        int spare = layout->width - pixel_width(passage, layout->lines[i], layout->size);
        sheet.origin.x = sheet.text.x + (request.align == ALIGN_LEFT    ? 0
                                         : request.align == ALIGN_RIGHT ? spare
                                                                        : spare / 2);
        line_shape(passage, layout->lines[i], glyph_paint, &sheet);
        sheet.origin.y += layout->spacing.next;
    }
    TextImages images = sheet_print(&sheet, cache, key);
    sheet_close(&sheet);
    if (images.ink) {
        images.ink->cut = layout->cut;
        images.ink->text_size = layout->size;
    }
    return images;
}

TextImages typeset(Typefaces *typefaces, ImageCache *cache, uint64_t key, TextRequest request)
{
    Passage *passage = passage_read(typefaces, request.weight, request.text);
    if (!passage) {
        return (TextImages){0};
    }
    Layout layout;
    if (request.height > 0) {
        lay_out_paragraph(&layout, passage, request);
    } else {
        lay_out_line(&layout, passage, request);
    }
    TextImages images = paint(&layout, passage, request, cache, key);
    free(passage);
    poll_hook_call(cache->poll_hook);
    return images;
}
