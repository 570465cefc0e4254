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

typedef enum EntryKind {
    ENTRY_TEXT,
    ENTRY_NUMBER, // an int32_t
    ENTRY_WORD,   // an int32_t, written as one of `words`
    ENTRY_FLAG
} EntryKind;

// Each is an element with its value between the tags. One that is left out has its default.
typedef struct Entry {
    const char *name;
    EntryKind kind;
    size_t offset, size;
    int32_t low, high; // of a number, which may also be 0 if that is its default
    const char *const *words;
} Entry;

#define FIELD(field) .offset = offsetof(Settings, field), .size = sizeof(((Settings *)NULL)->field)

static const char *const QUALITIES[] = {"automatic", "low", "medium", "high", NULL};
static const char *const PALETTES[] = {"standard", "red_green", "blue_yellow", NULL};
static const char *const FLAGS[] = {"false", "true", "no", "yes", "0", "1", "off", "on", NULL};

static const Entry ENTRIES[] = {
    {"name", ENTRY_TEXT, FIELD(name)},
    {"address", ENTRY_TEXT, FIELD(address)},
    {"directory", ENTRY_TEXT, FIELD(directory)},
    {"title", ENTRY_TEXT, FIELD(title)},
    {"missions_won", ENTRY_TEXT, FIELD(missions_won)},
    {"mods", ENTRY_TEXT, FIELD(mods)},
    {"full_screen", ENTRY_FLAG, FIELD(display.full_screen), .words = FLAGS},
    {"width", ENTRY_NUMBER, FIELD(display.size.width), LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE},
    {"height", ENTRY_NUMBER, FIELD(display.size.height), LEAST_WINDOW_SIDE, MOST_WINDOW_SIDE},
    {"vsync", ENTRY_FLAG, FIELD(display.vsync), .words = FLAGS},
    {"frame_cap", ENTRY_NUMBER, FIELD(display.frame_cap), 10, 1000},
    {"interface_scale", ENTRY_NUMBER, FIELD(display.scale), 50, 400},
    {"quality", ENTRY_WORD, FIELD(quality), .words = QUALITIES},
    {"art", ENTRY_TEXT, FIELD(art)},
    {"menu_battle", ENTRY_FLAG, FIELD(menu_battle), .words = FLAGS},
    {"language", ENTRY_TEXT, FIELD(language)},
    {"palette", ENTRY_WORD, FIELD(palette), .words = PALETTES},
    {"master_volume", ENTRY_NUMBER, FIELD(volumes[VOLUME_MASTER]), 0, 100},
    {"effects_volume", ENTRY_NUMBER, FIELD(volumes[VOLUME_EFFECTS]), 0, 100},
    {"voices_volume", ENTRY_NUMBER, FIELD(volumes[VOLUME_VOICES]), 0, 100},
    {"music_volume", ENTRY_NUMBER, FIELD(volumes[VOLUME_MUSIC]), 0, 100},
    {"interface_volume", ENTRY_NUMBER, FIELD(volumes[VOLUME_INTERFACE]), 0, 100},
    {"scroll_speed", ENTRY_NUMBER, FIELD(scrolling.speed), LEAST_PACE, MOST_PACE},
    {"zoom_speed", ENTRY_NUMBER, FIELD(scrolling.zoom_speed), LEAST_PACE, MOST_PACE},
    {"edge_scrolling", ENTRY_FLAG, FIELD(scrolling.at_edges), .words = FLAGS},
    {"invert_drag", ENTRY_FLAG, FIELD(scrolling.invert_drag), .words = FLAGS},
    {"invert_zoom", ENTRY_FLAG, FIELD(scrolling.invert_zoom), .words = FLAGS},
    {"autosave", ENTRY_NUMBER, FIELD(autosave), 0, 120},
    {"replay_quota", ENTRY_NUMBER, FIELD(replay_quota), 0, 1000000},
    {"host_ais", ENTRY_FLAG, FIELD(hosts_ais), .words = FLAGS},
};

Settings settings_defaults(void) {
    return (Settings){.display.vsync = true,
                      .art = "default",
                      .menu_battle = true,
                      .volumes = {[VOLUME_MASTER] = 80,
                                  [VOLUME_EFFECTS] = 100,
                                  [VOLUME_VOICES] = 100,
                                  [VOLUME_MUSIC] = 70,
                                  [VOLUME_INTERFACE] = 100},
                      .scrolling = {.speed = 100, .zoom_speed = 100, .at_edges = true},
                      .autosave = 5,
                      .replay_quota = 500,
                      .hosts_ais = true};
}

