/* Agrees a page's clock with the game's, so that a touch counts from when it was made. */
#pragma once

#include "platform/phones/server.h"

enum { MAX_OPEN_PINGS = 16, MAX_ECHOES = 64 };

/* A ping and its pong. Each leg is the difference of two clocks: its true length, plus or minus
 * however far the page's clock is ahead. */
typedef struct {
    double out;
    double back;
} Echo;

/* All zeros for a new connection. Times are in milliseconds. */
typedef struct {
    struct {
        uint32_t number; /* 0 once answered */
        int64_t sent;
    } pings[MAX_OPEN_PINGS];
    uint32_t ping_count;

    Echo echoes[MAX_ECHOES]; /* the newest first */
    int echo_count;

    double page_ahead;
    PhoneLink link;
} FairTime;

/* Returns the number of a ping that is sent now. */
uint32_t fair_time_ping(FairTime *fair, int64_t now);
/* Ignores a pong to a ping that was never sent, or was answered before. */
void fair_time_pong(FairTime *fair, uint32_t ping, double page_time, int64_t now);
/* How long ago `page_time` was, from 0 to PARLOUR_MAX_LAG. 0 before the first pong. */
int fair_time_lag(const FairTime *fair, double page_time, int64_t now);
