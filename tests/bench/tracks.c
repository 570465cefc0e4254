// The tracks that units really drive, on a folder of sets of Moving AI maps: a walker narrower than
// a cell against the published best lengths, and a tank against plain A* for its width.
#include <stdio.h>
#include <string.h>

#include <glob.h>

#include "server/tool/path_queries.h"
#include "shared/base/text.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "shared/path/ground.h"
#include "shared/sim/director.h"
#include "tests/bench/figures.h"
#include "tests/path/oracle.h"

enum {
    QUERIES_A_MAP = 100,
    SHORTEST = 10
}; // metres: in less, turning round is most of the way

typedef struct Tally {
    ARRAY(double) ratios;
    uint32_t failures;
} Tally;

// Gives the length of the track, or 0 if it did not get there in three times the least time.
static double drive(World *world, TypeId type, Fixed speed, PathQuery query) {
    Error error;
    ThingId id = director_spawn(world, 0, type, query.from, &error);
    director_command(
        world,
        &(Command){{.kind = ORDER_MOVE, .point = query.to}, .things = &id, .thing_count = 1});
    double length = 0;
    Thing thing = {0};
    for (double way = 0; way < 3 * query.best_length && !(thing.flags & THING_IDLE);
         way += fixed_to_metres(speed)) {
        world_step(world);
        director_thing(world, id, &thing);
        length += hypot(fixed_to_metres(thing.velocity.x), fixed_to_metres(thing.velocity.y));
    }
    bool arrived =
        vec2_within(thing.position, query.to, METRE / 2) && world_validate(world, &error);
    director_command(world,
                     &(Command){{.kind = ORDER_SELF_DESTRUCT}, .things = &id, .thing_count = 1});
    while (director_thing(world, id, &thing)) {
        world_step(world);
    }
    return arrived ? length : 0;
}

static void drive_all(World *world, const WorldDef *def, const char *name,
                      const PathQueryArray *queries, Tally *tally) {
    TypeId type = rules_find_type(def->rules, name);
    Width width = ground_width_for(rules_type(def->rules, type)->radius);
    Oracle *oracle = oracle_create(def->map, width);
    for (uint32_t i = 0; i < queries->count; i += queries->count / QUERIES_A_MAP + 1) {
        PathQuery query = queries->items[i];
        Vec2 to_corner = {(width + 1) % 2 * METRE / 2, (width + 1) % 2 * METRE / 2};
        query.from = vec2_add(query.from, to_corner);
        query.to = vec2_add(query.to, to_corner);
        double shortest = oracle_shortest(oracle, query.from, query.to);
        query.best_length = width == PATH_QUERY_WIDTH ? query.best_length : shortest;
        if (shortest < SHORTEST) {
            continue;
        }
        double length = drive(world, type, rules_type(def->rules, type)->speed, query);
        if (length > 0) {
            array_push(&tally->ratios, length / query.best_length);
        } else {
            fprintf(stderr, "%s: a %s did not finish query %u\n", def->map->name, name, i + 1);
            tally->failures++;
        }
    }
    oracle_destroy(oracle);
}

static bool measure(const Rules *rules, const char *map_path, const char *name, Tally *tally,
                    Error *error) {
    Map *map = map_load(NULL, map_path, 0, error);
    char *path = text_format("%s.scen", map_path);
    PathQueryArray queries = {0};
    WorldDef def = {rules, map, {1, {0}}, .empty = true};
    World *world =
        map && path_queries_read(path, map, &queries, error) ? world_create(&def, error) : NULL;
    bool measured = world;
    if (measured) {
        drive_all(world, &def, name, &queries, tally);
    }
    world_destroy(world);
    array_free(&queries);
    free(path);
    map_destroy(map);
    return measured;
}

static void report(const char *name, Tally *tally) {
    array_sort(&tally->ratios, compare_figures);
    uint32_t count = tally->ratios.count;
    double mean = 0;
    for (uint32_t i = 0; i < count; i++) {
        mean += tally->ratios.items[i] / count;
    }
    double high = count ? tally->ratios.items[(size_t)count * 99 / 100] : INFINITY;
    printf("| Tracks driven by a %s: length against the best | %u of %u arrive; mean %.3f, 99th "
           "percentile %.3f | all; mean 0.98, 99th percentile 1.10 | %s |\n",
           name, count, count + tally->failures, mean, high,
           verdict(tally->failures == 0 && mean <= 0.98 && high <= 1.10));
    array_free(&tally->ratios);
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fputs("Usage: bench_tracks FOLDER\nEach folder in it holds NAME.map with NAME.map.scen.\n",
              stderr);
        return 2;
    }
    Error error;
    Content *content =
        content_create((const char *[]){TEST_SOURCE_DIR "/tests/bench/mod"}, 1, &error);
    Rules *rules = content ? rules_load(content, &error) : NULL;
    char *pattern = text_format("%s/*/*.map", argv[1]);
    glob_t maps = {0};
    bool measured =
        rules && (glob(pattern, 0, NULL, &maps) == 0 || error_set(&error, "%s: no maps", pattern));
    const char *const names[] = {"walker", "tank"};
    for (size_t name = 0; measured && name < COUNT_OF(names); name++) {
        Tally tally = {0};
        for (size_t i = 0; measured && i < maps.gl_pathc; i++) {
            measured = measure(rules, maps.gl_pathv[i], names[name], &tally, &error);
        }
        report(names[name], &tally);
    }
    if (!measured) {
        fprintf(stderr, "bench_tracks: %s\n", error.message);
    }
    globfree(&maps);
    free(pattern);
    rules_destroy(rules);
    content_destroy(content);
    return measured ? 0 : 1;
}
