// Network addresses, as users write them.
#pragma once

#include <uv.h>

#include "shared/base/error.h"

enum {
    HOST_SIZE = 256,
    ADDRESS_TEXT_SIZE = 64,
};

// Reads "HOST", "HOST:PORT", "IPV6" or "[IPV6]:PORT". With no port, it is DEFAULT_PORT.
bool address_split(const char *text, char host[HOST_SIZE], uint16_t *port, Error *error);

// "1.2.3.4:5" or "[::1]:5". An IPv4 address that came through an IPv6 socket is shown as IPv4.
void address_format(const struct sockaddr_storage *address, char text[ADDRESS_TEXT_SIZE]);

uint16_t address_port(const struct sockaddr_storage *address);
void address_set_port(struct sockaddr_storage *address, uint16_t port);
// Whether they differ at most in their ports.
bool address_same_host(const struct sockaddr_storage *a, const struct sockaddr_storage *b);
struct sockaddr_storage address_copy(const struct sockaddr *address);

// A run of hosts, by the first bits of their addresses.
typedef struct AddressRange {
    struct sockaddr_storage address;
    uint32_t bits;
} AddressRange;

// All that one party is likely to have: an IPv4 address, or the 64-bit network of an IPv6 one.
AddressRange address_range_of(const struct sockaddr_storage *address);
// The same as a number, to count things against.
uint64_t address_origin(const struct sockaddr_storage *address);
// "ADDRESS", which stands for itself alone, or "ADDRESS/BITS".
bool address_range_parse(const char *text, AddressRange *out);
void address_range_format(const AddressRange *range, char text[ADDRESS_TEXT_SIZE]);
// An IPv4 address is the same whether or not it came through an IPv6 socket.
bool address_range_has(const AddressRange *range, const struct sockaddr_storage *address);
