#include "platform/phones/address_rank.h"
#include "platform/phones/sockets.h"
#include "support/test.h"

#include <SDL.h>

#define IP(a, b, c, d) ((uint32_t)(a) << 24 | (b) << 16 | (c) << 8 | (d))

static void check_order(const Interface *interfaces, size_t count, const char *expected)
{
    Addresses addresses = addresses_ranked(interfaces, (int)count);
    char all[MAX_ADDRESSES * ADDRESS_SIZE] = "";
    for (int place = 0; place < addresses.count; place++) {
        SDL_strlcat(all, place > 0 ? " " : "", sizeof all);
        SDL_strlcat(all, addresses.items[place], sizeof all);
    }
    CHECK_TEXT(all, expected);
}

TEST(the_home_network_comes_before_containers_and_tunnels)
{
    static const Interface interfaces[] = {
        {.name = "lo", .address = IP(127, 0, 0, 1)},
        {.name = "eth1", .address = IP(169, 254, 3, 4)},
        {.name = "tailscale0", .address = IP(100, 64, 0, 7)},
        {.name = "docker0", .address = IP(172, 17, 0, 1)},
        {.name = "work", .address = IP(10, 8, 0, 2), .is_tunnel = true},
        {.name = "virbr0", .address = IP(192, 168, 122, 1)},
        {.name = "eth0", .address = IP(172, 32, 0, 9)},
        {.name = "wlan0", .address = IP(10, 0, 0, 5)},
        {.name = "br0", .address = IP(192, 168, 1, 20)},
    };
    check_order(interfaces, SDL_arraysize(interfaces),
                "192.168.1.20 10.0.0.5 172.32.0.9 192.168.122.1 172.17.0.1 10.8.0.2 100.64.0.7 "
                "169.254.3.4");
}

TEST(on_windows_descriptions_and_gateways_tell)
{
    static const Interface interfaces[] = {
        {.name = "VirtualBox Host-Only Ethernet Adapter", .address = IP(192, 168, 56, 1)},
        {.name = "TAP-Windows Adapter V9", .address = IP(10, 8, 0, 2), .has_gateway = true},
        {.name = "Realtek PCIe GbE", .address = IP(192, 168, 7, 1)},
        {.name = "Intel(R) Wi-Fi 6", .address = IP(10, 0, 0, 5), .has_gateway = true},
    };
    check_order(interfaces, SDL_arraysize(interfaces),
                "10.0.0.5 192.168.7.1 10.8.0.2 192.168.56.1");
}

TEST(loopback_is_offered_only_alone)
{
    check_order(NULL, 0, "127.0.0.1");
    static const Interface unusable[] = {{.address = IP(127, 0, 1, 1)}, {.address = 0}};
    check_order(unusable, SDL_arraysize(unusable), "127.0.0.1");
}

TEST(each_comes_once_and_the_least_likely_are_left_out)
{
    Interface interfaces[MAX_INTERFACES];
    for (int place = 0; place < MAX_INTERFACES; place++) {
        interfaces[place] = (Interface){.name = "veth", .address = IP(10, 0, 0, 0)};
        interfaces[place].address += (uint32_t)place / 2;
    }
    interfaces[MAX_INTERFACES - 1] = (Interface){.name = "en0", .address = IP(10, 1, 1, 1)};
    check_order(interfaces, MAX_INTERFACES,
                "10.1.1.1 10.0.0.0 10.0.0.1 10.0.0.2 10.0.0.3 10.0.0.4 10.0.0.5 10.0.0.6");
}

TEST(this_computer_has_an_address)
{
    Addresses addresses = addresses_of_this_computer();
    CHECK(addresses.count >= 1);
    for (int place = 0; place < addresses.count; place++) {
        struct in_addr address;
        CHECK_INT(inet_pton(AF_INET, addresses.items[place], &address), 1);
    }
}
