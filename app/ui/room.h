/* The rooms of the house. A room is wall, light, props and floor, and fits a box of any shape. */
#pragma once

#include "gfx/tiles.h"
#include "ui/ui.h"

typedef struct {
    Box area;    /* all that the room fills, opaquely */
    float floor; /* the y at which the wall ends, in a room that has one */
    Box focus;   /* what the lamps or candles flank, such as the card; may be empty */
    Box clear;   /* pieces stand here: no props are put behind it. May be empty */
    Box heading; /* the title is written here: no props behind it. May be empty */
} RoomPlan;

enum { TABLE_DEPTH = 14 };

typedef void Room(Ui *ui, RoomPlan plan);

void room_parlour(Ui *ui, RoomPlan plan);
/* For a screen with a title at the top, and the rest taken up by whatever it shows. */
RoomPlan room_for_page(Box area);

/* A wooden table down to the foot of `box`. Things stand on it TABLE_DEPTH below the box's top. */
void room_table(Ui *ui, Box box);

/* ---- For building a room ---- */

enum { SIDE_LEFT = -1, SIDE_RIGHT = 1 };

/* The size of its things: 1, but less in a room as small as a painting. */
float room_scale(RoomPlan plan);
Box room_wall(RoomPlan plan);
Box room_floor(RoomPlan plan);
/* A box whose near edge is `distance` in from that side of the room. */
Box room_at_side(RoomPlan plan, int side, float distance, float y, Point size);
/* A box whose near edge is `distance` out from that side of the focus. It is empty where there is
 * no focus, or the place is not free. */
Box room_beside_focus(RoomPlan plan, int side, float distance, float y, Point size);
/* Whether a prop may go here. */
bool room_is_free(RoomPlan plan, Box box);
/* Draws a prop if its place is free, and returns whether it was. */
bool room_prop(Ui *ui, RoomPlan plan, Sprite prop);
/* A pool about the middle of `source`; none if that is empty. */
Pool room_light(Box source, float width, float height, Colour colour);
