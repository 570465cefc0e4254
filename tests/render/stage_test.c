// Draws with real OpenGL on a display of its own, and looks at the pixels.
#include <SDL.h>

#include "client/render/gl.h"
#include "client/render/renderer.h"
#include "shared/content/rules_load.h"
#include "tests/render/sketch.h"
#include "tests/support/display.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum {
    WIDTH = 480,
    HEIGHT = 320
};

static const Colour red = {255, 0, 0, 255}, blue = {0, 0, 255, 255};

typedef struct Fixture {
    Content *content;
    Rules *rules;
    Map *map;
    Relief *relief;
    Log log;
    ByteArray warnings;
    Renderer *renderer;
    Stage *stage;
    Camera camera;
    Scene scene;
    Picture picture;
} Fixture;

static void hear(void *user, LogLevel level __attribute__((unused)), const char *line) {
    ByteArray *warnings = user;
    array_append(warnings, (const uint8_t *)line, strlen(line));
    array_reserve(warnings, warnings->count + 1);
}

// Looks at the plateau. `mod` may be NULL.
static void start(Fixture *fixture, const char *mod) {
    Error error;
    *fixture = (Fixture){.content = content_create(&mod, mod != NULL, &error),
                         .map = sketch_valley(),
                         .log = {LOG_WARNING, hear, &fixture->warnings},
                         .scene.seconds = 100};
    fixture->rules = rules_load(fixture->content, &error);
    assert_that(fixture->rules, "%s", error.message);
    fixture->renderer =
        renderer_create(&(RendererDef){.content = fixture->content, .log = &fixture->log}, &error);
    assert_that(fixture->renderer, "%s", error.message);
    fixture->relief = relief_create(fixture->map);
    fixture->stage = stage_create(fixture->renderer, fixture->rules, fixture->relief);
    fixture->camera = camera_create(fixture->relief, WIDTH, HEIGHT);
    camera_look_at(&fixture->camera, 70, 45);
    camera_set_distance(&fixture->camera, 35);
}

static void assert_no_gl_error(void) {
    Error error;
    assert_that(gl_check(&error), "%s", error.message);
}

static void finish(Fixture *fixture) {
    picture_free(&fixture->picture);
    scene_free(&fixture->scene);
    stage_destroy(fixture->stage);
    renderer_destroy(fixture->renderer);
    assert_no_gl_error();
    array_free(&fixture->warnings);
    relief_destroy(fixture->relief);
    map_destroy(fixture->map);
    rules_destroy(fixture->rules);
    content_destroy(fixture->content);
}

static void draw(Fixture *fixture) {
    stage_draw(fixture->stage, &fixture->camera, &fixture->scene);
    news_clear(&fixture->scene.news);
    picture_free(&fixture->picture);
    fixture->picture = gl_read_picture(WIDTH, HEIGHT);
    assert_no_gl_error();
}

// The colour that is drawn at a height above the ground.
static Colour seen_at(const Fixture *fixture, float x, float y, float height) {
    vec2s pixel;
    camera_project(&fixture->camera, (vec3s){{x, y, relief_height(fixture->relief, x, y) + height}},
                   &pixel);
    assert_true(pixel.x >= 0 && pixel.x < WIDTH && pixel.y >= 0 && pixel.y < HEIGHT);
    return fixture->picture.pixels[(int)pixel.y * WIDTH + (int)pixel.x];
}

static bool is_red(Colour colour) {
    return colour.r > 100 && colour.r > 2 * colour.g && colour.r > 2 * colour.b;
}

static bool is_blue(Colour colour) {
    return colour.b > colour.r + 40 && colour.b > colour.g;
}

static bool is_fiery(Colour colour) {
    return colour.r > 235 && colour.g > 150;
}

static int count_pixels(const Picture *picture, bool (*counts)(Colour)) {
    int count = 0;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        count += counts(picture->pixels[i]);
    }
    return count;
}

static SceneThing *put(Fixture *fixture, const char *type, float x, float y) {
    Scene *scene = &fixture->scene;
    array_push(&scene->things, (SceneThing){.id = scene->things.count + 1,
                                            .type = rules_find_type(fixture->rules, type),
                                            .flags = THING_FINISHED,
                                            .colour = red,
                                            .at = {{x, y}}});
    return &array_last(&scene->things);
}

