// A replicator's insides, shared by its two halves: what must arrive, and what may be lost.
#pragma once

#include "server/replication/belief.h"
#include "server/replication/replicator.h"

struct Replicator {
    ReplicatorDef def;
    CellRect camera;
    uint32_t updates;
    ARRAY(Belief) beliefs; // by handle_index

    // What must arrive.
    Changes changes;           // being gathered
    uint32_t serial;           // of the last one sent
    uint32_t confirmed_serial; // of the last one that the client is known to have
    EventArray events;
    Standing standing;
    uint32_t standing_update;

    // What may be lost.
    Flow flow;
    ARRAY(Need) needs;
};

// Each thing of the observation must have its belief. Sends one snapshot at least.
void snapshots_send(Replicator *replicator, const Update *update);
