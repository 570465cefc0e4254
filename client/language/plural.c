#include "client/language/plural.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/macros.h"

enum {
    MAX_DEPTH = 32
};

typedef struct Reader {
    const char *next;
    unsigned long count;
    int depth;
    bool failed;
} Reader;

typedef enum Operation {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    MODULO
} Operation;

// Longer signs come before those that they start with.
static const struct {
    const char *sign;
    int strength;
} OPERATIONS[] = {[OR] = {"||", 1},      [AND] = {"&&", 2},     [EQUAL] = {"==", 3},
                  [UNEQUAL] = {"!=", 3}, [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4},
                  [LESS] = {"<", 4},     [MORE] = {">", 4},     [MODULO] = {"%", 5}};

static bool take(Reader *reader, const char *sign) {
    reader->next += strspn(reader->next, " ");
    bool found = strncmp(reader->next, sign, strlen(sign)) == 0;
    reader->next += found ? strlen(sign) : 0;
    return found;
}

static unsigned long apply(Operation operation, unsigned long a, unsigned long b) {
    const unsigned long results[] = {[OR] = a || b,
                                     [AND] = a && b,
                                     [EQUAL] = a == b,
                                     [UNEQUAL] = a != b,
                                     [AT_MOST] = a <= b,
                                     [AT_LEAST] = a >= b,
                                     [LESS] = a<b, [MORE] = a> b,
                                     [MODULO] = b ? a % b : 0};
    return results[operation];
}

static unsigned long read_choice(Reader *reader);

static unsigned long read_operand(Reader *reader) {
    if (take(reader, "n")) {
        return reader->count;
    }
    if (take(reader, "(")) {
        unsigned long value = read_choice(reader);
        reader->failed |= !take(reader, ")");
        return value;
    }
    char *end = NULL;
    unsigned long value = strtoul(reader->next, &end, 10);
    reader->failed |= end == reader->next;
    reader->next = end;
    return value;
}

// As far as the operations bind more strongly than `strength`.
static unsigned long read_term(Reader *reader, int strength) {
    unsigned long value = read_operand(reader);
    for (size_t i = 0; i < COUNT_OF(OPERATIONS) && !reader->failed;) {
        if (OPERATIONS[i].strength > strength && take(reader, OPERATIONS[i].sign)) {
            value = apply((Operation)i, value, read_term(reader, OPERATIONS[i].strength));
            i = 0;
        } else {
            i++;
        }
    }
    return value;
}

static unsigned long read_choice(Reader *reader) {
    reader->failed |= ++reader->depth > MAX_DEPTH;
    unsigned long value = reader->failed ? 0 : read_term(reader, 0);
    if (!reader->failed && take(reader, "?")) {
        unsigned long then = read_choice(reader);
        reader->failed |= !take(reader, ":");
        unsigned long otherwise = read_choice(reader);
        value = value ? then : otherwise;
    }
    reader->depth--;
    return value;
}

bool plural_form(const char *expression, unsigned long count, unsigned long *form) {
    Reader reader = {.next = expression, .count = count};
    *form = read_choice(&reader);
    return !reader.failed && (take(&reader, ";") || !*reader.next);
}