TEST(each_quality_draws_things_and_marks_in_place) {
    Fixture fixture;
    start(&fixture, NULL);
    Scene *scene = &fixture.scene;
    put(&fixture, "wall", 64, 42);
    put(&fixture, "factory", 76, 38)->flags = 0;
    array_push(&scene->ghosts,
               (SceneGhost){rules_find_type(fixture.rules, "wall"), {{76, 48}}, blue});
    array_push(&scene->rings, (SceneRing){{{70, 46}}, 2, 4, blue, false});
    array_push(&scene->rings, (SceneRing){{{70, 46}}, 9, 4, blue, false});
    array_push(&scene->lines, (SceneLine){{{60, 51}}, {{70, 51}}, 4, blue, false});
    array_push(&scene->markers, (SceneMarker){{{66, 48}}, 12, blue, MARKER_CROSS});
    for (int quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        renderer_set_quality(fixture.renderer, (Quality)quality);
        draw(&fixture);
        assert_true(is_red(seen_at(&fixture, 64, 42, 1.5F)));
        assert_true(is_blue(seen_at(&fixture, 76, 48, 1)));
        assert_true(is_blue(seen_at(&fixture, 71.85F, 46, 0)));
        assert_true(is_blue(seen_at(&fixture, 61, 46, 0)));
        assert_true(is_blue(seen_at(&fixture, 65, 51, 0)));
        assert_true(is_blue(seen_at(&fixture, 66, 48, 0)));
        Colour grass = seen_at(&fixture, 70, 46, 0);
        assert_true(grass.g > grass.r && grass.g > grass.b);
    }
    assert_int_equal(fixture.warnings.count, 0);
    finish(&fixture);
}

TEST(territory_is_tinted_in_one_call_and_flickers_when_cut_off) {
    Fixture fixture;
    start(&fixture, NULL);
    draw(&fixture);
    uint32_t calls = stage_stats(fixture.stage).draw_calls;
    Colour inside = seen_at(&fixture, 70, 45, 0), outside = seen_at(&fixture, 62, 48, 0);
    ChartNode nodes[] = {{.position = {62 * METRE, 40 * METRE}},
                         {.position = {78 * METRE, 40 * METRE}},
                         {.position = {70 * METRE, 52 * METRE}}};
    Link links[] = {
        {0, 1, .kind = LINK_BORDER}, {1, 2, .kind = LINK_BORDER}, {2, 0, .kind = LINK_BORDER}};
    Facet facet = {{0, 1, 2}};
    fixture.scene.chart = &(Chart){.link_range = 48 * METRE,
                                   .nodes = {nodes, 3, 3},
                                   .links = {links, 3, 3},
                                   .facets = {&facet, 1, 1}};
    fixture.scene.team_colours[0] = blue;
    draw(&fixture);
    assert_int_equal(stage_stats(fixture.stage).draw_calls, calls + 1);
    assert_true(seen_at(&fixture, 70, 45, 0).b > inside.b + 4);
    assert_true(seen_at(&fixture, 70, 40, 0).b > 200);
    assert_int_equal(seen_at(&fixture, 62, 48, 0).b, outside.b);

    nodes[0].state = nodes[1].state = nodes[2].state = CHART_CUT_OFF;
    int least = UINT8_MAX, most = 0;
    for (int frame = 0; frame < 5; frame++) {
        fixture.scene.seconds += 0.2;
        draw(&fixture);
        least = MIN(least, seen_at(&fixture, 70, 45, 0).g);
        most = MAX(most, seen_at(&fixture, 70, 45, 0).g);
    }
    assert_true(most > least + 5);
    finish(&fixture);
}

TEST(shadows_and_fog_darken_the_ground) {
    Fixture fixture;
    start(&fixture, NULL);
    renderer_set_quality(fixture.renderer, QUALITY_MEDIUM);
    draw(&fixture);
    int beside = seen_at(&fixture, 75, 43.4F, 0).g, far = seen_at(&fixture, 60, 50, 0).g;
    put(&fixture, "headquarters", 70, 45);
    draw(&fixture);
    assert_true(seen_at(&fixture, 75, 43.4F, 0).g < beside * 4 / 5);
    assert_int_equal(seen_at(&fixture, 60, 50, 0).g, far);
    fixture.scene.fog = &(SightMask){0};
    fixture.scene.seconds += 1;
    draw(&fixture);
    assert_true(seen_at(&fixture, 60, 50, 0).g < far * 4 / 5);
    finish(&fixture);
}

