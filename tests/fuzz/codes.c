/* The input is a challenge code. */
#include "fuzz.h"

#include "challenge.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    ParlourSetup setup;
    if (code_read(text, &setup)) {
        char code[CODE_SIZE];
        char code_again[CODE_SIZE];
        ParlourSetup again;
        REQUIRE(code_write(&setup, code) && code_read(code, &again));
        REQUIRE(again.game == setup.game && again.seed == setup.seed);
        REQUIRE(code_write(&again, code_again) && strcmp(code, code_again) == 0);

        ParlourMatch *match;
        REQUIRE(parlour_match_create(&setup, NULL, 0, &match, NULL) == PARLOUR_OK);
        parlour_match_destroy(match);
    }
    free(text);
    return 0;
}
