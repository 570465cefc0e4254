// The promises of spatial.h, one by one, on cases small enough to work out by hand.
#include "shared/base/handle.h"
#include "shared/base/random.h"
#include "tests/spatial/model.h"
#include "tests/support/test.h"

#define FOR_EACH_INDEX(index, model) \
    for (Spatial **index = (model)->indices; index < (model)->indices + MODEL_KINDS; index++)

static Vec2 at(int32_t x, int32_t y) {
    return (Vec2){x * METRE, y * METRE};
}

static void assert_nearest(Model *model, Vec2 centre, Fixed radius, SpatialId expected) {
    FOR_EACH_INDEX(index, model) {
        assert_int_equal(
            spatial_nearest(*index, &(SpatialQuery){.centre = centre, .radius = radius}), expected);
    }
}

static void assert_count_within(Model *model, Vec2 centre, Fixed radius, uint32_t expected) {
    IndexArray found = {0};
    FOR_EACH_INDEX(index, model) {
        spatial_within(*index, &(SpatialQuery){.centre = centre, .radius = radius}, &found);
        assert_int_equal(found.count, expected);
    }
    array_free(&found);
}

static void assert_count_pairs(Model *model, Fixed margin, uint32_t expected) {
    SpatialPairArray pairs = {0};
    FOR_EACH_INDEX(index, model) {
        spatial_pairs(*index, margin, &pairs);
        assert_int_equal(pairs.count, expected);
    }
    array_free(&pairs);
}

static void assert_edges(Model *model, const SpatialPair *expected, uint32_t count) {
    SpatialPairArray edges = {0};
    FOR_EACH_INDEX(index, model) {
        spatial_edges(*index, &edges);
        pairs_normalise(&edges);
        assert_int_equal(edges.count, count);
        assert_memory_equal(edges.items, expected, count * sizeof *expected);
    }
    array_free(&edges);
}

TEST(an_empty_index_finds_nothing) {
    Model *model = model_create();
    for (int round = 0; round < 2; round++) {
        assert_nearest(model, at(5, 5), INT32_MAX, SPATIAL_NONE);
        assert_count_within(model, at(5, 5), INT32_MAX, 0);
        assert_count_pairs(model, METRE, 0);
        assert_edges(model, NULL, 0);
        model_add(model, 7, at(5, 5), METRE);
        assert_nearest(model, at(5, 5), 0, 7);
        model_remove(model, 7);
    }
    model_destroy(model);
}

TEST(within_counts_rims_and_nearest_counts_centres) {
    Model *model = model_create();
    model_add(model, 0, at(13, 14), METRE);
    model_add(model, 1, at(10, 30), 8 * METRE);
    assert_count_within(model, at(10, 10), 4 * METRE - 1, 0);
    assert_count_within(model, at(10, 10), 4 * METRE, 1);
    assert_count_within(model, at(10, 10), 12 * METRE - 1, 1);
    assert_count_within(model, at(10, 10), 12 * METRE, 2);
    assert_count_within(model, at(10, 30), -1, 0);
    assert_nearest(model, at(10, 10), 5 * METRE - 1, SPATIAL_NONE);
    assert_nearest(model, at(10, 10), 5 * METRE, 0);
    assert_nearest(model, at(13, 14), -1, SPATIAL_NONE);
    model_destroy(model);
}

TEST(a_gap_of_just_the_margin_is_no_pair) {
    Model *model = model_create();
    model_add(model, 0, at(10, 10), METRE);
    model_add(model, 1, at(13, 14), METRE);
    assert_count_pairs(model, 3 * METRE, 0);
    assert_count_pairs(model, 3 * METRE + 1, 1);
    model_destroy(model);
}

TEST(discs_that_touch_behind_others_are_pairs) {
    Model *model = model_create();
    model_add(model, 0, (Vec2){10 * METRE, 0}, 2 * METRE);
    model_add(model, 1, (Vec2){14 * METRE - 1, 0}, 2 * METRE);
    for (SpatialId id = 2; id < 5; id++) {
        model_add(model, id, at(9 + (int32_t)id, 0), 0);
    }
    // The two, and of the specks between them two with the second and one with the first.
    assert_count_pairs(model, 0, 4);
    model_destroy(model);
}

TEST(ties_go_north_then_west_then_to_the_oldest) {
    Model *model = model_create();
    model_add(model, 0, at(10, 15), METRE);
    model_add(model, 1, at(13, 6), METRE);
    model_add(model, 3, at(7, 6), METRE);
    model_add(model, 2, at(7, 6), METRE);
    assert_nearest(model, at(10, 10), 5 * METRE, 3);
    model_remove(model, 3);
    model_add(model, 3, at(7, 6), METRE);
    assert_nearest(model, at(10, 10), 5 * METRE, 2);
    model_destroy(model);
}

