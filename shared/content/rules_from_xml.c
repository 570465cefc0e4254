// Two passes: the first gives every name its index, so that the second can resolve references
// whichever file they lead to. A prototype that a mod replaces keeps its index, and is still
// checked, but for what depends on the prototypes that it names.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/rules_fields.h"
#include "shared/content/rules_xml.h"
#include "shared/content/spelling.h"

enum {
    MAX_BUILDS = 64,
    MAX_START_TYPES = 64,
    LONGEST_TITLE = 63,
    LONGEST_DESCRIPTION = 255,
    MAX_HINTS = 20, // each costs a search of every name, and a stranger may send many faults
    NOT_FOUND = TYPE_NONE
};

typedef struct Definition {
    const char *name;
    XmlElement *element;
    uint32_t layer;
} Definition;

// By index: the last definition of each name.
typedef ARRAY(Definition) DefinitionArray;

typedef struct Reader {
    DefinitionArray weapons, types, match;
    Rules *rules;
    const Faults *faults;
    bool incomplete; // a name that is not found may be in a file that could not be read
} Reader;

static uint16_t find(const DefinitionArray *definitions, const char *name) {
    for (uint32_t i = 0; i < definitions->count; i++) {
        if (strcmp(definitions->items[i].name, name) == 0) {
            return (uint16_t)i;
        }
    }
    return NOT_FOUND;
}

static void define(DefinitionArray *definitions, Definition definition) {
    uint16_t index = find(definitions, definition.name);
    if (index != NOT_FOUND) {
        const Definition *earlier = &definitions->items[index];
        if (earlier->layer == definition.layer) {
            xml_fault(definition.element, "name", "\"%s\" is already defined, at %s:%d",
                      definition.name, xml_file(earlier->element),
                      xml_line(earlier->element, NULL));
        }
        definitions->items[index] = definition;
    } else if (definitions->count == RULES_MAX_TYPES) {
        xml_fault(definition.element, NULL, "more prototypes than the limit of %d",
                  RULES_MAX_TYPES);
    } else {
        array_push(definitions, definition);
    }
}

static bool is_name(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return text[0] >= 'a' && length > 0 && length < RULES_NAME_SIZE && !text[length];
}

// NULL if it has none.
static const char *read_name(XmlElement *element) {
    const char *name = xml_require(element, "name") ? xml_text(element, "name") : NULL;
    if (name && !is_name(name)) {
        xml_fault(element, "name",
                  "a name is a small letter, then up to %d of a-z, 0-9 and _; not \"%.64s\"",
                  RULES_NAME_SIZE - 2, name);
    }
    return name;
}

static void define_named(DefinitionArray *definitions, XmlElement *element, uint32_t layer) {
    const char *name = read_name(element);
    if (name) {
        define(definitions, (Definition){name, element, layer});
    }
}

// NOT_FOUND if the attribute is absent or at fault.
static uint16_t resolve(const Reader *reader, const DefinitionArray *definitions,
                        XmlElement *element, const char *attribute) {
    const char *name = xml_text_or(element, attribute, NULL);
    uint16_t index = name ? find(definitions, name) : NOT_FOUND;
    if (name && index == NOT_FOUND && !reader->incomplete) {
        Spelling spelling = {.typed = name};
        for (uint32_t i = 0; i < definitions->count && reader->faults->count < MAX_HINTS; i++) {
            spelling_offer(&spelling, definitions->items[i].name);
        }
        xml_fault(element, attribute, "there is no %s \"%.64s\"%s",
                  definitions == &reader->types ? "type" : "weapon", name, spelling.hint);
    }
    return index;
}

// The index that this element has the last word on, or NOT_FOUND.
static uint16_t index_held_by(const DefinitionArray *definitions, const XmlElement *element) {
    for (uint32_t i = 0; i < definitions->count; i++) {
        if (definitions->items[i].element == element) {
            return (uint16_t)i;
        }
    }
    return NOT_FOUND;
}

