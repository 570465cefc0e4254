// A scenario's `game`: the director's hooks, as Lua calls.
#pragma once

#include "ai/game.h"
#include "shared/sim/world.h"

enum {
    SCENARIO_MAX_MONEY = 1000000000
};

// Enough to spend thousands of steps and bytes on each thing of a full match.
static const SandboxLimits SCENARIO_LIMITS = {
    .steps = 500000000, .memory = 512 << 20, .string = 4 << 20};

// The host of a scenario's sandbox.
typedef struct ScenarioGame {
    Game game;
    World *world;
} ScenarioGame;

void scenario_add_calls(lua_State *lua);
