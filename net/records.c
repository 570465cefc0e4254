#include "net/records.h"

#include <string.h>

enum {
    KIND_BITS = 3,
    GRAIN_BITS = 2,
    ANGLE_BITS = 16,
    PLAYER_BITS = 4,
    PROGRESS_BITS = 10,
    RECENT_ORDER_BITS = 3,
    LONGEST_RECORD = 64, // in bytes, with the end that follows it
    WRAP = 1 << WRAP_BITS,
    LONGEST = MAP_MAX_SIZE * METRE,
    USUAL_SPEED_BITS = FIXED_BITS - 2, // a quarter of a metre in a tick
    USUAL_RANGE_BITS = FIXED_BITS + 4,
};

static_assert(MAX_PLAYERS == 1 << PLAYER_BITS, "a player must fit");
static_assert(RECORDS_RECENT_ORDERS == 1 << RECENT_ORDER_BITS, "an order's place must fit");

// How many low bits of each are left out.
static const struct {
    unsigned position, speed, angle;
} DROPPED[] = {
    [GRAIN_EXACT] = {0, 0, 0},
    [GRAIN_FINE] = {FIXED_BITS - 4, 2, 8},
    [GRAIN_MEDIUM] = {FIXED_BITS - 2, 3, 9},
    [GRAIN_COARSE] = {FIXED_BITS - 1, 4, 10},
};

Records records_writer(uint8_t buffer[RECORDS_MAX_SIZE], Tick tick, Vec2 extent) {
    memset(buffer, 0, RECORDS_MAX_SIZE);
    return (Records){
        .bits = {.out = buffer, .size = RECORDS_MAX_SIZE}, .tick = tick, .extent = extent};
}

Records records_reader(Bytes bytes, Tick tick, Vec2 extent) {
    return (Records){
        .bits = {.in = bytes.data, .size = bytes.size}, .tick = tick, .extent = extent};
}

static unsigned width_of(uint32_t highest) {
    return 32 - (unsigned)__builtin_clz(highest | 1);
}

// One bit, if it is the same as before.
static uint32_t code_repeated(Bits *bits, uint32_t value, uint32_t before, unsigned count) {
    return bits_flag(bits, value == before) ? before : bits_fixed(bits, value, count);
}

static uint32_t code_at_most(Bits *bits, uint32_t value, unsigned usual, uint32_t highest) {
    value = bits_unsigned(bits, value, usual);
    bits->failed |= value > highest;
    return bits->failed ? 0 : value;
}

// As the gap from the last, in a code that suits the gaps before it.
static uint32_t code_index(Records *records, uint32_t index) {
    uint32_t gap =
        code_at_most(&records->bits, index - records->index, width_of(records->usual_gap / 4) - 1,
                     HANDLE_CAPACITY - 1 - records->index);
    records->usual_gap += MIN(gap, 2 * records->usual_gap + 16) - records->usual_gap / 4;
    return records->index += gap;
}

static ThingId code_generation(Bits *bits, ThingId id) {
    return bits_unsigned(bits, id >> HANDLE_INDEX_BITS, 1) << HANDLE_INDEX_BITS;
}

static ThingId code_id(Bits *bits, ThingId id) {
    if (!bits_flag(bits, id != 0)) {
        return 0;
    }
    ThingId generation = code_generation(bits, id);
    return generation | code_at_most(bits, handle_index(id), 12, HANDLE_CAPACITY - 1);
}

// One more, so that TYPE_NONE comes round to 0.
static TypeId code_type(Bits *bits, TypeId type) {
    return (TypeId)(code_at_most(bits, (TypeId)(type + 1), 3, RULES_MAX_TYPES) - 1);
}

static Tick code_tick(Records *records, Tick tick) {
    return records->tick - bits_unsigned(&records->bits, records->tick - tick, 0);
}

