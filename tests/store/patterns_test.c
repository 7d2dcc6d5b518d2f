/* Card Dressage's patterns and own boards, in codes, bests and replays. */
#include "challenge.h"
#include "store/fixture.h"

#include <game.h>

TEST(a_code_holds_the_pattern_and_wrap)
{
    for (int way = 1; way <= 2 * PARLOUR_PATTERN_RANDOM + 1; way++) {
        ParlourSetup setup = {.game = way % 3 ? PARLOUR_DRESSAGE : PARLOUR_PARTY,
                              .seed = UINT64_MAX,
                              .rows = 20,
                              .columns = 20,
                              .pattern = (ParlourPattern)(way / 2),
                              .wrap = way % 2};
        char code[CODE_SIZE];
        ParlourSetup read;
        REQUIRE(code_write(&setup, code) && code_read(code, &read));
        CHECK(read.pattern == setup.pattern && read.wrap == setup.wrap);
    }
}

TEST(each_pattern_and_wrap_has_its_own_best)
{
    Store *store = store_open(scratch_folder());
    ParlourSetup setup = {.game = PARLOUR_DRESSAGE};
    play_match(store, setup, info_of("Ada", ""), 0, 1000);
    setup.pattern = PARLOUR_PATTERN_RING;
    play_match(store, setup, info_of("Ada", ""), 0, 2000);
    setup.wrap = true;
    play_match(store, setup, info_of("Ada", ""), 0, 3000);
    Best bests[4];
    REQUIRE(records_bests(store, who(store, "Ada"), bests, COUNT_OF(bests)) == 3);
    for (const Best *best = bests; best < bests + 3; best++) {
        CHECK_INT(best->time / 1000,
                  1 + (best->kind.pattern == PARLOUR_PATTERN_RING) + best->kind.wrap);
    }
    store_close(store);
}
