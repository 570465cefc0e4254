#include "net/address.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "net/lobby.h"
#include "shared/base/text.h"

enum {
    IPV4_BITS = 32,
    IPV6_BITS = 128,
    IPV6_NETWORK_BITS = 64,
};

bool address_split(const char *text, char host[HOST_SIZE], uint16_t *port, Error *error) {
    const char *start = text, *end = text + strlen(text), *rest = end;
    const char *colon = strchr(text, ':'), *bracket = strchr(text, ']');
    if (text[0] == '[' && bracket) {
        start = text + 1;
        end = bracket;
        rest = bracket + 1;
    } else if (colon && colon == strrchr(text, ':')) {
        end = rest = colon;
    }
    int64_t number = DEFAULT_PORT;
    size_t length = (size_t)(end - start);
    if (length == 0 || length >= HOST_SIZE || !text_is_printable(text, strlen(text)) ||
        (*rest && (*rest != ':' || !text_to_integer(rest + 1, &number))) || number < 1 ||
        number > UINT16_MAX) {
        error_set(error, "\"%s\" is not HOST or HOST:PORT, with a port from 1 to 65535", text);
        if (error) {
            text_make_printable(error->message);
        }
        return false;
    }
    memcpy(host, start, length);
    host[length] = '\0';
    *port = (uint16_t)number;
    return true;
}

// The bytes that name the host: 4 of them, or 16.
static const uint8_t *host_bytes(const struct sockaddr_storage *address, size_t *size) {
    *size = sizeof(struct in_addr);
    if (address->ss_family == AF_INET) {
        return (const uint8_t *)&((const struct sockaddr_in *)address)->sin_addr;
    }
    const struct in6_addr *host = &((const struct sockaddr_in6 *)address)->sin6_addr;
    if (!IN6_IS_ADDR_V4MAPPED(host)) {
        *size = sizeof *host;
    }
    return host->s6_addr + sizeof *host - *size;
}

// Gives its length in bits.
static uint32_t format_host(const struct sockaddr_storage *address, char text[INET6_ADDRSTRLEN]) {
    size_t size;
    const uint8_t *bytes = host_bytes(address, &size);
    *text = '\0';
    uv_inet_ntop(size > sizeof(struct in_addr) ? AF_INET6 : AF_INET, bytes, text, INET6_ADDRSTRLEN);
    return (uint32_t)size * CHAR_BIT;
}

void address_format(const struct sockaddr_storage *address, char text[ADDRESS_TEXT_SIZE]) {
    char host[INET6_ADDRSTRLEN];
    bool six = format_host(address, host) == IPV6_BITS;
    snprintf(text, ADDRESS_TEXT_SIZE, six ? "[%s]:%d" : "%s:%d", host, address_port(address));
}

uint16_t address_port(const struct sockaddr_storage *address) {
    return ntohs(address->ss_family == AF_INET ? ((const struct sockaddr_in *)address)->sin_port
                                               : ((const struct sockaddr_in6 *)address)->sin6_port);
}

void address_set_port(struct sockaddr_storage *address, uint16_t port) {
    if (address->ss_family == AF_INET) {
        ((struct sockaddr_in *)address)->sin_port = htons(port);
    } else {
        ((struct sockaddr_in6 *)address)->sin6_port = htons(port);
    }
}

bool address_same_host(const struct sockaddr_storage *a, const struct sockaddr_storage *b) {
    size_t a_size, b_size;
    const uint8_t *a_bytes = host_bytes(a, &a_size), *b_bytes = host_bytes(b, &b_size);
    return a_size == b_size && memcmp(a_bytes, b_bytes, a_size) == 0;
}

struct sockaddr_storage address_copy(const struct sockaddr *address) {
    struct sockaddr_storage copy = {0};
    memcpy(&copy, address,
           address->sa_family == AF_INET ? sizeof(struct sockaddr_in)
                                         : sizeof(struct sockaddr_in6));
    return copy;
}

AddressRange address_range_of(const struct sockaddr_storage *address) {
    size_t size;
    host_bytes(address, &size);
    const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
    // All neighbours share the link-local network, and loopback has none.
    bool whole =
        size * CHAR_BIT == IPV4_BITS || IN6_IS_ADDR_LINKLOCAL(six) || IN6_IS_ADDR_LOOPBACK(six);
    return (AddressRange){*address, whole ? (uint32_t)size * CHAR_BIT : IPV6_NETWORK_BITS};
}

uint64_t address_origin(const struct sockaddr_storage *address) {
    size_t size;
    const uint8_t *bytes = host_bytes(address, &size);
    uint64_t halves[2] = {0}; // no IPv6 network begins with 32 zeros, as an IPv4 address then does
    for (uint32_t i = 0; i < address_range_of(address).bits / CHAR_BIT; i++) {
        uint64_t *half = &halves[i / sizeof *half];
        *half = *half << CHAR_BIT | bytes[i];
    }
    return halves[0] ^ halves[1];
}

bool address_range_parse(const char *text, AddressRange *out) {
    char written[ADDRESS_TEXT_SIZE], host[HOST_SIZE];
    uint16_t port;
    *out = (AddressRange){0};
    if (!text_copy(written, sizeof written, text)) {
        return false;
    }
    char *slash = strchr(written, '/');
    if (slash) {
        *slash = '\0';
    }
    // With a port, and brackets, it is as the log shows it.
    if (!address_split(written, host, &port, NULL) ||
        (uv_ip4_addr(host, 0, (struct sockaddr_in *)&out->address) != 0 &&
         uv_ip6_addr(host, 0, (struct sockaddr_in6 *)&out->address) != 0)) {
        return false;
    }
    size_t size;
    host_bytes(&out->address, &size);
    int64_t most = out->address.ss_family == AF_INET ? IPV4_BITS : IPV6_BITS, bits = most;
    int64_t prefix = most - (int64_t)size * CHAR_BIT; // of an IPv4 address that is written as IPv6
    if (slash && (!text_to_integer(slash + 1, &bits) || bits < prefix || bits > most)) {
        return false;
    }
    out->bits = (uint32_t)(bits - prefix);
    return true;
}

void address_range_format(const AddressRange *range, char text[ADDRESS_TEXT_SIZE]) {
    char host[INET6_ADDRSTRLEN];
    if (format_host(&range->address, host) == range->bits) {
        text_copy(text, ADDRESS_TEXT_SIZE, host);
    } else {
        snprintf(text, ADDRESS_TEXT_SIZE, "%s/%u", host, range->bits);
    }
}

bool address_range_has(const AddressRange *range, const struct sockaddr_storage *address) {
    size_t range_size, size;
    const uint8_t *first = host_bytes(&range->address, &range_size);
    const uint8_t *bytes = host_bytes(address, &size);
    uint32_t whole = range->bits / CHAR_BIT, rest = range->bits % CHAR_BIT;
    return size == range_size && memcmp(first, bytes, whole) == 0 &&
           (rest == 0 || (first[whole] ^ bytes[whole]) >> (CHAR_BIT - rest) == 0);
}
