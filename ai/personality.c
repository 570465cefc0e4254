#include "ai/personality.h"

#include <string.h>

#include "ai/player/player.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    MAX_FAILURES_IN_A_ROW = 10,
    RANDOM_KEY = 0x5EA7,
    CONSOLE_CHALK_TICKS = 10 * TICKS_PER_SECOND,
};

static const SandboxLimits LIMITS = {
    .steps = 30000000, .memory = 64 << 20, .string = 16 << 10, .milliseconds = 10000};

struct Personality {
    Player player;
    Sandbox *sandbox;
    Level level;
    uint32_t failures_in_a_row;
    char *first_failure;
    Error last_failure;
};

const char *level_name(Level level) {
    static const char *const names[LEVEL_COUNT] = {"easy", "normal", "hard"};
    return names[level];
}

static int check_script(lua_State *lua) {
    static const char *const hooks[] = {
        "think",        "on_attacked_by", "on_ally_attacked", "on_seen_enemy", "on_no_more_money",
        "on_intrusion", "on_finished",    "on_destroyed",     "on_ping",       NULL,
    };
    sandbox_check_hooks(lua, hooks);
    if (!sandbox_push_hook(lua, "think")) {
        sandbox_fail(lua, "a personality must have a function 'think'");
    }
    sandbox_push(lua, SANDBOX_SCRIPT);
    if (lua_getfield(lua, -1, "traits") != LUA_TNIL && !lua_istable(lua, -1)) {
        sandbox_fail(lua, "'traits' must be a table, not a %s", luaL_typename(lua, -1));
    }
    return 0;
}

static Sandbox *load(SandboxDef def, Error *error) {
    def.limits = LIMITS;
    Sandbox *sandbox = sandbox_create(&def, error);
    if (sandbox && !sandbox_run(sandbox, check_script, NULL, error)) {
        sandbox_destroy(sandbox);
        return NULL;
    }
    return sandbox;
}

bool personality_check(const Script *script, Error *error) {
    Sandbox *sandbox = load((SandboxDef){.script = script}, error);
    bool ok = sandbox != NULL;
    sandbox_destroy(sandbox);
    return ok;
}

static const Script *find_script(ScriptShelf *shelf, const char *name, Error *error) {
    if (text_ends_with_folded(name, ".lua") || strchr(name, '/')) {
        return script_shelf_load(shelf, name, error);
    }
    const ScriptArray *known = script_shelf_personalities(shelf);
    const Script *script = script_find(known, name);
    if (!script && error) {
        error_set(error, "there is no AI called \"%s\"; give a .lua file, or one of:", name);
        for (uint32_t i = 0; i < known->count; i++) {
            error_set(error, "%s %s", error->message, known->items[i]->name);
        }
    }
    return script;
}

static bool read_level(const char *name, Level *out, Error *error) {
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        if (text_equal_folded(name, level_name(level))) {
            *out = level;
            return true;
        }
    }
    return error_set(error, "an AI's level is easy, normal or hard, not \"%s\"", name);
}

// The colon before its level, or else its end.
static size_t name_length(const char *text) {
    const char *colon = strrchr(text, ':');
    return colon && !text_ends_with_folded(text, ".lua") ? (size_t)(colon - text) : strlen(text);
}

bool personality_level_of(const char *text, Level *out, Error *error) {
    const char *rest = text + name_length(text);
    *out = LEVEL_NORMAL;
    return !*rest || read_level(rest + 1, out, error);
}

bool personality_choose(ScriptShelf *shelf, const char *text, PersonalityChoice *out,
                        Error *error) {
    char *name = text_format("%.*s", (int)name_length(text), text);
    out->script =
        personality_level_of(text, &out->level, error) ? find_script(shelf, name, error) : NULL;
    free(name);
    return out->script && personality_check(out->script, error);
}

static int fill_game(lua_State *lua) {
    const Personality *personality = sandbox_host(lua);
    const ViewDef *seat = view_def(personality->player.view);
    game_add_facts(lua);
    player_add_seat_calls(lua);
    player_add_thing_calls(lua);
    player_add_ground_calls(lua);
    player_add_territory_calls(lua);
    player_add_chalk_calls(lua);
    player_add_sum_calls(lua);
    player_add_talk_calls(lua);

    sandbox_push(lua, SANDBOX_SCRIPT);
    sandbox_push(lua, SANDBOX_GAME);
    game_set_integer(lua, "player", seat->player + 1);
    game_set_integer(lua, "team", seat->team + 1);
    game_set_string(lua, "level", level_name(personality->level));
    if (!game_field(lua, -2, "traits")) {
        lua_pop(lua, 1);
        lua_newtable(lua);
    }
    lua_setfield(lua, -2, "traits");
    return 0;
}

Personality *personality_create(const PersonalityDef *def, Error *error) {
    const ViewDef *seat = view_def(def->view);
    Personality *personality = NEW(Personality);
    personality->level = def->choice.level;
    personality->player = (Player){
        .game = {seat->rules, seat->map, seat->lineup, {0}},
        .view = def->view,
        .search = path_search_create(),
    };
    SandboxDef sandbox = {
        .script = def->choice.script,
        .random = random_fork(random_fork((Random){def->seed}, RANDOM_KEY), seat->player),
        .output = stdout,
        .host = personality,
    };
    personality->sandbox = load(sandbox, error);
    if (!personality->sandbox || !sandbox_run(personality->sandbox, fill_game, NULL, error)) {
        personality_destroy(personality);
        return NULL;
    }
    return personality;
}

