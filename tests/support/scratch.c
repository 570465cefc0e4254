#include "tests/support/scratch.h"

#include <dirent.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

Scratch scratch_create(void) {
    Scratch scratch = {0};
    const char *parent = getenv("TMPDIR");
    snprintf(scratch.folder, sizeof scratch.folder, "%s/salient-XXXXXX", parent ? parent : "/tmp");
    assert_non_null(mkdtemp(scratch.folder));
    return scratch;
}

static void remove_tree(const char *path) {
    DIR *folder = unlink(path) == 0 ? NULL : opendir(path);
    if (!folder) {
        return;
    }
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            char *child = text_format("%s/%s", path, entry->d_name);
            remove_tree(child);
            free(child);
        }
    }
    closedir(folder);
    rmdir(path);
}

void scratch_destroy(Scratch *scratch) {
    remove_tree(scratch->folder);
    for (uint32_t i = 0; i < scratch->paths.count; i++) {
        free(scratch->paths.items[i]);
    }
    array_free(&scratch->paths);
}

const char *scratch_path(Scratch *scratch, const char *name) {
    char *path = text_format("%s/%s", scratch->folder, name);
    array_push(&scratch->paths, path);
    for (char *slash = path + strlen(scratch->folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    const char *path = scratch_path(scratch, name);
    Error error;
    assert_that(file_write(path, text, strlen(text), &error), "%s", error.message);
    return path;
}

ByteArray read_whole(const char *path) {
    ByteArray bytes = {0};
    Error error;
    assert_that(file_read(path, 1 << 24, &bytes, &error), "%s", error.message);
    return bytes;
}
