// Beacons and a browser, confined to loopback, on ports that no real server uses.
#include <unistd.h>

#include "net/finding/beacon.h"
#include "net/finding/browser.h"
#include "net/finding/scope.h"
#include "tests/server/parlour.h"

enum {
    TEST_PORT = 17660
};

static Beacon *open_beacon(Parlour *parlour, const char *host, uint16_t port,
                           const Advert *advert) {
    BeaconDef def = {.loop = &parlour->loop, .advert = advert, .lan_port = TEST_PORT};
    assert_true(scope_parse(host, port, &def.address));
    return beacon_open(&def);
}

static const FindingArray *found(Browser *browser) {
    return &browser_findings(browser)->matches;
}

TEST(matches_appear_change_and_go) {
    Parlour parlour;
    parlour_open(&parlour);
    Advert first = {2, "Zoë's", "duel", 1, 2, .locked = true},
           second = {2, "ann", "pass", 0, 4, false, false};
    Beacon *a = open_beacon(&parlour, "::1", 1001, &first);
    Beacon *b = open_beacon(&parlour, "0.0.0.0", 1002, &second);
    Browser *browser = browser_open(&(BrowserDef){.lan_port = TEST_PORT, .period_ms = 50}, NULL);
    const FindingArray *list = found(browser);

    AWAIT(&parlour, found(browser)->count == 2);
    assert_true(advert_equal(&list->items[0].advert, &second));
    assert_string_equal(list->items[0].invite, "127.0.0.1:1002");
    assert_true(advert_equal(&list->items[1].advert, &first));
    assert_string_equal(list->items[1].invite, "[::1]:1001");
    assert_true(list->items[1].on_lan && list->items[1].ping_ms >= 0);

    beacon_close(b);
    first.started = true;
    AWAIT(&parlour, found(browser)->count == 1 && list->items[0].advert.started);
    browser_close(browser);
    beacon_close(a);
    parlour_close(&parlour);
}

static int open_asker(uint32_t host) {
    int asker = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    struct sockaddr_storage address = scope_from_ipv4(host, 0);
    assert_int_equal(bind(asker, (struct sockaddr *)&address, sizeof address), 0);
    address = scope_from_ipv4(INADDR_LOOPBACK, TEST_PORT + 1);
    assert_int_equal(connect(asker, (struct sockaddr *)&address, sizeof address), 0);
    return asker;
}

static void ask(int asker, const LanPacket *packet, size_t cut) {
    ByteArray bytes = {0};
    lan_encode(packet, &bytes);
    assert_true(send(asker, bytes.items, bytes.count - cut, 0) > 0);
    array_free(&bytes);
}

static bool take_answer(int asker, LanPacket *answer) {
    uint8_t bytes[LAN_QUERY_SIZE];
    ssize_t size = recv(asker, bytes, sizeof bytes, 0);
    return size > 0 && lan_decode((Bytes){bytes, (size_t)size}, answer);
}

TEST(only_a_whole_query_is_answered) {
    Parlour parlour;
    parlour_open(&parlour);
    Beacon *beacon = open_beacon(&parlour, "127.0.0.1", 1001, &(Advert){0});
    int asker = open_asker(INADDR_LOOPBACK);
    ask(asker, &(LanPacket){.nonce = 1}, 1);
    ask(asker, &(LanPacket){.is_answer = true, .nonce = 2, .port = 1}, 0);
    ask(asker, &(LanPacket){.nonce = 3}, 0);
    LanPacket answer;
    AWAIT(&parlour, take_answer(asker, &answer));
    assert_int_equal(answer.nonce, 3);
    close(asker);
    beacon_close(beacon);
    parlour_close(&parlour);
}

// Gives how many of them were answered.
static int ask_often(Parlour *parlour, uint32_t host, int times) {
    int asker = open_asker(host), answers = 0;
    for (int i = 0; i < times; i++) {
        ask(asker, &(LanPacket){0}, 0);
        uv_run(&parlour->loop, UV_RUN_NOWAIT);
        answers += take_answer(asker, &(LanPacket){0});
    }
    close(asker);
    return answers;
}

TEST(answers_are_rationed_for_each_address_and_in_all) {
    Parlour parlour;
    parlour_open(&parlour);
    Beacon *beacon = open_beacon(&parlour, "127.0.0.1", 1001, &(Advert){0});
    uint64_t start = uv_now(&parlour.loop);
    int answers = ask_often(&parlour, INADDR_LOOPBACK, 500);
    uint64_t allowed_ms = 1000 + uv_now(&parlour.loop) - start;
    assert_in_range(answers, BEACON_ANSWERS_EACH - 1, BEACON_ANSWERS_EACH * allowed_ms / 1000);
    for (uint32_t i = 1; i <= 100; i++) {
        answers += ask_often(&parlour, INADDR_LOOPBACK + i, 10);
    }
    allowed_ms = 1000 + uv_now(&parlour.loop) - start;
    assert_in_range(answers, BEACON_ANSWERS_IN_ALL - 1, BEACON_ANSWERS_IN_ALL * allowed_ms / 1000);
    beacon_close(beacon);
    parlour_close(&parlour);
}

int main(void) {
    setenv("SALIENT_LAN", "loopback", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_appear_change_and_go),
        cmocka_unit_test(only_a_whole_query_is_answered),
        cmocka_unit_test(answers_are_rationed_for_each_address_and_in_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
