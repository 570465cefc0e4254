// Keys cost nothing to make, so an address answers for all of its keys. It is charged only for
// hellos and for the debts that are left behind, so a party behind it may be as busy as it likes.
#include "server/lobby/ledger.h"

#include <string.h>

#include "net/address.h"

enum {
    SETTLING_IN = 2000 // kept in hand for what a client says on arriving
};

static const Rate OF_A_KEY = {ALLOWANCE_A_SECOND, ALLOWANCE_MOST};
static const Rate OF_AN_ORIGIN = {ALLOWANCE_A_SECOND, 4 * ALLOWANCE_MOST};

void ledger_init(Ledger *ledger) {
    throttles_init(&ledger->keys);
    throttles_init(&ledger->origins);
}

static Throttle *key_account(Ledger *ledger, const Peer *peer) {
    uint64_t key;
    memcpy(&key, &peer->transport->key, sizeof key);
    return throttles_find(&ledger->keys, key);
}

static Throttle *origin_account(Ledger *ledger, const Peer *peer) {
    return throttles_find(&ledger->origins, address_origin(&peer->transport->address));
}

bool ledger_open_account(Ledger *ledger, Peer *peer, bool returns, uint64_t now) {
    if (peer->transport->local) {
        return true;
    }
    Throttle *key = key_account(ledger, peer);
    uint32_t cost = message_info(MESSAGE_HELLO)->cost;
    int32_t left = ALLOWANCE_MOST - (int32_t)(throttle_owed(key, OF_A_KEY, now) + cost);
    if (left < SETTLING_IN ||
        (!throttle_allow(origin_account(ledger, peer), OF_AN_ORIGIN, cost, now) && !returns)) {
        return false;
    }
    throttle_charge(key, OF_A_KEY, cost, now);
    peer->allowance = left;
    return true;
}

void ledger_close_account(Ledger *ledger, const Peer *peer, uint64_t now) {
    if (peer->transport->local) {
        return;
    }
    Throttle *key = key_account(ledger, peer);
    uint32_t debt = (uint32_t)(ALLOWANCE_MOST - peer->allowance);
    debt -= MIN(debt, throttle_owed(key, OF_A_KEY, now));
    throttle_charge(key, OF_A_KEY, debt, now);
    throttle_charge(origin_account(ledger, peer), OF_AN_ORIGIN, debt, now);
}
