#include "tests/ai/lua_fixture.h"

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/support/test.h"

static Script make_script(const char *name, char *text, const ScriptArray *library) {
    char *path = text_format("%s.lua", name);
    return (Script){text_duplicate(name), path, path, text, library};
}

static void free_script(Script *script) {
    free(script->name);
    free(script->path);
    free(script->text);
}

LuaFixture *lua_fixture_create(const char *body, uint64_t seed) {
    LuaFixture *fixture = NEW(LuaFixture);
    const ScriptArray *library = &fixture->library;
    fixture->script = make_script(
        "test", text_format("return { run = function(game, memory) %s\nend }", body), library);
    fixture->modules[0] = make_script(
        "counter", text_duplicate("loads = (loads or 0) + 1 return { answer = 42 }"), library);
    fixture->modules[1] = make_script("circle", text_duplicate("require('circle')"), library);
    for (size_t i = 0; i < COUNT_OF(fixture->modules); i++) {
        array_push(&fixture->library, &fixture->modules[i]);
    }
    SandboxDef def = {
        .script = &fixture->script,
        .limits = {.steps = 3000000, .memory = 4 << 20, .string = 16 << 10, .milliseconds = 60000},
        .random = {seed},
    };
    fixture->sandbox = sandbox_create(&def, &fixture->error);
    assert_that(fixture->sandbox, "%s", fixture->error.message);
    return fixture;
}

void lua_fixture_destroy(LuaFixture *fixture) {
    sandbox_destroy(fixture->sandbox);
    free_script(&fixture->script);
    for (size_t i = 0; i < COUNT_OF(fixture->modules); i++) {
        free_script(&fixture->modules[i]);
    }
    array_free(&fixture->library);
    free(fixture);
}

static int call_run(lua_State *lua) {
    sandbox_push_hook(lua, "run");
    lua_call(lua, 2, 0);
    return 0;
}

bool lua_fixture_run(LuaFixture *fixture) {
    return sandbox_run(fixture->sandbox, call_run, NULL, &fixture->error);
}

void assert_lua_passes(const char *body) {
    LuaFixture *fixture = lua_fixture_create(body, 1);
    assert_that(lua_fixture_run(fixture), "%s\nin: %s", fixture->error.message, body);
    lua_fixture_destroy(fixture);
}

void assert_lua_fails(const char *body, const char *message) {
    LuaFixture *fixture = lua_fixture_create(body, 1);
    assert_that(!lua_fixture_run(fixture), "did not fail: %s", body);
    assert_contains(fixture->error.message, message);
    lua_fixture_destroy(fixture);
}
