/* The room that there is for connections, of which no one address can take all. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CONNECTIONS = 128, MAX_CONNECTIONS_PER_ADDRESS = 64, NO_PLACE = -1 };

typedef struct {
    bool is_taken;
    uint32_t address;
} Place;

/* A free place for one more connection from this address, or NO_PLACE. */
int place_for(const Place places[MAX_CONNECTIONS], uint32_t address);
