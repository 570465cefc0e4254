// The scenarios that a menu can offer.
#pragma once

#include "shared/content/content.h"
#include "shared/view/bulletin.h"

typedef struct ScenarioListing {
    char name[LINE_SIZE]; // for --scenario
    char *map;            // for map_load
    Story story;
    uint16_t chapter; // or 0
    uint8_t people;   // the most that can play it
    bool has_levels;
} ScenarioListing;

typedef ARRAY(ScenarioListing) ScenarioListingArray;

// Those in the game's data and its mods that load and have a title: by chapter, then the rest.
ScenarioListingArray scenario_list(const Content *content);
void scenario_list_free(ScenarioListingArray *listings);
