#include "server/scenario/scenario.h"

#include <string.h>

#include "server/scenario/calls.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/sim/director.h"

enum {
    RANDOM_KEY = 0x5CE7
};

struct Scenario {
    ScenarioGame host;
    const Script *script;
    Sandbox *sandbox;
    ScenarioSetup setup;
    char *map;
    int32_t money[MAX_PLAYERS];
    bool conquest;
    bool failed;
    Tick last_second;
};

static void read_map(lua_State *lua, Scenario *scenario) {
    if (lua_getfield(lua, -1, "map") != LUA_TSTRING) {
        sandbox_fail(lua,
                     "a scenario must have a 'map': a file beside it, or a shipped map's name");
    }
    const char *name = lua_tostring(lua, -1);
    bool is_file = strchr(name, '/') || text_ends_with_folded(name, ".map") ||
                   text_ends_with_folded(name, ".tmx");
    scenario->map = is_file ? file_beside(scenario->script->path, name) : text_duplicate(name);
    scenario->setup.map = scenario->map;
    lua_pop(lua, 1);
}

// A field of the player on top of the stack.
static lua_Integer read_whole(lua_State *lua, int player, const char *name, lua_Integer fallback,
                              lua_Integer low, lua_Integer high) {
    int whole = true;
    lua_Integer value = game_field(lua, -1, name) ? lua_tointegerx(lua, -1, &whole) : fallback;
    if (!whole || value < low || value > high) {
        sandbox_fail(lua, "players[%d].%s must be a whole number from %I to %I", player + 1, name,
                     low, high);
    }
    lua_pop(lua, 1);
    return value;
}

static void read_players(lua_State *lua, Scenario *scenario) {
    lua_Unsigned count = lua_getfield(lua, -1, "players") == LUA_TTABLE ? lua_rawlen(lua, -1) : 0;
    if (count < 1 || count > MAX_PLAYERS) {
        sandbox_fail(lua, "a scenario must have 'players': a list of 1 to %d tables", MAX_PLAYERS);
    }
    Lineup *lineup = &scenario->setup.lineup;
    lineup->player_count = (uint8_t)count;
    for (int player = 0; player < lineup->player_count; player++) {
        if (lua_rawgeti(lua, -1, player + 1) != LUA_TTABLE) {
            sandbox_fail(lua, "players[%d] must be a table, such as { team = 1 }", player + 1);
        }
        lineup->teams[player] =
            (TeamId)(read_whole(lua, player, "team", player + 1, 1, MAX_TEAMS) - 1);
        scenario->money[player] =
            (int32_t)read_whole(lua, player, "money", 0, 0, SCENARIO_MAX_MONEY);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static int read_setup(lua_State *lua) {
    static const char *const hooks[] = {"on_start", "on_second", NULL};
    Scenario *scenario = sandbox_host(lua);
    sandbox_check_hooks(lua, hooks);
    sandbox_push(lua, SANDBOX_SCRIPT);
    read_map(lua, scenario);
    read_players(lua, scenario);
    scenario->conquest = game_field(lua, -1, "objective");
    if (scenario->conquest &&
        (!lua_isstring(lua, -1) || strcmp(lua_tostring(lua, -1), "conquest") != 0)) {
        sandbox_fail(lua, "'objective' must be \"conquest\", or be left out");
    }
    return 0;
}

static Scenario *run_script(const Script *script, uint64_t seed, Error *error) {
    Scenario *scenario = NEW(Scenario);
    scenario->script = script;
    SandboxDef def = {script, SCENARIO_LIMITS, random_fork((Random){seed}, RANDOM_KEY), stdout,
                      scenario};
    scenario->sandbox = sandbox_create(&def, error);
    if (!scenario->sandbox || !sandbox_run(scenario->sandbox, read_setup, NULL, error)) {
        scenario_destroy(scenario);
        return NULL;
    }
    return scenario;
}

Scenario *scenario_load(ScriptShelf *shelf, const char *path, uint64_t seed, Error *error) {
    const Script *script = script_shelf_load(shelf, path, error);
    return script ? run_script(script, seed, error) : NULL;
}

Scenario *scenario_repeat(const Scenario *scenario, uint64_t seed, Error *error) {
    return run_script(scenario->script, seed, error);
}

void scenario_destroy(Scenario *scenario) {
    if (scenario) {
        sandbox_destroy(scenario->sandbox);
        array_free(&scenario->host.game.ids);
        free(scenario->map);
        free(scenario);
    }
}

const ScenarioSetup *scenario_setup(const Scenario *scenario) {
    return &scenario->setup;
}

static int run_start(lua_State *lua) {
    game_add_facts(lua);
    scenario_add_calls(lua);
    if (sandbox_push_hook(lua, "on_start")) {
        lua_call(lua, 2, 0);
    }
    return 0;
}

bool scenario_start(Scenario *scenario, World *world, const WorldDef *def, Error *error) {
    scenario->host = (ScenarioGame){{def->rules, def->map, def->lineup, {0}}, world};
    for (PlayerId player = 0; player < def->lineup.player_count; player++) {
        director_set_money(world, player, scenario->money[player]);
    }
    scenario->failed = !sandbox_run(scenario->sandbox, run_start, NULL, error);
    if (scenario->conquest) {
        director_set_objective(world, (Objective){OBJECTIVE_CONQUEST, 0});
    }
    director_prepare(world);
    return !scenario->failed;
}

static int run_second(lua_State *lua) {
    if (sandbox_push_hook(lua, "on_second")) {
        lua_call(lua, 2, 0);
    }
    return 0;
}

bool scenario_step(Scenario *scenario, Error *error) {
    Tick second = world_tick(scenario->host.world) / TICKS_PER_SECOND;
    if (scenario->failed || second == scenario->last_second) {
        return true;
    }
    scenario->last_second = second;
    scenario->failed = !sandbox_run(scenario->sandbox, run_second, NULL, error);
    return !scenario->failed;
}
