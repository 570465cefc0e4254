// What each kind of index does for spatial.c, and the rules that the kinds must agree on.
#pragma once

#include "shared/spatial/discs.h"

// The state of a search for the nearest disc.
typedef struct Nearest {
    const Discs *discs;
    const SpatialQuery *query;
    SpatialId skipped;
    SpatialId best;
    int64_t bound; // the squared distance beyond which nothing can win
} Nearest;

typedef struct IndexKind {
    // The index keeps the pointer.
    void *(*create)(const Discs *discs);
    void (*destroy)(void *index);
    // Optional; see spatial_reserve.
    void (*reserve)(void *index, uint32_t count, SpatialId ids);
    // Catches up with the discs. The calls below need that done.
    void (*repair)(void *index);
    // Optional; after a repair.
    void (*tidy)(void *index);
    // Appends the discs whose centres are no farther than `reach` from `centre`.
    void (*gather)(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out);
    // Offers at least every disc that is within the search's final bound.
    void (*search)(void *index, Nearest *nearest);
    // Appends the pairs in which both discs are small.
    void (*small_pairs)(void *index, Fixed margin, SpatialPairArray *out);
    bool (*validate)(void *index);
} IndexKind;

static inline bool filter_accepts(SpatialFilter filter, SpatialId id) {
    return !filter.accept || filter.accept(filter.user, id);
}

// The square of a distance to stay below. Nothing is below one that is negative.
static inline int64_t limit_squared(int64_t distance) {
    return distance > 0 ? distance * distance : 0;
}

static inline bool nearest_wins_tie(const Nearest *nearest, SpatialId id) {
    if (nearest->best == SPATIAL_NONE) {
        return true;
    }
    const Vec2 *centres = nearest->discs->centres.items;
    int order = vec2_compare(centres[id], centres[nearest->best]);
    return order != 0 ? order < 0 : discs_added_before(nearest->discs, id, nearest->best);
}

static inline void nearest_offer(Nearest *nearest, SpatialId id, int64_t distance_squared) {
    bool better = distance_squared < nearest->bound ||
                  (distance_squared == nearest->bound && nearest_wins_tie(nearest, id));
    if (better && id != nearest->skipped && filter_accepts(nearest->query->filter, id)) {
        nearest->best = id;
        nearest->bound = distance_squared;
    }
}
