// An entity as it looks from outside.
#pragma once

#include "shared/sim/state.h"

// Without its orders. `own` adds what only its team may know.
Thing describe_entity(const World *world, const Entity *entity, ThingId id, bool own);
Thing describe_blip(const World *world, const Entity *entity, ThingId id);
Thing describe_wreck(const World *world, uint32_t slot, ThingId id);

bool describe_is_idle(const Entity *entity);
