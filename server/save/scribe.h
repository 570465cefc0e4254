// Compresses and writes one save, on a thread of its own.
#pragma once

#include "server/save/draft.h"

typedef struct Scribe Scribe;

typedef struct ScribeDef {
    Draft *draft; // which it takes
    // These two must outlive it.
    const MatchPlan *plan;
    const SaveOrder *order;
    SaveHeader header;
    void (*wake)(void *user); // called on its thread, when it is done
    void *user;
} ScribeDef;

Scribe *scribe_start(const ScribeDef *def);
bool scribe_is_done(Scribe *scribe);
// Waits for it, and destroys it. Gives whether the save was written.
bool scribe_finish(Scribe *scribe, Error *error);
