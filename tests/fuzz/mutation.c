#include "tests/fuzz/mutation.h"

#include <msgpack.h>

#include "shared/base/random.h"
#include "tests/fuzz/target.h"

typedef struct Pick {
    Random random;
    int32_t seen;
    Bytes bytes;
    int64_t value;
} Pick;

// Of an array or a map, whose items then come as any others do; or 0.
static size_t header_size(uint8_t byte) {
    return byte >= 0x80 && byte <= 0x9F ? 1 : byte < 0xDC || byte > 0xDF ? 0 : byte & 1 ? 5 : 3;
}

// Each integer is as likely as any other.
static void consider(Pick *pick, Bytes bytes) {
    msgpack_unpacked token;
    msgpack_unpacked_init(&token);
    for (size_t at = 0, next = 0; at < bytes.size; at = next) {
        next = at + header_size(bytes.data[at]);
        if (next > at) {
            continue;
        }
        if (msgpack_unpack_next(&token, (const char *)bytes.data, bytes.size, &next) !=
            MSGPACK_UNPACK_SUCCESS) {
            break;
        }
        bool integer = token.data.type == MSGPACK_OBJECT_POSITIVE_INTEGER ||
                       token.data.type == MSGPACK_OBJECT_NEGATIVE_INTEGER;
        if (integer && random_between(&pick->random, 0, pick->seen++) == 0) {
            pick->bytes = (Bytes){bytes.data + at, next - at};
            pick->value = token.data.via.i64;
        }
    }
    msgpack_unpacked_destroy(&token);
}

static int64_t draw_value(Random *random, int64_t old) {
    static const int BITS[] = {0, 4, 8, 10, 15, 16, 20, 21, 30, 31, 31, 32, 63};
    uint64_t edge = (uint64_t)1 << BITS[random_between(random, 0, COUNT_OF(BITS) - 1)];
    const uint64_t bases[] = {(uint64_t)old, (uint64_t)old * 2, edge, edge, -edge};
    return (int64_t)(bases[random_between(random, 0, COUNT_OF(bases) - 1)] +
                     (uint64_t)random_between(random, -2, 1));
}

size_t mutation_change_integer(uint8_t *input, size_t size, size_t room, uint64_t seed) {
    Pick pick = {.random = {seed}};
    Bytes rest = {input, size};
    for (Part part; part_take(&rest, 1, &part);) {
        consider(&pick, part.bytes);
    }
    ByteArray value = {0};
    codec_write_integer(&(Codec){.out = &value}, draw_value(&pick.random, pick.value));
    size_t changed = size - pick.bytes.size + value.count;
    if (pick.seen > 0 && changed <= room) {
        size_t at = (size_t)(pick.bytes.data - input), end = at + pick.bytes.size;
        memmove(input + at + value.count, input + end, size - end);
        memcpy(input + at, value.items, value.count);
    } else {
        changed = 0;
    }
    array_free(&value);
    return changed;
}
