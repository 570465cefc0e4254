#include "ai/game.h"

enum {
    STEPS_PER_CALL = 10,
    ARGUMENT_COUNT = 3,
};

void game_set_integer(lua_State *lua, const char *name, lua_Integer value) {
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, name);
}

void game_set_number(lua_State *lua, const char *name, double value) {
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, name);
}

void game_set_boolean(lua_State *lua, const char *name, bool value) {
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, name);
}

void game_set_string(lua_State *lua, const char *name, const char *value) {
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, name);
}

void game_set_position(lua_State *lua, Vec2 point) {
    game_set_number(lua, "x", fixed_to_metres(point.x));
    game_set_number(lua, "y", fixed_to_metres(point.y));
}

int game_give_point(lua_State *lua, Vec2 point) {
    lua_createtable(lua, 0, 2);
    game_set_position(lua, point);
    return 1;
}

// Only what is true is set, since most things have none of these.
static void set_rare_flags(lua_State *lua, const Thing *thing) {
    static const struct {
        uint16_t flag;
        const char *name;
    } flags[] = {
        {THING_REMEMBERED, "remembered"},
        {THING_WRECK, "wreck"},
        {THING_BLIP, "blip"},
        {THING_CUT_OFF, "cut_off"},
        {THING_HOLDS_FIRE, "hold_fire"},
        {THING_RETREATS, "retreat"},
        {THING_REPEATS, "repeat"},
    };
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (thing->flags & flags[i].flag) {
            game_set_boolean(lua, flags[i].name, true);
        }
    }
    if (thing_stance(thing) != STANCE_DEFEND) {
        game_set_string(lua, "stance", thing_stance(thing) == STANCE_HOLD ? "hold" : "chase");
    }
}

int game_give_thing(lua_State *lua, const Thing *thing) {
    lua_createtable(lua, 0, 8);
    game_set_integer(lua, "id", thing->id);
    game_set_integer(lua, "player", thing->player + 1);
    game_set_position(lua, thing->position);
    if (thing->type != TYPE_NONE) {
        game_set_string(lua, "type", rules_type(game_of(lua)->rules, thing->type)->name);
        game_set_integer(lua, thing->flags & THING_WRECK ? "money" : "hp", thing->hit_points);
    }
    if (!thing_is_trace(thing)) {
        game_set_boolean(lua, "idle", thing->flags & THING_IDLE);
        game_set_boolean(lua, "finished", thing->flags & THING_FINISHED);
    }
    set_rare_flags(lua, thing);
    return 1;
}

