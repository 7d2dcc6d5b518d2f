/* The input is a grid's size as text. */
#include "fuzz.h"

#include <parlour/dressage.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check_round_trip(int rows, int columns)
{
    REQUIRE(rows >= 1 && rows <= PARLOUR_MAX_GRID_SIDE);
    REQUIRE(columns >= 1 && columns <= PARLOUR_MAX_GRID_SIDE);
    char text[sizeof "4096x4096"];
    snprintf(text, sizeof text, "%dx%d", rows, columns);
    int rows_again;
    int columns_again;
    REQUIRE(parlour_grid_read_size(text, &rows_again, &columns_again, NULL) == PARLOUR_OK);
    REQUIRE(rows_again == rows && columns_again == columns);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    int rows = 0;
    int columns = 0;
    ParlourError error;
    ParlourStatus status = parlour_grid_read_size(text, &rows, &columns, &error);
    if (status == PARLOUR_OK) {
        check_round_trip(rows, columns);
    } else {
        REQUIRE(error.status == status && strlen(error.cause) > 0);
        REQUIRE(rows == 0 && columns == 0);
    }
    free(text);
    return 0;
}
