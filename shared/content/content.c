#include "shared/content/content.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/mount.h"
#include "shared/content/places.h"

enum {
    DEEPEST_WALK = 16
};

const char *const CONTENT_FOLDERS[] = {"rules", "maps",    "ai",     "reflexes", "scenarios",
                                       "art",   "shaders", "locale", "menu",     NULL};

struct Content {
    Mount *layers;
    uint32_t count;
    Content *alone; // one for each layer
};

static const char NO_LINKS[] = "a symbolic link is not followed; put a copy in its place";

// Nothing would be listed in such a folder, and so nothing would say why.
static bool check_folders(const Mount *layer, Error *error) {
    bool sound = true;
    for (const char *const *folder = CONTENT_FOLDERS; sound && *folder; folder++) {
        MountEntry entry = mount_find(layer, *folder);
        sound = entry.kind != ENTRY_LINK ||
                error_set(error, "%s/%s: %s", layer->shown, entry.name, NO_LINKS);
        free(entry.name);
    }
    return sound;
}

// Takes the path, which is NULL if it could not be found.
static bool add_layer(Content *content, char *path, Error *error) {
    Mount *layer = &content->layers[content->count];
    content->alone[content->count] = (Content){layer, 1, &content->alone[content->count]};
    content->count++;
    bool added = path && mount_open(layer, path, error) && check_folders(layer, error);
    free(path);
    return added;
}

Content *content_create(const char *const *mods, uint32_t mod_count, Error *error) {
    if (mod_count > CONTENT_MAX_MODS) {
        error_set(error, "%u mods are more than the limit of %d", mod_count, CONTENT_MAX_MODS);
        return NULL;
    }
    Content *content = NEW(Content);
    content->layers = memory_alloc(mod_count + 1, sizeof *content->layers);
    content->alone = memory_alloc(mod_count + 1, sizeof *content->alone);
    bool added = add_layer(content, places_data(error), error);
    for (uint32_t i = 0; added && i < mod_count; i++) {
        added = add_layer(content, places_find_mod(mods[i], error), error) ||
                error_wrap(error, "cannot use a mod");
    }
    if (!added) {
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
        mount_close(&content->layers[i]);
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

bool content_name_is_inside(const char *name) {
    for (const char *part = name; *part; part += strcspn(part, "/"), part += *part == '/') {
        if (strncmp(part, "..", 2) == 0 && (!part[2] || part[2] == '/')) {
            return false;
        }
    }
    return *name != '/';
}

char *content_beside(const char *name, const char *link) {
    const char *end = *link == '/' ? name : name + strlen(name);
    for (int up = 1; up > 0 && end > name;) {
        while (end > name && end[-1] != '/') {
            end--;
        }
        up = end > name && strncmp(link, "../", 3) == 0;
        end -= up;
        link += up ? 3 : 0;
    }
    return text_format("%.*s%s", (int)(end - name), name, link);
}

const char *content_name_in(const char *source) {
    return strncmp(source, CONTENT_SCHEME, strlen(CONTENT_SCHEME)) == 0
               ? source + strlen(CONTENT_SCHEME)
               : NULL;
}

// The top layer that has the name, or else the lowest.
static const Mount *find_layer(const Content *content, const char *name, MountEntry *entry) {
    uint32_t i = content->count;
    do {
        *entry = mount_find(&content->layers[--i], name);
    } while (i > 0 && !entry->name);
    return &content->layers[i];
}

static EntryKind kind_of(const Content *content, const char *name) {
    MountEntry entry;
    find_layer(content, name, &entry);
    free(entry.name);
    return entry.kind;
}

bool content_exists(const Content *content, const char *name) {
    return kind_of(content, name) != ENTRY_ABSENT;
}

bool content_is_link(const Content *content, const char *name) {
    return kind_of(content, name) == ENTRY_LINK;
}

char *content_path(const Content *content, const char *name) {
    MountEntry entry = {0};
    const Mount *layer = *name ? find_layer(content, name, &entry) : &content->layers[0];
    bool whole = entry.name && entry.kind != ENTRY_LINK;
    char *path = text_format("%s/%s", layer->shown, whole ? entry.name : name);
    free(entry.name);
    return path;
}

static bool read_entry(const Mount *layer, const MountEntry *entry, size_t limit, ByteArray *out,
                       Error *error) {
    switch (entry->kind) {
    case ENTRY_ABSENT:
        return error_set(error, "cannot read: not found");
    case ENTRY_LINK:
        return error_set(error, "%s", NO_LINKS);
    case ENTRY_FILE:
        return entry->size > limit
                   ? error_set(error, "larger than the limit of %zu bytes", limit)
                   : mount_read(layer, entry, out, error) || error_wrap(error, "cannot read");
    default:
        return error_set(error, "not a plain file");
    }
}

bool content_read(const Content *content, const char *name, size_t limit, ByteArray *out,
                  Error *error) {
    if (!content_name_is_inside(name)) {
        return error_set(error, "%s: it leads outside the mod", name);
    }
    MountEntry entry;
    const Mount *layer = find_layer(content, name, &entry);
    bool read = read_entry(layer, &entry, limit, out, error) ||
                error_wrap(error, "%s/%s", layer->shown, name);
    free(entry.name);
    return read;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool is_among(char *const *names, uint32_t count, const char *name) {
    while (count > 0 && !text_equal_folded(names[count - 1], name)) {
        count--;
    }
    return count > 0;
}

// A name keeps the spelling of the lowest layer that has it.
NameArray content_list(const Content *content, const char *folder, const char *ending) {
    NameArray stems = {0};
    for (uint32_t i = 0; i < content->count; i++) {
        uint32_t lower = stems.count;
        NameArray names = mount_list(&content->layers[i], folder);
        for (uint32_t j = 0; j < names.count; j++) {
            char *name = names.items[j];
            if (strlen(name) <= strlen(ending) || !text_ends_with_folded(name, ending)) {
                continue;
            }
            name[strlen(name) - strlen(ending)] = '\0';
            if (!is_among(stems.items, lower, name)) {
                array_push(&stems, text_duplicate(name));
            }
        }
        names_free(&names);
    }
    array_sort(&stems, compare_names);
    return stems;
}

static void walk(const Content *content, const char *folder, int depth, NameArray *files) {
    NameArray names = content_list(content, folder, "");
    for (uint32_t i = 0; i < names.count; i++) {
        char *name = text_format("%s%s%s", folder, *folder ? "/" : "", names.items[i]);
        if (kind_of(content, name) != ENTRY_FOLDER) {
            array_push(files, text_duplicate(name));
        } else if (depth < DEEPEST_WALK) {
            walk(content, name, depth + 1, files);
        }
        free(name);
    }
    names_free(&names);
}

NameArray content_walk(const Content *content, const char *folder) {
    NameArray files = {0};
    walk(content, folder, 0, &files);
    return files;
}

void names_free(NameArray *names) {
    for (uint32_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    array_free(names);
}
