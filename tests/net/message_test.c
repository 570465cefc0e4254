#include "shared/base/memory.h"
#include "tests/net/samples.h"
#include "tests/support/test.h"

enum {
    ANYBODY = UINT8_MAX
};

// From a block of exactly that size, so that a sanitizer sees any read past its end.
static bool decodes(Bytes bytes, uint8_t ranks, Channel channel, Error *error) {
    uint8_t *copy = memory_copy(bytes.data, bytes.size);
    Message message;
    bool decoded = message_decode((Bytes){copy, bytes.size}, ranks, channel, &message, error);
    if (decoded) {
        message_free(&message);
    }
    free(copy);
    return decoded;
}

static ByteArray encode(Message message) {
    ByteArray bytes = {0};
    message_encode(&message, &bytes);
    return bytes;
}

static void assert_refused(Message message, uint8_t ranks, Channel channel, const char *cause) {
    ByteArray bytes = encode(message);
    Error error = {""};
    assert_false(decodes(bytes_of(&bytes), ranks, channel, &error));
    assert_contains(error.message, cause);
    array_free(&bytes);
}

#define assert_same_items(a, b)                                                   \
    do {                                                                          \
        assert_int_equal((a).count, (b).count);                                   \
        assert_memory_equal((a).items, (b).items, (a).count * sizeof *(a).items); \
    } while (0)

static void assert_same_bytes(Bytes a, Bytes b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.data, b.data, a.size);
}

// Padding is zero on both sides: the samples are static, and decoding clears it.
static void assert_same_message(const Message *a, const Message *b) {
    switch (a->kind) {
    case MESSAGE_CHANGES:
        assert_memory_equal(a, b, offsetof(Message, changes.records));
        assert_same_bytes(a->changes.records, b->changes.records);
        break;
    case MESSAGE_COMMAND:
        assert_memory_equal(a, b, offsetof(Message, command.things));
        assert_same_items(a->command.things, b->command.things);
        break;
    case MESSAGE_GIFT:
        assert_memory_equal(a, b, offsetof(Message, gift.things));
        assert_same_items(a->gift.things, b->gift.things);
        break;
    case MESSAGE_QUESTION:
        assert_memory_equal(a, b, offsetof(Message, question.memory));
        assert_same_bytes(a->question.memory, b->question.memory);
        assert_same_bytes(a->question.frames, b->question.frames);
        break;
    case MESSAGE_ANSWER:
        assert_memory_equal(a, b, offsetof(Message, answer.orders));
        assert_same_bytes(a->answer.orders, b->answer.orders);
        assert_same_bytes(a->answer.memory, b->answer.memory);
        break;
    case MESSAGE_CHALK:
        assert_int_equal(a->chalk.seat, b->chalk.seat);
        assert_same_items(a->chalk.marks, b->chalk.marks);
        break;
    case MESSAGE_PIECE:
        assert_memory_equal(a, b, offsetof(Message, piece.bytes));
        assert_same_bytes(a->piece.bytes, b->piece.bytes);
        break;
    case MESSAGE_RECORD:
        assert_int_equal(a->record.size, b->record.size);
        assert_same_bytes(a->record.bytes, b->record.bytes);
        break;
    case MESSAGE_SNAPSHOT:
        assert_memory_equal(a, b, offsetof(Message, snapshot.records));
        assert_same_bytes(a->snapshot.records, b->snapshot.records);
        break;
    default:
        assert_memory_equal(a, b, sizeof *a);
    }
}

TEST(every_message_comes_back_as_it_was) {
    for (MessageKind kind = 0; kind < MESSAGE_KIND_COUNT; kind++) {
        Message got;
        ByteArray bytes = encode(*sample_message(kind));
        assert_true(message_decode(bytes_of(&bytes), ANYBODY, BY_EITHER, &got, NULL));
        assert_int_equal(got.kind, kind);
        assert_same_message(&got, sample_message(kind));
        message_free(&got);
        array_free(&bytes);
    }
}

// If this fails because a message has changed, and not just its sample, raise PROTOCOL_VERSION.
// A hello holds that itself.
TEST(the_messages_are_those_of_this_version) {
    uint32_t sum = 0;
    for (MessageKind kind = 0; kind < MESSAGE_KIND_COUNT; kind++) {
        ByteArray bytes = kind == MESSAGE_HELLO ? (ByteArray){0} : encode(*sample_message(kind));
        for (uint32_t i = 0; i < bytes.count; i++) {
            sum = 31 * sum + bytes.items[i];
        }
        array_free(&bytes);
    }
    assert_that(PROTOCOL_VERSION == 3 && sum == 0xfea4a4c6, "version %d sums to %#x",
                PROTOCOL_VERSION, sum);
}

