/* Any grid up to 20 x 20 as a system of equations, one for each card. */
#pragma once

#include "dressage/grid.h"

/* Every solution: one of them, plus any choice of the quiet sets, whose turns change nothing. */
typedef struct {
    CardSet turns;
    CardSet *quiet; /* each has a card that no other has */
    int freedom;    /* how many they are */
    int fewest;     /* no solution is shorter, going by how many cards are face down */
} Solutions;

/* The caller frees `quiet`, even where this fails. */
ParlourStatus equations_solve(const ParlourGrid *grid, Solutions *solutions, ParlourError *error);

/* Quiet sets that share cards with each other and with no others, so that the best choice out of
 * them does not depend on the rest. */
typedef struct {
    CardSet *quiet;
    int count;
    CardSet cards;
} Part;

/* The part of quiet set `first`, out of those from there on, which it puts in a new order. */
Part solutions_take_part(Solutions *solutions, int first);
