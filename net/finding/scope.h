// How far an address reaches, and which addresses this machine has.
#pragma once

#include <stdbool.h>

#include <uv.h>

#include "shared/base/array.h"

typedef enum Scope {
    SCOPE_ANY, // stands for every address of this machine
    SCOPE_LOOPBACK,
    SCOPE_LINK, // IPv6, and of no use without its interface's name
    SCOPE_PRIVATE,
    SCOPE_PUBLIC,
} Scope;

Scope scope_of(const struct sockaddr_storage *address);
// Reads a numeric address, and looks nothing up.
bool scope_parse(const char *host, uint16_t port, struct sockaddr_storage *address);
// True for "localhost" and for a numeric loopback address.
bool scope_names_loopback(const char *host);
struct sockaddr_storage scope_from_ipv4(uint32_t host, uint16_t port);

// Whether SALIENT_LAN=loopback forbids all searching and answering beyond this machine.
bool scope_is_confined(void);

typedef struct Interface {
    struct sockaddr_storage address;
    uint32_t mask; // for IPv4
} Interface;

typedef ARRAY(Interface) InterfaceArray;

// Replaces `out` with the addresses that others could use: IPv4 first.
void scope_list_interfaces(InterfaceArray *out);
bool interface_is_near(const Interface *interface, const struct sockaddr_storage *address);
// False if it has none.
bool interface_broadcast(const Interface *interface, uint16_t port, struct sockaddr_storage *out);
