/* Every colour, size and timing that the screens share. */
#pragma once

#include "gfx/canvas.h"

#define COLOUR_NIGHT 0xFF160E16U
#define COLOUR_PANEL 0xFF36242CU
#define COLOUR_WELL 0xFF22151CU
#define COLOUR_RAISED 0xFF5C4040U
#define COLOUR_SHADOW 0x70080408U
#define COLOUR_TEXT 0xFFF7F0E1U
#define COLOUR_MUTED 0xFFDCC8B8U
#define COLOUR_PAPER 0xFFF7F0E1U
#define COLOUR_INK 0xFF1B1E3AU
#define COLOUR_FAINT_INK 0xFF5E5064U
#define COLOUR_GOLD 0xFFFFC857U
#define COLOUR_BRASS 0xFFD2A04AU
#define COLOUR_OLD_BRASS 0xFF8C6838U
#define COLOUR_PARCHMENT 0xFFE9DCC0U
#define COLOUR_RED_INK 0xFF9C2438U
#define COLOUR_GREEN_INK 0xFF1C6040U
#define COLOUR_GOOD 0xFF7BE3A4U
#define COLOUR_BAD 0xFFFF9B94U
#define COLOUR_WHITE 0xFFFFFFFFU

enum {
    MARGIN = 22,
    GAP = 14,
    SMALL_GAP = 8,
    PANEL_RADIUS = 20,
    CONTROL_HEIGHT = 48,
    SMALL_CONTROL_HEIGHT = 40,
};

enum { TIME_QUICK = 110, TIME_EASY = 220, TIME_SLOW = 450 };

#define STYLE_DISPLAY \
    ((TextStyle){.size = 44, .weight = WEIGHT_BLACK, .colour = COLOUR_GOLD, .outline = COLOUR_INK})
#define STYLE_TITLE \
    ((TextStyle){.size = 34, .weight = WEIGHT_BLACK, .colour = COLOUR_TEXT, .outline = COLOUR_INK})
#define STYLE_HEADING \
    ((TextStyle){.size = 23, .weight = WEIGHT_BLACK, .colour = COLOUR_TEXT, .outline = COLOUR_INK})
#define STYLE_STRONG ((TextStyle){.size = 18, .weight = WEIGHT_BOLD, .colour = COLOUR_TEXT})
#define STYLE_BODY ((TextStyle){.size = 18, .colour = COLOUR_TEXT})
#define STYLE_NOTE ((TextStyle){.size = 16, .colour = COLOUR_MUTED})

static inline TextStyle in_colour(TextStyle style, Colour colour)
{
    style.colour = colour;
    return style;
}

/* For paper: plain ink, or fainter for a note. */
static inline TextStyle in_ink(TextStyle style)
{
    return in_colour(style, style.colour == COLOUR_MUTED ? COLOUR_FAINT_INK : COLOUR_INK);
}

static inline TextStyle in_size(TextStyle style, float size)
{
    style.size = size;
    return style;
}

static inline TextStyle to_left(TextStyle style)
{
    style.align = ALIGN_LEFT;
    return style;
}

static inline TextStyle to_right(TextStyle style)
{
    style.align = ALIGN_RIGHT;
    return style;
}

/* For text that stands straight on a room. */
static inline TextStyle outlined(TextStyle style)
{
    style.outline = COLOUR_INK;
    return style;
}

static inline TextStyle wrapped(TextStyle style)
{
    style.wraps = true;
    return style;
}

static inline Colour character_colour(int character)
{
    static const Colour colours[] = {0xFFFFB454, 0xFF5CC8FF, 0xFFFF92B6, 0xFF9BE564,
                                     0xFFC4A7FF, 0xFF4FE0CE, 0xFFFFF08A, 0xFFE4E7F5};
    return colours[(size_t)character % SDL_arraysize(colours)];
}
