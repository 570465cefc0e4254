#include "shared/base/macros.h"
#include "shared/path/search.h"
#include "tests/path/scene.h"
#include "tests/support/test.h"

enum {
    SCENES = 2 * LANDSCAPE_COUNT * GROUND_MAX_WIDTH,
    AMPLE_BUDGET = 10000000,
    MOST_OVERRUN = 5000
};

typedef struct Walk {
    Scene scene;
    PathSearch *search;
    Vec2Array route;
} Walk;

static Walk walk_in(Scene scene) {
    return (Walk){.scene = scene, .search = path_search_create()};
}

static void walk_free(Walk *walk) {
    array_free(&walk->route);
    path_search_destroy(walk->search);
    scene_free(&walk->scene);
}

static void begin(Walk *walk, Vec2 from, Vec2 to) {
    path_search_begin(walk->search, walk->scene.ground,
                      (PathRequest){.from = from, .to = to, .width = walk->scene.width});
}

static PathStatus step(Walk *walk, int32_t budget) {
    PathStatus status = path_search_step(walk->search, &budget);
    assert_true(budget > -MOST_OVERRUN);
    assert_true(status != PATH_SEARCHING || budget <= 0);
    path_search_route(walk->search, &walk->route);
    return status;
}

// Gives the route's length.
static double find(Walk *walk, Vec2 from, Vec2 to) {
    begin(walk, from, to);
    assert_int_equal(step(walk, AMPLE_BUDGET), PATH_FOUND);
    assert_true(walk->route.count >= 2 && vec2_equal(walk->route.items[0], from));
    return oracle_route_length(&walk->route);
}

// Only the first and last legs may graze anything.
static void check_walkable(const Walk *walk) {
    const Scene *scene = &walk->scene;
    const Vec2 *points = walk->route.items;
    for (uint32_t i = 1; i < walk->route.count; i++) {
        double graze = i == 1 || i + 1 == walk->route.count ? 0.253 : 0.003;
        assert_false(
            oracle_line_touches(scene->now, points[i - 1], points[i], scene->width / 2.0 - graze));
    }
}

static void check_followable(const Walk *walk) {
    const Scene *scene = &walk->scene;
    const Vec2 *points = walk->route.items;
    for (uint32_t i = 1; i < walk->route.count; i++) {
        assert_true(ground_line_is_clear(scene->ground, scene->width, points[i - 1], points[i]));
        assert_true(ground_can_stand(scene->ground, scene->width, points[i]));
    }
}

static bool any_trip(Scene *scene, Vec2 *from, Vec2 *to) {
    return scene_any_place(scene, from) && scene_any_place(scene, to);
}

TEST(routes_are_walkable_and_short) {
    double ratios = 0;
    uint32_t trips = 0;
    uint32_t long_ways = 0;
    uint32_t fallbacks = 0;
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Walk walk = walk_in(scene_create(seed));
        Vec2 from;
        Vec2 to;
        for (int32_t i = 0; i < 30 && any_trip(&walk.scene, &from, &to); i++) {
            double length = find(&walk, from, to);
            check_walkable(&walk);
            check_followable(&walk);
            bool joined = scene_region_at(&walk.scene, from) == scene_region_at(&walk.scene, to);
            assert_true(vec2_equal(array_last(&walk.route), to) == joined);
            if (joined && length > 0) {
                double ratio = length / oracle_shortest(walk.scene.oracle, from, to);
                ratios += ratio;
                long_ways += ratio > 1.1;
                fallbacks += path_search_fell_back(walk.search);
                trips++;
            }
            if (i == 15) {
                scene_change(&walk.scene, 20);
            }
        }
        walk_free(&walk);
    }
    assert_true(trips > 10 * SCENES);
    assert_that(ratios < 0.98 * trips, "mean length %g", ratios / trips);
    assert_in_range(long_ways, 0, trips / 100);
    assert_in_range(fallbacks, 1, trips / 10);
}

