// Rules from parsed documents, and back into one.
#pragma once

#include "shared/content/rules.h"
#include "shared/content/xml.h"

enum {
    RULES_MAX_BUILDS = 30 // of one type
};

typedef struct RulesDocument {
    XmlElement *root; // NULL for a file that could not be read
    uint32_t layer;   // a prototype may replace only one of a lower layer
} RulesDocument;

typedef struct RulesSource {
    const RulesDocument *documents;
    uint32_t count;
    const NameArray *reflexes; // optional: the scripts that there are
    const Rules *in_play;      // optional: see rules_reread
} RulesSource;

// `faults` must be the one that the documents were parsed with. NULL after a fault.
Rules *rules_from_xml(const RulesSource *source, Faults *faults);

// Appends one document.
void rules_to_xml(const Rules *rules, ByteArray *out);
