#include "tests/fuzz/target.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"

// It starts with a byte that is in neither msgpack nor UTF-8.
static const uint8_t MARK[] = {0xC1, 0xFE, 0xC1};

void *target_open(const FuzzTarget *target, Scratch *scratch) {
    static const char *const FOLDERS[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME",
                                          "XDG_CACHE_HOME"};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        setenv(FOLDERS[i], scratch->folder, true);
    }
    setenv("SALIENT_DATA", FUZZ_DATA, true);
    setenv("SALIENT_LAN", "loopback", true);
    signal(SIGPIPE, SIG_IGN);
    return target->open(scratch);
}

static size_t find_mark(Bytes bytes) {
    const uint8_t *end = bytes.data + bytes.size;
    for (const uint8_t *at = bytes.data; (at = memchr(at, MARK[0], (size_t)(end - at))); at++) {
        if ((size_t)(end - at) >= sizeof MARK && memcmp(at, MARK, sizeof MARK) == 0) {
            return (size_t)(at - bytes.data);
        }
    }
    return bytes.size;
}

bool part_take(Bytes *input, uint8_t kinds, Part *out) {
    if (input->size == 0) {
        return false;
    }
    Bytes rest = {input->data + 1, input->size - 1};
    size_t size = find_mark(rest), taken = MIN(size + sizeof MARK, rest.size);
    *out = (Part){input->data[0] % kinds, {rest.data, size}};
    *input = (Bytes){rest.data + taken, rest.size - taken};
    return true;
}

uint8_t part_number(Part part) {
    return part.bytes.size > 0 ? part.bytes.data[0] : 0;
}

char *part_text(Part part) {
    return memcpy(memory_alloc(part.bytes.size + 1, 1), part.bytes.data, part.bytes.size);
}

// Not file_write, which waits for the disk.
void part_write(Part part, const char *path) {
    unlink(path);
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    assert_that(write(file, part.bytes.data, part.bytes.size) == (ssize_t)part.bytes.size,
                "cannot write %s", path);
    close(file);
}

void seeds_begin(Seeds *seeds) {
    array_push(seeds, (ByteArray){0});
}

void seeds_add(Seeds *seeds, uint8_t kind, const void *bytes, size_t size) {
    ByteArray *seed = &array_last(seeds);
    if (seed->count > 0) {
        array_append(seed, &MARK[0], sizeof MARK);
    }
    array_push(seed, kind);
    array_append(seed, (const uint8_t *)bytes, size);
}

void seeds_add_number(Seeds *seeds, uint8_t kind, uint8_t number) {
    seeds_add(seeds, kind, &number, 1);
}

void seeds_add_text(Seeds *seeds, uint8_t kind, const char *text) {
    seeds_add(seeds, kind, text, strlen(text));
}

void seeds_add_file(Seeds *seeds, uint8_t kind, const char *path) {
    ByteArray bytes = {0};
    Error error;
    assert_that(file_read(path, UINT32_MAX / 2, &bytes, &error), "%s", error.message);
    seeds_add(seeds, kind, bytes.items, bytes.count);
    array_free(&bytes);
}

void seeds_free(Seeds *seeds) {
    for (uint32_t i = 0; i < seeds->count; i++) {
        array_free(&seeds->items[i]);
    }
    array_free(seeds);
}

bool explained(bool taken, const Error *error) {
    assert_that(taken || *error->message, "it was refused with no message");
    return taken;
}
