// The calls that make, find, order and destroy units and structures.
#include "server/scenario/calls.h"

enum {
    ELBOW_ROOM = METRE * 3 / 4 // between reinforcements
};

static ThingId spawn(lua_State *lua, PlayerId player, TypeId type, Vec2 position) {
    sandbox_charge(lua, STEPS_PER_CHANGE);
    Error error;
    ThingId id = director_spawn(world_of(lua), player, type, position, &error);
    if (!id) {
        game_fail(lua, "%s", error.message);
    }
    return id;
}

static int call_spawn(lua_State *lua) {
    game_check_options(lua, 1);
    PlayerId player = game_player_field(lua, 1, true);
    TypeId type = game_type_field(lua, 1, true);
    lua_pushinteger(lua, spawn(lua, player, type, scenario_check_place(lua, 1).centre));
    return 1;
}

// Reinforcements, drawn up in a block.
typedef struct Muster {
    uint32_t counts[RULES_MAX_TYPES];
    uint32_t total, columns, rows;
    Fixed spacing;
} Muster;

static void check_muster(lua_State *lua, int table, Muster *muster) {
    if (!lua_istable(lua, table)) {
        game_fail(lua, "units must be a table, such as { tank = 4, missile = 2 }");
    }
    for (lua_pushnil(lua); lua_next(lua, table); lua_pop(lua, 1)) {
        TypeId id = game_check_type(lua, -2);
        const ThingType *type = rules_type(game_of(lua)->rules, id);
        if (type->structure) {
            game_fail(lua, "%s is a structure, and not a unit", type->name);
        }
        muster->counts[id] = (uint32_t)game_check_integer(lua, -1, type->name, 0, MAX_THINGS);
        muster->total += muster->counts[id];
        if (muster->counts[id] > 0) {
            muster->spacing = MAX(muster->spacing, 2 * type->radius + ELBOW_ROOM);
        }
    }
}

// The block has the proportions of its region, and is square at a point.
static void shape_muster(Muster *muster, const MapRegion *place) {
    int64_t width = MAX(place->half.x, METRE), height = MAX(place->half.y, METRE);
    muster->columns = 1;
    while (muster->columns < muster->total &&
           height * muster->columns * muster->columns < width * muster->total) {
        muster->columns++;
    }
    muster->rows = (muster->total + muster->columns - 1) / muster->columns;
}

static Vec2 place_in_muster(const Muster *muster, uint32_t rank, Vec2 centre, Vec2 extent) {
    int64_t across = 2 * (int64_t)(rank % muster->columns) - muster->columns + 1;
    int64_t down = 2 * (int64_t)(rank / muster->columns) - muster->rows + 1;
    return (Vec2){(Fixed)CLAMP(centre.x + across * muster->spacing / 2, 0, extent.x - 1),
                  (Fixed)CLAMP(centre.y + down * muster->spacing / 2, 0, extent.y - 1)};
}

static int call_reinforce(lua_State *lua) {
    Game *game = game_of(lua);
    game_check_options(lua, 1);
    PlayerId player = game_player_field(lua, 1, true);
    MapRegion place = scenario_check_place(lua, 1);
    game_check_spelling(lua, 1, NAMES_OF("to"));
    bool sent = game_field(lua, 1, "to");
    Order order = {.kind = ORDER_ATTACK_MOVE,
                   .point = sent ? scenario_check_place(lua, -1).centre : place.centre};
    Muster muster = {0};
    game_field(lua, 1, "units");
    check_muster(lua, lua_gettop(lua), &muster);
    shape_muster(&muster, &place);

    game->ids.count = 0;
    for (TypeId type = 0; type < game->rules->types.count; type++) {
        for (uint32_t i = 0; i < muster.counts[type]; i++) {
            Vec2 at =
                place_in_muster(&muster, game->ids.count, place.centre, map_extent(game->map));
            ThingId id = spawn(lua, player, type, at);
            array_push(&game->ids, id);
        }
    }
    if (sent) {
        director_command(
            world_of(lua),
            &(Command){.order = order, .things = game->ids.items, .thing_count = game->ids.count});
    }
    return game_give_ids(lua);
}

static int call_order(lua_State *lua) {
    Command command = game_check_command(lua);
    sandbox_charge(lua, STEPS_PER_CHANGE);
    return game_give_refusal(lua, director_command(world_of(lua), &command));
}

static int call_destroy(lua_State *lua) {
    const ThingIdArray *ids = &game_of(lua)->ids;
    game_check_ids(lua, 1, "the first argument");
    sandbox_charge(lua, STEPS_PER_CHANGE * (int64_t)ids->count);
    director_destroy(world_of(lua), ids->items, ids->count);
    return 0;
}

static int call_set_hp(lua_State *lua) {
    ThingId id = game_check_id(lua, 1);
    director_set_hit_points(world_of(lua), id,
                            (int32_t)game_check_integer(lua, 2, "hp", 1, INT32_MAX));
    return 0;
}

static int call_unit(lua_State *lua) {
    Thing thing;
    if (!director_thing(world_of(lua), game_check_id(lua, 1), &thing)) {
        lua_pushnil(lua);
        return 1;
    }
    return game_give_thing(lua, &thing);
}

static int call_units(lua_State *lua) {
    Sieve sieve = scenario_check_sieve(lua, 1);
    sandbox_charge(lua, director_slots(world_of(lua)) / 4);
    director_sift(world_of(lua), &sieve, &game_of(lua)->ids);
    return game_give_ids(lua);
}

static int call_neighbours(lua_State *lua) {
    director_neighbours(world_of(lua), game_check_id(lua, 1), &game_of(lua)->ids);
    return game_give_ids(lua);
}

static int call_supplied(lua_State *lua) {
    lua_pushboolean(lua, director_supplied(world_of(lua), game_check_id(lua, 1)));
    return 1;
}

void scenario_add_thing_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"destroy", call_destroy},   {"neighbours", call_neighbours},
        {"order", call_order},       {"reinforce", call_reinforce},
        {"set_hp", call_set_hp},     {"spawn", call_spawn},
        {"supplied", call_supplied}, {"unit", call_unit},
        {"units", call_units},       {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
