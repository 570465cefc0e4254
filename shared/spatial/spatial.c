// An index finds centres; this file turns that into answers about discs. A search for rims must
// reach farther by the widest radius, so the few large discs are kept in a second index as well,
// and the search among the many reaches only as far as a small disc needs.
#include "shared/spatial/spatial.h"

#include <assert.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/spatial/delaunay.h"
#include "shared/spatial/grid.h"

typedef struct Layer {
    Discs discs;
    void *index;
} Layer;

struct Spatial {
    const IndexKind *kind;
    Layer all, large;
    Delaunay *graph; // under the grid: the triangulation, once asked for and until the next change
    IndexArray found;
    SpatialMesh listing;
};

// No two points are farther apart than this, and its square fits.
static const int64_t FARTHEST = INT32_MAX;

Spatial *spatial_create(SpatialKind kind, Vec2 extent) {
    assert(MAX(extent.x, extent.y) <= 2048 * METRE);
    (void)extent;
    Spatial *spatial = NEW(Spatial);
    spatial->kind = kind == SPATIAL_GRID ? &grid_kind : &delaunay_kind;
    spatial->all.index = spatial->kind->create(&spatial->all.discs);
    spatial->large.index = spatial->kind->create(&spatial->large.discs);
    return spatial;
}

static void drop_graph(Spatial *spatial) {
    if (spatial->graph) {
        delaunay_kind.destroy(spatial->graph);
        spatial->graph = NULL;
    }
}

void spatial_destroy(Spatial *spatial) {
    if (!spatial) {
        return;
    }
    drop_graph(spatial);
    spatial->kind->destroy(spatial->all.index);
    spatial->kind->destroy(spatial->large.index);
    discs_free(&spatial->all.discs);
    discs_free(&spatial->large.discs);
    array_free(&spatial->found);
    array_free(&spatial->listing.triangles);
    array_free(&spatial->listing.edges);
    free(spatial);
}

void spatial_reserve(Spatial *spatial, uint32_t count, SpatialId ids) {
    discs_reserve(&spatial->all.discs, count, ids);
    if (spatial->kind->reserve) {
        spatial->kind->reserve(spatial->all.index, count, ids);
    }
}

void spatial_add(Spatial *spatial, SpatialId id, Vec2 centre, Fixed radius) {
    discs_add(&spatial->all.discs, id, centre, radius);
    if (radius > SMALL_RADIUS) {
        discs_add(&spatial->large.discs, id, centre, radius);
    }
}

void spatial_remove(Spatial *spatial, SpatialId id) {
    discs_remove(&spatial->all.discs, id);
    if (discs_contain(&spatial->large.discs, id)) {
        discs_remove(&spatial->large.discs, id);
    }
}

void spatial_move(Spatial *spatial, SpatialId id, Vec2 centre) {
    assert(spatial_contains(spatial, id));
    discs_move(&spatial->all.discs, id, centre);
    if (discs_contain(&spatial->large.discs, id)) {
        discs_move(&spatial->large.discs, id, centre);
    }
}

void spatial_move_all(Spatial *spatial, const Vec2 *centres) {
    discs_move_all(&spatial->all.discs, centres);
    discs_move_all(&spatial->large.discs, centres);
}

static void *repaired(Spatial *spatial, Layer *layer) {
    if (!discs_are_settled(&layer->discs)) {
        spatial->kind->repair(layer->index);
        discs_settle(&layer->discs);
        drop_graph(spatial);
    }
    return layer->index;
}

void spatial_repair(Spatial *spatial) {
    repaired(spatial, &spatial->all);
}

void spatial_tidy(Spatial *spatial) {
    array_reserve(&spatial->found, spatial->all.discs.ids.count);
    if (spatial->kind->tidy) {
        spatial->kind->tidy(repaired(spatial, &spatial->all));
    }
}

bool spatial_contains(const Spatial *spatial, SpatialId id) {
    return discs_contain(&spatial->all.discs, id);
}

// The discs of a layer whose centres are within `reach`, until the next call.
static const IndexArray *gather(Spatial *spatial, Layer *layer, Vec2 centre, int64_t reach,
                                SpatialId hint) {
    spatial->found.count = 0;
    if (layer->discs.ids.count > 0 && reach >= 0) {
        spatial->kind->gather(repaired(spatial, layer), centre, MIN(reach, FARTHEST), hint,
                              &spatial->found);
    }
    return &spatial->found;
}

// Appends those discs of a layer, no wider than `widest`, that reach into the circle.
static void within_layer(Spatial *spatial, Layer *layer, Fixed widest, const SpatialQuery *query,
                         SpatialId skipped, IndexArray *out) {
    const Discs *discs = &layer->discs;
    const IndexArray *found =
        gather(spatial, layer, query->centre, (int64_t)query->radius + widest, query->hint);
    for (uint32_t i = 0; i < found->count; i++) {
        SpatialId id = found->items[i];
        Fixed radius = discs->by_id.items[id].radius;
        int64_t reach = MIN((int64_t)query->radius + radius, FARTHEST);
        if (radius <= widest && id != skipped &&
            vec2_distance_squared(discs->centres.items[id], query->centre) <= reach * reach &&
            filter_accepts(query->filter, id)) {
            array_push(out, id);
        }
    }
}

