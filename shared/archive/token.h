// Reads msgpack one token at a time, in place. The library's reader builds a tree of the whole
// input, 24 bytes to a value, and sizes it by what a header claims; this allocates nothing.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum TokenKind {
    TOKEN_INVALID, // cut off, or of a kind that no archive holds
    TOKEN_NIL,
    TOKEN_INTEGER, // or a flag, as 0 or 1
    TOKEN_FLOAT,
    TOKEN_TEXT,
    TOKEN_BYTES,
    TOKEN_LIST,
    TOKEN_MAP,
} TokenKind;

typedef struct Token {
    TokenKind kind;
    // An integer's value. For text, bytes, a list or a map, how many it has: never more than there
    // are bytes left.
    int64_t integer;
    float real;
    const uint8_t *bytes;
} Token;

typedef struct Cursor {
    const uint8_t *at, *end;
} Cursor;

// Takes the header alone of a list or a map.
Token token_take(Cursor *cursor);
// Takes so many whole values, however deep. False if they are not valid.
bool token_skip(Cursor *cursor, uint64_t values);

enum {
    TOKEN_MOST_SIZE = 9 // of a number
};

// These write a number where there is room for any, and give its end.
static inline uint8_t *token_put(uint8_t *at, uint8_t form, uint64_t bits, int size) {
    *at++ = form;
    for (int i = size; i-- > 0;) {
        *at++ = (uint8_t)(bits >> 8 * i);
    }
    return at;
}

static inline uint8_t *token_put_float(uint8_t *at, uint32_t bits) {
    return token_put(at, 0xca, bits, 4);
}

static inline uint8_t *token_put_integer(uint8_t *at, int64_t value) {
    uint64_t bits = (uint64_t)value;
    if (value >= -32 && value <= INT8_MAX) {
        return token_put(at, (uint8_t)bits, 0, 0);
    }
    if (value >= INT16_MIN && value <= UINT16_MAX) {
        return token_put(at, value < 0 ? 0xd1 : 0xcd, bits, 2);
    }
    if (value >= INT32_MIN && value <= UINT32_MAX) {
        return token_put(at, value < 0 ? 0xd2 : 0xce, bits, 4);
    }
    return token_put(at, 0xd3, bits, 8);
}
