#include "shared/spatial/layout.h"

#include "shared/base/macros.h"

enum {
    CURVE_CELL_BITS = FIXED_BITS,
    CURVE_LEVELS = 11,
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    KEY_SHIFT = 32 // a key sits above the index that it belongs to
};

void layout_free(Layout *layout) {
    array_free(&layout->keys);
    array_free(&layout->spare_keys);
    array_free(&layout->new_places);
    array_free(&layout->spare_points);
    array_free(&layout->spare_edges);
}

void layout_reserve(Layout *layout, uint32_t vertices) {
    uint32_t triangles = 2 * vertices;
    array_reserve(&layout->keys, triangles);
    array_reserve(&layout->spare_keys, triangles);
    array_reserve(&layout->new_places, triangles);
    array_reserve(&layout->spare_points, vertices);
    array_reserve(&layout->spare_edges, triangles * TRIANGLE_STRIDE);
}

static uint32_t hilbert_key(Vec2 point) {
    // By the curve's heading in a square, and a quadrant: its place in the square, and its heading.
    static const uint8_t PLACES[4][4] = {{0, 1, 3, 2}, {0, 3, 1, 2}, {2, 3, 1, 0}, {2, 1, 3, 0}};
    static const uint8_t HEADINGS[4][4] = {{1, 0, 3, 0}, {0, 2, 1, 1}, {2, 1, 2, 3}, {3, 3, 0, 2}};
    uint32_t x = CLAMP(point.x >> CURVE_CELL_BITS, 0, (1 << CURVE_LEVELS) - 1);
    uint32_t y = CLAMP(point.y >> CURVE_CELL_BITS, 0, (1 << CURVE_LEVELS) - 1);
    uint32_t key = 0;
    for (int level = CURVE_LEVELS - 1, heading = 0; level >= 0; level--) {
        uint32_t quadrant = (x >> level & 1) << 1 | (y >> level & 1);
        key = key << 2 | PLACES[heading][quadrant];
        heading = HEADINGS[heading][quadrant];
    }
    return key;
}

// A stable radix sort.
static void sort_keys(Layout *layout, uint32_t greatest_key) {
    uint32_t count = layout->spare_keys.count = layout->keys.count;
    array_reserve(&layout->spare_keys, count);
    for (int shift = KEY_SHIFT; greatest_key > 0; shift += DIGIT_BITS, greatest_key /= DIGITS) {
        KeyArray from = layout->keys;
        KeyArray to = layout->spare_keys;
        uint32_t starts[DIGITS + 1] = {0};
        for (uint32_t i = 0; i < count; i++) {
            starts[(from.items[i] >> shift) % DIGITS + 1]++;
        }
        for (int digit = 1; digit < DIGITS; digit++) {
            starts[digit] += starts[digit - 1];
        }
        for (uint32_t i = 0; i < count; i++) {
            to.items[starts[(from.items[i] >> shift) % DIGITS]++] = from.items[i];
        }
        layout->keys = to;
        layout->spare_keys = from;
    }
}

void layout_sort(Layout *layout, const Vec2 *points, IndexArray *indices) {
    layout->keys.count = 0;
    for (uint32_t i = 0; i < indices->count; i++) {
        uint32_t index = indices->items[i];
        array_push(&layout->keys, (uint64_t)hilbert_key(points[index]) << KEY_SHIFT | index);
    }
    sort_keys(layout, (1 << 2 * CURVE_LEVELS) - 1);
    for (uint32_t i = 0; i < indices->count; i++) {
        indices->items[i] = (uint32_t)layout->keys.items[i];
    }
}

static void renumber_vertices(Layout *layout, Mesh *mesh, const IndexArray *order) {
    array_assign(&layout->spare_points, &mesh->points);
    array_reserve(&layout->new_places, mesh->points.count);
    Vertex *new_vertices = layout->new_places.items;
    mesh->points.count = mesh->spokes.count = mesh->landmarks.count = 0;
    for (uint32_t i = 0; i < SENTINELS + order->count; i++) {
        Vertex old = i < SENTINELS ? i : order->items[i - SENTINELS];
        new_vertices[old] = mesh_add_vertex(mesh, layout->spare_points.items[old]);
    }
    for (Edge edge = 0; edge < mesh->edges.count; edge++) {
        mesh->edges.items[edge].origin = new_vertices[mesh_origin(mesh, edge)];
    }
}

// Drops the unused ones. The sentinels' back triangle stays the first.
static void renumber_triangles(Layout *layout, Mesh *mesh) {
    layout->keys.count = 0;
    for (Edge triangle = 0; triangle < mesh->edges.count; triangle += TRIANGLE_STRIDE) {
        const HalfEdge *own = &mesh->edges.items[triangle];
        uint64_t last = MAX(own[0].origin, MAX(own[1].origin, own[2].origin));
        if (last > 0) {
            array_push(&layout->keys, last << KEY_SHIFT | triangle);
        }
    }
    sort_keys(layout, mesh->points.count);

    array_reserve(&layout->new_places, mesh->edges.count / TRIANGLE_STRIDE);
    Edge *new_triangles = layout->new_places.items;
    for (uint32_t i = 0; i < layout->keys.count; i++) {
        new_triangles[(Edge)layout->keys.items[i] / TRIANGLE_STRIDE] = i * TRIANGLE_STRIDE;
    }
    array_assign(&layout->spare_edges, &mesh->edges);
    mesh->edges.count = layout->keys.count * TRIANGLE_STRIDE;
    mesh->unused.count = 0;
    for (uint32_t i = 0; i < layout->keys.count; i++) {
        for (Edge side = 0; side < 3; side++) {
            HalfEdge half = layout->spare_edges.items[(Edge)layout->keys.items[i] + side];
            half.twin = new_triangles[half.twin / TRIANGLE_STRIDE] + half.twin % TRIANGLE_STRIDE;
            mesh->edges.items[i * TRIANGLE_STRIDE + side] = half;
            mesh->spokes.items[half.origin] = i * TRIANGLE_STRIDE + side;
        }
    }
}

void layout_renumber(Layout *layout, Mesh *mesh, const IndexArray *order) {
    renumber_vertices(layout, mesh, order);
    renumber_triangles(layout, mesh);
}
