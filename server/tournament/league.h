// A league of duels between AIs: who meets whom on which map, and playing them on several threads.
#pragma once

#include "net/result.h"
#include "server/match_options.h"
#include "shared/content/content.h"

typedef struct LeagueDef {
    NameArray entrants; // as --ai takes them
    // The first so many each meet all the rest. With 0, everybody meets everybody.
    uint32_t challengers;
    NameArray maps;
    uint32_t rounds;      // for each pair: two duels on the next map, with the seats swapped
    MatchOptions options; // their mods, time limit and first seed
} LeagueDef;

typedef struct Duel {
    uint32_t entrants[2]; // by seat
    uint32_t map;
    uint64_t seed;
    // Once it has been played:
    TeamId winner; // the seat, or TEAM_NONE in a draw or when the time ran out
    Tick ticks;
    char errors[2][SCRIPT_ERROR_SIZE];
} Duel;

typedef ARRAY(Duel) DuelArray;

DuelArray league_draw(const LeagueDef *league);

typedef struct LeagueWatcher {
    // Called on the caller's thread, as each duel ends.
    void (*on_played)(void *user, const Duel *duel, uint32_t played);
    void *user;
} LeagueWatcher;

// The results are the same on any number of threads. It stops at a duel that cannot be set up.
bool league_play(const LeagueDef *league, DuelArray *duels, uint32_t threads, LeagueWatcher watcher,
                 Error *error);
