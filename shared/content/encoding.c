#include "shared/content/encoding.h"

#include <stdio.h>
#include <string.h>

#include <iconv.h>

#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"

#define UTF8_MARK "\xEF\xBB\xBF"

typedef struct Encoding {
    char name[32];
    size_t mark_size;
} Encoding;

static bool find_mark(const char *bytes, size_t size, Encoding *out) {
    static const struct {
        const char *mark;
        Encoding encoding;
    } marks[] = {
        {UTF8_MARK, {"UTF-8", 3}},         {"\xFF\xFE\0\0", {"UTF-32LE", 4}},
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

static bool starts_with_any(const char *text, const char *const *starts) {
    while (*starts && strncmp(text, *starts, strlen(*starts)) != 0) {
        starts++;
    }
    return *starts != NULL;
}

// Only encodings of one byte a character count. Others are either told by their bytes, or are too
// intricate to run on a stranger's file.
static bool read_declaration(const char *line, Encoding *out) {
    static const char *const OPENINGS[] = {"<?xml", "#", "--", ";", NULL};
    static const char *const FAMILIES[] = {"iso-8859-",   "iso8859-", "iso_8859-", "latin",
                                           "windows-125", "cp125",    "koi8-",     NULL};
    const char *word = strstr(line, "coding");
    if (!word || !starts_with_any(line + strspn(line, " \t"), OPENINGS) ||
        sscanf(word, "coding %*[:=\"' ]%31[-_a-z0-9]", out->name) != 1) {
        return false;
    }
    // Windows puts its quotation marks and the euro where Latin-1 has only control characters.
    static const char *const LATIN_1[] = {"iso-8859-1", "iso8859-1", "latin1", "latin-1"};
    for (size_t i = 0; i < COUNT_OF(LATIN_1); i++) {
        if (strcmp(out->name, LATIN_1[i]) == 0) {
            text_copy(out->name, sizeof out->name, "windows-1252");
        }
    }
    return starts_with_any(out->name, FAMILIES);
}

static bool find_declared(const char *bytes, size_t size, Encoding *out) {
    char start[256] = "", *rest = NULL;
    memcpy(start, bytes, MIN(size, sizeof start - 1));
    spelling_fold(start, strlen(start));
    if (strstr(start, "<?xml")) { // which may go on over lines
        start[strcspn(start, ">")] = '\0';
        for (char *end = start; (end = strpbrk(end, "\r\n"));) {
            *end = ' ';
        }
    }
    const char *first = strtok_r(start, "\r\n", &rest);
    const char *second = first ? strtok_r(NULL, "\r\n", &rest) : NULL;
    return (first && read_declaration(first, out)) || (second && read_declaration(second, out));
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

// It frees the bytes.
static char *decode(const char *file, ByteArray *bytes, bool read, Error *error) {
    char *text = NULL;
    if (read) {
        Faults faults = {0};
        text = encoding_to_utf8(file, bytes->items, bytes->count, &faults);
        faults_finish(&faults, error);
    }
    array_free(bytes);
    return text;
}

char *encoding_read_file(const char *path, size_t limit, Error *error) {
    ByteArray bytes = {0};
    return decode(path, &bytes, file_read(path, limit, &bytes, error), error);
}

char *encoding_read_content(const Content *content, const char *name, size_t limit, Error *error) {
    ByteArray bytes = {0};
    char *path = content_path(content, name);
    char *text = decode(path, &bytes, content_read(content, name, limit, &bytes, error), error);
    free(path);
    return text;
}

bool encoding_write_file(const char *path, const char *text, Error *error) {
    char *marked = text_format("%s%s", encoding_is_utf8(text, strlen(text)) ? "" : UTF8_MARK, text);
    bool written = file_write(path, marked, strlen(marked), error);
    free(marked);
    return written;
}

bool encoding_is_utf8(const void *bytes, size_t size) {
    return strcmp(detect(bytes, size).name, "UTF-8") == 0;
}
