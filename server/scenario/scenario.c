#include "server/scenario/scenario.h"

#include <string.h>

#include "server/scenario/calls.h"
#include "shared/base/file.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/content/spelling.h"

enum {
    RANDOM_KEY = 0x5CE7
};

struct Scenario {
    ScenarioGame host;
    const Script *script;
    Level level;
    Sandbox *sandbox;
    ScenarioSetup setup;
    bool failed;
    Tick stepped;
    uint32_t played; // as it was at the start
};

static void locate_map(Scenario *scenario) {
    char *name = scenario->setup.map;
    if (strchr(name, '/') || text_ends_with_folded(name, ".map") ||
        text_ends_with_folded(name, ".tmx")) {
        scenario->setup.map = script_beside(scenario->script, name);
        free(name);
    }
}

static Scenario *run_script(const Script *script, Level level, uint64_t seed, Error *error) {
    Scenario *scenario = NEW(Scenario);
    scenario->script = script;
    scenario->level = level;
    SandboxDef def = {.script = script,
                      .limits = SCENARIO_LIMITS,
                      .random = random_fork((Random){seed}, RANDOM_KEY),
                      .output = stdout,
                      .host = scenario};
    scenario->sandbox = sandbox_create(&def, error);
    if (!scenario->sandbox ||
        !sandbox_run(scenario->sandbox, scenario_read_setup, &scenario->setup, error)) {
        scenario_destroy(scenario);
        return NULL;
    }
    locate_map(scenario);
    return scenario;
}

static const Script *find_script(ScriptShelf *shelf, const char *name, Error *error) {
    const ScriptArray *shipped = script_shelf_scenarios(shelf);
    const Script *script = script_find(shipped, name);
    if (script || strchr(name, '/') || strchr(name, '.') || file_exists(name)) {
        return script ? script : script_shelf_load(shelf, name, error);
    }
    Spelling spelling = {.typed = name};
    char known[400] = "";
    for (uint32_t i = 0; i < shipped->count; i++) {
        spelling_offer(&spelling, shipped->items[i]->name);
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "; the scenarios are ",
                 shipped->items[i]->name);
    }
    error_set(error, "there is no scenario \"%.200s\"%s", name,
              spelling.hint[0] ? spelling.hint : known);
    return NULL;
}

// Cuts the level off the end of the text, if it has one.
static Level take_level(char *text) {
    char *colon = strrchr(text, ':');
    for (Level level = 0; colon && level < LEVEL_COUNT; level++) {
        if (text_equal_folded(colon + 1, level_name(level))) {
            *colon = '\0';
            return level;
        }
    }
    return LEVEL_NORMAL;
}

Scenario *scenario_load(ScriptShelf *shelf, const char *text, uint64_t seed, Error *error) {
    char *name = text_duplicate(text);
    Level level = take_level(name);
    const Script *script = find_script(shelf, name, error);
    free(name);
    return script ? run_script(script, level, seed, error) : NULL;
}

Scenario *scenario_repeat(const Scenario *scenario, uint64_t seed, Error *error) {
    return run_script(scenario->script, scenario->level, seed, error);
}

void scenario_destroy(Scenario *scenario) {
    if (scenario) {
        sandbox_destroy(scenario->sandbox);
        triggers_free(&scenario->host);
        array_free(&scenario->host.regions);
        array_free(&scenario->host.game.ids);
        free(scenario->setup.map);
        free(scenario);
    }
}

const ScenarioSetup *scenario_setup(const Scenario *scenario) {
    return &scenario->setup;
}

bool scenario_choose_ai(const Scenario *scenario, ScriptShelf *shelf, PlayerId player,
                        PersonalityChoice *out, Error *error) {
    const char *named = scenario->setup.seats[player].ai, *path = scenario->script->path;
    char *text =
        strpbrk(named, "./") ? script_beside(scenario->script, named) : text_duplicate(named);
    bool chosen = personality_choose(shelf, text, out, error) ||
                  error_wrap(error, "%s: players[%d].ai", path, player + 1);
    if (chosen && !strchr(named, ':')) {
        out->level = scenario->level;
    }
    free(text);
    return chosen;
}