static void within(Spatial *spatial, const SpatialQuery *query, SpatialId skipped,
                   IndexArray *out) {
    out->count = 0;
    if (query->radius >= 0) {
        const Discs *discs = &spatial->all.discs;
        within_layer(spatial, &spatial->all, discs->widest_small, query, skipped, out);
        within_layer(spatial, &spatial->large, discs->widest, query, skipped, out);
    }
}

static SpatialId nearest(Spatial *spatial, const SpatialQuery *query, SpatialId skipped) {
    Nearest search = {.discs = &spatial->all.discs,
                      .query = query,
                      .skipped = skipped,
                      .best = SPATIAL_NONE,
                      .bound = fixed_square(query->radius)};
    if (search.discs->ids.count > 0 && query->radius >= 0) {
        spatial->kind->search(repaired(spatial, &spatial->all), &search);
    }
    return search.best;
}

static SpatialQuery query_round(const Spatial *spatial, SpatialId id, Fixed radius,
                                SpatialFilter filter) {
    assert(spatial_contains(spatial, id));
    return (SpatialQuery){spatial->all.discs.centres.items[id], radius, filter, id};
}

void spatial_within(Spatial *spatial, const SpatialQuery *query, IndexArray *out) {
    within(spatial, query, SPATIAL_NONE, out);
}

void spatial_within_of(Spatial *spatial, SpatialId id, Fixed radius, SpatialFilter filter,
                       IndexArray *out) {
    SpatialQuery query = query_round(spatial, id, radius, filter);
    within(spatial, &query, id, out);
}

SpatialId spatial_nearest(Spatial *spatial, const SpatialQuery *query) {
    return nearest(spatial, query, SPATIAL_NONE);
}

SpatialId spatial_nearest_to(Spatial *spatial, SpatialId id, Fixed radius, SpatialFilter filter) {
    SpatialQuery query = query_round(spatial, id, radius, filter);
    return nearest(spatial, &query, id);
}

// Appends the pairs of a large disc with the others of a layer that are no wider than `widest`.
static void pair_large(Spatial *spatial, SpatialId id, Layer *layer, Fixed widest, Fixed margin,
                       SpatialPairArray *out) {
    const Discs *discs = &layer->discs;
    Vec2 centre = discs->centres.items[id];
    Fixed radius = discs->by_id.items[id].radius;
    int64_t rim = (int64_t)radius + margin;
    const IndexArray *found = gather(spatial, layer, centre, rim + widest, id);
    for (uint32_t i = 0; i < found->count; i++) {
        SpatialId other = found->items[i];
        Fixed other_radius = discs->by_id.items[other].radius;
        if (other_radius <= widest && (other_radius < radius || other < id) &&
            vec2_distance_squared(centre, discs->centres.items[other]) <
                limit_squared(rim + other_radius)) {
            array_push(out, (SpatialPair){id, other});
        }
    }
}

void spatial_pairs(Spatial *spatial, Fixed margin, SpatialPairArray *out) {
    out->count = 0;
    spatial->kind->small_pairs(repaired(spatial, &spatial->all), margin, out);
    const Discs *large = &spatial->large.discs;
    for (uint32_t i = 0; i < large->ids.count; i++) {
        SpatialId id = large->ids.items[i];
        pair_large(spatial, id, &spatial->all, spatial->all.discs.widest_small, margin, out);
        pair_large(spatial, id, &spatial->large, large->by_id.items[id].radius, margin, out);
    }
}

static Delaunay *graph_of(Spatial *spatial) {
    void *index = repaired(spatial, &spatial->all);
    if (spatial->kind == &delaunay_kind) {
        return index;
    }
    if (!spatial->graph) {
        spatial->graph = delaunay_kind.create(&spatial->all.discs);
    }
    return spatial->graph;
}

void spatial_neighbours(Spatial *spatial, SpatialId id, IndexArray *out) {
    assert(spatial_contains(spatial, id));
    out->count = 0;
    delaunay_neighbours(graph_of(spatial), id, out);
}

void spatial_edges(Spatial *spatial, SpatialPairArray *out) {
    out->count = 0;
    spatial_mesh(spatial, &spatial->listing);
    for (uint32_t i = 0; i < spatial->listing.edges.count; i++) {
        const SpatialEdge *edge = &spatial->listing.edges.items[i];
        array_push(out, (SpatialPair){edge->a, edge->b});
    }
}

void spatial_mesh(Spatial *spatial, SpatialMesh *out) {
    out->triangles.count = out->edges.count = 0;
    delaunay_mesh(graph_of(spatial), out);
}

bool spatial_validate(Spatial *spatial) {
    return spatial->kind->validate(repaired(spatial, &spatial->all)) &&
           spatial->kind->validate(repaired(spatial, &spatial->large));
}
