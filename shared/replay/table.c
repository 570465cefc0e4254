// Sums wrap round at 32 bits, so every value has a residual and no input can overflow.
#include "shared/replay/table.h"

typedef struct StreamWriter StreamWriter;
typedef struct StreamReader StreamReader;

void table_clear(Table *table) {
    table->keys.count = table->cells.count = 0;
}

void table_free(Table *table) {
    array_free(&table->keys);
    array_free(&table->cells);
}

int32_t *table_add(Table *table, uint32_t key) {
    if (table->keys.count == table->shape->most_rows) {
        return NULL;
    }
    array_push(&table->keys, key);
    table->cells.count += table->shape->width + table->shape->drifting;
    array_reserve(&table->cells, table->cells.count);
    return table_row(table, table->keys.count - 1);
}

static uint32_t rows_carried(const Table *before) {
    return before->shape->fleeting ? 0 : before->keys.count;
}

// A row is predicted by what it was, or, if it is new, by the one above it.
static void predict(const Table *now, uint32_t index, const int32_t *was, uint32_t *out) {
    const TableShape *shape = now->shape;
    const int32_t *model = was ? was : index > 0 ? table_row(now, index - 1) : NULL;
    for (uint32_t i = 0; i < shape->width; i++) {
        out[i] = model ? (uint32_t)model[i] : 0;
    }
    for (uint32_t i = 0; was && i < shape->drifting; i++) {
        out[i] += (uint32_t)was[shape->width + i];
    }
}

static void note_drifts(const TableShape *shape, int32_t *row, const int32_t *was) {
    for (uint32_t i = 0; i < shape->drifting; i++) {
        row[shape->width + i] = was ? (int32_t)((uint32_t)row[i] - (uint32_t)was[i]) : 0;
    }
}

// Zeros at the very end are never written.
static void put_other(StreamWriter *stream, uint32_t value) {
    ByteArray *bytes = &stream->bytes;
    array_reserve(bytes, (size_t)bytes->count + 3 * TOKEN_MOST_SIZE);
    uint8_t *at = bytes->items + bytes->count;
    if (stream->zeros > 0) {
        at = token_put_integer(token_put_integer(at, 0), stream->zeros - 1);
        stream->zeros = 0;
    }
    bytes->count = (uint32_t)(token_put_integer(at, (int32_t)value) - bytes->items);
}

static inline void put(StreamWriter *stream, uint32_t value) {
    if (value == 0) {
        stream->zeros++;
    } else {
        put_other(stream, value);
    }
}

static void write_row(TableWriter *writer, Table *now, uint32_t index, const int32_t *was) {
    uint32_t expected[TABLE_MAX_WIDTH] = {0};
    predict(now, index, was, expected);
    int32_t *row = table_row(now, index);
    for (uint32_t i = 0; i < now->shape->width; i++) {
        put(&writer->columns[i], (uint32_t)row[i] - expected[i]);
    }
    note_drifts(now->shape, row, was);
}

void table_write(TableWriter *writer, const Table *before, Table *now) {
    IndexArray *toggled = &writer->toggled;
    uint32_t old = 0, carried = rows_carried(before);
    toggled->count = 0;
    for (uint32_t index = 0; index < now->keys.count; index++) {
        uint32_t key = now->keys.items[index];
        for (; old < carried && before->keys.items[old] < key; old++) {
            array_push(toggled, before->keys.items[old]);
        }
        bool stays = old < carried && before->keys.items[old] == key;
        if (!stays) {
            array_push(toggled, key);
        }
        write_row(writer, now, index, stays ? table_row(before, old++) : NULL);
    }
    for (; old < carried; old++) {
        array_push(toggled, before->keys.items[old]);
    }
    put(&writer->keys, toggled->count);
    for (uint32_t i = 0; i < toggled->count; i++) {
        put(&writer->keys, toggled->items[i] - (i > 0 ? toggled->items[i - 1] + 1 : 0));
    }
}

size_t table_writer_size(const TableWriter *writer) {
    size_t size = writer->keys.bytes.count;
    for (uint32_t i = 0; i < TABLE_MAX_WIDTH; i++) {
        size += writer->columns[i].bytes.count;
    }
    return size;
}