TEST(news_plays_at_its_own_tick) {
    Fixture fixture;
    start(&fixture, NULL);
    Scene *scene = &fixture.scene;
    TypeId tank = rules_find_type(fixture.rules, "tank");
    Vec2 from = {60 * METRE, 45 * METRE}, to = {80 * METRE, 45 * METRE};
    array_push(&scene->news.shots, (Shot){.tick = 101 * TICKS_PER_SECOND,
                                          .weapon = rules_type(fixture.rules, tank)->weapon,
                                          .duration = TICKS_PER_SECOND,
                                          .from = from,
                                          .to = to});
    array_push(&scene->news.events, (Event){.tick = 103 * TICKS_PER_SECOND,
                                            .kind = EVENT_DESTROYED,
                                            .type = tank,
                                            .position = to});
    // What the rules do not know is passed over.
    array_push(&scene->news.impacts, (Impact){.weapon = WEAPON_NONE});
    array_push(&scene->news.events, (Event){.kind = EVENT_DESTROYED, .type = TYPE_NONE});
    const double times[] = {100, 101.5, 102.5, 103.2, 110};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        scene->seconds = times[i];
        draw(&fixture);
        assert_int_equal(is_fiery(seen_at(&fixture, 69.4F, 45, 0.7F)), i == 1);
        assert_int_equal(is_fiery(seen_at(&fixture, 80, 45, 1.3F)), i == 3);
    }
    finish(&fixture);
}

TEST(a_turret_swings_round) {
    Fixture fixture;
    start(&fixture, NULL);
    camera_set_distance(&fixture.camera, 25);
    SceneThing *titan = put(&fixture, "titan", 70, 45);
    const double times[] = {100, 100.1, 101};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        fixture.scene.seconds = times[i];
        draw(&fixture);
        // The ends of its guns are dark grey.
        Colour east = seen_at(&fixture, 74, 45.48F, 2.88F),
               west = seen_at(&fixture, 66, 45.48F, 2.88F);
        assert_int_equal(east.b > east.g, i == 0);
        assert_int_equal(west.b > west.g, i == 2);
        titan->aim = HALF_TURN;
    }
    finish(&fixture);
}

TEST(draw_calls_do_not_grow_with_the_army) {
    Fixture fixture;
    start(&fixture, NULL);
    camera_set_distance(&fixture.camera, 130);
    StageStats stats[2];
    for (int round = 0; round < 2; round++) {
        for (uint32_t i = 0; i < (round ? 5000U : 100U); i++) {
            put(&fixture, fixture.rules->types.items[i % fixture.rules->types.count].name,
                50 + (float)(i % 45), 45);
        }
        draw(&fixture);
        stats[round] = stage_stats(fixture.stage);
    }
    assert_int_equal(stats[1].draw_calls, stats[0].draw_calls);
    assert_true(stats[1].triangles > 3 * stats[0].triangles);
    finish(&fixture);
}

TEST(far_off_units_are_icons) {
    Fixture fixture;
    start(&fixture, NULL);
    assert_false(stage_shows_icons(&fixture.camera));
    Map *map = sketch_blots(600, 600, 1);
    Relief *relief = relief_create(map);
    stage_destroy(fixture.stage);
    fixture.stage = stage_create(fixture.renderer, fixture.rules, relief);
    fixture.camera = camera_create(relief, WIDTH, HEIGHT);
    camera_show_whole_map(&fixture.camera);
    put(&fixture, "tank", 300, 300);
    draw(&fixture);
    assert_true(stage_shows_icons(&fixture.camera));
    assert_in_range(count_pixels(&fixture.picture, is_red), 25, 121);

    // A close column is still of its owner's colour, and not all rims.
    for (int i = 0; i < 200; i++) {
        put(&fixture, "tank", 100 + (float)i * 2, 200);
    }
    draw(&fixture);
    int in_colour = 0;
    for (int x = 100; x < 500; x += 4) {
        in_colour += is_red(seen_at(&fixture, (float)x, 200, 0));
    }
    assert_in_range(in_colour, 50, 100);
    finish(&fixture);
    relief_destroy(relief);
    map_destroy(map);
}

// Of the pixels that differ plainly between the picture and the next one drawn.
typedef struct Change {
    int count;
    vec2s middle;
} Change;

