// One zstd frame holds, with numbers as two bytes and the low one first: the format's version; the
// name and description, padded with NULs; the width and height; a byte for each cell, with its
// level above its kind; the count of starts, and their x and y in metres; and the deposits
// likewise. Placed units and regions are left out, since these bytes go to every player.
#include <assert.h>
#include <string.h>

#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "shared/content/map_check.h"
#include "shared/content/map_load.h"

enum {
    VERSION = 1,
    LEVEL_SHIFT = 4
};

static_assert(CELL_GRASS == 0 && CELL_DIRT == 1 && CELL_SAND == 2 && CELL_RAMP == 3 &&
                  CELL_WATER == 4 && CELL_CLIFF == 5 && CELL_ROCK == 6 && MAP_NAME_SIZE == 64 &&
                  MAP_DESCRIPTION_SIZE == 160,
              "saves and replays hold these numbers: convert them here, if they change");

static void put_number(ByteArray *out, uint32_t number) {
    array_push(out, (uint8_t)number);
    array_push(out, (uint8_t)(number >> 8));
}

static void put_sites(ByteArray *out, const Vec2Array *sites) {
    put_number(out, sites->count);
    for (uint32_t i = 0; i < sites->count; i++) {
        put_number(out, fixed_cell(sites->items[i].x));
        put_number(out, fixed_cell(sites->items[i].y));
    }
}

static void put_text(ByteArray *out, const char *text, size_t size) {
    for (size_t i = 0, length = strlen(text); i < size; i++) {
        array_push(out, i < length ? (uint8_t)text[i] : 0);
    }
}

void map_encode(const Map *map, ByteArray *out) {
    ByteArray plain = {0};
    put_number(&plain, VERSION);
    put_text(&plain, map->name, sizeof map->name);
    put_text(&plain, map->description, sizeof map->description);
    put_number(&plain, map->width);
    put_number(&plain, map->height);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        array_push(&plain, (uint8_t)(map->cells[i].level << LEVEL_SHIFT | map->cells[i].kind));
    }
    put_sites(&plain, &map->starts);
    put_sites(&plain, &map->deposits);
    compression_pack(plain.items, plain.count, out);
    array_free(&plain);
}

typedef struct Reader {
    const uint8_t *at;
    size_t left;
    Error *error;
} Reader;

// NULL if there are not so many.
static const uint8_t *take(Reader *reader, size_t size) {
    if (size > reader->left) {
        error_set(reader->error, "the data is cut short");
        return NULL;
    }
    reader->left -= size;
    reader->at += size;
    return reader->at - size;
}

static bool take_number(Reader *reader, int32_t *out) {
    const uint8_t *bytes = take(reader, 2);
    *out = bytes ? bytes[0] | bytes[1] << 8 : 0;
    return bytes != NULL;
}

// NULL if it is cut short or not printable.
static const char *take_text(Reader *reader, size_t size, const char *what) {
    const char *text = (const char *)take(reader, size);
    if (text && (text[size - 1] || !text_is_printable(text, strlen(text)))) {
        error_set(reader->error, "its %s is not printable text", what);
        return NULL;
    }
    return text;
}

static Map *take_header(Reader *reader) {
    int32_t version = 0;
    if (take_number(reader, &version) && version != VERSION) {
        error_set(reader->error, "its format is version %d, and this game reads %d", version,
                  VERSION);
        return NULL;
    }
    const char *name = take_text(reader, MAP_NAME_SIZE, "name");
    const char *description = name ? take_text(reader, MAP_DESCRIPTION_SIZE, "description") : NULL;
    int32_t width = 0;
    int32_t height = 0;
    if (!description || !take_number(reader, &width) || !take_number(reader, &height)) {
        return NULL;
    }
    if (MIN(width, height) < 1 || MAX(width, height) > MAP_MAX_SIZE) {
        error_set(reader->error, "it is %d by %d m, and a side must be from 1 to %d", width, height,
                  MAP_MAX_SIZE);
        return NULL;
    }
    Map *map = map_create(name, width, height);
    text_copy(map->description, sizeof map->description, description);
    return map;
}

static bool take_cells(Reader *reader, Map *map) {
    size_t count = (size_t)map->width * map->height;
    const uint8_t *bytes = take(reader, count);
    for (size_t i = 0; bytes && i < count; i++) {
        map->cells[i].kind = bytes[i] & 0xFU;
        map->cells[i].level = bytes[i] >> LEVEL_SHIFT & 0xFU;
    }
    return bytes && map_check_cells(map, reader->error);
}

static bool take_sites(Reader *reader, Map *map, bool (*add)(Map *, int32_t, int32_t, Error *)) {
    int32_t count = 0;
    bool valid = take_number(reader, &count);
    for (int32_t i = 0; valid && i < count; i++) {
        int32_t x = 0;
        int32_t y = 0;
        valid = take_number(reader, &x) && take_number(reader, &y) && add(map, x, y, reader->error);
    }
    return valid;
}

static Map *take_map(Reader *reader) {
    Map *map = take_header(reader);
    if (map && take_cells(reader, map) && take_sites(reader, map, map_add_start) &&
        take_sites(reader, map, map_add_deposit) &&
        (reader->left == 0 || error_set(reader->error, "there is data after its end"))) {
        return map;
    }
    map_destroy(map);
    return NULL;
}

Map *map_decode(const void *bytes, size_t size, Error *error) {
    ByteArray plain = {0};
    Map *map = NULL;
    if (compression_unpack(COMPRESSION_ZSTD, bytes, size, MAP_MAX_ENCODED, &plain, error)) {
        map = take_map(&(Reader){plain.items, plain.count, error});
    }
    array_free(&plain);
    if (!map) {
        error_wrap(error, "map");
    }
    return map;
}
