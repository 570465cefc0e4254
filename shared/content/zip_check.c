#include "shared/content/zip_check.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/array.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/content.h"

// Sizes of records, and where their fields are.
enum {
    END_SIZE = 22,
    END_COUNT = 10,
    END_LIST_SIZE = 12,
    LONGEST_COMMENT = UINT16_MAX,
    LOCATOR_SIZE = 20, // of Zip64, just before the end
    ENTRY_SIZE = 46,
    ENTRY_FLAGS = 8,
    ENTRY_METHOD = 10,
    ENTRY_UNPACKED = 24,
    ENTRY_NAME = 28,
    ENTRY_EXTRA = 30,
    ENTRY_COMMENT = 32,

    FLAG_ENCRYPTED = 1,
    METHOD_STORED = 0,
    METHOD_DEFLATE = 8,
    LONGEST_LIST = 16 << 20,
};

static uint32_t number_at(const uint8_t *bytes, size_t size) {
    uint32_t number = 0;
    while (size-- > 0) {
        number = number << 8 | bytes[size];
    }
    return number;
}

static bool check_name(const uint8_t *bytes, size_t length, Error *error) {
    if (length > ZIP_MAX_NAME) {
        return error_set(error, "a name in it is longer than the limit of %d bytes", ZIP_MAX_NAME);
    }
    char name[ZIP_MAX_NAME + 1] = "";
    int depth = 0;
    for (size_t i = 0; i < length; i++) {
        name[i] = (char)(bytes[i] == '\\' ? '/' : bytes[i]);
        depth += name[i] == '/';
    }
    text_make_printable(name);
    if (!content_name_is_inside(name)) {
        return error_set(error, "\"%s\" leads outside the mod", name);
    }
    return depth <= ZIP_MAX_DEPTH ||
           error_set(error, "\"%s\" is deeper than the limit of %d folders", name, ZIP_MAX_DEPTH);
}

static bool check_entry(const uint8_t *entry, Error *error) {
    uint32_t method = number_at(entry + ENTRY_METHOD, 2);
    if (number_at(entry + ENTRY_FLAGS, 2) & FLAG_ENCRYPTED) {
        return error_set(error, "it is encrypted; zip it again with no password");
    }
    if (method != METHOD_STORED && method != METHOD_DEFLATE) {
        return error_set(error, "it is compressed by method %u; zip it again with Deflate", method);
    }
    return check_name(entry + ENTRY_SIZE, number_at(entry + ENTRY_NAME, 2), error);
}

static bool fail_as_damaged(Error *error) {
    return error_set(error, "the zip is damaged, or cut short");
}

static bool check_list(const uint8_t *list, size_t size, uint32_t count, Error *error) {
    uint64_t unpacked = 0;
    for (; count > 0; count--) {
        if (size < ENTRY_SIZE || memcmp(list, "PK\1\2", 4) != 0) {
            return fail_as_damaged(error);
        }
        size_t length = ENTRY_SIZE + number_at(list + ENTRY_NAME, 2) +
                        number_at(list + ENTRY_EXTRA, 2) + number_at(list + ENTRY_COMMENT, 2);
        if (length > size) {
            return fail_as_damaged(error);
        }
        if (!check_entry(list, error)) {
            return false;
        }
        unpacked += number_at(list + ENTRY_UNPACKED, 4);
        list += length;
        size -= length;
    }
    return unpacked <= ZIP_MAX_BYTES ||
           error_set(error, "it unpacks to more than the limit of %d MiB", ZIP_MAX_BYTES >> 20);
}

// The `size` bytes before `end`.
static bool read_before(FILE *file, long end, size_t size, ByteArray *out) {
    array_reserve(out, size + 1);
    out->count = (uint32_t)size;
    return (long)size <= end && fseek(file, end - (long)size, SEEK_SET) == 0 &&
           fread(out->items, 1, size, file) == size;
}

// The last record of a zip says how long the list before it is. -1 if there is none.
static long find_end(const ByteArray *tail) {
    long at = (long)tail->count - END_SIZE;
    while (at >= 0 && memcmp(tail->items + at, "PK\5\6", 4) != 0) {
        at--;
    }
    return MAX(at, -1);
}

static bool check_file(FILE *file, ByteArray *bytes, Error *error) {
    if (!read_before(file, 2, 2, bytes) || memcmp(bytes->items, "PK", 2) != 0) {
        return error_set(error, "not a folder or a zip");
    }
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    if (size > ZIP_MAX_BYTES) {
        return error_set(error, "larger than the limit of %d MiB", ZIP_MAX_BYTES >> 20);
    }
    long tail = MIN(size, LOCATOR_SIZE + END_SIZE + LONGEST_COMMENT);
    long at = tail > 0 && read_before(file, size, (size_t)tail, bytes) ? find_end(bytes) : -1;
    if (at < 0) {
        return fail_as_damaged(error);
    }
    const uint8_t *end = bytes->items + at;
    uint32_t count = number_at(end + END_COUNT, 2), length = number_at(end + END_LIST_SIZE, 4);
    if (count > ZIP_MAX_FILES) {
        return error_set(error, "more files than the limit of %d", ZIP_MAX_FILES);
    }
    if (at >= LOCATOR_SIZE && memcmp(end - LOCATOR_SIZE, "PK\6\7", 4) == 0) {
        return error_set(error, "it is in the Zip64 format; zip it again as a plain zip");
    }
    return length <= LONGEST_LIST && read_before(file, size - tail + at, length, bytes)
               ? check_list(bytes->items, length, count, error)
               : fail_as_damaged(error);
}

bool zip_check(const char *path, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        return file_fail(error, "the zip", "read", errno);
    }
    ByteArray bytes = {0};
    bool sound = check_file(file, &bytes, error);
    array_free(&bytes);
    fclose(file);
    return sound;
}
