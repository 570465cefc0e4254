// Lends a client's machine to its server: it offers the scripts that it has, says what it has to
// spare, and runs the AIs that it is given, each on a thread. For the thread that runs the loop.
#pragma once

#include <stdio.h>

#include "net/client.h"

typedef struct Lender Lender;

typedef struct LenderDef {
    const Content *content; // has the scripts
    const char *script;     // optional: the path of one more
    bool willing;
    FILE *output; // for what the AIs print. NULL keeps that from the player
} LenderDef;

// Hooks itself into the definition of the client that it will serve. It never fails: scripts that
// cannot be read are not offered.
Lender *lender_create(const LenderDef *def, ClientDef *client);
// Just before the client is destroyed. The loop must run on, to release it. NULL is allowed.
void lender_destroy(Lender *lender);

void lender_set_willing(Lender *lender, bool willing);
void lender_set_frame_rate(Lender *lender, uint16_t frame_rate);
