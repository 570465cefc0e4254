// Reads the effects of a pack.
#include <string.h>

#include "client/render/art_reader.h"

static Burst read_burst(const Reader *reader, XmlElement *element) {
    static const char *const poses[] = {"facing", "streak", "trail", "jet",
                                        "ground", "track",  NULL};
    Burst burst = {.size = {1, 1}};
    burst.image = art_read_image(reader, element, "image");
    burst.lie = (Lie)xml_choice_or(element, "pose", poses, LIE_FACING);
    burst.count = xml_integer_or(element, "count", 1, 64, 1);
    burst.life = art_read_number(element, "life", 0.01, 120, 1);
    burst.delay = art_read_number(element, "delay", 0, 30, 0);
    burst.speed = art_read_number(element, "speed", 0, 100, 0);
    burst.rise = art_read_number(element, "rise", -100, 100, 0);
    burst.push = art_read_number(element, "push", -100, 100, 0);
    burst.gravity = art_read_number(element, "gravity", -100, 100, 0);
    burst.drag = art_read_number(element, "drag", 0, 100, 0);
    burst.wind = art_read_number(element, "wind", -100, 100, 0);
    burst.spread = art_read_number(element, "spread", 0, 100, 0);
    burst.glow[0] = art_read_number(element, "glow", 0, 1, 0);
    burst.glow[1] = art_read_number(element, "end_glow", 0, 1, burst.glow[0]);
    xml_numbers(element, "size", 0, 100, burst.size, 2);
    art_read_colours(element, "end_colour", burst.colour);
    burst.colour[2] = xml_text_or(element, "early_colour", NULL)
                          ? colour_from_bits(xml_colour_or(element, "early_colour", WHITE))
                          : colour_mix(burst.colour[0], burst.colour[1], 1.0F / 3);
    return burst;
}

// One of the same name gives way, so a pack can change an effect wherever it is used.
static void put_effect(Art *art, Effect effect) {
    for (EffectId id = 1; id < art->effects.count; id++) {
        if (strcmp(art->effects.items[id].name, effect.name) == 0) {
            array_free(&art->effects.items[id].bursts);
            art->effects.items[id] = effect;
            return;
        }
    }
    array_push(&art->effects, effect);
}

void art_read_effects(const Reader *reader, XmlElement *root) {
    for (XmlElement *element = xml_child(root, "effect"); element; element = xml_next(element)) {
        if (reader->art->effects.count > ART_MAX_EFFECTS) {
            xml_fault(element, NULL, "a pack may have at most %d of these", ART_MAX_EFFECTS);
            return;
        }
        Effect effect = {0};
        art_read_name(element, effect.name);
        for (XmlElement *burst = xml_child(element, "burst"); burst; burst = xml_next(burst)) {
            array_push(&effect.bursts, read_burst(reader, burst));
            if (effect.bursts.count == ART_MAX_BURSTS + 1) {
                xml_fault(burst, NULL, "an effect may have at most %d of these", ART_MAX_BURSTS);
            }
        }
        put_effect(reader->art, effect);
    }
}
