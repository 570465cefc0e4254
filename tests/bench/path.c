// The path finder against plain A*, on a folder of Moving AI maps with their .scen files. Each
// folder within it is one set of maps, and gets its own rows.
#include <stdio.h>
#include <string.h>

#include <glob.h>

#include "server/tool/path_queries.h"
#include "shared/base/file.h"
#include "shared/base/text.h"
#include "shared/base/thread_time.h"
#include "shared/content/map_load.h"
#include "shared/path/search.h"
#include "tests/bench/figures.h"
#include "tests/path/oracle.h"

enum {
    TIMED_QUERIES = 200, // for each map, spread evenly over its file
    TURNS = 10           // the two searches take turns, so that both see the same machine
};

// No route may come nearer to a blocked cell than this many metres.
static const double CLEARANCE = 0.2;

typedef struct Tally {
    ARRAY(double) ratios; // of each route's length to the published best
    uint32_t queries, failures, fallbacks;
    uint32_t timed;
    double steps, seconds, plain_seconds; // of the timed queries
    double slowest_preparation;
} Tally;

typedef struct Bench {
    const Map *map;
    Ground *ground;
    PathSearch *search;
    Vec2Array route;
    PathQueryArray queries;
} Bench;

static double cpu_seconds(void) {
    return (double)thread_time_ns() / 1e9;
}

// Gives the steps that it took.
static int32_t find_route(Bench *bench, PathQuery query) {
    int32_t budget = INT32_MAX;
    path_search_begin(bench->search, bench->ground,
                      (PathRequest){query.from, query.to, PATH_QUERY_WIDTH});
    path_search_step(bench->search, &budget);
    path_search_route(bench->search, &bench->route);
    return INT32_MAX - budget;
}

static bool route_is_valid(const Bench *bench, PathQuery query) {
    const Vec2Array *route = &bench->route;
    bool valid = route->count >= 2 && vec2_equal(route->items[0], query.from) &&
                 vec2_equal(array_last(route), query.to);
    for (uint32_t i = 1; valid && i < route->count; i++) {
        valid = !oracle_line_touches(bench->map, route->items[i - 1], route->items[i], CLEARANCE);
    }
    return valid;
}

// Older files have queries with a blocked end.
static void drop_impossible_queries(Bench *bench) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bench->queries.count; i++) {
        PathQuery query = bench->queries.items[i];
        if (cell_is_walkable(map_cell_at(bench->map, query.from)) &&
            cell_is_walkable(map_cell_at(bench->map, query.to))) {
            bench->queries.items[kept++] = query;
        }
    }
    bench->queries.count = kept;
}

static void judge_routes(Bench *bench, Tally *tally) {
    for (uint32_t i = 0; i < bench->queries.count; i++) {
        PathQuery query = bench->queries.items[i];
        find_route(bench, query);
        tally->queries++;
        tally->failures += !route_is_valid(bench, query);
        tally->fallbacks += path_search_fell_back(bench->search);
        if (query.best_length > 0) {
            array_push(&tally->ratios, oracle_route_length(&bench->route) / query.best_length);
        }
    }
}

static void time_searches(Bench *bench, Tally *tally) {
    Oracle *oracle = oracle_create(bench->map, PATH_QUERY_WIDTH);
    const PathQuery *queries = bench->queries.items;
    uint32_t stride = (bench->queries.count / TIMED_QUERIES + 1) * TURNS;
    for (uint32_t first = 0; first < stride; first += stride / TURNS) {
        double start = cpu_seconds();
        for (uint32_t i = first; i < bench->queries.count; i += stride) {
            tally->steps += find_route(bench, queries[i]);
            tally->timed++;
        }
        double middle = cpu_seconds();
        for (uint32_t i = first; i < bench->queries.count; i += stride) {
            oracle_shortest(oracle, queries[i].from, queries[i].to);
        }
        tally->seconds += middle - start;
        tally->plain_seconds += cpu_seconds() - middle;
    }
    oracle_destroy(oracle);
}

static void measure(Bench *bench, Tally *tally) {
    double start = cpu_seconds();
    Terrain *terrain = terrain_create(bench->map, 1 << PATH_QUERY_WIDTH);
    bench->ground = ground_create(terrain);
    bench->search = path_search_create();
    path_search_set_spare(bench->search, PATH_QUERY_SPARE);
    tally->slowest_preparation = fmax(tally->slowest_preparation, cpu_seconds() - start);
    drop_impossible_queries(bench);
    judge_routes(bench, tally);
    time_searches(bench, tally);
    path_search_destroy(bench->search);
    ground_destroy(bench->ground);
    terrain_destroy(terrain);
}

