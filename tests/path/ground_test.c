#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/path/ground.h"
#include "tests/path/scene.h"
#include "tests/support/test.h"

enum {
    SCENES = 2 * LANDSCAPE_COUNT * GROUND_MAX_WIDTH
};

// A line may graze a quarter of a metre.
static double line_half_side(const Scene *scene) {
    return scene->width / 2.0 - 0.25;
}

static double distance_to_wall(const Map *map, Vec2 point, int32_t reach) {
    double least = reach;
    for (int32_t y = fixed_cell(point.y) - reach; y <= fixed_cell(point.y) + reach; y++) {
        for (int32_t x = fixed_cell(point.x) - reach; x <= fixed_cell(point.x) + reach; x++) {
            if (!cell_is_walkable(map_cell(map, x, y))) {
                Vec2 edge = {CLAMP(point.x, x * METRE, (x + 1) * METRE),
                             CLAMP(point.y, y * METRE, (y + 1) * METRE)};
                least = fmin(least, sqrt((double)vec2_distance_squared(point, edge)) / METRE);
            }
        }
    }
    return least;
}

static void check_cells(const Scene *scene) {
    for (int32_t y = -2; y < scene->now->height + 2; y++) {
        for (int32_t x = -2; x < scene->now->width + 2; x++) {
            assert_true(ground_is_blocked(scene->ground, x, y) ==
                        !cell_is_walkable(map_cell(scene->now, x, y)));
            assert_true(
                ground_can_stand(scene->ground, scene->width, oracle_centre(scene->oracle, x, y)) ==
                oracle_fits(scene->oracle, x, y));
        }
    }
}

// Each of the oracle's regions has one label, and that label has as many places as it does.
static void check_regions(const Scene *scene) {
    size_t most = (size_t)(scene->now->width + 2) * (scene->now->height + 2);
    uint32_t *labels = memory_alloc(most, sizeof *labels);
    uint32_t *sizes = memory_alloc(most, sizeof *sizes);
    for (int32_t y = 0; y < scene->now->height; y++) {
        for (int32_t x = 0; x < scene->now->width; x++) {
            uint32_t region = oracle_region(scene->oracle, x, y);
            if (region != 0) {
                uint32_t label =
                    ground_region(scene->ground, scene->width, oracle_centre(scene->oracle, x, y));
                assert_true(sizes[region]++ == 0 || labels[region] == label);
                labels[region] = label;
            }
        }
    }
    for (size_t region = 0; region < most; region++) {
        if (sizes[region] > 0) {
            assert_int_equal(ground_region_size(scene->ground, scene->width, labels[region]),
                             sizes[region]);
        }
    }
    free(labels);
    free(sizes);
}

TEST(cells_and_regions_follow_blocks_and_unblocks) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene = scene_create(seed);
        for (int32_t round = 0; round < 2; round++) {
            check_cells(&scene);
            check_regions(&scene);
            scene_change(&scene, 30);
        }
        scene_free(&scene);
    }
}

TEST(a_changed_ground_answers_as_a_fresh_one_does) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene = scene_create(seed);
        scene_change(&scene, 60);
        Terrain *terrain = terrain_create(scene.now, 1U << scene.width);
        Ground *fresh = ground_create(terrain);
        for (int32_t i = 0; i < 200; i++) {
            Vec2 from = landscape_any_point(scene.now, &scene.random);
            Vec2 to = landscape_any_point(scene.now, &scene.random);
            assert_int_equal(ground_clearance(scene.ground, from), ground_clearance(fresh, from));
            assert_int_equal(ground_clear_length(scene.ground, scene.width, from, to),
                             ground_clear_length(fresh, scene.width, from, to));
        }
        ground_destroy(fresh);
        terrain_destroy(terrain);
        scene_free(&scene);
    }
}

TEST(clearance_is_never_long_and_is_exact_near_walls) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene = scene_create(seed);
        scene_change(&scene, 10);
        for (int32_t i = 0; i < 100; i++) {
            Vec2 point = landscape_any_point(scene.now, &scene.random);
            double clearance = fixed_to_metres(ground_clearance(scene.ground, point));
            double truth = distance_to_wall(scene.now, point, (int32_t)clearance + 2);
            assert_true(clearance <= truth);
            assert_true(clearance >= fmin(truth, 4) - 0.002);
        }
        scene_free(&scene);
    }
}

