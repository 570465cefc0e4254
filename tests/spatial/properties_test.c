// Seeded histories of additions, moves and removals on awkward ground, checked by brute force.
#include "shared/base/macros.h"
#include "shared/base/random.h"
#include "tests/spatial/model.h"
#include "tests/support/test.h"

enum {
    MIDDLE = MODEL_SIDE / 2,
    BRUTE_FORCE_GRAPH = 48 // the most discs whose graph is checked from the definition
};

// Where discs appear, and the steps that keep them awkward.
typedef struct Ground {
    Vec2 (*place)(Random *random);
    Fixed grain; // every step is a multiple of this
    int32_t most_grains;
} Ground;

typedef struct History {
    Ground ground;
    Random random;
    Model *model;
    uint32_t population;
} History;

static Vec2 random_vector(Random *random, int32_t most, Fixed grain) {
    Fixed x = random_between(random, -most, most) * grain;
    return (Vec2){x, random_between(random, -most, most) * grain};
}

static Vec2 round_middle(Vec2 offset) {
    return vec2_add((Vec2){MIDDLE, MIDDLE}, offset);
}

static Vec2 in_crowd(Random *random) {
    return round_middle(random_vector(random, 16 * METRE, 1));
}

static Vec2 anywhere(Random *random) {
    return round_middle(random_vector(random, MIDDLE, 1));
}

static Vec2 on_lattice(Random *random) {
    return round_middle(random_vector(random, 7, 4 * METRE));
}

static Vec2 in_heap(Random *random) {
    return round_middle(random_vector(random, 2, 1));
}

static Vec2 on_line(Random *random) {
    int32_t along = random_between(random, -300, 300);
    return round_middle((Vec2){along * 700, along * 300});
}

static Vec2 nearly_on_line(Random *random) {
    Fixed x = random_between(random, 0, MODEL_SIDE);
    return (Vec2){x, x + random_between(random, -1, 1)};
}

// 1105 is the hypotenuse of many whole triangles: 108 points lie on this circle.
static Vec2 on_circle(Random *random) {
    for (;;) {
        Vec2 point = {random_between(random, -1105, 1105), 0};
        point.y = (Fixed)sqrt(1105 * 1105 - point.x * point.x);
        if (vec2_dot(point, point) == 1105 * 1105) {
            point.y *= random_between(random, 0, 1) * 2 - 1;
            return round_middle(vec2_scale(point, 900, 1));
        }
    }
}

static Vec2 in_corner(Random *random) {
    Vec2 corner = round_middle(random_vector(random, 1, MIDDLE));
    return vec2_add(corner, random_vector(random, 2, METRE));
}

static bool one_in(History *history, int32_t chances) {
    return random_between(&history->random, 1, chances) == 1;
}

static SpatialId any_disc(History *history) {
    const IndexArray *ids = &history->model->ids;
    return ids->items[random_between(&history->random, 0, (int32_t)ids->count - 1)];
}

static Vec2 any_step(History *history) {
    return random_vector(&history->random, history->ground.most_grains, history->ground.grain);
}

static Fixed any_radius(History *history) {
    if (one_in(history, 12)) {
        return random_between(&history->random, 0, 8) * METRE;
    }
    return one_in(history, 2) ? METRE : random_between(&history->random, 700, 1500);
}

static void add_one(History *history) {
    Model *model = history->model;
    SpatialId id = 0;
    do {
        id = random_between(&history->random, 0, (int32_t)history->population * 2);
    } while (spatial_contains(model->indices[0], id));
    bool on_another = model->ids.count > 0 && one_in(history, 16);
    Vec2 centre =
        on_another ? model->centres[any_disc(history)] : history->ground.place(&history->random);
    model_add(model, id, centre, any_radius(history));
}

static void change_population(History *history) {
    Model *model = history->model;
    int32_t most = one_in(history, 12) ? (int32_t)history->population : 3;
    for (int32_t i = random_between(&history->random, 0, most); i > 0 && model->ids.count; i--) {
        model_remove(model, any_disc(history));
    }
    most = one_in(history, 4) ? (int32_t)history->population : 3;
    for (int32_t i = random_between(&history->random, 0, most);
         i > 0 && model->ids.count < history->population; i--) {
        add_one(history);
    }
}

// Some go their own ways; the rest march together, or stand.
static void move_many(History *history) {
    Model *model = history->model;
    Vec2 march = one_in(history, 2) ? any_step(history) : (Vec2){0, 0};
    int32_t marchers_per_stray = 1 << 2 * random_between(&history->random, 0, 3);
    for (uint32_t i = 0; i < model->ids.count; i++) {
        Vec2 *centre = &model->centres[model->ids.items[i]];
        *centre =
            vec2_add(*centre, one_in(history, marchers_per_stray) ? any_step(history) : march);
    }
    model_move_all(model);
}

static void teleport(History *history) {
    uint32_t count = history->model->ids.count;
    for (uint32_t i = one_in(history, 4) ? count : MIN(count, 2); i > 0; i--) {
        Vec2 centre = history->ground.place(&history->random);
        model_move(history->model, any_disc(history), centre);
    }
}

