// An AI's stay on one peer, as the AI's thread on the server has it: it turns each thought into a
// question, and keeps track of what the peer's copy of the view holds.
#pragma once

#include "net/message.h"
#include "shared/view/view.h"

typedef struct Lease Lease;

// It takes the checkpoint. Of `opening` it needs the seat, the lease, the script, level and seed.
Lease *lease_create(const Question *opening, ByteArray checkpoint, const Map *map);
// NULL is allowed.
void lease_destroy(Lease *lease);

// Appends a "question" message, after which the peer's view equals the observation.
void lease_ask(Lease *lease, const Observation *observation, const News *news, ByteArray *out);
