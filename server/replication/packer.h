// Packs records into as many messages of one kind as they need, and charges them to the budget.
#pragma once

#include "server/replication/state.h"

typedef struct Packer {
    Replicator *replicator;
    const Rules *rules; // the update's
    MessageKind kind;   // MESSAGE_CHANGES or MESSAGE_SNAPSHOT
    Channel channel;
    size_t bits; // of all its records so far
    Records records;
    uint8_t buffer[RECORDS_MAX_SIZE];
} Packer;

void packer_open(Packer *packer, Replicator *replicator, MessageKind kind, const Update *update);
// Changes the record to what the client will get. It is then in the next message to be sent.
void packer_put(Packer *packer, Record *record);
// Sends what is left. A snapshot goes even if it is empty: it tells the tick, and draws a receipt.
void packer_close(Packer *packer);
