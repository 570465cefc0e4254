// Each player has a Lua state of their own for each script, made when it is first needed, so that
// neither memory nor random numbers can carry anything from one team to another.
#include "server/reflex/reflexes.h"

#include <uv.h>

#include "server/reflex/calls.h"
#include "shared/base/log.h"
#include "shared/base/memory.h"
#include "shared/base/thread_time.h"
#include "shared/content/spelling.h"

enum {
    RANDOM_KEY = 0x4EF1,
    // Each player has these to themselves, so that nobody's reflexes show in another's.
    STEPS_A_TICK = 5000000,
    STEPS_PER_ANSWER = 500, // for the instructions that a short run does not count
    UNTIMED_NS = 20000000,  // of a tick; a thread's own time is dear to read
};

// A reflex runs inside the match's own thread, thousands of times a second.
static const SandboxLimits LIMITS = {
    .steps = 1000000, .memory = 32 << 20, .string = 64 << 10, .milliseconds = 1000};

static const char *const HOOKS[STIMULUS_KIND_COUNT + 1] = {
    [STIMULUS_ATTACKED] = "on_attacked", [STIMULUS_ENEMY_SEEN] = "on_enemy_seen",
    [STIMULUS_IDLE] = "on_idle",         [STIMULUS_BADLY_HURT] = "on_badly_hurt",
    [STIMULUS_FIRED] = "on_fired",
};

// One script, as one player runs it.
typedef struct Nerve {
    Sandbox *sandbox;
    bool failed;
} Nerve;

// What one player's have taken in this tick.
typedef struct Effort {
    int64_t steps;
    uint64_t nanoseconds;
} Effort;

struct Reflexes {
    ReflexGame host;
    uint64_t seed;
    const ScriptArray *scripts;
    uint32_t (*script_of)[RULES_MAX_REFLEXES]; // by type and reflex: an index into those
    Nerve (*nerves)[MAX_PLAYERS];              // by that index
    Error failures[MAX_PLAYERS];
    bool warned[MAX_PLAYERS]; // of too many steps in a tick
};

static int list_hooks(lua_State *lua) {
    StimulusSet *kinds = lua_touserdata(lua, 1);
    sandbox_check_hooks(lua, HOOKS);
    for (StimulusKind kind = 0; kind < STIMULUS_KIND_COUNT; kind++) {
        *kinds |= (StimulusSet)(sandbox_push_hook(lua, HOOKS[kind]) << kind);
        lua_settop(lua, 1);
    }
    return 0;
}

static bool read_hooks(const Script *script, StimulusSet *kinds, Error *error) {
    Sandbox *sandbox = sandbox_create(&(SandboxDef){.script = script, .limits = LIMITS}, error);
    *kinds = 0;
    bool ok = sandbox && sandbox_run(sandbox, list_hooks, kinds, error);
    sandbox_destroy(sandbox);
    return ok;
}

bool reflex_check(const Script *script, Error *error) {
    StimulusSet kinds;
    return read_hooks(script, &kinds, error);
}

static bool find_script(const ScriptArray *scripts, const ThingType *type, uint32_t reflex,
                        uint32_t *index, Error *error) {
    Spelling spelling = {.typed = type->reflexes.items[reflex].name};
    const Script *script = script_find(scripts, spelling.typed);
    for (*index = 0; *index < scripts->count; ++*index) {
        if (scripts->items[*index] == script) {
            return true;
        }
        spelling_offer(&spelling, scripts->items[*index]->name);
    }
    return error_set(error,
                     "reflexes/%s.lua: there is no such file, and the rules give it to \"%s\"%s",
                     spelling.typed, type->name, spelling.hint);
}

// With no Reflexes it only checks.
static bool wire_up(Reflexes *reflexes, const ScriptArray *scripts, const Rules *rules,
                    Error *error) {
    for (TypeId type = 0; type < rules->types.count; type++) {
        for (uint8_t reflex = 0; reflex < rules_type(rules, type)->reflexes.count; reflex++) {
            uint32_t index;
            StimulusSet kinds;
            if (!find_script(scripts, rules_type(rules, type), reflex, &index, error) ||
                !read_hooks(scripts->items[index], &kinds, error)) {
                return false;
            }
            if (reflexes) {
                reflexes->script_of[type][reflex] = index;
                reflex_heed(reflexes->host.world, type, reflex, kinds);
            }
        }
    }
    return true;
}

bool reflexes_check(const ScriptShelf *shelf, const Rules *rules, Error *error) {
    return wire_up(NULL, script_shelf_reflexes(shelf), rules, error);
}

Reflexes *reflexes_create(const ScriptShelf *shelf, World *world, const WorldDef *def,
                          Error *error) {
    Reflexes *reflexes = NEW(Reflexes);
    reflexes->host = (ReflexGame){{def->rules, def->map, def->lineup, {0}}, .world = world};
    reflexes->seed = def->seed;
    reflexes->scripts = script_shelf_reflexes(shelf);
    reflexes->script_of = memory_alloc(def->rules->types.count, sizeof *reflexes->script_of);
    reflexes->nerves = memory_alloc(reflexes->scripts->count, sizeof *reflexes->nerves);
    if (!wire_up(reflexes, reflexes->scripts, def->rules, error)) {
        reflexes_destroy(reflexes);
        return NULL;
    }
    return reflexes;
}

void reflexes_destroy(Reflexes *reflexes) {
    if (!reflexes) {
        return;
    }
    for (uint32_t i = 0; i < reflexes->scripts->count; i++) {
        for (int player = 0; player < MAX_PLAYERS; player++) {
            sandbox_destroy(reflexes->nerves[i][player].sandbox);
        }
    }
    array_free(&reflexes->host.game.ids);
    free(reflexes->script_of);
    free(reflexes->nerves);
    free(reflexes);
}

