#include "sweep/calls.h"

#include <string.h>

/* A longer rack may search to the limit of 256 MiB, which tests/cli/limits covers. */
enum { LONGEST_SOLVED = 12 };

static ParlourTubes *any_tubes(void)
{
    static const char *const racks[] = {"PP,RR,GG", "RG,PR,GP", ",,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,A",
                                        "ABCDEFGHIJKLMNOPQRSTUVWXYZABCDEF,"};
    const char *text = any_text(racks[any_below(one_in(2) ? 2 : 4)]);
    int capacity = one_in(2) ? PARLOUR_MAX_CAPACITY : any_index(6);
    int flipped = one_in(4) ? any_int() : PARLOUR_NO_TUBE;
    ParlourTubes *tubes = NULL;
    bool created = TRY(parlour_tubes_create, OR_NULL(text), capacity, flipped, OR_NULL(&tubes));
    CHECK(created == (tubes != NULL));
    return tubes;
}

static bool make_any_move(ParlourTubes *tubes)
{
    int from = any_index(3);
    int to = any_index(3);
    switch (any_below(4)) {
    case 0:
        return TRY(parlour_tubes_flip, OR_NULL(tubes), from);
    case 1:
        return TRY(parlour_tubes_transfer, OR_NULL(tubes), from, to, any_index(3));
    case 2:
        return TRY(parlour_tubes_transfer_all, OR_NULL(tubes), from, to);
    default:
        return TRY(parlour_tubes_reorder, OR_NULL(tubes), from, to);
    }
}

static void look(const ParlourTubes *tubes)
{
    int count = CALL(parlour_tubes_count, tubes);
    int capacity = CALL(parlour_tubes_capacity, tubes);
    CHECK(CALL(parlour_tubes_flipped, tubes) < count);
    int tube = any_index(3);
    bool exists = tube >= 0 && tube < count;
    CHECK((int)strlen(CALL(parlour_tubes_balls, tubes, tube)) <= (exists ? capacity : 0));
    CHECK((CALL(parlour_tubes_origin, tubes, tube) != PARLOUR_NO_TUBE) == exists);
    CHECK(WRITE(parlour_tubes_text, OR_NULL(tubes)) < PARLOUR_TUBES_TEXT_SIZE);
    CHECK(WRITE(parlour_tubes_repr, OR_NULL(tubes)) < PARLOUR_TUBES_TEXT_SIZE);
    CHECK(WRITE(parlour_tubes_picture, OR_NULL(tubes)) < PARLOUR_TUBES_TEXT_SIZE);
}

static void solve(const ParlourTubes *tubes, const ParlourTubes *goal)
{
    bool is_equal = CALL(parlour_tubes_equal, tubes, goal);
    ParlourTubeMove *moves = NULL;
    int count = -1;
    if (TRY(parlour_tubes_solve, OR_NULL(tubes), OR_NULL(goal), OR_NULL(&moves), OR_NULL(&count))) {
        CHECK((count == 0) == is_equal);
    } else {
        CHECK(moves == NULL && count == -1);
    }
    free(moves);
}

void sweep_tubes(void)
{
    ParlourTubes *tubes = any_tubes();
    for (int move = 0; move < 8; move++) {
        char before[PARLOUR_TUBES_TEXT_SIZE];
        char after[PARLOUR_TUBES_TEXT_SIZE];
        parlour_tubes_repr(tubes, before, sizeof before);
        if (!make_any_move(tubes)) {
            parlour_tubes_repr(tubes, after, sizeof after);
            CHECK_TEXT(after, before);
        }
    }
    look(tubes);
    ParlourTubes *goal = any_tubes();
    if (parlour_tubes_text(tubes, NULL, 0) <= LONGEST_SOLVED) {
        solve(tubes, goal);
    }
    CALL(parlour_tubes_destroy, goal);
    CALL(parlour_tubes_destroy, tubes);
}
