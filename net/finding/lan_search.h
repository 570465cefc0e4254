// Asks the LAN for matches, a round at a time. For the thread that runs its loop.
#pragma once

#include "net/finding/browser.h"

enum {
    LAN_MAX_MATCHES = 256,
    LAN_ROUNDS_KEPT = 3, // a match that misses this many is forgotten
};

typedef struct LanSearch LanSearch;

// NULL if there is no socket to be had. Port 0 means LAN_PORT.
LanSearch *lan_search_open(uv_loop_t *loop, uint16_t lan_port);
// NULL is allowed.
void lan_search_close(LanSearch *search);

void lan_search_ask(LanSearch *search);
// Appends what has been found.
void lan_search_list(const LanSearch *search, FindingArray *out);
