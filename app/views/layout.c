#include "views/layout.h"

#include "ui/cast.h"
#include "views/method.h"
#include "views/view.h"

enum {
    HEADER_HEIGHT = 62,
    TITLE_WIDTH = 320,
    CLOCK_WIDTH = 132,
    NEWS_WIDTH = 340,
    NEWS_HEIGHT = 92,
    BAR_HEIGHT = 46,
    HANDHELD_BAR_HEIGHT = 60,
    METHOD_BAR_HEIGHT = 68,
    NEXT_WIDTH = 220,
    PLATE_HEIGHT = 52,
    LOW_PLATE_HEIGHT = 44,
    NARROWEST_PLATE = 236,
    WIDEST_PLATE = 420,
    TABLE_SEAT_HEIGHT = 104, /* a plate, and a stamp over it */
    KEYED_SEAT_HEIGHT = 136, /* or a row of keys */
    WIDEST_FLANK = 320,
    SIDE_WIDTH = 272,
    COACH_WIDTH = 264,
    SEAT_GAP = 12,
};

#define TABLE_ASPECT 4.2F
#define KEY_ROW_ASPECT 4.2F

static bool is_tall(Box area)
{
    return area.height > area.width;
}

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

static void place_bar_of(Layout *layout, Box *area, float height)
{
    Box bar = cut_bottom(area, height, SMALL_GAP);
    layout->coach = box_inset(cut_left(&bar, height, MARGIN + 4), -6, -6);
    layout->speech = bar;
    layout->next = box_centred(cut_right(&bar, NEXT_WIDTH, 0), NEXT_WIDTH, BAR_HEIGHT);
}

static void place_bar(Layout *layout, Box *area)
{
    place_bar_of(layout, area, BAR_HEIGHT);
}

static void place_standing_coach(Layout *layout, Box column, float height)
{
    layout->coach =
        box_centred(cut_bottom(&column, height, MARGIN), height * CAST_FIGURE_ASPECT, height);
    layout->speech = cut_bottom(&column, fminf(column.height, 300), 0);
}

static SeatPlace place_seat(Box whole, float plate_height)
{
    Box board = whole;
    Box plate = cut_bottom(&board, plate_height, plate_height < whole.height ? 6 : 0);
    return (SeatPlace){whole, board,
                       box_centred(plate, fminf(plate.width, WIDEST_PLATE), plate.height)};
}

/* ---- A board for each seat ---- */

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

/* ---- One large board ---- */

/* From the foot of `side` upwards. */
static void place_slate(Layout *layout, Box *side, bool has_tools)
{
    layout->slate = cut_bottom(side, has_tools ? 280 : 160, 6);
    Box inside = box_inset(layout->slate, GAP + 2, GAP + 2);
    layout->figures = cut_top(&inside, 60, 2);
    layout->progress = cut_top(&inside, 66, SMALL_GAP);
    layout->tools = has_tools ? inside : (Box){0};
    Box plate = cut_bottom(side, LOW_PLATE_HEIGHT, GAP);
    layout->seats[0] = place_seat(plate, plate.height);
}

static void place_waiting_seats(Layout *layout, Box *side, int count)
{
    float height = count > 5 ? LOW_PLATE_HEIGHT : PLATE_HEIGHT;
    float gap = count > 5 ? 6 : SEAT_GAP;
    for (int seat = count - 1; seat >= 0; seat--) {
        layout->seats[seat] = place_seat(cut_bottom(side, height, gap), height);
    }
}

static void place_player(Layout *layout, Box *area)
{
    Box column = cut_right(area, is_tall(*area) ? 170 : 150, SMALL_GAP);
    layout->controls = cut_bottom(&column, PLATE_HEIGHT + 6, SMALL_GAP);
    layout->player = cut_bottom(&column, column.width / CAST_FIGURE_ASPECT, 0);
}

/* Whether the coach can stand beside a board without making it much smaller. */
static bool has_room_for_coach(Box area, float aspect)
{
    cut_left(&area, SIDE_WIDTH, GAP);
    Box over_bar = area;
    cut_bottom(&over_bar, BAR_HEIGHT, SMALL_GAP);
    cut_right(&area, COACH_WIDTH, GAP);
    return box_fit(area, aspect).height >= 0.93F * box_fit(over_bar, aspect).height;
}

