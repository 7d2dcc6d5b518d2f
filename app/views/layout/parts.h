/* What the arrangements of a match share. Each fills in a layout, from the area under its header.
 */
#pragma once

#include "views/view.h"

enum {
    HEADER_HEIGHT = 62,
    TITLE_WIDTH = 320,
    NEWS_WIDTH = 340,
    NEWS_HEIGHT = 92,
    BAR_HEIGHT = 46,
    METHOD_BAR_HEIGHT = 68,
    NEXT_WIDTH = 220,
    PLATE_HEIGHT = 52,
    LOW_PLATE_HEIGHT = 44,
    NARROWEST_PLATE = 236,
    WIDEST_PLATE = 420,
    SIDE_WIDTH = 272,
    SEAT_GAP = 12,
};

static inline bool is_tall(Box area)
{
    return area.height > area.width;
}

/* parts.c */
/* The coach's strip, which these cut off the foot of `area`. */
void place_bar_of(Layout *layout, Box *area, float height);
void place_bar(Layout *layout, Box *area);
SeatPlace place_seat(Box whole, float plate_height);
void place_method_slate(Layout *layout, Box slate);

/* single.c */
void place_single(Layout *layout, Box area, const ParlourSetup *setup, const View *view,
                  LayoutExtras extras);
void place_single_method(Layout *layout, Box area, const View *view);

/* table.c */
void place_solo_table(Layout *layout, Box area, LayoutExtras extras);
void place_table_method(Layout *layout, Box area);
void place_shared_table(Layout *layout, Box area, int count, LayoutExtras extras);
