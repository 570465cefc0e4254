#include "net/codec.h"

#include <string.h>

#include <msgpack.h>

#include "shared/base/text.h"

static int append(void *user, const char *bytes, size_t size) {
    ByteArray *out = user;
    array_append(out, (const uint8_t *)bytes, size);
    return 0;
}

static msgpack_packer packer_of(Codec *codec) {
    return (msgpack_packer){.data = codec->out, .callback = append};
}

static bool opens_container(uint8_t first) {
    return (first >= 0x80 && first <= 0x9f) || (first >= 0xdc && first <= 0xdf);
}

// Nil after a fault. Text and bytes point into the input, so the value outlives its zone.
static msgpack_object read_value(Codec *codec) {
    msgpack_object value = {.type = MSGPACK_OBJECT_NIL};
    codec_require(codec, codec->in.size > 0 && !opens_container(codec->in.data[0]));
    if (codec->failed) {
        return value;
    }
    msgpack_unpacked unpacked;
    msgpack_unpacked_init(&unpacked);
    size_t used = 0;
    if (msgpack_unpack_next(&unpacked, (const char *)codec->in.data, codec->in.size, &used) ==
        MSGPACK_UNPACK_SUCCESS) {
        value = unpacked.data;
        codec->in = (Bytes){codec->in.data + used, codec->in.size - used};
    }
    msgpack_unpacked_destroy(&unpacked);
    return value;
}

void codec_require(Codec *codec, bool condition) {
    codec->failed |= !codec->out && !condition;
}

void codec_write_integer(Codec *codec, int64_t value) {
    msgpack_packer packer = packer_of(codec);
    msgpack_pack_int64(&packer, value);
}

int64_t codec_read_integer(Codec *codec, int64_t low, int64_t high) {
    msgpack_object value = read_value(codec);
    bool fits = value.type == MSGPACK_OBJECT_NEGATIVE_INTEGER ||
                (value.type == MSGPACK_OBJECT_POSITIVE_INTEGER && value.via.u64 <= INT64_MAX);
    codec_require(codec, fits && value.via.i64 >= low && value.via.i64 <= high);
    return codec->failed ? low : value.via.i64;
}

uint32_t codec_read_length(Codec *codec, uint32_t limit) {
    uint32_t length = (uint32_t)codec_read_integer(codec, 0, limit);
    codec_require(codec, length <= codec->in.size); // each item takes a byte at least
    return codec->failed ? 0 : length;
}

void codec_flag(Codec *codec, bool *flag) {
    if (codec->out) {
        msgpack_packer packer = packer_of(codec);
        (*flag ? msgpack_pack_true : msgpack_pack_false)(&packer);
        return;
    }
    msgpack_object value = read_value(codec);
    codec_require(codec, value.type == MSGPACK_OBJECT_BOOLEAN);
    *flag = !codec->failed && value.via.boolean;
}

void codec_word(Codec *codec, uint64_t *word) {
    if (codec->out) {
        msgpack_packer packer = packer_of(codec);
        msgpack_pack_uint64(&packer, *word);
        return;
    }
    msgpack_object value = read_value(codec);
    codec_require(codec, value.type == MSGPACK_OBJECT_POSITIVE_INTEGER);
    *word = codec->failed ? 0 : value.via.u64;
}

void codec_bytes(Codec *codec, Bytes *bytes) {
    if (codec->out) {
        msgpack_packer packer = packer_of(codec);
        msgpack_pack_bin_with_body(&packer, bytes->data, bytes->size);
        return;
    }
    msgpack_object value = read_value(codec);
    codec_require(codec, value.type == MSGPACK_OBJECT_BIN);
    *bytes = codec->failed ? (Bytes){0}
                           : (Bytes){(const uint8_t *)value.via.bin.ptr, value.via.bin.size};
}

void codec_exactly(Codec *codec, uint8_t *bytes, size_t size) {
    Bytes coded = {bytes, size};
    codec_bytes(codec, &coded);
    codec_require(codec, coded.size == size);
    if (!codec->out && !codec->failed) {
        memcpy(bytes, coded.data, size);
    }
}

void codec_text(Codec *codec, char *text, size_t size) {
    if (codec->out) {
        msgpack_packer packer = packer_of(codec);
        msgpack_pack_str_with_body(&packer, text, strlen(text));
        return;
    }
    msgpack_object value = read_value(codec);
    text[0] = '\0';
    codec_require(codec, value.type == MSGPACK_OBJECT_STR && value.via.str.size < size);
    if (!codec->failed && value.via.str.size > 0) {
        memcpy(text, value.via.str.ptr, value.via.str.size);
        text[value.via.str.size] = '\0';
        codec_require(codec, strlen(text) == value.via.str.size);
    }
}

void codec_printable(Codec *codec, char *text, size_t size) {
    codec_text(codec, text, size);
    codec_require(codec, text_is_printable(text, strlen(text)));
}
