#include "shared/archive/archive.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include <msgpack.h>

#include "shared/base/text.h"

enum {
    MAP_32 = 0xdf,
    HEADER_SIZE = 5
};

static int append(void *user, const char *bytes, size_t size) {
    ByteArray *out = user;
    array_append(out, (const uint8_t *)bytes, size);
    return 0;
}

static ArchiveLevel *innermost(Archive *archive) {
    return &archive->levels[archive->depth - 1];
}

// Begins an entry, and gives a packer for its value.
static msgpack_packer put_name(Archive *archive, const char *name) {
    msgpack_packer packer = {.data = archive->out, .callback = append};
    if (archive->depth > 0) {
        assert(innermost(archive)->list == !name);
        innermost(archive)->passed++;
    }
    if (name) {
        msgpack_pack_str_with_body(&packer, name, strlen(name));
    }
    return packer;
}

bool archive_require(Archive *archive, bool condition, const char *format, ...) {
    if (condition || archive->failed || archive->out) {
        return !archive->failed;
    }
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    char path[256] = "";
    for (uint32_t i = 1; i < archive->depth; i++) {
        size_t length = strlen(path);
        if (archive->levels[i].name) {
            snprintf(path + length, sizeof path - length, "%s%s", length ? "." : "",
                     archive->levels[i].name);
        }
    }
    archive->failed = true;
    return error_set(&archive->fault, "%s%s%s", path, *path ? ": " : "", cause);
}

// Leaves the cursor at the field's value. Fields are mostly asked for in their order, so the search
// starts after the last one and goes round.
static bool seek(Archive *archive, const char *name) {
    ArchiveLevel *level = innermost(archive);
    size_t length = strlen(name);
    for (uint32_t tries = 0; tries < level->count && !archive->failed; tries++) {
        if (level->passed++ == level->count) {
            level->passed = 1;
            archive->cursor.at = archive->start + level->first;
        }
        Token key = token_take(&archive->cursor);
        if (key.kind == TOKEN_TEXT && (size_t)key.integer == length &&
            memcmp(key.bytes, name, length) == 0) {
            return true;
        }
        archive_require(archive, key.kind == TOKEN_TEXT && token_skip(&archive->cursor, 1),
                        "it is cut off or garbled");
    }
    return false;
}

bool archive_has(Archive *archive, const char *name, bool present) {
    if (archive->out) {
        return present;
    }
    ArchiveLevel level = *innermost(archive);
    Cursor cursor = archive->cursor;
    present = seek(archive, name);
    *innermost(archive) = level;
    archive->cursor = cursor;
    return present;
}

Token archive_take(Archive *archive, const char *name, TokenKind kind) {
    bool there =
        archive->depth == 0 ||
        (name ? seek(archive, name) : innermost(archive)->passed++ < innermost(archive)->count);
    if (!archive_require(archive, there, "%s is missing", name ? name : "an item")) {
        return (Token){0};
    }
    Token token = token_take(&archive->cursor);
    return archive_require(archive, token.kind == kind, "%s is cut off, or of the wrong kind",
                           name ? name : "an item")
               ? token
               : (Token){0};
}

static void open_level(Archive *archive, const char *name, bool list, uint32_t count) {
    assert(archive->depth < ARCHIVE_MAX_DEPTH);
    size_t first =
        archive->out ? archive->out->count : (size_t)(archive->cursor.at - archive->start);
    archive->levels[archive->depth++] = (ArchiveLevel){name, list, count, .first = first};
}

void archive_enter(Archive *archive, const char *name) {
    uint32_t count = 0;
    if (archive->out) {
        put_name(archive, name);
        const uint8_t header[HEADER_SIZE] = {MAP_32}; // archive_leave fills in the count
        array_append(archive->out, header, HEADER_SIZE);
    } else {
        count = (uint32_t)archive_take(archive, name, TOKEN_MAP).integer;
    }
    open_level(archive, name, false, count);
}

