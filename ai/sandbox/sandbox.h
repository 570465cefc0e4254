// One Lua state that runs one script, of any kind. The script reaches nothing outside it, cannot
// hang or exhaust the program, and does the same on every machine. For one thread at a time.
#pragma once

#include <stdio.h>

#include <lauxlib.h>

#include "ai/shelf.h"
#include "shared/base/random.h"

typedef struct Sandbox Sandbox;

enum {
    SANDBOX_MOST_TEXT = 16 << 10 // about, in bytes, that it writes into an array for people to read
};

typedef struct SandboxLimits {
    int64_t steps; // in one run: Lua instructions, and work in C that takes about as long
    size_t memory; // bytes
    size_t string; // bytes in any one string
    // Of processor time in one run. One instruction can take long, as when it compares two long
    // strings. This is far more than the steps take otherwise, since it is not the same everywhere.
    int milliseconds;
} SandboxLimits;

typedef struct SandboxDef {
    const Script *script; // must outlive the sandbox
    SandboxLimits limits;
    Random random;
    FILE *output; // for `print`, or NULL
    void *host;   // for sandbox_host
} SandboxDef;

// Runs the script, which must return a table.
Sandbox *sandbox_create(const SandboxDef *def, Error *error);
void sandbox_destroy(Sandbox *sandbox);

// Calls `body` within the limits, with `argument` as a light userdata. It is the only way in. An
// error reads "FILE:LINE: message", with a traceback on the lines after that.
bool sandbox_run(Sandbox *sandbox, lua_CFunction body, void *argument, Error *error);

// What the last run took, in whole thousands of instructions and in the work of its calls.
int64_t sandbox_steps_taken(const Sandbox *sandbox);

// The `memory` table and the generator, as msgpack. Packing fails on what is not plain data, and
// replaces the contents of `out`. Unpacking takes any bytes, and changes nothing if it fails.
bool sandbox_pack(Sandbox *sandbox, ByteArray *out, Error *error);
bool sandbox_unpack(Sandbox *sandbox, const uint8_t *bytes, size_t size, Error *error);

// Either of those, as a field of an archive. Writing fails as packing does, and sets the error;
// a fault in reading is the archive's.
bool sandbox_code(Sandbox *sandbox, Archive *archive, const char *name, Error *error);

// Runs a console's line, an expression or statements, in which `game`, `memory` and `script` are
// known. Its values, written as Lua and followed by a NUL, replace the contents of `out`.
bool sandbox_evaluate(Sandbox *sandbox, const char *line, ByteArray *out, Error *error);

// Where `print` goes from now on. `copy` is appended to while there is room. Each may be NULL.
void sandbox_set_output(Sandbox *sandbox, FILE *output, ByteArray *copy);

// The rest is for C functions that run inside. Each may raise a Lua error.

typedef enum SandboxTable {
    SANDBOX_SCRIPT = LUA_RIDX_LAST + 1, // what the script returned
    SANDBOX_GAME,                       // empty, until the host fills it
    SANDBOX_MEMORY,
} SandboxTable;

void sandbox_push(lua_State *lua, SandboxTable table);
void *sandbox_host(lua_State *lua);

// Pays for work done in C.
void sandbox_charge(lua_State *lua, int64_t steps);

// Pushes the script's function of that name with its first two arguments, `game` and `memory`.
// Pushes nothing if there is none.
bool sandbox_push_hook(lua_State *lua, const char *name);

// Refuses a script in which one of `names`, which end with NULL, is not a function, or that has an
// `on_...` which is not among them.
void sandbox_check_hooks(lua_State *lua, const char *const *names);

// Raises an error. The format is lua_pushfstring's.
_Noreturn void sandbox_fail(lua_State *lua, const char *format, ...);
// Tells the author, with the file and line, on standard error and in any copy of the output. Only
// the first few warnings show, each once, and none with no output. The script cannot notice.
void sandbox_warn(lua_State *lua, const char *text);
