// The plain attributes of each element of the rules, in tables that both read and write them. To
// add a figure, add a member in rules.h and a row in rules_fields.c.
#pragma once

#include "shared/content/rules.h"
#include "shared/content/xml.h"

typedef enum FieldSet {
    FIELDS_WEAPON,    // of a Weapon
    FIELDS_TYPE,      // of any ThingType
    FIELDS_UNIT,      // of a ThingType that is a unit
    FIELDS_STRUCTURE, // of one that is a structure
    FIELDS_MATCH,     // of the Rules
} FieldSet;

// The first required attribute that the element does not give, or NULL.
const char *rules_fields_lacking(FieldSet set, XmlElement *element);

// Converts to ticks and Fixed. Whatever the XML says, each member ends up within its range.
// With `inherits`, a member that it does not give stays as it is.
void rules_fields_read(FieldSet set, XmlElement *element, bool inherits, void *object);

// Appends ` name="value"` for each, in a form that reads back to the same bits.
void rules_fields_write(FieldSet set, const void *object, ByteArray *out);
