// A builder's tasks.
#pragma once

#include "shared/sim/state.h"
#include "shared/sim/step.h"

// A step of ORDER_BUILD: walk to the site, have it cleared, start the structure and work on it.
NextStep construction_build(World *world, Entity *builder, Task *task);
// A step of work on a structure that has been started.
NextStep construction_assist(World *world, Entity *builder, Entity *site);

// Takes a builder within reach of something, stops it and turns it that way. False until it is
// there, with what its step is to give: on the way, or done because there is no way.
bool construction_come_to(World *world, Entity *builder, const ThingType *type, Vec2 position,
                          NextStep *next);

// The team's unfinished structure of that type on that site, or NULL.
Entity *construction_find_site(World *world, const Team *team, TypeId type, Vec2 position);
