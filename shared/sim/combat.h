// How an armed entity fights.
#pragma once

#include "shared/sim/state.h"

// Points its weapon at whatever is in range, without touching its travel. True if there is any.
bool combat_fire_at_will(World *world, Entity *entity);
// Stands and shoots what is in range, or, if it may chase, goes for an enemy just beyond that.
// False if it has nothing to fight: its travel is then untouched.
bool combat_fight(World *world, Entity *entity, bool may_chase);
// Goes after one thing, seen, remembered or on radar. False while there is no way to get at it.
bool combat_pursue(World *world, Entity *entity, const Thing *target, const Task *task);
// Goes within range of a point, and fires at it. False while there is no way to.
bool combat_shell(World *world, Entity *entity, Vec2 point, const Task *task);
// Goes toward whatever has lately hit a friend, or itself, by any way that there is. False if
// nothing has, or that is not for it to answer.
bool combat_avenge(World *world, Entity *entity, const Entity *victim);
// What one with no task does: it fights, or helps a friend who is hit, and returns to its post.
void combat_keep_watch(World *world, Entity *entity);

// Turns its weapon or tool toward a point. One that hovers turns with it.
void combat_point_at(World *world, Entity *entity, Vec2 point);

// An ACTION_FIRE.
void combat_fire(World *world, Entity *entity);
