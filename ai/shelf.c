#include "ai/shelf.h"

#include <string.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/cache.h"
#include "shared/content/encoding.h"

enum {
    MOST_STORED = 1024, // scripts of one kind
    STORED_FILE_NAME_SIZE = 256
};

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

static ScriptShelf *create_empty(void) {
    ScriptShelf *shelf = NEW(ScriptShelf);
    shelf->others = cache_create((CacheLoader){read_file, script_destroy, shelf});
    return shelf;
}

ScriptShelf *script_shelf_create(const Content *content, Error *error) {
    ScriptShelf *shelf = create_empty();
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

void script_store(const Script *script, Archive *archive) {
    char name[STORED_FILE_NAME_SIZE];
    text_copy(name, sizeof name, file_name(script->path));
    text_make_printable(name);
    archive_text(archive, "file", name, sizeof name);
    archive_bytes(archive, "text",
                  &(ByteArray){(uint8_t *)script->text, (uint32_t)strlen(script->text), 0}, 0);
}

static void store_list(Archive *archive, const char *name, const Script *const *scripts,
                       uint32_t count) {
    archive_enter_list(archive, name, count, count);
    for (uint32_t i = 0; i < count; i++) {
        archive_enter(archive, NULL);
        script_store(scripts[i], archive);
        archive_leave(archive);
    }
    archive_leave(archive);
}

void script_shelf_store(const ScriptShelf *shelf, const Script *const *personalities,
                        uint32_t count, Archive *archive) {
    store_list(archive, "personalities", personalities, count);
    store_list(archive, "reflexes", (const Script *const *)shelf->reflexes.items,
               shelf->reflexes.count);
    store_list(archive, "library", (const Script *const *)shelf->library.items,
               shelf->library.count);
}

static Script *restore_script(const ScriptShelf *shelf, Archive *archive) {
    char name[STORED_FILE_NAME_SIZE];
    ByteArray text = {0};
    archive_printable(archive, "file", name, sizeof name);
    archive_bytes(archive, "text", &text, 2 * SCRIPT_MAX_SIZE); // it may have grown into UTF-8
    Script *script = script_create(shelf, text_duplicate(file_name(name)));
    script->text = (char *)text.items;
    return script;
}

static void restore_list(const ScriptShelf *shelf, Archive *archive, const char *name,
                         uint32_t limit, ScriptArray *into) {
    uint32_t count = archive_enter_list(archive, name, 0, limit);
    for (uint32_t i = 0; i < count; i++) {
        archive_enter(archive, NULL);
        array_push(into, restore_script(shelf, archive));
        archive_leave(archive);
    }
    archive_leave(archive);
}

ScriptShelf *script_shelf_restore(Archive *archive, uint32_t most_personalities) {
    ScriptShelf *shelf = create_empty();
    restore_list(shelf, archive, "personalities", most_personalities, &shelf->personalities);
    restore_list(shelf, archive, "reflexes", MOST_STORED, &shelf->reflexes);
    restore_list(shelf, archive, "library", MOST_STORED, &shelf->library);
    return shelf;
}

const Script *script_shelf_restore_scenario(ScriptShelf *shelf, Archive *archive) {
    array_push(&shelf->scenarios, restore_script(shelf, archive));
    return array_last(&shelf->scenarios);
}
