#include "shared/archive/stored.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <xxhash.h>
#include <zstd.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

// Offsets in the preamble and in a chunk's frame. Each ends with a checksum of the rest of it.
enum {
    MAGIC_SIZE = 8,
    PREAMBLE_KIND = 8,
    PREAMBLE_VERSION = 12,
    PREAMBLE_SIZE = STORED_FIRST_CHUNK,
    FRAME_PACKED = 4,
    FRAME_UNPACKED = 8,
    FRAME_CHECKSUM = 12,
    FRAME_SIZE = 24,
    SEAL_SIZE = 4,
    ZSTD_LEVEL = 5
};

static const char MAGIC[MAGIC_SIZE + 1] = "SALIENT\x1a";

static const struct {
    const char *tag, *noun;
} KINDS[STORED_KIND_COUNT] = {
    [STORED_SAVE] = {"SAVE", "save"},
    [STORED_REPLAY] = {"RPLY", "replay"},
};

struct StoredFile {
    char *path;
    int descriptor;
    uint32_t version;
    ByteArray packed;
};

static void put(uint8_t *at, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

static uint64_t get(const uint8_t *at, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)at[i] << 8 * i;
    }
    return value;
}

static void seal(uint8_t *block, size_t size) {
    put(block + size - SEAL_SIZE, XXH32(block, size - SEAL_SIZE, 0), SEAL_SIZE);
}

static bool is_sealed(const uint8_t *block, size_t size) {
    return get(block + size - SEAL_SIZE, SEAL_SIZE) == XXH32(block, size - SEAL_SIZE, 0);
}

void stored_begin(ByteArray *out, StoredKind kind, uint32_t version) {
    uint8_t preamble[PREAMBLE_SIZE];
    memcpy(preamble, MAGIC, MAGIC_SIZE);
    memcpy(preamble + PREAMBLE_KIND, KINDS[kind].tag, STORED_TAG_LENGTH);
    put(preamble + PREAMBLE_VERSION, version, sizeof version);
    seal(preamble, PREAMBLE_SIZE);
    array_append(out, preamble, PREAMBLE_SIZE);
}

void stored_add(ByteArray *out, const char *tag, const void *bytes, size_t size) {
    assert(strlen(tag) == STORED_TAG_LENGTH);
    size_t room = ZSTD_compressBound(size);
    array_reserve(out, (size_t)out->count + FRAME_SIZE + room);
    uint8_t *frame = out->items + out->count;
    size_t packed = ZSTD_compress(frame + FRAME_SIZE, room, bytes, size, ZSTD_LEVEL);
    if (ZSTD_isError(packed)) { // with that much room, only memory can run out
        abort();
    }
    memcpy(frame, tag, STORED_TAG_LENGTH);
    put(frame + FRAME_PACKED, packed, sizeof(uint32_t));
    put(frame + FRAME_UNPACKED, size, sizeof(uint32_t));
    put(frame + FRAME_CHECKSUM, XXH64(frame + FRAME_SIZE, packed, 0), sizeof(uint64_t));
    seal(frame, FRAME_SIZE);
    out->count += FRAME_SIZE + (uint32_t)packed;
}

// Gives how many bytes there were.
static size_t read_at(const StoredFile *file, uint64_t offset, uint8_t *out, size_t size) {
    size_t got = 0;
    while (got < size) {
        ssize_t more = pread(file->descriptor, out + got, size - got, (off_t)(offset + got));
        if (more > 0) {
            got += (size_t)more;
        } else if (more == 0 || errno != EINTR) {
            break;
        }
    }
    return got;
}

static bool cut_off(const StoredFile *file, Error *error) {
    return error_set(error, "%s: it is cut off", file->path);
}

static bool damaged(const StoredFile *file, Error *error) {
    return error_set(error, "%s: it is damaged: a checksum does not match", file->path);
}

static bool check_kind(const StoredFile *file, const uint8_t *tag, StoredKind kind, Error *error) {
    for (StoredKind found = 0; found < STORED_KIND_COUNT; found++) {
        if (memcmp(tag, KINDS[found].tag, STORED_TAG_LENGTH) == 0) {
            return found == kind || error_set(error, "%s: it is a %s, not a %s", file->path,
                                              KINDS[found].noun, KINDS[kind].noun);
        }
    }
    return error_set(error, "%s: it is another kind of Salient file, not a %s", file->path,
                     KINDS[kind].noun);
}

static bool check_preamble(StoredFile *file, StoredKind kind, uint32_t newest, Error *error) {
    uint8_t preamble[PREAMBLE_SIZE];
    size_t got = read_at(file, 0, preamble, PREAMBLE_SIZE);
    if (got == 0 || memcmp(preamble, MAGIC, MIN(got, MAGIC_SIZE)) != 0) {
        return error_set(error, "%s: it is %snot a Salient %s", file->path,
                         got ? "" : "empty, and ", KINDS[kind].noun);
    }
    if (got < PREAMBLE_SIZE) {
        return cut_off(file, error);
    }
    if (!is_sealed(preamble, PREAMBLE_SIZE)) {
        return damaged(file, error);
    }
    file->version = (uint32_t)get(preamble + PREAMBLE_VERSION, sizeof file->version);
    return check_kind(file, preamble + PREAMBLE_KIND, kind, error) &&
           (file->version <= newest ||
            error_set(error,
                      "%s: it is from a newer release: its format is %u, and Salient %s reads up "
                      "to %u",
                      file->path, file->version, SALIENT_VERSION, newest));
}

static bool check_regular(const StoredFile *file, Error *error) {
    struct stat status;
    if (file->descriptor < 0 || fstat(file->descriptor, &status) != 0) {
        return file_fail(error, file->path, "read", errno);
    }
    return S_ISREG(status.st_mode) || error_set(error, "%s: it is not a file", file->path);
}

