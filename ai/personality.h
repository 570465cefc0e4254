// A Lua script that plays one seat. It knows only its view and its news, and only gives orders, so
// it runs alike beside the server and on a client. For one thread at a time.
#pragma once

#include <stdio.h>

#include "ai/remarks.h"
#include "ai/shelf.h"
#include "shared/view/chalk.h"
#include "shared/view/view.h"

enum {
    PERSONALITY_PERIOD = TICKS_PER_SECOND / 2 // from one think to the next
};

// How well a script is asked to play. It changes neither what it sees nor what it earns.
typedef enum Level {
    LEVEL_EASY,
    LEVEL_NORMAL,
    LEVEL_HARD,
    LEVEL_COUNT
} Level;

const char *level_name(Level level);

typedef struct PersonalityChoice {
    const Script *script; // its name is the player's
    Level level;
} PersonalityChoice;

// Whether the script loads, and is a personality.
bool personality_check(const Script *script, Error *error);

// Reads `NAME`, `NAME:LEVEL` or `FILE.lua`, and checks the script.
bool personality_choose(ScriptShelf *shelf, const char *text, PersonalityChoice *out, Error *error);

// The level alone, which needs no files.
bool personality_level_of(const char *text, Level *out, Error *error);

typedef struct Personality Personality;

typedef struct PersonalityDef {
    PersonalityChoice choice;
    View *view;    // of the seat that it plays; must outlive it
    uint64_t seed; // the match's: each seat draws its own numbers from it
} PersonalityDef;

Personality *personality_create(const PersonalityDef *def, Error *error);
void personality_destroy(Personality *personality);

// Call it about every PERSONALITY_PERIOD, with the view up to date and all the news since the last
// call. It replaces the contents of `out`. False when the script failed: it then gives no orders
// this time, and is tried again the next, until it has failed many times in a row.
bool personality_think(Personality *personality, const News *news, CommandList *out);

// What else it did in its last think.
Remarks personality_remarks(const Personality *personality);

// Its first failure, with file, line and traceback; NULL if it has had none.
const char *personality_error(const Personality *personality);

// How many of its last thinks have failed. A save carries that over.
uint32_t personality_failures(const Personality *personality);
void personality_set_failures(Personality *personality, uint32_t count);

// Why the last think that failed did so.
const char *personality_last_error(const Personality *personality);

// As sandbox_evaluate, between thinks, with the view as the last one had it. Appends to `orders`.
bool personality_evaluate(Personality *personality, const char *line, CommandList *orders,
                          ByteArray *out, Error *error);
// As sandbox_set_output. At first it prints to standard output.
void personality_set_output(Personality *personality, FILE *output, ByteArray *copy);
// What it has drawn on the map.
const Chalk *personality_chalk(const Personality *personality);

// All that it remembers, with its generator. Replaces the contents of `out`.
bool personality_pack(Personality *personality, ByteArray *out, Error *error);
// Carries on from there. Anything at all may be in the bytes.
bool personality_unpack(Personality *personality, const uint8_t *bytes, size_t size, Error *error);
