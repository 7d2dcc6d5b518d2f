/* Who may come in: the code, a limit on guessing it, and which site is asking. */
#pragma once

#include "platform/phones/allowance.h"
#include "platform/phones/secrets.h"

enum {
    MAX_GUESSES = 10,       /* in a row, from one address */
    SECONDS_PER_GUESS = 10, /* after those */
    MAX_GUESSERS = 64,      /* addresses that are told apart; any more count as one */
};

typedef struct {
    uint32_t address;
    Allowance allowance;
    PhoneCode last_guess;
} Guesser;

typedef struct {
    PhoneCode code;
    Guesser guessers[MAX_GUESSERS];
    Guesser crowd;
} Gate;

typedef enum {
    GATE_OPEN,
    GATE_WRONG_CODE,
    GATE_BARRED, /* for too many guesses. The code was not looked at, or it could be guessed on */
} GateAnswer;

/* `now` is in microseconds. */
GateAnswer gate_try(Gate *gate, uint32_t address, const char *code, size_t length, int64_t now);

/* Whether a Host header is an IPv4 address or localhost, with this port. Any other name may be a
 * foreign site's, pointed at this computer. */
bool host_is_ours(const char *host, int port);
/* Whether an Origin header is that of a page from this host. */
bool origin_is_host(const char *origin, const char *host);
