#include "shared/archive/columns.h"

#include <string.h>

const Column COLUMNS_OF_UINT32[] = {COLUMN_PLAIN(uint32_t, 0, UINT32_MAX), {0}};
const Column COLUMNS_OF_UINT64[] = {COLUMN_PLAIN(uint64_t, INT64_MIN, INT64_MAX), {0}};

// Any ARRAY has this layout.
typedef ARRAY(char) AnyArray;

typedef union Number {
    uint8_t u8;
    uint16_t u16;
    uint32_t u32;
    int64_t i64;
    float real;
} Number;

static inline int64_t widen(const Column *column, Number number) {
    bool has_sign = column->low < 0;
    switch (column->size) {
    case 1:
        return has_sign ? (int64_t)(int8_t)number.u8 : number.u8;
    case 2:
        return has_sign ? (int64_t)(int16_t)number.u16 : number.u16;
    case 4:
        return has_sign ? (int64_t)(int32_t)number.u32 : number.u32;
    default:
        return number.i64;
    }
}

static Number narrow(const Column *column, int64_t value) {
    return column->size == 1   ? (Number){.u8 = (uint8_t)value}
           : column->size == 2 ? (Number){.u16 = (uint16_t)value}
           : column->size == 4 ? (Number){.u32 = (uint32_t)value}
                               : (Number){.i64 = value};
}

// With sizes that the compiler knows, each copy is one instruction.
static inline Number fetch(const Column *column, const char *object) {
    Number number = {0};
    const char *member = object + column->offset;
    switch (column->size) {
    case 1:
        memcpy(&number.u8, member, 1);
        break;
    case 2:
        memcpy(&number.u16, member, 2);
        break;
    case 4:
        memcpy(&number.u32, member, 4);
        break;
    default:
        memcpy(&number.i64, member, 8);
    }
    return number;
}

static void code_member(Archive *archive, const char *name, const Column *column, char *object) {
    Number number = {0};
    if (archive->out) {
        number = fetch(column, object);
        column->real ? archive_put_float(archive, name, number.real)
                     : (void)archive_code_integer(archive, name, widen(column, number), 0, 0);
        return;
    }
    if (column->real) {
        number.real = archive_take(archive, name, TOKEN_FLOAT).real;
        archive_require(archive,
                        number.real >= (float)column->low && number.real <= (float)column->high,
                        "%s is out of range", column->name);
    } else {
        number = narrow(column, archive_code_integer(archive, name, 0, column->low, column->high));
    }
    memcpy(object + column->offset, &number, column->size);
}

static bool is_absent(Archive *archive, const Column *column) {
    return column->later && !archive_has(archive, column->name, true);
}

static void fill_usual(const Column *column, char *first, size_t stride, uint32_t count) {
    Number usual =
        column->real ? (Number){.real = (float)column->usual} : narrow(column, column->usual);
    for (uint32_t i = 0; i < count; i++) {
        memcpy(first + i * stride + column->offset, &usual, column->size);
    }
}

void archive_record(Archive *archive, const Column *columns, void *object) {
    for (const Column *column = columns; column->name; column++) {
        if (is_absent(archive, column)) {
            fill_usual(column, object, 0, 1);
        } else {
            code_member(archive, column->name, column, object);
        }
    }
}

static void enter_column(Archive *archive, const char *name, uint32_t count) {
    uint32_t found = archive_enter_list(archive, name, count, count);
    archive_require(archive, found == count, "it has %u items, and not %u", found, count);
}

// The simulation waits while a world is written, and nearly all of one comes through here.
static void write_run(Archive *archive, Column column, const char *first, size_t stride,
                      uint32_t count) {
    ByteArray *out = archive->out;
    array_reserve(out, out->count + (size_t)count * TOKEN_MOST_SIZE);
    uint8_t *at = out->items + out->count;
    for (uint32_t i = 0; i < count; i++) {
        Number number = fetch(&column, first + i * stride);
        at = column.real ? token_put_float(at, number.u32)
                         : token_put_integer(at, widen(&column, number));
    }
    out->count = (uint32_t)(at - out->items);
    archive->levels[archive->depth - 1].passed += count;
}

static void code_run(Archive *archive, const Column *column, char *first, size_t stride,
                     uint32_t count) {
    if (archive->out) {
        write_run(archive, *column, first, stride, count);
        return;
    }
    for (uint32_t i = 0; i < count && !archive->failed; i++) {
        code_member(archive, NULL, column, first + i * stride);
    }
}

void archive_rows(Archive *archive, const char *name, const Column *columns, void *first,
                  size_t stride, uint32_t count) {
    archive_enter(archive, name);
    for (const Column *column = columns; column->name; column++) {
        if (is_absent(archive, column)) {
            fill_usual(column, first, stride, count);
            continue;
        }
        enter_column(archive, column->name, count);
        code_run(archive, column, first, stride, count);
        archive_leave(archive);
    }
    archive_leave(archive);
}

static AnyArray array_at(const ArrayField *field, uint32_t index) {
    AnyArray array;
    memcpy(&array, (char *)field->first + index * field->stride + field->offset, sizeof array);
    return array;
}

static void blank(const ArrayField *field, uint32_t index, uint32_t length) {
    AnyArray array = array_at(field, index);
    if (length > array.capacity) {
        array.items = array_grow(array.items, &array.capacity, length, field->item_size);
    }
    if (length > 0) {
        memset(array.items, 0, length * field->item_size);
    }
    array.count = length;
    memcpy((char *)field->first + index * field->stride + field->offset, &array, sizeof array);
}

// Gives their sum. Each item takes a byte in each column, so a length cannot claim more room than
// the input could fill.
static uint32_t code_lengths(Archive *archive, const Column *columns, const ArrayField *field) {
    uint64_t width = 0;
    for (const Column *column = columns; column->name; column++) {
        width += !column->later;
    }
    uint64_t total = 0;
    enter_column(archive, "lengths", field->count);
    for (uint32_t i = 0; i < field->count; i++) {
        uint32_t length = (uint32_t)archive_code_integer(archive, NULL, array_at(field, i).count, 0,
                                                         field->limit);
        total += length;
        if (!archive->out) {
            bool fits = archive_require(
                archive, total * width <= (uint64_t)(archive->cursor.end - archive->start),
                "they add up to more than there is");
            blank(field, i, fits ? length : 0);
        }
    }
    archive_leave(archive);
    return (uint32_t)total;
}

static void fill_arrays(const Column *column, const ArrayField *field) {
    for (uint32_t i = 0; i < field->count; i++) {
        AnyArray array = array_at(field, i);
        fill_usual(column, array.items, field->item_size, array.count);
    }
}

void archive_arrays(Archive *archive, const char *name, const Column *columns, ArrayField field) {
    archive_enter(archive, name);
    uint32_t total = code_lengths(archive, columns, &field);
    for (const Column *column = columns; column->name; column++) {
        if (is_absent(archive, column)) {
            fill_arrays(column, &field);
            continue;
        }
        enter_column(archive, column->name, total);
        for (uint32_t i = 0; i < field.count; i++) {
            AnyArray array = array_at(&field, i);
            code_run(archive, column, array.items, field.item_size, array.count);
        }
        archive_leave(archive);
    }
    archive_leave(archive);
}
