#include "platform/phones/gate.h"

#include "platform/phones/sockets.h"

#include <stdio.h>
#include <string.h>

enum { HTTP_PORT = 80 };

static const Rate GUESSES = {MAX_GUESSES, INT64_C(1000000) * SECONDS_PER_GUESS};

/* The address's own record, or else one that is free to become it. */
static Guesser *guesser_at(Gate *gate, uint32_t address, int64_t now)
{
    Guesser *spare = &gate->crowd;
    for (Guesser *guesser = gate->guessers; guesser < gate->guessers + MAX_GUESSERS; guesser++) {
        if (allowance_is_whole(guesser->allowance, now)) {
            spare = guesser;
        } else if (guesser->address == address) {
            return guesser;
        }
    }
    return spare;
}

GateAnswer gate_try(Gate *gate, uint32_t address, const char *code, size_t length, int64_t now)
{
    PhoneCode guess;
    if (!phone_code_read(code, length, &guess)) {
        return GATE_WRONG_CODE;
    }
    Guesser *guesser = guesser_at(gate, address, now);
    if (allowance_is_spent(guesser->allowance, GUESSES, now)) {
        return GATE_BARRED;
    }
    if (phone_code_equals(&guess, &gate->code)) {
        return GATE_OPEN;
    }
    /* A phone that tries last night's code again and again learns nothing by it. */
    if (!phone_code_equals(&guess, &guesser->last_guess)) {
        guesser->address = address;
        guesser->last_guess = guess;
        allowance_spend(&guesser->allowance, GUESSES, now);
    }
    return GATE_WRONG_CODE;
}

bool host_is_ours(const char *host, int port)
{
    char name[INET_ADDRSTRLEN] = "";
    size_t length = strcspn(host, ":");
    if (length >= sizeof name) {
        return false;
    }
    memcpy(name, host, length);
    struct in_addr address;
    if (strcmp(name, "localhost") != 0 && inet_pton(AF_INET, name, &address) != 1) {
        return false;
    }
    char ending[sizeof ":-2147483648"];
    snprintf(ending, sizeof ending, ":%d", port);
    return strcmp(host + length, ending) == 0 || (port == HTTP_PORT && host[length] == '\0');
}

bool origin_is_host(const char *origin, const char *host)
{
    static const char scheme[] = "http://";
    return strncmp(origin, scheme, strlen(scheme)) == 0 &&
           strcmp(origin + strlen(scheme), host) == 0;
}
