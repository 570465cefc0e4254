#include "shared/content/watch.h"

#include <sys/stat.h>

#include "shared/base/macros.h"
#include "shared/base/random.h"

uint64_t watch_stamp_file(uint64_t stamp, const char *path) {
    struct stat status = {0};
    stat(path, &status);
    const uint64_t facts[] = {(uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
                              (uint64_t)status.st_ctim.tv_nsec, (uint64_t)status.st_size,
                              status.st_ino};
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        stamp = random_next(&(Random){stamp ^ facts[i]});
    }
    return stamp;
}

static uint64_t stamp_folder(const Content *content, const char *folder) {
    uint64_t stamp = 0;
    for (uint32_t i = 0; i < content_layer_count(content); i++) {
        const Content *layer = content_layer(content, i);
        NameArray names = content_walk(layer, folder);
        for (uint32_t j = 0; j < names.count; j++) {
            char *path = content_path(layer, names.items[j]);
            stamp = watch_stamp_file(stamp, path);
            free(path);
        }
        names_free(&names);
    }
    return stamp;
}

ContentWatch content_watch_start(const Content *content, const char *folder) {
    uint64_t stamp = stamp_folder(content, folder);
    return (ContentWatch){content, folder, stamp, stamp};
}

bool content_watch_look(ContentWatch *watch) {
    uint64_t before = watch->seen;
    watch->seen = stamp_folder(watch->content, watch->folder);
    if (watch->seen != before || watch->seen == watch->reported) {
        return false;
    }
    watch->reported = watch->seen;
    return true;
}