static void place_arena(Layout *layout, Box area, Box side)
{
    layout->arena = area;
    /* Props keep to the top of the wall, where lamps can hang over the board. */
    layout->room.heading = (Box){side.x, layout->title.y, side.width, layout->area.height};
    layout->room.focus = (Box){box_centre(area).x - 100, layout->title.y, 200, HEADER_HEIGHT};
    layout->room.clear = (Box){0, area.y + 92, layout->area.width, area.height};
    layout->room.floor = area.y + area.height;
}

static void place_single(Layout *layout, Box area, const ParlourSetup *setup, const View *view,
                         LayoutExtras extras)
{
    cut_top(&area, HEADER_HEIGHT, SMALL_GAP);
    bool is_stacked = is_tall(area);
    if (!setup->turns && !extras.best_run && !is_stacked &&
        has_room_for_coach(area, view->board_aspect(setup))) {
        Box column = cut_right(&area, COACH_WIDTH, GAP);
        layout->next = box_centred(cut_bottom(&column, 52, SMALL_GAP), NEXT_WIDTH, 52);
        place_standing_coach(layout, column, 230);
    } else {
        place_bar(layout, &area);
    }
    Box top = is_stacked ? cut_top(&area, setup->turns ? 410 : 340, GAP) : (Box){0};
    Box side = cut_left(is_stacked ? &top : &area, SIDE_WIDTH, GAP);
    if (setup->turns) {
        place_waiting_seats(layout, &side, setup->seat_count);
        place_player(layout, &area);
    } else {
        place_slate(layout, &side, extras.tools);
    }
    layout->challenge = box_fit(is_stacked ? top : side, 1.25F);
    if (extras.best_run) {
        layout->best_run = cut_right(&area, area.width * 0.33F, GAP);
    }
    place_arena(layout, area, side);
}

/* A lesson in method has no figures and no clock, and its coach has more to say. */
static void place_method_slate(Layout *layout, Box slate)
{
    layout->slate = slate;
    layout->tools = box_inset(slate, GAP + 2, GAP + 2);
    layout->progress = cut_top(&layout->tools, SMALL_CONTROL_HEIGHT, SMALL_GAP);
    layout->clock = (Box){0};
}

static void place_single_method(Layout *layout, Box area, const View *view)
{
    cut_top(&area, HEADER_HEIGHT, SMALL_GAP);
    bool is_stacked = is_tall(area);
    float spare = clamp((area.width - CANVAS_WIDTH) / 4, 0, 50);
    Box side;
    if (is_stacked) {
        place_bar_of(layout, &area, METHOD_BAR_HEIGHT);
        side = cut_top(&area, 400, GAP);
        layout->method = cut_right(&side, side.width / 2, GAP);
    } else {
        Box column = cut_right(&area, COACH_WIDTH + spare, GAP);
        layout->next = box_centred(cut_bottom(&column, 52, SMALL_GAP), NEXT_WIDTH, 52);
        place_standing_coach(layout, column, 210);
        side = cut_left(&area, SIDE_WIDTH + spare, GAP);
    }
    place_method_slate(layout, cut_bottom(&side, 192, SMALL_GAP));
    if (!view->guide->method->hides_challenge) {
        cut_top(&side, SMALL_GAP, 0); /* for a clip */
        layout->challenge = box_fit(cut_top(&side, 192, SMALL_GAP), 1.25F);
    }
    layout->method = is_stacked ? layout->method : side;
    place_arena(layout, area, side);
    layout->room.clear = is_stacked ? layout->area : layout->room.clear;
}

/* ---- A table that all share ---- */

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

static void place_solo_table(Layout *layout, Box area, LayoutExtras extras)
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

static void place_table_method(Layout *layout, Box area)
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
static void place_shared_table(Layout *layout, Box area, int count, LayoutExtras extras)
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

bool layout_is_readable(const ParlourSetup *setup)
{
    bool readable = true;
    for (ParlourGame game = FIRST_GAME; game <= LAST_GAME; game++) {
        const View *view = view_of(game);
        bool is_played = setup_plays(setup, game);
        if (is_played && view->is_readable && setup->seat_count > 1 && !setup->turns) {
            Layout layout = layout_match((Box){0, 0, 1280, 720}, setup, game, (LayoutExtras){0});
            readable &= view->is_readable(layout.seats[0].board, setup);
        }
    }
    return readable;
}
