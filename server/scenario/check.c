#include "server/scenario/check.h"

#include "ai/personality.h"
#include "server/scenario/calls.h"
#include "server/scenario/scenario.h"

static int detect_scenario(lua_State *lua) {
    static const char *const signs[] = {"map", "players", "on_start", "on_second"};
    bool *is_scenario = lua_touserdata(lua, 1);
    sandbox_push(lua, SANDBOX_SCRIPT);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        *is_scenario |= game_field(lua, 2, signs[i]);
    }
    *is_scenario &= !game_field(lua, 2, "think");
    return 0;
}

bool script_check(ScriptShelf *shelf, const char *path, Error *error) {
    const Script *script = script_shelf_load(shelf, path, error);
    SandboxDef def = {.script = script, .limits = SCENARIO_LIMITS};
    Sandbox *sandbox = script ? sandbox_create(&def, error) : NULL;
    bool is_scenario = false;
    bool ok = sandbox && sandbox_run(sandbox, detect_scenario, &is_scenario, error);
    sandbox_destroy(sandbox);
    if (!ok || !is_scenario) {
        return ok && personality_check(script, error);
    }
    Scenario *scenario = scenario_load(shelf, path, 0, error);
    ok = scenario != NULL;
    scenario_destroy(scenario);
    return ok;
}
