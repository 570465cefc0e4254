#include "shared/base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/text.h"

static bool fail(Error *error, const char *path, const char *verb, int code) {
    char cause[128] = "";
    strerror_r(code, cause, sizeof cause);
    return error_set(error, "%s: cannot %s: %s", path, verb, cause);
}

bool file_read(const char *path, size_t limit, ByteArray *out, Error *error) {
    enum {
        CHUNK = 64 * 1024
    };
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fail(error, path, "read", errno);
    }
    out->count = 0;
    size_t got = 0;
    do {
        array_reserve(out, (size_t)out->count + CHUNK + 1);
        got = fread(out->items + out->count, 1, CHUNK, file);
        out->count += (uint32_t)got;
    } while (got == CHUNK && out->count <= limit);
    out->items[out->count] = '\0';
    int code = ferror(file) ? errno : 0;
    fclose(file);

    if (code) {
        return fail(error, path, "read", code);
    }
    return out->count <= limit ||
           error_set(error, "%s: larger than the limit of %zu bytes", path, limit);
}

// Gives 0, or an errno.
static int write_whole(const char *path, const void *bytes, size_t size, bool sync) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return errno;
    }
    bool written = (size == 0 || fwrite(bytes, 1, size, file) == size) && fflush(file) == 0 &&
                   (!sync || fsync(fileno(file)) == 0);
    int code = written ? 0 : errno;
    return fclose(file) != 0 && written ? errno : code;
}

static int replace_whole(const char *path, const void *bytes, size_t size) {
    char *draft = text_format("%s.%ld.part", path, (long)getpid());
    int code = write_whole(draft, bytes, size, true);
    if (code == 0 && rename(draft, path) != 0) {
        code = errno;
    }
    if (code) {
        unlink(draft);
    }
    free(draft);
    return code;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat status;
    bool special = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    int code = special ? write_whole(path, bytes, size, false) : replace_whole(path, bytes, size);
    return code == 0 || fail(error, path, "write", code);
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_beside(const char *path, const char *name) {
    int folder = name[0] == '/' ? 0 : (int)(file_name(path) - path);
    return text_format("%.*s%s", folder, path, name);
}
