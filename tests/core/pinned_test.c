/* One seed's deals and result, which must come out the same on every platform. A deliberate change
 * to a deal or to the bots changes them too. */
#include "support/test.h"
#include "table.h"

typedef struct {
    ParlourGame game;
    const char *deals[3];
    int scores[2];
    ParlourTime length;
} Pin;

static void check_pin(Pin pin)
{
    ParlourSetup setup = {.game = pin.game, .seed = 2026, .seat_count = 2, .scrambled = true};
    Table table = table_open(table_seat_all(setup, PARLOUR_SHARP_BOT));
    table_finish(&table);
    for (int heat = 0; heat < COUNT(pin.deals); heat++) {
        CHECK_TEXT(table_deal(&table, heat), pin.deals[heat]);
    }
    for (int seat = 0; seat < COUNT(pin.scores); seat++) {
        CHECK_INT(table_score(&table, seat), pin.scores[seat]);
    }
    CHECK_INT(table.now, pin.length);
    table_close(&table);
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
