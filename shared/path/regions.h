// The connected regions of a bitmap that changes.
//
// The grid is cut into tiles one word wide, and each tile into its connected pieces. A change
// redoes only the tiles that it touches. Pieces are joined into regions when somebody next asks,
// which takes a few operations for each tile rather than for each place.
#pragma once

#include "shared/path/bitmap.h"

enum {
    NO_REGION = 0
};

typedef struct Regions Regions;

// The bitmap must outlive it.
Regions *regions_create(const Bitmap *spots);
void regions_destroy(Regions *regions);

// Follows a change to the spots in `rect`.
void regions_update(Regions *regions, CellRect rect);

// The spot must be free.
uint32_t regions_label(Regions *regions, Spot spot);
uint32_t regions_size(Regions *regions, uint32_t label);

// The free spot nearest to a point, where spot n is at n metres. False if there is none.
bool regions_nearest(const Regions *regions, Vec2 point, Spot *out);
// The same within the region of the free spot `from`.
Spot regions_nearest_joined(Regions *regions, Spot from, Vec2 point);
