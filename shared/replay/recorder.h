// Records a match on a thread of its own. Its caller only copies out a frame every few ticks, and
// never waits for the disk: while that lags, frames are left out and their news is kept for the
// next.
#pragma once

#include "shared/replay/tape.h"

typedef struct Recorder Recorder;

enum {
    RECORDER_PERIOD = 4 // ticks between frames, so each whole second has one
};

// For the caller to fill in, all but the news.
typedef struct Take {
    ReplayFrame frame;
    History history;
} Take;

// A patient one does wait, and leaves nothing out.
Recorder *recorder_start(const TapeDef *def, bool patient, Error *error);
const char *recorder_path(const Recorder *recorder);

void recorder_hear(Recorder *recorder, const News *news);
// NULL unless a frame is wanted at this tick; the `last` always is, if time has passed. Fill it in,
// and submit it.
Take *recorder_take(Recorder *recorder, Tick tick, bool last);
void recorder_submit(Recorder *recorder);

// Waits for the thread, and destroys it. As tape_close.
bool recorder_finish(Recorder *recorder, ReplayEnding ending, const History *history, Error *error);
