/* The header, a board for each seat, a phone, and the choice among all the arrangements. */
#include "views/layout/parts.h"

enum { CLOCK_WIDTH = 132, HANDHELD_BAR_HEIGHT = 60 };

#define KEY_ROW_ASPECT 4.2F

/* The header lies over the top of what is left of `area`. */
static Layout place_header(Box *area)
{
    Layout layout = {.area = *area};
    *area = box_inset(*area, MARGIN, GAP - 2);
    Box header = {area->x, area->y, area->width, HEADER_HEIGHT};
    layout.title = cut_left(&header, TITLE_WIDTH, GAP);
    layout.room.heading = box_inset(layout.title, 0, 4);
    layout.corner = box_fit(cut_right(&header, CONTROL_HEIGHT, SMALL_GAP), 1);
    layout.clock = box_centred(cut_right(&header, CLOCK_WIDTH, GAP), CLOCK_WIDTH, 44);
    layout.news = box_centred(header, NEWS_WIDTH, HEADER_HEIGHT);
    return layout;
}

static int rows_for(int count, int columns)
{
    return (count + columns - 1) / columns;
}

static SeatPlace place_in_grid(Box area, int count, int columns, int seat)
{
    int rows = rows_for(count, columns);
    Box whole = box_cell(area, columns, rows, seat, SEAT_GAP);
    int missing = seat / columns == rows - 1 ? rows * columns - count : 0;
    return place_seat(box_moved(whole, (float)missing * (whole.width + SEAT_GAP) / 2, 0),
                      whole.height < 320 ? LOW_PLATE_HEIGHT : PLATE_HEIGHT);
}

/* The number of columns that gives boards of this shape the most room. */
static int best_columns(Box area, int count, float aspect)
{
    int columns = 1;
    float best = 0;
    for (int tried = 1; tried <= count; tried++) {
        Box board = place_in_grid(area, count, tried, 0).board;
        float size = board.width < NARROWEST_PLATE ? 0 : box_fit(board, aspect).height;
        if (size > best + 1) {
            best = size;
            columns = tried;
        }
    }
    return columns;
}

/* The card hangs in the middle of `strip`, with the news on its right, under the clock. */
static void place_card(Layout *layout, Box strip, float widest)
{
    layout->challenge = box_centred(strip, fminf(strip.height * 1.5F, widest), strip.height);
    layout->room.focus = layout->challenge;
    Box flank = cut_right(&strip, (strip.width - layout->challenge.width) / 2 - GAP, 0);
    cut_top(&flank, HEADER_HEIGHT, 4);
    layout->news =
        box_centred(flank, fminf(flank.width, NEWS_WIDTH), fminf(flank.height, NEWS_HEIGHT));
}

/* One board fills the room, with the card and the others' plates beside it or above. */
static void place_featured(Layout *layout, Box area, int count, int featured)
{
    enum { PITCH = LOW_PLATE_HEIGHT + GAP };
    place_bar(layout, &area);
    cut_top(&area, HEADER_HEIGHT, SMALL_GAP);
    bool is_stacked = is_tall(area);
    Box top = is_stacked ? cut_top(&area, (PARLOUR_MAX_SEATS - 1) * PITCH, GAP) : (Box){0};
    Box plates = cut_right(is_stacked ? &top : &area, NARROWEST_PLATE, GAP);
    Box card = is_stacked ? top : cut_left(&area, fminf(area.width * 0.36F, 420), GAP);
    layout->challenge = layout->room.focus = box_fit(card, 1.25F);
    layout->seats[featured] = place_seat(area, PLATE_HEIGHT);
    layout->room.clear = (Box){0, layout->title.y, layout->area.width, layout->area.height};
    layout->room.floor = area.y + area.height - PLATE_HEIGHT;
    plates = box_centred(plates, plates.width, (float)((count - 1) * PITCH));
    for (int seat = 0; seat < count; seat++) {
        if (seat != featured) {
            Box plate = cut_top(&plates, LOW_PLATE_HEIGHT, GAP);
            layout->seats[seat] = (SeatPlace){.whole = plate, .plate = plate};
        }
    }
}

