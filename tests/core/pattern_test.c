#include "dressage/grid.h"
#include "support/test.h"

static ParlourGrid patterned(int rows, int columns, ParlourPattern pattern, bool wrap)
{
    ParlourGrid grid = grid_small(rows, columns);
    CHECK_INT(parlour_grid_set_pattern(&grid, pattern, wrap, 1, NULL), PARLOUR_OK);
    return grid;
}

static void check_turn(ParlourGrid grid, int card, const char *expected)
{
    char text[64];
    parlour_grid_turn(&grid, card, NULL);
    parlour_grid_text(&grid, text, sizeof text);
    CHECK_TEXT(text, expected);
}

TEST(each_pattern_turns_its_own_cards)
{
    check_turn(patterned(3, 4, PARLOUR_PATTERN_DIAGONAL, false), 6, "-#-#\n#-##\n-#-#");
    check_turn(patterned(3, 4, PARLOUR_PATTERN_RING, false), 1, "--##\n--##\n####");
    check_turn(patterned(4, 4, PARLOUR_PATTERN_KNIGHT, false), 6, "###-\n#-##\n###-\n-#-#");
    check_turn(patterned(3, 4, PARLOUR_PATTERN_PLUS, true), 4, "-#--\n###-\n###-");
}

TEST(a_card_that_is_reached_twice_turns_once)
{
    check_turn(patterned(2, 2, PARLOUR_PATTERN_PLUS, true), 1, "--\n-#");
    check_turn(patterned(1, 1, PARLOUR_PATTERN_KNIGHT, true), 1, "-");
    check_turn(patterned(1, 4, PARLOUR_PATTERN_RING, true), 1, "--#-");
}

TEST(a_list_stays_within_its_room)
{
    ParlourGrid grid = patterned(3, 3, PARLOUR_PATTERN_RING, false);
    int turned[PARLOUR_MAX_TURNED + 1] = {0};
    CHECK_INT(parlour_grid_list_turned(&grid, 5, turned, 2), PARLOUR_MAX_NEAR);
    CHECK(turned[0] == 5 && turned[1] == 1 && turned[2] == 0);
    CHECK_INT(parlour_grid_turned_with(&grid, 5, turned), PARLOUR_MAX_TURNED);
    CHECK_INT(turned[PARLOUR_MAX_TURNED], 0);
}

TEST(a_random_card_turns_two_to_four_of_those_around_it)
{
    enum { SIDE = PARLOUR_MAX_PATTERN_SIDE };
    ParlourGrid grid = patterned(SIDE, SIDE, PARLOUR_PATTERN_RANDOM, false);
    int wrong = 0;
    for (int index = 0; index < SIDE * SIDE; index++) {
        int turned[PARLOUR_MAX_NEAR];
        int count = parlour_grid_list_turned(&grid, index + 1, turned, PARLOUR_MAX_NEAR);
        wrong += count < 3 || count > 5 || turned[0] != index + 1;
        for (int i = 1; i < count; i++) {
            wrong += abs((turned[i] - 1) / SIDE - index / SIDE) > 1 ||
                     abs((turned[i] - 1) % SIDE - index % SIDE) > 1;
        }
    }
    CHECK_INT(wrong, 0);
}

TEST(only_the_classic_pattern_goes_past_20_by_20)
{
    ParlourGrid grid = grid_small(21, 3);
    ParlourError error;
    CHECK_INT(parlour_grid_set_pattern(&grid, PARLOUR_PATTERN_PLUS, false, 0, NULL), PARLOUR_OK);
    CHECK_INT(parlour_grid_set_pattern(&grid, PARLOUR_PATTERN_PLUS, true, 0, &error),
              PARLOUR_INVALID_SIZE);
    CHECK_TEXT(error.cause, "the limit with a pattern or wrap is 20 x 20 cards");
    CHECK(!parlour_grid_wraps(&grid));
}
