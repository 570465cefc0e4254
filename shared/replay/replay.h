// Reads a replay, with no simulation. Anything at all may be in the file, and every error begins
// with its path. One that is cut off, or still being written, goes as far as its last whole reel.
// For one thread.
#pragma once

#include "shared/base/error.h"
#include "shared/replay/summary.h"
#include "shared/view/history.h"
#include "shared/view/observation.h"

typedef struct Replay Replay;

// What a browser shows.
typedef struct ReplaySummary {
    ReplayHeader header;
    bool ended; // if not, the ending has only the last tick, and no winner
    ReplayEnding ending;
} ReplaySummary;

// It reads little of the file, and so does not find all that replay_open would.
bool replay_read_summary(const char *path, ReplaySummary *out, Error *error);
// The caller destroys it.
Map *replay_read_map(const char *path, Error *error);

// Checks every checksum. It stands nowhere until the first seek.
Replay *replay_open(const char *path, Error *error);
// NULL is allowed.
void replay_close(Replay *replay);
// Takes in what has been written since.
bool replay_refresh(Replay *replay, Error *error);

// These two last as long as the replay, for any thread to read.
const Rules *replay_rules(const Replay *replay);
const Map *replay_map(const Replay *replay);
const ReplaySummary *replay_summary(const Replay *replay);
// There is at least one.
const ReplayMarkArray *replay_marks(const Replay *replay);
// It may be empty.
const History *replay_history(const Replay *replay);

// Each goes to that tick, or as near as there is. After a failure, only a seek may follow.
bool replay_seek(Replay *replay, Tick tick, Error *error);
// For a short way forward. It appends the news on the way, each a moment before its time.
bool replay_advance(Replay *replay, Tick tick, News *news, Error *error);

Tick replay_tick(const Replay *replay);
// What a scenario had told the first seat, or the client that recorded it.
const Bulletin *replay_bulletin(const Replay *replay);
// As that team saw it, or all of it for TEAM_ALL. A record that is not full has only one viewpoint.
void replay_observe(const Replay *replay, TeamId team, Observation *out);
