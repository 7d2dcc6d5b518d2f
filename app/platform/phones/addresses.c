#include "platform/phones/addresses.h"

#include "platform/phones/address_rank.h"
#include "platform/phones/sockets.h"

#include <stdio.h>
#include <stdlib.h>

static uint32_t number_of(const struct sockaddr *address)
{
    return ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

#ifdef _WIN32
#include <iphlpapi.h>

/* For the caller to free. The list may grow between asking for its size and asking for it. */
static IP_ADAPTER_ADDRESSES *get_adapters(void)
{
    ULONG flags = GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                  GAA_FLAG_SKIP_DNS_SERVER;
    ULONG size = sizeof(IP_ADAPTER_ADDRESSES);
    for (;;) {
        IP_ADAPTER_ADDRESSES *adapters = malloc(size);
        if (!adapters) {
            return NULL;
        }
        ULONG status = GetAdaptersAddresses(AF_INET, flags, NULL, adapters, &size);
        if (status == NO_ERROR) {
            return adapters;
        }
        free(adapters);
        if (status != ERROR_BUFFER_OVERFLOW) {
            return NULL;
        }
    }
}

static int list_interfaces(Interface interfaces[MAX_INTERFACES])
{
    int count = 0;
    IP_ADAPTER_ADDRESSES *adapters = get_adapters();
    for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp) {
            continue;
        }
        for (const IP_ADAPTER_UNICAST_ADDRESS *entry = adapter->FirstUnicastAddress;
             entry && count < MAX_INTERFACES; entry = entry->Next) {
            Interface *found = &interfaces[count++];
            *found = (Interface){
                .address = number_of(entry->Address.lpSockaddr),
                .is_tunnel = adapter->IfType != IF_TYPE_ETHERNET_CSMACD &&
                             adapter->IfType != IF_TYPE_IEEE80211,
                .has_gateway = adapter->FirstGatewayAddress != NULL,
            };
            WideCharToMultiByte(CP_UTF8, 0, adapter->Description, -1, found->name,
                                sizeof found->name - 1, NULL, NULL);
        }
    }
    free(adapters);
    return count;
}
#else
#include <ifaddrs.h>
#include <net/if.h>

static int list_interfaces(Interface interfaces[MAX_INTERFACES])
{
    struct ifaddrs *entries;
    if (getifaddrs(&entries) != 0) {
        return 0;
    }
    int count = 0;
    const unsigned working = IFF_UP | IFF_RUNNING;
    for (const struct ifaddrs *entry = entries; entry && count < MAX_INTERFACES;
         entry = entry->ifa_next) {
        if (entry->ifa_addr && entry->ifa_addr->sa_family == AF_INET &&
            (entry->ifa_flags & working) == working) {
            Interface *found = &interfaces[count++];
            *found = (Interface){
                .address = number_of(entry->ifa_addr),
                .is_tunnel = (entry->ifa_flags & IFF_POINTOPOINT) != 0,
            };
            snprintf(found->name, sizeof found->name, "%s", entry->ifa_name);
        }
    }
    freeifaddrs(entries);
    return count;
}
#endif

Addresses addresses_of_this_computer(void)
{
    Interface interfaces[MAX_INTERFACES];
    int count = list_interfaces(interfaces);
    return addresses_ranked(interfaces, count);
}