TEST(any_two_points_give_a_route_to_the_nearest_reachable_place) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Walk walk = walk_in(scene_create(seed));
        Scene *scene = &walk.scene;
        scene_change(scene, 10);
        for (int32_t i = 0; i < 30; i++) {
            Vec2 from = landscape_any_point(scene->now, &scene->random);
            Vec2 to = landscape_any_point(scene->now, &scene->random);
            Vec2 goal;
            if (!ground_nearest_reachable(scene->ground, scene->width, from, to, &goal)) {
                begin(&walk, from, to);
                assert_int_equal(step(&walk, 1), PATH_NONE);
                assert_int_equal(walk.route.count, 0);
                continue;
            }
            find(&walk, from, to);
            assert_true(vec2_equal(array_last(&walk.route), goal));
            if (!ground_line_is_clear(scene->ground, scene->width, from, walk.route.items[1])) {
                // It was in a wall, or in a gap too narrow for it, and must first get out.
                assert_false(ground_can_stand(scene->ground, scene->width, from));
                array_remove_range(&walk.route, 0, 1);
            }
            check_followable(&walk);
        }
        walk_free(&walk);
    }
}

TEST(any_budget_gives_the_same_route_and_a_walkable_one_meanwhile) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Walk walk = walk_in(scene_create(seed));
        scene_change(&walk.scene, 15);
        Vec2Array whole = {0};
        Vec2 from;
        Vec2 to;
        for (int32_t i = 0; i < 4 && any_trip(&walk.scene, &from, &to); i++) {
            find(&walk, from, to);
            array_assign(&whole, &walk.route);
            // What an earlier request left in a search must not matter either.
            path_search_destroy(walk.search);
            walk.search = path_search_create();
            begin(&walk, from, to);
            while (step(&walk, random_between(&walk.scene.random, 0, 400)) == PATH_SEARCHING) {
                assert_true(vec2_equal(walk.route.items[0], from));
                check_walkable(&walk);
            }
            assert_int_equal(walk.route.count, whole.count);
            assert_memory_equal(walk.route.items, whole.items, whole.count * sizeof(Vec2));
        }
        array_free(&whole);
        walk_free(&walk);
    }
}

// The start may have been built over, and the first leg then leads out.
static void check_keeps_to_terrain(const Walk *walk) {
    const Vec2 *points = walk->route.items;
    for (uint32_t i = 2; i < walk->route.count; i++) {
        assert_false(oracle_line_touches(walk->scene.bare, points[i - 1], points[i],
                                         walk->scene.width / 2.0 - 0.253));
    }
}

TEST(a_search_ends_and_keeps_to_the_terrain_while_structures_come_and_go) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Walk walk = walk_in(scene_create(seed));
        Scene *scene = &walk.scene;
        Vec2 from;
        Vec2 to;
        for (int32_t i = 0; i < 2 && any_trip(scene, &from, &to); i++) {
            begin(&walk, from, to);
            for (int32_t budget = 50; budget < 20000 && step(&walk, budget) == PATH_SEARCHING;
                 budget *= 4) {
                scene_change(scene, 12);
            }
            assert_int_not_equal(step(&walk, AMPLE_BUDGET), PATH_SEARCHING);
            check_keeps_to_terrain(&walk);
        }
        walk_free(&walk);
    }
}

TEST(a_structure_on_the_route_at_any_moment_never_sends_it_through_terrain) {
    Map *map = map_create("hairpin", 60, 200);
    landscape_fill(map, (CellRect){22, 0, 23, 187}, CELL_ROCK);
    landscape_fill(map, (CellRect){0, 189, 60, 200}, CELL_ROCK);
    landscape_fill(map, (CellRect){22, 20, 23, 22}, CELL_GRASS);
    Walk walk = walk_in(scene_on(map, 2, 0));
    scene_block(&walk.scene, (CellRect){22, 20, 23, 22});
    CellRect plug = {22, 187, 23, 189};
    PathStatus status = PATH_SEARCHING;
    for (int32_t moment = 1; status == PATH_SEARCHING; moment += 50) {
        begin(&walk, vec2_cell_centre(10, 20), vec2_cell_centre(40, 20));
        status = step(&walk, moment);
        ground_block(walk.scene.ground, plug);
        assert_int_equal(step(&walk, AMPLE_BUDGET), PATH_FOUND);
        check_keeps_to_terrain(&walk);
        ground_unblock(walk.scene.ground, plug);
    }
    assert_true(path_search_fell_back(walk.search));
    walk_free(&walk);
}

