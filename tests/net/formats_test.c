// The texts that users and their scripts read and write: addresses, and the result.
#include "net/address.h"
#include "net/result.h"
#include "shared/base/file.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(addresses_are_split_into_host_and_port) {
    static const struct {
        const char *text, *host;
        uint16_t port;
    } GOOD[] = {{"example.org:80", "example.org", 80},
                {"localhost", "localhost", DEFAULT_PORT},
                {"[::1]:65535", "::1", 65535},
                {"[::1]", "::1", DEFAULT_PORT},
                {"fe80::1:2", "fe80::1:2", DEFAULT_PORT}};
    static const char *const BAD[] = {"", ":80", "a:", "a:0", "a:65536", "a:8o", "[::1]5", "a\n:1"};
    char host[HOST_SIZE];
    uint16_t port;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        assert_true(address_split(GOOD[i].text, host, &port, NULL));
        assert_string_equal(host, GOOD[i].host);
        assert_int_equal(port, GOOD[i].port);
    }
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_that(!address_split(BAD[i], host, &port, NULL), "took \"%s\"", BAD[i]);
    }
}

TEST(addresses_are_shown_as_they_can_be_typed) {
    struct sockaddr_storage address;
    char text[ADDRESS_TEXT_SIZE];
    uv_ip6_addr("::ffff:127.0.0.1", 5, (struct sockaddr_in6 *)&address);
    address_format(&address, text);
    assert_string_equal(text, "127.0.0.1:5");
    uv_ip6_addr("::1", 7654, (struct sockaddr_in6 *)&address);
    address_format(&address, text);
    assert_string_equal(text, "[::1]:7654");
}

TEST(the_result_is_one_line_of_json_whatever_its_texts) {
    MatchResult result = {.winner = 0,
                          .ticks = 14691,
                          .seed = 7,
                          .hash = 0x0f3c0a77d1e2b405,
                          .times = {200000, 612345, 19000000},
                          .player_count = 2,
                          .players = {{"Zoë \"%s\" \\", 0, 212, 140, false, ""},
                                      {"rusher", 1, 0, 1, true, "a.lua:3:\n\t\xff"}}};
    char *json = result_to_json(&result);
    assert_string_equal(
        json, "{\"winner\": 1, \"seconds\": 734.55, \"hash\": \"0f3c0a77d1e2b405\", \"seed\": 7, "
              "\"tick_ms\": {\"mean\": 0.2000, \"p99\": 0.6123, \"max\": 19.0000}, \"players\": ["
              "{\"name\": \"Zoë \\\"%s\\\" \\\\\", \"team\": 1, \"built\": 212, \"lost\": 140, "
              "\"hosts\": [], \"error\": null}, "
              "{\"name\": \"rusher\", \"team\": 2, \"built\": 0, \"lost\": 1, "
              "\"hosts\": [\"server\"], \"error\": \"a.lua:3:\\n\\u0009\\ufffd\"}]}\n");
    free(json);
}

TEST(checking_a_result_path_leaves_no_trace) {
    Scratch scratch = scratch_create();
    const char *fresh = scratch_path(&scratch, "fresh.json");
    const char *old = scratch_write(&scratch, "old.json", "old");
    Error error;
    assert_true(file_check_writable(fresh, &error) && file_check_writable(old, &error));
    assert_true(file_check_writable("/dev/null", &error));
    assert_false(file_exists(fresh));
    ByteArray text = {0};
    assert_true(file_read(old, 100, &text, &error));
    assert_string_equal(text.items, "old");
    assert_false(file_check_writable(scratch.folder, &error));
    assert_contains(error.message, "Is a directory");
    array_free(&text);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_split_into_host_and_port),
        cmocka_unit_test(addresses_are_shown_as_they_can_be_typed),
        cmocka_unit_test(the_result_is_one_line_of_json_whatever_its_texts),
        cmocka_unit_test(checking_a_result_path_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
