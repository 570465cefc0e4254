// Runs the scripts that decide how types react, between ticks. For one thread at a time.
#pragma once

#include "ai/shelf.h"
#include "shared/sim/world.h"

typedef struct Reflexes Reflexes;

// Whether a script would do as a reflex.
bool reflex_check(const Script *script, Error *error);
// Whether every reflex that the rules name is on the shelf, and would do.
bool reflexes_check(const ScriptShelf *shelf, const Rules *rules, Error *error);

// The world was made from `def`. Both, and the shelf, must outlive it.
Reflexes *reflexes_create(const ScriptShelf *shelf, World *world, const WorldDef *def,
                          Error *error);
// NULL is allowed.
void reflexes_destroy(Reflexes *reflexes);

// Answers the stimuli of the last tick. A script that fails is not called again for that player.
void reflexes_step(Reflexes *reflexes);
// Why one failed for the player, or NULL.
const char *reflexes_failure(const Reflexes *reflexes, PlayerId player);

// Writes or reads what they remember, in the open map, between ticks. Writing fails on a `memory`
// that is not plain data; a fault in reading is the archive's.
bool reflexes_code(Reflexes *reflexes, Archive *archive, Error *error);
