// What a reflex's `game` can do.
#pragma once

#include "ai/game.h"
#include "shared/sim/reflex.h"

// The host of a reflex's sandbox.
typedef struct ReflexGame {
    Game game;
    World *world;
    const Stimulus *stimulus; // that is being answered
} ReflexGame;

void reflex_add_calls(lua_State *lua);

// Pushes a thing as the player's team knows it. Pushes nothing, and is false, if that knows none.
bool reflex_push_thing(lua_State *lua, ThingId id);