static int furnish(lua_State *lua) {
    game_add_facts(lua);
    reflex_add_calls(lua);
    return 0;
}

static bool grow_nerve(Reflexes *reflexes, uint32_t script, PlayerId player, Error *error) {
    Random random =
        random_fork(random_fork(random_fork((Random){reflexes->seed}, RANDOM_KEY), script), player);
    Sandbox *sandbox =
        sandbox_create(&(SandboxDef){reflexes->scripts->items[script], LIMITS, random,
                                     .output = stdout, .host = &reflexes->host},
                       error);
    reflexes->nerves[script][player].sandbox = sandbox;
    return sandbox && sandbox_run(sandbox, furnish, NULL, error);
}

// An enemy that is not seen is only the place where it seems to be.
static int answer(lua_State *lua) {
    const Stimulus *stimulus = ((const ReflexGame *)sandbox_host(lua))->stimulus;
    if (sandbox_push_hook(lua, HOOKS[stimulus->kind]) && reflex_push_thing(lua, stimulus->thing)) {
        if (stimulus->kind == STIMULUS_IDLE) {
            lua_pushnil(lua);
        } else if (!reflex_push_thing(lua, stimulus->other)) {
            game_give_point(lua, stimulus->source);
        }
        lua_call(lua, 4, 0);
    }
    return 0;
}

static bool run_nerve(Reflexes *reflexes, uint32_t script, Effort *effort, bool timed) {
    PlayerId player = reflexes->host.stimulus->player;
    const Nerve *nerve = &reflexes->nerves[script][player];
    Error *error = &reflexes->failures[player];
    uint64_t start = timed ? thread_time_ns() : 0;
    if (!(nerve->sandbox || grow_nerve(reflexes, script, player, error)) ||
        !sandbox_run(nerve->sandbox, answer, NULL, error)) {
        return false;
    }
    effort->steps += STEPS_PER_ANSWER + sandbox_steps_taken(nerve->sandbox);
    effort->nanoseconds += timed ? thread_time_ns() - start : 0;
    return effort->nanoseconds / 1000000 <= (uint64_t)LIMITS.milliseconds ||
           error_set(error, "%s: ran for more than the limit of %d ms in one tick",
                     reflexes->scripts->items[script]->path, LIMITS.milliseconds);
}

static void warn_of_effort(Reflexes *reflexes, uint32_t script, PlayerId player) {
    if (!reflexes->warned[player]) {
        reflexes->warned[player] = true;
        log_print(NULL, LOG_WARNING,
                  "%s: the reflexes of player %d have passed the limit of %d steps in one tick, so "
                  "some units do not react",
                  reflexes->scripts->items[script]->path, player + 1, STEPS_A_TICK);
    }
}

void reflexes_step(Reflexes *reflexes) {
    const StimulusArray *stimuli = reflex_stimuli(reflexes->host.world);
    Effort efforts[MAX_PLAYERS] = {0};
    uint64_t timed_from = uv_hrtime() + UNTIMED_NS;
    for (uint32_t i = 0; i < stimuli->count; i++) {
        const Stimulus *stimulus = reflexes->host.stimulus = &stimuli->items[i];
        uint32_t script = reflexes->script_of[stimulus->type][stimulus->reflex];
        PlayerId player = stimulus->player;
        Nerve *nerve = &reflexes->nerves[script][player];
        if (efforts[player].steps >= STEPS_A_TICK) {
            warn_of_effort(reflexes, script, player);
        } else if (!nerve->failed &&
                   !run_nerve(reflexes, script, &efforts[player], uv_hrtime() > timed_from)) {
            nerve->failed = true;
            log_print(NULL, LOG_WARNING, "a reflex of player %d has stopped: %s", player + 1,
                      reflexes->failures[player].message);
        }
    }
}

const char *reflexes_failure(const Reflexes *reflexes, PlayerId player) {
    return *reflexes->failures[player].message ? reflexes->failures[player].message : NULL;
}

static bool code_nerve(Reflexes *reflexes, uint32_t script, PlayerId player, Archive *archive,
                       Error *error) {
    Nerve *nerve = &reflexes->nerves[script][player];
    archive_integer(archive, "failed", nerve->failed, 0, 1);
    if (!archive_has(archive, "memory", nerve->sandbox && !nerve->failed)) {
        return true;
    }
    Error cause = {""};
    bool grown = nerve->sandbox || grow_nerve(reflexes, script, player, &cause);
    return archive_require(archive, grown, "%s", cause.message) &&
           sandbox_code(nerve->sandbox, archive, "memory", error);
}

bool reflexes_code(Reflexes *reflexes, Archive *archive, Error *error) {
    uint32_t players = reflexes->host.game.lineup.player_count, scripts = reflexes->scripts->count;
    bool plain = true;
    archive_enter_list(archive, "players", players, players);
    for (uint32_t player = 0; player < players; player++) {
        archive_enter(archive, NULL);
        archive_text(archive, "failure", reflexes->failures[player].message, sizeof(Error));
        archive_enter_list(archive, "scripts", scripts, scripts);
        for (uint32_t script = 0; script < scripts; script++) {
            archive_enter(archive, NULL);
            plain &= code_nerve(reflexes, script, (PlayerId)player, archive, error);
            archive_leave(archive);
        }
        archive_leave(archive);
        archive_leave(archive);
    }
    archive_leave(archive);
    return plain;
}
