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
    const Content *content; // NULL if it is from a save
    ScriptArray personalities, scenarios, library;
    ScriptArray reflexes;
    size_t size;   // of all those
    Cache *others; // by source
    size_t size_of_others;
};

static void script_destroy(void *shelf, void *thing) {
    (void)shelf;
    Script *script = thing;
    free(script->name);
    free(script->path);
    free(script->source);
    free(script->text);
    free(script);
}

static void free_scripts(ScriptArray *scripts) {
    for (uint32_t i = 0; i < scripts->count; i++) {
        script_destroy(NULL, scripts->items[i]);
    }
    array_free(scripts);
}

static Script *script_create(const ScriptShelf *shelf, const char *source) {
    const char *inner = shelf->content ? content_name_in(source) : NULL;
    Script *script = NEW(Script);
    *script = (Script){.name = text_duplicate(file_name(source)),
                       .path = inner ? content_path(shelf->content, inner) : text_duplicate(source),
                       .source = text_duplicate(source),
                       .library = &shelf->library};
    if (text_ends_with_folded(script->name, ".lua")) {
        *strrchr(script->name, '.') = '\0';
    }
    return script;
}

static void *read_file(void *user, const char *source, Error *error) {
    const ScriptShelf *shelf = user;
    const char *inner = shelf->content ? content_name_in(source) : NULL;
    Script *script = script_create(shelf, source);
    script->text = inner ? encoding_read_content(shelf->content, inner, SCRIPT_MAX_SIZE, error)
                         : encoding_read_file(source, SCRIPT_MAX_SIZE, error);
    if (!script->text) {
        script_destroy(user, script);
        return NULL;
    }
    return script;
}

static void read_folder(ScriptShelf *shelf, const char *folder, ScriptArray *into, Faults *faults) {
    NameArray names = content_list(shelf->content, folder, ".lua");
    if (into->count + names.count > MOST_STORED) {
        char *path = content_path(shelf->content, folder);
        faults_add(faults, path, 0, "more scripts than the limit of %d", MOST_STORED);
        free(path);
        names_free(&names);
    }
    for (uint32_t i = 0; i < names.count && shelf->size <= SCRIPTS_MAX_SIZE; i++) {
        char *source = text_format(CONTENT_SCHEME "%s/%s.lua", folder, names.items[i]);
        Error error;
        Script *script = read_file(shelf, source, &error);
        if (script) {
            array_push(into, script);
            shelf->size += strlen(script->text);
        } else {
            faults_add(faults, NULL, 0, "%s", error.message);
        }
        if (script && shelf->size > SCRIPTS_MAX_SIZE) {
            faults_add(faults, script->path, 0,
                       "with this, the scripts together are larger than the limit of %d MiB",
                       SCRIPTS_MAX_SIZE >> 20);
        }
        free(source);
    }
    names_free(&names);
}

static void *read_other(void *user, const char *source, Error *error) {
    ScriptShelf *shelf = user;
    if (shelf->size_of_others > SCRIPTS_MAX_SIZE) {
        error_set(error, "%s: it is not read, as the scripts before it are over the limit", source);
        return NULL;
    }
    Script *script = read_file(shelf, source, error);
    shelf->size_of_others += script ? strlen(script->text) : 0;
    return script;
}

static ScriptShelf *create_empty(void) {
    ScriptShelf *shelf = NEW(ScriptShelf);
    shelf->others = cache_create((CacheLoader){read_other, script_destroy, shelf});
    return shelf;
}

ScriptShelf *script_shelf_read(const Content *content, Faults *faults) {
    ScriptShelf *shelf = create_empty();
    shelf->content = content;
    read_folder(shelf, "ai", &shelf->personalities, faults);
    read_folder(shelf, "ai/lib", &shelf->library, faults);
    read_folder(shelf, "reflexes", &shelf->reflexes, faults);
    read_folder(shelf, "scenarios", &shelf->scenarios, faults);
    read_folder(shelf, "scenarios/lib", &shelf->library, faults);
    return shelf;
}

ScriptShelf *script_shelf_create(const Content *content, Error *error) {
    Faults faults = {0};
    ScriptShelf *shelf = script_shelf_read(content, &faults);
    if (!faults_finish(&faults, error)) {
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

const Script *script_shelf_load(ScriptShelf *shelf, const char *source, Error *error) {
    return cache_get(shelf->others, source, error);
}

char *script_beside(const Script *script, const char *link) {
    const char *inner = content_name_in(script->source);
    if (!inner) {
        return file_beside(script->source, link);
    }
    char *name = content_beside(inner, link);
    char *source = text_format(CONTENT_SCHEME "%s", name);
    free(name);
    return source;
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
    text_copy_printable(name, sizeof name, file_name(script->path));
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
    Script *script = script_create(shelf, file_name(name));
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
