// Snapshots name a thing by its index alone, and may come late, after another thing has taken that
// index. So each slot remembers the sequence of the snapshot that last set it, or that came just
// before its thing was added, and ignores any that is not newer.
#include "net/replica.h"

#include "net/backlog.h"
#include "net/records.h"
#include "shared/base/memory.h"

enum {
    RECEIPT_SPAN = 64
};

typedef struct Slot {
    Motion motion;
    Health health;
    uint32_t motion_sequence, health_sequence;
    bool stale; // the view has yet to hear of a change
} Slot;

struct Replica {
    View *view;
    Vec2 extent;
    Tick tick;
    Standing standing;
    ARRAY(Slot) slots; // as the view's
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
        news_free(&replica->news);
        free(replica);
    }
}

static bool add_thing(Replica *replica, const Changes *changes, const Thing *thing) {
    const ViewDef *def = view_def(replica->view);
    if (thing->type >= def->rules->types.count || thing->player >= def->lineup.player_count) {
        return false;
    }
    uint32_t index = handle_index(thing->id);
    array_cover(&replica->slots, index);
    replica->slots.items[index] = (Slot){.motion = motion_of(thing, changes->tick),
                                         .health = health_of(thing),
                                         .motion_sequence = changes->sequence,
                                         .health_sequence = changes->sequence,
                                         .stale = true};
    view_put(replica->view, thing);
    return true;
}

static bool order_fits(const ViewDef *def, const Order *order) {
    unsigned needs = order_kind_needs(order->kind);
    return (!(needs & NEEDS_TYPE) || order->type < def->rules->types.count) &&
           (!(needs & NEEDS_POINT) || map_contains(def->map, order->point));
}

static bool take_changes(Replica *replica, const Changes *changes) {
    for (uint32_t i = 0; i < changes->orders.count; i++) {
        if (!order_fits(view_def(replica->view), &changes->orders.items[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < changes->removed.count; i++) {
        view_remove(replica->view, changes->removed.items[i]);
    }
    for (uint32_t i = 0; i < changes->added.count; i++) {
        if (!add_thing(replica, changes, &changes->added.items[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < changes->ordered.count; i++) {
        const OrdersChange *change = &changes->ordered.items[i];
        view_set_orders(replica->view, change->id,
                        change->count ? changes->orders.items + change->first : NULL,
                        change->count);
    }
    replica->tick = MAX(replica->tick, changes->tick);
    replica->receipt.serial = changes->serial;
    return true;
}

static bool take_events(Replica *replica, const EventArray *events) {
    const ViewDef *def = view_def(replica->view);
    for (uint32_t i = 0; i < events->count; i++) {
        Event event = events->items[i];
        bool has_type = event.type < def->rules->types.count;
        if ((!has_type && (event.thing || event.type != TYPE_NONE)) ||
            event.player >= def->lineup.player_count || !map_contains(def->map, event.position)) {
            return false;
        }
        array_push(&replica->news.events, event);
    }
    return true;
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

static void take_thing(Replica *replica, uint32_t sequence, const ThingRecord *record) {
    if (record->index >= replica->slots.count) {
        return;
    }
    Slot *slot = &replica->slots.items[record->index];
    if (record->has_motion && sequence > slot->motion_sequence) {
        slot->motion = record->motion;
        slot->motion_sequence = sequence;
    }
    if (record->has_health && sequence > slot->health_sequence) {
        slot->health = record->health;
        slot->health_sequence = sequence;
    }
    slot->stale = true;
}

static bool take_snapshot(Replica *replica, const Snapshot *snapshot) {
    // One that came by stream counts as delivered, however late, so things are always taken.
    bool fresh = note_arrival(&replica->receipt, snapshot->sequence);
    replica->tick = MAX(replica->tick, snapshot->tick);
    uint32_t weapons = view_def(replica->view)->rules->weapons.count;
    Records records = records_reader(snapshot->records, snapshot->tick, replica->extent);
    for (;;) {
        Record record = {0};
        records_code(&records, &record);
        if (record.kind == RECORD_END) {
            return !records.bits.failed;
        }
        if (record.kind == RECORD_THING) {
            take_thing(replica, snapshot->sequence, &record.thing);
        } else if ((record.kind == RECORD_SHOT ? record.shot.weapon : record.impact.weapon) >=
                   weapons) {
            return false;
        } else if (fresh && record.kind == RECORD_SHOT) {
            array_push(&replica->news.shots, record.shot);
        } else if (fresh) {
            array_push(&replica->news.impacts, record.impact);
        }
    }
}

bool replica_handle(Replica *replica, const Message *message, Error *error) {
    bool fits = false;
    if (message->kind == MESSAGE_CHANGES) {
        fits = take_changes(replica, &message->changes);
    } else if (message->kind == MESSAGE_EVENTS) {
        fits = take_events(replica, &message->events);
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
        bool moves = slot->motion.velocity.x || slot->motion.velocity.y;
        const Thing *old = slot->stale || (moves && later) ? view_slot(replica->view, i) : NULL;
        slot->stale = false;
        if (old) {
            Thing thing = *old;
            thing.position = motion_position_at(&slot->motion, replica->tick, replica->extent);
            thing.velocity = slot->motion.velocity;
            thing.heading = slot->motion.heading;
            thing.aim = slot->motion.aim;
            thing.hit_points = slot->health.hit_points;
            thing.progress = slot->health.progress;
            thing.flags = slot->health.flags;
            view_put(replica->view, &thing);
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
