// PhysFS has one search path for the whole process, so each layer is mounted under a prefix of its
// own. A name may hold neither ".." nor a symbolic link, which keeps a mod inside its own files.
#include "shared/content/mount.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include <physfs.h>
#include <uv.h>

#include "shared/base/text.h"
#include "shared/content/zip_check.h"

static void start_physfs(void) {
    if (PHYSFS_init(NULL)) {
        // Left to itself it passes over links in silence. They are refused here, with a message.
        PHYSFS_permitSymbolicLinks(true);
    }
}

static const char *physfs_cause(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

// PhysFS quietly ignores a folder that is already mounted under the same spelling, as by another
// Content. So slashes are added to the path until the mount takes.
static bool attach(Mount *layer, const char *path, Error *error) {
    static uv_once_t once = UV_ONCE_INIT; // PhysFS can be started only for the whole process
    uv_once(&once, start_physfs);
    if (!PHYSFS_isInit()) {
        return error_set(error, "cannot start PhysFS; is HOME set to a folder?");
    }
    layer->root = text_format("%p", (void *)layer);
    char *spelling = text_duplicate(path);
    while (PHYSFS_mount(spelling, layer->root, true)) {
        if (PHYSFS_exists(layer->root)) {
            layer->mounted = spelling;
            return true;
        }
        char *longer = text_format("/%s", spelling);
        free(spelling);
        spelling = longer;
    }
    free(spelling);
    return error_set(error, "%s", physfs_cause());
}

static void extend(char **path, const char *name) {
    char *longer = text_format("%s%s%s", *path, **path ? "/" : "", name);
    free(*path);
    *path = longer;
}

static bool is_part_of_mod(const char *name) {
    for (const char *const *folder = CONTENT_FOLDERS; *folder; folder++) {
        if (text_equal_folded(name, *folder)) {
            return true;
        }
    }
    return false;
}

// Most people zip a mod's folder, rather than what is in it.
static void enter_lone_folder(Mount *layer) {
    NameArray names = mount_list(layer, "");
    const char *lone = NULL;
    uint32_t others = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        MountEntry entry = mount_find(layer, names.items[i]);
        if (entry.kind == ENTRY_FOLDER) {
            others += lone || is_part_of_mod(names.items[i]);
            lone = names.items[i];
        }
        free(entry.name);
    }
    if (lone && others == 0) {
        extend(&layer->root, lone);
        extend(&layer->shown, lone);
    }
    names_free(&names);
}

bool mount_open(Mount *layer, const char *path, Error *error) {
    layer->shown = text_duplicate(path);
    for (size_t end = strlen(path); end > 1 && path[end - 1] == '/'; end--) {
        layer->shown[end - 1] = '\0';
    }
    struct stat status;
    char *real = stat(path, &status) == 0 ? realpath(path, NULL) : NULL;
    if (!real) {
        return error_set(error, "%s: %s", path, uv_strerror(uv_translate_sys_error(errno)));
    }
    bool zipped = S_ISREG(status.st_mode);
    bool opened = (zipped ? zip_check(real, error)
                          : S_ISDIR(status.st_mode) || error_set(error, "not a folder or a zip")) &&
                  attach(layer, real, error);
    free(real);
    if (opened && zipped) {
        enter_lone_folder(layer);
    }
    return opened || error_wrap(error, "%s", layer->shown);
}

void mount_close(Mount *layer) {
    if (layer->mounted) {
        PHYSFS_unmount(layer->mounted);
    }
    free(layer->mounted);
    free(layer->root);
    free(layer->shown);
}

// The folder is spelt as the layer has it.
static NameArray list_exactly(const Mount *layer, const char *folder) {
    NameArray names = {0};
    char *mounted = text_format("%s/%s", layer->root, folder);
    char **entries = PHYSFS_enumerateFiles(mounted);
    free(mounted);
    for (char **entry = entries; entry && *entry; entry++) {
        if (**entry != '.' && strcmp(*entry, "__MACOSX") != 0) {
            array_push(&names, text_duplicate(*entry));
        }
    }
    PHYSFS_freeList(entries);
    return names;
}

// Moves the entry from a folder to what is in it under that very name, if anything is.
static bool step_exactly(const Mount *layer, MountEntry *entry, const char *name) {
    char *mounted = text_format("%s/%s/%s", layer->root, entry->name, name);
    PHYSFS_Stat status;
    bool found = PHYSFS_stat(mounted, &status);
    free(mounted);
    if (found) {
        extend(&entry->name, name);
        entry->size = (uint64_t)status.filesize;
        entry->kind = status.filetype == PHYSFS_FILETYPE_REGULAR     ? ENTRY_FILE
                      : status.filetype == PHYSFS_FILETYPE_DIRECTORY ? ENTRY_FOLDER
                      : status.filetype == PHYSFS_FILETYPE_SYMLINK   ? ENTRY_LINK
                                                                     : ENTRY_OTHER;
    }
    return found;
}

static bool step(const Mount *layer, MountEntry *entry, const char *name) {
    if (step_exactly(layer, entry, name)) {
        return true;
    }
    NameArray names = list_exactly(layer, entry->name);
    bool found = false;
    for (uint32_t i = 0; i < names.count && !found; i++) {
        found =
            text_equal_folded(names.items[i], name) && step_exactly(layer, entry, names.items[i]);
    }
    names_free(&names);
    return found;
}

MountEntry mount_find(const Mount *layer, const char *name) {
    MountEntry entry = {ENTRY_FOLDER, .name = text_duplicate("")};
    char *parts = text_duplicate(name), *rest = NULL;
    bool found = content_name_is_inside(name);
    for (char *part = strtok_r(parts, "/", &rest); found && part && entry.kind != ENTRY_LINK;
         part = strtok_r(NULL, "/", &rest)) {
        found = strcmp(part, ".") == 0 || (entry.kind == ENTRY_FOLDER && step(layer, &entry, part));
    }
    free(parts);
    if (!found) {
        free(entry.name);
        return (MountEntry){0};
    }
    return entry;
}

bool mount_read(const Mount *layer, const MountEntry *file, ByteArray *out, Error *error) {
    char *mounted = text_format("%s/%s", layer->root, file->name);
    PHYSFS_File *stream = PHYSFS_openRead(mounted);
    free(mounted);
    if (!stream) {
        return error_set(error, "%s", physfs_cause());
    }
    array_reserve(out, file->size + 1);
    PHYSFS_sint64 got = PHYSFS_readBytes(stream, out->items, file->size);
    PHYSFS_close(stream);
    out->count = (uint32_t)MAX(got, 0);
    out->items[out->count] = '\0';
    return out->count == file->size || error_set(error, "it is damaged, or cut short");
}

NameArray mount_list(const Mount *layer, const char *folder) {
    MountEntry entry = mount_find(layer, folder);
    NameArray names = entry.kind == ENTRY_FOLDER ? list_exactly(layer, entry.name) : (NameArray){0};
    free(entry.name);
    return names;
}
