// The limits on steps, time, memory and strings.
//
// An error from the allocator would have no line and could be caught, so the allocator lets a block
// past the limit through, and has the hook fire at the next instruction. The hook collects garbage
// and then judges. Only at twice the limit, which takes one huge call into C, is a block refused.
#include <inttypes.h>

#include <uv.h>

#include "ai/sandbox/internal.h"
#include "shared/base/thread_time.h"

enum {
    HOOK_PERIOD = 1000,
    BYTES_PER_STEP = 16,
    STRING_OVERHEAD = 32, // Lua's own, at most
    TIMING_PERIOD_NS = 20000000,
};

typedef struct BlockHeader {
    uint64_t serial;
} BlockHeader;

static void on_count(lua_State *lua, lua_Debug *where);

static void fire_hook_in(lua_State *lua, int instructions) {
    lua_sethook(lua, on_count, LUA_MASKCOUNT, instructions);
}

static void on_count(lua_State *lua, lua_Debug *where) {
    (void)where;
    Sandbox *sandbox = sandbox_of(lua);
    if (!sandbox->broken && sandbox->memory_used > sandbox->def.limits.memory) {
        sandbox->steps_left -= (int64_t)(sandbox->memory_used / BYTES_PER_STEP);
        lua_gc(lua, LUA_GCCOLLECT);
        if (sandbox->memory_used > sandbox->def.limits.memory) {
            sandbox->broken = LIMIT_MEMORY;
        }
    }
    sandbox_charge(lua, HOOK_PERIOD);
    if (lua_gethookcount(lua) != HOOK_PERIOD) {
        fire_hook_in(lua, HOOK_PERIOD);
    }
}

static bool admit(Sandbox *sandbox, size_t growth, bool new_string) {
    const SandboxLimits *limits = &sandbox->def.limits;
    if (growth > 2 * limits->memory - sandbox->memory_used) {
        sandbox->broken = LIMIT_MEMORY;
        return false;
    }
    if (new_string && growth > limits->string + STRING_OVERHEAD && !sandbox->broken) {
        sandbox->broken = LIMIT_STRING;
    }
    sandbox->steps_left -= (int64_t)(growth / BYTES_PER_STEP);
    bool urgent = sandbox->broken || sandbox->steps_left < 0 ||
                  sandbox->memory_used + growth > limits->memory;
    if (urgent && sandbox->lua && lua_gethookcount(sandbox->lua) != 1) {
        fire_hook_in(sandbox->lua, 1);
    }
    return true;
}

static void *allocate(void *user, void *block, size_t size_or_type, size_t size) {
    Sandbox *sandbox = user;
    BlockHeader *header = block ? (BlockHeader *)block - 1 : NULL;
    size_t old_size = block ? size_or_type : 0;
    int new_type = block ? LUA_TNONE : (int)size_or_type;
    if (size == 0) {
        sandbox->memory_used -= old_size;
        free(header);
        return NULL;
    }
    if (size > old_size && !admit(sandbox, size - old_size, new_type == LUA_TSTRING)) {
        return NULL;
    }
    header = realloc(header, sizeof *header + size);
    if (!header) {
        return NULL;
    }
    if (new_type == LUA_TTABLE || new_type == LUA_TFUNCTION) {
        header->serial = ++sandbox->objects_made;
    }
    sandbox->memory_used += size - old_size;
    return header + 1;
}

lua_State *limits_new_state(Sandbox *sandbox) {
    lua_State *lua = lua_newstate(allocate, sandbox);
    if (lua) {
        *(Sandbox **)lua_getextraspace(lua) = sandbox;
    }
    return lua;
}

void limits_begin_run(Sandbox *sandbox) {
    sandbox->steps_left = sandbox->def.limits.steps;
    sandbox->next_glance = sandbox->steps_left - HOOK_PERIOD;
    sandbox->timed_from = 0;
    sandbox->broken = LIMIT_NONE;
    fire_hook_in(sandbox->lua, HOOK_PERIOD);
}

int64_t sandbox_steps_taken(const Sandbox *sandbox) {
    return sandbox->def.limits.steps - sandbox->steps_left;
}

void limits_describe(const Sandbox *sandbox, Error *out) {
    const SandboxLimits *limits = &sandbox->def.limits;
    if (sandbox->broken == LIMIT_STEPS) {
        error_set(out, "ran for more than the limit of %" PRId64 " steps", limits->steps);
    } else if (sandbox->broken == LIMIT_TIME) {
        error_set(out, "ran for more than the limit of %d ms", limits->milliseconds);
    } else if (sandbox->broken == LIMIT_STRING) {
        error_set(out, "made a string longer than the limit of %zu bytes", limits->string);
    } else {
        error_set(out, "used more than the limit of %zu MB of memory", limits->memory >> 20);
    }
}

void limits_enforce(lua_State *lua) {
    const Sandbox *sandbox = sandbox_of(lua);
    if (sandbox->broken) {
        fire_hook_in(lua, 1);
        Error cause;
        limits_describe(sandbox, &cause);
        sandbox_fail(lua, "%s", cause.message);
    }
}

// The thread's own time takes a system call to read, so the cheaper clock says when to.
static bool is_out_of_time(Sandbox *sandbox) {
    sandbox->next_glance = sandbox->steps_left - HOOK_PERIOD;
    uint64_t now = uv_hrtime();
    if (now < sandbox->next_timing) {
        return false;
    }
    sandbox->next_timing = now + TIMING_PERIOD_NS;
    uint64_t spent = thread_time_ns();
    sandbox->timed_from = sandbox->timed_from ? sandbox->timed_from : spent;
    return (spent - sandbox->timed_from) / 1000000 > (uint64_t)sandbox->def.limits.milliseconds;
}

void sandbox_charge(lua_State *lua, int64_t steps) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->steps_left -= MIN(steps, sandbox->def.limits.steps + 1);
    if (sandbox->steps_left < 0 && !sandbox->broken) {
        sandbox->broken = LIMIT_STEPS;
    }
    if (sandbox->steps_left <= sandbox->next_glance && !sandbox->broken &&
        is_out_of_time(sandbox)) {
        sandbox->broken = LIMIT_TIME;
    }
    limits_enforce(lua);
}

uint64_t limits_serial(lua_State *lua, int index) {
    bool counted =
        lua_istable(lua, index) || (lua_isfunction(lua, index) && !lua_iscfunction(lua, index));
    return counted ? ((const BlockHeader *)lua_topointer(lua, index) - 1)->serial : 0;
}