TEST(a_message_that_is_cut_short_or_runs_on_is_refused) {
    for (MessageKind kind = 0; kind < MESSAGE_KIND_COUNT; kind++) {
        ByteArray bytes = encode(*sample_message(kind));
        for (size_t size = 0; size < bytes.count; size++) {
            assert_false(decodes((Bytes){bytes.items, size}, ANYBODY, BY_EITHER, NULL));
        }
        array_push(&bytes, 0);
        assert_false(decodes(bytes_of(&bytes), ANYBODY, BY_EITHER, NULL));
        array_free(&bytes);
    }
}

TEST(mangled_messages_are_read_safely) {
    Random random = {1};
    int refused = 0, tries = 40000;
    for (int i = 0; i < tries; i++) {
        ByteArray bytes = encode(*sample_message((MessageKind)(i % MESSAGE_KIND_COUNT)));
        mangle(&bytes, &random);
        refused += !decodes(bytes_of(&bytes), ANYBODY, BY_EITHER, NULL);
        array_free(&bytes);
    }
    assert_in_range(refused, tries / 2, tries - 1);
}

TEST(headers_that_promise_gigabytes_are_refused) {
    static const uint8_t HEADERS[] = {0xdd, 0xdf, 0xdb, 0xc6, 0xc9, 0xce};
    static const uint8_t KINDS[] = {MESSAGE_HELLO, MESSAGE_PIECE, MESSAGE_COMMAND};
    for (size_t i = 0; i < sizeof HEADERS * sizeof KINDS; i++) {
        uint8_t bytes[] = {KINDS[i % sizeof KINDS], HEADERS[i / sizeof KINDS], 127, 255, 255, 255};
        assert_false(decodes((Bytes){bytes, sizeof bytes}, ANYBODY, BY_EITHER, NULL));
    }
}

TEST(the_table_says_who_may_send_what_and_how) {
    uint8_t host = FROM_PLAYER | FROM_OWNER;
    assert_refused(*sample_message(MESSAGE_RESULT), host, BY_STREAM, "only a server may send");
    assert_refused(*sample_message(MESSAGE_COMMAND), FROM_SPECTATOR, BY_STREAM, "may not send");
    assert_refused(*sample_message(MESSAGE_SAY), FROM_STRANGER, BY_STREAM, "may not send");
    assert_refused(*sample_message(MESSAGE_HELLO), FROM_PLAYER, BY_STREAM, "may not send");
    assert_refused(*sample_message(MESSAGE_PACE), FROM_PLAYER, BY_STREAM, "may not send");
    assert_refused(*sample_message(MESSAGE_COMMAND), FROM_PLAYER, BY_DATAGRAM, "wrong channel");
}

TEST(values_out_of_range_are_refused) {
    assert_refused((Message){MESSAGE_SAY, .say = "\x1b[2J"}, ANYBODY, BY_STREAM, "malformed");
    assert_refused((Message){MESSAGE_SAY, .say = "\xc3("}, ANYBODY, BY_STREAM, "malformed");
    assert_refused((Message){MESSAGE_PACE, .pace.speed = 0}, ANYBODY, BY_STREAM, "malformed");
    Message command = *sample_message(MESSAGE_COMMAND);
    command.command.order.kind = ORDER_KIND_COUNT;
    assert_refused(command, ANYBODY, BY_STREAM, "malformed");
}

TEST(a_hello_of_another_version_is_understood_as_far_as_its_version) {
    static const uint8_t HELLO[] = "\x00\xa7salient\x63\xdd anything";
    Message got;
    assert_true(message_decode((Bytes){HELLO, sizeof HELLO}, FROM_STRANGER, BY_STREAM, &got, NULL));
    assert_int_equal(got.hello.version, 99);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_comes_back_as_it_was),
        cmocka_unit_test(the_messages_are_those_of_this_version),
        cmocka_unit_test(a_message_that_is_cut_short_or_runs_on_is_refused),
        cmocka_unit_test(mangled_messages_are_read_safely),
        cmocka_unit_test(headers_that_promise_gigabytes_are_refused),
        cmocka_unit_test(the_table_says_who_may_send_what_and_how),
        cmocka_unit_test(values_out_of_range_are_refused),
        cmocka_unit_test(a_hello_of_another_version_is_understood_as_far_as_its_version),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
