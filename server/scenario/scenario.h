// A Lua script that sets up a match and judges it, with the whole world in its hands. For one
// thread at a time. Errors name the script's file and line.
#pragma once

#include "ai/shelf.h"
#include "shared/sim/world.h"

typedef struct Scenario Scenario;

// What the script's table asks for.
typedef struct ScenarioSetup {
    // As --map takes it: the path of the file beside the script, or else a shipped map's name.
    const char *map;
    Lineup lineup;
} ScenarioSetup;

// The shelf must outlive it.
Scenario *scenario_load(ScriptShelf *shelf, const char *path, uint64_t seed, Error *error);
// A new one from the same text, whatever has become of its file.
Scenario *scenario_repeat(const Scenario *scenario, uint64_t seed, Error *error);
void scenario_destroy(Scenario *scenario);

const ScenarioSetup *scenario_setup(const Scenario *scenario);

// Gives out the money, sets the objective and runs `on_start`, before the first tick. The world
// was made from `def`, `empty` and with the setup's lineup, and must last while the scenario steps.
bool scenario_start(Scenario *scenario, World *world, const WorldDef *def, Error *error);

// Call it after each world_step: on a whole second it runs `on_second`. After a failure it does
// nothing more.
bool scenario_step(Scenario *scenario, Error *error);