static bool measure_file(const char *map_path, Tally *tally, Error *error) {
    Map *map = map_load(NULL, map_path, 0, error);
    if (!map) {
        return false;
    }
    Bench bench = {.map = map};
    char *path = text_format("%s.scen", map_path);
    bool read = path_queries_read(path, map, &bench.queries, error);
    if (read) {
        measure(&bench, tally);
    }
    free(path);
    array_free(&bench.route);
    array_free(&bench.queries);
    map_destroy(map);
    return read;
}

// The targets for speed and for the complete search are for these alone.
static bool is_from_a_game(const char *set) {
    return !strstr(set, "maze") && !strstr(set, "room") && !strstr(set, "random");
}

static void report_effort(const char *set, const Tally *tally) {
    double share = 100.0 * tally->fallbacks / tally->queries;
    double speed = tally->plain_seconds / tally->seconds;
    printf("| Paths, %s: speed against plain A* | %.1f times (%.0f µs and %.0f steps a query, "
           "against %.0f µs) | 20 times | %s |\n",
           set, speed, tally->seconds / tally->timed * 1e6, tally->steps / tally->timed,
           tally->plain_seconds / tally->timed * 1e6, verdict(speed >= 20));
    printf("| Paths, %s: needed the complete search | %.2f%% | under 10%% | %s |\n", set, share,
           verdict(share < 10));
}

static void report(const char *set, Tally *tally) {
    array_sort(&tally->ratios, compare_figures);
    double mean = 0;
    for (uint32_t i = 0; i < tally->ratios.count; i++) {
        mean += tally->ratios.items[i] / tally->ratios.count;
    }
    double high = tally->ratios.items[(size_t)tally->ratios.count * 99 / 100];
    printf("| Paths, %s: slowest preparation | %.3f s | at most 0.3 s | %s |\n", set,
           tally->slowest_preparation, verdict(tally->slowest_preparation <= 0.3));
    printf("| Paths, %s: solved, and clear of blocked cells | %u of %u | all | %s |\n", set,
           tally->queries - tally->failures, tally->queries, verdict(tally->failures == 0));
    printf(
        "| Paths, %s: length against the published best | mean %.3f, 99th percentile %.3f, worst "
        "%.3f | mean 0.98, 99th percentile 1.10 | %s |\n",
        set, mean, high, array_last(&tally->ratios), verdict(mean <= 0.98 && high <= 1.10));
    if (is_from_a_game(set)) {
        report_effort(set, tally);
    }
    fflush(stdout);
}

static glob_t find_files(const char *folder, const char *pattern) {
    glob_t found = {0};
    char *path = text_format("%s/%s", folder, pattern);
    glob(path, 0, NULL, &found);
    free(path);
    return found;
}

// Adds one to `sets` if the folder has any queries.
static bool measure_set(const char *folder, uint32_t *sets, Error *error) {
    glob_t maps = find_files(folder, "*.map");
    Tally tally = {0};
    bool measured = true;
    for (size_t i = 0; measured && i < maps.gl_pathc; i++) {
        measured = measure_file(maps.gl_pathv[i], &tally, error);
    }
    if (measured && tally.ratios.count > 0) {
        report(file_name(folder), &tally);
        ++*sets;
    }
    array_free(&tally.ratios);
    globfree(&maps);
    return measured;
}

int main(int argc, char **argv) {
    if (argc != 2 || argv[1][0] == '-') {
        fputs("Usage: bench_path FOLDER\nFOLDER, or each folder in it, holds Moving AI maps: "
              "NAME.map with NAME.map.scen.\n",
              stderr);
        return 2;
    }
    Error error;
    uint32_t sets = 0;
    glob_t folders = find_files(argv[1], "*");
    for (size_t end = strlen(argv[1]); end > 1 && argv[1][end - 1] == '/'; end--) {
        argv[1][end - 1] = '\0';
    }
    bool measured = measure_set(argv[1], &sets, &error);
    for (size_t i = 0; measured && i < folders.gl_pathc; i++) {
        measured = measure_set(folders.gl_pathv[i], &sets, &error);
    }
    globfree(&folders);
    if (measured && sets == 0) {
        measured = error_set(&error, "%s: no maps with queries", argv[1]);
    }
    if (!measured) {
        fprintf(stderr, "bench_path: %s\n", error.message);
        return 1;
    }
    return 0;
}
