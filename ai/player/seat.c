// The player's clock, money and orders.
#include "ai/player/player.h"

enum {
    MAX_COMMANDS = 2000, // in one think
    MAX_ORDERED = 2 * MAX_THINGS,
};

static int call_time(lua_State *lua) {
    return game_give_time(lua, view_tick(player_of(lua)->view));
}

// NULL for an enemy's.
static const Account *check_account(lua_State *lua) {
    const View *view = player_of(lua)->view;
    const ViewDef *def = view_def(view);
    PlayerId player = lua_isnoneornil(lua, 1) ? def->player : game_check_player(lua, 1);
    return def->lineup.teams[player] == def->team ? &view_standing(view)->accounts[player] : NULL;
}

static int call_money(lua_State *lua) {
    const Account *account = check_account(lua);
    account ? lua_pushinteger(lua, account->money) : lua_pushnil(lua);
    return 1;
}

static int call_income(lua_State *lua) {
    const Account *account = check_account(lua);
    if (!account) {
        lua_pushnil(lua);
        return 1;
    }
    lua_pushnumber(lua, account->income / tick_to_seconds(INCOME_PERIOD));
    lua_pushnumber(lua, account->spending / tick_to_seconds(INCOME_PERIOD));
    lua_pushnumber(lua, account->lost_income / tick_to_seconds(INCOME_PERIOD));
    return 3;
}

static int call_objective(lua_State *lua) {
    const View *view = player_of(lua)->view;
    return game_give_objective(lua, view_standing(view), view_tick(view));
}

static int call_defeated(lua_State *lua) {
    const Standing *standing = view_standing(player_of(lua)->view);
    lua_pushboolean(lua, standing->accounts[game_check_player(lua, 1)].defeated);
    return 1;
}

static bool is_unlocked(lua_State *lua, TypeId type) {
    const Player *player = player_of(lua);
    TypeId needed = rules_type(player->game.rules, type)->prerequisite;
    if (needed == TYPE_NONE) {
        return true;
    }
    sandbox_charge(lua, view_slot_count(player->view) / 2);
    for (uint32_t slot = 0; slot < view_slot_count(player->view); slot++) {
        const Thing *thing = view_slot(player->view, slot);
        if (thing && thing->type == needed && thing->player == view_def(player->view)->player &&
            !thing_is_trace(thing) && (thing->flags & THING_FINISHED)) {
            return true;
        }
    }
    return false;
}

static int call_unlocked(lua_State *lua) {
    lua_pushboolean(lua, is_unlocked(lua, game_check_type(lua, 1)));
    return 1;
}

static bool could_obey(const ThingType *type, const Order *order) {
    return !(order_kind_needs(order->kind) & NEEDS_TYPE) || rules_can_build(type, order->type);
}

static Refusal foresee_obedience(const Player *player, const Command *command) {
    Refusal refusal = REFUSAL_NOT_YOURS;
    for (uint32_t i = 0; i < command->thing_count && refusal != REFUSAL_NONE; i++) {
        const Thing *thing = view_thing(player->view, command->things[i]);
        if (thing && !thing_is_trace(thing) && thing->player == view_def(player->view)->player) {
            bool able = could_obey(rules_type(player->game.rules, thing->type), &command->order);
            refusal = able ? REFUSAL_NONE : REFUSAL_UNABLE;
        }
    }
    return refusal;
}

// What the view alone shows to be wrong. The simulation has the last word.
static Refusal foresee_refusal(lua_State *lua, const Command *command) {
    const Player *player = player_of(lua);
    const Order *order = &command->order;
    Refusal refusal =
        order->kind == ORDER_REFLEX ? REFUSAL_NONE : foresee_obedience(player, command);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    if ((order_kind_needs(order->kind) & NEEDS_TARGET) &&
        !view_thing(player->view, order->target)) {
        return REFUSAL_NO_TARGET;
    }
    bool makes = order->kind == ORDER_BUILD || order->kind == ORDER_PRODUCE;
    return makes && !is_unlocked(lua, order->type) ? REFUSAL_LOCKED : REFUSAL_NONE;
}

static int call_order(lua_State *lua) {
    Player *player = player_of(lua);
    Command command = game_check_command(lua);
    Refusal refusal = foresee_refusal(lua, &command);
    if (refusal == REFUSAL_NONE) {
        if (player->commands->commands.count == MAX_COMMANDS ||
            player->commands->things.count + command.thing_count > MAX_ORDERED) {
            game_fail(lua, "more than the limit of %d orders, to %d things in all, in one think",
                      MAX_COMMANDS, MAX_ORDERED);
        }
        command_list_push(player->commands, &command);
    }
    return game_give_refusal(lua, refusal);
}

static void push_order(lua_State *lua, const Order *order) {
    unsigned needs = order_kind_needs(order->kind);
    lua_createtable(lua, 0, 4);
    game_set_string(lua, "kind", order_kind_name(order->kind));
    if (needs & NEEDS_POINT) {
        game_set_position(lua, order->point);
    }
    if (needs & NEEDS_TARGET) {
        game_set_integer(lua, "target", order->target);
    }
    if (needs & NEEDS_TYPE) {
        game_set_string(lua, "type", rules_type(game_of(lua)->rules, order->type)->name);
    }
    if (needs & NEEDS_RADIUS) {
        game_set_integer(lua, "radius", order->radius);
    }
    if (order->kind == ORDER_PRODUCE) {
        game_set_integer(lua, "count", MAX(order->count, 1));
    }
}

static int call_orders(lua_State *lua) {
    const View *view = player_of(lua)->view;
    const Thing *thing = view_thing(view, game_check_id(lua, 1));
    lua_newtable(lua);
    for (uint32_t i = 0; thing && i < thing->order_count; i++) {
        push_order(lua, &view_orders(view, thing)[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

void player_add_seat_calls(lua_State *lua) {
    static const luaL_Reg calls[] = {
        {"defeated", call_defeated},   {"income", call_income},     {"money", call_money},
        {"objective", call_objective}, {"order", call_order},       {"orders", call_orders},
        {"time", call_time},           {"unlocked", call_unlocked}, {NULL, NULL},
    };
    game_add_calls(lua, calls);
}
