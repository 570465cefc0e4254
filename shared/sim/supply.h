// Which entities a chain of links joins to one of their team's headquarters.
#pragma once

#include "shared/sim/state.h"

bool supply_reaches(World *world, const Entity *entity);
