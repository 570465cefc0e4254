#include "shared/content/tiled_write.h"

#include <string.h>

#include <zlib.h>

#include "shared/base/text.h"
#include "shared/content/map_check.h"
#include "shared/content/tiled_parts.h"

enum {
    TILE_PIXELS = 16,
    PIXELS_PER_METRE = TILE_PIXELS / TILE_METRES
};

// At level 1, as in the shipped tileset.
static const uint32_t COLOURS[CELL_KINDS] = {0x577C3E, 0x856A48, 0xC3B380, 0x9E9075,
                                             0x306192, 0x41352A, 0x5F5F65};

static void put_escaped(ByteArray *out, const char *text) {
    for (; *text; text++) {
        text_append(out, strchr("&<>\"", *text) ? "&#%d;" : "%c", *text);
    }
}

static void put_base64(ByteArray *out, const ByteArray *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (uint32_t at = 0; at < bytes->count; at += 3) {
        uint32_t count = MIN(bytes->count - at, 3);
        uint32_t group = 0;
        for (uint32_t i = 0; i < count; i++) {
            group |= (uint32_t)bytes->items[at + i] << (16 - 8 * i);
        }
        for (uint32_t i = 0; i < 4; i++) {
            array_push(out, i <= count ? (uint8_t)digits[group >> (18 - 6 * i) & 63] : '=');
        }
    }
}

static void put_word(ByteArray *png, uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        array_push(png, (uint8_t)(word >> shift));
    }
}

static void put_chunk(ByteArray *png, const char *type, const uint8_t *data, uint32_t size) {
    put_word(png, size);
    uint32_t first = png->count;
    text_append(png, "%s", type);
    array_append(png, data, size);
    put_word(png, (uint32_t)crc32(0, png->items + first, png->count - first));
}

// A PNG of one colour, which is brighter at each level.
static void put_picture(ByteArray *out, Cell cell) {
    static const uint8_t header[] = {0, 0, 0, TILE_PIXELS, 0, 0, 0, TILE_PIXELS, 1, 3, 0, 0, 0};
    static const uint8_t rows[TILE_PIXELS * (1 + TILE_PIXELS / 8)] = {0};
    uint8_t colour[3];
    for (int i = 0; i < 3; i++) {
        uint32_t shade =
            (COLOURS[cell.kind] >> (16 - 8 * i) & 0xFFU) * (84 + 16 * cell.level) / 100;
        colour[i] = (uint8_t)MIN(shade, 0xFFU);
    }
    uint8_t packed[2 * sizeof rows];
    uLongf size = sizeof packed;
    compress(packed, &size, rows, sizeof rows);
    ByteArray png = {0};
    text_append(&png, "\x89PNG\r\n\x1A\n");
    put_chunk(&png, "IHDR", header, sizeof header);
    put_chunk(&png, "PLTE", colour, sizeof colour);
    put_chunk(&png, "IDAT", packed, (uint32_t)size);
    put_chunk(&png, "IEND", packed, 0);
    put_base64(out, &png);
    array_free(&png);
}

static int tile_of(Cell cell) {
    return cell.level * CELL_KINDS + cell.kind;
}

// A picture for each tile: Tiled would read one sheet for them all, but drop it on saving.
static void put_tileset(ByteArray *out) {
    text_append(out,
                " <tileset firstgid=\"1\" name=\"terrain\" tilewidth=\"%d\" tileheight=\"%d\" "
                "tilecount=\"%d\" columns=\"0\">\n",
                TILE_PIXELS, TILE_PIXELS, MAP_LEVELS * CELL_KINDS - 1);
    for (uint32_t id = 0; id < MAP_LEVELS * CELL_KINDS; id++) {
        Cell cell = {id % CELL_KINDS & 0xFU, id / CELL_KINDS & 0xFU};
        if (cell_is_valid(cell)) {
            text_append(
                out,
                "  <tile id=\"%u\">\n   <properties><property name=\"kind\" value=\"%s\"/>"
                "<property name=\"level\" type=\"int\" value=\"%d\"/></properties>\n"
                "   <image format=\"png\" width=\"%d\" height=\"%d\"><data encoding=\"base64\">",
                id, TILED_KINDS[cell.kind], cell.level, TILE_PIXELS, TILE_PIXELS);
            put_picture(out, cell);
            text_append(out, "</data></image>\n  </tile>\n");
        }
    }
    text_append(out, " </tileset>\n");
}

static void put_ground(ByteArray *out, const Cell *tiles, int32_t width, int32_t height) {
    text_append(out, " <layer id=\"1\" name=\"Ground\" width=\"%d\" height=\"%d\">\n", width,
                height);
    text_append(out, "  <data encoding=\"csv\">");
    for (int32_t i = 0; i < width * height; i++) {
        text_append(out, "%s%s%d", i ? "," : "", i % width ? "" : "\n", tile_of(tiles[i]) + 1);
    }
    text_append(out, "\n</data>\n </layer>\n");
}

