#include "client/render/pack.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/text.h"

static bool is_default(const char *pack) {
    return !pack || strcmp(pack, PACK_DEFAULT) == 0;
}

char *pack_find(const Content *content, const char *pack, const char *file) {
    char *own = text_format("art/%s/%s", pack ? pack : PACK_DEFAULT, file);
    char *fallback = text_format("art/" PACK_DEFAULT "/%s", file);
    // What neither has is reported as missing from the pack that was asked for.
    bool falls_back = !content_exists(content, own) && content_exists(content, fallback);
    free(falls_back ? own : fallback);
    return falls_back ? fallback : own;
}

static bool is_replaced(const Content *content, uint32_t layer, const char *name) {
    bool replaced = false;
    while (!replaced && ++layer < content_layer_count(content)) {
        replaced = content_exists(content_layer(content, layer), name);
    }
    return replaced;
}

// A mod's come after the game's whatever their names, so that it has the last word.
static void add_files(NameArray *files, const Content *content, const char *pack,
                      const char *folder, const char *ending) {
    char *path = text_format("art/%s%s%s", pack, *folder ? "/" : "", folder);
    for (uint32_t layer = 0; layer < content_layer_count(content); layer++) {
        NameArray stems = content_list(content_layer(content, layer), path, ending);
        for (uint32_t i = 0; i < stems.count; i++) {
            array_push(files, text_format("%s/%s%s", path, stems.items[i], ending));
            if (is_replaced(content, layer, array_last(files))) {
                free(array_pop(files));
            }
        }
        names_free(&stems);
    }
    free(path);
}

NameArray pack_files(const Content *content, const char *pack, const char *folder,
                     const char *ending) {
    NameArray files = {0};
    add_files(&files, content, PACK_DEFAULT, folder, ending);
    if (!is_default(pack)) {
        add_files(&files, content, pack, folder, ending);
    }
    return files;
}

bool pack_exists(const Content *content, const char *pack) {
    NameArray files = {0};
    add_files(&files, content, pack ? pack : PACK_DEFAULT, "", ".xml");
    bool exists = files.count > 0;
    names_free(&files);
    return exists;
}

NameArray pack_list(const Content *content) {
    NameArray packs = {0}, folders = content_list(content, "art", "");
    array_push(&packs, text_format(PACK_DEFAULT));
    for (uint32_t i = 0; i < folders.count; i++) {
        if (!is_default(folders.items[i]) && pack_exists(content, folders.items[i])) {
            array_push(&packs, text_format("%s", folders.items[i]));
        }
    }
    names_free(&folders);
    return packs;
}
