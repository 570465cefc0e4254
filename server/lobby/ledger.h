// What keys and addresses have spent of their allowance, so that a new connection is not a new
// allowance. Time is passed in, in milliseconds.
#pragma once

#include "net/peer.h"
#include "net/throttle.h"

typedef struct Ledger {
    Throttles keys, origins;
} Ledger;

void ledger_init(Ledger *ledger);
// Charges a hello, and leaves the peer what its key has left. False if it must wait. Somebody who
// returns to their place is not kept out by what their neighbours have spent.
bool ledger_open_account(Ledger *ledger, Peer *peer, bool returns, uint64_t now);
// Notes what a peer that is going has spent. Doing so twice does no harm.
void ledger_close_account(Ledger *ledger, const Peer *peer, uint64_t now);
