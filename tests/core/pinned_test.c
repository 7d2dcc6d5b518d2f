/* One seed's deals and result, which must come out the same on every platform. A deliberate change
 * to a deal or to the bots changes them too. */
#include "support/test.h"
#include "test_match.h"

typedef struct {
    ParlourGame game;
    const char *deals[3];
    int scores[2];
    ParlourTime length;
} Pin;

static void check_pin(Pin pin)
{
    ParlourSetup setup = {.game = pin.game, .seed = 2026, .seat_count = 2, .scrambled = true};
    TestMatch test = test_open(test_seat_all(setup, PARLOUR_SHARP_BOT));
    test_finish(&test);
    for (int heat = 0; heat < COUNT(pin.deals); heat++) {
        CHECK_TEXT(test_deal(&test, heat), pin.deals[heat]);
    }
    for (int seat = 0; seat < COUNT(pin.scores); seat++) {
        CHECK_INT(test_score(&test, seat), pin.scores[seat]);
    }
    CHECK_INT(test.now, pin.length);
    test_close(&test);
}

TEST(card_dressage)
{
    check_pin(
        (Pin){PARLOUR_DRESSAGE,
              {"#-#\n---\n-#-\n##-\n#--", "--#\n##-\n#-#\n##-\n--#", "--#\n#--\n-##\n-##\n##-"},
              {1, 3},
              80032});
}

TEST(ghost_blitz)
{
    check_pin((Pin){PARLOUR_BLITZ,
                    {"gray mouse,red bottle", "green ghost,red mouse", "red chair,green mouse"},
                    {23, 35},
                    301420});
}
