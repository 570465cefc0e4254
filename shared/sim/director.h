// The hooks for a scenario, which sees and may change the whole world, between ticks. Its ids are
// those of a spectator (TEAM_ALL). Players must be in the lineup; any id is safe.
#pragma once

#include "shared/sim/world.h"
#include "shared/view/bulletin.h"

// Which things are meant. Start from SIEVE_ALL.
typedef struct Sieve {
    PlayerId player; // these three may be none, for any
    TeamId team;
    TypeId type;
    bool units, structures;
    bool single; // only `thing`
    ThingId thing;
    bool bounded; // only those in `region`
    MapRegion region;
} Sieve;

#define SIEVE_ALL ((Sieve){PLAYER_NONE, TEAM_NONE, TYPE_NONE, .units = true, .structures = true})

// A finished unit or structure, centred there; a unit that does not fit there goes to the nearest
// place where it does, and past 64 in one spot they are strewn round it. A structure blocks every
// cell that it overlaps. Gives 0 off the map, or when the match is full.
ThingId director_spawn(World *world, PlayerId player, TypeId type, Vec2 position, Error *error);

// Gives the order as the owner of each thing would, so a target must be known to the owner's team.
Refusal director_command(World *world, const Command *command);

// As if they had been shot.
void director_destroy(World *world, const ThingId *ids, uint32_t count);
// Up to those of its type.
void director_set_hit_points(World *world, ThingId id, int32_t hit_points);
// The types that the player may not order to be built or produced.
void director_lock(World *world, PlayerId player, const TypeSet *locked);

// False when it is gone.
bool director_thing(const World *world, ThingId id, Thing *out);
// Oldest first. PLAYER_NONE and TYPE_NONE match all.
void director_things(const World *world, PlayerId player, TypeId type, ThingIdArray *out);
void director_sift(const World *world, const Sieve *sieve, ThingIdArray *out);
// It reads only the thing's id, type, player and position.
bool director_passes(const World *world, const Sieve *sieve, const Thing *thing);
// How many places a search through all things has to look in.
uint32_t director_slots(const World *world);
// Those joined to it in the Delaunay graph of all things, oldest first.
void director_neighbours(World *world, ThingId id, ThingIdArray *out);
// Whether a chain of links joins it to one of its team's headquarters.
bool director_supplied(World *world, ThingId id);

int32_t director_money(const World *world, PlayerId player);
void director_set_money(World *world, PlayerId player, int32_t money);

// Builds the indexes and makes room for all that has been spawned, so that no tick has to.
void director_prepare(World *world);

// In place of OBJECTIVE_SCRIPT, which an empty world starts with.
void director_set_objective(World *world, Objective objective);
// Makes it its player's subject. Under OBJECTIVE_SCRIPT that only marks it.
void director_set_subject(World *world, ThingId id);
// Ends the match. TEAM_NONE is a draw.
void director_finish(World *world, TeamId winner);
