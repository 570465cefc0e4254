// The options that say what match to play, which all the programs share.
#pragma once

#include "net/lobby.h"
#include "server/arguments.h"
#include "shared/base/tick.h"
#include "shared/content/content.h"
#include "shared/spatial/spatial.h"
#include "shared/view/objective.h"

enum {
    MAX_MODS = CONTENT_MAX_MODS,
    PEOPLE_AS_SAVED = UINT8_MAX // as a count of seats for people, with `load`
};

// A zeroed one is the defaults. It borrows its texts.
typedef struct MatchOptions {
    const char *map;      // a shipped map's name, or a file; with no scenario either, "duel"
    const char *scenario; // in place of a map
    const char *load;     // a save, in place of either; `ai` is then for people's empty seats
    const char *ai;       // the AI seats, after the people's: "balanced,balanced:hard,my.lua"
    uint8_t team_count;   // 0 leaves everybody alone
    TeamId teams[MAX_PLAYERS];
    bool arranged; // if not, each seat has the colour and the start of its own number
    uint8_t colours[MAX_PLAYERS], starts[MAX_PLAYERS]; // by seat; no two are the same
    Objective objective;
    bool seeded; // if not, each match draws its own seed
    uint64_t seed;
    SpatialKind index;
    bool validates; // the world's invariants, as it goes
    uint8_t mod_count;
    const char *mods[MAX_MODS];
    bool limited; // whether it stops at `until`
    Tick until;
    const char *result; // a file to write
    const char *save;   // likewise, when the match stops
    const char *record; // likewise, as it goes, in place of an automatic replay
    AiHosting ai_hosting;
} MatchOptions;

// A copy that owns its texts.
MatchOptions *match_options_copy(const MatchOptions *options);
void match_options_destroy(MatchOptions *copy);

// Takes the next argument if it is a match option, and says whether it was.
bool match_options_take(MatchOptions *options, Arguments *arguments);
// How many seats `ai` names.
uint32_t match_options_ai_count(const MatchOptions *options);
// Whether the seats add up, with this many for people. A scenario has limits of its own.
bool match_options_check(const MatchOptions *options, uint32_t people, Error *error);
// Lines for --help.
const char *match_options_help(void);
