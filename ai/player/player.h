// A personality's `game`: what one player knows and can do.
#pragma once

#include "ai/game.h"
#include "shared/path/search.h"
#include "shared/view/sight.h"
#include "shared/view/view.h"

typedef struct Player {
    Game game;
    View *view;
    CommandList *commands; // during a think

    // Each is worked out when a think first asks for it.
    bool fog_is_current, supply_is_current;
    SightMask fog;
    ByteArray supplied; // by slot

    // Kept only to spare allocations.
    Sight *sight;
    PathSearch *search;
    Vec2Array route;
    IndexArray slots, frontier;
    ARRAY(CellRect) reserved;
} Player;

static inline Player *player_of(lua_State *lua) {
    return sandbox_host(lua);
}

// Each adds its calls to `game`.
void player_add_seat_calls(lua_State *lua);
void player_add_thing_calls(lua_State *lua);
void player_add_ground_calls(lua_State *lua);