static void read_weapon(Reader *reader, XmlElement *element) {
    Weapon weapon = {0};
    text_copy(weapon.name, sizeof weapon.name, xml_text_or(element, "name", ""));
    uint32_t faults_before = reader->faults->count;
    rules_fields_read(FIELDS_WEAPON, element, &weapon);
    if (reader->faults->count == faults_before && weapon.min_range >= weapon.range) {
        xml_fault(element, "min_range", "min_range must be less than range");
    }
    uint16_t index = index_held_by(&reader->weapons, element);
    if (index != NOT_FOUND) {
        reader->rules->weapons.items[index] = weapon;
    }
}

static char *read_prose(XmlElement *element, const char *attribute, const char *fallback,
                        size_t longest) {
    const char *text = xml_text_or(element, attribute, fallback);
    size_t length = strlen(text);
    if (length > longest) {
        xml_fault(element, attribute, "%s is longer than the limit of %zu bytes", attribute,
                  longest);
    } else if (!text_is_printable(text, length)) {
        xml_fault(element, attribute, "%s holds a control character", attribute);
    }
    return text_duplicate(text);
}

static bool is_structure(const XmlElement *element) {
    return strcmp(xml_name(element), "structure") == 0;
}

static void read_builds(const Reader *reader, XmlElement *element, ThingType *maker,
                        bool in_force) {
    for (XmlElement *each = xml_child(element, "builds"); each; each = xml_next(each)) {
        xml_require(each, "type");
        TypeId made = resolve(reader, &reader->types, each, "type");
        if (made == NOT_FOUND || !in_force) {
            continue;
        }
        const Definition *definition = &reader->types.items[made];
        if (is_structure(definition->element) == maker->structure) {
            xml_fault(each, "type", "%s, and \"%s\" is not one",
                      maker->structure ? "a structure produces only units"
                                       : "a unit builds only structures",
                      definition->name);
        } else if (rules_can_build(maker, made)) {
            xml_fault(each, "type", "\"%s\" is listed twice", definition->name);
        } else if (maker->builds.count == MAX_BUILDS) {
            xml_fault(each, NULL, "more <builds> than the limit of %d", MAX_BUILDS);
        } else {
            array_push(&maker->builds, made);
        }
    }
}

static void read_beats(const Reader *reader, XmlElement *element, ThingType *type) {
    for (XmlElement *each = xml_child(element, "beats"); each; each = xml_next(each)) {
        xml_require(each, "type");
        TypeId beaten = resolve(reader, &reader->types, each, "type");
        if (type->beats.count == MAX_BUILDS) {
            xml_fault(each, NULL, "more <beats> than the limit of %d", MAX_BUILDS);
        } else if (beaten != NOT_FOUND) {
            array_push(&type->beats, beaten);
        }
    }
}

static void read_reflexes(XmlElement *element, ThingType *type) {
    for (XmlElement *each = xml_child(element, "reflex"); each; each = xml_next(each)) {
        const char *name = read_name(each);
        if (type->reflexes.count == RULES_MAX_REFLEXES) {
            xml_fault(each, NULL, "more <reflex> than the limit of %d", RULES_MAX_REFLEXES);
        } else if (name) {
            array_push(&type->reflexes, (Reflex){0});
            text_copy(array_last(&type->reflexes).name, RULES_NAME_SIZE, name);
        }
    }
}

static TypeId read_requirement(const Reader *reader, XmlElement *element, bool in_force) {
    TypeId required = resolve(reader, &reader->types, element, "requires");
    if (required != NOT_FOUND && in_force) {
        const Definition *definition = &reader->types.items[required];
        if (!is_structure(definition->element) || definition->element == element) {
            xml_fault(element, "requires",
                      "requires must name another structure, and \"%s\" is not one",
                      definition->name);
        }
    }
    return required;
}

