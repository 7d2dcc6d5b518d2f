/* Changing a daily's set-up gives two releases different puzzles on the same day. */
#include "challenge.h"

#include <time.h>

enum { PUZZLE_PAR = 6, BOARD_ROWS = 4, BOARD_COLUMNS = 5, DECK_SIZE = 10 };

Date date_today(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    return (Date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

ParlourSetup daily_setup(ParlourGame game, Date date)
{
    int digits = date.year * 10000 + date.month * 100 + date.day;
    ParlourSetup setup = {.game = game, .seed = (uint64_t)digits, .seat_count = 1, .target = 1};
    if (game == PARLOUR_EUREKA) {
        setup.tube_set = PARLOUR_ADVANCED_SET;
        setup.par = PUZZLE_PAR;
    } else if (game == PARLOUR_DRESSAGE) {
        setup.rows = BOARD_ROWS;
        setup.columns = BOARD_COLUMNS;
        setup.scrambled = true;
        setup.par = PUZZLE_PAR;
    } else {
        setup.deck_size = DECK_SIZE;
    }
    return setup;
}
