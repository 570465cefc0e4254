// First every name gets its index, so that a reference can lead to any file. Then each prototype is
// read over a copy of its parent, even one that a mod has replaced. Those in force are reviewed
// together, and make the rules.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/rules_fields.h"
#include "shared/content/rules_reader.h"
#include "shared/content/spelling.h"

enum {
    MAX_LISTED = 64, // of <beats>, and of <start>
    LONGEST_TITLE = 63,
    LONGEST_DESCRIPTION = 255,
};

// Its parent, if it has one, has been read.
typedef void Read(RulesReader *reader, Definition *definition);

static bool is_name(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return text[0] >= 'a' && length > 0 && length < RULES_NAME_SIZE && !text[length];
}

// NULL if it has none.
static const char *read_name(XmlElement *element) {
    const char *name = xml_require(element, "name") ? xml_word(element, "name") : NULL;
    if (name && !is_name(name)) {
        xml_fault(element, "name",
                  "a name is a letter, then up to %d of a-z, 0-9 and _; not \"%.64s\"",
                  RULES_NAME_SIZE - 2, name);
    }
    return name;
}

// Whoever gives only a part of what they replace most likely meant to inherit the rest, so that is
// one fault, and not one for each attribute.
static void suggest_inheriting(Definition *definition, FieldSet set) {
    const Definition *replaced = definition->replaced;
    if (definition->heir || !replaced || replaced->layer == definition->layer) {
        return;
    }
    const char *lacking = rules_fields_lacking(set, definition->element);
    if (lacking) {
        xml_fault(definition->element, NULL,
                  "this replaces all of \"%s\", but has no %s; to change only a part, add "
                  "inherits=\"%s\"",
                  definition->name, lacking, definition->name);
        definition->heir = true;
    }
}

static void read_fields(const RulesReader *reader, Definition *definition, FieldSet set,
                        void *object) {
    uint32_t faults_before = reader->faults->count;
    suggest_inheriting(definition, set);
    rules_fields_read(set, definition->element, definition->heir, object);
    definition->flawed |= reader->faults->count > faults_before;
}

// An empty attribute takes away what was inherited.
static void amend(const Register *book, XmlElement *element, const char *attribute,
                  Mention *mention) {
    if (xml_text_or(element, attribute, NULL)) {
        *mention = register_resolve(book, element, attribute);
    }
}

static void read_likeness(const Register *book, Definition *definition) {
    const Definition *parent = definition->parent;
    if (parent) {
        definition->like = parent->index == definition->index
                               ? parent->like
                               : (Mention){definition->element, parent->index};
    }
    amend(book, definition->element, "like", &definition->like);
}

static void read_weapon(RulesReader *reader, Definition *definition) {
    Weapon *weapon = &definition->weapon;
    if (definition->parent) {
        *weapon = definition->parent->weapon;
    }
    text_copy(weapon->name, sizeof weapon->name, definition->name);
    read_fields(reader, definition, FIELDS_WEAPON, weapon);
    read_likeness(&reader->weapons, definition);
    if (!definition->flawed && weapon->min_range >= weapon->range) {
        definition->flawed = true;
        xml_fault(definition->element, "min_range", "min_range must be less than range");
    }
}

// It lasts as long as the document.
static const char *read_prose(XmlElement *element, const char *attribute, const char *fallback,
                              size_t longest) {
    const char *text = xml_text_or(element, attribute, NULL);
    if (text && strlen(text) > longest) {
        xml_fault(element, attribute, "%s is longer than the limit of %zu bytes", attribute,
                  longest);
    } else if (text && !text_is_printable(text, strlen(text))) {
        xml_fault(element, attribute, "%s holds a control character", attribute);
    }
    return text ? text : fallback;
}

static Mention read_listed_type(const RulesReader *reader, XmlElement *entry) {
    if (xml_require(entry, "type") && !*xml_word(entry, "type")) {
        xml_fault(entry, "type", "type must name a unit or a structure");
    }
    return register_resolve(&reader->types, entry, "type");
}

static bool has_room(XmlElement *entry, uint32_t count, uint32_t limit) {
    return count < limit ||
           xml_fault(entry, NULL, "more <%s> than the limit of %u", xml_name(entry), limit);
}

// An heir's list starts as its parent's. It may name again what it has from there, as two mods that
// know nothing of each other would.
static void read_types(const RulesReader *reader, const Definition *definition, const char *tag,
                       uint32_t limit, MentionArray *list) {
    uint32_t inherited = list->count;
    for (XmlElement *entry = xml_child(definition->element, tag); entry; entry = xml_next(entry)) {
        Mention mention = read_listed_type(reader, entry);
        bool removes = xml_flag_or(entry, "remove", false);
        uint32_t at = 0;
        while (at < list->count && list->items[at].index != mention.index) {
            at++;
        }
        if (!mention.element) {
            continue;
        }
        if (removes && at < inherited) {
            array_remove_range(list, at, 1);
            inherited--;
        } else if (removes && !definition->heir) {
            xml_fault(entry, "remove", "only what is inherited can be removed");
        } else if (at >= inherited && at < list->count) {
            xml_fault(entry, "type", "\"%s\" is listed twice", xml_text(entry, "type"));
        } else if (!removes && at == list->count && has_room(entry, list->count, limit)) {
            array_push(list, mention);
        }
    }
}