static Fixed code_coordinate(Bits *bits, Fixed value, Fixed extent, unsigned dropped) {
    uint32_t highest = (uint32_t)(extent - 1) >> dropped;
    uint32_t steps =
        bits_fixed(bits, (uint32_t)CLAMP(value, 0, extent - 1) >> dropped, width_of(highest));
    bits->failed |= steps > highest;
    return (Fixed)(steps << dropped | (1U << dropped) >> 1);
}

static void code_position(Records *records, Vec2 *position, Grain grain) {
    unsigned dropped = DROPPED[grain].position;
    position->x = code_coordinate(&records->bits, position->x, records->extent.x, dropped);
    position->y = code_coordinate(&records->bits, position->y, records->extent.y, dropped);
}

static Fixed code_wrapped(Bits *bits, Fixed value, Fixed extent, Grain grain) {
    Fixed whole = CLAMP(value, 0, extent - 1), low = whole % WRAP;
    return whole - low + code_coordinate(bits, low, WRAP, DROPPED[grain].position);
}

static Fixed unwrap(Fixed wrapped, Fixed near) {
    return near + ((wrapped - near + WRAP / 2) & (WRAP - 1)) - WRAP / 2;
}

Vec2 records_unwrap(Vec2 wrapped, Vec2 near) {
    return (Vec2){unwrap(wrapped.x, near.x), unwrap(wrapped.y, near.y)};
}

static int32_t nearest_steps(Fixed length, unsigned dropped) {
    return (CLAMP(length, -LONGEST, LONGEST) + (1 << dropped) / 2) >> dropped;
}

// `usual` is how many bits its size tends to have.
static Fixed code_length(Bits *bits, Fixed length, unsigned usual, unsigned dropped) {
    int32_t steps = bits_signed(bits, nearest_steps(length, dropped), usual + 1 - dropped);
    bits->failed |= steps < -(LONGEST >> dropped) || steps > LONGEST >> dropped;
    return bits->failed ? 0 : steps * (1 << dropped);
}

static Angle code_angle(Bits *bits, Angle angle, Grain grain) {
    unsigned dropped = DROPPED[grain].angle;
    Angle nearest = (Angle)(angle + (1U << dropped) / 2);
    return (Angle)(bits_fixed(bits, nearest >> dropped, ANGLE_BITS - dropped) << dropped);
}

static Vec2 velocity_along(Angle heading, Fixed speed) {
    Direction ahead = angle_direction(heading);
    return (Vec2){(Fixed)(ahead.x * (float)speed), (Fixed)(ahead.y * (float)speed)};
}

// Most things drive the way that they face, and then their speed says it all.
static void code_velocity(Bits *bits, Motion *motion, Grain grain) {
    unsigned dropped = DROPPED[grain].speed;
    Vec2 *velocity = &motion->velocity;
    if (!bits_flag(bits, velocity->x || velocity->y)) {
        motion->brief = false;
        return;
    }
    motion->brief = grain > GRAIN_FINE && bits_flag(bits, motion->brief);
    Fixed speed = vec2_length(*velocity);
    if (grain != GRAIN_EXACT && bits_flag(bits, vec2_within(velocity_along(motion->heading, speed),
                                                            *velocity, 3 * (1 << dropped) / 2))) {
        uint32_t steps = code_at_most(bits, nearest_steps(speed, dropped),
                                      USUAL_SPEED_BITS - dropped, LONGEST >> dropped);
        *velocity = velocity_along(motion->heading, (Fixed)(steps << dropped));
    } else {
        velocity->x = code_length(bits, velocity->x, USUAL_SPEED_BITS - 1, dropped);
        velocity->y = code_length(bits, velocity->y, USUAL_SPEED_BITS - 1, dropped);
    }
}

