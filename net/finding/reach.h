// How a host asks to be found, and what it is told about who can reach it.
#pragma once

#include "net/finding/invite.h"

// Zeroed, it answers on the LAN and no further. The texts may be NULL or empty.
typedef struct FindingOptions {
    const char *title; // in lists; without one, the machine's name
    bool no_lan;
    bool internet;         // asks the router to open the port
    const char *directory; // "HOST" or "HOST:PORT": lists the match, checks the port, and relays
    bool unlisted;         // the directory serves only those who have the invite
    // In place of a search for the router: its UPnP description's URL, or for NAT-PMP its address.
    const char *gateway;
} FindingOptions;

typedef enum Reach {
    REACH_MACHINE,  // it listens on a loopback address, or not at all
    REACH_LAN,      // the internet was not asked for
    REACH_CHECKING, // the router or the directory has yet to answer
    REACH_DIRECT,   // the directory got through
    REACH_LIKELY,   // the port seems open, but no directory has tried it
    REACH_RELAYED,  // only through the directory
    REACH_NONE,     // not from the internet
} Reach;

typedef enum Mapping {
    MAPPING_NOT_ASKED,
    MAPPING_PENDING,
    MAPPING_DONE,
    MAPPING_NEEDLESS,   // the machine has a public IPv4 address of its own
    MAPPING_NO_ROUTER,  // none answers UPnP or NAT-PMP
    MAPPING_REFUSED,    // the router would not open the port
    MAPPING_DOUBLE_NAT, // the router is itself behind another
} Mapping;

typedef struct ReachReport {
    Reach reach;
    Mapping mapping;          // why, for REACH_RELAYED and REACH_NONE
    uint16_t port;            // the one to forward by hand
    Error directory_error;    // in English; empty unless there is a directory, and it failed
    char invite[INVITE_SIZE]; // the best so far; empty if it does not listen
} ReachReport;

// All but the invite, in a few plain English sentences. The caller frees it.
char *reach_explain(const ReachReport *report);
