// Keeps the mesh in step with the discs: one repair for all that has changed, or a new mesh when
// that is quicker. The triangulation is a function of the positions, so which it was cannot show.
#include "shared/spatial/delaunay.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/spatial/delaunay_state.h"

enum {
    // A repair that takes more flips for each vertex is given up.
    MOST_FLIPS = 4,
    // The vertices are sorted again after this many flips for each, or when one in this many has
    // come or gone.
    FLIPS_BEFORE_SORTING = 24,
    TURNOVER_SHARE = 4,
    // How many times that a repair waits for its owner to ask.
    SORTING_PATIENCE = 2,
    // Each round of a build inserts this many times the vertices of the one before.
    ROUND_GROWTH = 8
};

static void add_site(Delaunay *delaunay, SpatialId id) {
    array_cover(&delaunay->vertex_of, id);
    delaunay->vertex_of.items[id] = delaunay->sites.count;
    array_push(&delaunay->sites,
               (Site){.id = id, .radius = delaunay->discs->by_id.items[id].radius});
}

static Vertex add_vertex(Delaunay *delaunay, SpatialId id) {
    add_site(delaunay, id);
    return mesh_add_vertex(&delaunay->mesh, delaunay->discs->centres.items[id]);
}

// Puts a vertex in the mesh, or makes it a rider. Returns the vertex that is at its place.
static Vertex place(Delaunay *delaunay, Vertex vertex, Vertex start) {
    Vertex host = mesh_insert(&delaunay->mesh, vertex, start);
    if (host != vertex) {
        Site *sites = delaunay->sites.items;
        sites[vertex].next_rider = sites[host].next_rider;
        sites[host].next_rider = vertex;
    }
    return host;
}

static void place_riders(Delaunay *delaunay) {
    const Mesh *mesh = &delaunay->mesh;
    IndexArray *riders = &delaunay->riders;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < riders->count; i++) {
        Vertex vertex = riders->items[i];
        if (delaunay->sites.items[vertex].id != SPATIAL_NONE) {
            Vertex start = walk_start(mesh, mesh->points.items[vertex], vertex, HINT_RANGE);
            riders->items[kept] = vertex;
            kept += place(delaunay, vertex, start) != vertex;
        }
    }
    riders->count = kept;
}

static void unseat_riders(Delaunay *delaunay) {
    for (uint32_t i = 0; i < delaunay->riders.count; i++) {
        Vertex rider = delaunay->riders.items[i];
        delaunay->sites.items[rider].next_rider = NO_VERTEX;
        delaunay->sites.items[delaunay->mesh.landmarks.items[rider]].next_rider = NO_VERTEX;
    }
}

// Numbers the vertices as `order` lists them. Those outside the mesh are left to be placed.
static void renumber(Delaunay *delaunay) {
    IndexArray *order = &delaunay->order;
    layout_renumber(&delaunay->layout, &delaunay->mesh, order);
    for (uint32_t i = 0; i < order->count; i++) {
        order->items[i] = delaunay->sites.items[order->items[i]].id;
    }
    delaunay->sites.count = SENTINELS;
    delaunay->riders.count = 0;
    for (uint32_t i = 0; i < order->count; i++) {
        add_site(delaunay, order->items[i]);
        if (!mesh_holds(&delaunay->mesh, SENTINELS + i)) {
            array_push(&delaunay->riders, SENTINELS + i);
        }
    }
    delaunay->turnover = 0;
    delaunay->mesh.flips = 0;
}

static void list_vertices(Delaunay *delaunay) {
    delaunay->order.count = 0;
    for (Vertex vertex = SENTINELS; vertex < delaunay->sites.count; vertex++) {
        if (delaunay->sites.items[vertex].id != SPATIAL_NONE) {
            array_push(&delaunay->order, vertex);
        }
    }
}

