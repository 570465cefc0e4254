#include "shared/spatial/discs.h"

#include <assert.h>

#include "shared/base/handle.h"
#include "shared/base/macros.h"

enum {
    CHANGES_ALWAYS_LISTED = 16
};

void discs_free(Discs *discs) {
    array_free(&discs->by_id);
    array_free(&discs->centres);
    array_free(&discs->ids);
    array_free(&discs->changed);
}

void discs_reserve(Discs *discs, uint32_t count, SpatialId ids) {
    array_reserve(&discs->by_id, ids);
    array_reserve(&discs->centres, ids);
    array_reserve(&discs->ids, count);
    array_reserve(&discs->changed, CHANGES_ALWAYS_LISTED + count);
}

static void note_change(Discs *discs, SpatialId id) {
    if (discs->changed.count < CHANGES_ALWAYS_LISTED + discs->ids.count / 3) {
        array_push(&discs->changed, id);
    } else {
        discs->renewed = true;
    }
}

void discs_add(Discs *discs, SpatialId id, Vec2 centre, Fixed radius) {
    assert(id < HANDLE_CAPACITY && !discs_contain(discs, id) && radius >= 0);
    array_cover(&discs->by_id, id);
    array_cover(&discs->centres, id);
    discs->by_id.items[id] = (Disc){++discs->additions, radius, discs->ids.count};
    discs->centres.items[id] = centre;
    array_push(&discs->ids, id);
    discs->widest = MAX(discs->widest, radius);
    if (radius <= SMALL_RADIUS) {
        discs->widest_small = MAX(discs->widest_small, radius);
    }
    note_change(discs, id);
}

void discs_remove(Discs *discs, SpatialId id) {
    assert(discs_contain(discs, id));
    uint32_t slot = discs->by_id.items[id].slot;
    discs->by_id.items[array_last(&discs->ids)].slot = slot;
    array_remove_swap(&discs->ids, slot);
    discs->by_id.items[id].serial = 0;
    note_change(discs, id);
}

void discs_move_all(Discs *discs, const Vec2 *centres) {
    Vec2 *own = discs->centres.items;
    Fixed difference = 0;
    for (uint32_t i = 0; i < discs->ids.count; i++) {
        SpatialId id = discs->ids.items[i];
        difference |= (own[id].x ^ centres[id].x) | (own[id].y ^ centres[id].y);
        own[id] = centres[id];
    }
    discs->moved |= difference != 0;
}

void discs_settle(Discs *discs) {
    discs->changed.count = 0;
    discs->renewed = discs->moved = false;
}

void discs_bounds(const Discs *discs, Vec2 *low, Vec2 *high) {
    Vec2 least = discs->ids.count ? discs->centres.items[discs->ids.items[0]] : (Vec2){0, 0};
    Vec2 greatest = least;
    for (uint32_t i = 0; i < discs->ids.count; i++) {
        Vec2 centre = discs->centres.items[discs->ids.items[i]];
        least = (Vec2){MIN(least.x, centre.x), MIN(least.y, centre.y)};
        greatest = (Vec2){MAX(greatest.x, centre.x), MAX(greatest.y, centre.y)};
    }
    *low = least;
    *high = greatest;
}
