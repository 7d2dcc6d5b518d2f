#include "platform/phones/fair_time.h"

#include <parlour/match.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    RECENT_ECHOES = 9,                    /* by which the link is judged */
    GOOD_AGAIN = PARLOUR_MAX_LAG * 4 / 5, /* so that a link near the limit does not flicker */
    CLOCK_GRAIN = 4,                      /* both clocks are rounded, and they drift */
};

uint32_t fair_time_ping(FairTime *fair, int64_t now)
{
    uint32_t number = ++fair->ping_count;
    fair->pings[number % MAX_OPEN_PINGS].number = number;
    fair->pings[number % MAX_OPEN_PINGS].sent = now;
    return number;
}

static void remember(FairTime *fair, Echo echo)
{
    memmove(fair->echoes + 1, fair->echoes, (MAX_ECHOES - 1) * sizeof echo);
    fair->echoes[0] = echo;
    fair->echo_count = SDL_min(fair->echo_count + 1, MAX_ECHOES);
}

/* Jitter only ever adds, so the shortest legs are the truest, and they are taken to be equally
 * long. They need not be of one ping: together they make the shortest round trip there was. */
static void agree(FairTime *fair)
{
    Echo best = fair->echoes[0];
    for (int age = 1; age < fair->echo_count; age++) {
        Echo echo = fair->echoes[age];
        Echo better = {fmin(best.out, echo.out), fmin(best.back, echo.back)};
        if (better.out + better.back < -CLOCK_GRAIN) {
            /* No trip takes less than no time. A clock has jumped since this echo. */
            fair->echo_count = age;
            break;
        }
        best = better;
    }
    fair->page_ahead = (best.out - best.back) / 2;
}

static int compare(const void *first, const void *second)
{
    double left = *(const double *)first;
    double right = *(const double *)second;
    return (left > right) - (left < right);
}

static double median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare);
    return values[(count - 1) / 2];
}

static void judge_link(FairTime *fair)
{
    double trips[RECENT_ECHOES];
    double ways_back[RECENT_ECHOES];
    size_t count = (size_t)SDL_min(fair->echo_count, RECENT_ECHOES);
    for (size_t age = 0; age < count; age++) {
        trips[age] = fair->echoes[age].out + fair->echoes[age].back;
        ways_back[age] = fair->echoes[age].back + fair->page_ahead;
    }
    int limit = fair->link.is_poor ? GOOD_AGAIN : PARLOUR_MAX_LAG;
    fair->link.is_poor = median(ways_back, count) > limit;
    fair->link.round_trip = (int)lround(median(trips, count));
}

void fair_time_pong(FairTime *fair, uint32_t ping, double page_time, int64_t now)
{
    uint32_t place = ping % MAX_OPEN_PINGS;
    if (ping == 0 || fair->pings[place].number != ping) {
        return;
    }
    fair->pings[place].number = 0;
    remember(fair, (Echo){page_time - (double)fair->pings[place].sent, (double)now - page_time});
    agree(fair);
    judge_link(fair);
}

int fair_time_lag(const FairTime *fair, double page_time, int64_t now)
{
    if (fair->echo_count == 0) {
        return 0;
    }
    double lag = (double)now - (page_time - fair->page_ahead);
    return (int)lround(SDL_clamp(lag, 0, PARLOUR_MAX_LAG));
}
