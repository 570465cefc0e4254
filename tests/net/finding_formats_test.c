// Invites, the datagrams of the LAN, a directory's memos, and the sums behind their limits.
#include "net/finding/lan.h"
#include "net/finding/memo.h"
#include "net/finding/reach.h"
#include "net/finding/scope.h"
#include "net/throttle.h"
#include "tests/net/samples.h"
#include "tests/support/test.h"

#define KEY "0102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f20"
#define FULL_INVITE                                                  \
    "salient://203.0.113.5:7654,[2001:db8::1]:9,home.example:1/" KEY \
    "/d.example:7655/00000000000000ff"

static struct sockaddr_storage address_of(const char *host) {
    struct sockaddr_storage address;
    assert_true(scope_parse(host, 7654, &address));
    return address;
}

static Advert longest_advert(void) {
    Advert advert = {UINT32_MAX, .players = 254, .seats = 255, .locked = true};
    memset(advert.title, 't', sizeof advert.title - 1);
    memset(advert.map, 'm', sizeof advert.map - 1);
    return advert;
}

TEST(an_invite_comes_back_as_it_was) {
    static const char *const LINES[] = {FULL_INVITE, "salient://[::1]:7654/" KEY,
                                        "salient:///" KEY "/[::1]:2/0123456789abcdef"};
    Invite invite;
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        char text[INVITE_SIZE];
        assert_true(invite_parse(LINES[i], &invite, NULL));
        invite_format(&invite, text);
        assert_string_equal(text, LINES[i]);
    }
    assert_true(invite_parse(" \t" FULL_INVITE "\r\n", &invite, NULL));
    assert_int_equal(invite.place_count, 3);
    assert_string_equal(invite.places[1].host, "2001:db8::1");
    assert_int_equal(invite.places[1].port, 9);
    assert_int_equal(invite.key.bytes[31], 0x20);
    assert_string_equal(invite.directory.host, "d.example");
    assert_int_equal(invite.match, 255);
}