static Change draw_change(Fixture *fixture) {
    Picture before = fixture->picture;
    fixture->picture = (Picture){0};
    draw(fixture);
    Change change = {0};
    for (int32_t y = 0; y < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            Colour a = before.pixels[y * WIDTH + x], b = fixture->picture.pixels[y * WIDTH + x];
            if (abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) > 20) {
                change.count++;
                change.middle.x += ((float)x - change.middle.x) / (float)change.count;
                change.middle.y += ((float)y - change.middle.y) / (float)change.count;
            }
        }
    }
    picture_free(&before);
    return change;
}

TEST(a_wreck_is_burnt_and_shrinks_as_it_is_reclaimed) {
    Fixture fixture;
    start(&fixture, NULL);
    int sizes[2];
    for (int i = 0; i < 2; i++) {
        scene_clear(&fixture.scene);
        draw(&fixture);
        SceneThing *wreck = put(&fixture, "titan", 70, 45);
        wreck->flags = THING_WRECK;
        wreck->hurt = 0.9F * (float)i;
        sizes[i] = draw_change(&fixture).count;
        assert_int_equal(count_pixels(&fixture.picture, is_red), 0);
    }
    assert_in_range(sizes[1], 500, sizes[0] * 2 / 3);
    finish(&fixture);
}

TEST(a_blip_shows_and_a_flyer_is_where_picking_looks) {
    Fixture fixture;
    start(&fixture, NULL);
    SceneThing *thing = put(&fixture, "gunship", 70, 48);
    vec3s foot = stage_foot(fixture.stage, thing->type, thing->at);
    float altitude = foot.z - relief_height(fixture.relief, 70, 48);
    draw(&fixture);
    assert_true(altitude > 5 && is_red(seen_at(&fixture, 69.6F, 48, altitude + 0.55F)));
    thing->type = TYPE_NONE;
    thing->flags = THING_BLIP;
    fixture.scene.seconds = 150;
    draw(&fixture);
    assert_true(is_red(seen_at(&fixture, 70, 48, 0)));
    assert_true(count_pixels(&fixture.picture, is_red) < 200);
    finish(&fixture);
}

TEST(the_hurt_smoke_and_drivers_leave_tracks) {
    Fixture fixture;
    start(&fixture, NULL);
    SceneThing *tank = put(&fixture, "tank", 70, 45);
    vec2s pixel;
    camera_project(&fixture.camera, stage_foot(fixture.stage, tank->type, tank->at), &pixel);
    draw(&fixture);
    fixture.scene.seconds += 10;
    assert_int_equal(draw_change(&fixture).count, 0);
    tank->hurt = 0.9F;
    fixture.scene.seconds += 10;
    Change smoke = draw_change(&fixture);
    assert_true(smoke.count > 200 && smoke.middle.y < pixel.y - 10);
    tank->hurt = 0;
    fixture.scene.seconds += 10;
    draw(&fixture);
    tank->velocity.x = 5;
    fixture.scene.seconds += 10;
    Change tracks = draw_change(&fixture);
    assert_true(tracks.count > 200 && tracks.middle.x < pixel.x - 40);
    finish(&fixture);
}

TEST(a_crowd_at_low_quality_is_cheaper_and_still_in_place) {
    Fixture fixture;
    start(&fixture, NULL);
    camera_set_distance(&fixture.camera, 110);
    for (int i = 0; i < 400; i++) {
        put(&fixture, "tank", 52 + 2 * (float)(i % 20), 4 + (float)(i - i % 20) / 10);
    }
    put(&fixture, "wall", 30, 50)->colour = blue;
    draw(&fixture);
    uint32_t first = stage_stats(fixture.stage).triangles;
    Colour lake = seen_at(&fixture, 21, 14, 0);
    draw(&fixture);
    assert_true(stage_stats(fixture.stage).triangles < first / 2);
    assert_true(is_blue(lake) && is_blue(seen_at(&fixture, 21, 14, 0)));
    assert_true(count_pixels(&fixture.picture, is_red) > 4000);
    finish(&fixture);
}

TEST(the_pack_changes_while_a_stage_is_up) {
    Fixture fixture;
    start(&fixture, NULL);
    Error error;
    put(&fixture, "wall", 64, 42)->hurt = 0.5F;
    draw(&fixture);
    assert_false(renderer_set_art(fixture.renderer, "absent", &error));
    assert_int_equal(draw_change(&fixture).count, 0);
    assert_that(renderer_set_art(fixture.renderer, "blueprint", &error), "%s", error.message);
    draw(&fixture);
    assert_true(is_blue(seen_at(&fixture, 71, 47, 0)));
    assert_true(count_pixels(&fixture.picture, is_red) > 20);
    assert_int_equal(fixture.warnings.count, 0);
    finish(&fixture);
}