static void read_number(int32_t *out, const Entry *entry, XmlElement *element) {
    int64_t number = 0;
    if (text_to_integer(xml_body(element, NULL), &number) &&
        (number == *out || (number >= entry->low && number <= entry->high))) {
        *out = (int32_t)number;
    } else {
        xml_fault(element, NULL, "<%s> must be a whole number from %d to %d", entry->name,
                  entry->low, entry->high);
    }
}

static int32_t read_word(const Entry *entry, XmlElement *element) {
    for (int32_t i = 0; entry->words[i]; i++) {
        if (text_equal_folded(entry->words[i], xml_body(element, NULL))) {
            return i;
        }
    }
    xml_fault(element, NULL, "<%s> must be a word such as %s or %s", entry->name, entry->words[0],
              entry->words[1]);
    return 0;
}

static void read_entry(void *field, const Entry *entry, XmlElement *element) {
    const char *text = xml_body(element, NULL);
    switch (entry->kind) {
    case ENTRY_TEXT:
        if (!text_is_printable(text, strlen(text)) || !text_copy(field, entry->size, text)) {
            xml_fault(element, NULL, "<%s> must be one line of at most %zu bytes", entry->name,
                      entry->size - 1);
        }
        break;
    case ENTRY_NUMBER:
        read_number(field, entry, element);
        break;
    case ENTRY_WORD:
        *(int32_t *)field = read_word(entry, element);
        break;
    case ENTRY_FLAG:
        *(bool *)field = read_word(entry, element) % 2;
        break;
    }
}

static void read_key(Bindings *keys, XmlElement *element) {
    Hotkey hotkey = hotkey_from_name(xml_word(element, "action"));
    Chord chord;
    if (hotkey == HOTKEY_NONE) {
        xml_fault(element, "action", "there is no such action");
    } else if (!chord_parse(xml_body(element, NULL), &chord)) {
        xml_fault(element, NULL, "<key> must hold a key such as Ctrl+A, or nothing");
    } else {
        bindings_set(keys, hotkey, chord);
    }
}

// A later version's file is read as far as it is understood, and its faults are none.
static void read_entries(Settings *settings, XmlElement *root) {
    settings->read_only = xml_integer(root, "version", 1, INT32_MAX) > SETTINGS_VERSION;
    for (size_t i = 0; i < COUNT_OF(ENTRIES); i++) {
        XmlElement *element = xml_only_child(root, ENTRIES[i].name);
        if (element) {
            read_entry((char *)settings + ENTRIES[i].offset, &ENTRIES[i], element);
        }
    }
    for (XmlElement *key = xml_child(root, "key"); key; key = xml_next(key)) {
        read_key(&settings->keys, key);
    }
    xml_report_unread(root);
}

static bool read_file(Settings *settings, const char *path, Error *error) {
    ByteArray bytes = {0};
    bool sound = file_read(path, SETTINGS_MAX_SIZE, &bytes, error);
    if (sound) {
        Faults faults = {0};
        XmlElement *root = xml_parse(path, bytes.items, bytes.count, "settings", &faults);
        read_entries(settings, root);
        xml_destroy(root);
        sound = faults_finish(&faults, error) || settings->read_only;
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
    *settings = settings_defaults();
    char *path = user_folder_path(USER_CONFIG, FILE_NAME, NULL);
    Error cause;
    bool sound = !path || !file_exists(path) || read_file(settings, path, &cause);
    if (!sound) {
        *settings = settings_defaults();
        settings->read_only = !set_aside(path, &cause, error);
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

static void write_entry(FILE *out, const void *field, const Entry *entry) {
    fprintf(out, "  <%s>", entry->name);
    if (entry->kind == ENTRY_TEXT) {
        write_escaped(out, field);
    } else if (entry->kind == ENTRY_NUMBER) {
        fprintf(out, "%d", *(const int32_t *)field);
    } else {
        fputs(entry->words[entry->kind == ENTRY_FLAG ? *(const bool *)field
                                                     : *(const int32_t *)field],
              out);
    }
    fprintf(out, "</%s>\n", entry->name);
}

static void write_keys(FILE *out, const Bindings *keys) {
    for (Hotkey hotkey = 0; hotkey < HOTKEY_COUNT; hotkey++) {
        if (keys->changed[hotkey]) {
            fprintf(out, "  <key action=\"%s\">", hotkey_name(hotkey));
            write_escaped(out, chord_format(bindings_chord(keys, hotkey)).text);
            fputs("</key>\n", out);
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
        write_entry(out, (const char *)settings + ENTRIES[i].offset, &ENTRIES[i]);
    }
    write_keys(out, &settings->keys);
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
