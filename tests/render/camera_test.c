#include "client/render/camera.h"
#include "shared/base/random.h"
#include "tests/render/sketch.h"
#include "tests/support/test.h"

typedef struct Fixture {
    Map *map;
    Relief *relief;
    Camera camera;
} Fixture;

static Fixture over(Map *map) {
    Relief *relief = relief_create(map);
    return (Fixture){map, relief, camera_create(relief, 1280, 720)};
}

static void finish(Fixture *fixture) {
    relief_destroy(fixture->relief);
    map_destroy(fixture->map);
}

static float between(Random *random, float low, float high) {
    return low + (high - low) * (float)random_fraction(random);
}

static void wander(Camera *camera, Random *random) {
    camera_look_at(camera, between(random, 30, 66), between(random, 20, 44));
    camera_set_distance(camera, between(random, 18, 130));
    camera_turn(camera, between(random, -3, 3));
}

static vec2s shown_at(const Camera *camera, vec3s point) {
    vec2s pixel;
    assert_true(camera_project(camera, point, &pixel));
    return pixel;
}

static void assert_shown_at(const Camera *camera, vec3s point, vec2s wanted) {
    vec2s pixel = shown_at(camera, point);
    assert_float_equal(pixel.x, wanted.x, 0.5);
    assert_float_equal(pixel.y, wanted.y, 0.5);
}

TEST(north_is_up_until_it_turns) {
    Fixture fixture = over(map_create("flat", 100, 100));
    Camera *camera = &fixture.camera;
    vec3s east = {{60, 50, 0}}, north = {{50, 40, 0}};
    assert_shown_at(camera, camera->focus, (vec2s){{640, 360}});
    assert_true(shown_at(camera, east).x > 700);
    assert_true(shown_at(camera, north).y < 300);
    camera_turn(camera, (float)M_PI_2);
    assert_true(shown_at(camera, east).y < 300);
    assert_true(shown_at(camera, north).x < 580);
    finish(&fixture);
}

TEST(the_matrix_agrees_with_project) {
    Fixture fixture = over(sketch_valley());
    Random random = {1};
    for (int i = 0; i < 100; i++) {
        wander(&fixture.camera, &random);
        vec3s point = fixture.camera.focus;
        point.x += between(&random, -5, 5);
        point.z += between(&random, 0, 4);
        float clip[4];
        for (int row = 0; row < 4; row++) {
            const mat4s *matrix = &fixture.camera.view_projection;
            clip[row] = matrix->raw[0][row] * point.x + matrix->raw[1][row] * point.y +
                        matrix->raw[2][row] * point.z + matrix->raw[3][row];
        }
        assert_shown_at(&fixture.camera, point,
                        (vec2s){{640 * (1 + clip[0] / clip[3]), 360 * (1 - clip[1] / clip[3])}});
        assert_true(fabsf(clip[2]) < clip[3]);
    }
    finish(&fixture);
}

TEST(what_is_picked_shows_at_that_pixel) {
    Fixture fixture = over(sketch_valley());
    Random random = {2};
    int hits = 0;
    for (int i = 0; i < 500; i++) {
        wander(&fixture.camera, &random);
        vec2s pixel = {{between(&random, 0, 1280), between(&random, 0, 720)}};
        vec3s point;
        if (camera_pick(&fixture.camera, pixel, &point)) {
            assert_shown_at(&fixture.camera, point, pixel);
            assert_true(camera_sees(&fixture.camera, point, 0.01F));
            hits++;
        }
        assert_true(map_contains(fixture.map, relief_position(point)));
    }
    assert_in_range(hits, 200, 499);
    finish(&fixture);
}

TEST(zoom_keeps_the_ground_under_the_cursor) {
    Fixture fixture = over(sketch_valley());
    Random random = {3};
    for (int i = 0; i < 100; i++) {
        wander(&fixture.camera, &random);
        vec2s pixel = {{between(&random, 540, 740), between(&random, 280, 440)}};
        vec3s point;
        assert_true(camera_pick(&fixture.camera, pixel, &point));
        Camera whole = fixture.camera;
        camera_show_whole_map(&whole);
        float most = whole.distance / fixture.camera.distance;
        camera_zoom(&fixture.camera, between(&random, 0.5F, fminf(most, 1.5F)), pixel);
        assert_shown_at(&fixture.camera, point, pixel);
    }
    finish(&fixture);
}

