#include <string.h>

#include "shared/content/rules_fields.h"
#include "shared/content/rules_xml.h"

static void put(ByteArray *out, const char *text) {
    array_append(out, (const uint8_t *)text, strlen(text));
}

static void put_attribute(ByteArray *out, const char *name, const char *value) {
    put(out, " ");
    put(out, name);
    put(out, "=\"");
    for (; *value; value++) {
        const char plain[] = {*value, '\0'};
        put(out, *value == '&'   ? "&amp;"
                 : *value == '<' ? "&lt;"
                 : *value == '"' ? "&quot;"
                                 : plain);
    }
    put(out, "\"");
}

static void put_types(ByteArray *out, const char *opening, const Rules *rules,
                      const TypeIdArray *types) {
    for (uint32_t i = 0; i < types->count; i++) {
        put(out, opening);
        put_attribute(out, "type", rules_type(rules, types->items[i])->name);
        put(out, "/>");
    }
}

static void put_type(ByteArray *out, const Rules *rules, const ThingType *type) {
    put(out, type->structure ? "<structure" : "<unit");
    put_attribute(out, "name", type->name);
    put_attribute(out, "title", type->title);
    put_attribute(out, "description", type->description);
    rules_fields_write(FIELDS_TYPE, type, out);
    rules_fields_write(type->structure ? FIELDS_STRUCTURE : FIELDS_UNIT, type, out);
    const Weapon *weapon = rules_weapon_of(rules, type);
    if (weapon) {
        put_attribute(out, "weapon", weapon->name);
    }
    if (type->prerequisite != TYPE_NONE) {
        put_attribute(out, "requires", rules_type(rules, type->prerequisite)->name);
    }
    if (type->like) {
        put_attribute(out, "like", type->like->name);
    }
    put(out, ">");
    put_types(out, "<builds", rules, &type->builds);
    put_types(out, "<beats", rules, &type->beats);
    for (uint32_t i = 0; i < type->reflexes.count; i++) {
        put(out, "<reflex");
        put_attribute(out, "name", type->reflexes.items[i].name);
        put(out, "/>");
    }
    put(out, type->structure ? "</structure>\n" : "</unit>\n");
}

void rules_to_xml(const Rules *rules, ByteArray *out) {
    put(out, "<rules>\n");
    for (uint32_t i = 0; i < rules->weapons.count; i++) {
        put(out, "<weapon");
        put_attribute(out, "name", rules->weapons.items[i].name);
        rules_fields_write(FIELDS_WEAPON, &rules->weapons.items[i], out);
        if (rules->weapons.items[i].like) {
            put_attribute(out, "like", rules->weapons.items[i].like->name);
        }
        put(out, "/>\n");
    }
    for (uint32_t i = 0; i < rules->types.count; i++) {
        put_type(out, rules, &rules->types.items[i]);
    }
    put(out, "<match");
    rules_fields_write(FIELDS_MATCH, rules, out);
    put(out, ">");
    put_types(out, "<start", rules, &rules->start_types);
    put(out, "</match>\n</rules>\n");
}
