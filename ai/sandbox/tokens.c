#include "ai/sandbox/tokens.h"

#include <string.h>

#include "shared/base/text.h"

enum {
    DEEPEST = 200 // as Lua allows
};

typedef struct Token {
    const char *at;
    size_t length;
} Token;

typedef struct Scan {
    Token last[4]; // the newest first
    bool in_table[DEEPEST + 1];
    int depth;
} Scan;

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static bool is_in_word(char character) {
    return is_digit(character) || ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') ||
           character == '_' || character == '.';
}

// Where the long bracket that opens at `at` is closed, or `at` if none opens there.
static const char *skip_long_bracket(const char *at, const char *end) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') {
        return at;
    }
    for (at += level + 2; at < end; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') {
            return at + level + 2;
        }
    }
    return end;
}

const char *tokens_skip(const char *at, const char *end) {
    if (*at == '"' || *at == '\'') {
        const char *next = at + 1;
        while (next < end && *next != *at) {
            next += *next == '\\' && next + 1 < end ? 2 : 1;
        }
        return next < end ? next + 1 : end;
    }
    if (at[0] == '-' && at[1] == '-') {
        const char *next = skip_long_bracket(at + 2, end);
        return next == at + 2 ? next + strcspn(next, "\r\n") : next;
    }
    const char *next = skip_long_bracket(at, end);
    if (next > at) {
        return next;
    }
    while (is_in_word(*next)) {
        next++;
    }
    uint32_t character;
    return next > at ? next : at + MAX(text_decode(at, (size_t)(end - at), &character), 1);
}

bool tokens_is_space(const char *at) {
    return *at == ' ' || (*at >= '\t' && *at <= '\r') || (at[0] == '\xC2' && at[1] == '\xA0');
}

static bool is(Token token, const char *word) {
    return token.length > 0 && *token.at == *word && token.length == strlen(word) &&
           memcmp(token.at, word, token.length) == 0;
}

// Only a function can put statements inside a table, but any block's `end` might be taken for its.
static void follow_nesting(Scan *scan, Token token) {
    if (is(token, "{") || is(token, "function") || is(token, "do") || is(token, "if")) {
        scan->depth = MIN(scan->depth + 1, DEEPEST);
        scan->in_table[scan->depth] = is(token, "{");
    } else if (is(token, "}") || is(token, "end")) {
        scan->depth = MAX(scan->depth - 1, 0);
    }
}

// With the comma between digits, where one name is given the number: `a, b = 1,5` and
// `for i = 1,5` mean what they say.
static bool is_split_number(const Scan *scan, Token comma) {
    Token number = scan->last[0], name = scan->last[2], before = scan->last[3];
    return is(comma, ",") && is_digit(comma.at[1]) && is(scan->last[1], "=") &&
           number.at + number.length == comma.at && is_digit(*number.at) && name.length > 0 &&
           is_in_word(*name.at) && *name.at != '.' &&
           (scan->in_table[scan->depth] || (!is(before, ",") && !is(before, "for")));
}

static int line_of(const char *text, const char *at) {
    int line = 1;
    for (; text < at; text++) {
        line += *text == '\n';
    }
    return line;
}

bool tokens_check(const char *text, Error *error) {
    Scan scan = {0};
    for (const char *at = text, *end = text + strlen(text), *next; at < end; at = next) {
        next = tokens_skip(at, end);
        Token token = {at, (size_t)(next - at)};
        if (tokens_is_space(at) || *at == '-') { // a comment, or a number's sign
            continue;
        }
        if (*at & 0x80) {
            return error_set(error, "%d: %.*s can only be inside a comment or straight quotes",
                             line_of(text, at), (int)token.length, at);
        }
        if (is_split_number(&scan, token)) {
            const char *number = scan.last[0].at;
            return error_set(error,
                             "%d: Lua reads %.*s as several numbers; write 1.5 or 1500, or else "
                             "put a space after the comma",
                             line_of(text, at), (int)MIN(tokens_skip(next, end) - number, 32),
                             number);
        }
        follow_nesting(&scan, token);
        memmove(scan.last + 1, scan.last, sizeof scan.last - sizeof *scan.last);
        scan.last[0] = token;
    }
    return true;
}