static void check_line(const Scene *scene, Vec2 from, Vec2 to) {
    double half_side = line_half_side(scene);
    bool clear = ground_line_is_clear(scene->ground, scene->width, from, to);
    assert_true(oracle_line_touches(scene->now, from, to, half_side + (clear ? -0.003 : 0.003)) !=
                clear);
    Fixed length = ground_clear_length(scene->ground, scene->width, from, to);
    if (clear) {
        assert_int_equal(length, vec2_distance(from, to));
        return;
    }
    Vec2 line = vec2_sub(to, from);
    Vec2 stop = vec2_add(from, vec2_with_length(line, length));
    Vec2 beyond = vec2_add(from, vec2_with_length(line, length + METRE / 16));
    assert_false(oracle_line_touches(scene->now, from, stop, half_side - 0.003));
    assert_true(oracle_line_touches(scene->now, from, beyond, half_side + 0.003));
}

TEST(lines_stop_where_the_walker_would) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene = scene_create(seed);
        scene_change(&scene, 10);
        for (int32_t i = 0; i < 600; i++) {
            Vec2 from = landscape_any_point(scene.now, &scene.random);
            Vec2 to = landscape_any_point(scene.now, &scene.random);
            to = i % 2 ? to : vec2_add(from, vec2_scale(vec2_sub(to, from), 1, 16));
            to.x = i % 7 ? to.x : from.x;
            to.y = i % 11 ? to.y : from.y;
            if (!oracle_line_touches(scene.now, from, from, line_half_side(&scene))) {
                check_line(&scene, from, to);
            }
        }
        scene_free(&scene);
    }
}

TEST(long_lines_over_open_ground_miss_no_lone_cell) {
    for (uint32_t seed = 0; seed < GROUND_MAX_WIDTH; seed++) {
        Scene scene = scene_on(map_create("open", 300, 260), (Width)(seed + 1), seed);
        for (int32_t i = 0; i < 25; i++) {
            scene_block(&scene, landscape_any_rect(scene.now, 1, &scene.random));
        }
        for (int32_t i = 0; i < 1000; i++) {
            Vec2 from = landscape_any_point(scene.now, &scene.random);
            if (ground_can_stand(scene.ground, scene.width, from)) {
                check_line(&scene, from, landscape_any_point(scene.now, &scene.random));
            }
        }
        scene_free(&scene);
    }
}

TEST(a_circle_may_leave_from_anywhere_round_a_corner_but_not_go_through_it) {
    for (Width width = 1; width <= (Width)GROUND_MAX_WIDTH; width++) {
        Scene scene = scene_on(map_create("corner", 64, 64), width, 0);
        scene_block(&scene, (CellRect){32, 32, 64, 64});
        Vec2 corner = {32 * METRE, 32 * METRE};
        for (Fixed radius = width * METRE / 2; radius > (width - 1) * METRE / 2; radius -= 100) {
            for (int32_t angle = HALF_TURN; angle <= HALF_TURN + QUARTER_TURN; angle += 512) {
                Direction out = angle_direction((Angle)angle);
                Vec2 from = {corner.x + (Fixed)(out.x * (float)radius),
                             corner.y + (Fixed)(out.y * (float)radius)};
                assert_true(
                    ground_line_is_clear(scene.ground, width, from, vec2_cell_centre(10, 10)));
                assert_false(
                    ground_line_is_clear(scene.ground, width, from, vec2_cell_centre(50, 50)));
            }
        }
        scene_free(&scene);
    }
}

TEST(a_walker_pressed_against_a_thin_wall_stays_on_its_side) {
    Scene scene = scene_on(map_create("wall", 40, 40), 2, 0);
    scene_block(&scene, (CellRect){20, 0, 21, 40});
    Vec2 pressed = {20 * METRE - METRE * 6 / 10, 20 * METRE};
    assert_false(ground_can_stand(scene.ground, 2, pressed));
    assert_true(ground_line_is_clear(scene.ground, 2, pressed, (Vec2){19 * METRE, 35 * METRE}));
    assert_false(ground_line_is_clear(scene.ground, 2, pressed, vec2_cell_centre(30, 20)));
    assert_int_equal(ground_region(scene.ground, 2, pressed),
                     ground_region(scene.ground, 2, vec2_cell_centre(5, 5)));
    scene_free(&scene);
}

