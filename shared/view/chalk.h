// What a script has drawn on the map for its author, as plain data.
#pragma once

#include "shared/base/array.h"
#include "shared/base/fixed.h"
#include "shared/base/tick.h"

enum {
    MAX_CHALK_MARKS = 512, // of one script
    CHALK_TEXT_SIZE = 64,
    CHALK_OWN_COLOUR = 1 << 24, // that of the script's player
};

typedef enum ChalkShape {
    CHALK_LINE,
    CHALK_CIRCLE,
    CHALK_TEXT,
    CHALK_SHAPE_COUNT,
} ChalkShape;

// Its points may be off the map.
typedef struct ChalkMark {
    ChalkShape shape;
    Vec2 at;
    Vec2 to;                    // of a line
    Fixed radius;               // of a circle
    char text[CHALK_TEXT_SIZE]; // printable UTF-8
    uint32_t colour;            // 0xRRGGBB, or CHALK_OWN_COLOUR
    Tick until;                 // the first think from then on wipes it
} ChalkMark;

typedef ARRAY(ChalkMark) Chalk;
