#include "net/trust/text_file.h"

#include <string.h>

#include <unicode/uchar.h>

#include "shared/base/text.h"

char *text_file_take_line(char **rest) {
    char *start = *rest, *end = start + strcspn(start, "\n");
    if (!*start) {
        return NULL;
    }
    *rest = *end ? end + 1 : end;
    *end = '\0';
    return text_file_trim(start);
}

char *text_file_take_word(char **line, const char *signs) {
    char *word = *line, *end = word, *limit = word + strlen(word);
    uint32_t character = 0;
    size_t size;
    while ((size = text_decode(end, (size_t)(limit - end), &character)) &&
           !u_isUWhiteSpace((UChar32)character) && !strchr(signs, *end)) {
        end += size;
    }
    *line = text_file_trim(end + size);
    *end = '\0';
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

void text_file_break_spaces(char *text) {
    char *out = text;
    while (*text) {
        bool unbroken = strncmp(text, "\xc2\xa0", 2) == 0;
        *out++ = unbroken ? (char)' ' : *text;
        text += unbroken ? 2 : 1;
    }
    *out = '\0';
}