static void find_reflex(const NameArray *scripts, XmlElement *entry, const char *name) {
    Spelling spelling = {.typed = name};
    for (uint32_t i = 0; i < scripts->count; i++) {
        if (text_equal_folded(scripts->items[i], name)) {
            return;
        }
        spelling_offer(&spelling, scripts->items[i]);
    }
    xml_fault(entry, "name", "there is no reflexes/%s.lua%s", name, spelling.hint);
}

// As read_types.
static void read_reflexes(const RulesReader *reader, Definition *definition) {
    ThingType *type = &definition->type;
    uint32_t inherited = type->reflexes.count;
    for (XmlElement *entry = xml_child(definition->element, "reflex"); entry;
         entry = xml_next(entry)) {
        const char *name = read_name(entry);
        bool removes = xml_flag_or(entry, "remove", false);
        if (!name || !is_name(name)) {
            continue;
        }
        if (reader->source->reflexes) {
            find_reflex(reader->source->reflexes, entry, name);
        }
        uint32_t at = 0;
        while (at < type->reflexes.count && strcmp(type->reflexes.items[at].name, name) != 0) {
            at++;
        }
        if (removes && at < inherited) {
            array_remove_range(&type->reflexes, at, 1);
            inherited--;
        } else if (removes && !definition->heir) {
            xml_fault(entry, "remove", "only what is inherited can be removed");
        } else if (at >= inherited && at < type->reflexes.count) {
            xml_fault(entry, "name", "\"%s\" is listed twice", name);
        } else if (!removes && at == type->reflexes.count &&
                   has_room(entry, at, RULES_MAX_REFLEXES)) {
            array_push(&type->reflexes, (Reflex){0});
            text_copy(array_last(&type->reflexes).name, RULES_NAME_SIZE, name);
        }
    }
}

static void inherit_type(Definition *heir, const Definition *parent) {
    heir->type = parent->type;
    memset(&heir->type.reflexes, 0, sizeof heir->type.reflexes);
    array_assign(&heir->type.reflexes, &parent->type.reflexes);
    array_assign(&heir->builds, &parent->builds);
    array_assign(&heir->beats, &parent->beats);
    heir->armament = parent->armament;
    heir->prerequisite = parent->prerequisite;
}

static void read_type(RulesReader *reader, Definition *definition) {
    XmlElement *element = definition->element;
    ThingType *type = &definition->type;
    *type = (ThingType){.title = definition->name, .description = ""};
    if (definition->parent) {
        inherit_type(definition, definition->parent);
    }
    text_copy(type->name, sizeof type->name, definition->name);
    type->structure = strcmp(xml_name(element), "structure") == 0;
    type->title = read_prose(element, "title", type->title, LONGEST_TITLE);
    type->description = read_prose(element, "description", type->description, LONGEST_DESCRIPTION);
    read_fields(reader, definition, FIELDS_TYPE, type);
    read_fields(reader, definition, type->structure ? FIELDS_STRUCTURE : FIELDS_UNIT, type);
    if (type->structure) {
        type->radius = type->footprint * METRE / 2;
    }
    amend(&reader->weapons, element, "weapon", &definition->armament);
    amend(&reader->types, element, "requires", &definition->prerequisite);
    read_likeness(&reader->types, definition);
    read_types(reader, definition, "builds", RULES_MAX_BUILDS, &definition->builds);
    read_types(reader, definition, "beats", MAX_LISTED, &definition->beats);
    read_reflexes(reader, definition);
}

// A type may be among the starts several times, so an heir's own replace its parent's.
static void read_match(RulesReader *reader, Definition *definition) {
    XmlElement *first = xml_child(definition->element, "start");
    if (definition->parent) {
        definition->match = definition->parent->match;
    }
    read_fields(reader, definition, FIELDS_MATCH, &definition->match);
    if (!first && definition->parent) {
        array_assign(&definition->starts, &definition->parent->starts);
    } else if (!first && !definition->heir) {
        xml_fault(definition->element, NULL, "<match> needs at least one <start>");
    }
    for (XmlElement *entry = first; entry; entry = xml_next(entry)) {
        Mention mention = read_listed_type(reader, entry);
        if (mention.element && has_room(entry, definition->starts.count, MAX_LISTED)) {
            array_push(&definition->starts, mention);
        }
    }
}

static void read_after_parent(RulesReader *reader, Definition *definition, Read *read) {
    if (definition->read) {
        return;
    }
    Definition *parent = definition->parent;
    if (parent) {
        read_after_parent(reader, parent, read);
    }
    definition->read = true;
    definition->flawed = parent ? parent->flawed : definition->heir;
    read(reader, definition);
}

