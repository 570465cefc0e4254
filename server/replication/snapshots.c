// What may be lost: motion, health, shots and impacts. Nothing is sent twice; after a loss the
// thing is simply due again, as it is by then.
//
// When more is due than the budget allows, a count of the bytes at each level of urgency gives the
// level to stop at. That needs no sort, and leaves the records in order of index, which packs best.
#include "server/replication/state.h"

// Bytes that a record is expected to take.
enum {
    ROUGH_MOTION_SIZE = 9,
    EXACT_MOTION_SIZE = 11,
    HEALTH_SIZE = 3,
    SHOT_SIZE = 13,
    IMPACT_SIZE = 5,
};

enum {
    STALE_TICKS = TICKS_PER_SECOND // an older shot is not worth its bytes
};

typedef struct Packer {
    Replicator *replicator;
    const Update *update;
    Records records;
    uint8_t buffer[RECORDS_MAX_SIZE];
} Packer;

static void open_snapshot(Packer *packer) {
    packer->records = records_writer(packer->buffer, packer->update->observation->tick,
                                     packer->replicator->def.extent);
}

static void send_snapshot(Packer *packer) {
    Replicator *replicator = packer->replicator;
    Channel channel = packer->update->channel;
    Bytes bytes = records_finish(&packer->records);
    Snapshot snapshot = {flow_send(&replicator->flow, bytes.size, channel), packer->records.tick,
                         bytes};
    replicator->def.send(replicator->def.user,
                         &(Message){.kind = MESSAGE_SNAPSHOT, .snapshot = snapshot}, channel);
}

static void pack(Packer *packer, Record *record) {
    if (records_are_full(&packer->records)) {
        send_snapshot(packer);
        open_snapshot(packer);
    }
    records_code(&packer->records, record);
}

// Those on screen, or those off it. Gives the bytes that are left.
static int32_t pack_fire(Packer *packer, bool shown, int32_t bytes) {
    const News *news = packer->update->news;
    CellRect camera = packer->replicator->camera;
    Tick tick = packer->records.tick;
    Tick oldest = packer->update->exact ? 0 : tick - MIN(tick, STALE_TICKS);
    for (uint32_t i = 0; i < news->shots.count && bytes >= SHOT_SIZE; i++) {
        const Shot *shot = &news->shots.items[i];
        if (shot->tick >= oldest &&
            shown == (camera_shows(camera, shot->from) || camera_shows(camera, shot->to))) {
            pack(packer, &(Record){.kind = RECORD_SHOT, .shot = *shot});
            bytes -= SHOT_SIZE;
        }
    }
    for (uint32_t i = 0; i < news->impacts.count && bytes >= IMPACT_SIZE; i++) {
        const Impact *impact = &news->impacts.items[i];
        if (impact->tick >= oldest && shown == camera_shows(camera, impact->position)) {
            pack(packer, &(Record){.kind = RECORD_IMPACT, .impact = *impact});
            bytes -= IMPACT_SIZE;
        }
    }
    return bytes;
}

static int32_t size_of(const Need *need) {
    int32_t motion = need->exact ? EXACT_MOTION_SIZE : ROUGH_MOTION_SIZE;
    return (need->motion ? motion : 1) + (need->health ? HEALTH_SIZE : 0);
}

static void gather_needs(Replicator *replicator, const Update *update,
                         int32_t bytes_at[URGENCY_LEVELS]) {
    const Observation *observation = update->observation;
    Scrutiny scrutiny = {.flow = &replicator->flow,
                         .tick = observation->tick,
                         .extent = replicator->def.extent,
                         .camera = replicator->camera,
                         .exact = update->exact};
    replicator->needs.count = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        Belief *belief = &replicator->beliefs.items[handle_index(thing->id)];
        // A datagram could overtake the message that adds it.
        if (update->channel == BY_DATAGRAM && belief->serial > replicator->confirmed_serial) {
            continue;
        }
        Need need = belief_review(belief, thing, &scrutiny);
        if (need.urgency > 0) {
            need.thing = i;
            bytes_at[need.urgency] += size_of(&need);
            array_push(&replicator->needs, need);
        }
    }
}

static void pack_thing(Packer *packer, const Need *need) {
    Replicator *replicator = packer->replicator;
    const Thing *thing = &packer->update->observation->things.items[need->thing];
    Record record = {.kind = RECORD_THING,
                     .thing = {.index = handle_index(thing->id),
                               .has_motion = need->motion,
                               .has_health = need->health,
                               .exact = need->exact,
                               .motion = motion_of(thing, packer->records.tick),
                               .health = health_of(thing)}};
    pack(packer, &record);
    belief_tell(&replicator->beliefs.items[record.thing.index], &record.thing,
                packer->update->channel == BY_DATAGRAM ? replicator->flow.sequence + 1 : 0);
}

static void pack_things(Packer *packer, int32_t bytes) {
    Replicator *replicator = packer->replicator;
    int32_t bytes_at[URGENCY_LEVELS] = {0};
    gather_needs(replicator, packer->update, bytes_at);
    // All above this level go, and as many at it as the rest of the bytes allow.
    int level = URGENCY_LEVELS - 1;
    for (; level > 0 && bytes_at[level] <= bytes; level--) {
        bytes -= bytes_at[level];
    }
    for (uint32_t i = 0; i < replicator->needs.count; i++) {
        const Need *need = &replicator->needs.items[i];
        if (need->urgency > level) {
            pack_thing(packer, need);
        } else if (need->urgency == level && size_of(need) <= bytes) {
            bytes -= size_of(need);
            pack_thing(packer, need);
        }
    }
}

void snapshots_send(Replicator *replicator, const Update *update) {
    flow_advance(&replicator->flow, update->now_ms);
    int32_t bytes = update->exact ? INT32_MAX : MAX(replicator->flow.allowance, 0);
    Packer packer = {.replicator = replicator, .update = update};
    open_snapshot(&packer);
    int32_t for_fire = bytes / 3;
    int32_t unused = pack_fire(&packer, false, pack_fire(&packer, true, for_fire));
    pack_things(&packer, bytes - for_fire + unused);
    send_snapshot(&packer); // even an empty one tells the tick, and draws a receipt
}
