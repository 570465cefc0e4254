// The chunks of a replay, but for the reels. Each is written or read by the same code.
#pragma once

#include "shared/archive/archive.h"
#include "shared/replay/frame.h"
#include "shared/replay/summary.h"
#include "shared/view/history.h"

#define REPLAY_HEAD "HEAD"
#define REPLAY_PLAN "PLAN"
#define REPLAY_REEL "REEL"
#define REPLAY_MARK "MARK" // follows its reel
#define REPLAY_HISTORY "HIST"
#define REPLAY_TAIL "TAIL" // the last

// Limits on their sizes.
enum {
    REPLAY_MOST_SMALL = 64 << 10,
    REPLAY_MOST_PLAN = 16 << 20,
    REPLAY_MOST_REEL = 64 << 20,
};

void chunk_code_header(Archive *archive, ReplayHeader *header);
void chunk_code_mark(Archive *archive, ReplayMark *mark, uint8_t player_count);
void chunk_code_history(Archive *archive, History *history, uint8_t player_count);
void chunk_code_ending(Archive *archive, ReplayEnding *ending, uint8_t player_count);

void chunk_write_plan(Archive *archive, const Rules *rules, const Map *map);
// The caller destroys the glossary's rules and map, each of which may be NULL after a fault.
void chunk_read_plan(Archive *archive, Glossary *out);
