// Where a structure may stand. The simulation, the placement preview and AIs all ask here.
#pragma once

#include "shared/path/ground.h"
#include "shared/view/order.h"

// The site that a click means: on the nearest deposit, if the type needs one and one is close, and
// otherwise with its edges on whole metres.
Vec2 placement_snap(const Map *map, const ThingType *type, Vec2 point);

// Checks a snapped site against the terrain, the deposits and the structures that `ground` knows.
// Units do not count: they are asked to leave.
Refusal placement_check(const Map *map, const Ground *ground, const ThingType *type, Vec2 site);

static inline CellRect placement_cells(const ThingType *type, Vec2 site) {
    return cell_rect_around(site, type->radius);
}

// The widths of all the units in the rules, for terrain_create.
uint32_t placement_widths(const Rules *rules);
