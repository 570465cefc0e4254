// A scenario's `game`: the director's hooks, as Lua calls. For the files of this folder alone.
//
// All that lasts from one call to the next is plain data, here or in `memory`. A trigger names its
// handler, and holds no function.
#pragma once

#include "ai/game.h"
#include "server/scenario/scenario.h"
#include "shared/sim/director.h"

enum {
    SCENARIO_MAX_MONEY = 1000000000,
    SCENARIO_MAX_SECONDS = 1000000,
    MAX_TRIGGERS = 1024, // timers among them
    KEY_SIZE = MAP_LABEL_SIZE,
    STEPS_PER_CHANGE = 100,
};

// Enough to spend thousands of steps and bytes on each thing of a full match.
static const SandboxLimits SCENARIO_LIMITS = {
    .steps = 500000000, .memory = 512 << 20, .string = 4 << 20, .milliseconds = 30000};

// What a script calls a handler, a region, an objective or a marker.
typedef struct Key {
    char text[KEY_SIZE];
} Key;

typedef enum TriggerKind {
    TRIGGER_ENTERED,
    TRIGGER_DESTROYED,
    TRIGGER_BUILT,
    TRIGGER_TIMER,
} TriggerKind;

typedef struct Trigger {
    uint32_t id; // they are kept in order of it
    TriggerKind kind;
    Key handler;
    bool once;
    Tick due, period; // of a timer,
    int64_t value;    // and what it hands to its handler
    Sieve sieve;
    ThingIdArray inside; // those that had entered when it last looked, in order
} Trigger;

// A player's bulletin, with the script's names for what is on it.
typedef struct Noticeboard {
    Bulletin bulletin;
    Key goals[MAX_GOALS];
    Key markers[MAX_MARKERS];
} Noticeboard;

// The host of a scenario's sandbox.
typedef struct ScenarioGame {
    Game game;
    World *world;
    ARRAY(MapRegion) regions; // the script's own
    ARRAY(Trigger) triggers;
    uint32_t last_trigger;
    Noticeboard boards[MAX_PLAYERS];
} ScenarioGame;

static inline ScenarioGame *scenario_of(lua_State *lua) {
    return sandbox_host(lua);
}

static inline World *world_of(lua_State *lua) {
    return scenario_of(lua)->world;
}

// setup.c: reads the script's table, with a ScenarioSetup as the argument of sandbox_run.
int scenario_read_setup(lua_State *lua);

// calls.c, things.c, triggers.c and words.c
void scenario_add_match_calls(lua_State *lua);
void scenario_add_thing_calls(lua_State *lua);
void scenario_add_trigger_calls(lua_State *lua);
void scenario_add_word_calls(lua_State *lua);

// Runs the handlers of all that the last tick has set off.
void triggers_run(lua_State *lua);
void triggers_free(ScenarioGame *host);

// store.c: writes or reads the regions, the triggers and the boards, in the open map.
void scenario_code_host(Archive *archive, ScenarioGame *host);

// arguments.c: each reads the value at `index`, and fails if it will not do.
TeamId scenario_check_team(lua_State *lua, int index);
Tick scenario_check_seconds(lua_State *lua, int index);
// One printable line, of fewer than `size` bytes.
void scenario_check_text(lua_State *lua, int index, const char *name, char *out, size_t size);
Key scenario_check_key(lua_State *lua, int index, const char *name);
// A region's name; or a table with x and y, and perhaps a `radius`, or a `width` and a `height`; or
// a table with either as its `region`. A point is a region of no size.
MapRegion scenario_check_place(lua_State *lua, int index);
// A table with any of player, team, type, structure, unit and region.
Sieve scenario_check_sieve(lua_State *lua, int index);
// A table with a `player`, a `team` or neither. Gives a bit for each player meant.
uint32_t scenario_check_audience(lua_State *lua, int index);

// The script's, or else the map's. NULL if there is none.
const MapRegion *scenario_find_region(const ScenarioGame *host, const char *name);