static void code_motion(Records *records, Motion *motion, Grain grain, bool wrapped) {
    Bits *bits = &records->bits;
    motion->tick = records->tick;
    if (wrapped) {
        motion->position.x = code_wrapped(bits, motion->position.x, records->extent.x, grain);
        motion->position.y = code_wrapped(bits, motion->position.y, records->extent.y, grain);
    } else {
        code_position(records, &motion->position, grain);
    }
    bool aims_ahead = grain == GRAIN_COARSE || bits_flag(bits, motion->aim == motion->heading);
    motion->heading = code_angle(bits, motion->heading, grain);
    motion->aim = aims_ahead ? motion->heading : code_angle(bits, motion->aim, grain);
    code_velocity(bits, motion, grain);
}

static void code_health(Bits *bits, Health *health) {
    health->hit_points = (int32_t)bits_unsigned(bits, (uint32_t)health->hit_points, 9);
    if (bits_flag(bits, health->flags == THING_FINISHED && health->progress == 0)) {
        health->flags = THING_FINISHED;
        return;
    }
    health->flags = (uint16_t)code_at_most(bits, health->flags, 3, UINT16_MAX);
    health->progress = (uint16_t)code_repeated(bits, health->progress, 0, PROGRESS_BITS);
    bits->failed |= health->progress > PROGRESS_DONE;
}

static void code_thing(Records *records, ThingRecord *thing, Grain grain) {
    Bits *bits = &records->bits;
    thing->added_ago = bits_unsigned(bits, thing->added_ago, 0);
    thing->has_health = bits_flag(bits, thing->has_health);
    thing->has_motion = !thing->has_health || bits_flag(bits, thing->has_motion);
    if (thing->has_motion) {
        thing->wrapped = thing->added_ago == 0 && bits_flag(bits, thing->wrapped);
        code_motion(records, &thing->motion, grain, thing->wrapped);
    }
    if (thing->has_health) {
        code_health(bits, &thing->health);
    }
}

// Where it ends is given from where it begins.
static Fixed code_reach(Bits *bits, Fixed from, Fixed to, Fixed extent, Grain grain) {
    Fixed reach = code_length(bits, to - from, USUAL_RANGE_BITS, DROPPED[grain].position);
    return CLAMP(from + reach, 0, extent - 1);
}

static void code_shot(Records *records, Shot *shot, Grain grain) {
    Bits *bits = &records->bits;
    shot->tick = code_tick(records, shot->tick);
    shot->weapon = (WeaponId)bits_unsigned(bits, shot->weapon, 2);
    shot->duration = (uint16_t)bits_unsigned(bits, shot->duration, 3);
    shot->shooter = grain == GRAIN_COARSE ? 0 : code_id(bits, shot->shooter);
    shot->target = grain == GRAIN_COARSE ? 0 : code_id(bits, shot->target);
    code_position(records, &shot->from, grain);
    shot->to.x = code_reach(bits, shot->from.x, shot->to.x, records->extent.x, grain);
    shot->to.y = code_reach(bits, shot->from.y, shot->to.y, records->extent.y, grain);
}

static void code_impact(Records *records, Impact *impact, Grain grain) {
    impact->tick = code_tick(records, impact->tick);
    impact->weapon = (WeaponId)bits_unsigned(&records->bits, impact->weapon, 2);
    impact->hit = bits_flag(&records->bits, impact->hit);
    code_position(records, &impact->position, grain);
}

static void code_added(Records *records, AddedRecord *added, Grain grain) {
    Bits *bits = &records->bits;
    added->id = code_generation(bits, added->id) | records->index;
    bits->failed |= added->id == 0;
    added->type = code_type(bits, added->type);
    added->player = (PlayerId)bits_fixed(bits, added->player, PLAYER_BITS);
    code_motion(records, &added->motion, grain, false);
    code_health(bits, &added->health);
}

static bool orders_equal(const Order *a, const Order *b) {
    return a->kind == b->kind && vec2_equal(a->point, b->point) && a->target == b->target &&
           a->type == b->type && a->count == b->count;
}

