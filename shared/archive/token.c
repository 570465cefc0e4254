#include "shared/archive/token.h"

#include <string.h>

// What follows a first byte from 0xc0 to 0xdf: a number of so many bytes, which is a value or a
// length.
static const struct {
    TokenKind kind;
    uint8_t size;
    bool has_sign;
} FORMS[32] = {
    [0x00] = {TOKEN_NIL, 0, false},     [0x02] = {TOKEN_INTEGER, 0, false},
    [0x03] = {TOKEN_INTEGER, 0, false}, [0x04] = {TOKEN_BYTES, 1, false},
    [0x05] = {TOKEN_BYTES, 2, false},   [0x06] = {TOKEN_BYTES, 4, false},
    [0x0a] = {TOKEN_FLOAT, 4, false},   [0x0c] = {TOKEN_INTEGER, 1, false},
    [0x0d] = {TOKEN_INTEGER, 2, false}, [0x0e] = {TOKEN_INTEGER, 4, false},
    [0x0f] = {TOKEN_INTEGER, 8, false}, [0x10] = {TOKEN_INTEGER, 1, true},
    [0x11] = {TOKEN_INTEGER, 2, true},  [0x12] = {TOKEN_INTEGER, 4, true},
    [0x13] = {TOKEN_INTEGER, 8, true},  [0x19] = {TOKEN_TEXT, 1, false},
    [0x1a] = {TOKEN_TEXT, 2, false},    [0x1b] = {TOKEN_TEXT, 4, false},
    [0x1c] = {TOKEN_LIST, 2, false},    [0x1d] = {TOKEN_LIST, 4, false},
    [0x1e] = {TOKEN_MAP, 2, false},     [0x1f] = {TOKEN_MAP, 4, false},
};

static Token take_long_form(Cursor *cursor, uint8_t first) {
    uint8_t size = FORMS[first - 0xc0].size;
    if (cursor->end - cursor->at < size) {
        return (Token){0};
    }
    uint64_t number =
        FORMS[first - 0xc0].has_sign && *cursor->at >= 0x80 ? UINT64_MAX : first == 0xc3;
    for (uint8_t i = 0; i < size; i++) {
        number = number << 8 | *cursor->at++;
    }
    Token token = {.kind = FORMS[first - 0xc0].kind, .integer = (int64_t)number};
    uint32_t bits = (uint32_t)number;
    memcpy(&token.real, &bits, sizeof bits);
    return token;
}

Token token_take(Cursor *cursor) {
    if (cursor->at == cursor->end) {
        return (Token){0};
    }
    uint8_t first = *cursor->at++;
    if (first < 0x80 || first >= 0xe0) {
        return (Token){.kind = TOKEN_INTEGER, .integer = (int8_t)first};
    }
    Token token = first < 0x90   ? (Token){.kind = TOKEN_MAP, .integer = first & 0x0f}
                  : first < 0xa0 ? (Token){.kind = TOKEN_LIST, .integer = first & 0x0f}
                  : first < 0xc0 ? (Token){.kind = TOKEN_TEXT, .integer = first & 0x1f}
                                 : take_long_form(cursor, first);
    if (token.kind >= TOKEN_TEXT && token.integer > cursor->end - cursor->at) {
        return (Token){0};
    }
    if (token.kind == TOKEN_TEXT || token.kind == TOKEN_BYTES) {
        token.bytes = cursor->at;
        cursor->at += token.integer;
    }
    return token;
}

bool token_skip(Cursor *cursor, uint64_t values) {
    for (; values > 0; values--) {
        Token token = token_take(cursor);
        if (token.kind == TOKEN_INVALID) {
            return false;
        }
        values += token.kind == TOKEN_MAP    ? 2 * token.integer
                  : token.kind == TOKEN_LIST ? token.integer
                                             : 0;
    }
    return true;
}
