#include "client/settings.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/user_folder.h"
#include "shared/content/xml.h"

enum {
    SETTINGS_VERSION = 1,
    SETTINGS_MAX_SIZE = 1 << 20
};

static const char FILE_NAME[] = "settings.xml";

// Each is an element with its text between the tags.
typedef struct Entry {
    const char *name;
    size_t offset, size;
} Entry;

#define ENTRY(field) \
    { #field, offsetof(Settings, field), sizeof(((Settings *)NULL)->field) }

static const Entry ENTRIES[] = {ENTRY(name), ENTRY(address), ENTRY(directory), ENTRY(title)};

static void read_entries(Settings *settings, XmlElement *root) {
    settings->read_only = xml_integer(root, "version", 1, INT32_MAX) > SETTINGS_VERSION;
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        const Entry *entry = &ENTRIES[i];
        XmlElement *element = xml_only_child(root, entry->name);
        const char *text = xml_body(element, NULL);
        if (!text_is_printable(text, strlen(text)) ||
            !text_copy((char *)settings + entry->offset, entry->size, text)) {
            xml_fault(element, NULL, "<%s> must be one line of at most %zu bytes", entry->name,
                      entry->size - 1);
        }
    }
    if (!settings->read_only) {
        xml_report_unread(root);
    }
}

static bool read_file(Settings *settings, const char *path, Error *error) {
    ByteArray bytes = {0};
    bool sound = file_read(path, SETTINGS_MAX_SIZE, &bytes, error);
    if (sound) {
        Faults faults = {0};
        XmlElement *root = xml_parse(path, bytes.items, bytes.count, "settings", &faults);
        read_entries(settings, root);
        xml_destroy(root);
        sound = faults_finish(&faults, error);
    }
    array_free(&bytes);
    return sound;
}

// Under a name that is free, so that no earlier one is lost.
static bool set_aside(const char *path, const Error *cause, Error *error) {
    char *aside = text_format("%s.damaged", path);
    for (int number = 2; file_exists(aside); number++) {
        free(aside);
        aside = text_format("%s.damaged-%d", path, number);
    }
    bool moved = rename(path, aside) == 0;
    error_set(error, moved ? "%s\nIt is now %s." : "%s\nIt could not be renamed to %s.",
              cause->message, aside);
    free(aside);
    return moved;
}

bool settings_load(Settings *settings, Error *error) {
    *settings = (Settings){0};
    char *path = user_folder_path(USER_CONFIG, FILE_NAME, NULL);
    Error cause;
    bool sound = !path || !file_exists(path) || read_file(settings, path, &cause);
    if (!sound) {
        *settings = (Settings){.read_only = !set_aside(path, &cause, error)};
    }
    free(path);
    return sound;
}

static void write_escaped(FILE *out, const char *text) {
    for (; *text; text++) {
        if (strchr("<>&", *text)) {
            fprintf(out, "&#%d;", *text);
        } else {
            fputc(*text, out);
        }
    }
}

static bool write_file(const Settings *settings, const char *path, Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (!out) {
        return error_set(error, "%s: there is no memory to write it with", path);
    }
    fprintf(out, "<settings version=\"%d\">\n", SETTINGS_VERSION);
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        fprintf(out, "  <%s>", ENTRIES[i].name);
        write_escaped(out, (const char *)settings + ENTRIES[i].offset);
        fprintf(out, "</%s>\n", ENTRIES[i].name);
    }
    fputs("</settings>\n", out);
    fclose(out);
    bool written = file_write(path, text, size, error);
    free(text);
    return written;
}

bool settings_save(const Settings *settings, Error *error) {
    if (settings->read_only) {
        return true;
    }
    char *path = user_folder_path(USER_CONFIG, FILE_NAME, error);
    bool saved = path && write_file(settings, path, error);
    free(path);
    return saved;
}
