// Keeps one client's view in step with its team's observations, which are all that it can see. It
// knows no socket and no clock. net/replica.h is the other end.
#pragma once

#include "net/message.h"

typedef struct Replicator Replicator;

typedef struct ReplicatorDef {
    Vec2 extent; // of the map
    // The message lasts only for the call.
    void (*send)(void *user, const Message *message, Channel channel);
    void *user;
    PlayerId player; // the client's seat, or PLAYER_NONE
} ReplicatorDef;

typedef struct Update {
    const Observation *observation;
    const News *news; // since the last update
    uint64_t now_ms;
    Channel channel; // for snapshots; the first update's go by stream whatever this says
    // With no budget and no rounding, by stream: afterwards the view equals the observation.
    bool exact;
    const Rules *rules; // with NULL, whatever arrives at rest is taken for a structure
} Update;

Replicator *replicator_create(const ReplicatorDef *def);
void replicator_destroy(Replicator *replicator);

// Ticks may be skipped or repeated. While the observation stays the same and nothing in it moves,
// the view comes to equal it, whatever was lost.
void replicator_update(Replicator *replicator, const Update *update);

void replicator_take_receipt(Replicator *replicator, const Receipt *receipt);
// An empty area, as at first, is no camera: all things count alike.
void replicator_set_camera(Replicator *replicator, CellRect area);
