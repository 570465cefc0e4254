#include "shared/replay/folder.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include <uv.h>

#include "shared/archive/stored.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/replay/summary.h"

enum {
    MOST_IN_A_SECOND = 99
};

typedef struct Recording {
    char *path;
    uint64_t size;
    struct timespec written;
} Recording;

typedef ARRAY(Recording) RecordingArray;

static int open_automatic(const char *folder, char **path) {
    time_t now = time(NULL);
    char stamp[32] = "";
    strftime(stamp, sizeof stamp, "%Y-%m-%d_%H-%M-%S", localtime_r(&now, &(struct tm){0}));
    for (int number = 1;; number++) {
        *path = number == 1 ? text_format("%s/%s" REPLAY_ENDING, folder, stamp)
                            : text_format("%s/%s_%02d" REPLAY_ENDING, folder, stamp, number);
        int descriptor = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST || number == MOST_IN_A_SECOND) {
            return descriptor;
        }
        free(*path);
    }
}

int replay_place_open(ReplayPlace place, char **path, Error *error) {
    *path = place.file ? text_duplicate(place.file) : NULL;
    int descriptor = place.file ? open(place.file, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)
                                : open_automatic(place.folder, path);
    if (descriptor < 0) {
        file_fail(error, *path, "write", errno);
    } else {
        flock(descriptor, LOCK_EX | LOCK_NB); // not every file system can
    }
    return descriptor;
}

bool replay_append(int descriptor, const char *path, const void *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        ssize_t more = write(descriptor, (const char *)bytes + done, size - done);
        if (more < 0 && errno != EINTR) {
            return file_fail(error, path, "write", errno);
        }
        done += (size_t)MAX(more, 0);
    }
    return true;
}

bool replay_is_in_use(const char *path) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return false;
    }
    bool locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return locked;
}

// A # in the pattern stands for a digit.
static bool matches(const char *name, const char *pattern) {
    while (*pattern && (*pattern == '#' ? isdigit((unsigned char)*name) != 0 : *name == *pattern)) {
        name++;
        pattern++;
    }
    return !*name && !*pattern;
}

bool replay_name_is_automatic(const char *name) {
    return matches(name, "####-##-##_##-##-##" REPLAY_ENDING) ||
           matches(name, "####-##-##_##-##-##_##" REPLAY_ENDING);
}

static RecordingArray list_others(const char *folder, const char *own_name) {
    RecordingArray list = {0};
    uv_fs_t scan;
    uv_dirent_t entry;
    bool readable = uv_fs_scandir(NULL, &scan, folder, 0, NULL) >= 0;
    while (readable && uv_fs_scandir_next(&scan, &entry) == 0) {
        char *path = text_format("%s/%s", folder, entry.name);
        struct stat status;
        if (replay_name_is_automatic(entry.name) && strcmp(entry.name, own_name) != 0 &&
            lstat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            array_push(&list, (Recording){path, (uint64_t)status.st_size, status.st_mtim});
        } else {
            free(path);
        }
    }
    uv_fs_req_cleanup(&scan);
    return list;
}

static int oldest_first(const void *a, const void *b) {
    struct timespec x = ((const Recording *)a)->written, y = ((const Recording *)b)->written;
    return x.tv_sec != y.tv_sec ? COMPARE(x.tv_sec, y.tv_sec) : COMPARE(x.tv_nsec, y.tv_nsec);
}

static bool is_replay(const char *path) {
    StoredFile *file = stored_open(path, STORED_REPLAY, UINT32_MAX, NULL);
    stored_close(file);
    return file != NULL;
}

uint64_t replay_folder_make_room(ReplayPlace place, const char *path, uint64_t wanted) {
    if (place.file) {
        return UINT64_MAX;
    }
    file_sweep_drafts(place.folder, REPLAY_ENDING);
    RecordingArray others = list_others(place.folder, file_name(path));
    array_sort(&others, oldest_first);
    uint64_t used = 0;
    for (uint32_t i = 0; i < others.count; i++) {
        used += others.items[i].size;
    }
    for (uint32_t i = 0; i < others.count; i++) {
        const Recording *other = &others.items[i];
        bool in_the_way = wanted <= place.quota && used > place.quota - wanted;
        if (in_the_way && (!is_replay(other->path) || // and so does not count
                           (!replay_is_in_use(other->path) && unlink(other->path) == 0))) {
            used -= other->size;
        }
        free(other->path);
    }
    array_free(&others);
    return place.quota - MIN(used, place.quota);
}
