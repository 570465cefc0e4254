// A run of msgpack values, written or read by the same code, so that the two cannot disagree. Only
// numbers, flags, text and bytes occur: a list is its length, then its items. Nothing nests, so no
// header can make the library allocate.
//
// Reading checks each value against its limits. After a fault every value reads as its lowest, so
// the caller goes straight on, and looks at `failed` once, at the end.
#pragma once

#include <stdbool.h>

#include "shared/base/array.h"

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

// Set `out` to write, or `in` to read.
typedef struct Codec {
    ByteArray *out;
    Bytes in; // what is left
    bool failed;
} Codec;

// Any integer or enum that fits in an int64_t.
#define codec_integer(codec, field, low, high)          \
    ((codec)->out ? codec_write_integer(codec, (field)) \
                  : (void)((field) = (__typeof__(field))codec_read_integer(codec, low, high)))

// The length of an ARRAY. Reading makes room for its items, zeroed.
#define codec_length(codec, array, limit)                              \
    ((codec)->out ? codec_write_integer(codec, (array)->count)         \
                  : ((array)->count = codec_read_length(codec, limit), \
                     array_reserve(array, (array)->count)))

void codec_flag(Codec *codec, bool *flag);
void codec_word(Codec *codec, uint64_t *word);
// What is read points into the input.
void codec_bytes(Codec *codec, Bytes *bytes);
// Just so many bytes, which are copied.
void codec_exactly(Codec *codec, uint8_t *bytes, size_t size);
// Any bytes but NUL, fewer than `size`.
void codec_text(Codec *codec, char *text, size_t size);
// Likewise, but it must be UTF-8 with no control character.
void codec_printable(Codec *codec, char *text, size_t size);
// A fault, when reading, unless it holds.
void codec_require(Codec *codec, bool condition);

// For the macros above.
void codec_write_integer(Codec *codec, int64_t value);
int64_t codec_read_integer(Codec *codec, int64_t low, int64_t high);
uint32_t codec_read_length(Codec *codec, uint32_t limit);
