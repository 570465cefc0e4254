#include "client/render/art.h"
#include "client/render/cover.h"
#include "client/render/image.h"
#include "client/render/model.h"
#include "client/render/pack.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "tests/render/sketch.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// The shipped data, with a scratch folder as a mod.
typedef struct Fixture {
    Scratch scratch;
    Content *content;
    Error error;
} Fixture;

static void start(Fixture *fixture) {
    fixture->scratch = scratch_create();
    fixture->content = content_create(ARGUMENTS(fixture->scratch.folder), 1, &fixture->error);
    assert_that(fixture->content, "%s", fixture->error.message);
}

static void finish(Fixture *fixture) {
    content_destroy(fixture->content);
    scratch_destroy(&fixture->scratch);
}

static Art *load_default(Fixture *fixture) {
    Art *art = art_load(fixture->content, "default", &fixture->error);
    assert_that(art, "%s", fixture->error.message);
    return art;
}

static Model load_model(Fixture *fixture, const char *name) {
    Model model;
    assert_that(model_load(&model, fixture->content, name, &fixture->error), "%s",
                fixture->error.message);
    return model;
}

static void check_model(const Model *model, const ThingType *type) {
    float radius = (float)type->radius / METRE, widest = 0;
    bool team = false, turret = false;
    for (uint32_t i = 0; i < model->vertices.count; i++) {
        const ModelVertex *vertex = &model->vertices.items[i];
        team = team || vertex->colour.a;
        turret = turret || vertex->role.joint == JOINT_TURRET;
        widest = fmaxf(widest, fabsf(vertex->point.y));
    }
    assert_that(team, "%s has no team colour", type->name);
    assert_that(widest > 0.6F * radius && widest < 1.25F * radius, "%s is out of scale",
                type->name);
    assert_that(type->weapon == WEAPON_NONE || (turret && model->muzzle.x > model->turret.x),
                "%s has no gun that points forward", type->name);
    // What the frame rate on a software renderer rests on.
    bool numerous = !type->structure && radius < 2;
    assert_in_range(model->details[MODEL_DETAILS - 1].count / 3, 1,
                    numerous ? 60 : model->details[0].count / 3);
}

TEST(the_default_pack_covers_the_rules) {
    Fixture fixture;
    start(&fixture);
    Art *art = load_default(&fixture);
    Rules *rules = rules_load(fixture.content, &fixture.error);
    assert_non_null(rules);
    for (uint32_t i = 0; i < rules->types.count; i++) {
        const ThingType *type = &rules->types.items[i];
        const TypeLook *look = art_type(art, type->name);
        assert_that(look->model && look->icon && look->death, "%s lacks art", type->name);
        for (uint32_t j = 0; j < i; j++) {
            const TypeLook *other = art_type(art, rules->types.items[j].name);
            assert_true(other->model != look->model && other->icon != look->icon);
        }
        Model model = load_model(&fixture, art->models.items[look->model]);
        check_model(&model, type);
        model_free(&model);
    }
    for (uint32_t i = 0; i < rules->weapons.count; i++) {
        const char *name = rules->weapons.items[i].name;
        assert_that(art_weapon(art, name) != &art->other_weapon, "%s lacks art", name);
    }
    rules_destroy(rules);
    art_destroy(art);
    finish(&fixture);
}

static void assert_same_file(const char *a, const char *b) {
    ByteArray first = {0}, second = {0};
    Error error;
    assert_that(file_read(a, MODEL_MAX_BYTES, &first, &error) &&
                    file_read(b, MODEL_MAX_BYTES, &second, &error),
                "%s", error.message);
    assert_that(first.count == second.count && memcmp(first.items, second.items, first.count) == 0,
                "%s is not what its recipe makes", a);
    array_free(&first);
    array_free(&second);
}

TEST(the_assets_are_what_the_recipes_make) {
    Fixture fixture;
    start(&fixture);
    const char *recipe = TEST_SOURCE_DIR "/data/art/default/recipes/build.lua";
    Process lua = process_start(ARGUMENTS("lua5.4", recipe, fixture.scratch.folder));
    assert_that(process_finish(&lua, 60) == 0, "%s", process_errors(&lua));
    process_free(&lua);
    Art *art = load_default(&fixture);
    const NameArray *kinds[] = {&art->models, &art->images};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (uint32_t id = 1; id < kinds[kind]->count; id++) {
            char *shipped = content_path(fixture.content, kinds[kind]->items[id]);
            if (!text_ends_with_folded(shipped, ".svg")) {
                assert_same_file(shipped, scratch_path(&fixture.scratch, file_name(shipped)));
            }
            free(shipped);
        }
    }
    art_destroy(art);
    finish(&fixture);
}

