// Rules from parsed documents, and back into one.
#pragma once

#include "shared/content/rules.h"
#include "shared/content/xml.h"

typedef struct RulesDocument {
    XmlElement *root; // NULL for a file that could not be read
    uint32_t layer;   // a prototype may replace only one of a lower layer
} RulesDocument;

// `faults` must be the one that the documents were parsed with. NULL after a fault.
Rules *rules_from_xml(const RulesDocument *documents, uint32_t count, Faults *faults);

// Appends one document.
void rules_to_xml(const Rules *rules, ByteArray *out);
