#include "tests/spatial/model.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "tests/support/test.h"

__extension__ typedef __int128 Wide;

Model *model_create(void) {
    Model *model = NEW(Model);
    model->indices[0] = spatial_create(SPATIAL_DELAUNAY, (Vec2){MODEL_SIDE, MODEL_SIDE});
    model->indices[1] = spatial_create(SPATIAL_GRID, (Vec2){MODEL_SIDE, MODEL_SIDE});
    return model;
}

void model_destroy(Model *model) {
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_destroy(model->indices[kind]);
    }
    array_free(&model->ids);
    free(model);
}

static Vec2 on_map(Vec2 point) {
    return (Vec2){CLAMP(point.x, 0, MODEL_SIDE), CLAMP(point.y, 0, MODEL_SIDE)};
}

void model_add(Model *model, SpatialId id, Vec2 centre, Fixed radius) {
    model->centres[id] = on_map(centre);
    model->radii[id] = radius;
    array_push(&model->ids, id);
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_add(model->indices[kind], id, model->centres[id], radius);
        assert_true(spatial_contains(model->indices[kind], id));
    }
}

void model_remove(Model *model, SpatialId id) {
    uint32_t at = 0;
    while (model->ids.items[at] != id) {
        at++;
    }
    array_remove_range(&model->ids, at, 1);
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_remove(model->indices[kind], id);
        assert_false(spatial_contains(model->indices[kind], id));
    }
}

void model_move(Model *model, SpatialId id, Vec2 centre) {
    model->centres[id] = on_map(centre);
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_move(model->indices[kind], id, model->centres[id]);
    }
}

void model_move_all(Model *model) {
    for (SpatialId id = 0; id < MODEL_IDS; id++) {
        model->centres[id] = on_map(model->centres[id]);
    }
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_move_all(model->indices[kind], model->centres);
    }
}

static int compare_ids(const void *a, const void *b) {
    return COMPARE(*(const SpatialId *)a, *(const SpatialId *)b);
}

static int compare_pairs(const void *left, const void *right) {
    const SpatialPair *p = left;
    const SpatialPair *q = right;
    return p->a != q->a ? COMPARE(p->a, q->a) : COMPARE(p->b, q->b);
}

void pairs_normalise(SpatialPairArray *pairs) {
    for (uint32_t i = 0; i < pairs->count; i++) {
        SpatialPair pair = pairs->items[i];
        pairs->items[i] = (SpatialPair){MIN(pair.a, pair.b), MAX(pair.a, pair.b)};
    }
    array_sort(pairs, compare_pairs);
}

static void assert_same_ids(IndexArray *found, IndexArray *expected) {
    array_sort(found, compare_ids);
    array_sort(expected, compare_ids);
    assert_int_equal(found->count, expected->count);
    assert_memory_equal(found->items, expected->items, found->count * sizeof *found->items);
}

void assert_same_pairs(SpatialPairArray *found, SpatialPairArray *expected) {
    pairs_normalise(found);
    pairs_normalise(expected);
    assert_int_equal(found->count, expected->count);
    assert_memory_equal(found->items, expected->items, found->count * sizeof *found->items);
}

// Lists the discs within, and returns the nearest.
static SpatialId answer(const Model *model, SpatialQuery query, SpatialId round,
                        IndexArray *within) {
    SpatialId best = SPATIAL_NONE;
    int64_t least = fixed_square(query.radius) + 1;
    for (uint32_t i = 0; i < model->ids.count; i++) {
        SpatialId id = model->ids.items[i];
        if (id == round || (query.filter.accept && !query.filter.accept(query.filter.user, id))) {
            continue;
        }
        int64_t distance = vec2_distance_squared(model->centres[id], query.centre);
        int64_t reach = (int64_t)query.radius + model->radii[id];
        if (distance <= reach * reach) {
            array_push(within, id);
        }
        if (distance < least || (distance == least && best != SPATIAL_NONE &&
                                 vec2_compare(model->centres[id], model->centres[best]) < 0)) {
            best = id;
            least = distance;
        }
    }
    return best;
}

void model_check_query(Model *model, SpatialQuery query, SpatialId round) {
    IndexArray expected = {0};
    IndexArray found = {0};
    query.centre = round == SPATIAL_NONE ? query.centre : model->centres[round];
    SpatialId nearest = answer(model, query, round, &expected);
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        Spatial *index = model->indices[kind];
        if (round == SPATIAL_NONE) {
            assert_int_equal(spatial_nearest(index, &query), nearest);
            spatial_within(index, &query, &found);
        } else {
            spatial_within_of(index, round, query.radius, query.filter, &found);
            assert_int_equal(spatial_nearest_to(index, round, query.radius, query.filter), nearest);
        }
        assert_same_ids(&found, &expected);
    }
    array_free(&expected);
    array_free(&found);
}