static void add_facts(lua_State *lua, const Scenario *scenario, uint32_t played) {
    game_add_facts(lua);
    sandbox_push(lua, SANDBOX_GAME);
    game_set_string(lua, "level", level_name(scenario->level));
    lua_getfield(lua, -1, "players");
    for (int player = 0; player < scenario->setup.lineup.player_count; player++) {
        lua_rawgeti(lua, -1, player + 1);
        game_set_boolean(lua, "played", played >> player & 1);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}

static int furnish(lua_State *lua) {
    const Scenario *scenario = sandbox_host(lua);
    add_facts(lua, scenario, scenario->played);
    scenario_add_match_calls(lua);
    scenario_add_thing_calls(lua);
    scenario_add_trigger_calls(lua);
    scenario_add_word_calls(lua);
    return 0;
}

static int run_start(lua_State *lua) {
    furnish(lua);
    if (sandbox_push_hook(lua, "on_start")) {
        lua_call(lua, 2, 0);
    }
    return 0;
}

static void attach(Scenario *scenario, World *world, const WorldDef *def) {
    scenario->host.game = (Game){.rules = def->rules, .map = def->map, .lineup = def->lineup};
    scenario->host.world = world;
}

bool scenario_start(Scenario *scenario, World *world, const WorldDef *def, uint32_t played,
                    Error *error) {
    attach(scenario, world, def);
    scenario->played = played;
    for (PlayerId player = 0; player < def->lineup.player_count; player++) {
        director_set_money(world, player, scenario->setup.seats[player].money);
    }
    director_set_objective(world, scenario->setup.objective);
    scenario->failed = !sandbox_run(scenario->sandbox, run_start, NULL, error);
    director_prepare(world);
    return !scenario->failed;
}

static int run_tick(lua_State *lua) {
    triggers_run(lua);
    if (world_tick(world_of(lua)) % TICKS_PER_SECOND == 0 && sandbox_push_hook(lua, "on_second")) {
        lua_call(lua, 2, 0);
    }
    return 0;
}

bool scenario_step(Scenario *scenario, Error *error) {
    Tick tick = world_tick(scenario->host.world);
    bool idle = scenario->host.triggers.count == 0 && tick % TICKS_PER_SECOND != 0;
    if (scenario->failed || idle || tick == scenario->stepped) {
        return true;
    }
    scenario->stepped = tick;
    scenario->failed = !sandbox_run(scenario->sandbox, run_tick, NULL, error);
    return !scenario->failed;
}

const Bulletin *scenario_bulletin(const Scenario *scenario, PlayerId player) {
    return &scenario->host.boards[player].bulletin;
}

void scenario_store_script(const Scenario *scenario, Archive *archive) {
    script_store(scenario->script, archive);
    archive_code_integer(archive, "level", scenario->level, 0, LEVEL_COUNT - 1);
}

Scenario *scenario_restore_script(ScriptShelf *shelf, uint64_t seed, Archive *archive) {
    const Script *script = script_shelf_restore_scenario(shelf, archive);
    Level level = (Level)archive_code_integer(archive, "level", 0, 0, LEVEL_COUNT - 1);
    Error error = {""};
    Scenario *scenario = archive->failed ? NULL : run_script(script, level, seed, &error);
    archive_require(archive, scenario, "%s", error.message);
    return scenario;
}

static bool code_state(Scenario *scenario, Archive *archive, Error *error) {
    archive_integer(archive, "played", scenario->played, 0, UINT32_MAX);
    archive_integer(archive, "stepped", scenario->stepped, 0, INT32_MAX);
    scenario_code_host(archive, &scenario->host);
    return sandbox_code(scenario->sandbox, archive, "memory", error);
}

bool scenario_store(Scenario *scenario, Archive *archive, Error *error) {
    return code_state(scenario, archive, error);
}

void scenario_resume(Scenario *scenario, World *world, const WorldDef *def, Archive *archive) {
    Error error = {""};
    attach(scenario, world, def);
    code_state(scenario, archive, NULL);
    archive_require(archive,
                    archive->failed || sandbox_run(scenario->sandbox, furnish, NULL, &error), "%s",
                    error.message);
}
