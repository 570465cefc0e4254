// Lines are only ever appended, each in one write, and the last for an address counts. So any
// number of programs can share the file, and none loses what another has learnt.
#include "net/trust/known_servers.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <uv.h>

#include "net/trust/text_file.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"
#include "shared/content/user_folder.h"

#define FILE_NAME "known_servers.txt"

enum {
    FILE_LIMIT = 16 << 20
};

static const char HEADING[] =
    "# A server's fingerprint, then its address. The last line for an address counts.\n"
    "format 1\n";

static bool search_line(char *line, const char *address, Fingerprint *key, Error *error) {
    const char *word = text_file_take_word(&line, "");
    Fingerprint listed;
    if (!*word || *word == '#') {
        return true;
    }
    if (text_equal_folded(word, "format")) {
        return strcmp(line, "1") == 0 || error_set(error, "the list is from a later release");
    }
    if (!fingerprint_parse(word, &listed) || !*line) {
        return error_set(error,
                         "this is not a fingerprint and an address; mend or delete the line");
    }
    if (text_equal_folded(line, address)) {
        *key = listed;
    }
    return true;
}

static bool search(const char *path, const char *address, Fingerprint *key, Error *error) {
    char *text = encoding_read_file(path, FILE_LIMIT, error), *rest = text, *line;
    bool sound = text != NULL;
    for (int number = 1; sound && (line = text_file_take_line(&rest)); number++) {
        sound = search_line(line, address, key, error) || error_wrap(error, "%s:%d", path, number);
    }
    free(text);
    return sound;
}

bool known_servers_find(const char *address, Fingerprint *key, Error *error) {
    *key = (Fingerprint){0};
    char *path = user_folder_path(USER_DATA, FILE_NAME, NULL);
    bool sound = !path || !file_exists(path) || search(path, address, key, error);
    free(path);
    return sound;
}

// What must go before a new line. NULL if an editor has saved the file in another encoding.
static const char *lead_in(FILE *file) {
    char start[1024];
    size_t size = fread(start, 1, sizeof start, file);
    if (!encoding_is_utf8(start, size)) {
        return NULL;
    }
    return size == 0 ? HEADING : fseek(file, -1, SEEK_END) == 0 && fgetc(file) == '\n' ? "" : "\n";
}

static bool rewrite_with(const char *path, const char *line, Error *error) {
    char *old = encoding_read_file(path, FILE_LIMIT, error);
    char *text = old ? text_format("%s\n%s", old, line) : NULL;
    bool written = text && encoding_write_file(path, text, error);
    free(text);
    free(old);
    return written;
}

static bool append(const char *path, const char *line, Error *error) {
    FILE *file = fopen(path, "a+b");
    const char *lead = file ? lead_in(file) : "";
    if (!lead) {
        fclose(file);
        return rewrite_with(path, line, error);
    }
    bool written = file && fseek(file, 0, SEEK_END) == 0 && fprintf(file, "%s%s", lead, line) > 0;
    if (file && fclose(file) != 0) {
        written = false;
    }
    return written || error_set(error, "%s: cannot write: %s", path,
                                uv_strerror(uv_translate_sys_error(errno)));
}

bool known_servers_remember(const char *address, const Fingerprint *key, Error *error) {
    char text[FINGERPRINT_TEXT_SIZE];
    fingerprint_format(key, text);
    char *path = user_folder_path(USER_DATA, FILE_NAME, error);
    char *line = text_format("%s %s\n", text, address);
    bool written = path && append(path, line, error);
    free(line);
    free(path);
    return written;
}
