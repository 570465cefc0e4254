// What must arrive, and so goes by stream: things entering and leaving the view, their orders, and
// events. All but events come from comparing the observation with what the client was last told, so
// an update that is skipped loses nothing, and orders and distant wrecks can wait for a later one.
#include "server/replication/packer.h"
#include "shared/base/random.h"

// For a client with a budget.
enum {
    ORDER_BITS = 8 * 800, // in an update
    WRECK_BITS = 8 * 20,  // likewise
    // A battle makes thousands of alerts: events that something was attacked or spotted, or an
    // order refused.
    ALERTS_AT_ONCE = 64, // of each kind
    ALERTS_AN_UPDATE = 1,
};

static void forget(Packer *packer, uint32_t index) {
    Belief *belief = &packer->replicator->beliefs.items[index];
    if (belief->id) {
        belief->id = 0;
        packer_put(
            packer,
            &(Record){.kind = RECORD_REMOVED, .index = index, .destroyed = belief->destroyed});
    }
}

static bool is_distant(const Replicator *replicator, const Thing *thing) {
    return !replicator->close || !focus_shows(&replicator->focus, thing->position);
}

// A unit that stands far off is rounded, since it will soon move.
static bool is_rooted(const Packer *packer, const Thing *thing) {
    return thing_is_at_rest(thing) &&
           (!is_distant(packer->replicator, thing) || thing_is_trace(thing) || !packer->rules ||
            rules_type(packer->rules, thing->type)->structure);
}

static void introduce(Packer *packer, Belief *belief, const Thing *thing) {
    Replicator *replicator = packer->replicator;
    bool rooted = is_rooted(packer, thing);
    Record record = {.kind = RECORD_ADDED,
                     .grain =
                         rooted ? GRAIN_EXACT : focus_grain(&replicator->focus, thing->position),
                     .index = handle_index(thing->id),
                     .added = {thing->id, thing->type, thing->player,
                               motion_of(thing, packer->records.tick), health_of(thing)}};
    packer_put(packer, &record);
    *belief = (Belief){.id = thing->id,
                       .type = thing->type,
                       .player = thing->player,
                       .rooted = rooted,
                       .serial = replicator->serial + 1,
                       .motion = record.added.motion,
                       .least = record.added.motion.position,
                       .most = record.added.motion.position,
                       .health = record.added.health};
}

static uint64_t mix(uint64_t hash, uint32_t high, uint32_t low) {
    return random_next(&(Random){hash ^ ((uint64_t)high << 32 | low)});
}

static uint64_t hash_order(uint64_t hash, const Order *order) {
    hash = mix(hash, order->point.x, order->point.y);
    hash = mix(hash, order->target, order->kind);
    return mix(hash, order->type, order->count);
}

// When orders were only added to the end of a queue, only those are sent.
static void compare_orders(Packer *packer, Belief *belief, const Order *orders, uint16_t count) {
    uint64_t hash = 0;
    uint16_t kept = 0;
    for (uint16_t i = 0; i < count; i++) {
        hash = hash_order(hash, &orders[i]);
        kept = hash == belief->orders_hash ? i + 1 : kept;
    }
    if (hash == belief->orders_hash) {
        return;
    }
    belief->orders_hash = hash;
    Record record = {.kind = RECORD_ORDER, .index = handle_index(belief->id)};
    if (count == 0) {
        packer_put(packer, &record);
    }
    for (; kept < count; kept++) {
        record.order = (OrderRecord){kept, true, orders[kept]};
        packer_put(packer, &record);
    }
}

// A battle makes a wreck for each death, which matters less than where the living are. So those
// that nobody looks at closely trickle, unless snapshots have had bytes to spare.
static int64_t bits_for_distant_wrecks(const Replicator *replicator) {
    return replicator->unmet <= URGENCY_SETTLE ? (int64_t)flow_room(&replicator->flow) * 8 / 2
                                               : WRECK_BITS;
}

