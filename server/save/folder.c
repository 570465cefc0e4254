#include "server/save/folder.h"

#include <string.h>
#include <sys/stat.h>

#include <uv.h>

#include "server/save/turn.h"
#include "shared/base/file.h"
#include "shared/base/text.h"

// In nanoseconds since 1970, or 0 if there is no such file.
static int64_t modified(const char *path) {
    struct stat status = {0};
    stat(path, &status);
    return CLAMP(status.st_mtim.tv_sec, 0, UINT32_MAX) * 1000000000 + status.st_mtim.tv_nsec;
}

static int newest_first(const void *a, const void *b) {
    return COMPARE(((const SaveListing *)b)->header.written,
                   ((const SaveListing *)a)->header.written);
}

static SaveListing describe(char *path) {
    SaveListing listing = {.path = path};
    Error error;
    if (!save_read_header(path, &listing.header, &error)) {
        listing.fault = text_duplicate(error.message);
        listing.header = (SaveHeader){.written = modified(path) / 1000000};
    }
    return listing;
}

static void forget(SaveListing *listing) {
    free(listing->path);
    free(listing->fault);
}

// The autosaves keep the places that their dates gave them, but fill those by their turns.
static void order_autosaves(SaveList *list, const char *folder) {
    SaveListing *places[AUTOSAVE_COUNT], by_age[AUTOSAVE_COUNT];
    uint32_t count = 0;
    for (uint32_t age = 0; age < AUTOSAVE_COUNT; age++) {
        char *path = save_find_autosave(folder, age);
        for (uint32_t i = 0; path && i < list->count; i++) {
            if (!list->items[i].fault && strcmp(list->items[i].path, path) == 0) {
                places[count] = &list->items[i];
                by_age[count++] = list->items[i];
            }
        }
        free(path);
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t earlier = 0;
        for (uint32_t other = 0; other < count; other++) {
            earlier += places[other] < places[i];
        }
        *places[i] = by_age[earlier];
    }
}

SaveList save_list(const char *folder) {
    SaveList list = {0};
    file_sweep_drafts(folder, SAVE_ENDING);
    uv_fs_t scan;
    uv_dirent_t entry;
    bool readable = uv_fs_scandir(NULL, &scan, folder, 0, NULL) >= 0;
    while (readable && uv_fs_scandir_next(&scan, &entry) == 0) {
        if (text_ends_with_folded(entry.name, SAVE_ENDING)) {
            array_push(&list, describe(text_format("%s/%s", folder, entry.name)));
        }
    }
    uv_fs_req_cleanup(&scan);
    array_sort(&list, newest_first);
    order_autosaves(&list, folder);
    while (list.count > MOST_LISTED_SAVES) {
        forget(&array_pop(&list));
    }
    return list;
}

void save_list_free(SaveList *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        forget(&list->items[i]);
    }
    array_free(list);
}

// The names of these and of the quick save begin with one underscore, and no title's does.
static char *autosave_path(const char *folder, uint32_t slot) {
    return text_format("%s/_auto-%u" SAVE_ENDING, folder, slot + 1);
}

// Those that are not there come last, the first of them at the very end.
static uint32_t slot_of_age(const char *folder, uint32_t age) {
    int64_t turns[AUTOSAVE_COUNT];
    for (uint32_t slot = 0; slot < AUTOSAVE_COUNT; slot++) {
        char *path = autosave_path(folder, slot);
        turns[slot] = turn_read(path);
        free(path);
    }
    for (uint32_t slot = 0; slot < AUTOSAVE_COUNT; slot++) {
        uint32_t newer = 0;
        for (uint32_t other = 0; other < AUTOSAVE_COUNT; other++) {
            newer += turns[other] > turns[slot] || (turns[other] == turns[slot] && other > slot);
        }
        if (newer == age) {
            return slot;
        }
    }
    return AUTOSAVE_COUNT;
}

char *save_path(const char *folder, SaveKind kind, const char *title) {
    if (kind == SAVE_AUTOMATIC) {
        return autosave_path(folder, slot_of_age(folder, AUTOSAVE_COUNT - 1));
    }
    if (kind == SAVE_QUICK) {
        return text_format("%s/_quick" SAVE_ENDING, folder);
    }
    char name[STORED_NAME_SIZE];
    stored_file_name(title, SAVE_ENDING, name);
    return text_format("%s/%s%s", folder, *name == '_' ? "_" : "", name);
}

char *save_find_autosave(const char *folder, uint32_t age) {
    char *path = age < AUTOSAVE_COUNT ? autosave_path(folder, slot_of_age(folder, age)) : NULL;
    if (path && !file_exists(path)) {
        free(path);
        return NULL;
    }
    return path;
}
