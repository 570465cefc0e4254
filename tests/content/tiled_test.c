// The files in maps/ are one map, as Tiled 1.8 saves it in each of its forms.
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "tests/content/expect.h"
#include "tests/support/scratch.h"

#define TILESET "<tileset firstgid='1' source='/on/another/machine/terrain.tsx'/>"
#define LAYER(data) "<layer width='2' height='1'>" data "</layer>"
#define CSV(tiles) LAYER("<data encoding='csv'>" tiles "</data>")
#define GRASS TILESET CSV("1,1")
#define OBJECTS(objects) GRASS "<objectgroup>\n" objects "</objectgroup>"
#define SEAT(number) \
    "><properties><property name='seat' value='" #number "'/></properties></object>"

#define PLAYER(number) \
    "><properties><property name='player' value='" #number "'/></properties></object>"

static Map *load_sample(const char *form) {
    char *path = text_format(TEST_SOURCE_DIR "/tests/content/maps/%s.tmx", form);
    Error error;
    Map *map = map_load(NULL, path, 1, &error);
    assert_that(map, "%s", error.message);
    free(path);
    return map;
}

// A map of 40 m square, where a pixel is a metre. `body` starts on its second line.
static Map *read_body(const char *body, uint32_t players, Faults *faults) {
    Scratch scratch = scratch_create();
    char *text =
        text_format("<map width='20' height='20' tilewidth='2' tileheight='2'>\n%s</map>", body);
    Content *content = content_create(NULL, 0, NULL);
    Map *map = map_read(content, scratch_write(&scratch, "mine.TMX", text), players, faults);
    content_destroy(content);
    free(text);
    scratch_destroy(&scratch);
    return map;
}

TEST(tiles_become_cells_with_cliffs_and_rounded_corners) {
    Map *map = load_sample("csv");
    assert_string_equal(map->name, "csv");
    assert_true(map->width == 32 && map->height == 24);
    expect_cell(map, 21, 0, CELL_GRASS, 0);
    expect_cell(map, 22, 0, CELL_CLIFF, 1);
    expect_cell(map, 23, 0, CELL_GRASS, 1);
    expect_cell(map, 31, 0, CELL_GRASS, 1); // the map's edge needs no cliff
    expect_cell(map, 21, 5, CELL_RAMP, 0);
    expect_cell(map, 22, 5, CELL_GRASS, 1); // nor does the top of a ramp
    expect_cell(map, 6, 20, CELL_WATER, 0);
    expect_cell(map, 7, 20, CELL_GRASS, 0); // the lake's corner
    expect_cell(map, 16, 18, CELL_ROCK, 0); // a lone tile keeps its own
    for (int32_t x = 22; x < 32; x++) {
        expect_cell(map, x, 14, CELL_DIRT, 0); // flipped every way
    }
    assert_true(vec2_equal(map->starts.items[0], (Vec2){6 * METRE, 6 * METRE}));
    assert_true(vec2_equal(map->deposits.items[0], (Vec2){28 * METRE, 4 * METRE}));
    map_destroy(map);
}

TEST(every_form_gives_the_same_map) {
    static const char *const forms[] = {"base64",   "zlib",   "gzip",     "zstd", "elements",
                                        "embedded", "groups", "infinite", "tiles"};
    Map *expected = load_sample("csv");
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        Map *map = load_sample(forms[i]);
        expect_same_map(map, expected);
        map_destroy(map);
    }
    map_destroy(expected);
}

TEST(starts_take_the_seats_that_they_name) {
    Faults faults = {0};
    Map *map = read_body(OBJECTS("<object class='Start' x='9.6' y='10'/>"
                                 "<object type='start' x='20' y='10'" SEAT(
                                     1) "<object name='start' x='30' y='10'/>"),
                         3, &faults);
    expect_no_fault(&faults);
    assert_int_equal(map->starts.items[0].x, 20 * METRE);
    assert_int_equal(map->starts.items[1].x, 10 * METRE);
    assert_int_equal(map->starts.items[2].x, 30 * METRE);
    map_destroy(map);
}

