#include "base/random.h"
#include "platform/phones/fair_time.h"
#include "support/test.h"

#include <parlour/match.h>

#include <math.h>

enum { LEAD = 30, RACES = 2000 };

/* A simulated phone. */
typedef struct {
    FairTime fair;
    Random *random;
    double delay;  /* each way, at least */
    double jitter; /* the mean of what is added, which has a long tail as Wi-Fi's does */
    double ahead;
    double drift;
} Phone;

static double uniform(Random *random)
{
    return (random_below(random, 1000000) + 0.5) / 1000000;
}

static double leg(Phone *phone)
{
    return phone->delay - phone->jitter * log(uniform(phone->random));
}

static double page_time(const Phone *phone, double now)
{
    return floor(now * (1 + phone->drift) + phone->ahead);
}

static void exchange(Phone *phone, int64_t now)
{
    uint32_t ping = fair_time_ping(&phone->fair, now);
    double there = (double)now + leg(phone);
    fair_time_pong(&phone->fair, ping, page_time(phone, there), (int64_t)(there + leg(phone)));
}

static int64_t exchange_many(Phone *phone, int64_t now, int count)
{
    for (; count > 0; count--, now += 250) {
        exchange(phone, now);
    }
    return now;
}

/* It has been connected for `pings` pings by time 0. */
static Phone any_phone(Random *random, int pings)
{
    Phone phone = {.random = random, .jitter = 15};
    phone.delay = random_between(random, 20, 150);
    phone.ahead = 1e7 * (uniform(random) - 0.5);
    phone.drift = 2e-4 * (uniform(random) - 0.5);
    exchange_many(&phone, INT64_C(-250) * (pings + 2), pings);
    return phone;
}

static int64_t credited_time(Phone *phone, double touch)
{
    int64_t arrival = (int64_t)(touch + leg(phone));
    return arrival - fair_time_lag(&phone->fair, page_time(phone, touch), arrival);
}

TEST(a_lead_of_30_ms_wins_99_of_100)
{
    static const int ages[] = {8, 200};
    Random random = random_stream(1, 0);
    for (size_t row = 0; row < SDL_arraysize(ages); row++) {
        int over_phones = 0;
        int over_keys = 0;
        int by_keys = 0;
        for (int race = 0; race < RACES; race++) {
            Phone first = any_phone(&random, ages[row]);
            Phone second = any_phone(&random, ages[row]);
            over_phones += credited_time(&first, 0) < credited_time(&second, LEAD);
            over_keys += credited_time(&first, 0) < LEAD;
            by_keys += 0 < credited_time(&second, LEAD);
        }
        CHECK(over_phones >= RACES * 99 / 100);
        CHECK(over_keys >= RACES * 99 / 100);
        CHECK(by_keys >= RACES * 99 / 100);
    }
}

TEST(a_false_time_gains_no_more_than_the_credit)
{
    Random random = random_stream(2, 0);
    Phone phone = any_phone(&random, 8);
    CHECK_INT(fair_time_lag(&phone.fair, -1e13, 0), PARLOUR_MAX_LAG);
    CHECK_INT(fair_time_lag(&phone.fair, 1e13, 0), 0);
}

TEST(only_the_first_pong_to_a_real_ping_counts)
{
    FairTime fair = {0};
    fair_time_pong(&fair, 0, 5000, 100);
    fair_time_pong(&fair, 1, 5000, 100);
    CHECK_INT(fair_time_lag(&fair, 0, 100), 0);
    uint32_t ping = fair_time_ping(&fair, 100);
    fair_time_pong(&fair, ping + MAX_OPEN_PINGS, 9000, 110);
    fair_time_pong(&fair, ping, 5000, 140);
    fair_time_pong(&fair, ping, 9000, 140);
    CHECK_INT(fair.link.round_trip, 40);
    CHECK_INT(fair_time_lag(&fair, 5000, 140), 20);
}

TEST(a_clock_that_jumps_is_agreed_again_at_the_next_pong)
{
    Random random = random_stream(3, 0);
    Phone phone = {.random = &random, .delay = 20};
    int64_t now = 0;
    for (int jump = -60000; jump <= 60000; jump += 120000) {
        now = exchange_many(&phone, now, 20);
        phone.ahead += jump;
        now = exchange_many(&phone, now, 1);
        CHECK_INT(credited_time(&phone, (double)now), now);
    }
}

TEST(a_link_is_poor_beyond_the_credit_until_it_is_well_within_it)
{
    static const struct {
        int delay;
        int pings;
        bool is_poor;
    } steps[] = {
        {240, 20, false}, {900, 2, false}, {240, 20, false},
        {270, 20, true},  {230, 20, true}, {150, 20, false},
    };
    Random random = random_stream(4, 0);
    Phone phone = {.random = &random};
    int64_t now = 0;
    for (size_t row = 0; row < SDL_arraysize(steps); row++) {
        phone.delay = steps[row].delay;
        now = exchange_many(&phone, now, steps[row].pings);
        CHECK_INT(phone.fair.link.is_poor, steps[row].is_poor);
    }
    CHECK_INT(phone.fair.link.round_trip, 300);
}
