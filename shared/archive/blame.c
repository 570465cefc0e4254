#include "shared/archive/blame.h"

#include <stdlib.h>

#include "shared/archive/archive.h"

enum {
    MOST_HEAD = 64 << 10,
    RELEASE_SIZE = 64
};

// By their numbers, such as 1.10.2. What follows those does not count.
static bool is_later(const char *release, const char *ours) {
    for (;;) {
        char *rest, *our_rest;
        unsigned long number = strtoul(release, &rest, 10), own = strtoul(ours, &our_rest, 10);
        if (number != own || *rest != '.') {
            return number > own;
        }
        release = rest + 1;
        ours = our_rest + (*our_rest == '.');
    }
}

// Every kind of file has this chunk and this field.
static void read_release(const char *path, StoredKind kind, char out[RELEASE_SIZE]) {
    StoredFile *file = stored_open(path, kind, UINT32_MAX, NULL);
    ByteArray bytes = {0};
    if (file && stored_read_tagged(file, "HEAD", MOST_HEAD, &bytes, NULL)) {
        Archive archive = archive_reader(bytes.items, bytes.count);
        archive_printable(&archive, "release", out, RELEASE_SIZE);
    }
    array_free(&bytes);
    stored_close(file);
}

bool stored_blame(const char *path, StoredKind kind, Error *error) {
    char release[RELEASE_SIZE] = "";
    read_release(path, kind, release);
    return is_later(release, SALIENT_VERSION)
               ? error_wrap(error, "%s: it is from a newer release, %s, than this %s", path,
                            release, SALIENT_VERSION)
               : error_wrap(error, "%s: it is damaged", path);
}