uint32_t archive_enter_list(Archive *archive, const char *name, uint32_t count, uint32_t limit) {
    if (archive->out) {
        msgpack_packer packer = put_name(archive, name);
        msgpack_pack_array(&packer, count);
    } else {
        count = (uint32_t)archive_take(archive, name, TOKEN_LIST).integer;
    }
    open_level(archive, name, true, count);
    return archive_require(archive, count <= limit, "%u items are more than the limit of %u", count,
                           limit)
               ? count
               : 0;
}

void archive_leave(Archive *archive) {
    const ArchiveLevel *level = innermost(archive);
    if (archive->out) {
        assert(!level->list || level->passed == level->count);
        for (size_t i = 1; !level->list && i < HEADER_SIZE; i++) {
            archive->out->items[level->first - i] = (uint8_t)(level->passed >> 8 * (i - 1));
        }
    } else if (!archive->failed) {
        uint64_t left = level->count - level->passed;
        archive_require(archive, token_skip(&archive->cursor, level->list ? left : 2 * left),
                        "it is cut off or garbled");
    }
    archive->depth--;
}

Archive archive_writer(ByteArray *out) {
    Archive archive = {.out = out};
    archive_enter(&archive, NULL);
    return archive;
}

Archive archive_reader(const void *bytes, size_t size) {
    const uint8_t *start = size > 0 ? bytes : (const uint8_t *)"";
    Archive archive = {.start = start, .cursor = {start, start + size}};
    archive_enter(&archive, NULL);
    return archive;
}

bool archive_finish(Archive *archive, Error *error) {
    assert(archive->depth == 1);
    archive_leave(archive);
    return archive_require(archive, archive->cursor.at == archive->cursor.end,
                           "there are stray bytes after its end") ||
           error_set(error, "%s", archive->fault.message);
}

int64_t archive_code_integer(Archive *archive, const char *name, int64_t value, int64_t low,
                             int64_t high) {
    if (archive->out) {
        msgpack_packer packer = put_name(archive, name);
        msgpack_pack_int64(&packer, value);
        return value;
    }
    value = archive_take(archive, name, TOKEN_INTEGER).integer;
    return archive_require(archive, value >= low && value <= high,
                           "%s is %" PRId64 ", and not from %" PRId64 " to %" PRId64,
                           name ? name : "one", value, low, high)
               ? value
               : low;
}

void archive_put_float(Archive *archive, const char *name, float value) {
    msgpack_packer packer = put_name(archive, name);
    msgpack_pack_float(&packer, value);
}

void archive_text(Archive *archive, const char *name, char *text, size_t size) {
    if (archive->out) {
        msgpack_packer packer = put_name(archive, name);
        msgpack_pack_str_with_body(&packer, text, strlen(text));
        return;
    }
    Token token = archive_take(archive, name, TOKEN_TEXT);
    size_t length = (size_t)token.integer;
    *text = '\0';
    if (length > 0 &&
        archive_require(archive, length < size && !memchr(token.bytes, 0, length),
                        "%s is not a text of under %zu bytes", name ? name : "an item", size)) {
        memcpy(text, token.bytes, length);
        text[length] = '\0';
    }
}

void archive_printable(Archive *archive, const char *name, char *text, size_t size) {
    archive_text(archive, name, text, size);
    if (!archive_require(archive, text_is_printable(text, strlen(text)), "%s is not printable text",
                         name ? name : "an item")) {
        *text = '\0';
    }
}

void archive_bytes(Archive *archive, const char *name, ByteArray *bytes, size_t limit) {
    if (archive->out) {
        msgpack_packer packer = put_name(archive, name);
        msgpack_pack_bin_with_body(&packer, bytes->items, bytes->count);
        return;
    }
    Token token = archive_take(archive, name, TOKEN_BYTES);
    bytes->count = 0;
    if (archive_require(archive, (size_t)token.integer <= limit,
                        "%s is over the limit of %zu bytes", name ? name : "an item", limit)) {
        array_append(bytes, token.bytes, token.integer);
    }
    array_push(bytes, '\0');
    bytes->count--;
}
