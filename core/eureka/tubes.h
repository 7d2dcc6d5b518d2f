#pragma once

#include <parlour/eureka.h>

typedef struct {
    char balls[PARLOUR_MAX_CAPACITY + 1];
    unsigned char origin;
} Tube;

/* A plain value: copy it by assignment. */
struct ParlourTubes {
    int count;
    int capacity;
    int flipped;
    Tube tubes[PARLOUR_MAX_TUBES];
};

/* parlour_tubes_create, into a value that the caller owns. */
ParlourStatus tubes_read(const char *text, int capacity, int flipped, ParlourTubes *tubes,
                         ParlourError *error);
/* How many balls a tube holds: none where there is no such tube. */
int tubes_height(const ParlourTubes *tubes, int tube);
/* Whether both have as many tubes, and as many balls of each colour. */
bool tubes_same_pieces(const ParlourTubes *first, const ParlourTubes *second);