// To the nearest place of a region, or of any if it is 0.
static int64_t least_distance_squared(const Scene *scene, uint32_t region, Vec2 point) {
    int64_t least = INT64_MAX;
    for (int32_t y = 0; y < scene->now->height; y++) {
        for (int32_t x = 0; x < scene->now->width; x++) {
            uint32_t here = oracle_region(scene->oracle, x, y);
            if (here != 0 && (region == 0 || here == region)) {
                int64_t distance = vec2_distance_squared(point, oracle_centre(scene->oracle, x, y));
                least = MIN(least, distance);
            }
        }
    }
    return least;
}

static void check_nearest(Scene *scene, Vec2 from, Vec2 point) {
    Vec2 found;
    assert_true(ground_nearest_reachable(scene->ground, scene->width, from, point, &found));
    assert_false(oracle_line_touches(scene->now, found, found, scene->width / 2.0));
    uint32_t region = scene_region_at(scene, from);
    assert_int_equal(scene_region_at(scene, found), region);
    assert_true(vec2_distance_squared(found, point) <=
                least_distance_squared(scene, region, point));

    assert_true(ground_nearest_standing(scene->ground, scene->width, point, &found));
    assert_false(oracle_line_touches(scene->now, found, found, scene->width / 2.0));
    assert_true(vec2_equal(found, point) ==
                !oracle_line_touches(scene->now, point, point, scene->width / 2.0));
    if (!cell_is_walkable(map_cell_at(scene->now, point))) {
        assert_true(vec2_distance_squared(found, point) <= least_distance_squared(scene, 0, point));
    }
}

TEST(nearest_places_are_the_nearest) {
    for (uint32_t seed = 0; seed < SCENES; seed++) {
        Scene scene = scene_create(seed);
        scene_change(&scene, 20);
        Vec2 from;
        for (int32_t i = 0; i < 10 && scene_any_place(&scene, &from); i++) {
            check_nearest(&scene, from, landscape_any_point(scene.now, &scene.random));
        }
        scene_free(&scene);
    }
}

TEST(points_and_rectangles_far_outside_the_map_are_harmless) {
    Scene scene = scene_on(map_create("small", 64, 64), 2, 0);
    Vec2 middle = vec2_cell_centre(32, 32);
    const Fixed far[] = {INT32_MIN, -5000 * METRE, middle.x, 5000 * METRE, INT32_MAX};
    for (size_t i = 0; i < COUNT_OF(far) * COUNT_OF(far); i++) {
        Vec2 point = {far[i % COUNT_OF(far)], far[i / COUNT_OF(far)]};
        bool inside = vec2_equal(point, middle);
        assert_true(ground_can_stand(scene.ground, 2, point) == inside);
        assert_true((ground_clearance(scene.ground, point) > 0) == inside);
        assert_true(ground_line_is_clear(scene.ground, 2, middle, point) == inside);
        assert_int_equal(ground_clear_length(scene.ground, 2, point, middle), 0);
        assert_in_range(ground_clear_length(scene.ground, 2, middle, point), 0, 46 * METRE);
        Vec2 found;
        assert_true(ground_nearest_reachable(scene.ground, 2, point, point, &found));
        assert_true(ground_can_stand(scene.ground, 2, found));
    }
    CellRect everything = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    ground_block(scene.ground, everything);
    assert_false(ground_nearest_standing(scene.ground, 2, middle, &(Vec2){0}));
    assert_int_equal(ground_region_size(scene.ground, 2, ground_region(scene.ground, 2, middle)),
                     0);
    ground_unblock(scene.ground, everything);
    assert_int_equal(ground_region_size(scene.ground, 2, ground_region(scene.ground, 2, middle)),
                     63 * 63);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_and_regions_follow_blocks_and_unblocks),
        cmocka_unit_test(a_changed_ground_answers_as_a_fresh_one_does),
        cmocka_unit_test(clearance_is_never_long_and_is_exact_near_walls),
        cmocka_unit_test(lines_stop_where_the_walker_would),
        cmocka_unit_test(long_lines_over_open_ground_miss_no_lone_cell),
        cmocka_unit_test(a_circle_may_leave_from_anywhere_round_a_corner_but_not_go_through_it),
        cmocka_unit_test(a_walker_pressed_against_a_thin_wall_stays_on_its_side),
        cmocka_unit_test(nearest_places_are_the_nearest),
        cmocka_unit_test(points_and_rectangles_far_outside_the_map_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
