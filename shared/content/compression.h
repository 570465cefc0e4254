// Whole buffers through zstd and zlib.
#pragma once

#include "shared/base/array.h"
#include "shared/base/error.h"

typedef enum Compression {
    COMPRESSION_ZSTD,
    COMPRESSION_ZLIB // or gzip
} Compression;

// Appends a zstd frame, with a checksum, to `out`.
void compression_pack(const void *bytes, size_t size, ByteArray *out);

// Replaces the contents of `out`. Refuses what is damaged, or would be over `limit` bytes.
bool compression_unpack(Compression compression, const void *bytes, size_t size, size_t limit,
                        ByteArray *out, Error *error);
