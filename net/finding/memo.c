#include "net/finding/memo.h"

#include <string.h>

#include <sodium.h>

#include "net/finding/invite.h"
#include "net/finding/scope.h"

enum {
    HEADER_SIZE = 2
};

static void code_block(Codec *codec, uint8_t *block, size_t size) {
    Bytes bytes = {block, size};
    codec_bytes(codec, &bytes);
    codec_require(codec, bytes.size == size);
    if (!codec->out && !codec->failed) {
        memcpy(block, bytes.data, size);
    }
}

static void code_key(Codec *codec, Fingerprint *key) {
    code_block(codec, key->bytes, sizeof key->bytes);
    codec_require(codec, fingerprint_is_set(key));
}

static void code_address(Codec *codec, struct sockaddr_storage *address) {
    Place place = codec->out ? place_of(address) : (Place){0};
    codec_printable(codec, place.host, INET6_ADDRSTRLEN);
    codec_integer(codec, place.port, 1, UINT16_MAX);
    if (!codec->out) {
        codec_require(codec, scope_parse(place.host, place.port, address));
    }
}

static void code_way_in(Codec *codec, Memo *memo) {
    codec_flag(codec, &memo->reachable);
    if (memo->reachable) {
        code_address(codec, &memo->address);
    }
}

static void code_fields(Codec *codec, Memo *memo) {
    switch (memo->kind) {
    case MEMO_REFUSAL:
        codec_printable(codec, memo->reason, sizeof memo->reason);
        break;
    case MEMO_REGISTER:
        code_block(codec, memo->secret, sizeof memo->secret);
        codec_integer(codec, memo->port, 1, UINT16_MAX);
        codec_flag(codec, &memo->listed);
        codec_integer(codec, memo->check, 1, UINT32_MAX);
        code_key(codec, &memo->key);
        advert_code(codec, &memo->advert);
        break;
    case MEMO_VERDICT:
        codec_integer(codec, memo->check, 0, UINT32_MAX);
        codec_flag(codec, &memo->relays);
        code_way_in(codec, memo);
        break;
    case MEMO_RING:
        codec_word(codec, &memo->ticket);
        code_address(codec, &memo->address);
        break;
    case MEMO_ENTRY:
        codec_word(codec, &memo->match);
        code_way_in(codec, memo);
        code_key(codec, &memo->key);
        advert_code(codec, &memo->advert);
        break;
    case MEMO_CALL:
        codec_word(codec, &memo->match);
        break;
    case MEMO_ANSWER:
        codec_word(codec, &memo->ticket);
        break;
    default:
        break;
    }
}

void memo_encode(const Memo *memo, ByteArray *out) {
    uint32_t start = out->count;
    array_cover(out, start + HEADER_SIZE - 1);
    Codec codec = {.out = out};
    Memo copy = *memo;
    codec_write_integer(&codec, MEMO_VERSION);
    codec_write_integer(&codec, memo->kind);
    code_fields(&codec, &copy);
    uint32_t size = out->count - start - HEADER_SIZE;
    out->items[start] = (uint8_t)(size >> 8);
    out->items[start + 1] = (uint8_t)size;
}

static bool fail_as_foreign(Error *error) {
    return error_set(error, "what came is not in the protocol of a Salient directory");
}

static bool decode(Bytes bytes, Memo *memo, Error *error) {
    *memo = (Memo){0};
    Codec codec = {.in = bytes};
    int version = (int)codec_read_integer(&codec, 1, INT32_MAX);
    codec_integer(&codec, memo->kind, 0, MEMO_KIND_COUNT - 1);
    if (version != MEMO_VERSION && (codec.failed || memo->kind != MEMO_REFUSAL)) {
        return error_set(error, "versions %d and %d of the directory protocol do not mix",
                         MEMO_VERSION, version);
    }
    code_fields(&codec, memo);
    return (!codec.failed && codec.in.size == 0) || fail_as_foreign(error);
}

// False if there are too few.
static bool fill(ByteArray *held, Bytes *in, size_t total) {
    size_t size = held->count < total ? MIN(total - held->count, in->size) : 0;
    if (size > 0) {
        array_append(held, in->data, size);
        *in = (Bytes){in->data + size, in->size - size};
    }
    return held->count >= total;
}

MemoStatus memo_take(ByteArray *held, Bytes *in, Memo *memo, Error *error) {
    if (!fill(held, in, HEADER_SIZE)) {
        return MEMO_WANTING;
    }
    size_t size = (size_t)held->items[0] << 8 | held->items[1];
    if (size > MEMO_MAX_SIZE) {
        fail_as_foreign(error);
        return MEMO_FAULTY;
    }
    if (!fill(held, in, HEADER_SIZE + size)) {
        return MEMO_WANTING;
    }
    held->count = 0;
    return decode((Bytes){held->items + HEADER_SIZE, size}, memo, error) ? MEMO_TAKEN : MEMO_FAULTY;
}

uint64_t memo_match_of(const uint8_t secret[SECRET_SIZE]) {
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, secret, SECRET_SIZE);
    uint64_t match = 0;
    for (size_t i = 0; i < sizeof match; i++) {
        match = match << 8 | hash[i];
    }
    return match;
}
