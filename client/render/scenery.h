// Deposits, and the trees, boulders and tufts that a pack scatters over a map.
#pragma once

#include "client/render/drawing.h"
#include "client/render/fog.h"

typedef struct Scenery Scenery;

// Both must outlive it.
Scenery *scenery_create(const Art *art, const Relief *relief);
void scenery_destroy(Scenery *scenery);

void scenery_add(Scenery *scenery, Drawing *drawing, const Fog *fog);
