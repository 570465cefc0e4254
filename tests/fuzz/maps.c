// Maps: Tiled's with their tilesets and templates, Moving AI's, those that a server sends, and the
// names of random ones. What loads must reach a client unchanged, and be playable.
#include <unistd.h>

#include <glob.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "shared/content/map_check.h"
#include "shared/content/map_load.h"
#include "shared/content/recipe.h"
#include "shared/content/rules_load.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/trial.h"

#define SAMPLES TEST_SOURCE_DIR "/tests/content/maps/"

enum {
    LINKS = 4, // the kinds below it are those files
    PART_TILED = LINKS,
    PART_GRID,
    PART_SENT, // before it is compressed
    PART_RECIPE,
    PART_KINDS
};

static const char *const FILES[PART_SENT] = {"terrain.tsx", "sites.tsx", "deposit.tx",
                                             "tile.tx",     "tiled.tmx", "grid.map"};

typedef struct Fixture {
    const char *paths[PART_SENT];
    Content *content; // which keeps the maps' links inside the scratch folder
    Rules *rules;
} Fixture;

static void *open_fixture(Scratch *scratch) {
    Fixture *fixture = NEW(Fixture);
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *name = text_format("mod/maps/%s", FILES[i]);
        fixture->paths[i] = scratch_path(scratch, name);
        free(name);
    }
    fixture->content = content_create((const char *[]){scratch_path(scratch, "mod")}, 1, NULL);
    fixture->rules = rules_load(fixture->content, NULL);
    assert_non_null(fixture->rules);
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    rules_destroy(fixture->rules);
    content_destroy(fixture->content);
    free(fixture);
}

static void check_round_trip(const Map *map) {
    ByteArray sent = {0};
    Error error;
    map_encode(map, &sent);
    Map *copy = map_decode(sent.items, sent.count, &error);
    assert_that(copy, "a client would refuse it: %s", error.message);
    assert_true(copy->width == map->width && copy->height == map->height);
    assert_memory_equal(copy->cells, map->cells, (size_t)map->width * map->height * sizeof(Cell));
    map_destroy(copy);
    array_free(&sent);
}

// The generator reads nothing, and is slow.
static bool take_recipe(Part part) {
    char *name = part_text(part), again[MAP_NAME_SIZE];
    Recipe recipe = recipe_usual(1, 2), same = recipe;
    Error error = {""};
    bool taken = explained(recipe_from_name(name, &recipe, &error), &error);
    if (taken) {
        recipe_to_name(recipe, again);
        assert_true(recipe_from_name(again, &same, NULL));
        assert_memory_equal(&recipe, &same, sizeof recipe);
    }
    free(name);
    return taken;
}

static Map *read_map(const Fixture *fixture, Part part, Error *error) {
    if (part.kind != PART_SENT) {
        part_write(part, fixture->paths[part.kind]);
        return part.kind == PART_TILED ? map_load(fixture->content, "tiled", 0, error)
                                       : map_load(fixture->content, "grid", 2, error);
    }
    ByteArray packed = {0};
    compression_pack(part.bytes.data, part.bytes.size, &packed);
    Map *map = map_decode(packed.items, packed.count, error);
    array_free(&packed);
    return map;
}

static bool take_map(const Fixture *fixture, Part part) {
    Error error = {""};
    Map *map = read_map(fixture, part, &error);
    if (!explained(map, &error)) {
        return false;
    }
    check_round_trip(map);
    Faults faults = {0};
    map_check_units(map, fixture->rules, &faults);
    faults_free(&faults);
    trial_match(fixture->rules, map);
    map_destroy(map);
    return true;
}

static bool take(void *user, Bytes input) {
    const Fixture *fixture = user;
    for (int link = 0; link < LINKS; link++) {
        unlink(fixture->paths[link]);
    }
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        if (part.kind >= PART_TILED) {
            return part.kind == PART_RECIPE ? take_recipe(part) : take_map(fixture, part);
        }
        part_write(part, fixture->paths[part.kind]);
    }
    return false;
}

static void sow_tiled(Seeds *seeds) {
    glob_t samples = {0};
    assert_int_equal(glob(SAMPLES "*.tmx", 0, NULL, &samples), 0);
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        seeds_begin(seeds);
        seeds_add_file(seeds, 0, TEST_SOURCE_DIR "/data/maps/terrain.tsx");
        for (int link = 1; link < LINKS; link++) {
            char *path = text_format(SAMPLES "%s", FILES[link]);
            seeds_add_file(seeds, (uint8_t)link, path);
            free(path);
        }
        seeds_add_file(seeds, PART_TILED, samples.gl_pathv[i]);
    }
    globfree(&samples);
    seeds_begin(seeds);
    seeds_add_file(seeds, PART_TILED, FUZZ_DATA "/maps/duel.tmx");
}

static void sow_grid(Seeds *seeds) {
    static const char HEADER[] = "type octile\nheight 20\nwidth 56\nmap\n";
    ByteArray grid = {0};
    array_append(&grid, (const uint8_t *)HEADER, strlen(HEADER));
    for (int y = 0; y < 20; y++) {
        for (int x = 0; x <= 56; x++) {
            array_push(&grid, x == 56 ? '\n' : x == 28 && y < 4 ? (uint8_t) "@WSG"[y] : '.');
        }
    }
    seeds_begin(seeds);
    seeds_add(seeds, PART_GRID, grid.items, grid.count);
    array_free(&grid);
}

static void sow_sent(Seeds *seeds) {
    Map *map = map_load(NULL, SAMPLES "csv.tmx", 0, NULL);
    ByteArray sent = {0}, plain = {0};
    map_encode(map, &sent);
    compression_unpack(COMPRESSION_ZSTD, sent.items, sent.count, MAP_MAX_ENCODED, &plain, NULL);
    seeds_begin(seeds);
    seeds_add(seeds, PART_SENT, plain.items, plain.count);
    array_free(&sent);
    array_free(&plain);
    map_destroy(map);
}

static void sow(void *fixture, Seeds *seeds) {
    (void)fixture;
    sow_tiled(seeds);
    sow_grid(seeds);
    sow_sent(seeds);
    seeds_begin(seeds);
    seeds_add_text(seeds, PART_RECIPE, "random:7:4:large:islands");
}

const FuzzTarget FUZZ_maps = {"maps", open_fixture, close_fixture, sow, take, .msgpack = false};
