#include "shared/content/recipe.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/text.h"

static const char *const SIZES[MAP_SIZE_COUNT] = {"small", "medium", "large"};
static const char *const STYLES[MAP_STYLE_COUNT] = {"any", "lakes", "highlands", "islands",
                                                    "desert"};

Recipe recipe_usual(uint32_t seed, uint32_t players) {
    return (Recipe){seed, CLAMP(players, RECIPE_MIN_PLAYERS, MAP_MAX_STARTS), MAP_MEDIUM,
                    MAP_ANY_STYLE};
}

bool recipe_is_meant(const char *name) {
    char word[sizeof RECIPE_NAME];
    text_copy(word, sizeof word, name);
    return strcspn(name, ":") == strlen(RECIPE_NAME) && text_equal_folded(word, RECIPE_NAME);
}

bool recipe_find_size(const char *word, MapSize *out) {
    for (MapSize size = 0; size < MAP_SIZE_COUNT; size++) {
        if (text_equal_folded(word, SIZES[size])) {
            *out = size;
            return true;
        }
    }
    return false;
}

bool recipe_find_style(const char *word, MapStyle *out) {
    for (MapStyle style = 0; style < MAP_STYLE_COUNT; style++) {
        if (text_equal_folded(word, STYLES[style])) {
            *out = style;
            return true;
        }
    }
    return false;
}

// `numbers` counts those that came before.
static bool take_part(const char *part, uint32_t *numbers, Recipe *recipe, Error *error) {
    int64_t number = 0;
    if (recipe_find_size(part, &recipe->size) || recipe_find_style(part, &recipe->style)) {
        return true;
    }
    if (!text_to_integer(part, &number) || *numbers == 2) {
        return error_set(error,
                         "expected random[:SEED[:PLAYERS]][:small|medium|large]"
                         "[:lakes|highlands|islands|desert], and found \"%s\"",
                         part);
    }
    if ((*numbers)++ == 0) {
        recipe->seed = (uint32_t)number;
        return number == recipe->seed ||
               error_set(error, "the seed must be from 0 to %u", UINT32_MAX);
    }
    recipe->players = (uint32_t)number;
    return (number >= RECIPE_MIN_PLAYERS && number <= MAP_MAX_STARTS) ||
           error_set(error, "the players must be from %d to %d", RECIPE_MIN_PLAYERS,
                     MAP_MAX_STARTS);
}

bool recipe_from_name(const char *name, Recipe *recipe, Error *error) {
    if (!recipe_is_meant(name)) {
        return error_set(error, "%.200s is not a random map", name);
    }
    Recipe read = *recipe;
    uint32_t numbers = 0;
    for (const char *colon = strchr(name, ':'); colon; colon = strchr(colon + 1, ':')) {
        char part[MAP_NAME_SIZE];
        snprintf(part, sizeof part, "%.*s", (int)strcspn(colon + 1, ":"), colon + 1);
        if (!take_part(part, &numbers, &read, error)) {
            return error_wrap(error, "%.200s", name);
        }
    }
    *recipe = read;
    return true;
}

void recipe_to_name(Recipe recipe, char name[MAP_NAME_SIZE]) {
    bool sized = recipe.size != MAP_MEDIUM;
    bool styled = recipe.style != MAP_ANY_STYLE;
    snprintf(name, MAP_NAME_SIZE, RECIPE_NAME ":%u:%u%s%s%s%s", recipe.seed, recipe.players,
             sized ? ":" : "", sized ? SIZES[recipe.size] : "", styled ? ":" : "",
             styled ? STYLES[recipe.style] : "");
}
