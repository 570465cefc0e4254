// Keeps a list of the matches on the LAN and in a directory. It works on a thread of its own, so no
// call waits for the network. One thread at a time may call these.
#pragma once

#include "net/finding/advert.h"
#include "net/finding/invite.h"

typedef struct Browser Browser;

typedef struct BrowserDef {
    bool no_lan;
    const char *directory; // "HOST" or "HOST:PORT"; NULL or empty for none
    // For tests; 0 is the default. SALIENT_LAN=loopback confines the search to this machine.
    uint16_t lan_port;
    uint32_t period_ms;
} BrowserDef;

typedef struct Finding {
    Advert advert;
    uint64_t id;              // the same for as long as the match is listed
    bool on_lan;              // or else it is from the directory
    bool relayed;             // the directory could not reach it directly
    int32_t ping_ms;          // -1 unless it is on the LAN
    char invite[INVITE_SIZE]; // for ClientDef.address; from the LAN, a bare address
} Finding;

typedef ARRAY(Finding) FindingArray;

typedef struct Findings {
    FindingArray matches;  // the LAN's, then the directory's; each by title
    bool settled;          // both have had their time to answer
    Error directory_error; // in English; empty unless the directory failed when last asked
} Findings;

Browser *browser_open(const BrowserDef *def, Error *error);
// NULL is allowed.
void browser_close(Browser *browser);

// Cheap to call in every frame. What it gives lasts until the next call.
const Findings *browser_findings(Browser *browser);
