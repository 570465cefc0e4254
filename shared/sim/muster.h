// Arranges those who were given one order. They are in `scratch.chosen`, with it as their last
// task.
#pragma once

#include "shared/sim/state.h"

// `place` is the order's point, or where its target is. See Command for `line`.
void muster(World *world, OrderKind kind, Vec2 place, Vec2 line);
// For those that each have a place already: neighbours share their routes.
void muster_placed(World *world);

// Where an entity will set out from, for its last task.
Vec2 muster_origin(const World *world, const Entity *entity);
