/* The addresses at which a phone might reach this computer. Finding them sends nothing. */
#pragma once

enum { MAX_ADDRESSES = 8, ADDRESS_SIZE = 48 };

typedef struct {
    char items[MAX_ADDRESSES][ADDRESS_SIZE]; /* IPv4, dotted */
    int count;
} Addresses;

/* The likeliest first: a home network's, then those of tunnels and containers. 127.0.0.1 only where
 * there is no other, so there is always one. */
Addresses addresses_of_this_computer(void);