static void sort_if_due(Delaunay *delaunay, uint64_t patience) {
    uint64_t vertices = delaunay->sites.count * patience;
    if (delaunay->turnover > vertices / TURNOVER_SHARE ||
        delaunay->mesh.flips > vertices * FLIPS_BEFORE_SORTING) {
        list_vertices(delaunay);
        layout_sort(&delaunay->layout, delaunay->mesh.points.items, &delaunay->order);
        renumber(delaunay);
    }
}

// Along the curve each insertion starts next to its place. Doing so in ever finer rounds spares the
// long fans that would otherwise form at the growing edge.
static void insert_all(Mesh *mesh) {
    uint32_t count = mesh->points.count - SENTINELS;
    uint32_t step = 1;
    while (step * ROUND_GROWTH < count) {
        step *= ROUND_GROWTH;
    }
    for (Vertex last = NO_VERTEX; step > 0; step /= ROUND_GROWTH) {
        for (Vertex vertex = SENTINELS; vertex < SENTINELS + count; vertex += step) {
            last = mesh_holds(mesh, vertex) ? vertex : mesh_insert(mesh, vertex, last);
        }
    }
}

static void rebuild(Delaunay *delaunay) {
    IndexArray *order = &delaunay->order;
    array_assign(order, &delaunay->discs->ids);
    layout_sort(&delaunay->layout, delaunay->discs->centres.items, order);
    mesh_clear(&delaunay->mesh);
    for (SpatialId id = 0; id < delaunay->vertex_of.count; id++) {
        delaunay->vertex_of.items[id] = NO_VERTEX;
    }
    delaunay->sites.count = SENTINELS;
    for (uint32_t i = 0; i < order->count; i++) {
        order->items[i] = add_vertex(delaunay, order->items[i]);
    }
    insert_all(&delaunay->mesh);
    renumber(delaunay);
}

static void retire_changed(Delaunay *delaunay) {
    const IndexArray *changed = &delaunay->discs->changed;
    for (uint32_t i = 0; i < changed->count; i++) {
        SpatialId id = changed->items[i];
        array_cover(&delaunay->vertex_of, id);
        Vertex vertex = delaunay->vertex_of.items[id];
        if (vertex != NO_VERTEX) {
            if (mesh_holds(&delaunay->mesh, vertex)) {
                mesh_remove(&delaunay->mesh, vertex);
            }
            delaunay->sites.items[vertex].id = SPATIAL_NONE;
            delaunay->vertex_of.items[id] = NO_VERTEX;
        }
    }
}

static void admit_changed(Delaunay *delaunay) {
    const IndexArray *changed = &delaunay->discs->changed;
    for (uint32_t i = 0; i < changed->count; i++) {
        SpatialId id = changed->items[i];
        if (discs_contain(delaunay->discs, id) && delaunay->vertex_of.items[id] == NO_VERTEX) {
            Vertex vertex = add_vertex(delaunay, id);
            array_push(&delaunay->riders, vertex);
        }
    }
    delaunay->turnover += changed->count;
}

static bool move_vertices(Delaunay *delaunay) {
    uint32_t count = delaunay->sites.count;
    array_cover(&delaunay->kinetic.targets, count - 1);
    delaunay->kinetic.targets.count = count;
    Vec2 *targets = delaunay->kinetic.targets.items;
    const Vec2 *points = delaunay->mesh.points.items;
    const Vec2 *centres = delaunay->discs->centres.items;
    const Site *sites = delaunay->sites.items;
    for (Vertex vertex = 0; vertex < count; vertex++) {
        SpatialId id = sites[vertex].id;
        targets[vertex] = id == SPATIAL_NONE ? points[vertex] : centres[id];
    }
    return kinetic_move(&delaunay->kinetic, &delaunay->mesh, &delaunay->riders);
}

