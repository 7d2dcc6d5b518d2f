#include "gfx/text/line.h"

#include <string.h>

typedef struct {
    const Passage *passage;
    Line line;
    GlyphVisitor *visit; /* may be NULL */
    void *context;
    hb_buffer_t *buffer;
    hb_position_t pen;
} Shaping;

/* Vollkorn's usual figures are as low as small letters, so that its 0 reads as an o. */
static const hb_feature_t lining_figures = {HB_TAG('l', 'n', 'u', 'm'), 1, HB_FEATURE_GLOBAL_START,
                                            HB_FEATURE_GLOBAL_END};

static float in_ems(hb_position_t units)
{
    return (float)units / UNITS_PER_EM;
}

/* A run is graphemes of one typeface, script and direction. HarfBuzz sees the whole line, so that
 * letters join across runs. */
static void shape_run(Shaping *shaping, Line run, bool is_right_to_left)
{
    const Grapheme *graphemes = shaping->passage->graphemes;
    const Grapheme *first = &graphemes[run.start];
    int line_start = graphemes[shaping->line.start].start;
    hb_buffer_t *buffer = shaping->buffer;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_utf32(buffer, shaping->passage->characters + line_start,
                        graphemes[shaping->line.end].start - line_start,
                        (unsigned)(first->start - line_start),
                        graphemes[run.end].start - first->start);
    hb_buffer_set_direction(buffer, is_right_to_left ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, first->script);
    hb_shape(first->typeface->shaper, buffer, &lining_figures, 1);

    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(buffer, NULL);
    for (unsigned i = 0; places && i < count; i++) {
        Glyph glyph = {first->typeface, glyphs[i].codepoint, line_start + (int)glyphs[i].cluster,
                       in_ems(shaping->pen + places[i].x_offset), in_ems(places[i].y_offset)};
        if (shaping->visit) {
            shaping->visit(shaping->context, glyph);
        }
        bool is_space = shaping->passage->characters[glyph.source] == ' ';
        shaping->pen += places[i].x_advance + (is_space ? shaping->passage->word_gap : 0);
    }
}

static bool look_alike(const Grapheme *first, const Grapheme *second)
{
    return first->typeface == second->typeface && first->script == second->script;
}

float line_shape(const Passage *passage, Line line, GlyphVisitor *visit, void *context)
{
    FriBidiLevel levels[MAX_PASSAGE];
    FriBidiStrIndex order[MAX_PASSAGE]; /* the graphemes from left to right */
    memcpy(levels, passage->levels, sizeof levels);
    for (int i = line.start; i < line.end; i++) {
        order[i] = i;
    }
    if (!fribidi_reorder_line(0, passage->types, line.end - line.start, line.start,
                              passage->direction, levels, NULL, order)) {
        return 0;
    }
    Shaping shaping = {passage, line, visit, context, hb_buffer_create(), 0};
    hb_buffer_set_flags(shaping.buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    for (int next = line.start; next < line.end;) {
        int left = order[next];
        int right = left;
        while (++next < line.end && levels[order[next]] == levels[left] &&
               look_alike(&passage->graphemes[order[next]], &passage->graphemes[left])) {
            right = order[next];
        }
        shape_run(&shaping, (Line){SDL_min(left, right), SDL_max(left, right) + 1},
                  FRIBIDI_LEVEL_IS_RTL(levels[left]));
    }
    hb_buffer_destroy(shaping.buffer);
    return in_ems(shaping.pen);
}

float line_width(const Passage *passage, Line line)
{
    return line_shape(passage, line, NULL, NULL);
}

Line line_fitting(const Passage *passage, int start, float width)
{
    Line line = {start, start};
    for (int end = start + 1; end <= passage->count; end++) {
        if (end == passage->count || passage_at(passage, end) == ' ') {
            if (line_width(passage, (Line){start, end}) > width) {
                break;
            }
            line.end = end;
        }
    }
    if (line.end == start && start < passage->count) {
        do {
            line.end++;
        } while (line.end < passage->count &&
                 line_width(passage, (Line){start, line.end + 1}) <= width);
    }
    return line;
}
