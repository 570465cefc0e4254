#include "server/dedicated/config_file.h"

#include <string.h>

#include "net/trust/text_file.h"
#include "shared/content/encoding.h"
#include "shared/content/spelling.h"

enum {
    CONFIG_MAX_SIZE = 1 << 20
};

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

static void fold_name(char *name) {
    spelling_fold(name, strlen(name));
    while ((name = strpbrk(name, "_ "))) {
        *name = '-';
    }
}

// NULL if its quotes are amiss.
static char *cut_value(char *text) {
    char *value = text_file_trim(text);
    if (*value == '"' || *value == '\'') {
        char *end = strchr(value + 1, *value);
        const char *rest = end ? text_file_trim(end + 1) : NULL;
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
    return text_file_trim(value);
}

static bool read_line(char *line, ConfigReader *reader, void *user, Error *error) {
    text_file_break_spaces(line);
    if (!*line || *line == '#' || *line == ';') {
        return true;
    }
    char *equals = strchr(line, '=');
    if (!equals || equals == line) {
        return error_set(error, "expected NAME = VALUE");
    }
    *equals = '\0';
    char *name = text_file_trim(line), *value = cut_value(equals + 1);
    fold_name(name);
    return value ? reader(user, name, value, error)
                 : error_set(error, "a value that starts with a quote must end with one");
}

bool config_file_read(const char *path, ConfigReader *reader, void *user, Error *error) {
    char *text = encoding_read_file(path, CONFIG_MAX_SIZE, error), *rest = text, *line;
    bool sound = text != NULL;
    for (int number = 1; sound && (line = text_file_take_line(&rest)); number++) {
        sound = read_line(line, reader, user, error) || error_wrap(error, "%s:%d", path, number);
    }
    free(text);
    return sound;
}