void personality_destroy(Personality *personality) {
    if (!personality) {
        return;
    }
    Player *player = &personality->player;
    sandbox_destroy(personality->sandbox);
    if (player->sight) {
        sight_destroy(player->sight);
    }
    if (player->bare_ground) {
        ground_destroy(player->bare_ground);
    }
    path_search_destroy(player->search);
    sight_mask_free(&player->fog);
    array_free(&player->game.ids);
    player_free_territories(player);
    array_free(&player->route);
    array_free(&player->slots);
    array_free(&player->reserved);
    array_free(&player->chalk);
    array_free(&player->marks);
    array_free(&player->clusters);
    free(personality->first_failure);
    free(personality);
}

// NULL if a script is not told of it.
static const char *hook_for(const Event *event, PlayerId player) {
    switch (event->kind) {
    case EVENT_ATTACKED:
        return event->player == player ? "on_attacked_by" : "on_ally_attacked";
    case EVENT_SPOTTED:
        return "on_seen_enemy";
    case EVENT_INTRUSION:
        return "on_intrusion";
    case EVENT_NO_MONEY:
        return event->player == player ? "on_no_more_money" : NULL;
    case EVENT_FINISHED:
        return event->player == player ? "on_finished" : NULL;
    case EVENT_DESTROYED:
        return "on_destroyed";
    case EVENT_PINGED:
        return event->player == player ? NULL : "on_ping";
    default:
        return NULL;
    }
}

static void push_id(lua_State *lua, ThingId id) {
    id ? lua_pushinteger(lua, id) : lua_pushnil(lua);
}

// The thing may be gone by now, so the event says what and where it was.
static void push_subject(lua_State *lua, const Event *event) {
    if (event->kind == EVENT_NO_MONEY) {
        lua_pushnil(lua);
        return;
    }
    game_give_point(lua, event->position);
    game_set_integer(lua, "player", event->player + 1);
    if (event->thing) {
        game_set_integer(lua, "id", event->thing);
    }
    if (event->type != TYPE_NONE) {
        game_set_string(lua, "type", rules_type(game_of(lua)->rules, event->type)->name);
    }
}

static int tell_and_think(lua_State *lua) {
    const News *news = lua_touserdata(lua, 1);
    PlayerId player = view_def(player_of(lua)->view)->player;
    for (uint32_t i = 0; i < news->events.count; i++) {
        const Event *event = &news->events.items[i];
        const char *hook = hook_for(event, player);
        if (hook && sandbox_push_hook(lua, hook)) {
            push_subject(lua, event);
            push_id(lua, event->other);
            lua_call(lua, 4, 0);
        }
    }
    if (sandbox_push_hook(lua, "think")) {
        lua_call(lua, 2, 0);
    }
    return 0;
}

bool personality_think(Personality *personality, const News *news, CommandList *out) {
    command_list_clear(out);
    personality->player.remarks = (Remarks){0};
    if (personality->failures_in_a_row == MAX_FAILURES_IN_A_ROW) {
        return false;
    }
    Player *player = &personality->player;
    player->commands = out;
    player->fog_is_current = false;
    player->surveyed = 0;
    player->chalk_ticks = 0;
    player_wipe_chalk(player);
    if (sandbox_run(personality->sandbox, tell_and_think, (void *)news,
                    &personality->last_failure)) {
        personality->failures_in_a_row = 0;
        return true;
    }
    command_list_clear(out);
    player->remarks = (Remarks){0};
    personality->failures_in_a_row++;
    if (!personality->first_failure) {
        personality->first_failure = text_duplicate(personality->last_failure.message);
    }
    return false;
}

Remarks personality_remarks(const Personality *personality) {
    return personality->player.remarks;
}

const char *personality_error(const Personality *personality) {
    return personality->first_failure;
}

uint32_t personality_failures(const Personality *personality) {
    return personality->failures_in_a_row;
}

void personality_set_failures(Personality *personality, uint32_t count) {
    personality->failures_in_a_row = MIN(count, MAX_FAILURES_IN_A_ROW);
}

const char *personality_last_error(const Personality *personality) {
    return personality->last_failure.message;
}

bool personality_evaluate(Personality *personality, const char *line, CommandList *orders,
                          ByteArray *out, Error *error) {
    personality->player.commands = orders;
    personality->player.chalk_ticks = CONSOLE_CHALK_TICKS;
    return sandbox_evaluate(personality->sandbox, line, out, error);
}

void personality_set_output(Personality *personality, FILE *output, ByteArray *copy) {
    sandbox_set_output(personality->sandbox, output, copy);
}

const Chalk *personality_chalk(const Personality *personality) {
    return &personality->player.chalk;
}

bool personality_pack(Personality *personality, ByteArray *out, Error *error) {
    return sandbox_pack(personality->sandbox, out, error);
}

bool personality_unpack(Personality *personality, const uint8_t *bytes, size_t size, Error *error) {
    return sandbox_unpack(personality->sandbox, bytes, size, error);
}
