// Allowances across connections, with time as a number.
#include <string.h>

#include "server/lobby/ledger.h"
#include "shared/base/memory.h"
#include "tests/support/test.h"

// Comes in with that key, spends up to so much, and goes. Gives what it spent.
static int32_t visit(Ledger *ledger, uint32_t key, bool returns, int32_t wanted, uint64_t now) {
    Transport transport = {0};
    memcpy(&transport.key, &key, sizeof key);
    uv_ip4_addr("192.0.2.7", 0, (struct sockaddr_in *)&transport.address);
    Peer peer = {.transport = &transport};
    if (!ledger_open_account(ledger, &peer, returns, now)) {
        return 0;
    }
    int32_t spent = MIN(wanted, peer.allowance);
    peer.allowance -= spent;
    ledger_close_account(ledger, &peer, now);
    return spent;
}

TEST(coming_again_earns_nothing_with_the_same_key_or_another) {
    for (uint32_t new_keys = 0; new_keys <= 1; new_keys++) {
        Ledger *ledger = NEW(Ledger);
        ledger_init(ledger);
        int32_t spent = 0;
        for (uint32_t now = 0; now < 10000; now += 10) {
            spent += visit(ledger, new_keys * now, !new_keys, ALLOWANCE_MOST, now);
        }
        assert_in_range(spent, ALLOWANCE_MOST,
                        (new_keys ? 5 : 1) * ALLOWANCE_MOST + 10 * ALLOWANCE_A_SECOND);
        free(ledger);
    }
}

TEST(a_party_behind_one_address_gets_in_and_a_flooder_keeps_no_player_out) {
    Ledger *ledger = NEW(Ledger);
    ledger_init(ledger);
    ledger->keys.seed = 1; // so that the same keys share a throttle each time
    uint32_t key = 0;
    while (key < MAX_PLAYERS + MAX_SPECTATORS) {
        assert_int_equal(visit(ledger, key++, false, 500, 0), 500);
    }
    while (visit(ledger, key++, false, ALLOWANCE_MOST, 0) > 0) {
        assert_in_range(key, 0, 40);
    }
    assert_int_equal(visit(ledger, 0, true, 500, 0), 500);
    free(ledger);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coming_again_earns_nothing_with_the_same_key_or_another),
        cmocka_unit_test(a_party_behind_one_address_gets_in_and_a_flooder_keeps_no_player_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