static void read_all(RulesReader *reader, Register *book, Read *read) {
    register_find_parents(book);
    for (uint32_t i = 0; i < book->all.count; i++) {
        read_after_parent(reader, book->all.items[i], read);
    }
}

// In the document's order, so that rules that were written out read back with the same indices.
static void define_all(RulesReader *reader, RulesDocument document) {
    for (XmlElement *each = NULL; (each = xml_peek_child(document.root, each));) {
        const char *tag = xml_name(each);
        if (strcmp(tag, "weapon") == 0) {
            register_define(&reader->weapons, each, read_name(each), document.layer);
        } else if (strcmp(tag, "unit") == 0 || strcmp(tag, "structure") == 0) {
            register_define(&reader->types, each, read_name(each), document.layer);
        } else if (strcmp(tag, "match") == 0) {
            register_define(&reader->match, each, tag, document.layer);
        }
    }
    static const char *const tags[] = {"weapon", "unit", "structure", "match"};
    for (size_t i = 0; i < COUNT_OF(tags); i++) {
        for (XmlElement *each = xml_child(document.root, tags[i]); each;) {
            each = xml_next(each); // which counts as asking for it
        }
    }
}

static void register_names(RulesReader *reader) {
    const RulesSource *source = reader->source;
    for (uint32_t i = 0; source->in_play && i < source->in_play->weapons.count; i++) {
        register_reserve(&reader->weapons, source->in_play->weapons.items[i].name);
    }
    for (uint32_t i = 0; source->in_play && i < source->in_play->types.count; i++) {
        register_reserve(&reader->types, source->in_play->types.items[i].name);
    }
    bool incomplete = false;
    for (uint32_t i = 0; i < source->count; i++) {
        incomplete |= !source->documents[i].root;
        define_all(reader, source->documents[i]);
    }
    reader->weapons.incomplete = reader->types.incomplete = reader->match.incomplete = incomplete;
    if (reader->match.all.count == 0 && !incomplete) {
        faults_add(reader->faults, source->count > 0 ? xml_file(source->documents[0].root) : NULL,
                   0, "no file of the rules holds a <match>");
    }
}

static uint16_t index_of(Mention mention) {
    return mention.element ? mention.index : NO_INDEX;
}

static TypeIdArray indices_of(const MentionArray *mentions) {
    TypeIdArray ids = {0};
    for (uint32_t i = 0; i < mentions->count; i++) {
        array_push(&ids, mentions->items[i].index);
    }
    return ids;
}

static ThingType finish_type(const Rules *rules, const Definition *definition) {
    ThingType type = definition->type;
    type.title = text_duplicate(type.title);
    type.description = text_duplicate(type.description);
    memset(&type.reflexes, 0, sizeof type.reflexes);
    array_assign(&type.reflexes, &definition->type.reflexes);
    type.like = definition->like.element ? &rules->types.items[definition->like.index] : NULL;
    type.weapon = index_of(definition->armament);
    type.prerequisite = index_of(definition->prerequisite);
    type.builds = indices_of(&definition->builds);
    type.beats = indices_of(&definition->beats);
    return type;
}

static Rules *finish_rules(const RulesReader *reader) {
    const Definition *match = reader->match.in_force.items[0];
    Rules *rules = NEW(Rules);
    *rules = match->match;
    rules->start_types = indices_of(&match->starts);
    array_reserve(&rules->weapons, reader->weapons.in_force.count);
    for (uint32_t i = 0; i < reader->weapons.in_force.count; i++) {
        const Definition *definition = reader->weapons.in_force.items[i];
        array_push(&rules->weapons, definition->weapon);
        if (definition->like.element) {
            rules->weapons.items[i].like = &rules->weapons.items[definition->like.index];
        }
    }
    array_reserve(&rules->types, reader->types.in_force.count);
    for (uint32_t i = 0; i < reader->types.in_force.count; i++) {
        ThingType type = finish_type(rules, reader->types.in_force.items[i]);
        array_push(&rules->types, type);
    }
    return rules;
}

Rules *rules_from_xml(const RulesSource *source, Faults *faults) {
    uint32_t faults_before = faults->count;
    RulesReader reader = {source, faults, .weapons = {"weapon", .faults = faults},
                          .types = {"type", .faults = faults},
                          .match = {"match", .faults = faults}};
    register_names(&reader);
    read_all(&reader, &reader.weapons, read_weapon);
    read_all(&reader, &reader.types, read_type);
    read_all(&reader, &reader.match, read_match);
    rules_review(&reader);
    for (uint32_t i = 0; i < source->count; i++) {
        xml_report_unread(source->documents[i].root);
    }
    bool sound = faults->count == faults_before && !reader.match.incomplete;
    Rules *rules = sound ? finish_rules(&reader) : NULL;
    for (uint32_t i = 0; i < reader.types.all.count; i++) {
        array_free(&reader.types.all.items[i]->type.reflexes);
    }
    register_free(&reader.weapons);
    register_free(&reader.types);
    register_free(&reader.match);
    return rules;
}
