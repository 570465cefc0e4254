// salient-tool map: writes a random map as a Tiled file.
#include <stdio.h>

#include "server/tool/commands.h"
#include "shared/base/file.h"
#include "shared/content/generator.h"
#include "shared/content/tiled_write.h"

static void take_option(Arguments *arguments, Recipe *recipe, const char **path) {
    int64_t seed = recipe->seed;
    int64_t players = recipe->players;
    const char *word = NULL;
    Error error;
    if (arguments_integer(arguments, "--seed", 0, UINT32_MAX, &seed) ||
        arguments_integer(arguments, "--players", RECIPE_MIN_PLAYERS, MAP_MAX_STARTS, &players)) {
        recipe->seed = (uint32_t)seed;
        recipe->players = (uint32_t)players;
    } else if (arguments_text(arguments, "--size", &word)) {
        if (word && !recipe_find_size(word, &recipe->size)) {
            arguments_fail(arguments, "--size must be small, medium or large, not \"%s\"", word);
        }
    } else if (arguments_text(arguments, "--style", &word)) {
        if (word && !recipe_find_style(word, &recipe->style)) {
            arguments_fail(arguments,
                           "--style must be lakes, highlands, islands, desert or any, not \"%s\"",
                           word);
        }
    } else if (arguments_text(arguments, "--map", &word)) {
        if (word && !recipe_from_name(word, recipe, &error)) {
            arguments_fail(arguments, "%s", error.message);
        }
    } else if (!arguments_text(arguments, "--output", path) &&
               (*path || !arguments_operand(arguments, path))) {
        arguments_reject(arguments);
    }
}

static bool write_map(const Map *map, const char *path, Error *error) {
    ByteArray text = {0};
    tiled_write(map, &text);
    bool written = !path || file_write(path, text.items, text.count, error);
    if (!path) {
        fwrite(text.items, 1, text.count, stdout); // program_end reports a failure
    } else if (written) {
        fprintf(stderr, "%s is %s: %d by %d m, with %u starts and %u deposits\n", path, map->name,
                map->width, map->height, map->starts.count, map->deposits.count);
    }
    array_free(&text);
    return written;
}

int map_command(Arguments *arguments) {
    Recipe recipe = recipe_usual(1, RECIPE_MIN_PLAYERS);
    const char *path = NULL;
    while (arguments_remain(arguments)) {
        take_option(arguments, &recipe, &path);
    }
    if (arguments->failed) {
        return EXIT_USAGE;
    }
    Error error;
    Map *map = map_generate(recipe, &error);
    bool written = map && write_map(map, path, &error);
    map_destroy(map);
    return written ? EXIT_SUCCESS : program_fail(TOOL_NAME, &error);
}
