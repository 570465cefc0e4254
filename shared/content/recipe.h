// All that a random map depends on, and its name: random[:SEED[:PLAYERS]][:SIZE][:STYLE].
#pragma once

#include "shared/base/error.h"
#include "shared/content/map.h"

#define RECIPE_NAME "random"

enum {
    RECIPE_MIN_PLAYERS = 2
};

typedef enum MapSize {
    MAP_SMALL,
    MAP_MEDIUM,
    MAP_LARGE,
    MAP_SIZE_COUNT,
} MapSize;

typedef enum MapStyle {
    MAP_ANY_STYLE, // the seed chooses
    MAP_LAKES,
    MAP_HIGHLANDS,
    MAP_ISLANDS,
    MAP_DESERT,
    MAP_STYLE_COUNT,
} MapStyle;

typedef struct Recipe {
    uint32_t seed;
    uint32_t players; // from RECIPE_MIN_PLAYERS to MAP_MAX_STARTS
    MapSize size;
    MapStyle style;
} Recipe;

// Of medium size and any style, for the nearest number of players that there can be.
Recipe recipe_usual(uint32_t seed, uint32_t players);

// Whether the name asks for a random map, rightly or wrongly.
bool recipe_is_meant(const char *name);
// What the name leaves out stays as it is in `recipe`.
bool recipe_from_name(const char *name, Recipe *recipe, Error *error);
void recipe_to_name(Recipe recipe, char name[MAP_NAME_SIZE]);

// False if the word is none of them.
bool recipe_find_size(const char *word, MapSize *out);
bool recipe_find_style(const char *word, MapStyle *out);
