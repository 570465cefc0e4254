#include <stdarg.h>
#include <string.h>

#include "ai/game.h"
#include "shared/content/spelling.h"

// Far enough off any map, and near enough that lengths between such points fit.
enum {
    MAX_METRES = 100000
};

void game_fail(lua_State *lua, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = lua_pushvfstring(lua, format, arguments);
    va_end(arguments);
    sandbox_fail(lua, "game.%s: %s", lua_tostring(lua, lua_upvalueindex(1)), message);
}

static _Noreturn void refuse(lua_State *lua, int index, const char *name, const char *wanted) {
    if (lua_type(lua, index) == LUA_TNUMBER) {
        game_fail(lua, "%s must be %s, not %s", name, wanted, lua_tostring(lua, index));
    }
    if (lua_isnoneornil(lua, index)) {
        game_fail(lua, "%s must be %s, not nil", name, wanted);
    }
    game_fail(lua, "%s must be %s, not a %s", name, wanted, luaL_typename(lua, index));
}

static bool to_integer(lua_State *lua, int index, lua_Integer *out) {
    int whole = 0;
    *out = lua_tointegerx(lua, index, &whole);
    return whole && lua_type(lua, index) == LUA_TNUMBER;
}

lua_Integer game_check_integer(lua_State *lua, int index, const char *name, lua_Integer low,
                               lua_Integer high) {
    lua_Integer value = 0;
    if (!to_integer(lua, index, &value) || value < low || value > high) {
        index = lua_absindex(lua, index);
        refuse(lua, index, name, lua_pushfstring(lua, "a whole number from %I to %I", low, high));
    }
    return value;
}

PlayerId game_check_player(lua_State *lua, int index) {
    lua_Integer count = game_of(lua)->lineup.player_count;
    return (PlayerId)(game_check_integer(lua, index, "player", 1, count) - 1);
}

const char *game_check_string(lua_State *lua, int index, const char *name) {
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse(lua, index, name, "a string");
    }
    return lua_tostring(lua, index);
}

TypeId game_check_type(lua_State *lua, int index) {
    const Rules *rules = game_of(lua)->rules;
    const char *name = game_check_string(lua, index, "type");
    TypeId type = rules_find_type(rules, name);
    if (type == TYPE_NONE) {
        Spelling spelling = {.typed = name};
        for (uint32_t i = 0; i < rules->types.count; i++) {
            spelling_offer(&spelling, rules->types.items[i].name);
        }
        game_fail(lua, "there is no type \"%s\"%s", name, spelling.hint);
    }
    return type;
}

Fixed game_check_length(lua_State *lua, int index, const char *name) {
    double metres = lua_tonumber(lua, index);
    if (lua_type(lua, index) != LUA_TNUMBER || isnan(metres)) {
        refuse(lua, index, name, "a number");
    }
    return fixed_from_metres(CLAMP(metres, -MAX_METRES, MAX_METRES));
}

Vec2 game_check_point(lua_State *lua, int index) {
    if (!lua_istable(lua, index)) {
        refuse(lua, index, "a point", "a table with x and y");
    }
    Vec2 point;
    lua_getfield(lua, index, "x");
    point.x = game_check_length(lua, -1, "x");
    lua_pop(lua, 1);
    lua_getfield(lua, index, "y");
    point.y = game_check_length(lua, -1, "y");
    lua_pop(lua, 1);
    return point;
}

static ThingId check_id(lua_State *lua, int index, const char *name) {
    lua_Integer id = 0;
    if (!to_integer(lua, index, &id)) {
        refuse(lua, index, name, "an integer");
    }
    return id > 0 && id <= UINT32_MAX ? (ThingId)id : 0;
}

ThingId game_check_id(lua_State *lua, int index) {
    return check_id(lua, index, "an id");
}

void game_check_options(lua_State *lua, int index) {
    if (lua_isnil(lua, index)) {
        lua_newtable(lua);
        lua_replace(lua, index);
    } else if (!lua_istable(lua, index)) {
        refuse(lua, index, "the named arguments", "a table");
    }
}

bool game_field(lua_State *lua, int table, const char *name) {
    return lua_getfield(lua, table, name) != LUA_TNIL;
}

PlayerId game_player_field(lua_State *lua, int table, bool required) {
    return game_field(lua, table, "player") || required ? game_check_player(lua, -1) : PLAYER_NONE;
}

TypeId game_type_field(lua_State *lua, int table, bool required) {
    return game_field(lua, table, "type") || required ? game_check_type(lua, -1) : TYPE_NONE;
}

static OrderKind check_order_kind(lua_State *lua, int index) {
    const char *name = game_check_string(lua, index, "the kind of order");
    OrderKind kind = ORDER_STOP;
    if (!order_kind_from_name(name, &kind)) {
        Spelling spelling = {.typed = name};
        for (OrderKind known = 0; known < ORDER_KIND_COUNT; known++) {
            spelling_offer(&spelling, order_kind_name(known));
        }
        game_fail(lua, "there is no order \"%s\"%s", name, spelling.hint);
    }
    return kind;
}

