#include <string.h>

#include "shared/base/text.h"
#include "shared/content/map_check.h"
#include "shared/content/spelling.h"
#include "shared/content/tiled_parts.h"

static const double MOST_PIXELS = 1e9;

typedef struct Template {
    const char *link;
    XmlElement *root;
} Template;

typedef struct Reader {
    const MapFile *file;
    Faults *faults;
    Map *map;
    CellRect bounds;
    int32_t tile_width, tile_height; // in pixels
    ARRAY(Template) templates;
    XmlElement *seats[MAP_MAX_STARTS]; // the property `seat` of each start, or NULL
} Reader;

// What an object does not say for itself, it takes from its template's object, which may be NULL.
typedef struct Object {
    XmlElement *own, *inherited;
} Object;

static XmlElement *template_of(Reader *reader, XmlElement *object) {
    const char *link = xml_text_or(object, "template", NULL);
    if (!link) {
        return NULL;
    }
    uint32_t i = 0;
    while (i < reader->templates.count && strcmp(reader->templates.items[i].link, link) != 0) {
        i++;
    }
    if (i == TILED_MAX_LINKS) {
        xml_fault(object, "template", "more templates than the limit of %d", TILED_MAX_LINKS);
        return NULL;
    }
    if (i == reader->templates.count) {
        XmlElement *root =
            tiled_load_linked(reader->file, object, "template", "template", reader->faults);
        array_push(&reader->templates, (Template){link, root});
    }
    return xml_child(reader->templates.items[i].root, "object");
}

static XmlElement *holder_of(Object object, const char *attribute) {
    return xml_text_or(object.own, attribute, NULL) ? object.own : object.inherited;
}

static const char *text_of(Object object, const char *attribute) {
    return xml_text_or(holder_of(object, attribute), attribute, "");
}

static double number_of(Object object, const char *attribute) {
    return xml_number_or(holder_of(object, attribute), attribute, -MOST_PIXELS, MOST_PIXELS, 0);
}

static int32_t round_to_metres(double pixels, int32_t tile_pixels, int32_t first_tile) {
    double metres = (pixels / tile_pixels - first_tile) * TILE_METRES;
    return (int32_t)floor(CLAMP(metres, -MOST_PIXELS, MOST_PIXELS) + 0.5);
}

// An object is placed, and turned, by its top left corner; a tile by its bottom left.
static void find_centre(const Reader *reader, TiledLayer layer, Object object, int32_t *x,
                        int32_t *y) {
    double across = number_of(object, "width") / 2;
    double down = number_of(object, "height") / (*text_of(object, "gid") ? -2 : 2);
    Direction turn =
        angle_direction((Angle)(int64_t)(number_of(object, "rotation") * FULL_TURN / 360));
    double left = layer.x + number_of(object, "x");
    double top = layer.y + number_of(object, "y");
    *x = round_to_metres(left + across * turn.x - down * turn.y, reader->tile_width,
                         reader->bounds.left);
    *y = round_to_metres(top + across * turn.y + down * turn.x, reader->tile_height,
                         reader->bounds.top);
}

static void read_object(Reader *reader, TiledLayer layer, XmlElement *element) {
    Object object = {element, template_of(reader, element)};
    // Tiled 1.9 wrote `class` where those before and after write `type`.
    const char *type =
        *text_of(object, "class") ? text_of(object, "class") : text_of(object, "type");
    const char *meant = *type ? type : text_of(object, "name");
    bool start = text_equal_folded(meant, "start");
    if (start || text_equal_folded(meant, "deposit")) {
        uint32_t faults_before = reader->faults->count;
        int32_t x = 0;
        int32_t y = 0;
        find_centre(reader, layer, object, &x, &y);
        Error error;
        if (reader->faults->count > faults_before) {
            return;
        }
        if (!(start ? map_add_start : map_add_deposit)(reader->map, x, y, &error)) {
            xml_fault(element, NULL, "%s", error.message);
        } else if (start) {
            reader->seats[reader->map->starts.count - 1] = tiled_property(element, "seat");
        }
    } else if (*type) {
        Spelling spelling = {.typed = type};
        spelling_offer(&spelling, "start");
        spelling_offer(&spelling, "deposit");
        xml_fault(element, NULL, "an object's type must be start or deposit, not \"%.64s\"%s", type,
                  spelling.hint);
    }
}

// Starts that name a seat take it, and the others fill the rest in the file's order.
static void order_by_seat(const Reader *reader) {
    Vec2Array *starts = &reader->map->starts;
    Vec2 ordered[MAP_MAX_STARTS] = {0};
    bool taken[MAP_MAX_STARTS] = {0};
    for (uint32_t i = 0; i < starts->count; i++) {
        int32_t seat = xml_integer_or(reader->seats[i], "value", 1, (int32_t)starts->count, 0) - 1;
        if (seat >= 0 && taken[seat]) {
            xml_fault(reader->seats[i], "value", "another start has seat %d", seat + 1);
        } else if (seat >= 0) {
            ordered[seat] = starts->items[i];
            taken[seat] = true;
        } else {
            xml_require(reader->seats[i], "value");
        }
    }
    for (uint32_t i = 0, seat = 0; i < starts->count; i++) {
        if (!reader->seats[i]) {
            while (taken[seat]) {
                seat++;
            }
            ordered[seat++] = starts->items[i];
        }
    }
    for (uint32_t i = 0; i < starts->count; i++) {
        starts->items[i] = ordered[i];
    }
}

void tiled_objects_read(const MapFile *file, XmlElement *root, const TiledLayerArray *layers,
                        CellRect bounds, Map *map, Faults *faults) {
    uint32_t faults_before = faults->count;
    Reader reader = {.file = file, .faults = faults, .map = map, .bounds = bounds};
    reader.tile_width = xml_integer(root, "tilewidth", 1, INT16_MAX);
    reader.tile_height = xml_integer(root, "tileheight", 1, INT16_MAX);
    if (faults->count > faults_before) {
        return;
    }
    for (uint32_t i = 0; i < layers->count; i++) {
        TiledLayer layer = layers->items[i];
        for (XmlElement *each = xml_child(layer.element, "object"); each; each = xml_next(each)) {
            read_object(&reader, layer, each);
        }
    }
    // A start that was refused would make the last seat look like a fault of its own.
    if (faults->count == faults_before) {
        order_by_seat(&reader);
    }
    for (uint32_t i = 0; i < reader.templates.count; i++) {
        xml_destroy(reader.templates.items[i].root);
    }
    array_free(&reader.templates);
}