static void flush_stream(StreamWriter *stream, const char *name, Archive *archive) {
    if (stream->bytes.count > 0) {
        archive_bytes(archive, name, &stream->bytes, 0);
    }
    stream->bytes.count = stream->zeros = 0;
}

void table_writer_flush(TableWriter *writer, const TableShape *shape, Archive *archive) {
    archive_enter(archive, shape->name);
    flush_stream(&writer->keys, "keys", archive);
    for (uint32_t i = 0; i < shape->width; i++) {
        flush_stream(&writer->columns[i], shape->columns[i], archive);
    }
    archive_leave(archive);
}

void table_writer_free(TableWriter *writer) {
    array_free(&writer->keys.bytes);
    for (uint32_t i = 0; i < TABLE_MAX_WIDTH; i++) {
        array_free(&writer->columns[i].bytes);
    }
    array_free(&writer->toggled);
}

static StreamReader open_stream(const char *name, Archive *archive) {
    Token token =
        archive_has(archive, name, true) ? archive_take(archive, name, TOKEN_BYTES) : (Token){0};
    return token.bytes ? (StreamReader){.cursor = {token.bytes, token.bytes + token.integer}}
                       : (StreamReader){0};
}

TableReader table_reader(const TableShape *shape, Archive *archive) {
    TableReader reader = {0};
    if (archive_has(archive, shape->name, true)) {
        archive_enter(archive, shape->name);
        reader.keys = open_stream("keys", archive);
        for (uint32_t i = 0; i < shape->width; i++) {
            reader.columns[i] = open_stream(shape->columns[i], archive);
        }
        archive_leave(archive);
    }
    return reader;
}

static uint32_t take_number(StreamReader *stream) {
    Token token = token_take(&stream->cursor);
    stream->failed |= token.kind != TOKEN_INTEGER;
    return (uint32_t)token.integer;
}

static uint32_t take_other(StreamReader *stream) {
    if (stream->failed || stream->cursor.at == stream->cursor.end) {
        stream->zeros = UINT32_MAX;
        return 0;
    }
    uint32_t value = take_number(stream);
    if (value == 0) {
        stream->zeros = take_number(stream);
    }
    return value;
}

static inline uint32_t take(StreamReader *stream) {
    if (stream->zeros > 0) {
        stream->zeros--;
        return 0;
    }
    return take_other(stream);
}

static bool read_row(TableReader *reader, Table *now, uint32_t key, const int32_t *was) {
    int32_t *row = table_add(now, key);
    if (!row) {
        return false;
    }
    uint32_t expected[TABLE_MAX_WIDTH] = {0};
    predict(now, now->keys.count - 1, was, expected);
    for (uint32_t i = 0; i < now->shape->width; i++) {
        row[i] = (int32_t)(expected[i] + take(&reader->columns[i]));
    }
    note_drifts(now->shape, row, was);
    return true;
}

// Reads the rows that stay, from `*old` up to a key.
static bool read_staying(TableReader *reader, const Table *before, Table *now, uint32_t *old,
                         uint64_t until) {
    bool fits = true;
    for (; fits && *old < rows_carried(before) && before->keys.items[*old] < until; ++*old) {
        fits = read_row(reader, now, before->keys.items[*old], table_row(before, *old));
    }
    return fits;
}

static bool is_garbled(const TableReader *reader) {
    bool failed = reader->keys.failed;
    for (uint32_t i = 0; i < TABLE_MAX_WIDTH; i++) {
        failed |= reader->columns[i].failed;
    }
    return failed;
}

bool table_read(TableReader *reader, const Table *before, Table *now) {
    table_clear(now);
    uint32_t old = 0;
    uint64_t key = 0;
    for (uint32_t toggles = take(&reader->keys); toggles > 0; toggles--, key++) {
        key += take(&reader->keys);
        if (key > INT32_MAX || !read_staying(reader, before, now, &old, key)) {
            return false;
        }
        if (old < rows_carried(before) && before->keys.items[old] == key) {
            old++;
        } else if (!read_row(reader, now, (uint32_t)key, NULL)) {
            return false;
        }
    }
    return read_staying(reader, before, now, &old, UINT64_MAX) && !is_garbled(reader);
}
