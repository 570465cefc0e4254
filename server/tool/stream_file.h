// Writes to a file what one seat would be sent, had it joined over a line with TCP alone and no
// delay: everything from its welcome up to, but without, the result.
#pragma once

#include "server/match/plan.h"
#include "shared/sim/world.h"

typedef struct StreamFile StreamFile;

StreamFile *stream_file_open(const char *path, const MatchPlan *plan, PlayerId player,
                             Error *error);
// Call it before the first tick and after each.
void stream_file_update(StreamFile *stream, const World *world, bool last);
// False if anything could not be written. NULL is allowed.
bool stream_file_close(StreamFile *stream, Error *error);
