#include "eureka/tubes.h"
#include "support/test.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define CHECK_REPR(tubes, expected)                     \
    do {                                                \
        char repr[PARLOUR_TUBES_TEXT_SIZE];             \
        parlour_tubes_repr((tubes), repr, sizeof repr); \
        CHECK_TEXT(repr, (expected));                   \
    } while (false)

static ParlourTubes rack(const char *text, int capacity, int flipped)
{
    ParlourTubes tubes;
    REQUIRE(tubes_read(text, capacity, flipped, &tubes, NULL) == PARLOUR_OK);
    return tubes;
}

static ParlourTubes upright(const char *text)
{
    return rack(text, PARLOUR_DEFAULT_CAPACITY, PARLOUR_NO_TUBE);
}

static bool equal(const ParlourTubes *tubes, const char *text)
{
    ParlourTubes other = upright(text);
    return parlour_tubes_equal(tubes, &other) && parlour_tubes_equal(&other, tubes);
}

/* The four levels of balls, between the lines for the tubes' two ends. */
static void check_picture(const ParlourTubes *tubes, const char *top, const char *levels,
                          const char *bottom)
{
    char actual[PARLOUR_TUBES_TEXT_SIZE];
    char expected[PARLOUR_TUBES_TEXT_SIZE];
    parlour_tubes_picture(tubes, actual, sizeof actual);
    snprintf(expected, sizeof expected, "%s\n%s\n%s", top, levels, bottom);
    CHECK_TEXT(actual, expected);
}

static void check_upright_picture(const ParlourTubes *tubes, const char *levels)
{
    check_picture(tubes, "= = = = = =", levels, "=== === ===");
}

TEST(the_description_pours)
{
    ParlourTubes game = upright("RPG,G,PR");
    CHECK_REPR(&game, "Eureka('RPG,G,PR', maximum=4)");
    check_upright_picture(&game, "| | | | | |\n|G| | | | |\n|P| | | |R|\n|R| |G| |P|");
    parlour_tubes_transfer(&game, 0, 1, 1, NULL);
    CHECK_REPR(&game, "Eureka('RP,GG,PR', maximum=4)");
    check_upright_picture(&game, "| | | | | |\n| | | | | |\n|P| |G| |R|\n|R| |G| |P|");
    parlour_tubes_transfer(&game, 1, 2, 2, NULL);
    CHECK_REPR(&game, "Eureka('RP,,PRGG', maximum=4)");
    check_upright_picture(&game, "| | | | |G|\n| | | | |G|\n|P| | | |R|\n|R| | | |P|");
    parlour_tubes_transfer(&game, 0, 1, 1, NULL);
    CHECK_REPR(&game, "Eureka('R,P,PRGG', maximum=4)");
    check_upright_picture(&game, "| | | | |G|\n| | | | |G|\n| | | | |R|\n|R| |P| |P|");
    parlour_tubes_transfer(&game, 2, 1, 1, NULL);
    parlour_tubes_transfer(&game, 2, 0, 1, NULL);
    CHECK_REPR(&game, "Eureka('RG,PG,PR', maximum=4)");
    check_upright_picture(&game, "| | | | | |\n| | | | | |\n|G| |G| |R|\n|R| |P| |P|");
}

TEST(the_description_flips)
{
    ParlourTubes game = upright("RG,PG,PR");
    CHECK_INT(parlour_tubes_flip(&game, 2, NULL), PARLOUR_OK);
    check_picture(&game, "= = = = ===", "| | | | | |\n| | | | | |\n|G| |G| |P|\n|R| |P| |R|",
                  "=== === = =");
    CHECK(equal(&game, "RP,RG,PG"));
    CHECK(!equal(&game, "PR,RG,PG"));
    CHECK_INT(parlour_tubes_flip(&game, 100, NULL), PARLOUR_INVALID_MOVE);
    CHECK_INT(parlour_tubes_flip(&game, 0, NULL), PARLOUR_SECOND_FLIP);
    CHECK_INT(parlour_tubes_transfer_all(&game, 0, 1, NULL), PARLOUR_POUR_WHILE_FLIPPED);
    CHECK_REPR(&game, "Eureka('RG,PG,RP', maximum=4, flipped=2)");
    CHECK_INT(parlour_tubes_flip(&game, 2, NULL), PARLOUR_OK);
    CHECK_REPR(&game, "Eureka('RG,PG,PR', maximum=4)");
}

TEST(the_description_pours_whole_tubes)
{
    ParlourTubes game = upright("RG,PG,PR");
    CHECK_INT(parlour_tubes_transfer_all(&game, 0, 100, NULL), PARLOUR_INVALID_MOVE);
    CHECK_INT(parlour_tubes_transfer_all(&game, 100, 0, NULL), PARLOUR_INVALID_MOVE);
    CHECK_INT(parlour_tubes_transfer_all(&game, 0, 0, NULL), PARLOUR_INVALID_MOVE);
    CHECK_INT(parlour_tubes_transfer_all(&game, 0, 1, NULL), PARLOUR_OK);
    CHECK_INT(parlour_tubes_transfer_all(&game, 2, 1, NULL), PARLOUR_TUBE_FULL);
    CHECK_INT(parlour_tubes_transfer_all(&game, 0, 1, NULL), PARLOUR_OK);
    CHECK_REPR(&game, "Eureka(',PGGR,PR', maximum=4)");
    check_upright_picture(&game, "| | |R| | |\n| | |G| | |\n| | |G| |R|\n| | |P| |P|");
}

