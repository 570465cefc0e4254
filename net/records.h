// The bit-packed body of a snapshot: how things move and fare, and shots. Each record is absolute,
// so a snapshot needs no other to be understood.
#pragma once

#include "net/bits.h"
#include "shared/base/macros.h"
#include "shared/content/map.h"
#include "shared/view/observation.h"

enum {
    RECORDS_MAX_SIZE = 1160, // leaves room for the headers in a datagram
};

// Where a thing was at a tick. Both ends assume that it goes straight on from there.
typedef struct Motion {
    Tick tick;
    Vec2 position, velocity;
    Angle heading, aim;
} Motion;

typedef struct Health {
    int32_t hit_points;
    uint16_t progress;
    uint8_t flags;
} Health;

typedef enum RecordKind {
    RECORD_END,
    RECORD_THING,
    RECORD_SHOT,
    RECORD_IMPACT,
} RecordKind;

typedef struct ThingRecord {
    uint32_t index; // of its handle; rises through a snapshot
    bool has_motion, has_health;
    bool exact;    // if not, the motion is rounded: to 1/16 m and 1/256 of a turn
    Motion motion; // at the snapshot's tick
    Health health;
} ThingRecord;

typedef struct Record {
    RecordKind kind;
    union {
        ThingRecord thing;
        Shot shot;
        Impact impact;
    };
} Record;

typedef struct Records {
    Bits bits;
    Tick tick;
    Vec2 extent; // of the map
    uint32_t next_index;
} Records;

Records records_writer(uint8_t buffer[RECORDS_MAX_SIZE], Tick tick, Vec2 extent);
Records records_reader(Bytes bytes, Tick tick, Vec2 extent);

// Writes a record and changes it to what the reader will get, or reads one into a zeroed record.
// Places come out on the map. After a fault, which sets bits.failed, it reads RECORD_END.
void records_code(Records *records, Record *record);
// Whether another record might not fit.
bool records_are_full(const Records *records);
// What has been written, with its end.
Bytes records_finish(Records *records);

static inline Motion motion_of(const Thing *thing, Tick tick) {
    return (Motion){tick, thing->position, thing->velocity, thing->heading, thing->aim};
}

// Dead reckoning.
static inline Vec2 motion_position_at(const Motion *motion, Tick tick, Vec2 extent) {
    int64_t ticks = (int64_t)tick - motion->tick;
    int64_t x = motion->position.x + motion->velocity.x * ticks;
    int64_t y = motion->position.y + motion->velocity.y * ticks;
    return (Vec2){(Fixed)CLAMP(x, 0, extent.x - 1), (Fixed)CLAMP(y, 0, extent.y - 1)};
}

static inline Health health_of(const Thing *thing) {
    return (Health){thing->hit_points, thing->progress, thing->flags};
}
