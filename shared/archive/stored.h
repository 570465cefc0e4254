// The container of saves and replays: a preamble that gives the kind and its format version, then
// chunks, each compressed and checksummed by itself. So a browser reads the first chunk alone, a
// writer may append, and a reader may skip. docs/formats.md has the bytes.
//
// Every error begins with the file's path.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

typedef enum StoredKind {
    STORED_SAVE,
    STORED_REPLAY,
    STORED_KIND_COUNT
} StoredKind;

enum {
    STORED_TAG_LENGTH = 4,
    STORED_FIRST_CHUNK = 20, // its offset, after the preamble
    STORED_NAME_SIZE = 160
};

// Both append to `out`. A tag is four letters.
void stored_begin(ByteArray *out, StoredKind kind, uint32_t version);
void stored_add(ByteArray *out, const char *tag, const void *bytes, size_t size);

typedef struct StoredFile StoredFile;

typedef struct StoredChunk {
    char tag[STORED_TAG_LENGTH + 1];
    uint64_t offset, next; // of this chunk and of the one after it
    uint32_t size;         // unpacked
    uint64_t checksum;
} StoredChunk;

typedef enum StoredFind {
    STORED_FOUND,
    STORED_END,     // the file ends just there
    STORED_CUT_OFF, // it ends within the chunk, as one that is being written may
    STORED_DAMAGED,
} StoredFind;

// Refuses another kind of file, and a version after `newest`.
StoredFile *stored_open(const char *path, StoredKind kind, uint32_t newest, Error *error);
// NULL is allowed.
void stored_close(StoredFile *file);
uint32_t stored_version(const StoredFile *file);

// Looks at the chunk at `offset`, and reads none of its contents. It sees what has been appended
// since the file was opened. Anything but STORED_FOUND sets the error.
StoredFind stored_find(StoredFile *file, uint64_t offset, StoredChunk *out, Error *error);
// Replaces the contents of `out`. Refuses a chunk that would unpack to more than `limit` bytes.
bool stored_read(StoredFile *file, const StoredChunk *chunk, size_t limit, ByteArray *out,
                 Error *error);
// Only checks its checksum.
bool stored_verify(StoredFile *file, const StoredChunk *chunk, size_t limit, Error *error);
// For the first chunk with that tag.
bool stored_find_tagged(StoredFile *file, const char *tag, StoredChunk *out, Error *error);
bool stored_read_tagged(StoredFile *file, const char *tag, size_t limit, ByteArray *out,
                        Error *error);

// Whether the file ends with a small chunk that has that tag. It reads only the end.
bool stored_find_last(StoredFile *file, const char *tag, StoredChunk *out);
// As it may after a power cut.
bool stored_ends_in_zeros(const StoredFile *file);

// A file name for any title, with `ending` after it. Letters of every script and spaces stay; what
// a file system or a shell would stumble over becomes '_'.
void stored_file_name(const char *title, const char *ending, char out[STORED_NAME_SIZE]);
