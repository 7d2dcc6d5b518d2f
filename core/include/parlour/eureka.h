/* Eureka: test tubes of coloured balls.
 *
 * Tubes are numbered from 0, left to right. A ball is a capital letter. A tube is always read from
 * bottom to top as seen, so flipping one reverses its balls.
 *
 * Functions that write text work as snprintf does: they return the whole length, and write as
 * much as fits with a closing NUL. */
#pragma once

#include <parlour/status.h>

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PARLOUR_MAX_TUBES = 32,
    PARLOUR_MAX_CAPACITY = 32,
    PARLOUR_DEFAULT_CAPACITY = 4,
    PARLOUR_NO_TUBE = -1,
    PARLOUR_TUBES_TEXT_SIZE = 4400, /* holds any text form of any tubes */
};

typedef struct ParlourTubes ParlourTubes;

/* Reads tubes such as "RPG,G,PR", in either case and with any spaces around the commas. `flipped`
 * is the tube that stands upside down, or PARLOUR_NO_TUBE. The caller destroys `*tubes`. */
ParlourStatus parlour_tubes_create(const char *text, int capacity, int flipped,
                                   ParlourTubes **tubes, ParlourError *error);
void parlour_tubes_destroy(ParlourTubes *tubes);

int parlour_tubes_count(const ParlourTubes *tubes);
int parlour_tubes_capacity(const ParlourTubes *tubes);
/* PARLOUR_NO_TUBE where all are upright, and for NULL. */
int parlour_tubes_flipped(const ParlourTubes *tubes);
/* A tube's balls, valid until the tubes change. Empty where there is no such tube. */
const char *parlour_tubes_balls(const ParlourTubes *tubes, int tube);
/* The number that a tube had before any reordering. PARLOUR_NO_TUBE for NULL or no such tube. */
int parlour_tubes_origin(const ParlourTubes *tubes, int tube);

/* Turns a tube upside down, or back. At most one tube is upside down at a time. */
ParlourStatus parlour_tubes_flip(ParlourTubes *tubes, int tube, ParlourError *error);
/* Pours `count` balls, one by one, which reverses their order. All tubes must be upright. */
ParlourStatus parlour_tubes_transfer(ParlourTubes *tubes, int from, int to, int count,
                                     ParlourError *error);
ParlourStatus parlour_tubes_transfer_all(ParlourTubes *tubes, int from, int to,
                                         ParlourError *error);
/* Takes a tube out of the rack and puts it back as number `place`. This is not a move. */
ParlourStatus parlour_tubes_reorder(ParlourTubes *tubes, int tube, int place, ParlourError *error);

/* Whether both hold the same tubes, in any order. Capacity and flipping do not count. */
bool parlour_tubes_equal(const ParlourTubes *first, const ParlourTubes *second);

/* RG,PG,RP */
size_t parlour_tubes_text(const ParlourTubes *tubes, char *buffer, size_t size);
/* Eureka('RG,PG,RP', maximum=4, flipped=2) */
size_t parlour_tubes_repr(const ParlourTubes *tubes, char *buffer, size_t size);
/* A picture in capacity + 2 lines, with no newline after the last. */
size_t parlour_tubes_picture(const ParlourTubes *tubes, char *buffer, size_t size);

/* One move: `count` balls poured, or, where `to` is PARLOUR_NO_TUBE, a flip of tube `from`. */
typedef struct {
    int from;
    int to;
    int count;
} ParlourTubeMove;

/* Finds a shortest list of moves that makes `tubes` equal to `goal`, whose own capacity and flip
 * do not count. The caller frees `*moves` with free(). Refuses with PARLOUR_NO_SOLUTION, or with
 * PARLOUR_PAST_LIMIT where the search would need more than 256 MiB. */
ParlourStatus parlour_tubes_solve(const ParlourTubes *tubes, const ParlourTubes *goal,
                                  ParlourTubeMove **moves, int *move_count, ParlourError *error);

#ifdef __cplusplus
}
#endif