int game_give_ids(lua_State *lua) {
    const ThingIdArray *ids = &game_of(lua)->ids;
    lua_createtable(lua, (int)ids->count, 0);
    for (uint32_t i = 0; i < ids->count; i++) {
        lua_pushinteger(lua, ids->items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

// A whole second prints as 3, not as 3.0.
int game_give_time(lua_State *lua, Tick tick) {
    if (tick % TICKS_PER_SECOND == 0) {
        lua_pushinteger(lua, tick / TICKS_PER_SECOND);
    } else {
        lua_pushnumber(lua, tick_to_seconds(tick));
    }
    return 1;
}

int game_give_refusal(lua_State *lua, Refusal refusal) {
    lua_pushboolean(lua, refusal == REFUSAL_NONE);
    if (refusal == REFUSAL_NONE) {
        return 1;
    }
    lua_pushstring(lua, refusal_text(refusal));
    return 2;
}

static void push_weapon(lua_State *lua, const Weapon *weapon) {
    static const char *const flights[] = {[FLIGHT_STRAIGHT] = "straight",
                                          [FLIGHT_BALLISTIC] = "ballistic",
                                          [FLIGHT_HOMING] = "homing"};
    lua_newtable(lua);
    game_set_string(lua, "flight", flights[weapon->flight]);
    game_set_boolean(lua, "hits_ground", weapon_reaches(weapon, false));
    game_set_boolean(lua, "hits_air", weapon_reaches(weapon, true));
    game_set_integer(lua, "damage", weapon->damage);
    game_set_number(lua, "reload", tick_to_seconds(weapon->reload));
    game_set_number(lua, "range", fixed_to_metres(weapon->range));
    game_set_number(lua, "min_range", fixed_to_metres(weapon->min_range));
    game_set_number(lua, "splash", fixed_to_metres(weapon->splash));
    game_set_number(lua, "speed", fixed_to_metres(weapon->speed) * TICKS_PER_SECOND);
}

static void set_type_names(lua_State *lua, const char *name, const TypeIdArray *types) {
    lua_newtable(lua);
    for (uint32_t i = 0; i < types->count; i++) {
        lua_pushstring(lua, rules_type(game_of(lua)->rules, types->items[i])->name);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, name);
}

static void set_reflexes(lua_State *lua, const ThingType *type) {
    lua_newtable(lua);
    for (uint32_t i = 0; i < type->reflexes.count; i++) {
        lua_pushstring(lua, type->reflexes.items[i].name);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, "reflexes");
}

static void push_type(lua_State *lua, const Rules *rules, const ThingType *type) {
    lua_newtable(lua);
    game_set_string(lua, "name", type->name);
    game_set_integer(lua, "cost", type->cost);
    game_set_number(lua, "build_time", tick_to_seconds(type->build_time));
    game_set_integer(lua, "hp", type->hit_points);
    game_set_number(lua, "radius", fixed_to_metres(type->radius));
    game_set_number(lua, "sight", fixed_to_metres(type->sight));
    game_set_number(lua, "speed", fixed_to_metres(type->speed) * TICKS_PER_SECOND);
    game_set_number(lua, "income", type->income / tick_to_seconds(INCOME_PERIOD));
    game_set_boolean(lua, "structure", type->structure);
    game_set_boolean(lua, "on_deposit", type->on_deposit);
    game_set_boolean(lua, "headquarters", type->headquarters);
    game_set_boolean(lua, "barrier", type->barrier);
    game_set_boolean(lua, "flies", type->flies);
    game_set_number(lua, "radar", fixed_to_metres(type->radar));
    if (type->weapon != WEAPON_NONE) {
        push_weapon(lua, rules_weapon_of(rules, type));
        lua_setfield(lua, -2, "weapon");
    }
    if (type->prerequisite != TYPE_NONE) {
        game_set_string(lua, "requires", rules_type(rules, type->prerequisite)->name);
    }
    set_type_names(lua, "builds", &type->builds);
    set_type_names(lua, "beats", &type->beats);
    set_reflexes(lua, type);
}

static void set_points(lua_State *lua, const char *name, const Vec2Array *points) {
    lua_newtable(lua);
    for (uint32_t i = 0; i < points->count; i++) {
        game_give_point(lua, points->items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, name);
}

void game_add_facts(lua_State *lua) {
    const Game *game = game_of(lua);
    sandbox_push(lua, SANDBOX_GAME);

    lua_newtable(lua);
    for (uint32_t i = 0; i < game->rules->types.count; i++) {
        push_type(lua, game->rules, &game->rules->types.items[i]);
        lua_setfield(lua, -2, game->rules->types.items[i].name);
    }
    lua_setfield(lua, -2, "types");

    lua_newtable(lua);
    game_set_integer(lua, "width", game->map->width);
    game_set_integer(lua, "height", game->map->height);
    set_points(lua, "starts", &game->map->starts);
    set_points(lua, "deposits", &game->map->deposits);
    lua_setfield(lua, -2, "map");

    lua_newtable(lua);
    for (int player = 0; player < game->lineup.player_count; player++) {
        lua_newtable(lua);
        game_set_integer(lua, "team", game->lineup.teams[player] + 1);
        lua_rawseti(lua, -2, player + 1);
    }
    lua_setfield(lua, -2, "players");
    lua_pop(lua, 1);
}

// Its upvalues are the call's name and its function.
static int make_call(lua_State *lua) {
    sandbox_charge(lua, STEPS_PER_CALL);
    lua_settop(lua, ARGUMENT_COUNT);
    return lua_tocfunction(lua, lua_upvalueindex(2))(lua);
}

void game_add_calls(lua_State *lua, const luaL_Reg *calls) {
    sandbox_push(lua, SANDBOX_GAME);
    for (; calls->name; calls++) {
        lua_pushstring(lua, calls->name);
        lua_pushcfunction(lua, calls->func);
        lua_pushcclosure(lua, make_call, 2);
        lua_setfield(lua, -2, calls->name);
    }
    lua_pop(lua, 1);
}
