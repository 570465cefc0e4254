// Snapshots name a thing by its index alone. One may come late, after another thing has taken that
// index: so each slot remembers the sequence of the snapshot that last set it, or that came just
// before its thing was added, and ignores any that is not newer. One may also overtake the message
// that adds its thing: the slot then keeps what it said, until that message comes.
#include "net/replica.h"

#include "net/backlog.h"
#include "net/records.h"
#include "shared/base/memory.h"

enum {
    RECEIPT_SPAN = 64
};

typedef struct State {
    Motion motion;
    Health health;
    uint32_t motion_sequence, health_sequence;
} State;

typedef struct Slot {
    State state;
    bool stale; // the view has yet to hear of a change
    State early;
    uint32_t early_serial; // of the changes that will add the thing which `early` tells of
} Slot;

struct Replica {
    View *view;
    Vec2 extent;
    Tick tick;
    Standing standing;
    ARRAY(Slot) slots; // as the view's
    OrderArray orders; // scratch
    News news;
    Receipt receipt;
};

Replica *replica_create(const ViewDef *def) {
    Replica *replica = NEW(Replica);
    replica->view = view_create(def);
    replica->extent = map_extent(def->map);
    replica->standing = *view_standing(replica->view);
    return replica;
}

void replica_destroy(Replica *replica) {
    if (replica) {
        view_destroy(replica->view);
        array_free(&replica->slots);
        array_free(&replica->orders);
        news_free(&replica->news);
        free(replica);
    }
}

void replica_restart(Replica *replica) {
    for (uint32_t i = 0; i < view_slot_count(replica->view); i++) {
        const Thing *thing = view_slot(replica->view, i);
        if (thing) {
            view_remove(replica->view, thing->id);
        }
    }
    array_free(&replica->slots);
    replica->receipt = (Receipt){0};
}

static void take_newer(State *state, const State *other) {
    if (other->motion_sequence > state->motion_sequence) {
        state->motion = other->motion;
        state->motion_sequence = other->motion_sequence;
    }
    if (other->health_sequence > state->health_sequence) {
        state->health = other->health;
        state->health_sequence = other->health_sequence;
    }
}

static void show(Replica *replica, Thing thing, const State *state) {
    thing.position = motion_position_at(&state->motion, replica->tick, replica->extent);
    thing.velocity = motion_velocity_at(&state->motion, replica->tick);
    thing.heading = state->motion.heading;
    thing.aim = state->motion.aim;
    thing.hit_points = state->health.hit_points;
    thing.progress = state->health.progress;
    thing.flags = state->health.flags;
    if (thing.type == TYPE_NONE) { // whoever indexes a table by type skips only blips
        thing.flags = (thing.flags | THING_BLIP) & ~THING_WRECK;
    }
    view_put(replica->view, &thing);
}

static void remove_thing(Replica *replica, uint32_t index, bool destroyed, Tick tick) {
    const Thing *thing = view_slot(replica->view, index);
    if (!thing) {
        return;
    }
    if (destroyed) {
        const Motion *motion = &replica->slots.items[index].state.motion;
        array_push(&replica->news.events,
                   (Event){.tick = tick,
                           .kind = EVENT_DESTROYED,
                           .thing = thing->id,
                           .type = thing->type,
                           .player = thing->player,
                           .position = motion_position_at(motion, tick, replica->extent)});
    }
    view_remove(replica->view, thing->id);
}

static bool add_thing(Replica *replica, const Changes *changes, const AddedRecord *added) {
    const ViewDef *def = view_def(replica->view);
    bool blip = added->type == TYPE_NONE && added->health.flags & THING_BLIP;
    if ((added->type >= def->rules->types.count && !blip) ||
        added->player >= def->lineup.player_count) {
        return false;
    }
    uint32_t index = handle_index(added->id);
    array_cover(&replica->slots, index);
    Slot *slot = &replica->slots.items[index];
    slot->state = (State){added->motion, added->health, changes->sequence, changes->sequence};
    if (slot->early_serial == changes->serial) {
        take_newer(&slot->state, &slot->early);
    }
    remove_thing(replica, index, false, changes->tick);
    show(replica, (Thing){.id = added->id, .type = added->type, .player = added->player},
         &slot->state);
    return true;
}

static bool take_order(Replica *replica, uint32_t index, const OrderRecord *record) {
    const Thing *thing = view_slot(replica->view, index);
    if (!thing || record->kept > thing->order_count ||
        (order_kind_needs(record->order.kind) & NEEDS_TYPE &&
         record->order.type >= view_def(replica->view)->rules->types.count)) {
        return false;
    }
    OrderArray *orders = &replica->orders;
    orders->count = 0;
    array_append(orders, view_orders(replica->view, thing), record->kept);
    if (record->has_order) {
        array_push(orders, record->order);
    }
    view_set_orders(replica->view, thing->id, orders->items, orders->count);
    return true;
}

static bool take_event(Replica *replica, const Event *event) {
    const ViewDef *def = view_def(replica->view);
    if (!event_suits(event, def->rules, def->map, &def->lineup)) {
        return false;
    }
    array_push(&replica->news.events, *event);
    return true;
}