TEST(a_mod_adds_to_a_pack) {
    Fixture fixture;
    start(&fixture);
    scratch_write(
        &fixture.scratch, "art/default/a_mod.xml",
        "<pack><palette grass='#102030'/><type name='tank' scale='2' death='rubble'/></pack>");
    Art *art = load_default(&fixture);
    assert_float_equal(art_type(art, "tank")->scale, 2, 0);
    assert_int_equal(art->palette[PAINT_GRASS].g, 0x20);
    assert_int_not_equal(art_type(art, "scout")->model, 0);
    assert_ptr_equal(art_type(art, "hovercraft"), &art->other_type);
    art_destroy(art);
    finish(&fixture);
}

TEST(a_bad_pack_is_refused_with_its_line) {
    const char *const cases[][2] = {
        {"<pack>\n<type name='a'>", "bad.xml:"},
        {"<art/>", "pack"},
        {"<pack>\n<type/></pack>", "bad.xml:2:"},
        {"<pack>\n<type name='a' scael='2'/></pack>", "scael"},
        {"<pack><effect name='boom'/>\n<type name='a' death='bom'/></pack>",
         "bad.xml:2: no effect is called \"bom\"; did you mean \"boom\"?"},
        {"<pack><effect name='a'>\n<burst count='100000'/></effect></pack>", "bad.xml:2:"},
        {"<pack>\n<palette grass='green'/></pack>", "bad.xml:2:"},
        {"<pack>\n<scatter on='lava' density='1'/></pack>", "lava"},
        {"<pack><weapon name='a_name_that_is_far_too_long_to_be_kept'/></pack>", "at most 31"},
    };
    Fixture fixture;
    start(&fixture);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&fixture.scratch, "art/broken/bad.xml", cases[i][0]);
        assert_null(art_load(fixture.content, "broken", &fixture.error));
        assert_contains(fixture.error.message, cases[i][1]);
    }
    assert_null(art_load(fixture.content, "absent", &fixture.error));
    assert_contains(fixture.error.message, "no art pack \"absent\"");
    finish(&fixture);
}

TEST(a_bad_model_or_image_names_its_file) {
    const char *const cases[][2] = {
        {"empty.glb", ""},
        {"text.glb", "not a model"},
        {"bare.gltf", "{\"asset\":{\"version\":\"2.0\"}}"},
        {"cube.obj", "v 0 0 0"},
        {"empty.png", ""},
        {"text.png", "not a picture"},
        {"page.svg", "<html/>"},
    };
    Fixture fixture;
    start(&fixture);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&fixture.scratch, cases[i][0], cases[i][1]);
        assert_false(model_load(&(Model){0}, fixture.content, cases[i][0], &fixture.error));
        assert_contains(fixture.error.message, cases[i][0]);
        assert_false(image_load(&(Picture){0}, fixture.content, cases[i][0], &fixture.error));
        assert_contains(fixture.error.message, cases[i][0]);
    }
    finish(&fixture);
}

// One triangle that faces up: the origin, a metre forward, and a metre to the left.
#define TRIANGLE                                                                                   \
    "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"                   \
    "\"nodes\":[{\"name\":\"turret.001\",\"mesh\":0,\"translation\":[0,2,3],\"scale\":[%d,1,1]}]," \
    "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"            \
    "\"materials\":[{\"name\":\"team\"}],"                                                         \
    "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}],"     \
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"                                          \
    "\"buffers\":[{\"byteLength\":36,\"uri\":\"%s\"}]}"
#define CORNERS \
    "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAA"

TEST(a_model_keeps_its_sides_even_when_mirrored) {
    Fixture fixture;
    start(&fixture);
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        char *text = text_format(TRIANGLE, mirror, CORNERS);
        scratch_write(&fixture.scratch, "one.gltf", text);
        free(text);
        Model model = load_model(&fixture, "one.gltf");
        const ModelVertex *corners = model.vertices.items;
        assert_float_equal(model.turret.x, 3, 0);
        assert_float_equal(model.height, 2, 0);
        assert_float_equal(corners[0].point.y + corners[1].point.y + corners[2].point.y, -mirror,
                           0);
        assert_int_equal(corners->normal[2], 127);
        assert_true(corners->role.joint == JOINT_TURRET && corners->colour.a);
        model_free(&model);
    }
    finish(&fixture);
}

TEST(a_chart_shows_water_and_deposits_in_place) {
    Fixture fixture;
    start(&fixture);
    Art *art = load_default(&fixture);
    Map *map = sketch_valley();
    Picture chart = cover_chart(art, map, 192);
    assert_int_equal(chart.width, 192);
    assert_int_equal(chart.height, 128);
    Colour lake = chart.pixels[28 * 192 + 32], field = chart.pixels[100 * 192 + 160];
    assert_true(lake.b > lake.g && field.g > field.b);
    assert_memory_equal(&chart.pixels[60 * 192 + 140], &art->deposit_colour, sizeof(Colour));
    picture_free(&chart);
    map_destroy(map);
    art_destroy(art);
    finish(&fixture);
}

