// The grid maps of the Moving AI benchmarks: the lines "type octile", "height H", "width W" and
// "map", then a character for each cell.
#include <string.h>

#include "shared/base/text.h"
#include "shared/content/encoding.h"
#include "shared/content/map_file.h"

static const char SPACES[] = " \t";

typedef struct Reader {
    const char *path;
    Faults *faults;
    char *rest;
    int line;
} Reader;

// The next line that is not blank, or NULL.
static char *next_line(Reader *reader) {
    while (*reader->rest) {
        char *line = reader->rest;
        char *end = line + strcspn(line, "\n");
        reader->rest = *end ? end + 1 : end;
        *end = '\0';
        reader->line++;
        if (line[strspn(line, SPACES)]) {
            return line;
        }
    }
    return NULL;
}

static bool read_side(const Reader *reader, const char *key, const char *value, int32_t *side) {
    int64_t number = 0;
    if (*side) {
        return faults_add(reader->faults, reader->path, reader->line, "%s is given twice", key);
    }
    if (!text_to_integer(value, &number) || number < 1 || number > MAP_MAX_SIZE) {
        return faults_add(reader->faults, reader->path, reader->line,
                          "%s must be a whole number from 1 to %d, not \"%.64s\"", key,
                          MAP_MAX_SIZE, value);
    }
    *side = (int32_t)number;
    return true;
}

static bool read_header(Reader *reader, int32_t *width, int32_t *height) {
    bool valid = true;
    for (char *key = NULL; valid && (key = next_line(reader));) {
        key += strspn(key, SPACES);
        char *gap = key + strcspn(key, SPACES);
        const char *value = gap + strspn(gap, SPACES);
        *gap = '\0';
        if (text_equal_folded(key, "map")) {
            return (*width && *height) ||
                   faults_add(reader->faults, reader->path, reader->line,
                              "the %s must be given before \"map\"", *width ? "height" : "width");
        }
        if (text_equal_folded(key, "width")) {
            valid = read_side(reader, "width", value, width);
        } else if (text_equal_folded(key, "height")) {
            valid = read_side(reader, "height", value, height);
        } else if (!text_equal_folded(key, "type")) {
            valid = faults_add(reader->faults, reader->path, reader->line,
                               "expected type, height, width or map, not \"%.32s\"", key);
        }
    }
    return valid && faults_add(reader->faults, reader->path, MAX(reader->line, 1),
                               "the file ends before the line \"map\"");
}

static Cell cell_for(uint32_t character) {
    switch (character) {
    case '.':
    case 'G':
        return (Cell){CELL_GRASS, 0};
    case 'S':
        return (Cell){CELL_DIRT, 0};
    case 'W':
        return (Cell){CELL_WATER, 0};
    default:
        return (Cell){CELL_ROCK, 0};
    }
}

static void read_row(const Reader *reader, const char *row, Cell *cells, int32_t width) {
    size_t length = strlen(row);
    while (length > (size_t)width && strchr(SPACES, row[length - 1])) {
        length--;
    }
    int32_t count = 0;
    for (size_t at = 0; at < length; count++) {
        uint32_t character = 0;
        at += text_decode(row + at, length - at, &character);
        if (count < width) {
            cells[count] = cell_for(character);
        }
    }
    if (count != width) {
        faults_add(reader->faults, reader->path, reader->line,
                   "this row has %d cells, but the width is %d", count, width);
    }
}

static bool read_rows(Reader *reader, Map *map) {
    uint32_t faults_before = reader->faults->count;
    for (int32_t y = 0; y < map->height; y++) {
        const char *row = next_line(reader);
        if (!row) {
            return faults_add(reader->faults, reader->path, reader->line,
                              "the file ends after %d rows, but the height is %d", y, map->height);
        }
        read_row(reader, row, &map->cells[y * map->width], map->width);
    }
    if (next_line(reader)) {
        faults_add(reader->faults, reader->path, reader->line,
                   "there are more rows than the height of %d", map->height);
    }
    return reader->faults->count == faults_before;
}

Map *movingai_read(const MapFile *file, Faults *faults) {
    char *text = encoding_to_utf8(file->path, file->bytes.items, file->bytes.count, faults);
    Reader reader = {file->path, faults, text, 0};
    int32_t width = 0;
    int32_t height = 0;
    Map *map = text && read_header(&reader, &width, &height) ? map_create(file->name, width, height)
                                                             : NULL;
    if (map && !read_rows(&reader, map)) {
        map_destroy(map);
        map = NULL;
    }
    free(text);
    return map;
}
