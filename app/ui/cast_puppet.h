/* A character as a puppet: small pictures, shared where they can be, that hang from joints.
 *
 * Lengths are in the units of the art, in which a head is 128 wide. */
#pragma once

#include "ui/cast.h"

/* Angles from hanging straight down; positive is outward and up. */
typedef struct {
    float upper, lower;
    bool is_fist;
} Arm;

typedef struct {
    Mood face;
    bool is_talking; /* the mouth is open, whatever the face */
    float sign;      /* the size of the mood's sign beside the head, up to about 1 */
    Point shift;     /* of the whole */
    float lean;      /* of the body, clockwise about the feet */
    float nod;       /* of the head, clockwise */
    float tilt;  /* the same, but only on a figure: a head alone rests upright, and so is sharp */
    float droop; /* how far a figure's head sinks */
    float wag;   /* of the tail, clockwise */
    Arm left, right; /* as the viewer sees them */
    bool has_trophy;
} Pose;

void puppet_draw_head(Canvas *canvas, Box box, Character who, const Pose *pose);
void puppet_draw_figure(Canvas *canvas, Box box, Character who, const Pose *pose);
