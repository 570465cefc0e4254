// A square of 16 by 16 spots, small enough to flood with a few word operations.
//
// Patches tile the map with their edges shared. Each unbroken run of free spots on a shared edge
// has a gate in its middle. Every way across the map can be bent to pass from gate to gate, so a
// search over gates misses nothing.
#pragma once

#include "shared/path/bitmap.h"

enum {
    PATCH_SIDE = 16,
    PATCH_PITCH = PATCH_SIDE - 1,
    PATCH_WORDS = 4,
    PATCH_MOST_GATES = 4 * PATCH_SIDE / 2
};

typedef struct Patch {
    Spot corner;
    uint64_t words[PATCH_WORDS]; // four rows in each
} Patch;

typedef enum PatchEdge {
    EDGE_WEST,
    EDGE_NORTH,
    EDGE_EAST,
    EDGE_SOUTH,
    EDGE_COUNT,
} PatchEdge;

// The map's own edge has none.
typedef struct PatchGates {
    Spot spots[PATCH_MOST_GATES];
    PatchEdge edges[PATCH_MOST_GATES];
    int32_t count;
} PatchGates;

Patch patch_load(const Bitmap *spots, int32_t column, int32_t row);
void patch_find_gates(const Patch *patch, PatchGates *out);

// Moves one connected part of the patch into `part`. False when nothing is left.
bool patch_take_part(Patch *patch, Patch *part);

// Estimates the way from a spot to each target without leaving the patch, or gives NO_WAY. Returns
// the steps of work that it took.
int32_t patch_measure(const Patch *patch, Spot from, const Spot *targets, int32_t count, Cost *out);

// Appends the turns of a shortest way between two spots, and then `to`. False if there is none.
bool patch_find_way(const Patch *patch, Spot from, Spot to, SpotArray *out);

// Whether the spot is within the patch, and free.
static inline bool patch_has(const Patch *patch, Spot spot) {
    uint32_t x = (uint32_t)(spot.x - patch->corner.x);
    uint32_t y = (uint32_t)(spot.y - patch->corner.y);
    return (x | y) < PATCH_SIDE && patch->words[y / 4] >> (y % 4 * PATCH_SIDE + x) & 1;
}

static inline bool patch_is_all_free(const Patch *patch) {
    return (patch->words[0] & patch->words[1] & patch->words[2] & patch->words[3]) == UINT64_MAX;
}