TEST(a_refused_or_empty_pour_changes_nothing)
{
    static const struct {
        ParlourTubeMove move;
        ParlourStatus status;
    } pours[] = {
        {{0, 1, 0}, PARLOUR_OK},
        {{0, 1, -1}, PARLOUR_INVALID_MOVE},
        {{-1, 1, 1}, PARLOUR_INVALID_MOVE},
        {{0, 3, 1}, PARLOUR_INVALID_MOVE},
        {{0, 1, 3}, PARLOUR_TOO_FEW_BALLS},
        {{0, 1, INT_MAX}, PARLOUR_TOO_FEW_BALLS},
        {{0, 2, 2}, PARLOUR_TUBE_FULL},
    };
    ParlourTubes game = upright("RG,P,PRG");
    for (size_t i = 0; i < sizeof pours / sizeof *pours; i++) {
        ParlourTubeMove move = pours[i].move;
        ParlourError error = {0};
        CHECK_INT(parlour_tubes_transfer(&game, move.from, move.to, move.count, &error),
                  pours[i].status);
        CHECK_INT(error.status, pours[i].status);
        CHECK_TEXT(parlour_status_message(error.status), error.status ? "invalid move" : "done");
        CHECK_REPR(&game, "Eureka('RG,P,PRG', maximum=4)");
    }
}

TEST(equality_is_of_multisets)
{
    ParlourTubes game = rack("R,R,G", 1, 2);
    CHECK(equal(&game, "G,R,R"));
    CHECK(!equal(&game, "R,G,G"));
    CHECK(!equal(&game, "R,R,G,"));
}

TEST(a_flipped_tube_is_written_as_seen)
{
    ParlourTubes game = rack(" rg , Pg,RP\r", 2, 2);
    CHECK_REPR(&game, "Eureka('RG,PG,RP', maximum=2, flipped=2)");
    parlour_tubes_flip(&game, 2, NULL);
    CHECK_TEXT(parlour_tubes_balls(&game, 2), "PR");
    CHECK_TEXT(parlour_tubes_balls(&game, 3), "");
}

TEST(reordering_carries_the_flip_and_the_origin)
{
    ParlourTubes game = rack("R,G,P", 4, 1);
    CHECK_INT(parlour_tubes_reorder(&game, 0, 2, NULL), PARLOUR_OK);
    CHECK_INT(parlour_tubes_reorder(&game, 0, 3, NULL), PARLOUR_INVALID_MOVE);
    CHECK_REPR(&game, "Eureka('G,P,R', maximum=4, flipped=0)");
    CHECK_INT(parlour_tubes_origin(&game, 2), 0);
    CHECK_INT(parlour_tubes_origin(&game, 3), PARLOUR_NO_TUBE);
}

static bool is_refused(const char *text, int capacity, int flipped)
{
    ParlourTubes *tubes = NULL;
    ParlourStatus status = parlour_tubes_create(text, capacity, flipped, &tubes, NULL);
    parlour_tubes_destroy(tubes);
    return status == PARLOUR_INVALID_CONFIGURATION && !tubes;
}

TEST(invalid_configurations_are_refused)
{
    CHECK(!is_refused("RRRR,G", 4, 1));
    CHECK(is_refused("RRRRR,G", 4, PARLOUR_NO_TUBE));
    CHECK(is_refused("R,G", 4, 2));
    CHECK(is_refused("R,G", 4, -2));
    CHECK(is_refused("R1,G", 4, PARLOUR_NO_TUBE));
    CHECK(is_refused("R G", 4, PARLOUR_NO_TUBE));
    CHECK(is_refused(",", 0, PARLOUR_NO_TUBE));
    CHECK(is_refused("R", PARLOUR_MAX_CAPACITY + 1, PARLOUR_NO_TUBE));
}

TEST(the_largest_rack_fits_and_one_tube_more_does_not)
{
    enum { FIELD = PARLOUR_MAX_CAPACITY + 1, LENGTH = PARLOUR_MAX_TUBES * FIELD };
    char text[LENGTH + 1] = "";
    for (int i = 0; i < LENGTH; i++) {
        text[i] = i % FIELD == FIELD - 1 ? ',' : 'R';
    }
    CHECK(is_refused(text, PARLOUR_MAX_CAPACITY, PARLOUR_NO_TUBE));
    text[LENGTH - 1] = '\0';
    ParlourTubes game = rack(text, PARLOUR_MAX_CAPACITY, PARLOUR_MAX_TUBES - 1);
    CHECK(parlour_tubes_picture(&game, NULL, 0) < PARLOUR_TUBES_TEXT_SIZE);
    char cut[4];
    CHECK_INT(parlour_tubes_text(&game, cut, sizeof cut), strlen(text));
    CHECK_TEXT(cut, "RRR");
}
