// Makes bare terrain fit for a match. The same terrain and players give the same result anywhere.
#pragma once

#include "shared/base/error.h"
#include "shared/content/survey.h"

// Gives a level map that has no start or deposit `players` starts, from 1 to MAP_MAX_STARTS, and
// their deposits. Seats that follow each other are neighbours. If it fails, the map is unchanged.
bool map_settle(Map *map, uint32_t players, Error *error);

// The rest is shared by the two halves of that work.

typedef struct Home {
    uint32_t node;
    uint32_t *distances; // for a tank, from that node
} Home;

typedef struct Homes {
    Home items[MAP_MAX_STARTS];
    uint32_t count;
} Homes;

// Adds as many deposits for each home, and takes their room from the survey.
void settle_deposits(Map *map, Survey *survey, const Homes *homes);
