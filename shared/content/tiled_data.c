#include <string.h>

#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "shared/content/tiled_parts.h"

static const char SPACES[] = " \t\n";

enum {
    TILE_BYTES = 4
};

static const char *skip_spaces(const char *text, int *line) {
    for (; *text && strchr(SPACES, *text); text++) {
        *line += *text == '\n';
    }
    return text;
}

static bool read_csv(XmlElement *holder, IndexArray *tiles, Faults *faults) {
    int line = 0;
    const char *at = xml_body(holder, &line);
    while (*(at = skip_spaces(at, &line))) {
        const char *start = at;
        int start_line = line;
        uint64_t tile = 0;
        for (; *at >= '0' && *at <= '9' && tile <= UINT32_MAX; at++) {
            tile = tile * 10 + (uint64_t)(*at - '0');
        }
        bool number = at > start && tile <= UINT32_MAX;
        at = skip_spaces(at, &line);
        if (!number || (*at && *at != ',')) {
            return faults_add(faults, xml_file(holder), start_line,
                              "expected a tile's number and a comma, not \"%.*s\"",
                              (int)MIN(strcspn(start + 1, ",\n") + 1, 24), start);
        }
        at += *at == ',';
        array_push(tiles, (uint32_t)tile);
    }
    return true;
}

static bool decode_base64(const char *text, ByteArray *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int held = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            held += 6;
        } else if (!strchr(SPACES, *text)) {
            return false;
        }
        if (held >= 8) {
            held -= 8;
            array_push(out, (uint8_t)(bits >> held));
        }
    }
    return text[strspn(text, "= \t\n")] == '\0';
}

static bool read_base64(XmlElement *data, XmlElement *holder, uint32_t count, IndexArray *tiles) {
    static const char *const names[] = {"zstd", "zlib", "gzip", NULL};
    bool compressed = *xml_text_or(data, "compression", "") != '\0';
    ByteArray packed = {0};
    ByteArray unpacked = {0};
    Error error;
    bool valid = decode_base64(xml_body(holder, NULL), &packed) ||
                 error_set(&error, "the tiles are not in base64");
    if (valid && compressed) {
        bool zstd = xml_choice(data, "compression", names) == 0;
        valid = compression_unpack(zstd ? COMPRESSION_ZSTD : COMPRESSION_ZLIB, packed.items,
                                   packed.count, (size_t)count * TILE_BYTES, &unpacked, &error);
    }
    const ByteArray *bytes = compressed ? &unpacked : &packed;
    valid = valid &&
            (bytes->count % TILE_BYTES == 0 || error_set(&error, "the last tile is cut short"));
    for (uint32_t i = 0; valid && i < bytes->count; i += TILE_BYTES) {
        const uint8_t *tile = &bytes->items[i];
        array_push(tiles, tile[0] | tile[1] << 8 | tile[2] << 16 | (uint32_t)tile[3] << 24);
    }
    array_free(&packed);
    array_free(&unpacked);
    return valid || xml_fault(holder, NULL, "%s", error.message);
}

static void read_elements(XmlElement *holder, IndexArray *tiles) {
    for (XmlElement *tile = xml_child(holder, "tile"); tile; tile = xml_next(tile)) {
        array_push(tiles, (uint32_t)xml_number_or(tile, "gid", 0, UINT32_MAX, 0));
    }
}

bool tiled_data_read(XmlElement *data, XmlElement *holder, uint32_t count, IndexArray *tiles,
                     Faults *faults) {
    enum {
        CSV,
        BASE64,
        ELEMENTS
    };
    static const char *const encodings[] = {[CSV] = "csv", [BASE64] = "base64", NULL};
    uint32_t faults_before = faults->count;
    tiles->count = 0;
    switch (xml_choice_or(data, "encoding", encodings, ELEMENTS)) {
    case CSV:
        read_csv(holder, tiles, faults);
        break;
    case BASE64:
        read_base64(data, holder, count, tiles);
        break;
    default:
        read_elements(holder, tiles);
    }
    return faults->count == faults_before &&
           (tiles->count == count ||
            xml_fault(holder, NULL, "there are %u tiles here, and there should be %u", tiles->count,
                      count));
}
