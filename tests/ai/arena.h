// Plays personalities against each other on one thread, as the server does on several.
#pragma once

#include "ai/personality.h"
#include "server/reflex/reflexes.h"

enum {
    PLAIN_SIDE = 400,
    PLAIN_MARGIN = 50, // from its edge to a start
};

typedef struct ArenaSeat {
    PersonalityDef def;
    Personality *personality; // NULL for a seat that does nothing
    News news;
    CommandList commands;
    Remarks remarks;
    char last_words[REMARK_SIZE];
    uint64_t thinking_ns, longest_think_ns; // of CPU
} ArenaSeat;

typedef struct Arena {
    Content *content;
    ScriptShelf *shelf;
    Rules *rules;
    Map *map;
    WorldDef world_def;
    World *world;
    Reflexes *reflexes;
    Lineup lineup;
    ArenaSeat seats[MAX_PLAYERS];
    Observation observation;
    bool forgetful; // each Lua state is rebuilt from its memory after every think
} Arena;

typedef struct ArenaDef {
    const char *map; // or NULL for a bare plain, with the first start west and the last east
    const char *seats[MAX_PLAYERS]; // as --ai takes them, or "" for one that does nothing
    TeamId teams[MAX_PLAYERS];      // from 1; left out, each is alone
    uint64_t seed;
    bool empty;
    Objective objective;
    const char *mod; // a folder, or NULL
} ArenaDef;

Arena *arena_create(const ArenaDef *def);
void arena_destroy(Arena *arena);

// Until that game time, or the match's end.
void arena_play(Arena *arena, uint32_t seconds);
void arena_play_ticks(Arena *arena, Tick until);

ThingId arena_spawn(Arena *arena, PlayerId player, const char *type, double x, double y);
uint32_t arena_count(const Arena *arena, PlayerId player, const char *type);
// The oldest.
ThingId arena_first(const Arena *arena, PlayerId player, const char *type);
// Destroys the player's units, which would carry supply.
void arena_keep_only_structures(Arena *arena, PlayerId player);
void assert_no_script_failed(const Arena *arena);
