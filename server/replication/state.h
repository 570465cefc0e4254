// A replicator's insides, shared by its two halves: what must arrive, and what may be lost.
#pragma once

#include "server/replication/belief.h"
#include "server/replication/replicator.h"

struct Replicator {
    ReplicatorDef def;
    CellRect camera;
    Focus focus; // in this update
    bool close;  // the camera is, however coarse the budget has made the focus
    Flow flow;
    uint32_t updates;
    Tick tick;             // of the last update
    ARRAY(Belief) beliefs; // by handle_index

    // What must arrive.
    uint32_t serial;           // of the last message of changes
    uint32_t confirmed_serial; // of the last one that the client is known to have
    uint32_t attacks, sightings,
        refusals;         // alerts that were sent, less those that time has forgiven
    EventArray events;    // of this update
    uint32_t orders_from; // the index at which the last update ran out of room for orders
    Standing standing;
    uint32_t standing_update;

    // What may be lost.
    ARRAY(Need) needs;
    int unmet; // follows, slowly, the urgency at which the budget runs out
};

// Afterwards each thing of the observation has its belief, or is a wreck that waits, and has none.
void changes_send(Replicator *replicator, const Update *update);
// Sends one snapshot at least.
void snapshots_send(Replicator *replicator, const Update *update);
