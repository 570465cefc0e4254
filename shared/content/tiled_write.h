// A map as a Tiled .tmx file that needs no other: its tileset and the tiles' pictures are inside.
#pragma once

#include "shared/content/map.h"

// Appends to `out`. The map must have its tiles. Reading the result gives the same map.
void tiled_write(const Map *map, ByteArray *out);