// With digits of its own, since printf's point depends on the locale.
static void put_length(ByteArray *out, const char *attribute, Fixed length) {
    int64_t thousandths = llabs(length) * PIXELS_PER_METRE * 1000 / METRE;
    text_append(out, " %s=\"%s%d", attribute, length < 0 ? "-" : "", (int)(thousandths / 1000));
    if (thousandths % 1000) {
        text_append(out, ".%03d", (int)(thousandths % 1000));
    }
    text_append(out, "\"");
}

typedef struct Mark {
    const char *type, *name;
    Vec2 centre, half;
} Mark;

// Leaves the element open.
static void put_object(ByteArray *out, uint32_t *id, Mark mark) {
    text_append(out, "  <object id=\"%u\" type=\"%s\" name=\"", ++*id, mark.type);
    put_escaped(out, mark.name);
    text_append(out, "\"");
    put_length(out, "x", mark.centre.x - mark.half.x);
    put_length(out, "y", mark.centre.y - mark.half.y);
    put_length(out, "width", 2 * mark.half.x);
    put_length(out, "height", 2 * mark.half.y);
    text_append(out, ">");
}

static void put_number(ByteArray *out, const char *property, uint32_t value) {
    text_append(out, "<property name=\"%s\" type=\"int\" value=\"%u\"/>", property, value);
}

static void put_sites(ByteArray *out, const Map *map, uint32_t *id) {
    const Vec2 start = {MAP_START_SIDE * METRE / 2, MAP_START_SIDE * METRE / 2};
    const Vec2 deposit = {MAP_DEPOSIT_SIDE * METRE / 2, MAP_DEPOSIT_SIDE * METRE / 2};
    text_append(out, " <objectgroup color=\"#ff4040\" id=\"2\" name=\"Starts\">\n");
    for (uint32_t i = 0; i < map->starts.count; i++) {
        put_object(out, id, (Mark){"start", "", map->starts.items[i], start});
        text_append(out, "<properties>");
        put_number(out, "seat", i + 1);
        text_append(out, "</properties></object>\n");
    }
    text_append(out,
                " </objectgroup>\n <objectgroup color=\"#ffd700\" id=\"3\" name=\"Deposits\">\n");
    for (uint32_t i = 0; i < map->deposits.count; i++) {
        put_object(out, id, (Mark){"deposit", "", map->deposits.items[i], deposit});
        text_append(out, "</object>\n");
    }
    text_append(out, " </objectgroup>\n");
}

static void put_units_and_regions(ByteArray *out, const Map *map, uint32_t *id) {
    text_append(out, " <objectgroup color=\"#40c0ff\" id=\"4\" name=\"Units and regions\">\n");
    for (uint32_t i = 0; i < map->units.count; i++) {
        const PlacedUnit *unit = &map->units.items[i];
        put_object(out, id, (Mark){"unit", unit->type, unit->position, {METRE, METRE}});
        text_append(out, "<properties>");
        put_number(out, "player", unit->player + 1U);
        if (unit->facing.x || unit->facing.y) {
            Angle bearing = angle_of((float)-unit->facing.y, (float)unit->facing.x);
            put_number(out, "facing", (bearing * 360U + HALF_TURN) / FULL_TURN);
        }
        text_append(out, "</properties></object>\n");
    }
    for (uint32_t i = 0; i < map->regions.count; i++) {
        const MapRegion *region = &map->regions.items[i];
        put_object(out, id, (Mark){"region", region->name, region->centre, region->half});
        text_append(out, "%s</object>\n", region->round ? "<ellipse/>" : "");
    }
    text_append(out, " </objectgroup>\n");
}

void tiled_write(const Map *map, ByteArray *out) {
    int32_t width = map->width / TILE_METRES;
    int32_t height = map->height / TILE_METRES;
    uint32_t objects =
        map->starts.count + map->deposits.count + map->units.count + map->regions.count;
    text_append(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    text_append(
        out,
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"5\" "
        "nextobjectid=\"%u\">\n",
        width, height, TILE_PIXELS, TILE_PIXELS, objects + 1);
    text_append(out, " <properties>\n  <property name=\"description\" value=\"");
    put_escaped(out, map->description);
    text_append(out, "\"/>\n </properties>\n");
    put_tileset(out);
    put_ground(out, map->tiles, width, height);
    uint32_t id = 0;
    put_sites(out, map, &id);
    put_units_and_regions(out, map, &id);
    text_append(out, "</map>\n");
}