TEST(units_and_regions_are_read_and_never_encoded) {
    Faults faults = {0};
    Map *bare = read_body(GRASS, 0, &faults);
    Map *map = read_body(
        OBJECTS("<object type='region' name='box' x='0' y='0' width='20' height='10'/>"
                "<object type='region' name='disc' width='20' height='10'><ellipse/></object>"
                "<object type='unit' name='Tank' x='9.5' y='30'" PLAYER(2)),
        0, &faults);
    expect_no_fault(&faults);
    const PlacedUnit *unit = &map->units.items[0];
    assert_string_equal(unit->type, "tank");
    assert_true(unit->player == 1 && unit->line == 3);
    assert_true(vec2_equal(unit->position, (Vec2){19 * METRE / 2, 30 * METRE}));
    Vec2 corner = {METRE, METRE};
    assert_true(map_region_contains(map_find_region(map, "box"), corner));
    assert_false(map_region_contains(map_find_region(map, "box"), (Vec2){METRE, 11 * METRE}));
    assert_false(map_region_contains(map_find_region(map, "disc"), corner));
    assert_true(map_region_contains(map_find_region(map, "disc"), (Vec2){METRE, 5 * METRE}));
    assert_null(map_find_region(map, "ring"));

    ByteArray sent[2] = {0};
    map_encode(bare, &sent[0]);
    map_encode(map, &sent[1]);
    assert_int_equal(sent[0].count, sent[1].count);
    assert_memory_equal(sent[0].items, sent[1].items, sent[0].count);
    array_free(&sent[0]);
    array_free(&sent[1]);
    map_destroy(bare);
    map_destroy(map);
}

TEST(each_mistake_is_one_fault_at_its_line) {
    static const char *const cases[][2] = {
        {TILESET, "mine.TMX:1: the map has no tile layer"},
        {"<tileset firstgid='1' source='lost.tsx'/>", ":2: cannot find the tileset \"lost.tsx\""},
        {"<tileset firstgid='1' source='terrain.json'/>", "must be saved as XML"},
        {TILESET GRASS, "two tiles have the number 1"},
        {TILESET CSV("1"), "there are 1 tiles here, and there should be 2"},
        {TILESET CSV("\n1,\n12abc"), ":4: expected a tile's number and a comma, not \"12abc\""},
        {TILESET CSV("1,4294967297"), "expected a tile's number"},
        {TILESET CSV("1,99"), "the tile at column 1, row 0 (number 99) has no property \"kind\""},
        {TILESET LAYER("<data encoding='base64'>AQAAAAE*</data>"), "not in base64"},
        {TILESET LAYER("<data encoding='base64'>AQAAAAEA</data>"), "cut short"},
        {TILESET LAYER("<data encoding='base64' compression='zlib'>AQAAAAEA</data>"), "damaged"},
        {TILESET "<layer width='1025' height='1'><data/></layer>", "width must be from 1 to 1024"},
        {TILESET "<group offsetx='3'>" CSV("1,1") "</group>", "must be whole tiles"},
        {OBJECTS("<object type='deposite'/>"),
         ":3: an object's type must be start, deposit, unit or region, not \"deposite\"; did you "
         "mean \"deposit\"?"},
        {OBJECTS("<object type='unit' x='9' y='9'/>"), ":3: a unit's name must be its type"},
        {OBJECTS("<object type='unit' name='a' x='9' y='9'/>"), "the custom property \"player\""},
        {OBJECTS("<object type='unit' name='a' x='9' y='9'" PLAYER(17)), "must be from 1 to 16"},
        {OBJECTS("<object type='unit' name='a' x='9' y='-1e9'" PLAYER(1)), "outside the map"},
        {OBJECTS("<object type='region' x='9' y='9'/>"), ":3: a region needs a name"},
        {OBJECTS("<object type='region' name='a' x='9' y='9'><point/></object>"), "a rectangle"},
        {OBJECTS("<object type='region' name='a' width='4' height='4'/>\n"
                 "<object type='region' name='a' width='4' height='4'/>"),
         ":4: another region"},
        {GRASS "<properties><property name='description'>a\nb</property></properties>", "one line"},
        {OBJECTS("<object type='start' x='1e9' y='9'/>"), "is outside the map"},
        {OBJECTS("<object type='start' x='3' y='9'/>"), ":3: the start at (3, 9) m needs a square"},
        {OBJECTS("<object type='start' x='9' y='9'/><object type='deposit' x='14' y='9'/>"),
         "overlaps"},
        {OBJECTS("<object type='start' x='9' y='9'" SEAT(2)), "value must be from 1 to 1"},
        {OBJECTS("<object type='start' x='9' y='9'" SEAT(
             1) "<object type='start' x='29' y='9'" SEAT(1)),
         "another start has seat 1"},
        {OBJECTS("<object type='start' x='9' y='9'/>"), "has starts for 1, and the match has 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(read_body(cases[i][0], 2, &faults));
        expect_one_fault(&faults, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_become_cells_with_cliffs_and_rounded_corners),
        cmocka_unit_test(every_form_gives_the_same_map),
        cmocka_unit_test(starts_take_the_seats_that_they_name),
        cmocka_unit_test(units_and_regions_are_read_and_never_encoded),
        cmocka_unit_test(each_mistake_is_one_fault_at_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
