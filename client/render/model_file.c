#include "client/render/model_file.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <assimp/cfileio.h>
#include <assimp/cimport.h>

#include "shared/base/memory.h"

typedef struct Source {
    struct aiFileIO io;
    const char *name;
    const ByteArray *bytes;
} Source;

typedef struct Stream {
    struct aiFile file;
    FILE *memory;
    size_t size;
} Stream;

static size_t read_stream(struct aiFile *file, char *out, size_t size, size_t count) {
    return fread(out, size, count, ((Stream *)file)->memory);
}

static size_t tell_place(struct aiFile *file) {
    return (size_t)ftell(((Stream *)file)->memory);
}

static size_t tell_size(struct aiFile *file) {
    return ((Stream *)file)->size;
}

static aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    int whence = origin == aiOrigin_SET ? SEEK_SET : origin == aiOrigin_CUR ? SEEK_CUR : SEEK_END;
    return fseek(((Stream *)file)->memory, (long)offset, whence) == 0 ? aiReturn_SUCCESS
                                                                      : aiReturn_FAILURE;
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *name, const char *mode) {
    const Source *source = (const Source *)io;
    bool allowed = *mode == 'r' && strcmp(name, source->name) == 0;
    FILE *memory = allowed ? fmemopen(source->bytes->items, source->bytes->count, "rb") : NULL;
    if (!memory) {
        return NULL;
    }
    Stream *stream = NEW(Stream);
    stream->file = (struct aiFile){.ReadProc = read_stream,
                                   .TellProc = tell_place,
                                   .FileSizeProc = tell_size,
                                   .SeekProc = seek};
    stream->memory = memory;
    stream->size = source->bytes->count;
    return &stream->file;
}

static void close_stream(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    fclose(((Stream *)file)->memory);
    free(file);
}

const struct aiScene *model_file_import(const char *name, const ByteArray *bytes, unsigned steps) {
    Source source = {{.OpenProc = open_stream, .CloseProc = close_stream}, name, bytes};
    return aiImportFileEx(name, steps, &source.io);
}