TEST(what_is_missing_gets_a_placeholder_and_a_warning) {
    Scratch mod = scratch_create();
    scratch_write(&mod, "art/default/models/tank.glb", "broken");
    scratch_write(&mod, "art/default/with_mod.xml", "<pack><shadow image='absent.png'/></pack>");
    scratch_write(&mod, "rules/more.xml",
                  "<rules><structure name='silo' title='Silo' description='Holds.' cost='1' "
                  "build_time='1' hit_points='1' footprint='6' sight='5'/></rules>");
    Fixture fixture;
    start(&fixture, mod.folder);
    const char *warnings = (const char *)fixture.warnings.items;
    assert_non_null(warnings);
    assert_contains(warnings, "tank.glb");
    assert_contains(warnings, "absent.png");
    assert_contains(warnings, "\"silo\"");
    put(&fixture, "silo", 70, 45);
    draw(&fixture);
    assert_true(is_red(seen_at(&fixture, 68, 47, 2)));
    for (uint32_t i = 0; i < fixture.rules->types.count; i++) {
        TypeId type = (TypeId)i;
        Picture portrait = stage_portrait(fixture.stage, type, red, 48);
        assert_in_range(count_pixels(&portrait, is_red), 60, 2000);
        assert_int_equal(portrait.pixels[0].a, 0);
        assert_true(stage_model_height(fixture.stage, type) > 0.5F);
        picture_free(&portrait);
    }
    finish(&fixture);
    scratch_destroy(&mod);
}

TEST(a_bad_shader_is_named) {
    const char *const cases[][2] = {
        {"void main() { nonsense; }", "shaders/quad.frag"},
        {"#include \"absent.glsl\"", "absent.glsl"},
        {"#include \"frame.glsl\"\n#include \"bad.glsl\"", "shaders/bad.glsl:3: error"},
        {"#include \"frame.glsl\"\nnonsense;", "shaders/quad.frag:2: error"},
        {"#include \"quad.frag\"", "includes"},
    };
    Scratch mod = scratch_create();
    Error error;
    Content *content = content_create(ARGUMENTS(mod.folder), 1, &error);
    scratch_write(&mod, "shaders/bad.glsl", "\n\nfloat x = nonsense;");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&mod, "shaders/quad.frag", cases[i][0]);
        assert_null(renderer_create(&(RendererDef){.content = content}, &error));
        assert_contains(error.message, cases[i][1]);
    }
    assert_no_gl_error();
    glEnable(GL_RGBA);
    assert_false(gl_check(&error));
    assert_contains(error.message, "invalid enum");
    content_destroy(content);
    scratch_destroy(&mod);
}

int main(void) {
    Process display = display_start(WIDTH, HEIGHT);
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    SDL_Window *window = SDL_CreateWindow("test", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_GLContext context = SDL_GL_CreateContext(window);
    assert_that(context, "%s", SDL_GetError());
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_quality_draws_things_and_marks_in_place),
        cmocka_unit_test(territory_is_tinted_in_one_call_and_flickers_when_cut_off),
        cmocka_unit_test(shadows_and_fog_darken_the_ground),
        cmocka_unit_test(news_plays_at_its_own_tick),
        cmocka_unit_test(a_turret_swings_round),
        cmocka_unit_test(draw_calls_do_not_grow_with_the_army),
        cmocka_unit_test(far_off_units_are_icons),
        cmocka_unit_test(a_wreck_is_burnt_and_shrinks_as_it_is_reclaimed),
        cmocka_unit_test(a_blip_shows_and_a_flyer_is_where_picking_looks),
        cmocka_unit_test(the_hurt_smoke_and_drivers_leave_tracks),
        cmocka_unit_test(a_crowd_at_low_quality_is_cheaper_and_still_in_place),
        cmocka_unit_test(the_pack_changes_while_a_stage_is_up),
        cmocka_unit_test(what_is_missing_gets_a_placeholder_and_a_warning),
        cmocka_unit_test(a_bad_shader_is_named),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    process_free(&display);
    return failed;
}
