// A Lua script that sets up a match and judges it, with the whole world in its hands. For one
// thread at a time. Errors name the script's file and line.
#pragma once

#include "ai/personality.h"
#include "net/trust/name.h"
#include "shared/sim/world.h"
#include "shared/view/bulletin.h"

typedef struct Scenario Scenario;

typedef struct ScenarioSeat {
    char name[NAME_SIZE]; // unless a person takes it; may be empty
    char ai[LINE_SIZE];   // as --ai takes one, or empty
    uint8_t colour;       // from 1, or 0 for any
    int32_t money;
} ScenarioSeat;

// What the script's table asks for.
typedef struct ScenarioSetup {
    // As --map takes it: the path of the file beside the script, or else a shipped map's name.
    char *map;
    Lineup lineup;
    ScenarioSeat seats[MAX_PLAYERS];
    uint8_t people; // how many of the first seats they may take
    Objective objective;
    Story story;
    uint16_t chapter; // its place among the missions, or 0
    bool has_levels;  // it heeds `game.level`
} ScenarioSetup;

// Takes the name of one in the game's data or a file's path, with or without `:LEVEL`. The shelf
// must outlive it.
Scenario *scenario_load(ScriptShelf *shelf, const char *text, uint64_t seed, Error *error);
// A new one from the same text, whatever has become of its file.
Scenario *scenario_repeat(const Scenario *scenario, uint64_t seed, Error *error);
void scenario_destroy(Scenario *scenario);

const ScenarioSetup *scenario_setup(const Scenario *scenario);
// The AI that the script names for that seat, whose file may lie beside it.
bool scenario_choose_ai(const Scenario *scenario, ScriptShelf *shelf, PlayerId player,
                        PersonalityChoice *out, Error *error);

// Gives out the money, sets the objective and runs `on_start`, before the first tick. The world
// was made from `def`, `empty` and with the setup's lineup, and must last while the scenario steps.
// `played` has a bit for each seat with a person or an AI in it.
bool scenario_start(Scenario *scenario, World *world, const WorldDef *def, uint32_t played,
                    Error *error);

// Call it after each world_step: it runs the timers and triggers, and on a whole second
// `on_second`. After a failure it does nothing more.
bool scenario_step(Scenario *scenario, Error *error);

const Bulletin *scenario_bulletin(const Scenario *scenario, PlayerId player);

// Saves. Each works in the archive's open map, and leaves a fault in reading there.

// Its text and its level, which any thread may store. NULL after a fault.
void scenario_store_script(const Scenario *scenario, Archive *archive);
Scenario *scenario_restore_script(ScriptShelf *shelf, uint64_t seed, Archive *archive);
// All that it remembers, between steps. False if its `memory` is not plain data.
bool scenario_store(Scenario *scenario, Archive *archive, Error *error);
// In place of scenario_start, for a world that was stored with it.
void scenario_resume(Scenario *scenario, World *world, const WorldDef *def, Archive *archive);
