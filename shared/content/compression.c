#include "shared/content/compression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

enum {
    ZSTD_LEVEL = 6,
    ZLIB_OR_GZIP = MAX_WBITS + 32
};

void compression_pack(const void *bytes, size_t size, ByteArray *out) {
    size_t room = ZSTD_compressBound(size);
    array_reserve(out, out->count + room);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    if (!context) {
        abort();
    }
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, ZSTD_LEVEL);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    size_t packed = ZSTD_compress2(context, out->items + out->count, room, bytes, size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(packed)) { // with that much room, only memory can run out
        abort();
    }
    out->count += (uint32_t)packed;
}

static bool unpack_zstd(const void *bytes, size_t size, size_t limit, ByteArray *out) {
    unsigned long long stated = ZSTD_getFrameContentSize(bytes, size);
    size_t room = MIN(stated, limit);
    array_reserve(out, room + 1);
    size_t unpacked = ZSTD_decompress(out->items, room, bytes, size);
    out->count = ZSTD_isError(unpacked) ? 0 : (uint32_t)unpacked;
    return size > 0 && !ZSTD_isError(unpacked);
}

static bool unpack_zlib(const void *bytes, size_t size, size_t limit, ByteArray *out) {
    array_reserve(out, limit + 1);
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = out->items, .avail_out = (uInt)limit};
    bool whole = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
                 inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    out->count = whole ? (uint32_t)stream.total_out : 0;
    return whole;
}

bool compression_unpack(Compression compression, const void *bytes, size_t size, size_t limit,
                        ByteArray *out, Error *error) {
    return (compression == COMPRESSION_ZSTD ? unpack_zstd : unpack_zlib)(bytes, size, limit, out) ||
           error_set(error, "the compressed data is damaged, or holds more than %zu bytes", limit);
}
