#include "tests/content/wild_rules.h"

#include <stdio.h>

#include "shared/base/text.h"
#include "shared/content/xml.h"
#include "tests/support/test.h"

static void add_bounds(BoundsArray *all, const char *element, XmlElement *owner) {
    for (XmlElement *each = xml_child(owner, "xs:attribute"); each; each = xml_next(each)) {
        XmlElement *range = xml_child(xml_child(each, "xs:simpletype"), "xs:restriction");
        XmlElement *low = xml_child(range, "xs:mininclusive");
        if (low) {
            Bounds bounds = {.whole = strcmp(xml_text(range, "base"), "xs:int") == 0};
            bounds.low = xml_number(low, "value", -1e9, 1e9);
            bounds.high = xml_number(xml_child(range, "xs:maxinclusive"), "value", -1e9, 1e9);
            text_copy(bounds.element, sizeof bounds.element, element);
            text_copy(bounds.attribute, sizeof bounds.attribute, xml_text(each, "name"));
            array_push(all, bounds);
        }
    }
}

BoundsArray wild_rules_bounds(void) {
    Content *content = content_create(NULL, 0, NULL);
    Faults faults = {0};
    XmlElement *root = xml_load(content, "schemas/rules.xsd", "xs:schema", &faults);
    BoundsArray all = {0};
    for (XmlElement *each = xml_child(root, "xs:complextype"); each; each = xml_next(each)) {
        add_bounds(&all, xml_text(each, "name"), each);
    }
    for (XmlElement *each = xml_child(root, "xs:attributegroup"); each; each = xml_next(each)) {
        add_bounds(&all, "unit", each);
        add_bounds(&all, "structure", each);
    }
    assert_that(faults.count == 0, "%s", faults.lines.items[0]);
    xml_destroy(root);
    content_destroy(content);
    return all;
}

typedef struct Writer {
    FILE *out;
    const Rules *base;
    BoundsArray bounds;
    Random shapes, figures;
    double radius, range; // of the prototype in hand
} Writer;

static bool one_in(Random *random, uint32_t chances) {
    return random_next(random) % chances == 0;
}

// One of the ends, or else most likely something small.
static double draw(Random *random, double low, double high) {
    double part = random_fraction(random);
    part = one_in(random, 3) ? part * part * part : one_in(random, 2);
    return low + part * (high - low);
}

static void write_figure(Writer *writer, const Bounds *bounds) {
    const char *name = bounds->attribute;
    bool radius = strcmp(name, "radius") == 0, range = strcmp(name, "range") == 0;
    bool least = strcmp(name, "min_range") == 0, reach = strcmp(name, "build_range") == 0;
    Random *random = radius || strcmp(name, "footprint") == 0 ? &writer->shapes : &writer->figures;
    if (!radius && !range && !least && !reach && one_in(random, 2)) {
        return;
    }
    double value = draw(random, reach ? writer->radius + 1.01 : bounds->low,
                        least ? writer->range - 0.01 : bounds->high);
    writer->radius = radius ? value : writer->radius;
    writer->range = range ? value : writer->range;
    fprintf(writer->out, " %s='%.*f'", name, bounds->whole ? 0 : 3, value);
}

static void open_prototype(Writer *writer, const char *element, const char *name) {
    fprintf(writer->out, "<%s inherits='%s'", element, name ? name : element);
    if (name) {
        fprintf(writer->out, " name='%s'", name);
    }
    for (uint32_t i = 0; i < writer->bounds.count; i++) {
        if (strcmp(writer->bounds.items[i].element, element) == 0) {
            write_figure(writer, &writer->bounds.items[i]);
        }
    }
}

static void write_weapon(Writer *writer, const Weapon *weapon) {
    static const char *const flights[] = {"straight", "ballistic", "homing"};
    static const char *const targets[] = {"ground", "air", "both"};
    open_prototype(writer, "weapon", weapon->name);
    fprintf(writer->out, " flight='%s'", flights[random_next(&writer->figures) % 3]);
    fprintf(writer->out, " targets='%s'/>\n", targets[random_next(&writer->figures) % 3]);
}

static void write_type(Writer *writer, const ThingType *type) {
    const Rules *base = writer->base;
    const char *element = type->structure ? "structure" : "unit";
    open_prototype(writer, element, type->name);
    uint64_t weapon = random_next(&writer->figures) % (base->weapons.count + 3);
    fprintf(writer->out, " weapon='%s'",
            weapon < base->weapons.count ? base->weapons.items[weapon].name : "");
    if (type->structure) {
        fprintf(writer->out, " barrier='%d'", !type->headquarters && one_in(&writer->figures, 6));
        fprintf(writer->out, " headquarters='%d'>", one_in(&writer->figures, 3));
    } else {
        fprintf(writer->out, " flies='%d'>", one_in(&writer->shapes, 4));
    }
    for (uint32_t i = 0; i < base->types.count; i++) {
        const ThingType *made = &base->types.items[i];
        if (made->structure != type->structure && one_in(&writer->figures, 5)) {
            fprintf(writer->out, "<builds type='%s' remove='%d'/>", made->name,
                    one_in(&writer->figures, 2));
        }
    }
    if (one_in(&writer->figures, 3)) {
        static const char *const reflexes[] = {"back_away", "run_for_territory", "scavenge"};
        fprintf(writer->out, "<reflex name='%s'/>", reflexes[random_next(&writer->figures) % 3]);
    }
    fprintf(writer->out, "</%s>\n", element);
}

char *wild_rules_write(const Rules *base, uint64_t shapes, uint64_t figures) {
    char *text = NULL;
    size_t size = 0;
    Writer writer = {
        open_memstream(&text, &size), base, wild_rules_bounds(), {shapes}, {~figures}, .radius = 0};
    assert_that(writer.out, "no memory");
    fputs("<rules>\n", writer.out);
    for (uint32_t i = 0; i < base->weapons.count; i++) {
        write_weapon(&writer, &base->weapons.items[i]);
    }
    for (uint32_t i = 0; i < base->types.count; i++) {
        write_type(&writer, &base->types.items[i]);
    }
    open_prototype(&writer, "match", NULL);
    fputs("/>\n</rules>\n", writer.out);
    fclose(writer.out);
    array_free(&writer.bounds);
    return text;
}
