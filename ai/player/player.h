// A personality's `game`: what one player knows and can do.
#pragma once

#include "ai/game.h"
#include "ai/remarks.h"
#include "shared/path/search.h"
#include "shared/view/chalk.h"
#include "shared/view/sight.h"
#include "shared/view/view.h"

// Sums over some things. Worth is cost, less the share of damage.
typedef struct Tally {
    uint32_t count;
    int64_t x, y;
    int64_t worth, flying, anti_air, anti_ground;
    Vec2 founder; // where a cluster's first member is
} Tally;

typedef struct Surveyor Surveyor;

typedef struct Player {
    Game game;
    View *view;
    CommandList *commands; // during a think
    Chalk chalk;
    Tick chalk_ticks; // that a mark lasts, unless the script says
    Remarks remarks;  // of the last think

    // Each is worked out when a think first asks for it.
    bool fog_is_current;
    SightMask fog;
    Ground *bare_ground; // with no structure on it
    uint32_t surveyed;   // a bit for each team whose territory is current
    Surveyor *surveyor;

    // Kept only to spare allocations.
    Sight *sight;
    PathSearch *search;
    Vec2Array route;
    IndexArray slots;
    ARRAY(CellRect) reserved;
    ByteArray marks; // by slot
    ARRAY(Tally) clusters;
} Player;

static inline Player *player_of(lua_State *lua) {
    return sandbox_host(lua);
}

// Each adds its calls to `game`.
void player_add_seat_calls(lua_State *lua);
void player_add_thing_calls(lua_State *lua);
void player_add_ground_calls(lua_State *lua);
void player_add_territory_calls(lua_State *lua);
void player_add_sum_calls(lua_State *lua);
void player_add_talk_calls(lua_State *lua);
void player_add_chalk_calls(lua_State *lua);

// Removes the marks whose time is up.
void player_wipe_chalk(Player *player);
void player_free_territories(Player *player);
