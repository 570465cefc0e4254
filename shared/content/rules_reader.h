// What the files that turn XML into rules share.
#pragma once

#include "shared/content/rules_register.h"
#include "shared/content/rules_xml.h"

typedef struct RulesReader {
    const RulesSource *source;
    Faults *faults;
    Register weapons, types, match;
} RulesReader;

// rules_review.c: the faults that show only between prototypes, once all of them have been read.
void rules_review(const RulesReader *reader);
