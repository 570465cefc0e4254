// PhysFS has one search path for the whole process, so each layer is mounted under a prefix of its
// own, and the layering is done here. A name may hold neither ".." nor a symbolic link, which is
// what keeps a mod inside its own files.
#include "shared/content/content.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include <physfs.h>
#include <uv.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

typedef struct Layer {
    char *folder;  // as the user knows it
    char *mounted; // as PhysFS knows it
    char prefix[32];
} Layer;

struct Content {
    Layer *layers;
    uint32_t count;
    Content *alone; // one for each layer
};

static void start_physfs(void) {
    if (PHYSFS_init(NULL)) {
        // Left to itself it passes over links in silence. They are refused here, with a message.
        PHYSFS_permitSymbolicLinks(true);
    }
}

static const char *physfs_cause(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

static char *data_folder_at(const char *folder, const char *relative) {
    char *path = text_format("%s/%s", folder, relative);
    char *landmark = text_format("%s/rules/match.xml", path);
    char *found = file_exists(landmark) ? realpath(path, NULL) : NULL;
    free(landmark);
    free(path);
    return found;
}

static char *find_data_folder(Error *error) {
    const char *chosen = getenv("SALIENT_DATA");
    if (chosen && *chosen) {
        char *found = data_folder_at(chosen, ".");
        if (!found) {
            error_set(error, "SALIENT_DATA is %s, which holds no rules/match.xml", chosen);
        }
        return found;
    }
    char program[PATH_MAX] = "";
    size_t size = sizeof program;
    uv_exepath(program, &size);
    program[file_name(program) - program] = '\0';

    static const char *const places[] = {"../share/salient", "../share/games/salient", "data",
                                         "../../data"};
    char *found = NULL;
    for (size_t i = 0; !found && i < COUNT_OF(places); i++) {
        found = data_folder_at(program, places[i]);
    }
    found = found ? found : data_folder_at(SALIENT_SOURCE_DIR, "data");
    if (!found) {
        error_set(error, "the game's data is not in %s%s; set SALIENT_DATA to its folder", program,
                  places[0]);
    }
    return found;
}

// PhysFS quietly ignores a folder that is already mounted under the same spelling, as by another
// Content. So slashes are added to the path until the mount takes.
static bool mount(Layer *layer, const char *path, Error *error) {
    snprintf(layer->prefix, sizeof layer->prefix, "%p", (void *)layer);
    char *spelling = text_duplicate(path);
    while (PHYSFS_mount(spelling, layer->prefix, true)) {
        if (PHYSFS_exists(layer->prefix)) {
            layer->mounted = spelling;
            return true;
        }
        char *longer = text_format("/%s", spelling);
        free(spelling);
        spelling = longer;
    }
    free(spelling);
    PHYSFS_ErrorCode code = PHYSFS_getLastErrorCode();
    return error_set(error, "%s: %s", layer->folder,
                     code == PHYSFS_ERR_UNSUPPORTED ? "not a folder" : PHYSFS_getErrorByCode(code));
}

static bool add_layer(Content *content, const char *folder, Error *error) {
    Layer *layer = &content->layers[content->count];
    content->alone[content->count] = (Content){layer, 1, &content->alone[content->count]};
    content->count++;

    layer->folder = text_duplicate(folder);
    for (size_t end = strlen(folder); end > 1 && folder[end - 1] == '/'; end--) {
        layer->folder[end - 1] = '\0';
    }
    char *path = realpath(folder, NULL);
    if (!path) {
        return error_set(error, "%s: %s", folder, uv_strerror(uv_translate_sys_error(errno)));
    }
    bool mounted = mount(layer, path, error);
    free(path);
    return mounted;
}

static bool add_layers(Content *content, const char *const *mods, uint32_t mod_count,
                       Error *error) {
    char *data = find_data_folder(error);
    bool added = data && add_layer(content, data, error);
    free(data);
    for (uint32_t i = 0; added && i < mod_count; i++) {
        added = add_layer(content, mods[i], error) || error_wrap(error, "cannot use a mod");
    }
    return added;
}

Content *content_create(const char *const *mods, uint32_t mod_count, Error *error) {
    static uv_once_t once = UV_ONCE_INIT; // PhysFS can be started only for the whole process
    uv_once(&once, start_physfs);
    if (!PHYSFS_isInit()) {
        error_set(error, "cannot start PhysFS; is HOME set to a folder?");
        return NULL;
    }
    if (mod_count > CONTENT_MAX_MODS) {
        error_set(error, "%u mods are more than the limit of %d", mod_count, CONTENT_MAX_MODS);
        return NULL;
    }
    Content *content = NEW(Content);
    content->layers = memory_alloc(mod_count + 1, sizeof *content->layers);
    content->alone = memory_alloc(mod_count + 1, sizeof *content->alone);
    if (!add_layers(content, mods, mod_count, error)) {
        content_destroy(content);
        return NULL;
    }
    return content;
}

void content_destroy(Content *content) {
    if (!content) {
        return;
    }
    for (uint32_t i = 0; i < content->count; i++) {
        if (content->layers[i].mounted) {
            PHYSFS_unmount(content->layers[i].mounted);
        }
        free(content->layers[i].mounted);
        free(content->layers[i].folder);
    }
    free(content->layers);
    free(content->alone);
    free(content);
}

uint32_t content_layer_count(const Content *content) {
    return content->count;
}

const Content *content_layer(const Content *content, uint32_t layer) {
    return &content->alone[layer];
}

static char *mounted_name(const Layer *layer, const char *name) {
    return text_format("%s/%s", layer->prefix, name);
}

// A name that leads through a link counts as that link.
static bool layer_stat(const Layer *layer, const char *name, PHYSFS_Stat *status) {
    char *mounted = mounted_name(layer, name);
    bool found = PHYSFS_stat(mounted, status);
    for (char *slash = NULL; found && (slash = strrchr(mounted, '/'));) {
        *slash = '\0';
        PHYSFS_Stat folder;
        if (PHYSFS_stat(mounted, &folder) && folder.filetype == PHYSFS_FILETYPE_SYMLINK) {
            *status = folder;
        }
    }
    free(mounted);
    return found;
}

// The top layer that has the name, or NULL.
static const Layer *find_layer(const Content *content, const char *name, PHYSFS_Stat *status) {
    for (uint32_t i = content->count; i-- > 0;) {
        if (layer_stat(&content->layers[i], name, status)) {
            return &content->layers[i];
        }
    }
    return NULL;
}

bool content_exists(const Content *content, const char *name) {
    PHYSFS_Stat status;
    return find_layer(content, name, &status) != NULL;
}

char *content_path(const Content *content, const char *name) {
    const char *folder = content->layers[0].folder;
    PHYSFS_Stat status;
    const Layer *layer = *name ? find_layer(content, name, &status) : NULL;
    return text_format("%s/%s", layer ? layer->folder : folder, name);
}

static bool read_whole(const Layer *layer, const char *name, size_t size, ByteArray *out) {
    char *mounted = mounted_name(layer, name);
    PHYSFS_File *file = PHYSFS_openRead(mounted);
    free(mounted);
    if (!file) {
        return false;
    }
    array_reserve(out, size + 1);
    PHYSFS_sint64 got = PHYSFS_readBytes(file, out->items, size);
    PHYSFS_close(file);
    out->count = (uint32_t)MAX(got, 0);
    out->items[out->count] = '\0';
    return got == (PHYSFS_sint64)size;
}

bool content_read(const Content *content, const char *name, size_t limit, ByteArray *out,
                  Error *error) {
    const char *shipped = content->layers[0].folder;
    PHYSFS_Stat status;
    const Layer *layer = find_layer(content, name, &status);
    if (!layer) {
        return error_set(error, "%s/%s: cannot read: %s", shipped, name, physfs_cause());
    }
    if (status.filetype == PHYSFS_FILETYPE_SYMLINK) {
        return error_set(error, "%s/%s: a symbolic link is not followed; put a copy in its place",
                         layer->folder, name);
    }
    if (status.filetype != PHYSFS_FILETYPE_REGULAR) {
        return error_set(error, "%s/%s: not a plain file", layer->folder, name);
    }
    if ((uint64_t)status.filesize > limit) {
        return error_set(error, "%s/%s: larger than the limit of %zu bytes", layer->folder, name,
                         limit);
    }
    return read_whole(layer, name, (size_t)status.filesize, out) ||
           error_set(error, "%s/%s: cannot read: %s", layer->folder, name, physfs_cause());
}

static void list_layer(const Layer *layer, const char *folder, const char *ending,
                       NameArray *names) {
    char *mounted = mounted_name(layer, folder);
    char **entries = PHYSFS_enumerateFiles(mounted);
    free(mounted);
    for (char **entry = entries; entry && *entry; entry++) {
        int stem = (int)strlen(*entry) - (int)strlen(ending);
        // Editors and archivers leave hidden files beside the real ones.
        if (stem > 0 && **entry != '.' && strcmp(*entry + stem, ending) == 0) {
            array_push(names, text_format("%.*s", stem, *entry));
        }
    }
    PHYSFS_freeList(entries);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

NameArray content_list(const Content *content, const char *folder, const char *ending) {
    NameArray names = {0};
    for (uint32_t i = 0; i < content->count; i++) {
        list_layer(&content->layers[i], folder, ending, &names);
    }
    array_sort(&names, compare_names);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < names.count; i++) {
        if (kept > 0 && strcmp(names.items[kept - 1], names.items[i]) == 0) {
            free(names.items[i]);
        } else {
            names.items[kept++] = names.items[i];
        }
    }
    names.count = kept;
    return names;
}

void names_free(NameArray *names) {
    for (uint32_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    array_free(names);
}