static void read_type(Reader *reader, XmlElement *element) {
    uint16_t index = index_held_by(&reader->types, element);
    ThingType type = {.structure = is_structure(element)};
    text_copy(type.name, sizeof type.name, xml_text_or(element, "name", ""));
    type.title = read_prose(element, "title", type.name, LONGEST_TITLE);
    type.description = read_prose(element, "description", "", LONGEST_DESCRIPTION);
    rules_fields_read(FIELDS_TYPE, element, &type);
    rules_fields_read(type.structure ? FIELDS_STRUCTURE : FIELDS_UNIT, element, &type);
    type.weapon = resolve(reader, &reader->weapons, element, "weapon");
    type.prerequisite = read_requirement(reader, element, index != NOT_FOUND);
    read_builds(reader, element, &type, index != NOT_FOUND);
    read_beats(reader, element, &type);
    read_reflexes(element, &type);

    if (type.structure) {
        type.radius = type.footprint * METRE / 2;
    } else if (type.builds.count > 0 && type.build_range < type.radius + METRE) {
        xml_fault(element, "build_range",
                  "a unit that builds needs a build_range of at least 1 m more than its radius");
    }
    if (index != NOT_FOUND) {
        reader->rules->types.items[index] = type;
    } else {
        thing_type_free(&type);
    }
}

static void read_match(Reader *reader, XmlElement *element) {
    Rules replaced = {0};
    Rules *rules = index_held_by(&reader->match, element) == NOT_FOUND ? &replaced : reader->rules;
    rules_fields_read(FIELDS_MATCH, element, rules);
    if (!xml_child(element, "start")) {
        xml_fault(element, NULL, "<match> needs at least one <start>");
    }
    for (XmlElement *each = xml_child(element, "start"); each; each = xml_next(each)) {
        xml_require(each, "type");
        TypeId type = resolve(reader, &reader->types, each, "type");
        if (type == NOT_FOUND || rules == &replaced) {
            continue;
        }
        if (rules_type(rules, type)->on_deposit) {
            xml_fault(each, "type", "a player cannot start with what stands only on a deposit");
        } else if (rules->start_types.count == MAX_START_TYPES) {
            xml_fault(each, NULL, "more <start> than the limit of %d", MAX_START_TYPES);
        } else {
            array_push(&rules->start_types, type);
        }
    }
}

// In the document's order, so that rules that were written out read back with the same indices.
static void define_all(Reader *reader, RulesDocument document) {
    for (XmlElement *each = NULL; (each = xml_peek_child(document.root, each));) {
        const char *tag = xml_name(each);
        if (strcmp(tag, "weapon") == 0) {
            define_named(&reader->weapons, each, document.layer);
        } else if (strcmp(tag, "unit") == 0 || is_structure(each)) {
            define_named(&reader->types, each, document.layer);
        } else if (strcmp(tag, "match") == 0) {
            define(&reader->match, (Definition){tag, each, document.layer});
        }
    }
}

static void read_each(Reader *reader, XmlElement *root, const char *tag,
                      void (*read)(Reader *, XmlElement *)) {
    for (XmlElement *each = xml_child(root, tag); each; each = xml_next(each)) {
        read(reader, each);
    }
}

static Rules *create_rules(uint32_t weapons, uint32_t types) {
    Rules *rules = NEW(Rules);
    array_reserve(&rules->weapons, weapons);
    array_reserve(&rules->types, types);
    rules->weapons.count = weapons;
    rules->types.count = types;
    return rules;
}

Rules *rules_from_xml(const RulesDocument *documents, uint32_t count, Faults *faults) {
    uint32_t faults_before = faults->count;
    Reader reader = {.faults = faults};
    for (uint32_t i = 0; i < count; i++) {
        reader.incomplete = reader.incomplete || !documents[i].root;
        define_all(&reader, documents[i]);
    }
    reader.rules = create_rules(reader.weapons.count, reader.types.count);
    for (uint32_t i = 0; i < count; i++) {
        read_each(&reader, documents[i].root, "weapon", read_weapon);
        read_each(&reader, documents[i].root, "unit", read_type);
        read_each(&reader, documents[i].root, "structure", read_type);
    }
    for (uint32_t i = 0; i < count; i++) {
        read_each(&reader, documents[i].root, "match", read_match);
        xml_report_unread(documents[i].root);
    }
    if (reader.match.count == 0 && !reader.incomplete) {
        faults_add(faults, count > 0 ? xml_file(documents[0].root) : NULL, 0,
                   "no file of the rules holds a <match>");
    }
    array_free(&reader.weapons);
    array_free(&reader.types);
    array_free(&reader.match);
    if (faults->count > faults_before || reader.incomplete) {
        rules_destroy(reader.rules);
        return NULL;
    }
    return reader.rules;
}
