// Nested msgpack maps with named fields, written or read by the same code, so that the two cannot
// disagree. Fields may come in any order, and those that the reader does not ask for are passed
// over.
//
// Reading takes any bytes. It checks each value against its limits, and allocates only in
// proportion to the input. After a fault nothing more is read, and counts are 0, so the caller goes
// straight on and asks once, with archive_finish.
#pragma once

#include "shared/archive/token.h"
#include "shared/base/array.h"
#include "shared/base/error.h"

enum {
    ARCHIVE_MAX_DEPTH = 12
};

// A map or a list that is open.
typedef struct ArchiveLevel {
    const char *name;
    bool list;
    uint32_t count, passed; // of its entries
    size_t first;           // where they begin
} ArchiveLevel;

typedef struct Archive {
    ByteArray *out; // NULL when reading
    const uint8_t *start;
    Cursor cursor;
    ArchiveLevel levels[ARCHIVE_MAX_DEPTH];
    uint32_t depth;
    bool failed;
    Error fault;
} Archive;

// Each opens the outermost map. A writer appends to `out`; a reader's bytes must outlive it.
Archive archive_writer(ByteArray *out);
Archive archive_reader(const void *bytes, size_t size);
// Closes that map. The error names the field at fault, as in "teams.known.as: 9 is not from 0 to
// 4".
bool archive_finish(Archive *archive, Error *error);

static inline bool archive_is_reading(const Archive *archive) {
    return !archive->out;
}

// When reading, a fault unless it holds. Gives whether all is well so far.
PRINTF_LIKE(3, 4) bool archive_require(Archive *archive, bool condition, const char *format, ...);

// Whether the open map has such a field. When writing, it gives `present`.
bool archive_has(Archive *archive, const char *name, bool present);

// Below, a name is that of a field of the open map; in a list it is NULL, and means the next item.

void archive_enter(Archive *archive, const char *name);
// Gives how many items there are: `count`, when writing. Each must then be written.
uint32_t archive_enter_list(Archive *archive, const char *name, uint32_t count, uint32_t limit);
void archive_leave(Archive *archive);

// Any integer, enum or flag. For a whole uint64_t, the limits are those of an int64_t.
#define archive_integer(archive, name, field, low, high) \
    ((field) = (__typeof__(field))archive_code_integer(archive, name, (int64_t)(field), low, high))
// Gives the value that was read, or `low` after a fault; when writing, `value`.
int64_t archive_code_integer(Archive *archive, const char *name, int64_t value, int64_t low,
                             int64_t high);

// Any bytes but NUL, fewer than `size`.
void archive_text(Archive *archive, const char *name, char *text, size_t size);
// The same, for UTF-8 with no control character.
void archive_printable(Archive *archive, const char *name, char *text, size_t size);
// Reading replaces the contents, and puts a NUL after them.
void archive_bytes(Archive *archive, const char *name, ByteArray *bytes, size_t limit);

// For columns.c: one value, with no checks on it but its kind.
void archive_put_float(Archive *archive, const char *name, float value);
Token archive_take(Archive *archive, const char *name, TokenKind kind);