static bool update(Delaunay *delaunay) {
    unseat_riders(delaunay);
    retire_changed(delaunay);
    admit_changed(delaunay);
    if ((delaunay->discs->moved && !move_vertices(delaunay)) ||
        !mesh_legalise(&delaunay->mesh, (uint64_t)delaunay->sites.count * MOST_FLIPS)) {
        return false;
    }
    sort_if_due(delaunay, SORTING_PATIENCE);
    return true;
}

static void delaunay_repair(void *index) {
    Delaunay *delaunay = index;
    if (delaunay->discs->renewed || !update(delaunay)) {
        rebuild(delaunay);
    }
    place_riders(delaunay);
}

static void delaunay_tidy(void *index) {
    unseat_riders(index);
    sort_if_due(index, 1);
    place_riders(index);
}

static void *delaunay_create(const Discs *discs) {
    Delaunay *delaunay = NEW(Delaunay);
    delaunay->discs = discs;
    for (int i = 0; i < SENTINELS; i++) {
        array_push(&delaunay->sites, (Site){.id = SPATIAL_NONE});
    }
    rebuild(delaunay);
    place_riders(delaunay);
    return delaunay;
}

static void delaunay_destroy(void *index) {
    Delaunay *delaunay = index;
    mesh_free(&delaunay->mesh);
    kinetic_free(&delaunay->kinetic);
    layout_free(&delaunay->layout);
    flood_free(&delaunay->flood);
    array_free(&delaunay->sites);
    array_free(&delaunay->vertex_of);
    array_free(&delaunay->riders);
    array_free(&delaunay->order);
    array_free(&delaunay->short_edges);
    array_free(&delaunay->leads);
    array_free(&delaunay->near);
    array_free(&delaunay->listed);
    array_free(&delaunay->vicinities);
    free(delaunay);
}

static void delaunay_reserve(void *index, uint32_t count, SpatialId ids) {
    Delaunay *delaunay = index;
    Mesh *mesh = &delaunay->mesh;
    uint32_t vertices = 3 * (SENTINELS + count); // the retired ones stay until the next sorting
    array_reserve(&mesh->points, vertices);
    array_reserve(&mesh->spokes, vertices);
    array_reserve(&mesh->landmarks, vertices);
    array_reserve(&mesh->edges, 2 * vertices * TRIANGLE_STRIDE);
    array_reserve(&delaunay->sites, vertices);
    array_reserve(&delaunay->vertex_of, ids);
    array_reserve(&delaunay->riders, vertices);
    array_reserve(&delaunay->order, vertices);
    array_reserve(&delaunay->listed, 2 * vertices);
    array_reserve(&delaunay->kinetic.targets, vertices);
    kinetic_reserve(&delaunay->kinetic, mesh, vertices);
    layout_reserve(&delaunay->layout, vertices);
}

// Every disc is at a vertex of the mesh, or rides on one, and nothing else does.
static bool delaunay_validate(void *index) {
    const Delaunay *delaunay = index;
    const Mesh *mesh = &delaunay->mesh;
    const Site *sites = delaunay->sites.items;
    uint32_t seen = 0;
    for (Vertex host = SENTINELS; host < delaunay->sites.count; host++) {
        if (!mesh_holds(mesh, host)) {
            continue;
        }
        FOR_EACH_AT(at, sites, host) {
            seen++;
            SpatialId id = sites[at].id;
            if (!discs_contain(delaunay->discs, id) || delaunay->vertex_of.items[id] != at ||
                !vec2_equal(delaunay->discs->centres.items[id], mesh->points.items[host])) {
                return false;
            }
        }
    }
    return seen == delaunay->discs->ids.count && mesh_validate(mesh);
}

const IndexKind delaunay_kind = {
    .create = delaunay_create,
    .destroy = delaunay_destroy,
    .reserve = delaunay_reserve,
    .repair = delaunay_repair,
    .tidy = delaunay_tidy,
    .gather = delaunay_gather,
    .search = delaunay_search,
    .small_pairs = delaunay_small_pairs,
    .validate = delaunay_validate,
};
