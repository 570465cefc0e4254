// Gives each member of a group its own place at the goal, and its own lane on the way.
#pragma once

#include "shared/sim/state.h"

// Forgets the members that have left, and gives the position of the one nearest to the middle.
Vec2 formation_centre(World *world, GroupId id);

// Lays the formation out round the last of a route's points, facing the way that it arrives.
void formation_assign(World *world, GroupId id, const Vec2Array *route);
