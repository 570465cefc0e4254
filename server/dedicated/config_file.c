#include "server/dedicated/config_file.h"

#include <string.h>

#include "shared/base/file.h"
#include "shared/content/encoding.h"

enum {
    CONFIG_MAX_SIZE = 1 << 20
};

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

static char *trim(char *text) {
    text += strspn(text, " \t");
    for (size_t length = strlen(text); length > 0 && is_blank(text[length - 1]);) {
        text[--length] = '\0';
    }
    return text;
}

static void fold_name(char *name) {
    for (; *name; name++) {
        if (*name == '_') {
            *name = '-';
        } else if (*name >= 'A' && *name <= 'Z') {
            *name += 'a' - 'A';
        }
    }
}

// NULL if its quotes are amiss.
static char *cut_value(char *text) {
    char *value = trim(text);
    if (*value == '"' || *value == '\'') {
        char *end = strchr(value + 1, *value);
        const char *rest = end ? trim(end + 1) : NULL;
        if (!rest || (*rest && *rest != '#')) {
            return NULL;
        }
        *end = '\0';
        return value + 1;
    }
    for (char *mark = strchr(value, '#'); mark; mark = strchr(mark + 1, '#')) {
        if ((mark == value || is_blank(mark[-1])) && (!mark[1] || is_blank(mark[1]))) {
            *mark = '\0';
            break;
        }
    }
    return trim(value);
}

// Text that is pasted from a web page has these.
static void break_spaces(char *text) {
    char *out = text;
    while (*text) {
        bool unbroken = strncmp(text, "\xc2\xa0", 2) == 0;
        *out++ = unbroken ? (char)' ' : *text;
        text += unbroken ? 2 : 1;
    }
    *out = '\0';
}

static bool read_line(char *line, ConfigReader *reader, void *user, Error *error) {
    break_spaces(line);
    line = trim(line);
    if (!*line || *line == '#' || *line == ';') {
        return true;
    }
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        return error_set(error, "expected NAME = VALUE");
    }
    *equals = '\0';
    char *name = trim(line), *value = cut_value(equals + 1);
    fold_name(name);
    return value ? reader(user, name, value, error)
                 : error_set(error, "a value that starts with a quote must end with one");
}

static char *read_text(const char *path, Error *error) {
    ByteArray bytes = {0};
    char *text = NULL;
    if (file_read(path, CONFIG_MAX_SIZE, &bytes, error)) {
        Faults faults = {0};
        text = encoding_to_utf8(path, bytes.items, bytes.count, &faults);
        faults_finish(&faults, error);
    }
    array_free(&bytes);
    return text;
}

bool config_file_read(const char *path, ConfigReader *reader, void *user, Error *error) {
    char *text = read_text(path, error);
    bool sound = text != NULL;
    char *line = text;
    for (int number = 1; sound && line; number++) {
        char *next = strchr(line, '\n');
        if (next) {
            *next++ = '\0';
        }
        sound = read_line(line, reader, user, error) || error_wrap(error, "%s:%d", path, number);
        line = next;
    }
    free(text);
    return sound;
}
