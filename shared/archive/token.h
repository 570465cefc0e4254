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
