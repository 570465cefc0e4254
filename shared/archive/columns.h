// Structs in an archive, described by one table of their members. Many of them are stored by
// column, each a named list, which compresses to a fraction of what rows would.
#pragma once

#include <stddef.h>

#include "shared/archive/archive.h"

// A table ends with a zeroed one.
typedef struct Column {
    const char *name;
    uint32_t offset;
    uint8_t size;
    bool real;
    int64_t low, high; // below zero only for a signed member, or a whole uint64_t
    bool later;        // older files lack it,
    int32_t usual;     // and give this
} Column;

// An integer, enum, flag or float. Its name in the file is the member's: one that is renamed must
// keep the old name, with COLUMN_NAMED.
#define COLUMN(Type, member, low, high) COLUMN_NAMED(#member, Type, member, low, high)
#define COLUMN_NAMED(name, Type, member, low, high) \
    COLUMN_OF(name, Type, member, low, high, false, 0)
// One that came after its format was released. Files that lack it give `usual`.
#define COLUMN_LATER(Type, member, low, high, usual) \
    COLUMN_OF(#member, Type, member, low, high, true, usual)
// The one column of an array of plain integers.
#define COLUMN_PLAIN(Type, low, high) \
    { "values", 0, sizeof(Type), false, low, high, false, 0 }

#define COLUMN_OF(name, Type, member, low, high, later, usual)     \
    {                                                              \
        name, offsetof(Type, member), sizeof(((Type *)0)->member), \
            _Generic(((Type *)0)->member, float                    \
                     : true, default                               \
                     : false),                                     \
            low, high, later, usual                                \
    }

// Both of a Vec2's.
#define COLUMN_PAIR(Type, member, low, high) \
    COLUMN(Type, member.x, low, high), COLUMN(Type, member.y, low, high)

// For arrays of plain numbers.
extern const Column COLUMNS_OF_UINT32[], COLUMNS_OF_UINT64[];

// One struct, as fields of the open map.
void archive_record(Archive *archive, const Column *columns, void *object);

// Exactly `count` structs, `stride` bytes apart, as lists in a map of that name.
void archive_rows(Archive *archive, const char *name, const Column *columns, void *first,
                  size_t stride, uint32_t count);

// An ARRAY of up to `limit` structs. Reading replaces its contents; what no column fills is zero.
#define archive_array(archive, name, columns, array, limit) \
    archive_arrays(archive, name, columns,                  \
                   (ArrayField){(array), 0, 0, 1, sizeof *(array)->items, limit})

// The same ARRAY member of each of `count` structs.
#define archive_nested(archive, name, columns, owners, count, member, limit)       \
    archive_arrays(archive, name, columns,                                         \
                   (ArrayField){(owners), offsetof(__typeof__(*(owners)), member), \
                                sizeof *(owners), count, sizeof *(owners)->member.items, limit})

// For the macros above.
typedef struct ArrayField {
    void *first;
    size_t offset, stride;
    uint32_t count;
    size_t item_size;
    uint32_t limit; // of each
} ArrayField;

void archive_arrays(Archive *archive, const char *name, const Column *columns, ArrayField field);
