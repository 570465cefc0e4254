// What a builder does with what is there already: it repairs friends, and reclaims wrecks.
#pragma once

#include "shared/sim/step.h"

// A site counts: it is repaired by building it. Nothing else does under rules that have no repair.
static inline bool salvage_needs_repair(const World *world, const Entity *entity) {
    return !entity->finished ||
           (entity->hit_points < entity->type->hit_points && world->def.rules->repair_percent > 0);
}

// A step of work on a friend or a wreck, by the team's id. Done when there is none left, or no way.
NextStep salvage_work_on(World *world, Entity *builder, ThingId target);
// A step of ORDER_REPAIR_AREA or ORDER_RECLAIM_AREA.
NextStep salvage_sweep(World *world, Entity *builder, Task *task);

// The nearest in a circle that the builder can get to, or 0.
ThingId salvage_find_damaged(World *world, const Entity *builder, Vec2 centre, Fixed radius);
ThingId salvage_find_wreck(World *world, const Entity *builder, Vec2 centre, Fixed radius);
