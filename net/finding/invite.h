// Where a match is. Users give that as an address, or as an invite, which is one line:
//
//     salient://ADDRESS,ADDRESS/KEY
//     salient://ADDRESS,ADDRESS/KEY/DIRECTORY/MATCH
#pragma once

#include "net/address.h"
#include "net/trust/fingerprint.h"

enum {
    INVITE_SIZE = 1024,
    INVITE_MAX_PLACES = 6,
    PLACE_TEXT_SIZE = HOST_SIZE + 8,
    DIRECTORY_PORT = 7655,
};

typedef struct Place {
    char host[HOST_SIZE]; // a name or a number
    uint16_t port;
} Place;

typedef struct Invite {
    Place places[INVITE_MAX_PLACES]; // best first
    uint8_t place_count;
    Fingerprint key; // unset for a bare address
    Place directory; // its host is empty if there is no relay
    uint64_t match;  // what that directory knows it by
} Invite;

// Reads an invite, "HOST", "HOST:PORT", "IPV6" or "[IPV6]:PORT", with any blanks round it.
bool invite_parse(const char *text, Invite *invite, Error *error);
// It must have a key. Places that do not fit are left out, from the last.
void invite_format(const Invite *invite, char text[INVITE_SIZE]);
// What messages call it: its address if it has just one way in.
void invite_name(const Invite *invite, char text[PLACE_TEXT_SIZE]);
// Does nothing if it has that place, or has no room.
void invite_add(Invite *invite, const struct sockaddr_storage *address);

// Reads a directory's address, whose port is DIRECTORY_PORT unless it says.
bool place_parse_directory(const char *text, Place *place, Error *error);
Place place_of(const struct sockaddr_storage *address);
void place_format(const Place *place, char text[PLACE_TEXT_SIZE]);
