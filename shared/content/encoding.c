#include "shared/content/encoding.h"

#include <stdio.h>
#include <string.h>

#include <iconv.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

typedef struct Encoding {
    char name[32];
    size_t mark_size;
} Encoding;

static bool find_mark(const char *bytes, size_t size, Encoding *out) {
    static const struct {
        const char *mark;
        Encoding encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", {"UTF-8", 3}},    {"\xFF\xFE\0\0", {"UTF-32LE", 4}},
        {"\0\0\xFE\xFF", {"UTF-32BE", 4}}, {"\xFF\xFE", {"UTF-16LE", 2}},
        {"\xFE\xFF", {"UTF-16BE", 2}},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t mark_size = marks[i].encoding.mark_size;
        if (size >= mark_size && memcmp(bytes, marks[i].mark, mark_size) == 0) {
            *out = marks[i].encoding;
            return true;
        }
    }
    return false;
}

// Only encodings of one byte a character count. Others are either told by their bytes, or are too
// intricate to run on a stranger's file.
static bool find_declared(const char *bytes, size_t size, Encoding *out) {
    char start[128] = "";
    memcpy(start, bytes, MIN(size, sizeof start - 1));
    start[strcspn(start, ">")] = '\0';
    const char *attribute = strstr(start, "<?xml") ? strstr(start, "encoding") : NULL;
    if (!attribute || sscanf(attribute, "encoding = %*[\"']%31[-A-Za-z0-9]", out->name) != 1) {
        return false;
    }
    static const char *const families[] = {"ISO-8859-", "latin", "windows-125", "cp125", "KOI8-"};
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        char family[sizeof out->name];
        text_copy(family, strlen(families[i]) + 1, out->name);
        if (text_equal_folded(family, families[i])) {
            return true;
        }
    }
    return false;
}

static Encoding detect(const char *bytes, size_t size) {
    Encoding found = {"", 0};
    if (size == 0) {
        return (Encoding){"UTF-8", 0};
    }
    if (find_mark(bytes, size, &found) || find_declared(bytes, size, &found)) {
        return found;
    }
    // Every format here starts with ASCII, which in UTF-16 has a zero in every other byte.
    if (size >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]) {
        return (Encoding){"UTF-16LE", 0};
    }
    if (size >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]) {
        return (Encoding){"UTF-16BE", 0};
    }
    return (Encoding){"UTF-8", 0};
}

// Each of these two writes what comes before the first bad character, and says if that was all.
static bool copy_utf8(const char *bytes, size_t size, char *out, size_t *length) {
    uint32_t character = 0;
    size_t step = 0;
    for (*length = 0; (step = text_decode(bytes + *length, size - *length, &character));) {
        memcpy(out + *length, bytes + *length, step);
        *length += step;
    }
    return *length == size;
}

static bool convert(const char *encoding, const char *bytes, size_t size, char *out,
                    size_t *length) {
    size_t room = *length;
    *length = 0;
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return false;
    }
    char *from = (char *)bytes;
    char *to = out;
    iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    *length = (size_t)(to - out);
    return size == 0;
}

// Gives the number of the last line.
static int mend_line_ends(char *text) {
    int line = 1;
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (from[0] != '\r' || from[1] != '\n') {
            *to = *from == '\r' ? '\n' : *from;
            line += *to++ == '\n';
        }
    }
    *to = '\0';
    return line;
}

char *encoding_to_utf8(const char *file, const void *bytes, size_t size, Faults *faults) {
    Encoding encoding = detect(bytes, size);
    const char *body = size > 0 ? (const char *)bytes + encoding.mark_size : "";
    size -= encoding.mark_size;

    bool utf8 = strcmp(encoding.name, "UTF-8") == 0;
    size_t length = utf8 ? size : 3 * size;
    char *text = memory_alloc(length + 1, 1);
    bool whole = utf8 ? copy_utf8(body, size, text, &length)
                      : convert(encoding.name, body, size, text, &length);
    bool binary = strlen(text) < length;
    int line = mend_line_ends(text);
    if (whole && !binary) {
        return text;
    }
    free(text);
    if (binary) {
        faults_add(faults, file, line, "this is not a text file");
    } else {
        faults_add(faults, file, line, "the text here is not valid %s; save the file as UTF-8",
                   encoding.name);
    }
    return NULL;
}
