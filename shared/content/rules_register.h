// The prototypes that some documents define: which has the last word on each name, and which
// inherits from which. For rules_from_xml.c.
#pragma once

#include "shared/content/rules.h"
#include "shared/content/xml.h"

enum {
    NO_INDEX = TYPE_NONE,
    RULES_MAX_ANCESTORS = 64
};

// An element's use of a prototype's name. A zeroed one is none.
typedef struct Mention {
    XmlElement *element;
    uint16_t index;
} Mention;

typedef ARRAY(Mention) MentionArray;

typedef struct Definition Definition;

struct Definition {
    const char *name; // empty if it has none
    XmlElement *element;
    uint32_t layer;
    uint16_t index;       // of its name, or NO_INDEX
    Definition *replaced; // had the name before it
    Definition *parent;
    bool heir;   // it says that it inherits, though its parent may be at fault
    bool read;   // what follows is filled in
    bool flawed; // a figure is at fault, here or in an ancestor, and so is not to be compared

    union {
        Weapon weapon;
        ThingType type;
        Rules match;
    };
    Mention like, armament, prerequisite;
    MentionArray builds, beats, starts;
};

typedef ARRAY(Definition *) DefinitionArray;

// One set of names. Fill in the first two.
typedef struct Register {
    const char *noun;
    const Faults *faults;
    bool incomplete;           // a name that is not found may be in a file that could not be read
    DefinitionArray all;       // in the order of the documents
    ARRAY(const char *) names; // by index,
    DefinitionArray in_force;  // like these. NULL for a name that is only reserved
} Register;

void register_free(Register *book);

// Gives a name the next index, before anything defines it.
void register_reserve(Register *book, const char *name);
// `name` is NULL for an element that lacks one, which is still read for its other faults.
void register_define(Register *book, XmlElement *element, const char *name, uint32_t layer);
// After the last definition. No line of parents is then a circle, or longer than the limit.
void register_find_parents(Register *book);

// None if the attribute is absent, empty or at fault.
Mention register_resolve(const Register *book, XmlElement *element, const char *attribute);