static bool take_change(Replica *replica, const Changes *changes, const Record *record) {
    switch (record->kind) {
    case RECORD_ADDED:
        return add_thing(replica, changes, &record->added);
    case RECORD_REMOVED:
        remove_thing(replica, record->index, record->destroyed, changes->tick);
        return true;
    case RECORD_ORDER:
        return take_order(replica, record->index, &record->order);
    case RECORD_EVENT:
        return take_event(replica, &record->event);
    default:
        return false;
    }
}

static bool take_changes(Replica *replica, const Changes *changes) {
    replica->tick = MAX(replica->tick, changes->tick);
    replica->receipt.serial = changes->serial;
    Records records = records_reader(changes->records, changes->tick, replica->extent);
    for (Record record; records_next(&records, &record);) {
        if (!take_change(replica, changes, &record)) {
            return false;
        }
    }
    return !records.bits.failed;
}

// False if that snapshot has come before, or so long ago that we cannot tell.
static bool note_arrival(Receipt *receipt, uint32_t sequence) {
    if (sequence > receipt->newest) {
        uint32_t ahead = sequence - receipt->newest;
        receipt->received = ahead < RECEIPT_SPAN ? receipt->received << ahead : 0;
        receipt->newest = sequence;
    }
    uint32_t behind = receipt->newest - sequence;
    if (behind >= RECEIPT_SPAN || receipt->received >> behind & 1) {
        return false;
    }
    receipt->received |= (uint64_t)1 << behind;
    return true;
}

static void take_thing(Replica *replica, const Snapshot *snapshot, uint32_t index,
                       const ThingRecord *record) {
    State told = {record->motion, record->health, record->has_motion ? snapshot->sequence : 0,
                  record->has_health ? snapshot->sequence : 0};
    uint32_t serial = record->added_ago ? snapshot->serial + 1 - record->added_ago : 0;
    array_cover(&replica->slots, index);
    Slot *slot = &replica->slots.items[index];
    if (serial <= replica->receipt.serial) {
        if (record->wrapped) {
            Vec2 near =
                motion_position_at(&slot->state.motion, slot->state.motion.tick, replica->extent);
            told.motion.position = records_unwrap(told.motion.position, near);
        }
        take_newer(&slot->state, &told);
        slot->stale = true;
    } else if (serial == slot->early_serial) {
        take_newer(&slot->early, &told);
    } else if (serial > slot->early_serial) {
        slot->early = told;
        slot->early_serial = serial;
    }
}

static bool take_snapshot(Replica *replica, const Snapshot *snapshot) {
    // One that came by stream counts as delivered, however late, so things are always taken.
    bool fresh = note_arrival(&replica->receipt, snapshot->sequence);
    replica->tick = MAX(replica->tick, snapshot->tick);
    uint32_t weapons = view_def(replica->view)->rules->weapons.count;
    Records records = records_reader(snapshot->records, snapshot->tick, replica->extent);
    for (Record record; records_next(&records, &record);) {
        bool is_shot = record.kind == RECORD_SHOT && record.shot.weapon < weapons;
        bool is_impact = record.kind == RECORD_IMPACT && record.impact.weapon < weapons;
        if (record.kind == RECORD_THING) {
            take_thing(replica, snapshot, record.index, &record.thing);
        } else if (!is_shot && !is_impact) {
            return false;
        } else if (fresh && is_shot) {
            array_push(&replica->news.shots, record.shot);
        } else if (fresh) {
            array_push(&replica->news.impacts, record.impact);
        }
    }
    return !records.bits.failed;
}

bool replica_handle(Replica *replica, const Message *message, Error *error) {
    bool fits = false;
    if (message->kind == MESSAGE_CHANGES) {
        fits = take_changes(replica, &message->changes);
    } else if (message->kind == MESSAGE_SNAPSHOT) {
        fits = take_snapshot(replica, &message->snapshot);
    } else if (message->kind == MESSAGE_STANDING) {
        replica->standing = message->standing;
        fits = true;
    }
    backlog_trim(&replica->news);
    return fits || error_set(error, "a \"%s\" message that does not fit the match",
                             message_info(message->kind)->name);
}

void replica_advance(Replica *replica) {
    bool later = replica->tick != view_tick(replica->view);
    view_set_standing(replica->view, replica->tick, &replica->standing);
    for (uint32_t i = 0; i < replica->slots.count; i++) {
        Slot *slot = &replica->slots.items[i];
        bool moves = slot->state.motion.velocity.x || slot->state.motion.velocity.y;
        const Thing *old = slot->stale || (moves && later) ? view_slot(replica->view, i) : NULL;
        slot->stale = false;
        if (old) {
            show(replica, *old, &slot->state);
        }
    }
}

View *replica_view(Replica *replica) {
    return replica->view;
}

News *replica_news(Replica *replica) {
    return &replica->news;
}

Receipt replica_receipt(const Replica *replica) {
    return replica->receipt;
}
