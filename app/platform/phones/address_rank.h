/* Which of this computer's addresses a phone is likeliest to reach. */
#pragma once

#include "platform/phones/addresses.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_INTERFACES = 64, INTERFACE_NAME_SIZE = 128 };

typedef struct {
    char name[INTERFACE_NAME_SIZE]; /* on Windows, the adapter's description */
    uint32_t address;               /* in the host's byte order */
    bool is_tunnel;
    bool has_gateway; /* false where the system does not say */
} Interface;

/* Of up to MAX_INTERFACES. Those that are as likely as each other keep their order. */
Addresses addresses_ranked(const Interface *interfaces, int count);
