#include "ai/remote/checkpoint.h"

#include "net/lending.h"
#include "shared/content/compression.h"

enum {
    MOST_UNPACKED = 4 << 20
};

bool checkpoint_take(Personality *personality, ByteArray *out, Error *error) {
    ByteArray memory = {0};
    out->count = 0;
    bool ok = personality_pack(personality, &memory, error);
    if (ok && memory.count <= MOST_UNPACKED) {
        compression_pack(memory.items, memory.count, out);
    }
    if (ok && (out->count == 0 || out->count > ANSWER_MOST_MEMORY)) {
        ok = error_set(error, "its memory is over %d KiB, or %d KiB compressed",
                       MOST_UNPACKED >> 10, ANSWER_MOST_MEMORY >> 10);
    }
    array_free(&memory);
    return ok;
}

bool checkpoint_restore(Personality *personality, Bytes checkpoint, Error *error) {
    ByteArray memory = {0};
    bool ok = compression_unpack(COMPRESSION_ZSTD, checkpoint.data, checkpoint.size, MOST_UNPACKED,
                                 &memory, error) &&
              personality_unpack(personality, memory.items, memory.count, error);
    array_free(&memory);
    return ok;
}
