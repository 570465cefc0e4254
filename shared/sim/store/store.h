// A world in an archive. One that is read goes on exactly as the one that was written would have.
#pragma once

#include "shared/archive/archive.h"
#include "shared/sim/world.h"

// Between ticks, into the open map. It changes nothing in the world.
void world_store(World *world, Archive *archive);

// From the open map; NULL after a fault, which the archive holds. `def` gives the rules, the map
// and the lineup that the world was stored with, and an index and a clock, which are free. Anything
// at all may be in the archive. The last tick's news and stimuli are not kept, nor what reflexes
// heed.
World *world_restore(const WorldDef *def, Archive *archive);

// Destroys the world, and gives one that goes on from it under rules from rules_reread; or NULL. As
// after world_restore, reflexes heed nothing.
World *world_revise(World *world, const Rules *rules, Error *error);

// Writes or reads it, as a map of that name.
void region_code(Archive *archive, const char *name, MapRegion *region);
