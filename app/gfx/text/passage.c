#include "gfx/text/passage.h"

#include "gfx/text/characters.h"

#include <stdlib.h>

enum {
    MIDDLE_DOT = 0xB7,
    ELLIPSIS = 0x2026,
    TEXT_SELECTOR = 0xFE0E,
    EMOJI_SELECTOR = 0xFE0F,
    MAX_VISIBLE = 16, /* characters of one grapheme that have a say in its font */
    HEADING_WORD_GAP = UNITS_PER_EM / 14, /* or outlines would run words together */
};

uint32_t passage_at(const Passage *passage, int grapheme)
{
    return passage->characters[passage->graphemes[grapheme].start];
}

static void split(Passage *passage, const char *text)
{
    int length = 0;
    while (*text != '\0' && length < MAX_PASSAGE) {
        passage->graphemes[passage->count++].start = length;
        const char *end = text;
        take_grapheme(&end);
        while (text < end && length < MAX_PASSAGE) {
            passage->characters[length++] = take_character(&text);
        }
    }
    passage->graphemes[passage->count].start = length;
}

/* Spaces, digits and punctuation belong to no script, and go with the one before them. */
static void find_scripts(Passage *passage)
{
    hb_script_t script = HB_SCRIPT_COMMON;
    for (int i = 0; i < passage->count; i++) {
        hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), passage_at(passage, i));
        if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED) {
            script = own;
        }
        passage->graphemes[i].script = script;
    }
}

static bool is_separator(const Passage *passage, int grapheme)
{
    uint32_t character = passage_at(passage, grapheme);
    return (character == ',' || character == ':' || character == MIDDLE_DOT) &&
           grapheme + 1 < passage->count && passage_at(passage, grapheme + 1) == ' ';
}

/* All of the game's languages run from left to right. So a text with such a letter is a sentence
 * that does too, even where it starts with a Hebrew name. Its separators count as such letters, or
 * a name would draw the next name, or its score, over to its left. */
static bool find_levels(Passage *passage)
{
    FriBidiBracketType brackets[MAX_PASSAGE];
    passage->direction = FRIBIDI_PAR_ON;
    for (int i = 0; i < passage->count; i++) {
        passage->types[i] = fribidi_get_bidi_type(passage_at(passage, i));
        brackets[i] = fribidi_get_bracket(passage_at(passage, i));
        if (passage->types[i] == FRIBIDI_TYPE_LTR) {
            passage->direction = FRIBIDI_PAR_LTR;
        }
    }
    for (int i = 0; passage->direction == FRIBIDI_PAR_LTR && i < passage->count; i++) {
        if (is_separator(passage, i)) {
            passage->types[i] = FRIBIDI_TYPE_LTR;
        }
    }
    return fribidi_get_par_embedding_levels_ex(passage->types, brackets, passage->count,
                                               &passage->direction, passage->levels) > 0;
}

/* A symbol that the game's own font has, such as a star, stays text unless it asks not to. */
static bool is_emoji(const Typeface *own, const uint32_t *characters, int count)
{
    if (count > 1 && (characters[1] == EMOJI_SELECTOR || characters[1] == TEXT_SELECTOR)) {
        return characters[1] == EMOJI_SELECTOR;
    }
    return is_pictograph(characters[0]) && !typeface_has(own, characters, count);
}

/* Inter has more letters and symbols than Vollkorn. */
static Typeface *choose_own(Typefaces *typefaces, Weight weight, FontWish wish)
{
    Typeface *own = typefaces_own(typefaces, weight);
    if (weight != WEIGHT_BLACK || typeface_has(own, wish.characters, wish.count)) {
        return own;
    }
    Typeface *bold = typefaces_own(typefaces, WEIGHT_BOLD);
    return bold ? bold : own;
}

/* `previous` is that of the script's last letter, or NULL. It is kept to, so that letters join. */
static Typeface *choose_typeface(Typefaces *typefaces, Weight weight, Typeface *previous,
                                 const uint32_t *characters, int count)
{
    uint32_t visible[MAX_VISIBLE];
    FontWish wish = {weight == WEIGHT_MEDIUM ? FONT_REGULAR : FONT_BOLD, visible, 0};
    for (int i = 0; i < count && wish.count < MAX_VISIBLE; i++) {
        if (!is_invisible(characters[i])) {
            visible[wish.count++] = characters[i];
        }
    }
    Typeface *own = choose_own(typefaces, weight, wish);
    if (wish.count > 0 && is_emoji(own, characters, count)) {
        wish.kind = FONT_EMOJI;
    } else if (typeface_has(own, visible, wish.count)) {
        return own;
    } else if (previous && typeface_has(previous, visible, wish.count)) {
        return previous;
    }
    Typeface *found = typefaces_find(typefaces, wish);
    if (!found && wish.count > 1 && !typeface_has(own, visible, 1)) {
        wish.count = 1; /* a letter without its marks is better than none */
        found = typefaces_find(typefaces, wish);
    }
    return found ? found : own;
}

static void choose_typefaces(Passage *passage, Typefaces *typefaces, Weight weight)
{
    const Grapheme *letter = NULL;
    for (int i = 0; i < passage->count; i++) {
        Grapheme *each = &passage->graphemes[i];
        Typeface *previous = letter && letter->script == each->script ? letter->typeface : NULL;
        each->typeface =
            choose_typeface(typefaces, weight, previous, passage->characters + each->start,
                            each[1].start - each->start);
        if (FRIBIDI_IS_LETTER(passage->types[i])) {
            letter = each;
        }
    }
}

Passage *passage_read(Typefaces *typefaces, Weight weight, const char *text)
{
    Typeface *own = typefaces_own(typefaces, weight);
    Passage *passage = own ? calloc(1, sizeof *passage) : NULL;
    if (!passage) {
        return NULL;
    }
    passage->own = own;
    passage->word_gap = weight == WEIGHT_BLACK ? HEADING_WORD_GAP : 0;
    split(passage, text);
    find_scripts(passage);
    if (!find_levels(passage)) {
        free(passage);
        return NULL;
    }
    choose_typefaces(passage, typefaces, weight);
    return passage;
}

/* The ellipsis keeps the direction of what it replaces, and so stands where that stood. */
void passage_shorten(Passage *passage, int kept)
{
    Grapheme *ellipsis = &passage->graphemes[kept];
    passage->characters[ellipsis->start] = ELLIPSIS;
    passage->types[kept] = FRIBIDI_TYPE_ON;
    ellipsis->typeface = passage->own;
    ellipsis[1].start = ellipsis->start + 1;
    passage->count = kept + 1;
}
