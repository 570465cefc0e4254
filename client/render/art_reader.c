#include "client/render/art_reader.h"

#include <string.h>

#include "client/render/pack.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"

float art_read_number(XmlElement *element, const char *name, double low, double high,
                      double fallback) {
    return (float)xml_number_or(element, name, low, high, fallback);
}

void art_read_name(XmlElement *element, char name[RULES_NAME_SIZE]) {
    if (!text_copy(name, RULES_NAME_SIZE, xml_word(element, "name"))) {
        xml_fault(element, "name", "a name may have at most %d bytes", RULES_NAME_SIZE - 1);
    }
}

// Gives the file's place in `files`, adding it if it is new; 0 if the attribute is absent.
static uint32_t read_file(const Reader *reader, XmlElement *element, const char *attribute,
                          NameArray *files, uint32_t limit) {
    const char *file = xml_text_or(element, attribute, NULL);
    if (!file) {
        return 0;
    }
    char *name = pack_find(reader->content, reader->pack, file);
    for (uint32_t i = 1; i < files->count; i++) {
        if (strcmp(files->items[i], name) == 0) {
            free(name);
            return i;
        }
    }
    if (files->count == limit) {
        free(name);
        xml_fault(element, attribute, "a pack may have at most %u files of this kind", limit - 1);
        return 0;
    }
    array_push(files, name);
    return files->count - 1;
}

ModelId art_read_model(const Reader *reader, XmlElement *element) {
    return read_file(reader, element, "model", &reader->art->models, ART_MAX_MODELS);
}

ImageId art_read_image(const Reader *reader, XmlElement *element, const char *attribute) {
    return read_file(reader, element, attribute, &reader->art->images, ART_MAX_IMAGES);
}

EffectId art_read_effect_name(const Reader *reader, XmlElement *element, const char *attribute) {
    Spelling spelling = {.typed = xml_word_or(element, attribute, NULL)};
    if (!spelling.typed) {
        return 0;
    }
    for (EffectId id = reader->art->effects.count - 1; id > 0; id--) {
        const char *name = reader->art->effects.items[id].name;
        if (strcmp(name, spelling.typed) == 0) {
            return id;
        }
        spelling_offer(&spelling, name);
    }
    xml_fault(element, attribute, "no effect is called \"%s\"%s", spelling.typed, spelling.hint);
    return 0;
}

// The second is the first, unless it is given.
void art_read_colours(XmlElement *element, const char *second, Colour out[2]) {
    uint32_t first = xml_colour_or(element, "colour", WHITE);
    out[0] = colour_from_bits(first);
    out[1] = colour_from_bits(xml_colour_or(element, second, first));
}
