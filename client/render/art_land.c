// Reads the palette, style, sun and scenery of a pack.
#include <cglm/util.h>

#include "client/render/art_reader.h"

static Scatter read_scatter(const Reader *reader, XmlElement *element) {
    // In the order of CellKind.
    static const char *const kinds[] = {"grass", "dirt",  "sand", "ramp",
                                        "water", "cliff", "rock", NULL};
    Scatter scatter = {.model = art_read_model(reader, element), .scale = {1, 1}};
    scatter.on = (CellKind)xml_choice(element, "on", kinds);
    static const char *const climates[] = {"any", "lush", "arid", NULL};
    scatter.climate = (Climate)xml_choice_or(element, "climate", climates, CLIMATE_ANY);
    scatter.margin = xml_integer_or(element, "margin", 0, 16, 0);
    scatter.edge = xml_flag_or(element, "edge", false);
    scatter.density = (float)xml_number(element, "density", 0, 100);
    scatter.clumping = art_read_number(element, "clumping", 0, 1, 0);
    xml_numbers(element, "scale", 0.01, 100, scatter.scale, 2);
    xml_numbers(element, "sink", -10, 10, scatter.sink, 2);
    scatter.beside = xml_choice_or(element, "beside", kinds, -1);
    art_read_colours(element, "other_colour", scatter.colour);
    return scatter;
}

static vec3s read_sun(XmlElement *element) {
    float bearing = glm_rad(art_read_number(element, "bearing", 0, 360, 225));
    float height = glm_rad(art_read_number(element, "height", 20, 85, 45));
    return (vec3s){{sinf(bearing) * cosf(height), -cosf(bearing) * cosf(height), sinf(height)}};
}

const char *art_paint_name(Paint paint) {
#define PAINT_NAME(paint, name) name,
    static const char *const names[] = {PAINTS(PAINT_NAME)};
#undef PAINT_NAME
    return names[paint];
}

const char *art_style_name(Style style) {
#define STYLE_NAME(style, name) name,
    static const char *const names[] = {STYLES(STYLE_NAME)};
#undef STYLE_NAME
    return names[style];
}

static void read_style(Art *art, XmlElement *element) {
    for (int i = 0; i < STYLE_COUNT; i++) {
        art->style[i] = art_read_number(element, art_style_name((Style)i), 0, 1, art->style[i]);
    }
}

static void read_palette(Art *art, XmlElement *element) {
    for (int i = 0; i < PAINT_COUNT; i++) {
        const char *name = art_paint_name((Paint)i);
        if (xml_text_or(element, name, NULL)) {
            art->palette[i] = colour_from_bits(xml_colour_or(element, name, WHITE));
        }
    }
}

void art_read_land(const Reader *reader, XmlElement *root) {
    Art *art = reader->art;
    read_palette(art, xml_only_child(root, "palette"));
    read_style(art, xml_only_child(root, "style"));
    XmlElement *sun = xml_only_child(root, "sun");
    if (sun || art->sun.z == 0) {
        art->sun = read_sun(sun);
    }
    XmlElement *deposit = xml_only_child(root, "deposit");
    if (deposit) {
        art->deposit_model = art_read_model(reader, deposit);
        art->deposit_icon = art_read_image(reader, deposit, "icon");
        art->deposit_colour = colour_from_bits(xml_colour_or(deposit, "colour", WHITE));
    }
    if (xml_flag_or(root, "bare", false)) {
        art->scatters.count = 0;
    }
    for (XmlElement *element = xml_child(root, "scatter"); element; element = xml_next(element)) {
        array_push(&art->scatters, read_scatter(reader, element));
        if (art->scatters.count == ART_MAX_SCATTERS + 1) {
            xml_fault(element, NULL, "a pack may have at most %d of these", ART_MAX_SCATTERS);
        }
    }
}
