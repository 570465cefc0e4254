#include "shared/content/rules_register.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/content/spelling.h"

enum {
    MAX_DEFINITIONS = (CONTENT_MAX_MODS + 1) * RULES_MAX_TYPES,
    MAX_HINTS = FAULTS_MAX_KEPT // each costs a search of every name
};

void register_free(Register *book) {
    for (uint32_t i = 0; i < book->all.count; i++) {
        Definition *definition = book->all.items[i];
        array_free(&definition->builds);
        array_free(&definition->beats);
        array_free(&definition->starts);
        free(definition);
    }
    array_free(&book->all);
    array_free(&book->names);
    array_free(&book->in_force);
}

static uint16_t find(const Register *book, const char *name) {
    for (uint32_t i = 0; i < book->names.count; i++) {
        if (strcmp(book->names.items[i], name) == 0) {
            return (uint16_t)i;
        }
    }
    return NO_INDEX;
}

void register_reserve(Register *book, const char *name) {
    array_push(&book->names, name);
    array_push(&book->in_force, NULL);
}

static void claim_name(Register *book, Definition *definition) {
    uint16_t index = find(book, definition->name);
    if (index == NO_INDEX) {
        index = (uint16_t)book->names.count;
        register_reserve(book, definition->name);
    }
    Definition *earlier = book->in_force.items[index];
    if (earlier && earlier->layer == definition->layer) {
        xml_fault(definition->element, "name", "\"%s\" is already defined, at %s:%d",
                  definition->name, xml_file(earlier->element), xml_line(earlier->element, NULL));
    }
    definition->index = index;
    definition->replaced = earlier;
    book->in_force.items[index] = definition;
}

void register_define(Register *book, XmlElement *element, const char *name, uint32_t layer) {
    if (book->all.count == MAX_DEFINITIONS ||
        (name && book->names.count == RULES_MAX_TYPES && find(book, name) == NO_INDEX)) {
        xml_fault(element, NULL, "more prototypes than the limit of %d", RULES_MAX_TYPES);
        xml_ignore(element);
        return;
    }
    Definition *definition = NEW(Definition);
    *definition = (Definition){name ? name : "", element, layer, .index = NO_INDEX};
    array_push(&book->all, definition);
    if (name) {
        claim_name(book, definition);
    }
}

Mention register_resolve(const Register *book, XmlElement *element, const char *attribute) {
    const char *name = xml_word_or(element, attribute, "");
    uint16_t index = *name ? find(book, name) : NO_INDEX;
    if (index != NO_INDEX && book->in_force.items[index]) {
        return (Mention){element, index};
    }
    if (*name && !book->incomplete) {
        Spelling spelling = {.typed = name};
        for (uint32_t i = 0; i < book->names.count && book->faults->count < MAX_HINTS; i++) {
            if (book->in_force.items[i]) {
                spelling_offer(&spelling, book->names.items[i]);
            }
        }
        xml_fault(element, attribute, "there is no %s \"%.64s\"%s", book->noun, name,
                  spelling.hint);
    }
    return (Mention){0};
}

// Its own name means the one that it replaces; any other, the last of that name.
static void find_parent(const Register *book, Definition *child) {
    XmlElement *element = child->element;
    child->heir = *xml_text_or(element, "inherits", "");
    Mention mention = register_resolve(book, element, "inherits");
    if (!mention.element) {
        return;
    }
    Definition *parent =
        mention.index == child->index ? child->replaced : book->in_force.items[mention.index];
    if (!parent && !book->incomplete) {
        xml_fault(element, "inherits",
                  "\"%s\" inherits from itself, and the game and earlier mods have no such %s",
                  child->name, book->noun);
    } else if (parent && strcmp(xml_name(parent->element), xml_name(element)) != 0) {
        xml_fault(element, "inherits", "a %s cannot inherit from \"%s\", which is a %s",
                  xml_name(element), parent->name, xml_name(parent->element));
    } else {
        child->parent = parent;
    }
}

static void report_circle(const Definition *child) {
    char names[256] = "";
    for (const Definition *each = child->parent; each != child; each = each->parent) {
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s -> ", each->name);
    }
    xml_fault(child->element, "inherits", "these inherit in a cycle: %s -> %s%s", child->name,
              names, child->name);
}

// How many ancestors it has before it meets itself, or one more than the limit.
static uint32_t trace(const Definition *child, bool *circle) {
    uint32_t count = 0;
    const Definition *each = child->parent;
    for (; each && each != child && count <= RULES_MAX_ANCESTORS; each = each->parent) {
        count++;
    }
    *circle = each == child;
    return count;
}

void register_find_parents(Register *book) {
    for (uint32_t i = 0; i < book->all.count; i++) {
        find_parent(book, book->all.items[i]);
    }
    bool circle = false;
    for (uint32_t i = 0; i < book->all.count; i++) {
        Definition *child = book->all.items[i];
        trace(child, &circle);
        if (circle) {
            report_circle(child);
            child->parent = NULL;
        }
    }
    for (uint32_t i = 0; i < book->all.count; i++) {
        Definition *child = book->all.items[i];
        if (trace(child, &circle) > RULES_MAX_ANCESTORS) {
            xml_fault(child->element, "inherits", "more ancestors than the limit of %d",
                      RULES_MAX_ANCESTORS);
            child->parent = NULL;
        }
    }
}
