/* Changing a daily's set-up gives two releases different puzzles on the same day. */
#include "challenge.h"

#include "game.h"

#include <time.h>

Date date_today(void)
{
    time_t now = time(NULL);
    struct tm local = {0};
    tzset(); /* the zone may have changed since the game started */
    localtime_r(&now, &local);
    return (Date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

ParlourSetup daily_setup(ParlourGame game, Date date)
{
    int digits = date.year * 10000 + date.month * 100 + date.day;
    ParlourSetup setup = game_of(game)->course->daily;
    setup.game = game;
    setup.seed = (uint64_t)digits;
    setup.seat_count = setup.target = 1;
    return setup;
}