void model_check_pairs(Model *model, Fixed margin) {
    SpatialPairArray expected = {0};
    SpatialPairArray found = {0};
    for (uint32_t i = 0; i < model->ids.count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            SpatialId a = model->ids.items[i];
            SpatialId b = model->ids.items[j];
            Fixed reach = model->radii[a] + model->radii[b] + margin;
            if (reach > 0 &&
                vec2_distance_squared(model->centres[a], model->centres[b]) < fixed_square(reach)) {
                array_push(&expected, (SpatialPair){a, b});
            }
        }
    }
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_pairs(model->indices[kind], margin, &found);
        assert_same_pairs(&found, &expected);
    }
    array_free(&expected);
    array_free(&found);
}

// Whether d is inside the circle through a, b and c, which go round the positive way. This is the
// textbook determinant of the points lifted on to a paraboloid, the last of them a little higher.
static bool inside_circle(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const Vec2 points[4] = {a, b, c, d};
    Wide determinant = 0;
    int64_t minors[4];
    int last = 0;
    for (int i = 0; i < 4; i++) {
        Vec2 base = points[(i + 1) % 4];
        minors[i] = (i % 2 ? -1 : 1) * vec2_cross(vec2_sub(points[(i + 2) % 4], base),
                                                  vec2_sub(points[(i + 3) % 4], base));
        determinant += (Wide)vec2_dot(points[i], points[i]) * minors[i];
        last = vec2_compare(points[i], points[last]) > 0 ? i : last;
    }
    return determinant != 0 ? determinant > 0 : minors[last] > 0;
}

// Whether some circle through two of the distinct centres is empty.
static bool joined(const Model *model, const IndexArray *distinct, Vec2 a, Vec2 b) {
    const Vec2 *left = NULL;
    const Vec2 *right = NULL;
    for (uint32_t i = 0; i < distinct->count; i++) {
        const Vec2 *point = &model->centres[distinct->items[i]];
        int64_t side = vec2_cross(vec2_sub(b, a), vec2_sub(*point, a));
        if (side > 0 && (!right || inside_circle(a, b, *right, *point))) {
            right = point;
        } else if (side < 0 && (!left || inside_circle(b, a, *left, *point))) {
            left = point;
        } else if (side != 0) {
            continue;
        } else if (vec2_dot(vec2_sub(a, *point), vec2_sub(b, *point)) < 0) {
            return false;
        }
        if (left && right && inside_circle(a, b, *right, *left)) {
            return false;
        }
    }
    return true;
}

static void triangulate(const Model *model, SpatialPairArray *edges) {
    IndexArray distinct = {0};
    for (uint32_t i = 0; i < model->ids.count; i++) {
        SpatialId id = model->ids.items[i];
        uint32_t first = 0;
        while (!vec2_equal(model->centres[model->ids.items[first]], model->centres[id])) {
            first++;
        }
        if (first == i) {
            array_push(&distinct, id);
        } else {
            array_push(edges, (SpatialPair){model->ids.items[first], id});
        }
    }
    for (uint32_t i = 0; i < distinct.count; i++) {
        for (uint32_t j = 0; j < i; j++) {
            SpatialPair pair = {distinct.items[i], distinct.items[j]};
            if (joined(model, &distinct, model->centres[pair.a], model->centres[pair.b])) {
                array_push(edges, pair);
            }
        }
    }
    array_free(&distinct);
}

static void check_neighbours(Spatial *index, SpatialId id, const SpatialPairArray *edges) {
    IndexArray expected = {0};
    IndexArray found = {0};
    for (uint32_t i = 0; i < edges->count; i++) {
        SpatialPair edge = edges->items[i];
        if (edge.a == id || edge.b == id) {
            array_push(&expected, edge.a == id ? edge.b : edge.a);
        }
    }
    spatial_neighbours(index, id, &found);
    assert_same_ids(&found, &expected);
    array_free(&expected);
    array_free(&found);
}

void model_check_graph(Model *model) {
    SpatialPairArray expected = {0};
    SpatialPairArray found = {0};
    triangulate(model, &expected);
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        spatial_edges(model->indices[kind], &found);
        assert_same_pairs(&found, &expected);
        for (uint32_t i = 0; i < model->ids.count; i++) {
            check_neighbours(model->indices[kind], model->ids.items[i], &expected);
        }
    }
    array_free(&expected);
    array_free(&found);
}

void model_check_structure(Model *model) {
    SpatialPairArray edges[MODEL_KINDS] = {{0}};
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        assert_true(spatial_validate(model->indices[kind]));
        spatial_edges(model->indices[kind], &edges[kind]);
    }
    assert_same_pairs(&edges[0], &edges[1]);
    array_free(&edges[0]);
    array_free(&edges[1]);
}
