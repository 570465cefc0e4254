#include "server/tool/path_queries.h"

#include <string.h>

#include "shared/base/text.h"
#include "shared/content/encoding.h"

#define SPACES " \t"

enum {
    MOST_BYTES = 64 << 20
};

// The whole numbers between the map's name and the best length.
enum {
    WIDTH,
    HEIGHT,
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    NUMBER_COUNT
};

static const char *const NUMBER_NAMES[NUMBER_COUNT] = {"width",   "height", "start x",
                                                       "start y", "goal x", "goal y"};

// Cuts the last field off a line. Reading from the end lets the map's name hold spaces.
static char *take_last_field(char *line, size_t *length) {
    while (*length > 0 && strchr(SPACES, line[*length - 1])) {
        --*length;
    }
    line[*length] = '\0';
    while (*length > 0 && !strchr(SPACES, line[*length - 1])) {
        --*length;
    }
    char *field = line + *length;
    *length -= *length > 0;
    text_make_printable(field);
    return field;
}

static bool read_place(const Map *map, const int64_t *cell, const char *name, Vec2 *out,
                       Error *error) {
    if (cell[0] < 0 || cell[0] >= map->width || cell[1] < 0 || cell[1] >= map->height) {
        return error_set(error, "the %s (%lld, %lld) is outside the map, which is %d by %d", name,
                         (long long)cell[0], (long long)cell[1], map->width, map->height);
    }
    *out = vec2_cell_centre((int32_t)cell[0], (int32_t)cell[1]);
    return true;
}

static int count_fields(const char *line) {
    int count = 0;
    for (line += strspn(line, SPACES); *line; line += strspn(line, SPACES)) {
        line += strcspn(line, SPACES);
        count++;
    }
    return count;
}

// The width and height are not held to the map's, since only the places matter.
static bool read_query(char *line, const Map *map, PathQuery *out, Error *error) {
    if (count_fields(line) < NUMBER_COUNT + 3) {
        return error_set(error,
                         "a query has 9 fields (bucket, map, width, height, start x, start y, "
                         "goal x, goal y, best length), but this has %d",
                         count_fields(line));
    }
    size_t length = strlen(line);
    const char *field = take_last_field(line, &length);
    if (!text_to_number(field, &out->best_length)) {
        return error_set(error, "the best length \"%.40s\" is not a number", field);
    }
    int64_t numbers[NUMBER_COUNT];
    for (int i = NUMBER_COUNT - 1; i >= 0; i--) {
        field = take_last_field(line, &length);
        if (!text_to_integer(field, &numbers[i])) {
            return error_set(error, "the %s \"%.40s\" is not a whole number", NUMBER_NAMES[i],
                             field);
        }
    }
    return read_place(map, &numbers[START_X], "start", &out->from, error) &&
           read_place(map, &numbers[GOAL_X], "goal", &out->to, error);
}

static bool read_version(char *line, Error *error) {
    size_t length = strlen(line);
    double version = 0;
    if (count_fields(line) != 2 || !text_to_number(take_last_field(line, &length), &version) ||
        !text_equal_folded(take_last_field(line, &length), "version")) {
        return error_set(error, "a .scen file starts with \"version 1\"");
    }
    return version == 1 || error_set(error, "version %g is not known; only version 1 is", version);
}

static bool read_lines(char *text, const char *path, const Map *map, PathQueryArray *out,
                       Error *error) {
    bool has_version = false;
    for (uint32_t number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        if (count_fields(line) == 0) {
            continue;
        }
        PathQuery query;
        if (!(has_version ? read_query(line, map, &query, error) : read_version(line, error))) {
            return error_wrap(error, "%s:%u", path, number);
        }
        if (has_version) {
            array_push(out, query);
        }
        has_version = true;
    }
    return has_version || error_set(error, "%s: the file is empty", path);
}

bool path_queries_read(const char *path, const Map *map, PathQueryArray *out, Error *error) {
    char *text = encoding_read_file(path, MOST_BYTES, error);
    bool read = text && read_lines(text, path, map, out, error);
    free(text);
    return read;
}
