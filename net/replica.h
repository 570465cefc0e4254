// The receiving end of replication: makes a view, and news, from a server's messages. It knows no
// socket and no clock.
#pragma once

#include "net/message.h"
#include "shared/view/view.h"

typedef struct Replica Replica;

Replica *replica_create(const ViewDef *def);
void replica_destroy(Replica *replica);
// For a new replicator: it forgets every thing and message, but keeps its view.
void replica_restart(Replica *replica);

// Takes changes and standings in the order that they were sent, and snapshots in any
// order, any number of times. False if the message does not fit the rules, the map or the lineup.
bool replica_handle(Replica *replica, const Message *message, Error *error);

// Moves everything in the view on to the newest tick that has been heard of.
void replica_advance(Replica *replica);

View *replica_view(Replica *replica);
// For the caller to take from.
News *replica_news(Replica *replica);
// What to tell the server.
Receipt replica_receipt(const Replica *replica);
