// A peer's limits, with its time counted out by hand.
#include "net/peer.h"
#include "tests/net/samples.h"
#include "tests/net/wire.h"
#include "tests/support/test.h"

typedef struct Line {
    Wire wire;
    Peer *peer;
    int handled;
} Line;

static bool count_message(void *user, const Envelope *envelope, Error *error) {
    (void)envelope;
    (void)error;
    ((Line *)user)->handled++;
    return true;
}

static void open_line(Line *line, uint8_t ranks) {
    *line = (Line){.wire = wire_make()};
    line->peer = peer_create(&line->wire.base, ranks, count_message, line);
    line->peer->greeted = ranks != FROM_STRANGER;
}

static void assert_dropped(Line *line, const char *cause) {
    assert_true(line->peer->dropped);
    assert_contains(line->peer->cause.message, cause);
    peer_destroy(line->peer, 0);
}

// It may be dropped by the last of them, but not before.
static void survive_beats(Line *line, int beats, const Message *each_beat) {
    for (int i = 0; i < beats; i++) {
        assert_false(line->peer->dropped);
        if (each_beat) {
            wire_deliver_message(&line->wire, each_beat);
        }
        peer_beat(line->peer, SPEED_NORMAL);
    }
}

TEST(frames_may_be_cut_anywhere) {
    ByteArray bytes = {0};
    for (int i = 0; i < 3; i++) {
        message_encode_frame(sample_message(MESSAGE_COMMAND), &bytes);
    }
    for (uint32_t piece = 1; piece <= bytes.count; piece++) {
        Line line;
        open_line(&line, FROM_PLAYER);
        for (uint32_t at = 0; at < bytes.count; at += piece) {
            wire_deliver(&line.wire, (Bytes){bytes.items + at, MIN(piece, bytes.count - at)});
        }
        assert_int_equal(line.handled, 3);
        peer_destroy(line.peer, 0);
    }
    array_free(&bytes);
}

TEST(a_long_frame_is_refused_by_its_header) {
    Line line;
    open_line(&line, FROM_STRANGER);
    wire_deliver(&line.wire, (Bytes){(const uint8_t *)"GET / HTTP/1.1\r\n", 16});
    assert_dropped(&line, "not Salient's protocol");
    open_line(&line, FROM_PLAYER);
    wire_deliver(&line.wire, (Bytes){(const uint8_t[]){0, 0x10, 0, 1}, 4});
    assert_dropped(&line, "too long");
}

TEST(the_largest_order_is_within_the_limits) {
    Message order = *sample_message(MESSAGE_COMMAND);
    order.command.things = (ThingIdArray){0};
    for (uint32_t i = 0; i < MAX_THINGS; i++) {
        array_push(&order.command.things, UINT32_MAX - i);
    }
    Line line;
    open_line(&line, FROM_PLAYER);
    wire_deliver_message(&line.wire, &order);
    assert_int_equal(line.handled, 1);
    peer_destroy(line.peer, 0);
    message_free(&order);
}

TEST(brisk_chat_is_fine_and_a_flood_is_not) {
    Line line;
    open_line(&line, FROM_PLAYER);
    survive_beats(&line, 1000, sample_message(MESSAGE_SAY));
    for (int i = 0; i < 100; i++) {
        wire_deliver_message(&line.wire, sample_message(MESSAGE_SAY));
    }
    assert_int_equal(line.handled, 1000 + ALLOWANCE_MOST / message_info(MESSAGE_SAY)->cost);
    assert_dropped(&line, "too many messages");
}

TEST(a_silent_peer_is_dropped) {
    Line line;
    open_line(&line, FROM_STRANGER);
    survive_beats(&line, HANDSHAKE_BEATS, NULL);
    assert_dropped(&line, "no greeting came in 10 s");
    open_line(&line, FROM_SERVER);
    survive_beats(&line, SILENCE_BEATS + 1, NULL);
    assert_dropped(&line, "nothing came for 8 s");
}

TEST(a_peer_that_does_not_read_is_dropped) {
    Line line;
    open_line(&line, FROM_PLAYER);
    line.wire.queued = QUEUE_BACKLOGGED + 1;
    survive_beats(&line, BACKLOG_BEATS + 1, sample_message(MESSAGE_PING));
    assert_dropped(&line, "does not keep up");
    open_line(&line, FROM_PLAYER);
    line.wire.queued = QUEUE_LIMIT + 1;
    peer_send(line.peer, sample_message(MESSAGE_CHAT));
    peer_flush(line.peer);
    assert_int_equal(line.wire.sent, 0);
    assert_dropped(&line, "does not read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_may_be_cut_anywhere),
        cmocka_unit_test(a_long_frame_is_refused_by_its_header),
        cmocka_unit_test(the_largest_order_is_within_the_limits),
        cmocka_unit_test(brisk_chat_is_fine_and_a_flood_is_not),
        cmocka_unit_test(a_silent_peer_is_dropped),
        cmocka_unit_test(a_peer_that_does_not_read_is_dropped),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
