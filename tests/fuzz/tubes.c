/* The input is a byte for the capacity, a byte for the flipped tube, and then tubes as text. */
#include "fuzz.h"

#include <parlour/eureka.h>

#include <stdlib.h>
#include <string.h>

static void check_round_trip(const ParlourTubes *tubes)
{
    char text[PARLOUR_TUBES_TEXT_SIZE];
    char repr[PARLOUR_TUBES_TEXT_SIZE];
    REQUIRE(parlour_tubes_picture(tubes, text, sizeof text) < sizeof text);
    REQUIRE(parlour_tubes_repr(tubes, repr, sizeof repr) < sizeof repr);
    REQUIRE(parlour_tubes_text(tubes, text, sizeof text) < sizeof text);

    ParlourTubes *again;
    REQUIRE(parlour_tubes_create(text, parlour_tubes_capacity(tubes), parlour_tubes_flipped(tubes),
                                 &again, NULL) == PARLOUR_OK);
    REQUIRE(parlour_tubes_equal(tubes, again));
    parlour_tubes_repr(again, text, sizeof text);
    REQUIRE(strcmp(text, repr) == 0);
    parlour_tubes_destroy(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2) {
        return 0;
    }
    char *text = fuzz_text(data + 2, size - 2);
    ParlourTubes *tubes;
    ParlourError error;
    ParlourStatus status = parlour_tubes_create(text, data[0] - '0', data[1] - '1', &tubes, &error);
    if (status == PARLOUR_OK) {
        check_round_trip(tubes);
        parlour_tubes_destroy(tubes);
    } else {
        REQUIRE(error.status == status && strlen(error.cause) > 0);
    }
    free(text);
    return 0;
}
