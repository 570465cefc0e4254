// What the files of the sandbox share.
#pragma once

#include <locale.h>

#include "ai/sandbox/sandbox.h"

typedef enum Limit {
    LIMIT_NONE,
    LIMIT_STEPS,
    LIMIT_MEMORY,
    LIMIT_STRING,
    LIMIT_TIME
} Limit;

enum {
    MOST_WARNINGS = 8,
    WARNING_SIZE = 256
};

struct Sandbox {
    SandboxDef def; // its generator moves on
    lua_State *lua;
    locale_t locale;
    ByteArray *printed; // or NULL
    char warnings[MOST_WARNINGS][WARNING_SIZE];
    uint32_t warning_count;
    int64_t steps_left;
    int64_t next_glance;  // at the clock: when so many steps are left
    uint64_t next_timing; // of the thread: when the clock has come so far
    uint64_t timed_from;  // the thread's time when this run was first timed, or 0
    size_t memory_used;
    uint64_t objects_made;
    Limit broken;        // stays set for the rest of the run, whatever the script catches
    lua_Number exponent; // of the `^` that is being worked out
};

// More places in the registry.
enum {
    REGISTRY_MODULES = SANDBOX_MEMORY + 1,
    REGISTRY_WALKS, // by table: how far `next` has come in this run
};

static inline Sandbox *sandbox_of(lua_State *lua) {
    return *(Sandbox **)lua_getextraspace(lua);
}

// limits.c
lua_State *limits_new_state(Sandbox *sandbox);
void limits_begin_run(Sandbox *sandbox);
// Raises the error of the limit that was broken, if any was.
void limits_enforce(lua_State *lua);
void limits_describe(const Sandbox *sandbox, Error *out);
// Counts tables and Lua functions in the order that they were made. 0 for any other value.
uint64_t limits_serial(lua_State *lua, int index);

// source.c. Pushes what the script returns.
void source_run(lua_State *lua, const Script *script);
// Pushes the function, or else the error.
bool source_compile(lua_State *lua, const char *text, size_t size, const char *chunk_name);

// keys.c. Pushes a walk over a table's present keys, in order, and gives their number.
uint32_t keys_push_walk(lua_State *lua, int table);
// Pushes the walk's next key and value; false, and nothing, at its end.
bool keys_step(lua_State *lua, int walk);

// base.c. Pushes a value as `tostring` gives it.
const char *base_push_text(lua_State *lua, int index, size_t *length);
// Replaces the functions of the table on top of the stack. Each new one can reach the one that it
// replaced, through base_call_stock.
void base_wrap(lua_State *lua, const luaL_Reg *functions);
int base_call_stock(lua_State *lua);

// Each sets up its part of the globals.
void base_open(lua_State *lua);
void keys_open(lua_State *lua);
void source_open(lua_State *lua);
void strings_open(lua_State *lua);
void tables_open(lua_State *lua);
void maths_open(lua_State *lua);
