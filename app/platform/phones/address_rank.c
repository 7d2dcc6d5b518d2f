#include "platform/phones/address_rank.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

typedef enum { HOME, OFFICE, PUBLIC, SELF_ASSIGNED, RANGE_COUNT } Range;

enum { RANK_COUNT = 2 * 2 * RANGE_COUNT };

static bool is_in(uint32_t address, uint32_t first, uint32_t second, int prefix)
{
    return (address ^ (first << 24 | second << 16)) >> (32 - prefix) == 0;
}

static Range range_of(uint32_t address)
{
    if (is_in(address, 192, 168, 16)) {
        return HOME;
    }
    if (is_in(address, 10, 0, 8) || is_in(address, 172, 16, 12)) {
        return OFFICE;
    }
    return is_in(address, 169, 254, 16) ? SELF_ASSIGNED : PUBLIC;
}

static bool is_virtual(const Interface *adapter)
{
    /* "br-" is Docker's, while "br0" is often the home network itself. */
    static const char *const starts[] = {
        "docker", "br-",   "bridge", "veth",   "virbr",   "vnet", "vmnet",    "vboxnet", "lxc",
        "lxd",    "incus", "cni",    "podman", "flannel", "cali", "tun",      "utun",    "tap",
        "wg",     "zt",    "ppp",    "ipsec",  "feth",    "ham",  "waydroid",
    };
    static const char *const parts[] = {
        "virtual", "vpn", "vmware", "tunnel", "tailscale", "zerotier", "hamachi", "wintun",
    };
    char name[INTERFACE_NAME_SIZE];
    SDL_strlcpy(name, adapter->name, sizeof name);
    SDL_strlwr(name);
    bool is_found = adapter->is_tunnel;
    for (size_t row = 0; row < SDL_arraysize(starts); row++) {
        is_found |= strncmp(name, starts[row], strlen(starts[row])) == 0;
    }
    for (size_t row = 0; row < SDL_arraysize(parts); row++) {
        is_found |= strstr(name, parts[row]) != NULL;
    }
    return is_found;
}

/* The lower the likelier. An address that a card gave itself means that it found no network. */
static int rank_of(const Interface *adapter)
{
    Range range = range_of(adapter->address);
    bool is_doubtful = is_virtual(adapter) || range == SELF_ASSIGNED;
    return (is_doubtful * 2 + !adapter->has_gateway) * RANGE_COUNT + (int)range;
}

static void add(Addresses *addresses, uint32_t address)
{
    char text[ADDRESS_SIZE];
    snprintf(text, sizeof text, "%u.%u.%u.%u", address >> 24, address >> 16 & 0xFF,
             address >> 8 & 0xFF, address & 0xFF);
    for (int place = 0; place < addresses->count; place++) {
        if (strcmp(addresses->items[place], text) == 0) {
            return;
        }
    }
    if (addresses->count < MAX_ADDRESSES) {
        memcpy(addresses->items[addresses->count++], text, sizeof text);
    }
}

Addresses addresses_ranked(const Interface *interfaces, int count)
{
    Addresses addresses = {0};
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (int place = 0; place < count; place++) {
            uint32_t address = interfaces[place].address;
            bool is_usable = !is_in(address, 127, 0, 8) && !is_in(address, 0, 0, 8);
            if (is_usable && rank_of(&interfaces[place]) == rank) {
                add(&addresses, address);
            }
        }
    }
    return addresses.count > 0 ? addresses : (Addresses){{"127.0.0.1"}, 1};
}
