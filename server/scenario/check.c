#include "server/scenario/check.h"

#include "ai/personality.h"
#include "server/reflex/reflexes.h"
#include "server/scenario/calls.h"
#include "server/scenario/scenario.h"

typedef enum ScriptKind {
    SCRIPT_PERSONALITY,
    SCRIPT_SCENARIO,
    SCRIPT_REFLEX
} ScriptKind;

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

bool script_check(ScriptShelf *shelf, const char *path, Error *error) {
    const Script *script = script_shelf_load(shelf, path, error);
    SandboxDef def = {.script = script, .limits = SCENARIO_LIMITS};
    Sandbox *sandbox = script ? sandbox_create(&def, error) : NULL;
    ScriptKind kind = SCRIPT_PERSONALITY;
    bool ok = sandbox && sandbox_run(sandbox, detect_kind, &kind, error);
    sandbox_destroy(sandbox);
    if (!ok || kind != SCRIPT_SCENARIO) {
        return ok && (kind == SCRIPT_REFLEX ? reflex_check : personality_check)(script, error);
    }
    Scenario *scenario = scenario_load(shelf, path, 0, error);
    ok = scenario != NULL;
    scenario_destroy(scenario);
    return ok;
}