TEST(a_square_takes_the_diagonal_that_avoids_its_last_corner) {
    Model *model = model_create();
    for (int32_t corner = 0; corner < 4; corner++) {
        model_add(model, corner, at(corner % 2 * 4, corner / 2 * 4), METRE);
    }
    const SpatialPair edges[] = {{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}};
    assert_edges(model, edges, 5);
    // The same after the other diagonal was the right one.
    model_move(model, 3, at(3, 3));
    assert_edges(model, (SpatialPair[]){{0, 1}, {0, 2}, {0, 3}, {1, 3}, {2, 3}}, 5);
    model_move(model, 3, at(4, 4));
    assert_edges(model, edges, 5);
    model_destroy(model);
}

TEST(the_flattest_hull_keeps_its_long_edge) {
    Model *model = model_create();
    model_add(model, 0, (Vec2){0, 0}, METRE);
    model_add(model, 1, (Vec2){1, 1}, METRE);
    model_add(model, 2, (Vec2){MODEL_SIDE, MODEL_SIDE - 1}, METRE);
    assert_edges(model, (SpatialPair[]){{0, 1}, {0, 2}, {1, 2}}, 3);
    model_move(model, 2, (Vec2){MODEL_SIDE, MODEL_SIDE});
    assert_edges(model, (SpatialPair[]){{0, 1}, {1, 2}}, 2);
    model_destroy(model);
}

TEST(discs_on_one_spot_hang_on_the_oldest) {
    Model *model = model_create();
    model_add(model, 2, at(1, 1), METRE);
    model_add(model, 0, at(9, 9), METRE);
    model_add(model, 1, at(20, 9), METRE);
    model_check_structure(model);
    model_move(model, 2, at(9, 9));
    assert_edges(model, (SpatialPair[]){{0, 2}, {1, 2}}, 2);
    model_remove(model, 2);
    assert_edges(model, (SpatialPair[]){{0, 1}}, 1);
    model_destroy(model);
}

TEST(the_greatest_id_is_served) {
    for (SpatialKind kind = SPATIAL_DELAUNAY; kind <= SPATIAL_GRID; kind++) {
        Spatial *index = spatial_create(kind, at(64, 64));
        spatial_add(index, HANDLE_CAPACITY - 1, at(1, 1), 8 * METRE);
        spatial_add(index, 0, at(2, 2), METRE);
        assert_int_equal(spatial_nearest_to(index, 0, 2 * METRE, (SpatialFilter){0}),
                         HANDLE_CAPACITY - 1);
        assert_false(spatial_contains(index, SPATIAL_NONE));
        spatial_destroy(index);
    }
}

static Vec2 lattice_point(uint32_t place) {
    return at(100 + (int32_t)place % 8 * 4, 100 + (int32_t)place / 8 * 4);
}

// Gives the edges of the first 64 ids, by their places in a lattice.
static void lattice_edges(Model *model, uint32_t places_per_id, SpatialPairArray *out) {
    SpatialPairArray all = {0};
    spatial_edges(model->indices[0], &all);
    out->count = 0;
    for (uint32_t i = 0; i < all.count; i++) {
        SpatialPair edge = all.items[i];
        if (edge.a < 64 && edge.b < 64) {
            array_push(out,
                       (SpatialPair){edge.a * places_per_id % 64, edge.b * places_per_id % 64});
        }
    }
    pairs_normalise(out);
    array_free(&all);
}

// Every square of a lattice is a tie, so this is where ids, history or a far army would show.
TEST(a_lattice_owes_nothing_to_ids_history_or_far_discs) {
    Model *plain = model_create();
    Model *wanderer = model_create();
    Random random = {1};
    for (SpatialId id = 0; id < 128; id++) {
        if (id < 64) {
            model_add(plain, id, lattice_point(id), METRE);
        }
        model_add(wanderer, id, lattice_point(id % 64), METRE);
    }
    for (int32_t left = 40; left >= 0; left--) {
        for (SpatialId id = 0; id < 128; id++) {
            Vec2 home = vec2_add(lattice_point(id * 27 % 64), at(id < 64 ? 0 : 900, 0));
            home.x += random_between(&random, -left, left) * 100;
            home.y += random_between(&random, -left, left) * 100;
            model_move(wanderer, id, home);
        }
        model_check_structure(wanderer);
    }
    SpatialPairArray expected = {0};
    SpatialPairArray found = {0};
    lattice_edges(plain, 1, &expected);
    lattice_edges(wanderer, 27, &found);
    assert_int_equal(expected.count, 2 * 7 * 8 + 7 * 7);
    assert_same_pairs(&found, &expected);
    array_free(&expected);
    array_free(&found);
    model_destroy(plain);
    model_destroy(wanderer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_empty_index_finds_nothing),
        cmocka_unit_test(within_counts_rims_and_nearest_counts_centres),
        cmocka_unit_test(a_gap_of_just_the_margin_is_no_pair),
        cmocka_unit_test(discs_that_touch_behind_others_are_pairs),
        cmocka_unit_test(ties_go_north_then_west_then_to_the_oldest),
        cmocka_unit_test(a_square_takes_the_diagonal_that_avoids_its_last_corner),
        cmocka_unit_test(the_flattest_hull_keeps_its_long_edge),
        cmocka_unit_test(discs_on_one_spot_hang_on_the_oldest),
        cmocka_unit_test(the_greatest_id_is_served),
        cmocka_unit_test(a_lattice_owes_nothing_to_ids_history_or_far_discs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
