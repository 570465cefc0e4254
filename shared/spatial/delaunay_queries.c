// A query walks to the vertex that is closest to its centre, and floods outwards from there.
#include "shared/spatial/delaunay_state.h"

static Closest find_closest(const Delaunay *delaunay, Vec2 centre, int64_t reach, SpatialId hint) {
    const Mesh *mesh = &delaunay->mesh;
    Vertex hinted = hint < delaunay->vertex_of.count ? delaunay->vertex_of.items[hint] : NO_VERTEX;
    return walk_to_closest(mesh, centre, walk_start(mesh, centre, hinted, reach + HINT_RANGE));
}

void delaunay_gather(void *index, Vec2 centre, int64_t reach, SpatialId hint, IndexArray *out) {
    Delaunay *delaunay = index;
    Closest closest = find_closest(delaunay, centre, reach, hint);
    if (closest.distance > reach * reach) {
        return;
    }
    const Site *sites = delaunay->sites.items;
    Flood *flood = &delaunay->flood;
    flood_begin(flood, &delaunay->mesh, closest.vertex);
    for (uint32_t i = 0; i < flood->reached.count; i++) {
        Vertex vertex = flood->reached.items[i];
        FOR_EACH_AT(at, sites, vertex) {
            array_push(out, sites[at].id);
        }
        flood_spread(flood, &delaunay->mesh, vertex, centre, reach * reach);
    }
}

// The circle shrinks whenever a disc is accepted, and mostly the very first is.
void delaunay_search(void *index, Nearest *nearest) {
    Delaunay *delaunay = index;
    const SpatialQuery *query = nearest->query;
    Closest closest = find_closest(delaunay, query->centre, query->radius, query->hint);
    const Site *sites = delaunay->sites.items;
    Flood *flood = &delaunay->flood;
    flood_begin(flood, &delaunay->mesh, closest.vertex);
    for (uint32_t i = 0; i < flood->reached.count; i++) {
        Vertex vertex = flood->reached.items[i];
        int64_t distance =
            vec2_distance_squared(delaunay->mesh.points.items[vertex], query->centre);
        if (distance > nearest->bound) {
            continue;
        }
        FOR_EACH_AT(at, sites, vertex) {
            nearest_offer(nearest, sites[at].id, distance);
        }
        if (nearest->bound > closest.distance || closest.tied) {
            flood_spread(flood, &delaunay->mesh, vertex, query->centre, nearest->bound);
        }
    }
}

// Of the discs at a vertex of the mesh, the one that stands for them in the graph.
static SpatialId first_at(const Delaunay *delaunay, Vertex host) {
    const Site *sites = delaunay->sites.items;
    SpatialId first = sites[host].id;
    FOR_EACH_AT(at, sites, host) {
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
    FOR_EACH_AT(at, sites, host) {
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

static void list_triangles(Delaunay *delaunay, SpatialMesh *out) {
    const Mesh *mesh = &delaunay->mesh;
    delaunay->listed.count = 0;
    for (Edge triangle = 0; triangle < mesh->edges.count; triangle += TRIANGLE_STRIDE) {
        Vertex a = mesh_origin(mesh, triangle), b = mesh_origin(mesh, triangle + 1),
               c = mesh_origin(mesh, triangle + 2);
        bool real = vertex_is_real(a) && vertex_is_real(b) && vertex_is_real(c);
        array_push(&delaunay->listed, real ? out->triangles.count : SPATIAL_NONE);
        if (real) {
            array_push(&out->triangles,
                       (SpatialTriangle){
                           {first_at(delaunay, a), first_at(delaunay, b), first_at(delaunay, c)}});
        }
    }
}

void delaunay_mesh(Delaunay *delaunay, SpatialMesh *out) {
    const Mesh *mesh = &delaunay->mesh;
    const Site *sites = delaunay->sites.items;
    list_triangles(delaunay, out);
    const uint32_t *listed = delaunay->listed.items;
    for (Vertex host = SENTINELS; host < delaunay->sites.count; host++) {
        if (!mesh_holds(mesh, host)) {
            continue;
        }
        SpatialId first = first_at(delaunay, host);
        FOR_EACH_AT(at, sites, host) {
            if (sites[at].id != first) {
                array_push(&out->edges,
                           (SpatialEdge){first, sites[at].id, SPATIAL_NONE, SPATIAL_NONE});
            }
        }
        FOR_EACH_SPOKE(spoke, mesh, host) {
            if (mesh_end(mesh, spoke) > host) {
                array_push(&out->edges,
                           (SpatialEdge){first, first_at(delaunay, mesh_end(mesh, spoke)),
                                         listed[spoke / TRIANGLE_STRIDE],
                                         listed[mesh_twin(mesh, spoke) / TRIANGLE_STRIDE]});
            }
        }
    }
}
