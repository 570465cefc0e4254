// Rules that are as odd as the schema allows, for property tests.
#pragma once

#include "shared/base/random.h"
#include "shared/content/rules.h"

// A number that data/schemas/rules.xsd bounds.
typedef struct Bounds {
    char element[16]; // "unit", "structure", "weapon" or "match"
    char attribute[32];
    double low, high;
    bool whole;
} Bounds;

typedef ARRAY(Bounds) BoundsArray;

BoundsArray wild_rules_bounds(void);

// A file for a mod that changes every prototype of `base`, mostly to the ends of the ranges. Rules
// with the same `shapes` can follow each other in one match. The caller frees it.
char *wild_rules_write(const Rules *base, uint64_t shapes, uint64_t figures);
