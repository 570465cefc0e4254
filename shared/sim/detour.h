// A way round units that stand fast: enemies, and friends at work.
#pragma once

#include "shared/sim/state.h"

// Whether any such stands close by.
bool detour_could_help(World *world, const Entity *entity);

// Sets a waiting unit on such a way, if any stand near it and a short search finds one. It uses the
// team's search, which must be free.
bool detour_find(World *world, Team *team, Entity *entity, int32_t *budget);