TEST(a_goal_that_is_walled_off_in_mid_search_is_moved) {
    Walk walk = walk_in(scene_on(map_create("field", 200, 200), 2, 0));
    scene_block(&walk.scene, (CellRect){100, 0, 102, 190});
    begin(&walk, vec2_cell_centre(20, 20), (Vec2){180 * METRE, 20 * METRE});
    assert_int_equal(step(&walk, 1), PATH_SEARCHING);
    scene_block(&walk.scene, (CellRect){100, 190, 102, 200});
    assert_int_equal(step(&walk, AMPLE_BUDGET), PATH_FOUND);
    assert_true(vec2_equal(array_last(&walk.route), (Vec2){99 * METRE, 20 * METRE}));
    walk_free(&walk);
}

TEST(each_width_takes_only_the_gaps_that_it_fits) {
    for (Width width = 1; width <= (Width)GROUND_MAX_WIDTH; width++) {
        for (int32_t gap = width - 1; gap <= width; gap++) {
            Walk walk = walk_in(scene_on(map_create("gaps", 60, 100), width, 0));
            scene_block(&walk.scene, (CellRect){30, 0, 32, 20});
            scene_block(&walk.scene, (CellRect){30, 20 + gap, 32, 80});
            double length = find(&walk, vec2_cell_centre(10, 10), vec2_cell_centre(50, 10));
            check_walkable(&walk);
            assert_true(gap == width ? length < 60 : length > 140);
            walk_free(&walk);
        }
    }
}

TEST(nothing_slips_between_cells_that_touch_at_a_corner) {
    Walk walk = walk_in(scene_on(map_create("diagonal", 40, 40), 1, 0));
    for (int32_t i = 0; i < 40; i++) {
        scene_block(&walk.scene, (CellRect){i, i, i + 1, i + 1});
    }
    find(&walk, vec2_cell_centre(10, 11), vec2_cell_centre(11, 10));
    assert_true(array_last(&walk.route).x < array_last(&walk.route).y);
    walk_free(&walk);
}

TEST(a_slim_walker_passes_closer_to_corners_and_still_clears_them) {
    Random random = {7};
    Walk walk = walk_in(scene_on(landscape_create(LANDSCAPE_MAZE, 60, 60, 1, &random), 1, 0));
    Vec2 from;
    Vec2 to;
    double saved = 0;
    for (int32_t i = 0; i < 50 && any_trip(&walk.scene, &from, &to); i++) {
        path_search_set_spare(walk.search, 0);
        saved += find(&walk, from, to);
        path_search_set_spare(walk.search, METRE / 8);
        saved -= find(&walk, from, to);
        for (uint32_t leg = 1; leg < walk.route.count; leg++) {
            bool is_end = leg == 1 || leg + 1 == walk.route.count;
            assert_false(oracle_line_touches(walk.scene.now, walk.route.items[leg - 1],
                                             walk.route.items[leg], is_end ? 0.247 : 0.372));
        }
    }
    assert_true(saved > 10);
    walk_free(&walk);
}

static bool has_point_near(const Vec2Array *points, Vec2 wanted) {
    for (uint32_t i = 0; i < points->count; i++) {
        if (vec2_within(points->items[i], wanted, 3 * METRE)) {
            return true;
        }
    }
    return false;
}

