// Discs that touch are nearly always joined by an edge, and the exceptions can be foreseen.
//
// If a and b are not joined, then b has a neighbour c inside the circle with diameter a-b, and so
// |ac|^2 + |cb|^2 <= |ab|^2. A search from a for partners within some reach therefore needs to go
// on past c only if |ac|^2, plus the square of c's shortest edge, is less than the square of that
// reach. Unless discs overlap deeply or differ much in size, it is not, and the short edges are all
// the pairs there are. The wider disc of a pair is the one that looks for it.
#include "shared/base/macros.h"
#include "shared/spatial/delaunay_state.h"
#include "shared/spatial/lanes.h"

typedef struct Pairing {
    Delaunay *delaunay;
    Fixed margin;
    SpatialPairArray *out;
} Pairing;

// Lists each edge between real vertices that is shorter than `length`, and perhaps some others.
static void list_short_edges(Delaunay *delaunay, int64_t length) {
    const Mesh *mesh = &delaunay->mesh;
    const Edge end = mesh->edges.count;
    const HalfEdge *edges = mesh->edges.items;
    const Vec2 *points = mesh->points.items;
    const float limit = (float)limit_squared(length) * 1.001F;
    array_reserve(&delaunay->short_edges, end);
    Edge *out = delaunay->short_edges.items;
    for (Edge triangle = 0; triangle < end; triangle += TRIANGLE_STRIDE) {
        Corners sides = lanes_sides(&edges[triangle], points);
        Ints origins = lanes_origins(&edges[triangle]);
        Ints wanted = (sides.x * sides.x + sides.y * sides.y < limit) &
                      (origins < LANES_NEXT(origins)) & (origins >= SENTINELS);
        out = lanes_append_edges(out, triangle, lanes_mask(wanted));
    }
    delaunay->short_edges.count = (uint32_t)(out - delaunay->short_edges.items);
}

static bool small_and_touching(const Site *a, const Site *b, int64_t distance, Fixed margin) {
    return (distance < limit_squared((int64_t)a->radius + b->radius + margin)) &
           (a->radius <= SMALL_RADIUS) & (b->radius <= SMALL_RADIUS);
}

static void pair_joined(const Pairing *pairing) {
    Delaunay *delaunay = pairing->delaunay;
    const Mesh *mesh = &delaunay->mesh;
    const Site *sites = delaunay->sites.items;
    array_reserve(&delaunay->shortest, delaunay->sites.count);
    int64_t *shortest = delaunay->shortest.items;
    memset(shortest, 0x3F, delaunay->sites.count * sizeof *shortest);
    SpatialPairArray *out = pairing->out;
    array_reserve(out, out->count + delaunay->short_edges.count);
    for (uint32_t i = 0; i < delaunay->short_edges.count; i++) {
        Vertex a = mesh_origin(mesh, delaunay->short_edges.items[i]);
        Vertex b = mesh_end(mesh, delaunay->short_edges.items[i]);
        int64_t length = vec2_distance_squared(mesh->points.items[a], mesh->points.items[b]);
        shortest[a] = MIN(shortest[a], length);
        shortest[b] = MIN(shortest[b], length);
        out->items[out->count] = (SpatialPair){sites[a].id, sites[b].id};
        out->count += small_and_touching(&sites[a], &sites[b], length, pairing->margin);
    }
}

static int64_t reach_squared(const Site *site, Fixed margin) {
    return site->radius > SMALL_RADIUS ? 0 : limit_squared(2 * (int64_t)site->radius + margin);
}

static void pair_unjoined_of(const Pairing *pairing, Vertex own) {
    Delaunay *delaunay = pairing->delaunay;
    const Mesh *mesh = &delaunay->mesh;
    Site *sites = delaunay->sites.items;
    int64_t reach = reach_squared(&sites[own], pairing->margin);
    uint32_t visit = sites[own].visit = delaunay_new_visit(delaunay);
    IndexArray *queue = &delaunay->queue;
    queue->count = 0;
    array_push(queue, own);
    for (uint32_t i = 0; i < queue->count; i++) {
        FOR_EACH_SPOKE(spoke, mesh, queue->items[i]) {
            Vertex other = mesh_end(mesh, spoke);
            int64_t distance =
                vec2_distance_squared(mesh->points.items[own], mesh->points.items[other]);
            if (distance >= reach || sites[other].visit == visit) {
                continue;
            }
            sites[other].visit = visit;
            if (distance + delaunay->shortest.items[other] < reach) {
                array_push(queue, other);
            }
            bool narrower = sites[other].radius < sites[own].radius ||
                            (sites[other].radius == sites[own].radius && other < own);
            if (i > 0 && narrower &&
                small_and_touching(&sites[own], &sites[other], distance, pairing->margin)) {
                array_push(pairing->out, (SpatialPair){sites[own].id, sites[other].id});
            }
        }
    }
}

static void pair_unjoined(const Pairing *pairing) {
    Delaunay *delaunay = pairing->delaunay;
    const Mesh *mesh = &delaunay->mesh;
    Site *sites = delaunay->sites.items;
    const int64_t *shortest = delaunay->shortest.items;
    IndexArray *seekers = &delaunay->found;
    seekers->count = 0;
    uint32_t visit = delaunay_new_visit(delaunay);
    for (uint32_t i = 0; i < delaunay->short_edges.count; i++) {
        Vertex ends[2] = {mesh_origin(mesh, delaunay->short_edges.items[i]),
                          mesh_end(mesh, delaunay->short_edges.items[i])};
        int64_t length =
            vec2_distance_squared(mesh->points.items[ends[0]], mesh->points.items[ends[1]]);
        for (int k = 0; k < 2; k++) {
            Site *site = &sites[ends[k]];
            if (length + shortest[ends[1 - k]] < reach_squared(site, pairing->margin) &&
                site->visit != visit) {
                site->visit = visit;
                array_push(seekers, ends[k]);
            }
        }
    }
    for (uint32_t i = 0; i < seekers->count; i++) {
        pair_unjoined_of(pairing, seekers->items[i]);
    }
}

// Riders are on no edge, and rare, so each asks who is near it.
static void pair_rider(const Pairing *pairing, Vertex rider) {
    Delaunay *delaunay = pairing->delaunay;
    const Vec2 *points = delaunay->mesh.points.items;
    const Site *own = &delaunay->sites.items[rider];
    int64_t reach = (int64_t)own->radius + delaunay->discs->widest_small + pairing->margin;
    delaunay->found.count = 0;
    delaunay_gather(delaunay, points[rider], MAX(reach, 0), own->id, &delaunay->found);
    for (uint32_t i = 0; i < delaunay->found.count; i++) {
        SpatialId id = delaunay->found.items[i];
        Vertex other = delaunay->vertex_of.items[id];
        if ((other < rider || mesh_holds(&delaunay->mesh, other)) &&
            small_and_touching(own, &delaunay->sites.items[other],
                               vec2_distance_squared(points[rider], points[other]),
                               pairing->margin)) {
            array_push(pairing->out, (SpatialPair){own->id, id});
        }
    }
}

void delaunay_small_pairs(void *index, Fixed margin, SpatialPairArray *out) {
    Delaunay *delaunay = index;
    Pairing pairing = {delaunay, margin, out};
    list_short_edges(delaunay, 2 * (int64_t)delaunay->discs->widest_small + margin);
    pair_joined(&pairing);
    pair_unjoined(&pairing);
    for (uint32_t i = 0; i < delaunay->riders.count; i++) {
        pair_rider(&pairing, delaunay->riders.items[i]);
    }
}