TEST(an_address_is_an_invite_with_no_key) {
    static const char *const CASES[][3] = {
        {"example.org", "example.org:7654", "example.org:7655"},
        {"10.0.0.1:7654", "10.0.0.1:7654", "10.0.0.1:7654"},
        {"::1", "[::1]:7654", "[::1]:7655"},
        {"[fe80::1%eth0]", "[fe80::1%eth0]:7654", "[fe80::1%eth0]:7655"},
        {"[::1]:5", "[::1]:5", "[::1]:5"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Invite invite;
        char text[PLACE_TEXT_SIZE];
        assert_true(invite_parse(CASES[i][0], &invite, NULL));
        assert_false(fingerprint_is_set(&invite.key));
        invite_name(&invite, text);
        assert_string_equal(text, CASES[i][1]);
        assert_true(place_parse_directory(CASES[i][0], &invite.directory, NULL));
        place_format(&invite.directory, text);
        assert_string_equal(text, CASES[i][2]);
    }
}

TEST(a_bad_invite_is_refused_with_its_fault) {
    static const char *const CASES[][2] = {
        {"", "is not HOST"},
        {"two words", "not a host's name"},
        {"salient://a:1", "its key must be"},
        {"salient:///" KEY, "it has no address"},
        {"salient://a:0/" KEY, "a port from 1"},
        {"salient://a,,b/" KEY, "is not HOST"},
        {"salient://a,b,c,d,e,f,g/" KEY, "more than 6 addresses"},
        {"salient://a/" KEY "/d", "16 hexadecimal digits"},
        {FULL_INVITE "/more", "too many parts"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(invite_parse(CASES[i][0], &(Invite){0}, &error));
        assert_contains(error.message, CASES[i][1]);
    }
    char line[2 * INVITE_SIZE] = "";
    memset(line, 'a', sizeof line - 1);
    assert_false(invite_parse(line, &(Invite){0}, NULL));
}

TEST(an_invite_that_is_cut_short_keeps_its_key_or_is_refused) {
    size_t whole_key = (size_t)(strstr(FULL_INVITE, KEY) - FULL_INVITE) + strlen(KEY);
    for (size_t length = strlen("salient:"); length < strlen(FULL_INVITE); length++) {
        char line[] = FULL_INVITE;
        line[length] = '\0';
        assert_int_equal(invite_parse(line, &(Invite){0}, NULL), length == whole_key);
    }
}

TEST(long_names_give_way_to_the_key_and_the_relay) {
    Invite invite, again;
    assert_true(invite_parse(FULL_INVITE, &invite, NULL));
    for (int i = 0; i < invite.place_count; i++) {
        memset(invite.places[i].host, 'h', HOST_SIZE - 1);
    }
    memset(invite.directory.host, 'd', HOST_SIZE - 1);
    char text[INVITE_SIZE];
    invite_format(&invite, text);
    assert_true(invite_parse(text, &again, NULL));
    assert_int_equal(again.place_count, 2);
    assert_int_equal(again.match, invite.match);
}

TEST(a_mangled_invite_is_refused_or_is_stable) {
    Random random = {1};
    int taken = 0, tries = 10000;
    for (int i = 0; i < tries; i++) {
        ByteArray line = {0};
        array_append(&line, (const uint8_t *)FULL_INVITE, strlen(FULL_INVITE));
        mangle(&line, &random);
        array_push(&line, 0);
        Invite invite;
        if (invite_parse((const char *)line.items, &invite, NULL) &&
            fingerprint_is_set(&invite.key)) {
            char first[INVITE_SIZE], second[INVITE_SIZE];
            invite_format(&invite, first);
            assert_that(invite_parse(first, &invite, NULL), "%s", first);
            invite_format(&invite, second);
            assert_string_equal(first, second);
            taken++;
        }
        array_free(&line);
    }
    assert_in_range(taken, 1, tries / 2);
}

static LanPacket longest_answer(void) {
    LanPacket answer = {true, UINT64_MAX, UINT64_MAX, .port = UINT16_MAX, longest_advert()};
    memset(answer.host, 'f', sizeof answer.host - 1);
    return answer;
}

TEST(no_answer_is_longer_than_a_query) {
    ByteArray bytes = {0};
    LanPacket answer = longest_answer(), read;
    lan_encode(&answer, &bytes);
    assert_in_range(bytes.count, 1, LAN_QUERY_SIZE);
    assert_true(lan_decode((Bytes){bytes.items, bytes.count}, &read));
    assert_true(advert_equal(&read.advert, &answer.advert));
    assert_string_equal(read.host, answer.host);

    lan_encode(&(LanPacket){.nonce = 7}, &bytes);
    for (size_t size = 0; size <= bytes.count; size++) {
        assert_int_equal(lan_decode((Bytes){bytes.items, size}, &read), size == LAN_QUERY_SIZE);
    }
    assert_int_equal(read.nonce, 7);
    array_free(&bytes);
}

TEST(mangled_answers_are_read_safely) {
    Random random = {2};
    ByteArray bytes = {0};
    int refused = 0, tries = 10000;
    for (int i = 0; i < tries; i++) {
        LanPacket packet = longest_answer();
        lan_encode(&packet, &bytes);
        mangle(&bytes, &random);
        if (lan_decode((Bytes){bytes.items, bytes.count}, &packet)) {
            assert_true(packet.advert.players <= packet.advert.seats);
            assert_null(strpbrk(packet.advert.title, "\t\n\033"));
        } else {
            refused++;
        }
    }
    assert_in_range(refused, tries / 2, tries - 1);
    array_free(&bytes);
}

static Memo sample_memo(int kind) {
    Memo memo = {.kind = (MemoKind)kind,
                 .secret = {9},
                 .port = 7654,
                 .check = 3,
                 .key = {{1}},
                 .advert = longest_advert(),
                 .reachable = true,
                 .address = address_of("2001:db8:1111:2222:3333:4444:5555:6666"),
                 .match = UINT64_MAX,
                 .ticket = 5};
    memset(memo.reason, 'r', sizeof memo.reason - 1);
    return memo;
}

TEST(memos_come_back_however_the_stream_is_cut) {
    ByteArray stream = {0}, again = {0}, held = {0};
    for (int kind = 0; kind < MEMO_KIND_COUNT; kind++) {
        Memo memo = sample_memo(kind);
        memo_encode(&memo, &stream);
    }
    for (size_t step = 1; step < stream.count; step += step) {
        again.count = 0;
        for (size_t at = 0; at < stream.count; at += step) {
            Bytes piece = {stream.items + at, MIN(step, stream.count - at)};
            Memo memo;
            while (memo_take(&held, &piece, &memo, NULL) == MEMO_TAKEN) {
                memo_encode(&memo, &again);
            }
        }
        assert_int_equal(again.count, stream.count);
        assert_memory_equal(again.items, stream.items, stream.count);
    }
    array_free(&stream);
    array_free(&again);
    array_free(&held);
}

TEST(mangled_memos_are_read_safely) {
    Random random = {3};
    int taken = 0, tries = 20000;
    for (int i = 0; i < tries; i++) {
        ByteArray bytes = {0}, held = {0};
        Memo memo = sample_memo(i % MEMO_KIND_COUNT);
        memo_encode(&memo, &bytes);
        mangle(&bytes, &random);
        taken += memo_take(&held, &(Bytes){bytes.items, bytes.count}, &memo, NULL) == MEMO_TAKEN;
        assert_true(held.count <= MEMO_MAX_SIZE + 2);
        array_free(&bytes);
        array_free(&held);
    }
    assert_in_range(taken, 1, tries / 2);
}

TEST(another_version_is_named_and_its_refusal_is_understood) {
    ByteArray held = {0};
    Memo memo;
    Error error;
    static const uint8_t LIST[] = {0, 2, 9, MEMO_LIST}, NO[] = {0, 4, 9, MEMO_REFUSAL, 0xa1, 'x'};
    assert_int_equal(memo_take(&held, &(Bytes){LIST, sizeof LIST}, &memo, &error), MEMO_FAULTY);
    assert_contains(error.message, "versions 1 and 9");
    assert_int_equal(memo_take(&held, &(Bytes){NO, sizeof NO}, &memo, &error), MEMO_TAKEN);
    assert_string_equal(memo.reason, "x");
    array_free(&held);
}

TEST(addresses_have_their_scopes) {
    static const struct {
        const char *host;
        Scope scope;
    } CASES[] = {
        {"0.0.0.0", SCOPE_ANY},
        {"::", SCOPE_ANY},
        {"127.9.9.9", SCOPE_LOOPBACK},
        {"::ffff:127.0.0.1", SCOPE_LOOPBACK},
        {"::1", SCOPE_LOOPBACK},
        {"fe80::1", SCOPE_LINK},
        {"172.31.255.255", SCOPE_PRIVATE},
        {"100.127.0.1", SCOPE_PRIVATE},
        {"fd00::1", SCOPE_PRIVATE},
        {"172.32.0.0", SCOPE_PUBLIC},
        {"100.128.0.1", SCOPE_PUBLIC},
        {"2001:db8::1", SCOPE_PUBLIC},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        struct sockaddr_storage address = address_of(CASES[i].host);
        assert_that(scope_of(&address) == CASES[i].scope, "%s", CASES[i].host);
    }
    assert_false(scope_names_loopback("127.0.0.1.example"));
}

static uint64_t origin_of(const char *host) {
    struct sockaddr_storage address = address_of(host);
    return address_origin(&address);
}

TEST(one_party_has_one_origin) {
    assert_int_equal(origin_of("2001:db8::1"), origin_of("2001:db8::ffff:2"));
    assert_int_not_equal(origin_of("2001:db8::1"), origin_of("2001:db8:0:1::1"));
    assert_int_equal(origin_of("::ffff:10.0.0.1"), origin_of("10.0.0.1"));
    assert_int_not_equal(origin_of("::ffff:10.0.0.1"), origin_of("::ffff:10.0.0.2"));
}

TEST(a_throttle_gives_its_burst_and_then_its_rate) {
    Throttle throttle = {0};
    Rate rate = {10, 25};
    int allowed = 0;
    for (uint64_t now = 5000; now <= 65000; now++) {
        allowed += throttle_allow(&throttle, rate, 1, now);
    }
    assert_int_equal(allowed, 25 + 600);
    assert_false(throttle_allow(&throttle, rate, 26, 999000));
    assert_int_equal(throttle_charge(&throttle, rate, 30, 999000), 500);
}

TEST(a_host_who_cannot_be_reached_is_told_why_and_what_to_do) {
    for (Mapping mapping = MAPPING_NOT_ASKED; mapping <= MAPPING_DOUBLE_NAT; mapping++) {
        char *text = reach_explain(&(ReachReport){REACH_NONE, mapping, .port = 4321});
        assert_contains(text, "cannot reach you");
        assert_contains(text, "port 4321");
        assert_contains(text, mapping == MAPPING_NEEDLESS ? "firewall" : "outer");
        free(text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invite_comes_back_as_it_was),
        cmocka_unit_test(an_address_is_an_invite_with_no_key),
        cmocka_unit_test(a_bad_invite_is_refused_with_its_fault),
        cmocka_unit_test(an_invite_that_is_cut_short_keeps_its_key_or_is_refused),
        cmocka_unit_test(long_names_give_way_to_the_key_and_the_relay),
        cmocka_unit_test(a_mangled_invite_is_refused_or_is_stable),
        cmocka_unit_test(no_answer_is_longer_than_a_query),
        cmocka_unit_test(mangled_answers_are_read_safely),
        cmocka_unit_test(memos_come_back_however_the_stream_is_cut),
        cmocka_unit_test(mangled_memos_are_read_safely),
        cmocka_unit_test(another_version_is_named_and_its_refusal_is_understood),
        cmocka_unit_test(addresses_have_their_scopes),
        cmocka_unit_test(one_party_has_one_origin),
        cmocka_unit_test(a_throttle_gives_its_burst_and_then_its_rate),
        cmocka_unit_test(a_host_who_cannot_be_reached_is_told_why_and_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
