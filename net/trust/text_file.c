#include "net/trust/text_file.h"

#include <string.h>

#include <unicode/uchar.h>

#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/encoding.h"

char *text_file_read(const char *path, size_t limit, Error *error) {
    ByteArray bytes = {0};
    char *text = NULL;
    if (file_read(path, limit, &bytes, error)) {
        Faults faults = {0};
        text = encoding_to_utf8(path, bytes.items, bytes.count, &faults);
        faults_finish(&faults, error);
    }
    array_free(&bytes);
    return text;
}

static char *take_until(char **rest, const char *separators) {
    char *start = *rest, *end = start + strcspn(start, separators);
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return start;
}

char *text_file_take_line(char **rest) {
    return **rest ? text_file_trim(take_until(rest, "\n")) : NULL;
}

char *text_file_take_word(char **line) {
    char *word = take_until(line, " \t");
    *line = text_file_trim(*line);
    return word;
}

static bool is_blank(UChar32 character) {
    int8_t type = u_charType(character);
    return u_isUWhiteSpace(character) || type == U_CONTROL_CHAR || type == U_FORMAT_CHAR;
}

char *text_file_trim(char *text) {
    char *start = NULL, *end = text, *limit = text + strlen(text);
    for (char *at = text; at < limit;) {
        uint32_t character;
        size_t size = text_decode(at, (size_t)(limit - at), &character);
        char *next = at + MAX(size, 1);
        if (size == 0 || !is_blank((UChar32)character)) {
            start = start ? start : at;
            end = next;
        }
        at = next;
    }
    *end = '\0';
    return start ? start : end;
}
