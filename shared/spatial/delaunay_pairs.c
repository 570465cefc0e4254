// Discs that touch are nearly always joined by an edge, and the exceptions can be foreseen.
//
// If a and b are not joined, then b has a neighbour c inside the circle with diameter a-b, and so
// |ac|^2 + |cb|^2 <= |ab|^2. A search from a for partners within some reach need go on past c only
// if |ac|^2, plus the square of c's shortest edge, is less than the square of that reach: then c is
// a "lead". The work narrows in steps, and in an orderly crowd it ends with the first:
//
// 1. The short edges give the pairs that are joined.
// 2. Where a neighbour is a lead, a glance behind it shows whether anything is there.
// 3. If so, a flood through the leads finds it. The wider disc of a pair is the one that looks.
#include "shared/base/macros.h"
#include "shared/spatial/delaunay_state.h"
#include "shared/spatial/lanes.h"

// Distances are squared throughout. The long loops take this by value, so that it stays in
// registers.
typedef struct Pairing {
    Delaunay *delaunay;
    const Mesh *mesh;
    const Vec2 *points;
    const Site *sites;
    Vicinity *vicinities;
    Fixed margin;
    SpatialPairArray *out;
} Pairing;

static int64_t distance_squared(const Pairing *pairing, Vertex a, Vertex b) {
    return vec2_distance_squared(pairing->points[a], pairing->points[b]);
}

static bool touch(const Pairing *pairing, Vertex a, Vertex b, int64_t distance) {
    Fixed first = pairing->sites[a].radius;
    Fixed second = pairing->sites[b].radius;
    return (distance < limit_squared((int64_t)first + second + pairing->margin)) &
           (MAX(first, second) <= SMALL_RADIUS);
}

static bool is_lead(const Pairing *pairing, Vertex seeker, Vertex other, int64_t distance) {
    return distance + pairing->vicinities[other].shortest < pairing->vicinities[seeker].reach;
}

// Lists each edge between real vertices that is shorter than `length`, and perhaps some others.
static void list_short_edges(const Mesh *mesh, int64_t length, IndexArray *list) {
    const Edge end = mesh->edges.count;
    const HalfEdge *edges = mesh->edges.items;
    const Vec2 *points = mesh->points.items;
    const float limit = (float)limit_squared(length) * 1.001F;
    array_reserve(list, end);
    Edge *out = list->items;
    for (Edge triangle = 0; triangle < end; triangle += TRIANGLE_STRIDE) {
        Corners sides = lanes_sides(&edges[triangle], points);
        Ints origins = lanes_origins(&edges[triangle]);
        Ints wanted = (sides.x * sides.x + sides.y * sides.y < limit) &
                      (origins < LANES_NEXT(origins)) & (origins >= SENTINELS);
        out = lanes_append_edges(out, triangle, lanes_mask(wanted));
    }
    list->count = (uint32_t)(out - list->items);
}

// Also finds each vertex's shortest edge. Which edges pass is hard to predict, so this loop and the
// next write every one and keep only some.
static void pair_joined(Pairing pairing, const IndexArray *short_edges) {
    array_reserve(pairing.out, pairing.out->count + short_edges->count + 1);
    SpatialPair *out = pairing.out->items + pairing.out->count;
    for (uint32_t i = 0, count = short_edges->count; i < count; i++) {
        Vertex a = mesh_origin(pairing.mesh, short_edges->items[i]);
        Vertex b = mesh_end(pairing.mesh, short_edges->items[i]);
        int64_t length = distance_squared(&pairing, a, b);
        pairing.vicinities[a].shortest = MIN(pairing.vicinities[a].shortest, length);
        pairing.vicinities[b].shortest = MIN(pairing.vicinities[b].shortest, length);
        *out = (SpatialPair){pairing.sites[a].id, pairing.sites[b].id};
        out += touch(&pairing, a, b, length);
    }
    pairing.out->count = (uint32_t)(out - pairing.out->items);
}

// Lists the edges that run from a lead to its seeker.
static void list_leads(Pairing pairing, const IndexArray *short_edges, IndexArray *leads) {
    array_reserve(leads, pairing.mesh->edges.count);
    Edge *out = leads->items;
    for (uint32_t i = 0, count = short_edges->count; i < count; i++) {
        Edge edge = short_edges->items[i];
        Vertex a = mesh_origin(pairing.mesh, edge);
        Vertex b = mesh_end(pairing.mesh, edge);
        int64_t length = distance_squared(&pairing, a, b);
        *out = edge;
        out += is_lead(&pairing, b, a, length);
        *out = mesh_twin(pairing.mesh, edge);
        out += is_lead(&pairing, a, b, length);
    }
    leads->count = (uint32_t)(out - leads->items);
}

