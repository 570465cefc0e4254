// The fog of war as it is drawn: a sight mask with soft edges, which follows it with a short lag.
// Needs no OpenGL.
#pragma once

#include "shared/view/sight.h"

typedef struct Fog {
    int32_t width, height;              // in sight cells
    uint8_t *light;                     // row by row, from 0 where hidden to 255 where seen
    int32_t first_changed, end_changed; // the rows that the last update touched

    int32_t stride;  // words in a row
    uint64_t *words; // the mask that it is moving toward
    bool *busy;      // by word: its light has not got there yet
} Fog;

// All hidden.
Fog fog_create(const Map *map);
void fog_free(Fog *fog);

// Moves toward a mask of the same map, or with NULL toward seeing all. An update of a second or
// more gets all the way.
void fog_update(Fog *fog, const SightMask *mask, float seconds);

// At a point of the map, in metres.
uint8_t fog_light(const Fog *fog, float x, float y);
