#include "net/address.h"

#include <stdio.h>
#include <string.h>

#include "net/lobby.h"
#include "shared/base/text.h"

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

void address_format(const struct sockaddr_storage *address, char text[ADDRESS_TEXT_SIZE]) {
    size_t size;
    const uint8_t *bytes = host_bytes(address, &size);
    bool six = size > sizeof(struct in_addr);
    char host[INET6_ADDRSTRLEN] = "";
    uv_inet_ntop(six ? AF_INET6 : AF_INET, bytes, host, sizeof host);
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
