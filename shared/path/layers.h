// The insides of a Terrain and a Ground, for this folder alone.
#pragma once

#include "shared/path/footing.h"
#include "shared/path/ground.h"
#include "shared/path/landmarks.h"
#include "shared/path/regions.h"

struct Terrain {
    uint32_t widths;
    Bitmap cells;
    Openness openness;
    Bitmap spots[GROUND_MAX_WIDTH + 1];
    Atlas atlases[GROUND_MAX_WIDTH + 1];
    Fix *fixes[GROUND_MAX_WIDTH + 1];
};

struct Ground {
    const Terrain *terrain;
    Bitmap cells;
    Openness openness;
    uint16_t **covers; // how many rectangles cover each cell, in pages made on first use
    Footing footings[GROUND_MAX_WIDTH + 1];
    Regions *regions[GROUND_MAX_WIDTH + 1];
};

static inline bool terrain_has_width(const Terrain *terrain, int32_t width) {
    return width >= 1 && width <= GROUND_MAX_WIDTH && terrain->widths >> width & 1;
}

const Footing *ground_footing(const Ground *ground, Width width);

// The spot that a walker at `point` sets out from. False if the map has none.
bool ground_start_spot(const Ground *ground, Width width, Vec2 point, Spot *out);
