#include "views/layout/parts.h"

void place_bar_of(Layout *layout, Box *area, float height)
{
    Box bar = cut_bottom(area, height, SMALL_GAP);
    layout->coach = box_inset(cut_left(&bar, height, MARGIN + 4), -6, -6);
    layout->speech = bar;
    layout->next = box_centred(cut_right(&bar, NEXT_WIDTH, 0), NEXT_WIDTH, BAR_HEIGHT);
}

void place_bar(Layout *layout, Box *area)
{
    place_bar_of(layout, area, BAR_HEIGHT);
}

SeatPlace place_seat(Box whole, float plate_height)
{
    Box board = whole;
    Box plate = cut_bottom(&board, plate_height, plate_height < whole.height ? 6 : 0);
    return (SeatPlace){whole, board,
                       box_centred(plate, fminf(plate.width, WIDEST_PLATE), plate.height)};
}

/* A lesson in method has no figures and no clock, and its coach has more to say. */
void place_method_slate(Layout *layout, Box slate)
{
    layout->slate = slate;
    layout->tools = box_inset(slate, GAP + 2, GAP + 2);
    layout->progress = cut_top(&layout->tools, SMALL_CONTROL_HEIGHT, SMALL_GAP);
    layout->clock = (Box){0};
}
