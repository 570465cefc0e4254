#include "tests/fuzz/chunks.h"

enum {
    PART_CHUNK,
    PART_SEALED, // bytes of the file itself
    PART_KINDS
};

void chunks_sow(Seeds *seeds, const char *path, StoredKind kind, bool sealed) {
    seeds_begin(seeds);
    if (sealed) {
        seeds_add_file(seeds, PART_SEALED, path);
        return;
    }
    Error error;
    StoredFile *file = stored_open(path, kind, UINT32_MAX, &error);
    assert_that(file, "%s", error.message);
    ByteArray bytes = {0};
    for (StoredChunk chunk = {.next = STORED_FIRST_CHUNK};
         stored_find(file, chunk.next, &chunk, &error) == STORED_FOUND;) {
        assert_that(stored_read(file, &chunk, INT32_MAX, &bytes, &error), "%s", error.message);
        seeds_add(seeds, PART_CHUNK, chunk.tag, STORED_TAG_LENGTH);
        array_append(&array_last(seeds), bytes.items, bytes.count);
    }
    array_free(&bytes);
    stored_close(file);
}

void chunks_write(Bytes input, const char *path, StoredKind kind, uint32_t version) {
    ByteArray file = {0};
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        char tag[STORED_TAG_LENGTH + 1] = "";
        memcpy(tag, part.bytes.data, MIN(part.bytes.size, STORED_TAG_LENGTH));
        if (part.kind == PART_SEALED) {
            array_append(&file, part.bytes.data, part.bytes.size);
        } else if (strlen(tag) == STORED_TAG_LENGTH) {
            if (file.count == 0) {
                stored_begin(&file, kind, version);
            }
            stored_add(&file, tag, part.bytes.data + STORED_TAG_LENGTH,
                       part.bytes.size - STORED_TAG_LENGTH);
        }
    }
    part_write((Part){.bytes = bytes_of(&file)}, path);
    array_free(&file);
}
