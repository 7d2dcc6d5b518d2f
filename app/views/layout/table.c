/* A table that all seats share, with the card hanging over it. */
#include "views/layout/parts.h"

enum {
    TABLE_SEAT_HEIGHT = 104, /* a plate, and a stamp over it */
    KEYED_SEAT_HEIGHT = 136, /* or a row of keys */
    WIDEST_FLANK = 320,
};

#define TABLE_ASPECT 4.2F

/* In a tall window the card takes the wall's whole width, and `flanks` lie under it. */
static void hang_card_high(Layout *layout, Box wall, Box flanks[2])
{
    cut_top(&wall, HEADER_HEIGHT, GAP);
    Box strip = cut_bottom(&wall, 2 * (KEYED_SEAT_HEIGHT + 6), GAP);
    layout->challenge = box_fit(box_inset(wall, 2 * MARGIN, 0), CHALLENGE_ASPECT);
    flanks[0] = cut_left(&strip, WIDEST_FLANK, 0);
    flanks[1] = cut_right(&strip, WIDEST_FLANK, 0);
}

static void hang_card_between(Layout *layout, Box wall, Box flanks[2])
{
    bool is_under_header = wall.height > wall.width / 2;
    if (is_under_header) {
        cut_top(&wall, HEADER_HEIGHT, GAP);
    }
    float width =
        wall.width - 2 * (float)(is_under_header ? NARROWEST_PLATE + GAP : TITLE_WIDTH - GAP);
    layout->challenge = box_fit(box_centred(wall, width, wall.height), CHALLENGE_ASPECT);
    float flank = (wall.width - layout->challenge.width) / 2 - GAP;
    Box header = {wall.x + wall.width - flank, layout->title.y, flank - CONTROL_HEIGHT - SMALL_GAP,
                  HEADER_HEIGHT};
    if (!is_under_header) {
        layout->news = box_centred(header, fminf(header.width, NEWS_WIDTH), header.height);
        layout->title.width = fminf(layout->title.width, flank + SMALL_GAP);
        cut_top(&wall, HEADER_HEIGHT, SMALL_GAP);
    }
    flanks[0] = cut_left(&wall, fminf(flank, WIDEST_FLANK), 0);
    flanks[1] = cut_right(&wall, fminf(flank, WIDEST_FLANK), 0);
}

/* The card hangs over the table. `flanks` get the free wall on either side. */
static void place_table(Layout *layout, Box area, Box flanks[2])
{
    float height = fminf(area.width / TABLE_ASPECT, area.height * 0.45F);
    layout->table = box_fit(cut_bottom(&area, height, SMALL_GAP), TABLE_ASPECT);
    layout->room.clear = layout->table;
    layout->room.floor = layout->table.y + height * 0.7F;
    if (area.height > area.width * 0.8F) {
        hang_card_high(layout, area, flanks);
    } else {
        hang_card_between(layout, area, flanks);
    }
    layout->room.focus = layout->challenge;
    layout->clock = (Box){0}; /* the card has its own */
}

void place_solo_table(Layout *layout, Box area, LayoutExtras extras)
{
    Box flanks[2];
    place_bar(layout, &area);
    Box front = area;
    float height = extras.key_rows ? KEYED_SEAT_HEIGHT : TABLE_SEAT_HEIGHT;
    front = box_centred(cut_bottom(&front, height, 0), 340, height);
    layout->seats[0] = place_seat(front, PLATE_HEIGHT);
    cut_bottom(&area, extras.key_rows ? height - MARGIN : PLATE_HEIGHT + GAP, 4);
    place_table(layout, area, flanks);
    flanks[0].width = fminf(flanks[0].width, SIDE_WIDTH);
    layout->slate = box_centred(flanks[0], flanks[0].width, 164);
    Box *heading = &layout->room.heading; /* so that no candle ends up behind the slate */
    heading->height = layout->slate.y + layout->slate.height - heading->y;
    Box inside = box_inset(layout->slate, GAP, GAP);
    layout->figures = box_cell(inside, 1, 2, 0, SMALL_GAP);
    layout->progress = box_cell(inside, 1, 2, 1, SMALL_GAP);
    layout->best_run = extras.best_run ? box_centred(flanks[1], flanks[1].width, 104) : (Box){0};
}

void place_table_method(Layout *layout, Box area)
{
    Box flanks[2];
    place_bar_of(layout, &area, METHOD_BAR_HEIGHT);
    Box front = area;
    layout->seats[0] =
        place_seat(box_centred(cut_bottom(&front, TABLE_SEAT_HEIGHT, 0), 340, TABLE_SEAT_HEIGHT),
                   PLATE_HEIGHT);
    cut_bottom(&area, PLATE_HEIGHT + GAP, 4);
    place_table(layout, area, flanks);
    place_method_slate(layout, box_centred(flanks[0], flanks[0].width, 124));
    layout->room.clear = (Box){0, flanks[0].y, layout->area.width, layout->area.height};
    layout->method = box_centred(flanks[1], flanks[1].width, fminf(flanks[1].height, 250));
}

/* The seats sit round the table: down its left, along its front and up its right. */
void place_shared_table(Layout *layout, Box area, int count, LayoutExtras extras)
{
    int each_side = count > 4 ? (count - 3) / 2 : 0;
    int in_front = count - 2 * each_side;
    float height = extras.key_rows ? KEYED_SEAT_HEIGHT : TABLE_SEAT_HEIGHT;
    place_bar(layout, &area);
    Box front = area;
    front = cut_bottom(&front, height, 0);
    front = box_centred(front, fminf(front.width, (float)in_front * WIDEST_PLATE), height);
    cut_bottom(&area, extras.key_rows ? height : PLATE_HEIGHT + GAP, 4);
    Box flanks[2];
    place_table(layout, area, flanks);
    if (each_side == 0) {
        layout->news = box_centred(flanks[1], flanks[1].width, NEWS_HEIGHT);
    } else {
        layout->room.clear = (Box){0, flanks[0].y, layout->area.width, layout->area.height};
    }
    for (int i = 0; i < in_front; i++) {
        layout->seats[each_side + i] =
            place_seat(box_cell(front, in_front, 1, i, SEAT_GAP), PLATE_HEIGHT);
    }
    for (int i = 0; i < 2 * each_side; i++) {
        Box flank = flanks[i % 2];
        Box column = box_centred(flank, flank.width,
                                 fminf((height + 6) * (float)each_side, flank.height + GAP));
        layout->seats[i % 2 ? count - 1 - i / 2 : i / 2] =
            place_seat(box_cell(column, 1, each_side, i / 2, 6), PLATE_HEIGHT);
    }
}
