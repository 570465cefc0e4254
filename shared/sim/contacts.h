// What units that are close together do to each other.
#pragma once

#include "shared/sim/state.h"

// Units whose rims are closer than this are in contact.
enum {
    CONTACT_MARGIN = METRE / 2
};

// Adds each contact to the Pressure of both its bodies.
void contacts_gather(World *world);
