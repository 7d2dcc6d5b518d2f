/* Draws tubes and balls. Lengths along a tube are in the art's units, down from its mouth. */
#pragma once

#include "ui/ui.h"

enum {
    TUBE_WIDTH = 160,
    TUBE_LENGTH = 500,
    BALL_SIZE = 100,
    LOWEST_BALL = 436,
    BALL_ON_CORK = 118
};

#define COLOUR_GLASS 0xFFBFD4F2U

typedef struct {
    Point centre;
    float unit; /* canvas units to one of the art's */
    float angle;
    Colour rim;
    bool corked;
} Glass;

/* Where a point of the tube, `aside` from its axis, is on the canvas. */
Point glass_point(const Glass *glass, float aside, float along);
void glass_draw_back(Ui *ui, const Glass *glass);
void glass_draw_ball(Ui *ui, const Glass *glass, char ball, Point centre, float spin);
void glass_draw_front(Ui *ui, const Glass *glass);
/* A whole tube with its balls at rest. */
void glass_draw(Ui *ui, const Glass *glass, const char *balls);