TEST(zooming_out_follows_the_cursor_all_the_way_and_then_brings_the_whole_map) {
    Fixture fixture = over(map_create("flat", 400, 400));
    Camera *camera = &fixture.camera, whole = fixture.camera;
    camera_show_whole_map(&whole);
    camera_look_at(camera, 60, 70);
    vec2s cursor = {{600, 330}};
    vec3s point;
    assert_true(camera_pick(camera, cursor, &point));
    for (int i = 0; i < 150; i++) {
        vec3s before = camera->focus;
        camera_zoom(camera, 1.02F, cursor);
        if (camera->distance < whole.distance) {
            assert_shown_at(camera, point, cursor);
        }
        assert_true(glms_vec3_distance(before, camera->focus) < 0.03F * camera->distance);
    }
    assert_shown_at(camera, whole.focus, (vec2s){{640, 360}});
    finish(&fixture);
}

TEST(a_pan_moves_the_picture_by_its_pixels) {
    Fixture fixture = over(map_create("flat", 100, 100));
    camera_turn(&fixture.camera, 1);
    vec3s point = fixture.camera.focus;
    camera_pan(&fixture.camera, 20, -10);
    assert_shown_at(&fixture.camera, point, (vec2s){{620, 370}});
    camera_pan(&fixture.camera, 1e6F, 1e6F);
    assert_true(fixture.camera.focus.x == 0 || fixture.camera.focus.x == 100);
    finish(&fixture);
}

TEST(the_whole_map_fits_and_zoom_stops_there) {
    const int32_t sizes[][2] = {{288, 288}, {1024, 64}, {64, 1024}};
    for (size_t i = 0; i < 3 * COUNT_OF(sizes); i++) {
        Fixture fixture = over(map_create("flat", sizes[i / 3][0], sizes[i / 3][1]));
        camera_turn(&fixture.camera, 0.8F * (float)(i % 3));
        camera_show_whole_map(&fixture.camera);
        for (int corner = 0; corner < 4; corner++) {
            vec3s point = {{corner & 1 ? (float)fixture.map->width : 0,
                            corner & 2 ? (float)fixture.map->height : 0, 0}};
            vec2s pixel = shown_at(&fixture.camera, point);
            assert_that(pixel.x > 0 && pixel.x < 1280 && pixel.y > 0 && pixel.y < 720,
                        "case %zu shows a corner at %g, %g", i, pixel.x, pixel.y);
        }
        float distance = fixture.camera.distance;
        camera_zoom(&fixture.camera, 2, (vec2s){{640, 360}});
        assert_float_equal(fixture.camera.distance, distance, 0.01);
        finish(&fixture);
    }
}

TEST(the_footprint_is_what_the_corners_show) {
    Fixture fixture = over(map_create("flat", 100, 100));
    vec2s corners[4];
    camera_footprint(&fixture.camera, corners);
    assert_shown_at(&fixture.camera, (vec3s){{corners[1].x, corners[1].y, 0}}, (vec2s){{1280, 0}});
    assert_shown_at(&fixture.camera, (vec3s){{corners[3].x, corners[3].y, 0}}, (vec2s){{0, 720}});
    assert_false(camera_sees(&fixture.camera, (vec3s){{corners[3].x - 5, corners[3].y, 0}}, 1));
    assert_true(camera_sees(&fixture.camera, (vec3s){{corners[3].x - 5, corners[3].y, 0}}, 6));
    finish(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(north_is_up_until_it_turns),
        cmocka_unit_test(the_matrix_agrees_with_project),
        cmocka_unit_test(what_is_picked_shows_at_that_pixel),
        cmocka_unit_test(zoom_keeps_the_ground_under_the_cursor),
        cmocka_unit_test(zooming_out_follows_the_cursor_all_the_way_and_then_brings_the_whole_map),
        cmocka_unit_test(a_pan_moves_the_picture_by_its_pixels),
        cmocka_unit_test(the_whole_map_fits_and_zoom_stops_there),
        cmocka_unit_test(the_footprint_is_what_the_corners_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
