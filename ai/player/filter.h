// The filter that a personality's queries take: which units and structures they are about. Wrecks
// and blips match none.
#pragma once

#include "ai/player/player.h"

// Each reads the filter that is the call's first argument.

// Leaves what matches in the player's `slots`, in order.
void filter_select(lua_State *lua);
// The match that is nearest to the filter's x and y, or NULL.
const Thing *filter_nearest(lua_State *lua);