static void code_new_order(Records *records, Order *order) {
    Bits *bits = &records->bits;
    order->kind = (OrderKind)code_at_most(bits, order->kind, 2, ORDER_KIND_COUNT - 1);
    if (bits_flag(bits, order->point.x || order->point.y)) {
        code_position(records, &order->point, GRAIN_EXACT);
    }
    order->target = code_id(bits, order->target);
    order->type = (TypeId)code_at_most(bits, order->type, 0, UINT16_MAX);
    order->count = (uint16_t)code_at_most(bits, order->count, 0, UINT16_MAX);
    records->orders[records->order_count++ % RECORDS_RECENT_ORDERS] = *order;
}

// An army that was given one order shares it.
static void code_order(Records *records, OrderRecord *record) {
    Bits *bits = &records->bits;
    record->kept = (uint16_t)code_at_most(bits, record->kept, 0, RECORDS_MAX_ORDERS - 1);
    record->has_order = bits_flag(bits, record->has_order);
    if (!record->has_order) {
        return;
    }
    uint32_t place = 0;
    while (place < RECORDS_RECENT_ORDERS &&
           !orders_equal(&records->orders[place], &record->order)) {
        place++;
    }
    if (bits_flag(bits, place < RECORDS_RECENT_ORDERS)) {
        record->order = records->orders[bits_fixed(bits, place, RECENT_ORDER_BITS)];
    } else {
        code_new_order(records, &record->order);
    }
}

static void code_event(Records *records, Event *event, Grain grain) {
    Bits *bits = &records->bits;
    event->tick = code_tick(records, event->tick);
    event->kind = (EventKind)code_at_most(bits, event->kind, 1, EVENT_KIND_COUNT - 1);
    event->thing = code_id(bits, event->thing);
    event->other = code_id(bits, event->other);
    event->type = code_type(bits, event->type);
    event->player = (PlayerId)bits_fixed(bits, event->player, PLAYER_BITS);
    event->refusal = (Refusal)code_at_most(bits, event->refusal, 0, REFUSAL_COUNT - 1);
    code_position(records, &event->position, grain);
}

static void code_body(Records *records, Record *record) {
    RecordKind kind = record->kind;
    if (kind != RECORD_SHOT && kind != RECORD_IMPACT && kind != RECORD_EVENT) {
        record->index = code_index(records, record->index);
    }
    if (kind != RECORD_REMOVED && kind != RECORD_ORDER) {
        record->grain = records->grain =
            (Grain)code_repeated(&records->bits, record->grain, records->grain, GRAIN_BITS);
    }
    if (kind == RECORD_THING) {
        code_thing(records, &record->thing, record->grain);
    } else if (kind == RECORD_SHOT) {
        code_shot(records, &record->shot, record->grain);
    } else if (kind == RECORD_IMPACT) {
        code_impact(records, &record->impact, record->grain);
    } else if (kind == RECORD_ADDED) {
        code_added(records, &record->added, record->grain);
    } else if (kind == RECORD_REMOVED) {
        record->destroyed = bits_flag(&records->bits, record->destroyed);
    } else if (kind == RECORD_ORDER) {
        code_order(records, &record->order);
    } else if (kind == RECORD_EVENT) {
        code_event(records, &record->event, record->grain);
    }
}

static void code_record(Records *records, Record *record) {
    record->kind = records->kind =
        (RecordKind)code_repeated(&records->bits, record->kind, records->kind, KIND_BITS);
    if (record->kind != RECORD_END) {
        code_body(records, record);
    }
}

void records_put(Records *records, Record *record) {
    code_record(records, record);
}

bool records_next(Records *records, Record *out) {
    memset(out, 0, sizeof *out);
    code_record(records, out);
    return out->kind != RECORD_END && !records->bits.failed;
}

bool records_are_full(const Records *records) {
    return records->bits.used / 8 + LONGEST_RECORD >= records->bits.size;
}

Bytes records_finish(Records *records) {
    code_record(records, &(Record){.kind = RECORD_END});
    assert(!records->bits.failed);
    return (Bytes){records->bits.out, (records->bits.used + 7) / 8};
}