TEST(a_pack_lies_over_the_default) {
    Fixture fixture;
    start(&fixture);
    scratch_write(&fixture.scratch, "art/night/land.xml",
                  "<pack bare='true'><palette grass='#102030'/><effect name='explosion'/></pack>");
    scratch_write(&fixture.scratch, "art/night/models/tank.glb", "");
    scratch_write(&fixture.scratch, "art/no_pack/notes.txt", "");
    Art *day = load_default(&fixture), *night = art_load(fixture.content, "night", &fixture.error);
    assert_that(night, "%s", fixture.error.message);
    assert_int_equal(night->palette[PAINT_GRASS].g, 0x20);
    assert_int_equal(night->palette[PAINT_SAND].g, day->palette[PAINT_SAND].g);
    assert_true(night->scatters.count == 0 && day->scatters.count > 0);
    const TypeLook *tank = art_type(night, "tank");
    assert_string_equal(night->models.items[tank->model], "art/night/models/tank.glb");
    assert_string_equal(night->images.items[tank->icon], "art/default/icons/tank.svg");
    assert_int_equal(night->effects.items[tank->death].bursts.count, 0);
    NameArray packs = pack_list(fixture.content);
    assert_int_equal(packs.count, 3);
    assert_string_equal(packs.items[0], "default");
    assert_string_equal(packs.items[2], "night");
    names_free(&packs);
    art_destroy(night);
    art_destroy(day);
    finish(&fixture);
}

TEST(a_model_cannot_read_a_file_outside_its_mod) {
    static const float corners[] = {0, 0, 0, 0, 0, 1, 1, 0, 0};
    Fixture fixture;
    start(&fixture);
    Scratch outside = scratch_create();
    const char *path = scratch_path(&outside, "corners.bin");
    assert_true(file_write(path, corners, sizeof corners, NULL));
    char *text = text_format(TRIANGLE, 1, path);
    scratch_write(&fixture.scratch, "one.gltf", text);
    assert_false(model_load(&(Model){0}, fixture.content, "one.gltf", &fixture.error));
    assert_contains(fixture.error.message, "holds its own data");
    free(text);
    scratch_destroy(&outside);
    finish(&fixture);
}

TEST(an_image_takes_no_more_room_than_the_limit) {
    static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\x10\1";
    Fixture fixture;
    start(&fixture);
    assert_true(file_write(scratch_path(&fixture.scratch, "tall.png"), png, sizeof png, NULL));
    assert_false(image_load(&(Picture){0}, fixture.content, "tall.png", &fixture.error));
    assert_contains(fixture.error.message, "tall.png: it has more than 4096 pixels");

    scratch_write(&fixture.scratch, "wide.svg", "<svg width='40000' height='10000'></svg>");
    Picture picture;
    assert_true(image_load_large(&picture, fixture.content, "wide.svg", &fixture.error));
    assert_in_range(picture.width, IMAGE_LARGE_SVG_SIDE, IMAGE_LARGE_SVG_SIDE + 1);
    assert_in_range(picture.height, IMAGE_LARGE_SVG_SIDE / 4, IMAGE_LARGE_SVG_SIDE / 4 + 1);
    picture_free(&picture);
    finish(&fixture);
}

TEST(effects_and_their_bursts_have_limits) {
    Fixture fixture;
    start(&fixture);
    for (int effects = 0; effects < 2; effects++) {
        char *body = text_duplicate("");
        for (int i = 0; i <= (effects ? ART_MAX_EFFECTS : ART_MAX_BURSTS); i++) {
            char *longer = effects ? text_format("%s<effect name='e%d'/>", body, i)
                                   : text_format("%s<burst/>", body);
            free(body);
            body = longer;
        }
        char *text = effects ? text_format("<pack>%s</pack>", body)
                             : text_format("<pack><effect name='e'>%s</effect></pack>", body);
        scratch_write(&fixture.scratch, "art/broken/bad.xml", text);
        assert_null(art_load(fixture.content, "broken", &fixture.error));
        assert_contains(fixture.error.message, effects ? "at most 1024" : "at most 32");
        free(text);
        free(body);
    }
    finish(&fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_pack_covers_the_rules),
        cmocka_unit_test(the_assets_are_what_the_recipes_make),
        cmocka_unit_test(a_mod_adds_to_a_pack),
        cmocka_unit_test(a_pack_lies_over_the_default),
        cmocka_unit_test(a_bad_pack_is_refused_with_its_line),
        cmocka_unit_test(a_bad_model_or_image_names_its_file),
        cmocka_unit_test(a_model_keeps_its_sides_even_when_mirrored),
        cmocka_unit_test(a_chart_shows_water_and_deposits_in_place),
        cmocka_unit_test(a_model_cannot_read_a_file_outside_its_mod),
        cmocka_unit_test(an_image_takes_no_more_room_than_the_limit),
        cmocka_unit_test(effects_and_their_bursts_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
