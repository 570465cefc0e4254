#include "net/finding/scope.h"

#include <string.h>

#include "net/address.h"
#include "shared/base/text.h"

typedef struct Range {
    uint8_t first, second; // of its four bytes
    uint8_t bits;
    Scope scope;
} Range;

static const Range IPV4_RANGES[] = {
    {0, 0, 8, SCOPE_ANY},          {127, 0, 8, SCOPE_LOOPBACK},   {10, 0, 8, SCOPE_PRIVATE},
    {100, 64, 10, SCOPE_PRIVATE},  {169, 254, 16, SCOPE_PRIVATE}, {172, 16, 12, SCOPE_PRIVATE},
    {192, 168, 16, SCOPE_PRIVATE},
};

static const struct in6_addr *ipv6_of(const struct sockaddr_storage *address) {
    return &((const struct sockaddr_in6 *)address)->sin6_addr;
}

// Also for one that came through an IPv6 socket. `out` is in the machine's byte order.
static bool scope_ipv4(const struct sockaddr_storage *address, uint32_t *out) {
    uint32_t host;
    if (address->ss_family == AF_INET) {
        host = ((const struct sockaddr_in *)address)->sin_addr.s_addr;
    } else if (address->ss_family == AF_INET6 && IN6_IS_ADDR_V4MAPPED(ipv6_of(address))) {
        memcpy(&host, ipv6_of(address)->s6_addr + 12, sizeof host);
    } else {
        return false;
    }
    *out = ntohl(host);
    return true;
}

struct sockaddr_storage scope_from_ipv4(uint32_t host, uint16_t port) {
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(host)};
    return address_copy((const struct sockaddr *)&address);
}

static Scope scope_of_ipv4(uint32_t host) {
    for (size_t i = 0; i < COUNT_OF(IPV4_RANGES); i++) {
        const Range *range = &IPV4_RANGES[i];
        uint32_t start = (uint32_t)range->first << 24 | (uint32_t)range->second << 16;
        if ((host ^ start) >> (32 - range->bits) == 0) {
            return range->scope;
        }
    }
    return SCOPE_PUBLIC;
}

Scope scope_of(const struct sockaddr_storage *address) {
    uint32_t ipv4;
    if (scope_ipv4(address, &ipv4)) {
        return scope_of_ipv4(ipv4);
    }
    const struct in6_addr *host = ipv6_of(address);
    return IN6_IS_ADDR_UNSPECIFIED(host)       ? SCOPE_ANY
           : IN6_IS_ADDR_LOOPBACK(host)        ? SCOPE_LOOPBACK
           : IN6_IS_ADDR_LINKLOCAL(host)       ? SCOPE_LINK
           : (host->s6_addr[0] & 0xe0) == 0x20 ? SCOPE_PUBLIC
                                               : SCOPE_PRIVATE;
}

bool scope_parse(const char *host, uint16_t port, struct sockaddr_storage *address) {
    *address = (struct sockaddr_storage){0};
    return uv_ip4_addr(host, port, (struct sockaddr_in *)address) == 0 ||
           uv_ip6_addr(host, port, (struct sockaddr_in6 *)address) == 0;
}

bool scope_names_loopback(const char *host) {
    struct sockaddr_storage address;
    return text_equal_folded(host, "localhost") ||
           (scope_parse(host, 0, &address) && scope_of(&address) == SCOPE_LOOPBACK);
}

bool scope_is_confined(void) {
    const char *setting = getenv("SALIENT_LAN");
    return setting && strcmp(setting, "loopback") == 0;
}

static void add_family(InterfaceArray *out, const uv_interface_address_t *found, int count,
                       int family) {
    for (int i = 0; i < count; i++) {
        Interface interface = {address_copy((const struct sockaddr *)&found[i].address),
                               ntohl(found[i].netmask.netmask4.sin_addr.s_addr)};
        if (interface.address.ss_family == family &&
            scope_of(&interface.address) >= SCOPE_PRIVATE) {
            array_push(out, interface);
        }
    }
}

void scope_list_interfaces(InterfaceArray *out) {
    out->count = 0;
    uv_interface_address_t *found;
    int count;
    if (uv_interface_addresses(&found, &count) == 0) {
        add_family(out, found, count, AF_INET);
        add_family(out, found, count, AF_INET6);
        uv_free_interface_addresses(found, count);
    }
}

bool interface_is_near(const Interface *interface, const struct sockaddr_storage *address) {
    uint32_t own, other;
    return scope_ipv4(&interface->address, &own) && scope_ipv4(address, &other) &&
           ((own ^ other) & interface->mask) == 0;
}

bool interface_broadcast(const Interface *interface, uint16_t port, struct sockaddr_storage *out) {
    uint32_t own;
    bool point_to_point = ~interface->mask <= 1;
    if (!scope_ipv4(&interface->address, &own) || point_to_point) {
        return false;
    }
    *out = scope_from_ipv4(own | ~interface->mask, port);
    return true;
}