TEST(probes_go_round_both_sides_take_the_better_and_keep_the_other) {
    Walk walk = walk_in(scene_on(map_create("wall", 100, 100), 2, 0));
    scene_block(&walk.scene, (CellRect){50, 40, 52, 80});
    Vec2 near_end = {50 * METRE, 40 * METRE};
    Vec2 far_end = {50 * METRE, 80 * METRE};
    find(&walk, vec2_cell_centre(30, 50), vec2_cell_centre(70, 50));
    assert_false(path_search_fell_back(walk.search));
    assert_true(has_point_near(&walk.route, near_end));
    PathTrace trace = {0};
    path_search_trace(walk.search, &trace);
    assert_true(has_point_near(&trace.probes, near_end) && has_point_near(&trace.probes, far_end));
    assert_true(has_point_near(&trace.open, far_end));
    path_trace_free(&trace);
    walk_free(&walk);
}

TEST(a_pocket_is_marked_as_a_dead_end_and_left_out_of_the_route) {
    Walk walk = walk_in(scene_on(map_create("pocket", 160, 160), 2, 0));
    scene_block(&walk.scene, (CellRect){40, 60, 100, 62});
    scene_block(&walk.scene, (CellRect){40, 98, 100, 100});
    scene_block(&walk.scene, (CellRect){98, 60, 100, 100});
    assert_true(find(&walk, vec2_cell_centre(20, 80), vec2_cell_centre(120, 80)) < 121);
    assert_false(path_search_fell_back(walk.search));
    PathTrace trace = {0};
    path_search_trace(walk.search, &trace);
    assert_true(trace.dead_ends.count > 0);
    path_trace_free(&trace);
    walk_free(&walk);
}

TEST(the_complete_search_solves_a_maze_of_structures) {
    Random random = {3};
    Map *maze = landscape_create(LANDSCAPE_MAZE, 150, 150, 2, &random);
    Walk walk = walk_in(scene_on(map_create("field", 150, 150), 2, 0));
    for (int32_t i = 0; i < 150 * 150; i++) {
        if (!cell_is_walkable(maze->cells[i])) {
            scene_block(&walk.scene, (CellRect){i % 150, i / 150, i % 150 + 1, i / 150 + 1});
        }
    }
    scene_change(&walk.scene, 0);
    uint32_t fallbacks = 0;
    Vec2 from;
    Vec2 to;
    for (int32_t i = 0; i < 20 && any_trip(&walk.scene, &from, &to); i++) {
        assert_true(find(&walk, from, to) <= oracle_shortest(walk.scene.oracle, from, to) + 0.01);
        assert_true(vec2_equal(array_last(&walk.route), to));
        check_walkable(&walk);
        fallbacks += path_search_fell_back(walk.search);
    }
    assert_true(fallbacks > 10);
    map_destroy(maze);
    walk_free(&walk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_walkable_and_short),
        cmocka_unit_test(any_two_points_give_a_route_to_the_nearest_reachable_place),
        cmocka_unit_test(any_budget_gives_the_same_route_and_a_walkable_one_meanwhile),
        cmocka_unit_test(a_search_ends_and_keeps_to_the_terrain_while_structures_come_and_go),
        cmocka_unit_test(a_structure_on_the_route_at_any_moment_never_sends_it_through_terrain),
        cmocka_unit_test(a_goal_that_is_walled_off_in_mid_search_is_moved),
        cmocka_unit_test(each_width_takes_only_the_gaps_that_it_fits),
        cmocka_unit_test(nothing_slips_between_cells_that_touch_at_a_corner),
        cmocka_unit_test(a_slim_walker_passes_closer_to_corners_and_still_clears_them),
        cmocka_unit_test(probes_go_round_both_sides_take_the_better_and_keep_the_other),
        cmocka_unit_test(a_pocket_is_marked_as_a_dead_end_and_left_out_of_the_route),
        cmocka_unit_test(the_complete_search_solves_a_maze_of_structures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
