// What the files that read an art pack's XML share. A fault gives a harmless value, as in xml.h.
#pragma once

#include "client/render/art.h"
#include "shared/content/xml.h"

#define WHITE 0xFFFFFFFFU

typedef struct Reader {
    Art *art;
    const Content *content;
    const char *pack;
} Reader;

float art_read_number(XmlElement *element, const char *name, double low, double high,
                      double fallback);
void art_read_name(XmlElement *element, char name[RULES_NAME_SIZE]);
ModelId art_read_model(const Reader *reader, XmlElement *element);
ImageId art_read_image(const Reader *reader, XmlElement *element, const char *attribute);
EffectId art_read_effect_name(const Reader *reader, XmlElement *element, const char *attribute);
void art_read_colours(XmlElement *element, const char *second, Colour out[2]);
void art_read_effects(const Reader *reader, XmlElement *root);
void art_read_land(const Reader *reader, XmlElement *root);
