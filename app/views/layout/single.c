/* One large board, for solo play, turns and lessons. */
#include "views/layout/parts.h"

#include "ui/cast.h"
#include "views/method.h"

enum { COACH_WIDTH = 264 };

static void place_standing_coach(Layout *layout, Box column, float height)
{
    layout->coach =
        box_centred(cut_bottom(&column, height, MARGIN), height * CAST_FIGURE_ASPECT, height);
    layout->speech = cut_bottom(&column, fminf(column.height, 300), 0);
}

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

void place_single(Layout *layout, Box area, const ParlourSetup *setup, const View *view,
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

void place_single_method(Layout *layout, Box area, const View *view)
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
