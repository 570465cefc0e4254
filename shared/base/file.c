#include "shared/base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/text.h"

#define DRAFT_ENDING ".part"

bool file_fail(Error *error, const char *path, const char *verb, int code) {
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
        return file_fail(error, path, "read", errno);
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
        return file_fail(error, path, "read", code);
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

// Makes a rename in it outlast a power cut. Not every file system can, so a failure is no fault.
static void sync_folder(const char *path) {
    char *folder = file_beside(path, ".");
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
    free(folder);
}

char *file_draft_path(const char *path) {
    return text_format("%s.%ld" DRAFT_ENDING, path, (long)getpid());
}

static int replace_whole(const char *path, const void *bytes, size_t size) {
    char *draft = file_draft_path(path);
    int code = write_whole(draft, bytes, size, true);
    if (code == 0 && rename(draft, path) != 0) {
        code = errno;
    }
    if (code) {
        unlink(draft);
    } else {
        sync_folder(path);
    }
    free(draft);
    return code;
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error) {
    struct stat status;
    bool special = lstat(path, &status) == 0 && !S_ISREG(status.st_mode);
    int code = special ? write_whole(path, bytes, size, false) : replace_whole(path, bytes, size);
    return code == 0 || file_fail(error, path, "write", code);
}

// Whether it is NAME.ENDING.PID.part, of a process that is gone.
static bool is_abandoned(const char *name, const char *ending) {
    const char *found = NULL;
    for (const char *at = name; (at = strstr(at, ending)); at++) {
        found = at + strlen(ending);
    }
    if (!found || *found != '.') {
        return false;
    }
    char *rest;
    long writer = strtol(found + 1, &rest, 10);
    return strcmp(rest, DRAFT_ENDING) == 0 && writer > 0 && writer <= INT32_MAX &&
           kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

void file_sweep_drafts(const char *folder, const char *ending) {
    DIR *entries = opendir(folder);
    if (!entries) {
        return;
    }
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the stream is this call's own
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (is_abandoned(entry->d_name, ending)) {
            unlinkat(dirfd(entries), entry->d_name, 0);
        }
    }
    closedir(entries);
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

// Gives an errno, or 0. It follows file_write, which replaces a regular file with a new one.
static int obstacle_to_writing(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode)) {
            return EISDIR;
        }
        if (access(path, W_OK) != 0) {
            return errno;
        }
        if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
            return 0;
        }
    } else if (errno != ENOENT) {
        return errno;
    }
    // Permissions do not tell all, as on a full disk or under /proc.
    char *trial = file_beside(path, ".salient-XXXXXX");
    int descriptor = mkstemp(trial);
    int obstacle = descriptor < 0 ? errno : 0;
    if (descriptor >= 0) {
        close(descriptor);
        unlink(trial);
    }
    free(trial);
    return obstacle;
}

bool file_check_writable(const char *path, Error *error) {
    int obstacle = obstacle_to_writing(path);
    return !obstacle || error_set(error, "cannot write to %s: %s", path, strerror(obstacle));
}
