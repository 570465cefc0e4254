// Runs a few lines of Lua in a sandbox with small limits.
#pragma once

#include "ai/sandbox/sandbox.h"

typedef struct LuaFixture {
    Script script, modules[2];
    ScriptArray library;
    Sandbox *sandbox;
    Error error;
} LuaFixture;

// `body` is that of a function of `game` and `memory`, and starts on line 1 of "test.lua".
LuaFixture *lua_fixture_create(const char *body, uint64_t seed);
void lua_fixture_destroy(LuaFixture *fixture);
bool lua_fixture_run(LuaFixture *fixture);

void assert_lua_passes(const char *body);
void assert_lua_fails(const char *body, const char *message);
