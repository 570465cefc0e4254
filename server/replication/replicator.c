// What must arrive, and so goes by stream: things entering and leaving the view, their orders,
// events and the standing. All but events come from comparing the observation with what the client
// was last told, so an update that is skipped loses nothing.
#include "server/replication/state.h"
#include "shared/base/memory.h"
#include "shared/base/random.h"

// For a client with a budget.
enum {
    STANDING_PERIOD = 4,   // updates
    MAX_MINOR_EVENTS = 16, // in an update: alerts, of which a battle makes thousands
};

Replicator *replicator_create(const ReplicatorDef *def) {
    Replicator *replicator = NEW(Replicator);
    replicator->def = *def;
    replicator->flow = flow_make();
    return replicator;
}

void replicator_destroy(Replicator *replicator) {
    if (replicator) {
        array_free(&replicator->beliefs);
        changes_free(&replicator->changes);
        array_free(&replicator->events);
        array_free(&replicator->needs);
        free(replicator);
    }
}

static void send_reliably(Replicator *replicator, const Message *message) {
    replicator->def.send(replicator->def.user, message, BY_STREAM);
}

static void flush_changes(Replicator *replicator) {
    Changes *changes = &replicator->changes;
    if (changes->removed.count + changes->added.count + changes->ordered.count == 0) {
        return;
    }
    changes->serial = ++replicator->serial;
    changes->sequence = replicator->flow.sequence;
    send_reliably(replicator, &(Message){.kind = MESSAGE_CHANGES, .changes = *changes});
    changes->removed.count = changes->added.count = 0;
    changes->orders.count = changes->ordered.count = 0;
}

// For all that can change about one slot.
static void make_room(Replicator *replicator) {
    const Changes *changes = &replicator->changes;
    if (changes->removed.count == CHANGES_MAX_ITEMS || changes->added.count == CHANGES_MAX_ITEMS ||
        changes->ordered.count == CHANGES_MAX_ITEMS ||
        changes->orders.count > CHANGES_MAX_ITEMS - CHANGES_MAX_THING_ORDERS) {
        flush_changes(replicator);
    }
}

static uint64_t mix(uint64_t hash, uint32_t high, uint32_t low) {
    return random_next(&(Random){hash ^ ((uint64_t)high << 32 | low)});
}

// 0 for none.
static uint64_t hash_orders(const Order *orders, uint32_t count) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < count; i++) {
        hash = mix(hash, orders[i].point.x, orders[i].point.y);
        hash = mix(hash, orders[i].target, orders[i].kind);
        hash = mix(hash, orders[i].type, orders[i].count);
    }
    return hash;
}

static void compare_orders(Replicator *replicator, Belief *belief, const Order *orders,
                           uint32_t count) {
    uint64_t hash = hash_orders(orders, count);
    if (hash == belief->orders_hash) {
        return;
    }
    belief->orders_hash = hash;
    Changes *changes = &replicator->changes;
    OrdersChange change = {belief->id, changes->orders.count, count};
    const OrdersChange *last = changes->ordered.count ? &array_last(&changes->ordered) : NULL;
    if (last && replicator->beliefs.items[handle_index(last->id)].orders_hash == hash) {
        change.first = last->first;
    } else {
        array_append(&changes->orders, orders, count);
    }
    array_push(&changes->ordered, change);
}

static void forget(Replicator *replicator, uint32_t index) {
    Belief *belief = &replicator->beliefs.items[index];
    if (belief->id) {
        make_room(replicator);
        array_push(&replicator->changes.removed, belief->id);
        belief->id = 0;
    }
}

static void compare_thing(Replicator *replicator, const Observation *observation,
                          const Thing *thing) {
    uint32_t index = handle_index(thing->id);
    array_cover(&replicator->beliefs, index);
    Belief *belief = &replicator->beliefs.items[index];
    bool known =
        belief->id == thing->id && belief->type == thing->type && belief->player == thing->player;
    if (!known) {
        forget(replicator, index);
    }
    make_room(replicator);
    if (!known) {
        *belief = belief_of(thing, observation->tick, replicator->serial + 1);
        array_push(&replicator->changes.added, *thing);
    }
    compare_orders(replicator, belief, observation_orders(observation, thing),
                   MIN(thing->order_count, CHANGES_MAX_THING_ORDERS));
}

static void send_changes(Replicator *replicator, const Observation *observation) {
    replicator->changes.tick = observation->tick;
    uint32_t next = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        for (; next < MIN(handle_index(thing->id), replicator->beliefs.count); next++) {
            forget(replicator, next);
        }
        compare_thing(replicator, observation, thing);
        next = handle_index(thing->id) + 1;
    }
    for (; next < replicator->beliefs.count; next++) {
        forget(replicator, next);
    }
    flush_changes(replicator);
}

static void flush_events(Replicator *replicator) {
    if (replicator->events.count > 0) {
        send_reliably(replicator, &(Message){.kind = MESSAGE_EVENTS, .events = replicator->events});
        replicator->events.count = 0;
    }
}

static void send_events(Replicator *replicator, const Update *update) {
    uint32_t minor = 0;
    for (uint32_t i = 0; i < update->news->events.count; i++) {
        const Event *event = &update->news->events.items[i];
        bool is_minor = event->kind == EVENT_ATTACKED || event->kind == EVENT_SPOTTED;
        if (!is_minor || update->exact || ++minor <= MAX_MINOR_EVENTS) {
            array_push(&replicator->events, *event);
        }
        if (replicator->events.count == EVENTS_MAX_ITEMS) {
            flush_events(replicator);
        }
    }
    flush_events(replicator);
}

static bool standings_equal(const Standing *a, const Standing *b) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Account *x = &a->accounts[i], *y = &b->accounts[i];
        if (x->money != y->money || x->income != y->income || x->spending != y->spending ||
            x->defeated != y->defeated) {
            return false;
        }
    }
    return a->thing_count == b->thing_count && a->thing_limit == b->thing_limit &&
           a->over == b->over && a->winner == b->winner;
}

static void send_standing(Replicator *replicator, const Update *update) {
    const Standing *standing = &update->observation->standing;
    bool due =
        update->exact || replicator->updates - replicator->standing_update >= STANDING_PERIOD;
    if (replicator->updates == 0 || (due && !standings_equal(standing, &replicator->standing))) {
        replicator->standing = *standing;
        replicator->standing_update = replicator->updates;
        send_reliably(replicator, &(Message){.kind = MESSAGE_STANDING, .standing = *standing});
    }
}

void replicator_update(Replicator *replicator, const Update *update) {
    Update actual = *update;
    if (update->exact || replicator->updates == 0) {
        actual.channel = BY_STREAM;
    }
    send_changes(replicator, update->observation);
    send_events(replicator, update);
    send_standing(replicator, update);
    snapshots_send(replicator, &actual);
    replicator->updates++;
}

void replicator_take_receipt(Replicator *replicator, const Receipt *receipt) {
    flow_take_receipt(&replicator->flow, receipt);
    if (receipt->serial <= replicator->serial) {
        replicator->confirmed_serial = MAX(replicator->confirmed_serial, receipt->serial);
    }
}

void replicator_set_camera(Replicator *replicator, CellRect area) {
    replicator->camera = area;
}
