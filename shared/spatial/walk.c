#include "shared/spatial/walk.h"

#include "shared/base/macros.h"

enum {
    FIRST_SAMPLES = 24,
    NARROWING = 4
};

// The vertices lie along a curve, so a few from all of it and then a few round the best, ever more
// closely, find a near one with no structure to maintain.
static Vertex sample(const Mesh *mesh, Vec2 point, Vertex best) {
    const Vec2 *points = mesh->points.items;
    int64_t least = vec2_distance_squared(points[best], point);
    uint32_t first = SENTINELS;
    uint32_t end = mesh->points.count;
    for (uint32_t step = end / FIRST_SAMPLES + 1; step > 1; step /= NARROWING) {
        for (Vertex vertex = first + step / 2; vertex < end; vertex += step) {
            int64_t distance = vec2_distance_squared(points[vertex], point);
            bool better = (distance < least) & mesh_holds(mesh, vertex);
            best = better ? vertex : best;
            least = better ? distance : least;
        }
        first = MAX(best, SENTINELS + step) - step;
        end = MIN(best + step, mesh->points.count);
    }
    return best;
}

Vertex walk_start(const Mesh *mesh, Vec2 point, Vertex hint, int64_t enough) {
    while (!mesh_holds(mesh, hint)) {
        hint = mesh->landmarks.items[hint];
    }
    if (vertex_is_real(hint)) {
        bool close = vec2_distance_squared(mesh->points.items[hint], point) <= enough * enough;
        return close ? hint : sample(mesh, point, hint);
    }
    Vertex any = mesh_apex(mesh, mesh_rim(mesh));
    return vertex_is_real(any) ? sample(mesh, point, any) : NO_VERTEX;
}

// In a Delaunay graph, every vertex but the closest has a closer neighbour.
Closest walk_to_closest(const Mesh *mesh, Vec2 point, Vertex start) {
    const Vec2 *points = mesh->points.items;
    Closest closest = {start, vec2_distance_squared(points[start], point), false};
    for (;;) {
        Vertex best = NO_VERTEX;
        int64_t least = INT64_MAX;
        FOR_EACH_SPOKE(spoke, mesh, closest.vertex) {
            Vertex neighbour = mesh_end(mesh, spoke);
            int64_t distance = vec2_distance_squared(points[neighbour], point);
            distance = vertex_is_real(neighbour) ? distance : INT64_MAX;
            best = distance < least ? neighbour : best;
            least = MIN(least, distance);
        }
        if (least >= closest.distance) {
            closest.tied = least == closest.distance;
            return closest;
        }
        closest = (Closest){best, least, false};
    }
}

void flood_free(Flood *flood) {
    array_free(&flood->reached);
    array_free(&flood->seen_in);
}

void flood_begin(Flood *flood, const Mesh *mesh, Vertex source) {
    array_reserve(&flood->reached, mesh->points.count);
    array_reserve(&flood->seen_in, mesh->points.count);
    flood->reached.items[0] = source;
    flood->reached.count = 1;
    flood->seen_in.items[source] = ++flood->number;
    for (Vertex sentinel = 0; sentinel < SENTINELS; sentinel++) {
        flood->seen_in.items[sentinel] = flood->number;
    }
}

void flood_spread(Flood *flood, const Mesh *mesh, Vertex from, Vec2 centre, int64_t bound) {
    const uint64_t number = flood->number;
    uint32_t count = flood->reached.count;
    FOR_EACH_SPOKE(spoke, mesh, from) {
        Vertex neighbour = mesh_end(mesh, spoke);
        flood->reached.items[count] = neighbour;
        count += (flood->seen_in.items[neighbour] != number) &
                 (vec2_distance_squared(mesh->points.items[neighbour], centre) <= bound);
        flood->seen_in.items[neighbour] = number;
    }
    flood->reached.count = count;
}
