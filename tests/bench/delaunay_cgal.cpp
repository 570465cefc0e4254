#include <stdint.h>

extern "C" {
#include "tests/bench/delaunay_cgal.h"
}

// The linter is spared CGAL's headers, which take it longer than the rest of the benchmarks.
#if defined(WITH_CGAL) && !defined(__clang_analyzer__)

#include <CGAL/Delaunay_triangulation_2.h>
#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/Triangulation_vertex_base_with_info_2.h>
#include <utility>
#include <vector>

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using Vertex = CGAL::Triangulation_vertex_base_with_info_2<uint32_t, Kernel>;
using Triangulation =
    CGAL::Delaunay_triangulation_2<Kernel, CGAL::Triangulation_data_structure_2<Vertex>>;

struct CgalMesh {
    Triangulation triangulation;
    std::vector<Triangulation::Vertex_handle> vertices;
};

static Kernel::Point_2 point_of(const int32_t *coordinates, size_t index) {
    return {coordinates[2 * index], coordinates[2 * index + 1]};
}

CgalMesh *cgal_create(const int32_t *coordinates, uint32_t count) {
    std::vector<std::pair<Kernel::Point_2, uint32_t>> points;
    for (uint32_t i = 0; i < count; i++) {
        points.emplace_back(point_of(coordinates, i), i);
    }
    auto *mesh = new CgalMesh;
    mesh->triangulation.insert(points.begin(), points.end());
    for (auto vertex : mesh->triangulation.finite_vertex_handles()) {
        mesh->vertices.push_back(vertex);
    }
    return mesh;
}

void cgal_destroy(CgalMesh *mesh) {
    delete mesh;
}

void cgal_move_all(CgalMesh *mesh, const int32_t *coordinates) {
    for (auto vertex : mesh->vertices) {
        // move() does just this, and then deletes a vertex whose new place was taken.
        mesh->triangulation.move_if_no_collision(vertex, point_of(coordinates, vertex->info()));
    }
}

#else

CgalMesh *cgal_create(const int32_t *, uint32_t) {
    return nullptr;
}

void cgal_destroy(CgalMesh *) {
}

void cgal_move_all(CgalMesh *, const int32_t *) {
}

#endif
