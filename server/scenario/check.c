#include "server/scenario/check.h"

#include <string.h>

#include <lauxlib.h>

#include "ai/personality.h"
#include "server/reflex/reflexes.h"
#include "server/scenario/calls.h"
#include "server/scenario/scenario.h"

// By the first of these that it has.
static int detect_kind(lua_State *lua) {
    static const struct {
        const char *field;
        ScriptKind kind;
    } signs[] = {
        {"think", SCRIPT_PERSONALITY},    {"map", SCRIPT_SCENARIO},
        {"players", SCRIPT_SCENARIO},     {"on_start", SCRIPT_SCENARIO},
        {"on_second", SCRIPT_SCENARIO},   {"on_attacked", SCRIPT_REFLEX},
        {"on_enemy_seen", SCRIPT_REFLEX}, {"on_idle", SCRIPT_REFLEX},
        {"on_badly_hurt", SCRIPT_REFLEX}, {"on_fired", SCRIPT_REFLEX},
    };
    ScriptKind *kind = lua_touserdata(lua, 1);
    sandbox_push(lua, SANDBOX_SCRIPT);
    for (size_t i = COUNT_OF(signs); i-- > 0;) {
        *kind = game_field(lua, 2, signs[i].field) ? signs[i].kind : *kind;
        lua_pop(lua, 1);
    }
    return 0;
}

static bool settle_kind(const Script *script, ScriptKind *kind, Error *error) {
    SandboxDef def = {.script = script, .limits = SCENARIO_LIMITS};
    Sandbox *sandbox = sandbox_create(&def, error);
    *kind = SCRIPT_PERSONALITY;
    bool ok = sandbox && sandbox_run(sandbox, detect_kind, kind, error);
    sandbox_destroy(sandbox);
    return ok;
}

// Lua shortens a long name of a file, so it is given none.
static bool check_syntax(const Script *script, Error *error) {
    lua_State *lua = luaL_newstate();
    bool ok = luaL_loadbufferx(lua, script->text, strlen(script->text), "=", "t") == LUA_OK ||
              error_set(error, "%s%s", script->path, lua_tostring(lua, -1));
    lua_close(lua);
    return ok;
}

static bool check_scenario(ScriptShelf *shelf, const char *source, Error *error) {
    Scenario *scenario = scenario_load(shelf, source, 0, error);
    bool ok = scenario != NULL;
    scenario_destroy(scenario);
    return ok;
}

bool script_check(ScriptShelf *shelf, const char *source, ScriptKind *kind, Error *error) {
    const Script *script = script_shelf_load(shelf, source, error);
    if (!script || (*kind == SCRIPT_UNKNOWN && !settle_kind(script, kind, error))) {
        return false;
    }
    switch (*kind) {
    case SCRIPT_SCENARIO:
        return check_scenario(shelf, source, error);
    case SCRIPT_REFLEX:
        return reflex_check(script, error);
    case SCRIPT_MODULE:
        return check_syntax(script, error);
    default:
        return personality_check(script, error);
    }
}
