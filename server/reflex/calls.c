#include "server/reflex/calls.h"

enum {
    STEPS_PER_QUERY = 100,
    LONGEST_DODGE = 60, // in seconds
};

static ReflexGame *host_of(lua_State *lua) {
    return sandbox_host(lua);
}

bool reflex_push_thing(lua_State *lua, ThingId id) {
    const ReflexGame *host = host_of(lua);
    Thing thing;
    Order order;
    if (!reflex_thing(host->world, host->stimulus->player, id, &thing, &order)) {
        return false;
    }
    game_give_thing(lua, &thing);
    if (order.kind != ORDER_STOP) {
        game_set_string(lua, "order", order_kind_name(order.kind));
    }
    if (order_kind_needs(order.kind) & NEEDS_TYPE) {
        game_set_string(lua, "making", rules_type(host->game.rules, order.type)->name);
    }
    return true;
}

static int call_unit(lua_State *lua) {
    return reflex_push_thing(lua, game_check_id(lua, 1));
}

static int call_nearest_threat(lua_State *lua) {
    sandbox_charge(lua, STEPS_PER_QUERY);
    return reflex_push_thing(lua,
                             reflex_nearest_threat(host_of(lua)->world, host_of(lua)->stimulus));
}

static int call_haven(lua_State *lua) {
    sandbox_charge(lua, STEPS_PER_QUERY);
    return game_give_point(lua, reflex_haven(host_of(lua)->world, host_of(lua)->stimulus));
}

static int call_dodge(lua_State *lua) {
    Vec2 point = game_check_point(lua, 1);
    double seconds = lua_tonumber(lua, 2);
    if (lua_type(lua, 2) != LUA_TNUMBER || !(seconds > 0 && seconds <= LONGEST_DODGE)) {
        game_fail(lua, "seconds must be above 0, and at most %d", LONGEST_DODGE);
    }
    bool straight = game_field(lua, 1, "straight") && lua_toboolean(lua, -1);
    sandbox_charge(lua, STEPS_PER_QUERY);
    lua_pushboolean(lua, reflex_dodge(host_of(lua)->world, host_of(lua)->stimulus, point,
                                      (Tick)ceil(seconds * TICKS_PER_SECOND), straight));
    return 1;
}

static int call_order(lua_State *lua) {
    Command command = game_check_command(lua);
    sandbox_charge(lua, STEPS_PER_QUERY);
    return game_give_refusal(
        lua, world_command(host_of(lua)->world, host_of(lua)->stimulus->player, &command));
}

static int call_time(lua_State *lua) {
    return game_give_time(lua, world_tick(host_of(lua)->world));
}

void reflex_add_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"dodge", call_dodge}, {"haven", call_haven}, {"nearest_threat", call_nearest_threat},
        {"order", call_order}, {"time", call_time},   {"unit", call_unit},
        {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