// False if it must wait.
static bool replace(Packer *packer, Belief *belief, const Thing *thing, int64_t *wreck_bits) {
    bool distant = thing->flags & THING_WRECK && is_distant(packer->replicator, thing);
    bool waits = distant && *wreck_bits <= 0;
    if (belief->destroyed || waits) {
        forget(packer, handle_index(thing->id));
    }
    if (!waits) {
        size_t before = packer->bits;
        introduce(packer, belief, thing);
        *wreck_bits -= distant ? (int64_t)(packer->bits - before) : 0;
    }
    return !waits;
}

static void pack_things(Packer *packer, const Update *update) {
    Replicator *replicator = packer->replicator;
    const Observation *observation = update->observation;
    size_t order_bits = 0, most_order_bits = update->exact ? SIZE_MAX : ORDER_BITS;
    uint32_t next = 0, orders_from = update->exact ? 0 : replicator->orders_from;
    int64_t wreck_bits = update->exact ? INT64_MAX : bits_for_distant_wrecks(replicator);
    replicator->orders_from = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        uint32_t index = handle_index(thing->id);
        array_cover(&replicator->beliefs, index);
        for (; next < index; next++) {
            forget(packer, next);
        }
        next = index + 1;
        Belief *belief = &replicator->beliefs.items[index];
        bool known = belief->id == thing->id && belief->type == thing->type &&
                     belief->player == thing->player;
        if (!known && !replace(packer, belief, thing, &wreck_bits)) {
            continue;
        }
        if (index >= orders_from && order_bits < most_order_bits) {
            size_t before = packer->bits;
            compare_orders(packer, belief, observation_orders(observation, thing),
                           MIN(thing->order_count, RECORDS_MAX_ORDERS));
            order_bits += packer->bits - before;
            replicator->orders_from = order_bits < most_order_bits ? 0 : next;
        }
    }
    for (; next < replicator->beliefs.count; next++) {
        forget(packer, next);
    }
}

// A death is cheapest as a word on the thing's removal, since the client knows what and where it
// was.
static bool fold_into_removal(Replicator *replicator, const Event *event) {
    uint32_t index = handle_index(event->thing);
    if (event->kind != EVENT_DESTROYED || !event->thing || index >= replicator->beliefs.count) {
        return false;
    }
    Belief *belief = &replicator->beliefs.items[index];
    bool known = belief->id == event->thing && belief->player == event->player;
    belief->destroyed |= known;
    return known;
}

static bool is_one_alert_too_many(Replicator *replicator, const Event *event) {
    uint32_t *sent = event->kind == EVENT_ATTACKED  ? &replicator->attacks
                     : event->kind == EVENT_SPOTTED ? &replicator->sightings
                     : event->kind == EVENT_REFUSED ? &replicator->refusals
                                                    : NULL;
    if (!sent) {
        return false;
    }
    bool too_many = *sent == ALERTS_AT_ONCE;
    *sent += !too_many;
    return too_many;
}

static void choose_events(Replicator *replicator, const Update *update) {
    replicator->attacks -= MIN(replicator->attacks, ALERTS_AN_UPDATE);
    replicator->sightings -= MIN(replicator->sightings, ALERTS_AN_UPDATE);
    replicator->refusals -= MIN(replicator->refusals, ALERTS_AN_UPDATE);
    replicator->events.count = 0;
    for (uint32_t i = 0; i < update->news->events.count; i++) {
        const Event *event = &update->news->events.items[i];
        if (event->kind == EVENT_REFUSED && event->player != replicator->def.player) {
            continue;
        }
        if (update->exact ||
            !(fold_into_removal(replicator, event) || is_one_alert_too_many(replicator, event))) {
            array_push(&replicator->events, *event);
        }
    }
}

void changes_send(Replicator *replicator, const Update *update) {
    choose_events(replicator, update);
    Packer packer;
    packer_open(&packer, replicator, MESSAGE_CHANGES, update);
    pack_things(&packer, update);
    for (uint32_t i = 0; i < replicator->events.count; i++) {
        const Event *event = &replicator->events.items[i];
        packer_put(&packer, &(Record){.kind = RECORD_EVENT,
                                      .grain = focus_grain(&replicator->focus, event->position),
                                      .event = *event});
    }
    packer_close(&packer);
}
