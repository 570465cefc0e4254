// How players, teams and things are named.
#pragma once

#include "shared/base/handle.h"

// Both count from 0 here, and from 1 wherever a user or a script sees them.
typedef uint8_t PlayerId;
typedef uint8_t TeamId;

enum {
    MAX_PLAYERS = 16,
    MAX_TEAMS = 16,
    MAX_THINGS = 100000,         // units and structures in a match, shared evenly among its teams
    MAX_WRECKS = MAX_THINGS / 2, // while so many lie about, the dead leave no more
    PLAYER_NONE = UINT8_MAX,
    TEAM_NONE = UINT8_MAX,
    TEAM_ALL = MAX_TEAMS, // a spectator's, which sees everything
};

// One team's name for a unit or structure, or 0. Each team numbers what it knows by itself, and an
// enemy unit that goes into the fog comes back under a new name.
typedef Handle ThingId;

typedef IndexArray ThingIdArray;

// Who plays with whom. Everybody knows this.
typedef struct Lineup {
    uint8_t player_count;
    TeamId teams[MAX_PLAYERS];
} Lineup;
