// A query walks to the vertex that is closest to its centre, and floods outwards from there.
#include "shared/spatial/delaunay_state.h"

// Begins a flood at the closest vertex, unless even that is out of reach.
static bool flood_from_closest(Delaunay *delaunay, Vec2 centre, int64_t reach, SpatialId hint) {
    const Mesh *mesh = &delaunay->mesh;
    Vertex hinted = hint < delaunay->vertex_of.count ? delaunay->vertex_of.items[hint] : NO_VERTEX;
    Vertex start = walk_start(mesh, centre, hinted, reach + HINT_RANGE);
    Vertex closest = walk_to_closest(mesh, centre, start);
    flood_begin(&delaunay->flood, mesh, closest);
    return vec2_distance_squared(mesh->points.items[closest], centre) <= reach * reach;
}

void delaunay_gather(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out) {
    Delaunay *delaunay = index;
    if (!flood_from_closest(delaunay, centre, reach, hint)) {
        return;
    }
    const Site *sites = delaunay->sites.items;
    for (uint32_t i = 0; i < delaunay->flood.reached.count; i++) {
        Vertex vertex = delaunay->flood.reached.items[i];
        for (Vertex at = vertex; at; at = sites[at].next_rider) {
            array_push(out, sites[at].id);
        }
        flood_spread(&delaunay->flood, &delaunay->mesh, vertex, centre, reach * reach);
    }
}

// The circle shrinks as soon as a disc is accepted, which is mostly at once.
void delaunay_search(void *index, Nearest *nearest) {
    Delaunay *delaunay = index;
    Vec2 centre = nearest->query->centre;
    if (!flood_from_closest(delaunay, centre, nearest->query->radius, nearest->query->hint)) {
        return;
    }
    const Site *sites = delaunay->sites.items;
    for (uint32_t i = 0; i < delaunay->flood.reached.count; i++) {
        Vertex vertex = delaunay->flood.reached.items[i];
        int64_t distance = vec2_distance_squared(delaunay->mesh.points.items[vertex], centre);
        if (distance <= nearest->bound) {
            for (Vertex at = vertex; at; at = sites[at].next_rider) {
                nearest_offer(nearest, sites[at].id, distance);
            }
            flood_spread(&delaunay->flood, &delaunay->mesh, vertex, centre, nearest->bound);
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
