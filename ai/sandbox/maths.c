// Lua's `math`, with our generator and without the C library's approximations.
#include <math.h>

#include <lualib.h>

#include "ai/sandbox/internal.h"
#include "ai/sandbox/series.h"

enum {
    STEPS_PER_SERIES = 16
};

static int give(lua_State *lua, double number) {
    sandbox_charge(lua, STEPS_PER_SERIES);
    lua_pushnumber(lua, number);
    return 1;
}

static int maths_sin(lua_State *lua) {
    return give(lua, series_sin(luaL_checknumber(lua, 1)));
}

static int maths_cos(lua_State *lua) {
    return give(lua, series_cos(luaL_checknumber(lua, 1)));
}

static int maths_tan(lua_State *lua) {
    double radians = luaL_checknumber(lua, 1);
    return give(lua, series_sin(radians) / series_cos(radians));
}

static int maths_asin(lua_State *lua) {
    double sine = luaL_checknumber(lua, 1);
    return give(lua, series_atan2(sine, sqrt((1 - sine) * (1 + sine))));
}

static int maths_acos(lua_State *lua) {
    double cosine = luaL_checknumber(lua, 1);
    return give(lua, series_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine));
}

static int maths_atan(lua_State *lua) {
    double y = luaL_checknumber(lua, 1);
    return give(lua, series_atan2(y, luaL_optnumber(lua, 2, 1)));
}

static int maths_exp(lua_State *lua) {
    return give(lua, series_exp(luaL_checknumber(lua, 1)));
}

static int maths_log(lua_State *lua) {
    double number = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2)) {
        return give(lua, series_log(number));
    }
    double base = luaL_checknumber(lua, 2);
    double logarithm = series_log(number) / series_log(base);
    double whole = floor(logarithm + 0.5);
    return give(lua, series_power(base, whole) == number ? whole : logarithm);
}

static int maths_random(lua_State *lua) {
    Random *random = &sandbox_of(lua)->def.random;
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, random_fraction(random));
        return 1;
    }
    luaL_argcheck(lua, count <= 2, 3, "wrong number of arguments");
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high || (count == 1 && high == 0), count, "interval is empty");
    uint64_t span = (uint64_t)high - (uint64_t)low + 1; // 0 is every integer
    uint64_t bits = random_next(random);
    uint64_t drawn = (uint64_t)low + (span ? bits % span : bits);
    lua_pushinteger(lua, (lua_Integer)drawn);
    return 1;
}

// With no seed there is no clock to turn to, so the numbers just go on.
static int maths_randomseed(lua_State *lua) {
    if (!lua_isnone(lua, 1)) {
        sandbox_of(lua)->def.random = (Random){(uint64_t)luaL_checkinteger(lua, 1)};
    }
    return 0;
}

void maths_open(lua_State *lua) {
    // Some builds of Lua keep these from its older versions.
    static const char *const removed[] = {"atan2", "cosh", "log10", "pow", "sinh", "tanh"};
    static const luaL_Reg replaced[] = {
        {"acos", maths_acos},
        {"asin", maths_asin},
        {"atan", maths_atan},
        {"cos", maths_cos},
        {"exp", maths_exp},
        {"log", maths_log},
        {"random", maths_random},
        {"randomseed", maths_randomseed},
        {"sin", maths_sin},
        {"tan", maths_tan},
        {NULL, NULL},
    };
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, true);
    for (size_t i = 0; i < COUNT_OF(removed); i++) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, removed[i]);
    }
    luaL_setfuncs(lua, replaced, 0);
    lua_pop(lua, 1);
}
