// salient-tool path: the routes that the game's path finder gives for a Moving AI .scen file.
#include <stdio.h>

#include "server/tool/commands.h"
#include "server/tool/path_queries.h"
#include "shared/content/map_load.h"
#include "shared/path/search.h"

// The game would move a goal that cannot be reached, but a query asks for that very place.
static bool has_way(Ground *ground, PathQuery query) {
    return ground_can_stand(ground, PATH_QUERY_WIDTH, query.from) &&
           ground_can_stand(ground, PATH_QUERY_WIDTH, query.to) &&
           ground_region(ground, PATH_QUERY_WIDTH, query.from) ==
               ground_region(ground, PATH_QUERY_WIDTH, query.to);
}

static void find_route(PathSearch *search, Ground *ground, PathQuery query, Vec2Array *route) {
    path_search_begin(search, ground, (PathRequest){query.from, query.to, PATH_QUERY_WIDTH});
    for (int32_t budget = INT32_MAX; path_search_step(search, &budget) == PATH_SEARCHING;) {
        budget = INT32_MAX;
    }
    path_search_route(search, route);
}

static void print_route(const Vec2Array *route) {
    fputs("{\"points\": [", stdout);
    for (uint32_t i = 0; i < route->count; i++) {
        printf("%s[%.14g, %.14g]", i > 0 ? ", " : "", fixed_to_metres(route->items[i].x),
               fixed_to_metres(route->items[i].y));
    }
    puts("]}");
}

static void answer_queries(const Map *map, const PathQueryArray *queries) {
    Terrain *terrain = terrain_create(map, 1 << PATH_QUERY_WIDTH);
    Ground *ground = ground_create(terrain);
    PathSearch *search = path_search_create();
    path_search_set_spare(search, PATH_QUERY_SPARE);
    Vec2Array route = {0};
    uint32_t fallbacks = 0;
    for (uint32_t i = 0; i < queries->count && !ferror(stdout); i++) {
        if (has_way(ground, queries->items[i])) {
            find_route(search, ground, queries->items[i], &route);
            fallbacks += path_search_fell_back(search);
            print_route(&route);
        } else {
            puts("{\"points\": null}");
        }
    }
    fprintf(stderr, "%u of %u queries (%.1f%%) needed the complete search\n", fallbacks,
            queries->count, 100.0 * fallbacks / MAX(queries->count, 1));
    array_free(&route);
    path_search_destroy(search);
    ground_destroy(ground);
    terrain_destroy(terrain);
}

int path_command(Arguments *arguments) {
    const char *map_name = NULL;
    const char *queries_path = NULL;
    if (!arguments_operand(arguments, &map_name) || !arguments_operand(arguments, &queries_path) ||
        arguments_remain(arguments)) {
        arguments_reject(arguments);
        arguments_fail(arguments, "a map and a .scen file are needed");
        return EXIT_USAGE;
    }
    // The shipped data is needed only for a map that is given by name.
    Content *content = content_create(NULL, 0, NULL);
    Error error;
    Map *map = map_load(content, map_name, 0, &error);
    PathQueryArray queries = {0};
    bool read = map && path_queries_read(queries_path, map, &queries, &error);
    if (read) {
        answer_queries(map, &queries);
    }
    array_free(&queries);
    map_destroy(map);
    content_destroy(content);
    return read ? EXIT_SUCCESS : program_fail(TOOL_NAME, &error);
}