void game_check_ids(lua_State *lua, int index, const char *name) {
    ThingIdArray *out = &game_of(lua)->ids;
    out->count = 0;
    if (lua_type(lua, index) == LUA_TNUMBER) {
        array_push(out, game_check_id(lua, index));
        return;
    }
    if (!lua_istable(lua, index)) {
        refuse(lua, index, name, "a list of ids");
    }
    lua_Unsigned count = lua_rawlen(lua, index);
    if (count > HANDLE_CAPACITY) {
        game_fail(lua, "the list has more ids than a match can have");
    }
    sandbox_charge(lua, 4 * (int64_t)count);
    for (lua_Unsigned i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, index, (lua_Integer)i) != LUA_TNIL) {
            array_push(out, game_check_id(lua, -1));
        }
        lua_pop(lua, 1);
    }
}

static uint16_t check_stance(lua_State *lua, int index) {
    static const char *const names[STANCE_COUNT] = {
        [STANCE_DEFEND] = "defend", [STANCE_HOLD] = "hold", [STANCE_CHASE] = "chase"};
    const char *name = game_check_string(lua, index, "value");
    for (Stance stance = 0; stance < STANCE_COUNT; stance++) {
        if (strcmp(name, names[stance]) == 0) {
            return (uint16_t)stance;
        }
    }
    game_fail(lua, "a stance is \"hold\", \"defend\" or \"chase\", not \"%s\"", name);
}

static uint16_t check_reflex(lua_State *lua, int index, const ThingType *type) {
    if (lua_isboolean(lua, index) && !lua_toboolean(lua, index)) {
        return 0;
    }
    Spelling spelling = {.typed = game_check_string(lua, index, "value")};
    for (uint32_t i = 0; i < type->reflexes.count; i++) {
        if (strcmp(type->reflexes.items[i].name, spelling.typed) == 0) {
            return (uint16_t)(i + 1);
        }
        spelling_offer(&spelling, type->reflexes.items[i].name);
    }
    game_fail(lua, "a %s has no reflex \"%s\"%s", type->name, spelling.typed, spelling.hint);
}

// Of a setting. One that is on or off is on unless it says otherwise.
static uint16_t check_value(lua_State *lua, int index, const Order *order) {
    if (order->kind == ORDER_STANCE) {
        return check_stance(lua, index);
    }
    if (order->kind == ORDER_REFLEX) {
        return check_reflex(lua, index, rules_type(game_of(lua)->rules, order->type));
    }
    if (!lua_isnil(lua, index) && !lua_isboolean(lua, index)) {
        refuse(lua, index, "value", "true or false");
    }
    return lua_isnil(lua, index) || lua_toboolean(lua, index);
}

static uint16_t check_radius(lua_State *lua, int index) {
    Fixed radius = game_check_length(lua, index, "radius");
    return (uint16_t)CLAMP((radius + METRE - 1) / METRE, 1, MAX_ORDER_RADIUS);
}

Command game_check_command(lua_State *lua) {
    enum {
        IDS = 1,
        KIND,
        OPTIONS
    };
    Order order = {.kind = check_order_kind(lua, KIND)};
    game_check_options(lua, OPTIONS);
    game_check_spelling(lua, OPTIONS, NAMES_OF("count", "queue", "value", "to"));
    unsigned needs = order_kind_needs(order.kind);
    if (needs & NEEDS_POINT) {
        order.point = game_check_point(lua, OPTIONS);
    }
    if (needs & NEEDS_TYPE) {
        order.type = game_type_field(lua, OPTIONS, true);
    }
    if (needs & NEEDS_TARGET) {
        game_field(lua, OPTIONS, "target");
        order.target = check_id(lua, -1, "target");
    }
    if (needs & NEEDS_RADIUS) {
        game_field(lua, OPTIONS, "radius");
        order.radius = check_radius(lua, -1);
    } else if (needs & NEEDS_VALUE) {
        game_field(lua, OPTIONS, "value");
        order.value = check_value(lua, -1, &order);
    } else if (game_field(lua, OPTIONS, "count")) {
        order.count = (uint16_t)game_check_integer(lua, -1, "count", 1, MAX_ORDER_COUNT);
    }
    bool queue = game_field(lua, OPTIONS, "queue") && lua_toboolean(lua, -1);

    Vec2 line = {0};
    if ((needs & NEEDS_POINT) && game_field(lua, OPTIONS, "to")) {
        line = vec2_sub(game_check_point(lua, lua_gettop(lua)), order.point);
    }

    // Last, since a metamethod above could have made another call.
    game_check_ids(lua, IDS, "the first argument");
    const ThingIdArray *ids = &game_of(lua)->ids;
    return (Command){order, queue, ids->items, ids->count, line};
}
