#include "net/records.h"

#include <string.h>

enum {
    KIND_BITS = 2,
    ANGLE_BITS = 16,
    PROGRESS_BITS = 10,
    LONGEST_RECORD = 64, // in bytes, with the end that follows it
    FASTEST = MAP_MAX_SIZE * METRE,
};

// How many low bits of each are left out.
typedef struct Rounding {
    unsigned position, velocity, angle;
} Rounding;

static const Rounding EXACT = {0, 0, 0};
static const Rounding ROUGH = {FIXED_BITS - 4, 1, 8};

Records records_writer(uint8_t buffer[RECORDS_MAX_SIZE], Tick tick, Vec2 extent) {
    memset(buffer, 0, RECORDS_MAX_SIZE);
    return (Records){
        .bits = {.out = buffer, .size = RECORDS_MAX_SIZE}, .tick = tick, .extent = extent};
}

Records records_reader(Bytes bytes, Tick tick, Vec2 extent) {
    return (Records){
        .bits = {.in = bytes.data, .size = bytes.size}, .tick = tick, .extent = extent};
}

static Fixed code_coordinate(Bits *bits, Fixed value, Fixed extent, unsigned dropped) {
    uint32_t highest = (uint32_t)(extent - 1) >> dropped;
    unsigned count = 32 - (unsigned)__builtin_clz(highest | 1);
    uint32_t steps = bits_fixed(bits, (uint32_t)CLAMP(value, 0, extent - 1) >> dropped, count);
    bits->failed |= steps > highest;
    return (Fixed)(steps << dropped | (1U << dropped) >> 1);
}

static void code_position(Records *records, Vec2 *position, Rounding rounding) {
    Bits *bits = &records->bits;
    position->x = code_coordinate(bits, position->x, records->extent.x, rounding.position);
    position->y = code_coordinate(bits, position->y, records->extent.y, rounding.position);
}

static Fixed code_speed(Bits *bits, Fixed speed, unsigned dropped) {
    int32_t steps = bits_signed(bits, speed / (1 << dropped), 9 - dropped);
    bits->failed |= steps < -FASTEST || steps > FASTEST;
    return bits->failed ? 0 : steps * (1 << dropped);
}

static Angle code_angle(Bits *bits, Angle angle, unsigned dropped) {
    Angle nearest = (Angle)(angle + (1U << dropped) / 2);
    return (Angle)(bits_fixed(bits, nearest >> dropped, ANGLE_BITS - dropped) << dropped);
}

static void code_motion(Records *records, Motion *motion, Rounding rounding) {
    Bits *bits = &records->bits;
    motion->tick = records->tick;
    code_position(records, &motion->position, rounding);
    if (bits_flag(bits, motion->velocity.x || motion->velocity.y)) {
        motion->velocity.x = code_speed(bits, motion->velocity.x, rounding.velocity);
        motion->velocity.y = code_speed(bits, motion->velocity.y, rounding.velocity);
    }
    bool aims_ahead = bits_flag(bits, motion->aim == motion->heading);
    motion->heading = code_angle(bits, motion->heading, rounding.angle);
    motion->aim = aims_ahead ? motion->heading : code_angle(bits, motion->aim, rounding.angle);
}

static void code_health(Bits *bits, Health *health) {
    health->flags = (uint8_t)bits_unsigned(bits, health->flags, 4);
    health->hit_points = bits_signed(bits, health->hit_points, 10);
    if (bits_flag(bits, health->progress != 0)) {
        health->progress = (uint16_t)bits_fixed(bits, health->progress, PROGRESS_BITS);
        bits->failed |= health->progress > PROGRESS_DONE;
    }
}

static void code_thing(Records *records, ThingRecord *thing) {
    Bits *bits = &records->bits;
    uint32_t gap = bits_unsigned(bits, thing->index - records->next_index, 2);
    bits->failed |= gap >= HANDLE_CAPACITY - records->next_index;
    thing->index = records->next_index + gap;
    records->next_index = thing->index + 1;
    thing->has_motion = bits_flag(bits, thing->has_motion);
    thing->has_health = !thing->has_motion || bits_flag(bits, thing->has_health);
    if (thing->has_motion) {
        thing->exact = bits_flag(bits, thing->exact);
        code_motion(records, &thing->motion, thing->exact ? EXACT : ROUGH);
    }
    if (thing->has_health) {
        code_health(bits, &thing->health);
    }
}

static ThingId code_id(Bits *bits, ThingId id) {
    if (!bits_flag(bits, id != 0)) {
        return 0;
    }
    uint32_t generation = bits_unsigned(bits, id >> HANDLE_INDEX_BITS, 1);
    return generation << HANDLE_INDEX_BITS | bits_unsigned(bits, handle_index(id), 10);
}

static Tick code_tick(Records *records, Tick tick) {
    return records->tick - (Tick)bits_signed(&records->bits, (int32_t)(records->tick - tick), 1);
}

static void code_shot(Records *records, Shot *shot) {
    Bits *bits = &records->bits;
    shot->tick = code_tick(records, shot->tick);
    shot->weapon = (WeaponId)bits_unsigned(bits, shot->weapon, 3);
    shot->duration = (uint16_t)bits_unsigned(bits, shot->duration, 4);
    shot->shooter = code_id(bits, shot->shooter);
    shot->target = code_id(bits, shot->target);
    code_position(records, &shot->from, ROUGH);
    code_position(records, &shot->to, ROUGH);
}

static void code_impact(Records *records, Impact *impact) {
    impact->tick = code_tick(records, impact->tick);
    impact->weapon = (WeaponId)bits_unsigned(&records->bits, impact->weapon, 3);
    impact->hit = bits_flag(&records->bits, impact->hit);
    code_position(records, &impact->position, ROUGH);
}

void records_code(Records *records, Record *record) {
    record->kind = (RecordKind)bits_fixed(&records->bits, record->kind, KIND_BITS);
    if (record->kind == RECORD_THING) {
        code_thing(records, &record->thing);
    } else if (record->kind == RECORD_SHOT) {
        code_shot(records, &record->shot);
    } else if (record->kind == RECORD_IMPACT) {
        code_impact(records, &record->impact);
    }
    if (records->bits.failed) {
        record->kind = RECORD_END;
    }
}

bool records_are_full(const Records *records) {
    return records->bits.used / 8 + LONGEST_RECORD >= records->bits.size;
}

Bytes records_finish(Records *records) {
    bits_fixed(&records->bits, RECORD_END, KIND_BITS);
    assert(!records->bits.failed);
    return (Bytes){records->bits.out, (records->bits.used + 7) / 8};
}
