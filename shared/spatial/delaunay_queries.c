// The vertices inside any circle are connected in a Delaunay graph. So a query walks to the vertex
// closest to its centre, and floods outwards from there without ever leaving its circle.
#include "shared/spatial/delaunay_state.h"
#include "shared/spatial/walk.h"

uint32_t delaunay_new_visit(Delaunay *delaunay) {
    if (delaunay->visit == UINT32_MAX) {
        for (Vertex vertex = 0; vertex < delaunay->sites.count; vertex++) {
            delaunay->sites.items[vertex].visit = 0;
        }
        delaunay->visit = 0;
    }
    delaunay->visit++;
    // No flood is to enter a sentinel.
    for (Vertex sentinel = 0; sentinel < SENTINELS; sentinel++) {
        delaunay->sites.items[sentinel].visit = delaunay->visit;
    }
    return delaunay->visit;
}

// Queues the closest vertex, unless it is beyond `bound`, a squared distance.
static void flood_begin(Delaunay *delaunay, Vec2 centre, int64_t reach, SpatialId hint) {
    const Mesh *mesh = &delaunay->mesh;
    Vertex start = hint < delaunay->vertex_of.count ? delaunay->vertex_of.items[hint] : NO_VERTEX;
    Vertex closest =
        walk_to_closest(mesh, centre, walk_start(mesh, centre, start, reach + HINT_RANGE));
    delaunay->queue.count = 0;
    if (vec2_distance_squared(mesh->points.items[closest], centre) <= reach * reach) {
        delaunay->sites.items[closest].visit = delaunay_new_visit(delaunay);
        array_push(&delaunay->queue, closest);
    }
}

// Queues the neighbours that are new to this flood and within `bound`, a squared distance.
static void flood_from(Delaunay *delaunay, Vertex vertex, Vec2 centre, int64_t bound) {
    const Mesh *mesh = &delaunay->mesh;
    Site *sites = delaunay->sites.items;
    const uint32_t visit = delaunay->visit;
    array_reserve(&delaunay->queue, delaunay->sites.count);
    Vertex *queue = delaunay->queue.items;
    uint32_t count = delaunay->queue.count;
    FOR_EACH_SPOKE(spoke, mesh, vertex) {
        Vertex neighbour = mesh_end(mesh, spoke);
        queue[count] = neighbour;
        count += (sites[neighbour].visit != visit) &
                 (vec2_distance_squared(mesh->points.items[neighbour], centre) <= bound);
        sites[neighbour].visit = visit;
    }
    delaunay->queue.count = count;
}

void delaunay_gather(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out) {
    Delaunay *delaunay = index;
    const Site *sites = delaunay->sites.items;
    flood_begin(delaunay, centre, reach, hint);
    for (uint32_t i = 0; i < delaunay->queue.count; i++) {
        Vertex vertex = delaunay->queue.items[i];
        for (Vertex at = vertex; at; at = sites[at].next_rider) {
            array_push(out, sites[at].id);
        }
        flood_from(delaunay, vertex, centre, reach * reach);
    }
}

// The circle shrinks as soon as a disc is accepted, which is mostly at once.
void delaunay_search(void *index, Nearest *nearest) {
    Delaunay *delaunay = index;
    const Site *sites = delaunay->sites.items;
    Vec2 centre = nearest->query->centre;
    flood_begin(delaunay, centre, nearest->query->radius, nearest->query->hint);
    for (uint32_t i = 0; i < delaunay->queue.count; i++) {
        Vertex vertex = delaunay->queue.items[i];
        int64_t distance = vec2_distance_squared(delaunay->mesh.points.items[vertex], centre);
        if (distance <= nearest->bound) {
            for (Vertex at = vertex; at; at = sites[at].next_rider) {
                nearest_offer(nearest, sites[at].id, distance);
            }
            flood_from(delaunay, vertex, centre, nearest->bound);
        }
    }
}

// Of the discs at a vertex of the mesh, the one that stands for them in the graph.
static SpatialId first_at(const Delaunay *delaunay, Vertex host) {
    const Site *sites = delaunay->sites.items;
    SpatialId first = sites[host].id;
    for (Vertex at = sites[host].next_rider; at; at = sites[at].next_rider) {
        first = discs_added_before(delaunay->discs, sites[at].id, first) ? sites[at].id : first;
    }
    return first;
}

void delaunay_neighbours(const Delaunay *delaunay, SpatialId id, IndexArray *out) {
    const Mesh *mesh = &delaunay->mesh;
    const Site *sites = delaunay->sites.items;
    Vertex own = delaunay->vertex_of.items[id];
    Vertex host = mesh_holds(mesh, own) ? own : mesh->landmarks.items[own];
    SpatialId first = first_at(delaunay, host);
    if (id != first) {
        array_push(out, first);
        return;
    }
    for (Vertex at = host; at; at = sites[at].next_rider) {
        if (at != own) {
            array_push(out, sites[at].id);
        }
    }
    FOR_EACH_SPOKE(spoke, mesh, host) {
        if (vertex_is_real(mesh_end(mesh, spoke))) {
            array_push(out, first_at(delaunay, mesh_end(mesh, spoke)));
        }
    }
}

void delaunay_edges(const Delaunay *delaunay, SpatialPairArray *out) {
    const Mesh *mesh = &delaunay->mesh;
    const Site *sites = delaunay->sites.items;
    for (Vertex host = SENTINELS; host < delaunay->sites.count; host++) {
        if (!mesh_holds(mesh, host)) {
            continue;
        }
        SpatialId first = first_at(delaunay, host);
        for (Vertex at = host; at; at = sites[at].next_rider) {
            if (sites[at].id != first) {
                array_push(out, (SpatialPair){first, sites[at].id});
            }
        }
        FOR_EACH_SPOKE(spoke, mesh, host) {
            if (mesh_end(mesh, spoke) > host) {
                array_push(out, (SpatialPair){first, first_at(delaunay, mesh_end(mesh, spoke))});
            }
        }
    }
}
