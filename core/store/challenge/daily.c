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

static Date day_after(Date date)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    if (date.month < 1 || date.month > COUNT_OF(lengths)) {
        return date; /* from a damaged row */
    }
    if (date.day < lengths[date.month - 1] + (date.month == 2 && is_leap)) {
        return (Date){date.year, date.month, date.day + 1};
    }
    return date.month < 12 ? (Date){date.year, date.month + 1, 1} : (Date){date.year + 1, 1, 1};
}

bool daily_find_day(const ParlourSetup *setup, Date today, Date *day)
{
    if (!game_of(setup->game)->course) {
        return false;
    }
    *day = setup->seed > daily_setup(setup->game, today).seed ? day_after(today) : today;
    return setup->seed == daily_setup(setup->game, *day).seed;
}
