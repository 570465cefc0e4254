#include "client/mods.h"

#include <stdio.h>
#include <string.h>

#include "client/language/phrasebook.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/places.h"
#include "shared/content/rules_load.h"

enum {
    LONGEST_NAME = 63,
    MOST_LISTED = 256
};

_Static_assert((size_t)(LONGEST_NAME + 1) * CONTENT_MAX_MODS <= sizeof((Settings *)NULL)->mods,
               "the settings hold the name of each mod");

static void translate(const Phrasebook *book, char *text, size_t size) {
    const char *translation = *text ? phrasebook_find(book, text) : NULL;
    if (translation) {
        text_copy(text, size, translation);
    }
}

// By its own translations, since it may not be in use.
static void read_label(ModEntry *entry, const Content *mod, const char *language) {
    Faults faults = {0};
    ModLabel *label = &entry->label;
    *label = mod_read_label(mod, &faults);
    faults_finish(&faults, &entry->fault);
    Phrasebook *book = phrasebook_load(mod, language, NULL);
    if (book) {
        translate(book, label->title, sizeof label->title);
        translate(book, label->description, sizeof label->description);
        phrasebook_destroy(book);
    }
}

static void describe(ModEntry *entry, const char *language) {
    Content *content = content_create((const char *[]){entry->path}, 1, &entry->fault);
    if (content) {
        read_label(entry, content_layer(content, 1), language);
        content_destroy(content);
    }
    ModLabel *label = &entry->label;
    if (!*label->title) {
        const char *last = entry->name ? entry->name : file_name(entry->path);
        text_copy(label->title, sizeof label->title, *last ? last : entry->path);
    }
    text_make_printable(label->title);
    text_make_printable(label->description);
    text_make_printable(entry->fault.message);
}

static void add_installed(ModList *list, const char *name, char *path) {
    uint32_t i = 0;
    while (i < list->count && strcmp(list->items[i].path, path) != 0) {
        i++;
    }
    if (i == list->count) {
        array_push(list, (ModEntry){.path = text_duplicate(path)});
    }
    list->items[i].name = text_duplicate(name);
}

ModList mod_list_create(const char *const *in_use, uint32_t count, const char *language) {
    ModList list = {0};
    for (uint32_t i = 0; i < count; i++) {
        char *path = places_find_mod(in_use[i], NULL);
        array_push(&list,
                   (ModEntry){.path = path ? path : text_duplicate(in_use[i]), .chosen = true});
    }
    InstalledMods installed = places_installed_mods();
    for (uint32_t i = 0; i < installed.names.count && list.count < MOST_LISTED; i++) {
        add_installed(&list, installed.names.items[i], installed.paths.items[i]);
    }
    installed_mods_free(&installed);
    for (ModEntry *entry = list.items; entry < list.items + list.count; entry++) {
        describe(entry, language);
        size_t length = entry->name ? strlen(entry->name) : 0;
        if (length > LONGEST_NAME || (length && !text_is_printable(entry->name, length))) {
            error_set(&entry->fault, "its name must be UTF-8 of at most %d bytes", LONGEST_NAME);
        }
    }
    return list;
}

void mod_list_free(ModList *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        free(list->items[i].name);
        free(list->items[i].path);
    }
    array_free(list);
}

NameArray mod_list_choice(const ModList *list) {
    NameArray paths = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i].chosen) {
            array_push(&paths, text_duplicate(list->items[i].path));
        }
    }
    return paths;
}

bool mod_list_check(const ModList *list, Error *error) {
    NameArray paths = mod_list_choice(list);
    Content *content = content_create((const char *const *)paths.items, paths.count, error);
    Rules *rules = content ? rules_load(content, error) : NULL;
    bool sound = rules != NULL;
    rules_destroy(rules);
    content_destroy(content);
    names_free(&paths);
    return sound;
}

void mod_list_remember(const ModList *list, Settings *settings) {
    *settings->mods = '\0';
    for (const ModEntry *entry = list->items; entry < list->items + list->count; entry++) {
        size_t used = strlen(settings->mods);
        if (entry->chosen && entry->name && !*entry->fault.message) {
            snprintf(settings->mods + used, sizeof settings->mods - used, "%s%s", used ? "/" : "",
                     entry->name);
        }
    }
}

bool mods_recall(const Settings *settings, NameArray *paths, Error *error) {
    char names[sizeof settings->mods], *rest = NULL;
    text_copy(names, sizeof names, settings->mods);
    for (char *name = strtok_r(names, "/", &rest); name; name = strtok_r(NULL, "/", &rest)) {
        char *path = places_installed_mod(name, error);
        if (!path) {
            return false;
        }
        array_push(paths, path);
    }
    return true;
}