StoredFile *stored_open(const char *path, StoredKind kind, uint32_t newest, Error *error) {
    StoredFile *file = NEW(StoredFile);
    file->path = text_duplicate(path);
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not hang it
    if (!check_regular(file, error) || !check_preamble(file, kind, newest, error)) {
        stored_close(file);
        return NULL;
    }
    return file;
}

void stored_close(StoredFile *file) {
    if (!file) {
        return;
    }
    if (file->descriptor >= 0) {
        close(file->descriptor);
    }
    array_free(&file->packed);
    free(file->path);
    free(file);
}

uint32_t stored_version(const StoredFile *file) {
    return file->version;
}

StoredFind stored_find(StoredFile *file, uint64_t offset, StoredChunk *out, Error *error) {
    uint8_t frame[FRAME_SIZE];
    size_t got = read_at(file, offset, frame, FRAME_SIZE);
    if (got < FRAME_SIZE) {
        cut_off(file, error);
        return got == 0 ? STORED_END : STORED_CUT_OFF;
    }
    if (!is_sealed(frame, FRAME_SIZE)) {
        damaged(file, error);
        return STORED_DAMAGED;
    }
    *out = (StoredChunk){.offset = offset,
                         .next = offset + FRAME_SIZE + get(frame + FRAME_PACKED, sizeof(uint32_t)),
                         .size = (uint32_t)get(frame + FRAME_UNPACKED, sizeof(uint32_t)),
                         .checksum = get(frame + FRAME_CHECKSUM, sizeof(uint64_t))};
    memcpy(out->tag, frame, STORED_TAG_LENGTH);
    uint8_t last;
    if (read_at(file, out->next - 1, &last, 1) == 0) {
        cut_off(file, error);
        return STORED_CUT_OFF;
    }
    return STORED_FOUND;
}

// It leaves the packed bytes in the file's buffer.
bool stored_verify(StoredFile *file, const StoredChunk *chunk, size_t limit, Error *error) {
    size_t packed = chunk->next - chunk->offset - FRAME_SIZE;
    if (chunk->size > limit || packed > ZSTD_compressBound(limit)) {
        return error_set(error, "%s: a part of it is over the limit of %zu bytes", file->path,
                         limit);
    }
    array_reserve(&file->packed, packed + 1);
    if (read_at(file, chunk->offset + FRAME_SIZE, file->packed.items, packed) < packed) {
        return cut_off(file, error);
    }
    file->packed.count = (uint32_t)packed;
    return XXH64(file->packed.items, packed, 0) == chunk->checksum || damaged(file, error);
}

bool stored_read(StoredFile *file, const StoredChunk *chunk, size_t limit, ByteArray *out,
                 Error *error) {
    out->count = 0;
    if (!stored_verify(file, chunk, limit, error)) {
        return false;
    }
    size_t packed = file->packed.count;
    array_reserve(out, (size_t)chunk->size + 1);
    if (ZSTD_decompress(out->items, chunk->size, file->packed.items, packed) != chunk->size) {
        return error_set(error, "%s: it is damaged: a part does not unpack to its stated size",
                         file->path);
    }
    out->count = chunk->size;
    return true;
}

bool stored_find_tagged(StoredFile *file, const char *tag, StoredChunk *out, Error *error) {
    out->next = STORED_FIRST_CHUNK;
    while (stored_find(file, out->next, out, error) == STORED_FOUND) {
        if (strcmp(out->tag, tag) == 0) {
            return true;
        }
    }
    return false;
}

bool stored_read_tagged(StoredFile *file, const char *tag, size_t limit, ByteArray *out,
                        Error *error) {
    StoredChunk chunk;
    return stored_find_tagged(file, tag, &chunk, error) &&
           stored_read(file, &chunk, limit, out, error);
}

static uint64_t size_of(const StoredFile *file) {
    struct stat status = {0};
    fstat(file->descriptor, &status);
    return (uint64_t)status.st_size;
}

bool stored_find_last(StoredFile *file, const char *tag, StoredChunk *out) {
    uint8_t end[1024];
    uint64_t size = size_of(file), from = size - MIN(size, sizeof end);
    size_t got = read_at(file, from, end, sizeof end);
    for (size_t i = 0; i + FRAME_SIZE <= got; i++) {
        if (memcmp(end + i, tag, STORED_TAG_LENGTH) == 0 &&
            stored_find(file, from + i, out, NULL) == STORED_FOUND && out->next == size) {
            return true;
        }
    }
    return false;
}

bool stored_ends_in_zeros(const StoredFile *file) {
    static const uint8_t ZEROS[FRAME_SIZE];
    uint8_t end[FRAME_SIZE];
    uint64_t size = size_of(file);
    return read_at(file, size - MIN(size, FRAME_SIZE), end, FRAME_SIZE) == FRAME_SIZE &&
           memcmp(end, ZEROS, FRAME_SIZE) == 0;
}

void stored_file_name(const char *title, const char *ending, char out[STORED_NAME_SIZE]) {
    size_t ending_size = strlen(ending) + 1;
    text_copy(out, STORED_NAME_SIZE - ending_size, *title ? title : "_");
    text_make_printable(out);
    size_t length = strlen(out);
    for (size_t i = 0; i < length; i++) {
        bool at_edge = (i == 0 && strchr(".- ", out[i])) || (i == length - 1 && out[i] == ' ');
        if (at_edge || strchr("/\\:*?\"<>|", out[i])) {
            out[i] = '_';
        }
    }
    memcpy(out + length, ending, ending_size);
}
