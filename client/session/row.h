// Where the structures go when one is dragged: walls edge to edge, relays as far apart as keeps
// their link, extractors on each deposit in the circle, and the rest with lanes between.
#pragma once

#include "shared/view/placement.h"

enum {
    MAX_ROW = MAX_QUEUED_ORDERS
};

// In the order to build them.
typedef struct Row {
    uint32_t count;
    Vec2 sites[MAX_ROW];
    Refusal refusals[MAX_ROW];
} Row;

typedef struct RowDef {
    const Rules *rules;
    const Map *map;
    const Ground *ground;
    TypeId type;
    Vec2 from, to; // the same for a plain click
} RowDef;

// It has at least one site.
void row_lay_out(Row *row, const RowDef *def);
