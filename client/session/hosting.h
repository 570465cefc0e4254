// The server inside the game, for playing alone or as the host. This is the client's one door to
// it: all else goes through the same messages as a match on another machine.
#pragma once

#include "client/session/session_def.h"
#include "client/session/snapshot.h"

typedef struct Embedded Hosting;

// Starts the server, and points the client's definition at it. It records in the client's place,
// whose folder must outlive it.
Hosting *hosting_start(const SessionDef *def, ClientDef *client, Error *error);
// False if the match failed, or its result could not be written.
bool hosting_stop(Hosting *hosting, Error *error);

// Takes the order.
void hosting_save(Hosting *hosting, SaveOrder order);

// Fills in the port, the reach, the profile and what came of the last save and replay.
void hosting_report(Hosting *hosting, Snapshot *out);
