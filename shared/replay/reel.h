// A few seconds of frames, which need nothing before them: the first is a key frame.
#pragma once

#include "shared/replay/frame.h"
#include "shared/replay/notice.h"

enum {
    REEL_MOST_FRAMES = 32
};

// What a writer and a reader both keep.
typedef struct Reel {
    Tick ticks[REEL_MOST_FRAMES];
    uint32_t count;
    Table tables[2][FRAME_TABLE_COUNT]; // of the even frames, and of the odd ones
    ARRAY(Notice) notices;              // one for each frame at which the bulletin is another
} Reel;

typedef struct ReelWriter {
    Reel reel;
    TableWriter writers[FRAME_TABLE_COUNT];
} ReelWriter;

typedef struct ReelReader {
    Reel reel;
    uint32_t passed; // frames
    TableReader readers[FRAME_TABLE_COUNT];
} ReelReader;

Reel reel_make(void);
void reel_free(Reel *reel);

// There must be room, and its tick must be later than the last one's.
void reel_add(ReelWriter *writer, const ReplayFrame *frame, uint8_t player_count);
bool reel_is_full(const ReelWriter *writer);
// Replaces the contents of `out`, and leaves the reel empty.
void reel_flush(ReelWriter *writer, ByteArray *out);
void reel_writer_free(ReelWriter *writer);

// The bytes may be anything, and must last while it is read.
bool reel_open(ReelReader *reader, const ByteArray *bytes, Error *error);
// Passes a frame; there must be one left.
bool reel_step(ReelReader *reader, Error *error);
// The one that was passed last.
bool reel_frame(const ReelReader *reader, const Glossary *glossary, ReplayFrame *out, Error *error);
