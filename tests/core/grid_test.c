#include "dressage/grid.h"
#include "support/test.h"

#include <limits.h>

static void check_grid(const ParlourGrid *grid, const char *expected, bool won)
{
    char text[64];
    parlour_grid_text(grid, text, sizeof text);
    CHECK_TEXT(text, expected);
    CHECK_INT(parlour_grid_won(grid), won);
}

TEST(the_description_on_5_by_3)
{
    ParlourGrid game = grid_small(5, 3);
    check_grid(&game, "###\n###\n###\n###\n###", false);
    parlour_grid_turn(&game, 1, NULL);
    check_grid(&game, "--#\n-##\n###\n###\n###", false);
    parlour_grid_turn(&game, 3, NULL);
    CHECK_INT(parlour_grid_turn(&game, 16, NULL), PARLOUR_INVALID_CARD_NUMBER);
    CHECK_INT(parlour_grid_turn(&game, 0, NULL), PARLOUR_INVALID_CARD_NUMBER);
    check_grid(&game, "-#-\n-#-\n###\n###\n###", false);
    parlour_grid_turn_cards(&game, (int[]){5, 7, 9, 14}, 4, NULL);
    check_grid(&game, "---\n---\n---\n---\n---", true);
}

TEST(the_description_on_other_sizes)
{
    ParlourGrid game = grid_small(5, 5);
    int cards[] = {18, 13, 9, 11, 21, 24, 12, 7, 17, 5, 4, 6, 19, 23, 10};
    parlour_grid_turn_cards(&game, cards, sizeof cards / sizeof *cards, NULL);
    check_grid(&game, "-----\n-----\n-----\n-----\n-----", true);
    game = grid_small(3, 6);
    parlour_grid_turn_cards(&game, (int[]){1, 5, 9, 8, 6, 10}, 6, NULL);
    check_grid(&game, "-#-###\n##-##-\n#---##", false);
}

TEST(one_bad_card_refuses_the_whole_list)
{
    ParlourGrid game = grid_small(2, 2);
    ParlourError error;
    CHECK_INT(parlour_grid_turn_cards(&game, (int[]){1, 2, INT_MIN}, 3, &error),
              PARLOUR_INVALID_CARD_NUMBER);
    CHECK_TEXT(parlour_status_message(error.status), "invalid card number");
    check_grid(&game, "##\n##", false);
    CHECK_INT(parlour_grid_turned_with(&game, 5, (int[PARLOUR_MAX_TURNED]){0}), 0);
    CHECK(!parlour_grid_is_up(&game, 5));
}

TEST(a_turn_reaches_just_the_neighbours_at_any_width)
{
    static const int widths[] = {1, 2, 40, 41, 63, 64, 65, 129};
    enum { ROWS = 3 };
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        int columns = widths[i];
        ParlourGrid *grid;
        REQUIRE(parlour_grid_create(ROWS, columns, &grid, NULL) == PARLOUR_OK);
        int wrong = 0;
        for (int turned = 0; turned < ROWS * columns; turned++) {
            parlour_grid_turn(grid, turned + 1, NULL);
            for (int card = 0; card < ROWS * columns; card++) {
                int steps =
                    abs(card / columns - turned / columns) + abs(card % columns - turned % columns);
                wrong += parlour_grid_is_up(grid, card + 1) != (steps <= 1);
            }
            parlour_grid_turn(grid, turned + 1, NULL);
        }
        CHECK_INT(wrong, 0);
        parlour_grid_destroy(grid);
    }
}

static bool reads_as(const char *text, int expected_rows, int expected_columns)
{
    int rows = 0;
    int columns = 0;
    ParlourStatus status = parlour_grid_read_size(text, &rows, &columns, NULL);
    return status == (expected_rows ? PARLOUR_OK : PARLOUR_INVALID_SIZE) && rows == expected_rows &&
           columns == expected_columns;
}

TEST(sizes_are_rows_then_columns)
{
    CHECK(reads_as("5x3", 5, 3));
    CHECK(reads_as(" 5 X 3\r", 5, 3));
    CHECK(reads_as("5×3", 5, 3));
    CHECK(reads_as("4096", 4096, 4096));
    static const char *const refused[] = {"",   "0",     "-5",   "5x",     "x3",
                                          "5y", "5x3x1", "4097", "1x4097", "18446744073709551621"};
    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++) {
        CHECK(reads_as(refused[i], 0, 0));
    }
}

TEST(the_largest_grid_fits_and_one_row_more_does_not)
{
    enum { SIDE = PARLOUR_MAX_GRID_SIDE };
    ParlourGrid *grid = NULL;
    CHECK_INT(parlour_grid_create(SIDE + 1, SIDE, &grid, NULL), PARLOUR_INVALID_SIZE);
    CHECK_INT(parlour_grid_create(1, 0, &grid, NULL), PARLOUR_INVALID_SIZE);
    CHECK(grid == NULL);
    REQUIRE(parlour_grid_create(SIDE, SIDE, &grid, NULL) == PARLOUR_OK);
    CHECK_INT(parlour_grid_turn(grid, SIDE * SIDE, NULL), PARLOUR_OK);
    CHECK(parlour_grid_is_up(grid, SIDE * SIDE - SIDE));
    parlour_grid_destroy(grid);
}