// Looks at the lead's other neighbours, except the two beside the seeker, which are joined to it.
static bool anything_behind(const Pairing *pairing, Edge lead, Vertex seeker) {
    const Mesh *mesh = pairing->mesh;
    Edge last = edge_next(mesh_twin(mesh, lead));
    Edge first = mesh_turn(mesh, mesh_turn(mesh, lead));
    for (Edge spoke = first; spoke != last; spoke = mesh_turn(mesh, spoke)) {
        Vertex other = mesh_end(mesh, spoke);
        int64_t distance = distance_squared(pairing, seeker, other);
        if (touch(pairing, seeker, other, distance) || is_lead(pairing, seeker, other, distance)) {
            return true;
        }
    }
    return false;
}

static void pair_unjoined(const Pairing *pairing, Vertex seeker) {
    Delaunay *delaunay = pairing->delaunay;
    const Site *own = &pairing->sites[seeker];
    Vec2 centre = pairing->points[seeker];
    int64_t reach = pairing->vicinities[seeker].reach;
    flood_begin(&delaunay->flood, pairing->mesh, seeker);
    flood_spread(&delaunay->flood, pairing->mesh, seeker, centre, reach);
    const IndexArray *reached = &delaunay->flood.reached;
    for (uint32_t i = 1, joined = reached->count; i < reached->count; i++) {
        Vertex other = reached->items[i];
        const Site *site = &pairing->sites[other];
        int64_t distance = distance_squared(pairing, seeker, other);
        if (i >= joined && touch(pairing, seeker, other, distance) &&
            (site->radius != own->radius ? site->radius < own->radius : other < seeker)) {
            array_push(pairing->out, (SpatialPair){own->id, site->id});
        }
        if (is_lead(pairing, seeker, other, distance)) {
            flood_spread(&delaunay->flood, pairing->mesh, other, centre, reach);
        }
    }
}

static void follow_leads(Pairing pairing, const IndexArray *leads) {
    for (uint32_t i = 0; i < leads->count; i++) {
        Vertex seeker = mesh_end(pairing.mesh, leads->items[i]);
        if (pairing.vicinities[seeker].reach > 0 &&
            anything_behind(&pairing, leads->items[i], seeker)) {
            pair_unjoined(&pairing, seeker);
            pairing.vicinities[seeker].reach = 0;
        }
    }
}

// Riders are on no edge, and rare, so each asks who is near it.
static void pair_rider(const Pairing *pairing, Vertex rider) {
    Delaunay *delaunay = pairing->delaunay;
    const Site *own = &pairing->sites[rider];
    int64_t reach = (int64_t)own->radius + delaunay->discs->widest_small + pairing->margin;
    IndexArray *near = &delaunay->near;
    near->count = 0;
    delaunay_gather(delaunay, pairing->points[rider], MAX(reach, 0), own->id, near);
    for (uint32_t i = 0; i < near->count; i++) {
        Vertex other = delaunay->vertex_of.items[near->items[i]];
        if ((other < rider || mesh_holds(pairing->mesh, other)) &&
            touch(pairing, rider, other, distance_squared(pairing, rider, other))) {
            array_push(pairing->out, (SpatialPair){own->id, near->items[i]});
        }
    }
}

static Vicinity *fresh_vicinities(Delaunay *delaunay, Fixed margin) {
    array_reserve(&delaunay->vicinities, delaunay->sites.count);
    for (Vertex vertex = 0; vertex < delaunay->sites.count; vertex++) {
        int64_t radius = delaunay->sites.items[vertex].radius;
        int64_t reach = radius <= SMALL_RADIUS ? limit_squared(2 * radius + margin) : 0;
        delaunay->vicinities.items[vertex] = (Vicinity){.reach = reach, .shortest = INT64_MAX / 2};
    }
    return delaunay->vicinities.items;
}

void delaunay_small_pairs(void *index, Fixed margin, SpatialPairArray *out) {
    Delaunay *delaunay = index;
    const Mesh *mesh = &delaunay->mesh;
    Pairing pairing = {.delaunay = delaunay,
                       .mesh = mesh,
                       .points = mesh->points.items,
                       .sites = delaunay->sites.items,
                       .vicinities = fresh_vicinities(delaunay, margin),
                       .margin = margin,
                       .out = out};
    list_short_edges(mesh, 2 * (int64_t)delaunay->discs->widest_small + margin,
                     &delaunay->short_edges);
    pair_joined(pairing, &delaunay->short_edges);
    list_leads(pairing, &delaunay->short_edges, &delaunay->leads);
    follow_leads(pairing, &delaunay->leads);
    for (uint32_t i = 0; i < delaunay->riders.count; i++) {
        pair_rider(&pairing, delaunay->riders.items[i]);
    }
}
