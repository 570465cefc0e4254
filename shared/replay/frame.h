// One moment of a match, and the tables that a replay stores it as.
#pragma once

#include "shared/replay/table.h"
#include "shared/view/bulletin.h"
#include "shared/view/witness.h"

// A zeroed one is empty, and can be filled again.
typedef struct ReplayFrame {
    Observation observation;
    Witness witness;   // empty if the observation is one team's
    News news;         // since the frame before
    Bulletin bulletin; // which is in no table
} ReplayFrame;

enum {
    MOST_STORED_ORDER_KINDS = 256
};

// What the numbers in a replay's tables stand for.
typedef struct Glossary {
    const Rules *rules;
    const Map *map;
    Lineup lineup;
    OrderKind order_kinds[MOST_STORED_ORDER_KINDS]; // ORDER_KIND_COUNT where it is unknown
} Glossary;

typedef enum FrameTable {
    TABLE_STANDING,
    TABLE_ACCOUNTS,
    TABLE_THINGS,
    TABLE_ORDERS,
    TABLE_RECOLLECTIONS,
    TABLE_SHOTS,
    TABLE_IMPACTS,
    TABLE_EVENTS,
    FRAME_TABLE_COUNT
} FrameTable;

extern const TableShape FRAME_SHAPES[FRAME_TABLE_COUNT];

void replay_frame_free(ReplayFrame *frame);

// Positions are rounded to 1/64 m and angles to 1/256 of a turn, and velocities are left out.
void replay_frame_to_tables(const ReplayFrame *frame, uint8_t player_count, Table *tables);
// Anything at all may be in the tables.
bool replay_frame_from_tables(ReplayFrame *frame, Tick tick, const Table *tables,
                              const Glossary *glossary, Error *error);
