// Writes a replay, a reel at a time, so that the file is fit to play at every moment. For one
// thread. After a failure it writes no more, and tape_close gives the cause.
#pragma once

#include "shared/replay/folder.h"
#include "shared/replay/frame.h"
#include "shared/replay/summary.h"
#include "shared/view/history.h"

typedef struct Tape Tape;

typedef struct TapeDef {
    ReplayPlace place;   // only for the call
    ReplayHeader header; // but for `began`
    const Rules *rules;  // these two must outlive it
    const Map *map;
} TapeDef;

// It only makes the file: all that takes time waits for the first frame.
Tape *tape_open(const TapeDef *def, Error *error);
const char *tape_path(const Tape *tape);

// Its tick must be later than the last one's. The history may be empty.
void tape_add(Tape *tape, const ReplayFrame *frame, const History *history);
// Writes the frames that are waiting for their reel to fill.
void tape_flush(Tape *tape);
// It fills in the ending's tick. The history may be NULL.
bool tape_close(Tape *tape, ReplayEnding ending, const History *history, Error *error);
