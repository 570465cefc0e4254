// The bit-packed body of a snapshot, or of a message of changes. No record is a difference from an
// earlier one, so it does not matter which other snapshots have come.
#pragma once

#include "net/bits.h"
#include "shared/base/macros.h"
#include "shared/content/map.h"
#include "shared/view/observation.h"

enum {
    RECORDS_MAX_SIZE = 1140,                    // leaves room for the headers in a datagram
    RECORDS_MAX_ORDERS = 4 * MAX_QUEUED_ORDERS, // of one thing
    RECORDS_RECENT_ORDERS = 8,
    MOTION_BRIEF_TICKS = 6,
    WRAP_BITS = FIXED_BITS + 5,
    WRAP_REACH = (1 << WRAP_BITS) / 2 - METRE, // less a margin for rounding
};

// Where a thing was at a tick. Both ends assume that it goes straight on from there.
typedef struct Motion {
    Tick tick;
    Vec2 position, velocity;
    Angle heading, aim;
    bool brief; // it is taken to stop after MOTION_BRIEF_TICKS
} Motion;

typedef struct Health {
    int32_t hit_points;
    uint16_t progress;
    uint16_t flags;
} Health;

typedef enum RecordKind {
    RECORD_END,
    // In a snapshot.
    RECORD_THING,
    RECORD_SHOT,
    RECORD_IMPACT,
    // In changes.
    RECORD_ADDED,
    RECORD_REMOVED,
    RECORD_ORDER,
    RECORD_EVENT,
} RecordKind;

// How a record's places, speeds and angles are rounded.
typedef enum Grain {
    GRAIN_EXACT,
    GRAIN_FINE,   // to 1/16 m
    GRAIN_MEDIUM, // to 1/4 m
    GRAIN_COARSE, // to 1/2 m; a weapon points ahead, and a shot has no shooter or target
} Grain;

typedef struct ThingRecord {
    // 0 if the reader is known to have the thing. If not, which message of changes added it,
    // counting back: 1 is the last one before this snapshot.
    uint32_t added_ago;
    bool has_motion, has_health;
    // Only the low WRAP_BITS of the position are sent, and read. The reader must have the thing
    // within WRAP_REACH of there, each way.
    bool wrapped;
    Motion motion; // at the message's tick
    Health health;
} ThingRecord;

// It takes the place of whatever had its index, and has no orders yet.
typedef struct AddedRecord {
    ThingId id;
    TypeId type;
    PlayerId player;
    Motion motion;
    Health health;
} AddedRecord;

// The thing keeps that many of its orders, and this one follows, if there is one.
typedef struct OrderRecord {
    uint16_t kept;
    bool has_order;
    Order order;
} OrderRecord;

typedef struct Record {
    RecordKind kind;
    Grain grain;
    // Of the handle of a thing that is added, removed, ordered or told of. It never falls in the
    // course of a message.
    uint32_t index;
    union {
        ThingRecord thing;
        Shot shot;
        Impact impact;
        AddedRecord added;
        bool destroyed; // one that is removed was seen to die, which stands for the event
        OrderRecord order;
        Event event;
    };
} Record;

typedef struct Records {
    Bits bits;
    Tick tick;
    Vec2 extent; // of the map

    // What has gone before in this message, which makes the like of it cheap.
    RecordKind kind;
    Grain grain;
    uint32_t index, usual_gap;
    Order orders[RECORDS_RECENT_ORDERS];
    uint32_t order_count;
} Records;

Records records_writer(uint8_t buffer[RECORDS_MAX_SIZE], Tick tick, Vec2 extent);
Records records_reader(Bytes bytes, Tick tick, Vec2 extent);

// Changes the record to what the reader will get.
void records_put(Records *records, Record *record);
// False at the end, and after a fault, which sets bits.failed. Places come out on the map.
bool records_next(Records *records, Record *out);
// Whether another record might not fit.
bool records_are_full(const Records *records);
// What has been written, with its end.
Bytes records_finish(Records *records);

static inline Motion motion_of(const Thing *thing, Tick tick) {
    return (Motion){tick, thing->position, thing->velocity, thing->heading, thing->aim, false};
}

// Dead reckoning.
static inline Vec2 motion_position_at(const Motion *motion, Tick tick, Vec2 extent) {
    int64_t ticks = (int64_t)tick - motion->tick;
    ticks = motion->brief ? MIN(ticks, MOTION_BRIEF_TICKS) : ticks;
    int64_t x = motion->position.x + motion->velocity.x * ticks;
    int64_t y = motion->position.y + motion->velocity.y * ticks;
    return (Vec2){(Fixed)CLAMP(x, 0, extent.x - 1), (Fixed)CLAMP(y, 0, extent.y - 1)};
}

static inline Vec2 motion_velocity_at(const Motion *motion, Tick tick) {
    return motion->brief && tick > motion->tick + MOTION_BRIEF_TICKS ? (Vec2){0} : motion->velocity;
}

// The place nearest to `near` that has the low WRAP_BITS of `wrapped`.
Vec2 records_unwrap(Vec2 wrapped, Vec2 near);

static inline Health health_of(const Thing *thing) {
    return (Health){thing->hit_points, thing->progress, thing->flags};
}
