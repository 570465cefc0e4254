// Plays personalities against each other on one thread, as the server does on several.
#pragma once

#include "ai/personality.h"
#include "shared/sim/world.h"

typedef struct ArenaSeat {
    PersonalityDef def;
    Personality *personality; // NULL for a seat that does nothing
    News news;
    CommandList commands;
    Remarks remarks;
} ArenaSeat;

typedef struct Arena {
    Content *content;
    ScriptShelf *shelf;
    Rules *rules;
    Map *map;
    World *world;
    Lineup lineup;
    ArenaSeat seats[MAX_PLAYERS];
    Observation observation;
    bool forgetful; // each Lua state is rebuilt from its memory after every think
} Arena;

typedef struct ArenaDef {
    const char *map;
    const char *seats[MAX_PLAYERS]; // as --ai takes them, or "" for one that does nothing
    TeamId teams[MAX_PLAYERS];      // from 1; left out, each is alone
    uint64_t seed;
    bool empty;
} ArenaDef;

Arena *arena_create(const ArenaDef *def);
void arena_destroy(Arena *arena);

// Until that game time, or the match's end.
void arena_play(Arena *arena, uint32_t seconds);

ThingId arena_spawn(Arena *arena, PlayerId player, const char *type, double x, double y);
uint32_t arena_count(const Arena *arena, PlayerId player, const char *type);
void assert_no_script_failed(const Arena *arena);
