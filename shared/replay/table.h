// Rows of integers in order of their keys, coded as what has changed since the frame before. Each
// column has a stream of its own, which holds how far each value is from its prediction, and is
// mostly runs of zeros. docs/formats.md has the bytes.
#pragma once

#include "shared/archive/archive.h"

enum {
    TABLE_MAX_WIDTH = 12
};

typedef struct TableShape {
    const char *name;
    uint32_t most_rows;
    uint8_t width;
    uint8_t drifting; // so many of the first columns are expected to change as they last did
    bool fleeting;    // no row lasts into the next frame
    const char *columns[TABLE_MAX_WIDTH];
} TableShape;

// Give a zeroed one its shape.
typedef struct Table {
    const TableShape *shape;
    IndexArray keys;
    ARRAY(int32_t) cells; // for each row its values, and then the drifts
} Table;

typedef struct TableWriter {
    struct StreamWriter {
        ByteArray bytes;
        uint32_t zeros; // that are yet to be written
    } keys, columns[TABLE_MAX_WIDTH];
    IndexArray toggled;
} TableWriter;

typedef struct TableReader {
    struct StreamReader {
        Cursor cursor;
        uint32_t zeros; // that are left of a run
        bool failed;
    } keys, columns[TABLE_MAX_WIDTH];
} TableReader;

void table_clear(Table *table);
void table_free(Table *table);
// Keys must rise. Gives the row to fill in, or NULL if the table is full.
int32_t *table_add(Table *table, uint32_t key);

static inline int32_t *table_row(const Table *table, uint32_t index) {
    return table->cells.items + (size_t)index * (table->shape->width + table->shape->drifting);
}

// A zeroed writer is ready. It fills in the drifts of `now`.
void table_write(TableWriter *writer, const Table *before, Table *now);
size_t table_writer_size(const TableWriter *writer);
// Puts the streams in a map of the shape's name, and empties them.
void table_writer_flush(TableWriter *writer, const TableShape *shape, Archive *archive);
void table_writer_free(TableWriter *writer);

// It points into the archive's bytes. A stream or a table that is not there is all zeros.
TableReader table_reader(const TableShape *shape, Archive *archive);
// Replaces the rows of `now`. False if the streams are garbled, or make too many rows.
bool table_read(TableReader *reader, const Table *before, Table *now);
