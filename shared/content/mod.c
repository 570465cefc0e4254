#include "shared/content/mod.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/content/spelling.h"
#include "shared/content/xml.h"

static const char LABEL[] = "mod.xml";

static void read_text(XmlElement *root, const char *name, char *out, size_t size) {
    const char *text = xml_text_or(root, name, "");
    if (!text_is_printable(text, strlen(text)) || !text_copy(out, size, text)) {
        xml_fault(root, name, "%s must be one line of at most %zu bytes", name, size - 1);
    }
}

ModLabel mod_read_label(const Content *mod, Faults *faults) {
    ModLabel label = {0};
    XmlElement *root = content_exists(mod, LABEL) ? xml_load(mod, LABEL, "mod", faults) : NULL;
    read_text(root, "title", label.title, sizeof label.title);
    read_text(root, "description", label.description, sizeof label.description);
    read_text(root, "version", label.version, sizeof label.version);
    read_text(root, "author", label.author, sizeof label.author);
    xml_report_unread(root);
    xml_destroy(root);
    return label;
}

// The folders whose files count only if they lie right in them.
static const struct {
    const char *folder, *ending;
} FLAT[] = {{"rules/", ".xml"}, {"maps/", ".tmx"}, {"reflexes/", ".lua"}, {"locale/", ".po"}};

static bool starts_with_folded(const char *text, const char *start) {
    char *head = text_format("%.*s", (int)strlen(start), text);
    bool same = text_equal_folded(head, start);
    free(head);
    return same;
}

static void check_file(const Content *mod, const char *name, Faults *faults) {
    char *path = content_path(mod, name);
    if (content_is_link(mod, name)) {
        Error error;
        content_read(mod, name, 0, &(ByteArray){0}, &error);
        faults_add(faults, NULL, 0, "%s", error.message);
    } else if (!strchr(name, '/') && text_ends_with_folded(name, ".xml") &&
               !text_equal_folded(name, LABEL)) {
        faults_add(faults, path, 0, "the game would not read it here; rules go in rules/");
    } else if (text_ends_with_folded(name, ".xml.txt") || text_ends_with_folded(name, ".lua.txt")) {
        faults_add(faults, path, 0, "the game would not read it; take .txt off its name");
    }
    for (size_t i = 0; i < COUNT_OF(FLAT); i++) {
        if (starts_with_folded(name, FLAT[i].folder) && strchr(strchr(name, '/') + 1, '/') &&
            text_ends_with_folded(name, FLAT[i].ending)) {
            faults_add(faults, path, 0, "the game would not read it here; put it right in %s",
                       FLAT[i].folder);
        }
    }
    free(path);
}

// False if it is none of the game's.
static bool check_folder(const Content *mod, const char *name, Faults *faults) {
    Spelling spelling = {.typed = name};
    for (const char *const *folder = CONTENT_FOLDERS; *folder; folder++) {
        if (text_equal_folded(name, *folder)) {
            return true;
        }
        spelling_offer(&spelling, *folder);
    }
    NameArray inside = content_list(mod, name, "");
    if (inside.count > 0 && spelling.hint[0] && strcmp(name, "mods") != 0) {
        char *path = content_path(mod, name);
        faults_add(faults, path, 0, "the game reads no such folder%s", spelling.hint);
        free(path);
    }
    names_free(&inside);
    return false;
}

void mod_check_layout(const Content *mod, Faults *faults) {
    NameArray names = content_list(mod, "", "");
    bool holds_any = false;
    for (uint32_t i = 0; i < names.count; i++) {
        check_file(mod, names.items[i], faults);
        if (!check_folder(mod, names.items[i], faults)) {
            continue;
        }
        holds_any = true;
        NameArray files = content_walk(mod, names.items[i]);
        for (uint32_t j = 0; j < files.count; j++) {
            check_file(mod, files.items[j], faults);
        }
        names_free(&files);
    }
    names_free(&names);
    if (!holds_any) {
        char *path = content_path(mod, "");
        faults_add(
            faults, path, 0,
            "a mod keeps its files in folders such as rules, maps and ai, and this has none");
        free(path);
    }
}
