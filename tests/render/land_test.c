#include "client/render/cover.h"
#include "client/render/land_mesh.h"
#include "tests/render/sketch.h"
#include "tests/support/test.h"

TEST(ground_is_level_right_up_to_a_cliff) {
    Map *map = sketch_valley();
    Relief *relief = relief_create(map);
    vec2s rise;
    assert_float_equal(relief_slope(relief, 46.99F, 10, &rise), 0, 1e-4);
    assert_float_equal(rise.x, 0, 1e-4);
    assert_float_equal(relief_height(relief, 48.01F, 10), RELIEF_LEVEL_HEIGHT, 1e-4);
    assert_float_equal(relief_height(relief, 1e6F, -1e6F), RELIEF_LEVEL_HEIGHT, 1e-4);
    assert_true(relief_height(relief, 47.5F, 10.5F) > RELIEF_LEVEL_HEIGHT);
    assert_true(relief_height(relief, 16, 50) > 1);
    assert_true(relief_height(relief, 16, 14) < 0);
    relief_destroy(relief);
    map_destroy(map);
}

TEST(a_ramp_climbs_with_no_step) {
    Map *map = sketch_valley();
    Relief *relief = relief_create(map);
    float last = 0;
    for (int i = 360; i < 520; i++) {
        float height = relief_height(relief, (float)i / 10, 32);
        assert_true(height >= last - 1e-4F && height < last + 0.05F);
        assert_float_equal(relief_height(relief, (float)i / 10, 28.1F), height, 0.1);
        last = height;
    }
    assert_float_equal(last, RELIEF_LEVEL_HEIGHT, 1e-4);
    relief_destroy(relief);
    map_destroy(map);
}

TEST(a_ray_stops_at_the_first_ground) {
    Map *map = sketch_valley();
    Relief *relief = relief_create(map);
    vec3s point;
    assert_true(relief_pick(relief, (Ray){{{40, 10, 20 + RELIEF_LEVEL_HEIGHT}}, {{0.6F, 0, -0.8F}}},
                            &point));
    assert_float_equal(point.x, 55, 0.01);
    assert_true(relief_pick(relief, (Ray){{{41, 10.5F, 9}}, {{0.6F, 0, -0.8F}}}, &point));
    assert_float_equal(point.x, 47, 0.01);
    assert_false(relief_pick(relief, (Ray){{{40, 10, 23}}, {{0.6F, 0, 0.8F}}}, &point));
    assert_float_equal(point.x, 96, 0.01);
    relief_destroy(relief);
    map_destroy(map);
}

static LandMesh mesh_all(const Relief *relief, int32_t stride) {
    const Map *map = relief_map(relief);
    LandMesh mesh = {0};
    for (int32_t y = 0; y < land_chunk_count(map->height, stride); y++) {
        for (int32_t x = 0; x < land_chunk_count(map->width, stride); x++) {
            land_mesh_add(&mesh, relief, (Chunk){x, y, stride});
        }
    }
    return mesh;
}

// Twice the area, as seen from above; positive for a triangle that faces up.
static double turning(vec3s a, vec3s b, vec3s c) {
    return (double)(b.y - a.y) * (c.x - a.x) - (double)(b.x - a.x) * (c.y - a.y);
}

static double area_of(const LandMesh *mesh, Surface surface) {
    const vec3s *points = mesh->points.items;
    const IndexArray *corners = &mesh->triangles[surface];
    double sum = 0;
    for (uint32_t i = 0; i < corners->count; i += 3) {
        sum += turning(points[corners->items[i]], points[corners->items[i + 1]],
                       points[corners->items[i + 2]]) /
               2;
    }
    return sum;
}

