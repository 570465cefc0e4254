// The discs as the caller last described them, and what an index has yet to hear of.
#pragma once

#include "shared/spatial/spatial.h"

// Wider discs are few, and are dealt with apart so that they widen nobody else's search.
enum {
    SMALL_RADIUS = 2 * METRE
};

typedef struct Disc {
    uint64_t serial; // counts the additions from 1; 0 when there is no such disc
    Fixed radius;
    uint32_t slot; // in `ids`
} Disc;

// A zeroed set is empty.
typedef struct Discs {
    ARRAY(Disc) by_id;
    Vec2Array centres; // by id
    IndexArray ids;
    uint64_t additions;
    Fixed widest_small, widest; // of all that were ever added

    // Since the last discs_settle:
    IndexArray changed; // the ids that were added or removed, perhaps more than once
    bool renewed;       // too many were to list them
    bool moved;
} Discs;

void discs_free(Discs *discs);
void discs_reserve(Discs *discs, uint32_t count, SpatialId ids);

void discs_add(Discs *discs, SpatialId id, Vec2 centre, Fixed radius);
void discs_remove(Discs *discs, SpatialId id);
void discs_move_all(Discs *discs, const Vec2 *centres);
void discs_settle(Discs *discs);

// The least and the greatest coordinates of the centres.
void discs_bounds(const Discs *discs, Vec2 *low, Vec2 *high);

static inline void discs_move(Discs *discs, SpatialId id, Vec2 centre) {
    discs->moved |= !vec2_equal(discs->centres.items[id], centre);
    discs->centres.items[id] = centre;
}

static inline bool discs_contain(const Discs *discs, SpatialId id) {
    return id < discs->by_id.count && discs->by_id.items[id].serial != 0;
}

static inline bool discs_are_settled(const Discs *discs) {
    return !discs->moved && !discs->renewed && discs->changed.count == 0;
}

static inline bool discs_added_before(const Discs *discs, SpatialId a, SpatialId b) {
    return discs->by_id.items[a].serial < discs->by_id.items[b].serial;
}
