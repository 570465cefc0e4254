#include <string.h>

#include "shared/base/text.h"
#include "shared/content/map_check.h"
#include "shared/content/spelling.h"
#include "shared/content/tiled_parts.h"

static const double MOST_PIXELS = 1e9;

typedef struct Template {
    const char *link;
    XmlElement *root;
    Palette palette;
} Template;

typedef struct Reader {
    TiledLinks *links;
    Faults *faults;
    const Palette *palette;
    Map *map;
    CellRect bounds;
    int32_t tile_width, tile_height; // in pixels
    ARRAY(Template) templates;
    XmlElement *seats[MAP_MAX_STARTS]; // the property `seat` of each start, or NULL
} Reader;

// What an object does not say for itself, it takes from its template's object. If it shows a tile,
// that may give its type and properties. All but the first may be NULL.
typedef struct Object {
    XmlElement *own, *inherited;
    XmlElement *tile, *tileset;
} Object;

// It lasts until the next call.
static const Template *template_of(Reader *reader, XmlElement *object) {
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
        XmlElement *root = tiled_load_linked(reader->links, "", object, "template", "template");
        array_push(&reader->templates,
                   (Template){link, root, tiled_palette_read(reader->links, link, root)});
    }
    return &reader->templates.items[i];
}

// A template numbers its tiles by itself.
static Object object_of(Reader *reader, XmlElement *element) {
    const Template *template = template_of(reader, element);
    Object object = {element, .inherited = template ? xml_child(template->root, "object") : NULL};
    bool own = !template || xml_text_or(element, "gid", NULL);
    const Palette *palette = own ? reader->palette : &template->palette;
    uint32_t number =
        (uint32_t)xml_number_or(own ? element : object.inherited, "gid", 0, UINT32_MAX, 0);
    const Tile *tile = tiled_palette_find(palette, number);
    object.tile = tile ? tile->element : NULL;
    object.tileset = tiled_palette_tileset(palette, number);
    return object;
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

static XmlElement *property_of(Object object, const char *name) {
    XmlElement *found = tiled_property(object.own, name);
    found = found ? found : tiled_property(object.inherited, name);
    return found ? found : tiled_property(object.tile, name);
}

static bool has_shape(Object object, const char *shape) {
    return xml_child(object.own, shape) || xml_child(object.inherited, shape);
}

// In metres.
typedef struct Outline {
    double x, y; // its centre
    double width, height;
    Angle rotation;
} Outline;

// An object is placed, and turned, by its top left corner; a tile by the point that its tileset
// chooses, or else by its bottom left.
static Outline outline_of(const Reader *reader, TiledLayer layer, Object object) {
    enum {
        BOTTOM_LEFT = 6,
        UNSPECIFIED = 9
    };
    static const char *const POINTS[] = {"topleft",     "top",         "topright",   "left",
                                         "center",      "right",       "bottomleft", "bottom",
                                         "bottomright", "unspecified", NULL};
    int point = xml_choice_or(object.tileset, "objectalignment", POINTS, UNSPECIFIED);
    point = point != UNSPECIFIED ? point : *text_of(object, "gid") ? BOTTOM_LEFT : 0;
    int column = point % 3, row = point / 3;
    double width = number_of(object, "width");
    double height = number_of(object, "height");
    double across = width * (1 - column) / 2;
    double down = height * (1 - row) / 2;
    Angle rotation = (Angle)(int64_t)(number_of(object, "rotation") * FULL_TURN / 360);
    Direction turn = angle_direction(rotation);
    double x = layer.x + number_of(object, "x") + across * turn.x - down * turn.y;
    double y = layer.y + number_of(object, "y") + across * turn.y + down * turn.x;
    return (Outline){(x / reader->tile_width - reader->bounds.left) * TILE_METRES,
                     (y / reader->tile_height - reader->bounds.top) * TILE_METRES,
                     width / reader->tile_width * TILE_METRES,
                     height / reader->tile_height * TILE_METRES, rotation};
}

static int32_t whole(double metres) {
    return (int32_t)floor(CLAMP(metres, -MOST_PIXELS, MOST_PIXELS) + 0.5);
}

static void read_start(Reader *reader, Object object, Outline outline) {
    Error error;
    if (map_add_start(reader->map, whole(outline.x), whole(outline.y), &error)) {
        reader->seats[reader->map->starts.count - 1] = property_of(object, "seat");
    } else {
        xml_fault(object.own, NULL, "%s", error.message);
    }
}

static void read_deposit(Reader *reader, Object object, Outline outline) {
    Error error;
    if (!map_add_deposit(reader->map, whole(outline.x), whole(outline.y), &error)) {
        xml_fault(object.own, NULL, "%s", error.message);
    }
}

static bool read_label(Object object, const char *meaning, char label[MAP_LABEL_SIZE]) {
    const char *name = text_of(object, "name");
    return (*name && text_is_printable(name, strlen(name)) &&
            text_copy(label, MAP_LABEL_SIZE, name)) ||
           xml_fault(object.own, "name", "%s, of 1 to %d bytes", meaning, MAP_LABEL_SIZE - 1);
}

static bool read_centre(const Reader *reader, Object object, Outline outline, Vec2 *centre) {
    *centre = (Vec2){fixed_from_metres(outline.x), fixed_from_metres(outline.y)};
    return map_contains(reader->map, *centre) ||
           xml_fault(object.own, NULL, "its centre, at (%d, %d) m, is outside the map",
                     whole(outline.x), whole(outline.y));
}

static void read_unit(Reader *reader, Object object, Outline outline) {
    PlacedUnit unit = {.line = xml_line(object.own, NULL)};
    XmlElement *player = property_of(object, "player");
    if (!read_label(object, "a unit's name must be its type in the rules", unit.type) ||
        !read_centre(reader, object, outline, &unit.position)) {
        return;
    }
    spelling_fold(unit.type, strlen(unit.type));
    if (!player) {
        xml_fault(object.own, NULL, "a unit needs the custom property \"player\"");
    } else if (reader->map->units.count == MAP_MAX_UNITS) {
        xml_fault(object.own, NULL, "more units than the limit of %d", MAP_MAX_UNITS);
    } else {
        unit.player = (uint8_t)(xml_integer(player, "value", 1, MAP_MAX_STARTS) - 1);
        XmlElement *facing = property_of(object, "facing");
        if (facing) {
            int64_t bearing = (int64_t)(xml_number(facing, "value", 0, 360) * FULL_TURN / 360);
            Direction ahead = angle_direction((Angle)(bearing - QUARTER_TURN));
            unit.facing = (Vec2){fixed_from_metres(ahead.x), fixed_from_metres(ahead.y)};
        }
        array_push(&reader->map->units, unit);
    }
}

static void read_region(Reader *reader, Object object, Outline outline) {
    MapRegion region = {.round = has_shape(object, "ellipse")};
    if (!read_label(object, "a region needs a name", region.name) ||
        !read_centre(reader, object, outline, &region.centre)) {
        return;
    }
    if (outline.rotation != 0 || MIN(outline.width, outline.height) < 1 ||
        MAX(outline.width, outline.height) > 2 * MAP_MAX_SIZE) {
        xml_fault(object.own, NULL,
                  "a region must be a rectangle or an ellipse, unturned, and from 1 to %d m across",
                  2 * MAP_MAX_SIZE);
    } else if (map_find_region(reader->map, region.name)) {
        xml_fault(object.own, "name", "another region is named \"%s\"", region.name);
    } else if (reader->map->regions.count == MAP_MAX_REGIONS) {
        xml_fault(object.own, NULL, "more regions than the limit of %d", MAP_MAX_REGIONS);
    } else {
        region.half =
            (Vec2){fixed_from_metres(outline.width / 2), fixed_from_metres(outline.height / 2)};
        array_push(&reader->map->regions, region);
    }
}

static const struct {
    const char *type;
    void (*read)(Reader *reader, Object object, Outline outline);
    bool known_by_name; // for the others, the name says something else
} KINDS[] = {
    {"start", read_start, true},
    {"deposit", read_deposit, true},
    {"unit", read_unit, false},
    {"region", read_region, false},
};

// Tiled 1.9 wrote `class` where those before and after write `type`.
static const char *type_of(XmlElement *element) {
    const char *type = xml_text_or(element, "class", "");
    return *type ? type : xml_text_or(element, "type", "");
}

// A tile's type may be for some other use, so one that is unknown is no fault.
static void read_object(Reader *reader, TiledLayer layer, XmlElement *element) {
    Object object = object_of(reader, element);
    const char *type = type_of(*type_of(element) ? element : object.inherited);
    Spelling spelling = {.typed = type};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        bool named =
            KINDS[i].known_by_name && text_equal_folded(text_of(object, "name"), KINDS[i].type);
        const char *meant = *type ? type : named ? KINDS[i].type : type_of(object.tile);
        if (text_equal_folded(meant, KINDS[i].type)) {
            uint32_t faults_before = reader->faults->count;
            Outline outline = outline_of(reader, layer, object);
            if (reader->faults->count == faults_before) {
                KINDS[i].read(reader, object, outline);
            }
            return;
        }
        spelling_offer(&spelling, KINDS[i].type);
    }
    if (*type) {
        xml_fault(element, NULL,
                  "an object's type must be start, deposit, unit or region, not \"%.64s\"%s", type,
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

static void note_homes(Map *map) {
    for (uint32_t i = 0; i < map->units.count; i++) {
        PlacedUnit *unit = &map->units.items[i];
        if (unit->player < map->starts.count) {
            unit->home = map->starts.items[unit->player];
        }
    }
}

void tiled_objects_read(TiledLinks *links, XmlElement *root, const TiledLayerArray *layers,
                        const Palette *palette, CellRect bounds, Map *map) {
    Faults *faults = links->faults;
    uint32_t faults_before = faults->count;
    Reader reader = {
        .links = links, .faults = faults, .palette = palette, .map = map, .bounds = bounds};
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
        note_homes(map);
    }
    for (uint32_t i = 0; i < reader.templates.count; i++) {
        tiled_palette_free(&reader.templates.items[i].palette);
        xml_destroy(reader.templates.items[i].root);
    }
    array_free(&reader.templates);
}
