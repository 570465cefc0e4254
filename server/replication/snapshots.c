// What may be lost: motion, health, shots and impacts. Nothing is sent twice; after a loss the
// thing is simply due again, as it is by then.
//
// When more is due than the budget allows, a count of the bits at each level of urgency gives the
// level to stop at. That needs no sort, and leaves the records in order of index, which packs best.
// Fire on the screen has a share of its own; the rest gets some of what things leave.
#include "server/replication/packer.h"

// Bits that a record is expected to take, by grain.
static const int32_t MOTION_BITS[] = {70, 53, 45, 37};
static const int32_t FIRE_BITS[] = {110, 72, 66, 42}; // between a shot and an impact

enum {
    HEALTH_BITS = 20,
    // Fire gets one part in so many.
    CLOSE_FIRE_SHARE = 3,
    DISTANT_FIRE_SHARE = 8,
    STALE_TICKS = TICKS_PER_SECOND, // an older shot is not worth its bytes
};

// Which shots and impacts to send.
typedef struct Sieve {
    const Focus *focus;
    bool shown; // those on the screen, or those off it
    Tick oldest;
} Sieve;

// Numbers the shots first, and then the impacts. False if that one is not wanted.
static bool sift(const Sieve *sieve, const News *news, uint32_t number, Record *out) {
    const Focus *focus = sieve->focus;
    out->grain = sieve->shown ? focus->near_grain : focus->far_grain;
    if (number < news->shots.count) {
        out->kind = RECORD_SHOT;
        out->shot = news->shots.items[number];
        return out->shot.tick >= sieve->oldest &&
               sieve->shown ==
                   (focus_shows(focus, out->shot.from) || focus_shows(focus, out->shot.to));
    }
    out->kind = RECORD_IMPACT;
    out->impact = news->impacts.items[number - news->shots.count];
    return out->impact.tick >= sieve->oldest &&
           sieve->shown == focus_shows(focus, out->impact.position);
}

// If not all fit, it thins them evenly, so that no part of a battle falls silent.
static void pack_fire(Packer *packer, const Update *update, bool shown, int64_t bits) {
    const News *news = update->news;
    Tick tick = packer->records.tick;
    Sieve sieve = {&packer->replicator->focus, shown,
                   update->exact ? 0 : tick - MIN(tick, STALE_TICKS)};
    uint32_t count = news->shots.count + news->impacts.count;
    Record record = {0};
    int64_t wanted = 0;
    for (uint32_t i = 0; i < count; i++) {
        wanted += sift(&sieve, news, i, &record) ? FIRE_BITS[record.grain] : 0;
    }
    int64_t credit = 0;
    for (uint32_t i = 0; i < count && bits > 0; i++) {
        if (sift(&sieve, news, i, &record) && (credit += MIN(bits, wanted)) >= wanted) {
            credit -= wanted;
            packer_put(packer, &record);
        }
    }
}

static void gather_needs(Replicator *replicator, const Update *update,
                         int32_t bits_at[URGENCY_LEVELS]) {
    const Observation *observation = update->observation;
    Scrutiny scrutiny = {.flow = &replicator->flow,
                         .focus = replicator->focus,
                         .tick = observation->tick,
                         .extent = replicator->def.extent,
                         .exact = update->exact,
                         .paused = observation->tick == replicator->tick};
    replicator->needs.count = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        Belief *belief = &replicator->beliefs.items[handle_index(thing->id)];
        Need need = belief->id ? belief_review(belief, thing, &scrutiny) : (Need){0};
        if (need.motion || need.health) {
            need.thing = i;
            bits_at[need.motion] += MOTION_BITS[need.grain];
            bits_at[need.health] += HEALTH_BITS;
            array_push(&replicator->needs, need);
        }
    }
}

static void pack_thing(Packer *packer, const Thing *thing, Need need) {
    Replicator *replicator = packer->replicator;
    Belief *belief = &replicator->beliefs.items[handle_index(thing->id)];
    bool may_be_lost = packer->channel == BY_DATAGRAM;
    bool may_overtake = may_be_lost && belief->serial > replicator->confirmed_serial;
    Record record = {.kind = RECORD_THING,
                     .grain = need.motion ? need.grain : packer->records.grain,
                     .index = handle_index(thing->id),
                     .thing = belief_record(belief, thing, packer->records.tick, may_be_lost)};
    record.thing.added_ago = may_overtake ? replicator->serial + 1 - belief->serial : 0;
    record.thing.has_motion = need.motion;
    record.thing.has_health = need.health;
    packer_put(packer, &record);
    belief_tell(belief, &record.thing, may_be_lost ? replicator->flow.sequence + 1 : 0);
}

// All above this level go, and as many at it as the rest of the bits allow.
typedef struct Cut {
    int level;
    int64_t bits;
} Cut;

static uint8_t pass(Cut *cut, uint8_t urgency, int32_t bits) {
    if (urgency == cut->level && urgency > 0 && bits <= cut->bits) {
        cut->bits -= bits;
        return urgency;
    }
    return urgency > cut->level ? urgency : 0;
}

static void pack_things(Packer *packer, const Update *update, int64_t bits) {
    Replicator *replicator = packer->replicator;
    int32_t bits_at[URGENCY_LEVELS] = {0};
    gather_needs(replicator, update, bits_at);
    Cut cut = {URGENCY_LEVELS - 1, bits};
    for (; cut.level > 0 && bits_at[cut.level] <= cut.bits; cut.level--) {
        cut.bits -= bits_at[cut.level];
    }
    replicator->unmet += (cut.level > replicator->unmet) - (cut.level < replicator->unmet);
    for (uint32_t i = 0; i < replicator->needs.count; i++) {
        Need need = replicator->needs.items[i];
        need.motion = pass(&cut, need.motion, MOTION_BITS[need.grain]);
        need.health = pass(&cut, need.health, HEALTH_BITS);
        if (need.motion || need.health) {
            pack_thing(packer, &update->observation->things.items[need.thing], need);
        }
    }
}

void snapshots_send(Replicator *replicator, const Update *update) {
    int64_t bits = update->exact ? INT64_MAX : (int64_t)flow_room(&replicator->flow) * 8;
    Packer packer;
    packer_open(&packer, replicator, MESSAGE_SNAPSHOT, update);
    bool close = focus_is_close(&replicator->focus);
    pack_fire(&packer, update, true, bits / (close ? CLOSE_FIRE_SHARE : DISTANT_FIRE_SHARE));
    pack_things(&packer, update, bits - (int64_t)packer.bits);
    pack_fire(&packer, update, false, MIN(bits - (int64_t)packer.bits, bits / DISTANT_FIRE_SHARE));
    packer_close(&packer);
}
