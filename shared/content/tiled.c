// Maps as the Tiled editor saves them. Hidden layers count: hiding one is an aid to editing.
#include <string.h>

#include "shared/base/text.h"
#include "shared/content/tiled_parts.h"

typedef struct Layers {
    TiledLayerArray ground, objects;
} Layers;

static void gather_layers(TiledLayer group, Layers *layers) {
    static const double farthest = 1e8;
    for (XmlElement *child = NULL; (child = xml_each_child(group.element, child));) {
        TiledLayer layer = {child, group.x, group.y};
        layer.x += xml_number_or(child, "offsetx", -farthest, farthest, 0);
        layer.y += xml_number_or(child, "offsety", -farthest, farthest, 0);
        if (strcmp(xml_name(child), "group") == 0) {
            gather_layers(layer, layers);
        } else if (strcmp(xml_name(child), "layer") == 0) {
            array_push(&layers->ground, layer);
        } else if (strcmp(xml_name(child), "objectgroup") == 0) {
            array_push(&layers->objects, layer);
        }
    }
}

// Tiled keeps a text of several lines between the tags.
static void read_description(XmlElement *root, Map *map) {
    XmlElement *property = tiled_property(root, "description");
    const char *text = xml_text_or(property, "value", xml_body(property, NULL));
    if (!text_is_printable(text, strlen(text)) ||
        !text_copy(map->description, sizeof map->description, text)) {
        xml_fault(property, "value", "the description must be one line of at most %d bytes",
                  MAP_DESCRIPTION_SIZE - 1);
    }
}

Map *tiled_read(const MapFile *file, Faults *faults) {
    static const char *const orientations[] = {"orthogonal", NULL};
    uint32_t faults_before = faults->count;
    XmlElement *root = xml_parse(file->path, file->bytes.items, file->bytes.count, "map", faults);
    xml_choice_or(root, "orientation", orientations, 0);
    Layers layers = {0};
    gather_layers((TiledLayer){root, 0, 0}, &layers);

    CellRect bounds = {0};
    TiledLinks links = {.file = file, .faults = faults};
    Palette palette = tiled_palette_read(&links, "", root);
    Map *map = faults->count == faults_before
                   ? tiled_ground_read(file, root, &layers.ground, &palette, &bounds, faults)
                   : NULL;
    if (map) {
        map->path = text_duplicate(file->path);
        read_description(root, map);
        tiled_objects_read(&links, root, &layers.objects, &palette, bounds, map);
    }
    tiled_palette_free(&palette);
    array_free(&layers.ground);
    array_free(&layers.objects);
    xml_destroy(root);
    if (faults->count > faults_before) {
        map_destroy(map);
        return NULL;
    }
    return map;
}
