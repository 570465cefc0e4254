// What the `game` tables of all kinds of script have in common: the facts that never change, and
// how arguments are read and results given. Every function here runs inside a sandbox.
#pragma once

#include "ai/sandbox/sandbox.h"
#include "shared/content/map.h"
#include "shared/view/observation.h"

// The first member of a sandbox's host.
typedef struct Game {
    const Rules *rules;
    const Map *map;
    Lineup lineup;
    ThingIdArray ids; // for the length of one call
} Game;

static inline Game *game_of(lua_State *lua) {
    return sandbox_host(lua);
}

// Gives `game` its `types`, `map` and `players`.
void game_add_facts(lua_State *lua);
// A call finds exactly three arguments on the stack, with nil for those that were left out.
void game_add_calls(lua_State *lua, const luaL_Reg *calls);

// Raises an error that names the call. The format is lua_pushfstring's.
_Noreturn void game_fail(lua_State *lua, const char *format, ...);

// Each reads the value at `index`, and fails if it will not do.
lua_Integer game_check_integer(lua_State *lua, int index, const char *name, lua_Integer low,
                               lua_Integer high);
PlayerId game_check_player(lua_State *lua, int index);
const char *game_check_string(lua_State *lua, int index, const char *name);
TypeId game_check_type(lua_State *lua, int index);
Fixed game_check_length(lua_State *lua, int index, const char *name);
// A table with x and y.
Vec2 game_check_point(lua_State *lua, int index);
// Any integer will do: one that names nothing gives 0.
ThingId game_check_id(lua_State *lua, int index);
// A list of ids, or a single one. They become the game's `ids`.
void game_check_ids(lua_State *lua, int index, const char *name);
// A table of named arguments. If it is left out, an empty one takes its place.
void game_check_options(lua_State *lua, int index);
// Warns of a field of the table that is nearly one of those. It is no error, since a script's own
// table may stand for a point, and a name that a later release adds must break no script.
void game_check_spelling(lua_State *lua, int table, const char *const *names);
#define NAMES_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

// Pushes a field of a table, and says whether it is there.
bool game_field(lua_State *lua, int table, const char *name);
// The fields `player` and `type`. Left out, they are PLAYER_NONE and TYPE_NONE, or else an error.
PlayerId game_player_field(lua_State *lua, int table, bool required);
TypeId game_type_field(lua_State *lua, int table, bool required);

// The arguments of `game.order`. Its things are the game's `ids`.
Command game_check_command(lua_State *lua);

// Each pushes a call's results, and gives their number.
int game_give_point(lua_State *lua, Vec2 point);
int game_give_thing(lua_State *lua, const Thing *thing);
int game_give_ids(lua_State *lua); // the game's `ids`, as a list
int game_give_time(lua_State *lua, Tick tick);
int game_give_objective(lua_State *lua, const Standing *standing, Tick now);
int game_give_refusal(lua_State *lua, Refusal refusal);

// Each sets a field of the table on top of the stack.
void game_set_integer(lua_State *lua, const char *name, lua_Integer value);
void game_set_number(lua_State *lua, const char *name, double value);
void game_set_boolean(lua_State *lua, const char *name, bool value);
void game_set_string(lua_State *lua, const char *name, const char *value);
void game_set_position(lua_State *lua, Vec2 point); // x and y
