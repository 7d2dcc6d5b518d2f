#include "dressage/grid.h"
#include "support/test.h"

#include <string.h>

enum { TEXT_SIZE = 1400 };

static const char *reading_of(const char *text)
{
    static char written[TEXT_SIZE];
    static ParlourError error;
    ParlourGrid *grid = NULL;
    if (parlour_grid_read(text, &grid, NULL, &error) != PARLOUR_OK) {
        CHECK(grid == NULL);
        return error.cause;
    }
    parlour_grid_write(grid, written, sizeof written);
    parlour_grid_destroy(grid);
    return written;
}

TEST(every_form_of_rows_gives_the_same_board)
{
    static const char *const forms[] = {
        "##-\n#--\n---",    "110/100/000",
        "110,100,000,",     "110100000\r\n",
        "110 100 000",      "\xEF\xBB\xBF\r\n 1 1 0\r\n\r\n1\t0\xC2\xA0 0\r0 0 0\r\n",
        "110/100/000\nPLUS"};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        CHECK_TEXT(reading_of(forms[i]), "110/100/000 plus");
    }
}

TEST(only_an_unended_run_of_digits_is_a_square)
{
    CHECK_TEXT(reading_of("110100000/"), "110100000/ plus");
    CHECK_TEXT(reading_of("##-#-----"), "110100000/ plus");
    CHECK_TEXT(reading_of("1101"), "1101/ plus");
    CHECK_TEXT(reading_of("110100000 ring"), "110/100/000 ring");
}

TEST(words_after_the_rows_give_the_pattern)
{
    CHECK_TEXT(reading_of("#-\n--\nWrap, Knight\n"), "10/00 knight wrap");
    CHECK_TEXT(reading_of("10/00 random 5A0\n0ff01 wrap"), "10/00 random 5a00ff01 wrap");
    ParlourGrid *grid;
    bool has_pattern = true;
    REQUIRE(parlour_grid_read("10/00/", &grid, &has_pattern, NULL) == PARLOUR_OK);
    CHECK(!has_pattern);
    parlour_grid_destroy(grid);
}

TEST(a_flip_id_becomes_the_plainest_pattern_that_has_its_matrix)
{
    CHECK_TEXT(reading_of("3x1:dd8,8"), "100/ plus");
    CHECK_TEXT(reading_of(" 3 X 1 c : DD\r\n8 , 9 "), "100/ plus");
    CHECK_TEXT(reading_of("1x3:ff8,6"), "0/1/1 plus wrap");
    CHECK_TEXT(reading_of("2:9669,8"), "10/00 diagonal");
    CHECK_TEXT(reading_of("2x1:d,4"), "01/ random 1000");
    CHECK_TEXT(reading_of("4x1:9421,8"), "1000/ random 29000000 wrap");
    CHECK_TEXT(reading_of("4x1:a421,8"), "4x1:a421,8");
    CHECK_TEXT(reading_of("2x1:6,4"), "2x1:6,4");
}

TEST(a_flip_ids_matrix_is_read_by_the_card_that_is_turned)
{
    ParlourGrid *grid;
    REQUIRE(parlour_grid_read("4x1:a421,a", &grid, NULL, NULL) == PARLOUR_OK);
    parlour_grid_turn(grid, 1, NULL);
    CHECK(parlour_grid_won(grid));
    parlour_grid_turn(grid, 3, NULL);
    CHECK(parlour_grid_is_up(grid, 1) && !parlour_grid_is_up(grid, 3));
    parlour_grid_destroy(grid);
}

TEST(a_bad_text_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {" \n/,", "the text has no cards"},
        {"101\n\n101\n01\n1", "row 3 is 2 wide, but the first is 3"},
        {"101-010", "row 1 has \"-\", but the cards are all # and -, or all 1 and 0"},
        {"##\n#é", "row 2 has \"é\", but the cards are all # and -, or all 1 and 0"},
        {"11 ring knight", "only one pattern and \"wrap\" may follow the rows, not \"knight\""},
        {"11 random 5a5", "\"random\" takes two hexadecimal digits for each of the 2 cards"},
        {"111111111111111111111 wrap", "the limit with a pattern or wrap is 20 x 20 cards"},
        {"10#12345", "an id with # is only a seed; copy Flip's game id, which has a colon"},
        {"3x1:dd8", "the Flip id ends before its comma and its lit cards"},
        {"3x1:dg8,8", "the Flip id's matrix is not hexadecimal after 1 digits"},
        {"3x1:dd8,80", "the Flip id's list of lit cards has 2 digits, but its size takes 1"},
        {"4096x4096:0,0", "the Flip id's matrix has 1 digits, but its size takes 70368744177664"},
        {"0x3:,", "a board has at least one row and one column"},
        {"99999999999999999999x1:0,0", "the limit is 4096 x 4096 cards"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CHECK_TEXT(reading_of(cases[i][0]), cases[i][1]);
    }
}

TEST(rows_and_columns_are_read_up_to_the_limit)
{
    static char text[2 * PARLOUR_MAX_GRID_SIDE + 3];
    for (size_t stride = 1; stride <= 2; stride++) {
        memset(text, 0, sizeof text);
        for (size_t place = 0; place < stride * PARLOUR_MAX_GRID_SIDE; place++) {
            text[place] = place % stride == 0 ? '-' : '\n';
        }
        ParlourGrid *grid;
        REQUIRE(parlour_grid_read(text, &grid, NULL, NULL) == PARLOUR_OK);
        CHECK(grid->rows * grid->columns == PARLOUR_MAX_GRID_SIDE && parlour_grid_won(grid));
        parlour_grid_destroy(grid);
        text[strlen(text)] = '-';
        CHECK_TEXT(reading_of(text), "the limit is 4096 x 4096 cards");
    }
}