static bool covers(const LandMesh *mesh, Surface surface, vec3s point) {
    const vec3s *points = mesh->points.items;
    const IndexArray *corners = &mesh->triangles[surface];
    for (uint32_t i = 0; i < corners->count; i += 3) {
        vec3s a = points[corners->items[i]], b = points[corners->items[i + 1]],
              c = points[corners->items[i + 2]];
        if (turning(a, b, c) > 0 && turning(a, b, point) >= 0 && turning(b, c, point) >= 0 &&
            turning(c, a, point) >= 0) {
            return true;
        }
    }
    return false;
}

TEST(chunks_cover_the_map_at_every_stride) {
    const int32_t sizes[][2] = {{1, 1}, {7, 130}, {63, 64}, {129, 70}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Map *map = sketch_blots(sizes[i][0], sizes[i][1], i);
        Relief *relief = relief_create(map);
        for (int32_t stride = 1; stride <= 8; stride *= 2) {
            LandMesh mesh = mesh_all(relief, stride);
            double area = area_of(&mesh, SURFACE_GROUND) + area_of(&mesh, SURFACE_STONE);
            assert_true(fabs(area - map->width * map->height) < 0.01);
            land_mesh_free(&mesh);
        }
        relief_destroy(relief);
        map_destroy(map);
    }
}

// Whether a point is within a reach of any cell of rock.
static bool is_near_rock(const Map *map, vec3s point, Fixed reach) {
    CellRect rect = cell_rect_around(relief_position(point), reach);
    for (int32_t y = rect.top; y < rect.bottom; y++) {
        for (int32_t x = rect.left; x < rect.right; x++) {
            if (map_has_cell(map, x, y) && map_cell(map, x, y).kind == CELL_ROCK) {
                return true;
            }
        }
    }
    return false;
}

static void check_stone(uint64_t seed) {
    Map *map = sketch_blots(70, 30, seed);
    Relief *relief = relief_create(map);
    LandMesh mesh = mesh_all(relief, 1);
    for (int32_t i = 0; i < map->width * map->height; i++) {
        vec3s point = relief_point(relief, vec2_cell_centre(i % map->width, i / map->width));
        bool stone = covers(&mesh, SURFACE_STONE, point);
        if (map->cells[i].kind == CELL_ROCK) {
            assert_that(stone, "the rock at %g, %g is drawn as ground", point.x, point.y);
        } else {
            assert_that(!stone || is_near_rock(map, point, 3 * METRE / 4),
                        "the ground at %g, %g is drawn as rock", point.x, point.y);
        }
    }
    land_mesh_free(&mesh);
    relief_destroy(relief);
    map_destroy(map);
}

TEST(what_looks_blocked_is_blocked) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        check_stone(seed);
    }
}

TEST(water_is_drawn_where_it_is) {
    Map *map = sketch_valley();
    map->cells[60 * map->width + 30].kind = CELL_WATER; // a puddle of one cell
    Relief *relief = relief_create(map);
    LandMesh mesh = mesh_all(relief, 1);
    Picture cover = cover_create(relief, (vec3s){{0.6F, 0, 0.8F}});
    for (int32_t i = 0; i < map->width * map->height; i++) {
        bool water = map->cells[i].kind == CELL_WATER;
        assert_int_equal(cover.pixels[i].b > 128, water);
        vec3s point = relief_point(relief, vec2_cell_centre(i % map->width, i / map->width));
        assert_true(!water || covers(&mesh, SURFACE_SHORE, point));
    }
    // Flat land takes few triangles: far from the two for each cell that it starts with.
    assert_in_range(mesh.triangles[SURFACE_GROUND].count / 3, 1, map->width * map->height / 5);
    picture_free(&cover);
    land_mesh_free(&mesh);
    relief_destroy(relief);
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_is_level_right_up_to_a_cliff),
        cmocka_unit_test(a_ramp_climbs_with_no_step),
        cmocka_unit_test(a_ray_stops_at_the_first_ground),
        cmocka_unit_test(chunks_cover_the_map_at_every_stride),
        cmocka_unit_test(what_looks_blocked_is_blocked),
        cmocka_unit_test(water_is_drawn_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
