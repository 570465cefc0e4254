// Keeps a match in a directory, through restarts and lost lines, and fetches the guests who call on
// it there. For the thread that runs its loop.
#pragma once

#include "net/finding/advert.h"
#include "net/finding/invite.h"
#include "net/gate.h"

typedef struct Registration Registration;

typedef struct RegistrationDef {
    uv_loop_t *loop;
    Place directory;
    bool listed;
    Gate *gate;           // gets the guests. These two must outlive it
    const Advert *advert; // is read at each beat
} RegistrationDef;

typedef struct RegistrationStatus {
    uint64_t match;
    bool registered; // and the directory has tried the port, as it now is
    bool reachable, relays;
    struct sockaddr_storage address; // at which it got through
    Error error;                     // empty unless the last try at registering failed
} RegistrationStatus;

Registration *registration_open(const RegistrationDef *def);
// Guests who have come stay. NULL is allowed.
void registration_close(Registration *registration);

// Call it a few times a second. `outer_port` is the one that the router forwards, or 0.
void registration_beat(Registration *registration, uint16_t outer_port);
const RegistrationStatus *registration_status(const Registration *registration);