static bool is_multiple(void *divisor, SpatialId id) {
    return id % *(uint32_t *)divisor == 0;
}

static void check_a_query(History *history) {
    Random *random = &history->random;
    uint32_t divisor = random_between(random, 1, 40);
    SpatialQuery query = {.centre = history->ground.place(random)};
    if (one_in(history, 3)) {
        query.centre = vec2_add(query.centre, random_vector(random, 40, 2 * METRE));
    } else if (one_in(history, 8)) {
        query.centre = random_vector(random, 1 << 29, 1);
    }
    query.radius = one_in(history, 8)
                       ? INT32_MAX
                       : random_between(random, 0, 8) << random_between(random, 9, 14);
    query.filter = (SpatialFilter){one_in(history, 3) ? NULL : is_multiple, &divisor};
    query.hint = random_between(random, -1, (int32_t)history->population * 3);
    bool round_disc = history->model->ids.count > 0 && one_in(history, 3);
    model_check_query(history->model, query, round_disc ? any_disc(history) : SPATIAL_NONE);
}

static void check_everything(History *history) {
    for (int i = 0; i < 6; i++) {
        check_a_query(history);
    }
    Fixed margin =
        one_in(history, 4) ? random_between(&history->random, -6, 12) * METRE / 2 : METRE / 2;
    model_check_pairs(history->model, margin);
    model_check_structure(history->model);
    if (history->model->ids.count <= BRUTE_FORCE_GRAPH) {
        model_check_graph(history->model);
    }
}

static void live(Ground ground, uint32_t population, int ticks) {
    History history = {ground, {population}, model_create(), population};
    for (int tick = 0; tick < ticks; tick++) {
        if (one_in(&history, 2)) {
            change_population(&history);
        }
        if (!one_in(&history, 4)) {
            move_many(&history);
        }
        if (one_in(&history, 6)) {
            teleport(&history);
        }
        // Otherwise the next repair has several ticks to catch up with.
        if (!one_in(&history, 4)) {
            check_everything(&history);
        }
    }
    model_destroy(history.model);
}

static void live_at_all_sizes(Ground ground) {
    live(ground, 3, 200);
    live(ground, 9, 300);
    live(ground, BRUTE_FORCE_GRAPH, 120);
    live(ground, 300, 40);
}

TEST(a_dense_crowd) {
    live_at_all_sizes((Ground){in_crowd, 1, 400});
}

TEST(discs_all_over_the_map) {
    live_at_all_sizes((Ground){anywhere, 1, 20 * METRE});
}

TEST(a_lattice_that_stays_one) {
    live_at_all_sizes((Ground){on_lattice, 2 * METRE, 1});
}

TEST(a_lattice_that_trembles) {
    live_at_all_sizes((Ground){on_lattice, 1, 1});
}

TEST(a_heap_on_a_few_points) {
    Ground heap = {in_heap, 1, 1};
    live(heap, 6, 400);
    live(heap, BRUTE_FORCE_GRAPH, 150);
}

TEST(one_line) {
    live_at_all_sizes((Ground){on_line, 0, 0});
}

TEST(slivers_as_long_as_the_map) {
    live_at_all_sizes((Ground){nearly_on_line, 1, 1});
}

TEST(one_circle) {
    live_at_all_sizes((Ground){on_circle, 0, 0});
}

TEST(one_circle_that_trembles) {
    live_at_all_sizes((Ground){on_circle, 1, 1});
}

// Each return is to exact ties, at a size where floats round them either way.
TEST(a_ring_that_keeps_closing_up) {
    Model *model = model_create();
    Random random = {1};
    Vec2 homes[BRUTE_FORCE_GRAPH];
    for (SpatialId id = 0; id < BRUTE_FORCE_GRAPH; id++) {
        homes[id] = on_circle(&random);
        model_add(model, id, homes[id], METRE);
    }
    for (int tick = 0; tick < 400; tick++) {
        SpatialId stray = random_between(&random, 0, BRUTE_FORCE_GRAPH - 1);
        model_move(model, stray, vec2_add(homes[stray], random_vector(&random, 2, 1)));
        model_check_structure(model);
        model_move(model, stray, homes[stray]);
        model_check_structure(model);
    }
    model_check_graph(model);
    model_destroy(model);
}

TEST(the_corners_and_sides_of_the_map) {
    live_at_all_sizes((Ground){in_corner, METRE, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dense_crowd),
        cmocka_unit_test(discs_all_over_the_map),
        cmocka_unit_test(a_lattice_that_stays_one),
        cmocka_unit_test(a_lattice_that_trembles),
        cmocka_unit_test(a_heap_on_a_few_points),
        cmocka_unit_test(one_line),
        cmocka_unit_test(slivers_as_long_as_the_map),
        cmocka_unit_test(one_circle),
        cmocka_unit_test(one_circle_that_trembles),
        cmocka_unit_test(a_ring_that_keeps_closing_up),
        cmocka_unit_test(the_corners_and_sides_of_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
