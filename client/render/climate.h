// Where a map is desert: where most of the open ground for some way round is sand, not grass.
#pragma once

#include "client/render/field.h"

Field climate_create(const Map *map);
// At a point of the map, in metres.
bool climate_is_arid(const Field *climate, float x, float y);
