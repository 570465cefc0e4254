#include "ai/shelf.h"

#include <string.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/cache.h"
#include "shared/content/encoding.h"

struct ScriptShelf {
    ScriptArray personalities, scenarios, library;
    ScriptArray reflexes;
    Cache *others; // by path
};

static void script_destroy(void *shelf, void *thing) {
    (void)shelf;
    Script *script = thing;
    free(script->name);
    free(script->path);
    free(script->text);
    free(script);
}

static void free_scripts(ScriptArray *scripts) {
    for (uint32_t i = 0; i < scripts->count; i++) {
        script_destroy(NULL, scripts->items[i]);
    }
    array_free(scripts);
}

// Takes the path.
static Script *script_create(const ScriptShelf *shelf, char *path) {
    Script *script = NEW(Script);
    *script = (Script){text_duplicate(file_name(path)), path, .library = &shelf->library};
    if (text_ends_with_folded(script->name, ".lua")) {
        *strrchr(script->name, '.') = '\0';
    }
    return script;
}

static bool decode(Script *script, ByteArray bytes, Error *error) {
    Faults faults = {0};
    script->text = encoding_to_utf8(script->path, bytes.items, bytes.count, &faults);
    return faults_finish(&faults, error);
}

static bool read_folder(ScriptShelf *shelf, const Content *content, const char *folder,
                        ScriptArray *into, Error *error) {
    NameArray names = content_list(content, folder, ".lua");
    ByteArray bytes = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < names.count; i++) {
        char *name = text_format("%s/%s.lua", folder, names.items[i]);
        array_push(into, script_create(shelf, content_path(content, name)));
        ok = content_read(content, name, SCRIPT_MAX_SIZE, &bytes, error) &&
             decode(array_last(into), bytes, error);
        free(name);
    }
    array_free(&bytes);
    names_free(&names);
    return ok;
}

static void *read_file(void *shelf, const char *path, Error *error) {
    Script *script = script_create(shelf, text_duplicate(path));
    ByteArray bytes = {0};
    bool ok = file_read(path, SCRIPT_MAX_SIZE, &bytes, error) && decode(script, bytes, error);
    array_free(&bytes);
    if (!ok) {
        script_destroy(shelf, script);
        return NULL;
    }
    return script;
}

ScriptShelf *script_shelf_create(const Content *content, Error *error) {
    ScriptShelf *shelf = NEW(ScriptShelf);
    shelf->others = cache_create((CacheLoader){read_file, script_destroy, shelf});
    if (!read_folder(shelf, content, "ai", &shelf->personalities, error) ||
        !read_folder(shelf, content, "ai/lib", &shelf->library, error) ||
        !read_folder(shelf, content, "reflexes", &shelf->reflexes, error) ||
        !read_folder(shelf, content, "scenarios", &shelf->scenarios, error) ||
        !read_folder(shelf, content, "scenarios/lib", &shelf->library, error)) {
        script_shelf_destroy(shelf);
        return NULL;
    }
    return shelf;
}

void script_shelf_destroy(ScriptShelf *shelf) {
    if (shelf) {
        free_scripts(&shelf->personalities);
        free_scripts(&shelf->scenarios);
        free_scripts(&shelf->library);
        free_scripts(&shelf->reflexes);
        cache_destroy(shelf->others);
        free(shelf);
    }
}

const ScriptArray *script_shelf_personalities(const ScriptShelf *shelf) {
    return &shelf->personalities;
}

const ScriptArray *script_shelf_scenarios(const ScriptShelf *shelf) {
    return &shelf->scenarios;
}

const ScriptArray *script_shelf_reflexes(const ScriptShelf *shelf) {
    return &shelf->reflexes;
}

const Script *script_shelf_load(ScriptShelf *shelf, const char *path, Error *error) {
    return cache_get(shelf->others, path, error);
}

const Script *script_find(const ScriptArray *scripts, const char *name) {
    for (uint32_t i = 0; i < scripts->count; i++) {
        if (text_equal_folded(scripts->items[i]->name, name)) {
            return scripts->items[i];
        }
    }
    return NULL;
}
