#include "eureka/tubes.h"

#include "base/status.h"

#include <stdlib.h>
#include <string.h>

static bool has_tube(const ParlourTubes *tubes, int tube)
{
    return tubes && tube >= 0 && tube < tubes->count;
}

static ParlourStatus check_tubes(const ParlourTubes *tubes, int first, int second,
                                 ParlourError *error)
{
    RETURN_IF_NULL(tubes, error);
    if (has_tube(tubes, first) && has_tube(tubes, second)) {
        return PARLOUR_OK;
    }
    return REFUSE(error, PARLOUR_INVALID_MOVE, "there is no tube %d; tubes run from 0 to %d",
                  has_tube(tubes, first) ? second : first, tubes->count - 1);
}

ParlourStatus parlour_tubes_create(const char *text, int capacity, int flipped,
                                   ParlourTubes **tubes, ParlourError *error)
{
    RETURN_IF_NULL(text, error);
    RETURN_IF_NULL(tubes, error);
    ParlourTubes value;
    ParlourStatus status = tubes_read(text, capacity, flipped, &value, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    ParlourTubes *created = malloc(sizeof *created);
    if (!created) {
        return REFUSE_MEMORY(error);
    }
    *created = value;
    *tubes = created;
    return PARLOUR_OK;
}

void parlour_tubes_destroy(ParlourTubes *tubes)
{
    free(tubes);
}

int parlour_tubes_count(const ParlourTubes *tubes)
{
    return tubes ? tubes->count : 0;
}

int parlour_tubes_capacity(const ParlourTubes *tubes)
{
    return tubes ? tubes->capacity : 0;
}

int parlour_tubes_flipped(const ParlourTubes *tubes)
{
    return tubes ? tubes->flipped : PARLOUR_NO_TUBE;
}

const char *parlour_tubes_balls(const ParlourTubes *tubes, int tube)
{
    return has_tube(tubes, tube) ? tubes->tubes[tube].balls : "";
}

int parlour_tubes_origin(const ParlourTubes *tubes, int tube)
{
    return has_tube(tubes, tube) ? tubes->tubes[tube].origin : PARLOUR_NO_TUBE;
}

int tubes_height(const ParlourTubes *tubes, int tube)
{
    return (int)strlen(parlour_tubes_balls(tubes, tube));
}

ParlourStatus parlour_tubes_flip(ParlourTubes *tubes, int tube, ParlourError *error)
{
    ParlourStatus status = check_tubes(tubes, tube, tube, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    if (tubes->flipped != PARLOUR_NO_TUBE && tubes->flipped != tube) {
        return REFUSE(error, PARLOUR_SECOND_FLIP, "tube %d is already upside down", tubes->flipped);
    }
    char *balls = tubes->tubes[tube].balls;
    for (int low = 0, high = tubes_height(tubes, tube) - 1; low < high; low++, high--) {
        char kept = balls[low];
        balls[low] = balls[high];
        balls[high] = kept;
    }
    tubes->flipped = tubes->flipped == tube ? PARLOUR_NO_TUBE : tube;
    return PARLOUR_OK;
}

static ParlourStatus check_transfer(const ParlourTubes *tubes, int from, int to, int count,
                                    ParlourError *error)
{
    ParlourStatus status = check_tubes(tubes, from, to, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    if (from == to) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "tube %d cannot be poured into itself", from);
    }
    if (count < 0) {
        return REFUSE(error, PARLOUR_INVALID_MOVE, "%d is not a number of balls", count);
    }
    if (tubes->flipped != PARLOUR_NO_TUBE) {
        return REFUSE(error, PARLOUR_POUR_WHILE_FLIPPED, "tube %d is upside down", tubes->flipped);
    }
    if (count > tubes_height(tubes, from)) {
        return REFUSE(error, PARLOUR_TOO_FEW_BALLS, "tube %d has %d of the %d balls to pour", from,
                      tubes_height(tubes, from), count);
    }
    if (count > tubes->capacity - tubes_height(tubes, to)) {
        return REFUSE(error, PARLOUR_TUBE_FULL, "tube %d holds at most %d ball%s", to,
                      tubes->capacity, tubes->capacity == 1 ? "" : "s");
    }
    return PARLOUR_OK;
}

ParlourStatus parlour_tubes_transfer(ParlourTubes *tubes, int from, int to, int count,
                                     ParlourError *error)
{
    ParlourStatus status = check_transfer(tubes, from, to, count, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    char *source = strchr(tubes->tubes[from].balls, '\0');
    char *target = strchr(tubes->tubes[to].balls, '\0');
    for (int ball = 0; ball < count; ball++) {
        *target++ = *--source;
        *source = '\0';
    }
    *target = '\0';
    return PARLOUR_OK;
}

ParlourStatus parlour_tubes_transfer_all(ParlourTubes *tubes, int from, int to, ParlourError *error)
{
    return parlour_tubes_transfer(tubes, from, to, tubes_height(tubes, from), error);
}

ParlourStatus parlour_tubes_reorder(ParlourTubes *tubes, int tube, int place, ParlourError *error)
{
    ParlourStatus status = check_tubes(tubes, tube, place, error);
    if (status != PARLOUR_OK) {
        return status;
    }
    while (tube != place) {
        int next = tube < place ? tube + 1 : tube - 1;
        Tube kept = tubes->tubes[tube];
        tubes->tubes[tube] = tubes->tubes[next];
        tubes->tubes[next] = kept;
        if (tubes->flipped == tube || tubes->flipped == next) {
            tubes->flipped = tube + next - tubes->flipped;
        }
        tube = next;
    }
    return PARLOUR_OK;
}

bool parlour_tubes_equal(const ParlourTubes *first, const ParlourTubes *second)
{
    if (!first || !second || first->count != second->count) {
        return false;
    }
    bool paired[PARLOUR_MAX_TUBES] = {false};
    for (int tube = 0; tube < first->count; tube++) {
        int twin = 0;
        while (twin < second->count &&
               (paired[twin] || strcmp(first->tubes[tube].balls, second->tubes[twin].balls) != 0)) {
            twin++;
        }
        if (twin == second->count) {
            return false;
        }
        paired[twin] = true;
    }
    return true;
}

static void count_colours(const ParlourTubes *tubes, int *counts)
{
    for (int tube = 0; tube < tubes->count; tube++) {
        for (const char *ball = tubes->tubes[tube].balls; *ball; ball++) {
            counts[*ball - 'A']++;
        }
    }
}

bool tubes_same_pieces(const ParlourTubes *first, const ParlourTubes *second)
{
    int counts[2]['Z' - 'A' + 1] = {{0}};
    count_colours(first, counts[0]);
    count_colours(second, counts[1]);
    return first->count == second->count && memcmp(counts[0], counts[1], sizeof counts[0]) == 0;
}
