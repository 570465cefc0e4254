// The world and its rules. The same definition and commands give the same match on any machine.
// For one thread; any number of worlds can run side by side.
#pragma once

#include "shared/base/error.h"
#include "shared/content/map.h"
#include "shared/path/ground.h"
#include "shared/spatial/spatial.h"
#include "shared/view/history.h"
#include "shared/view/observation.h"
#include "shared/view/profile.h"

typedef struct World World;

typedef struct WorldDef {
    const Rules *rules; // these two must outlive the world
    const Map *map;
    Lineup lineup;
    Objective objective;
    uint64_t seed;
    SpatialKind index;
    // No starting things, no starting money and no objective: a scenario provides them.
    bool empty;
    uint32_t max_things; // 0 means MAX_THINGS
    // Optional: nanoseconds, read only for world_profile.
    uint64_t (*clock)(void);
} WorldDef;

typedef struct PlayerScore {
    uint32_t built, lost; // units and structures; those that a match starts with are not built
} PlayerScore;

// Fails when the map has too few starts, or no room at one.
World *world_create(const WorldDef *def, Error *error);
void world_destroy(World *world);

// Takes a player's order, between ticks. Anything at all may be in it. A refusal is also news for
// the player's team.
Refusal world_command(World *world, PlayerId player, const Command *command);
// The same for a gift. What is given drops its orders, and keeps its id.
Refusal world_give(World *world, PlayerId from, const Gift *gift);
// Marks a place in the news of the player's team, which is how its AIs hear of a ping.
void world_ping(World *world, PlayerId player, Vec2 point);
// The player is defeated, and all that they own is destroyed.
void world_resign(World *world, PlayerId player);

// Runs one tick. Does nothing once the match is over.
void world_step(World *world);

// How many ticks have run.
Tick world_tick(const World *world);
// It never changes, so any thread may share it while the world lasts.
const Terrain *world_terrain(const World *world);
bool world_is_over(const World *world);
// TEAM_NONE while it is not over, and in a draw.
TeamId world_winner(const World *world);
PlayerScore world_score(const World *world, PlayerId player);
// Up to this tick. It tells of every team.
void world_history(World *world, History *out);
uint64_t world_hash(const World *world);
// Of the last tick.
const TickProfile *world_profile(const World *world);

// The only door out of the world for players, AIs and spectators (TEAM_ALL).
void world_observe(const World *world, TeamId team, Observation *out);
// That part of it alone.
Standing world_standing(const World *world, TeamId team);
// What the team learnt in the last tick, and from the commands just before it. The next step
// replaces it.
const News *world_news(const World *world, TeamId team);

// Checks the world's invariants, slowly.
bool world_validate(World *world, Error *error);