static void place_race(Layout *layout, Box area, const ParlourSetup *setup, const View *view)
{
    int count = setup->seat_count;
    place_bar(layout, &area);
    if (view->shows_challenge_in_races) {
        float height = fminf(area.height * (count <= 4 ? 0.34F : 0.235F), 320);
        place_card(layout, cut_top(&area, height, 4), area.width - 2 * (TITLE_WIDTH + 4));
    } else {
        cut_top(&area, HEADER_HEIGHT, SMALL_GAP);
    }
    layout->room.clear = area;
    layout->room.floor = area.y + area.height - PLATE_HEIGHT;

    int columns = best_columns(area, count, view->board_aspect(setup));
    for (int seat = 0; seat < count; seat++) {
        layout->seats[seat] = place_in_grid(area, count, columns, seat);
    }
}

Layout layout_handheld(Box area, ParlourGame game, int seat)
{
    const View *view = view_of(game);
    Layout layout = {.area = area, .room.clear = area};
    SeatPlace *place = &layout.seats[seat];
    area = box_inset(area, SEAT_GAP, SEAT_GAP - 2);
    /* Upright, the plate, the card and the bar lie across the board. Sideways they stand beside it.
     */
    Box column =
        is_tall(area) ? (Box){0} : cut_left(&area, fminf(area.width * 0.34F, SIDE_WIDTH), SEAT_GAP);
    Box *around = is_tall(layout.area) ? &area : &column;
    cut_top(around, GAP, 0); /* for the ears */
    place->plate = cut_top(around, LOW_PLATE_HEIGHT + 4, GAP);
    layout.speech = layout.next = layout.controls =
        cut_bottom(around, HANDHELD_BAR_HEIGHT, SMALL_GAP);
    if (view->shows_challenge_in_races) {
        layout.challenge = box_fit(
            around == &area ? cut_top(&area, area.height * 0.34F, 0) : column, CHALLENGE_ASPECT);
    } else if (around == &column) {
        layout.player = column;
    }
    place->whole = place->board = area;
    layout.table = view->draw_table ? area : (Box){0};
    layout.room.floor = area.y + area.height - 1;
    return layout;
}

Layout layout_match(Box area, const ParlourSetup *setup, ParlourGame game, LayoutExtras extras)
{
    const View *view = view_of(game);
    Layout layout = place_header(&area);
    if (extras.method && view->draw_table) {
        place_table_method(&layout, area);
    } else if (extras.method) {
        place_single_method(&layout, area, view);
    } else if (view->draw_table && setup->seat_count == 1) {
        place_solo_table(&layout, area, extras);
    } else if (view->draw_table) {
        place_shared_table(&layout, area, setup->seat_count, extras);
    } else if (setup->seat_count == 1 || setup->turns) {
        place_single(&layout, area, setup, view, extras);
    } else if (extras.featured) {
        place_featured(&layout, area, setup->seat_count, __builtin_ctz(extras.featured));
    } else {
        place_race(&layout, area, setup, view);
    }
    return layout;
}

Layout layout_practice(Box area, const ParlourSetup *setup, unsigned seats)
{
    const View *view = view_of(setup->game);
    Layout layout = {.area = area, .room.floor = area.y + area.height - PLATE_HEIGHT};
    int count = __builtin_popcount(seats);
    int columns =
        best_columns(area, count, view->board_aspect ? view->board_aspect(setup) : KEY_ROW_ASPECT);
    for (int seat = 0, place = 0; seat < setup->seat_count; seat++) {
        if (seats >> seat & 1) {
            layout.seats[seat] = place_in_grid(area, count, columns, place++);
        }
    }
    return layout;
}

bool layout_is_readable(const ParlourSetup *setup, ParlourGame game)
{
    const View *view = view_of(game);
    if (!view->is_readable || setup->seat_count == 1 || setup->turns) {
        return true;
    }
    Layout layout = layout_match((Box){0, 0, 1280, 720}, setup, game, (LayoutExtras){0});
    return view->is_readable(layout.seats[0].board, setup);
}
