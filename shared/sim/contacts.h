// What units that are close together do to each other.
#pragma once

#include "shared/sim/state.h"

// Units whose rims are closer than this are in contact.
enum {
    CONTACT_MARGIN = METRE / 2
};

// Shows a body to its neighbours for this tick, with no pressure on it yet.
static inline void contacts_present(Presence *presence, Pressure *pressure, const Body *body,
                                    Vec2 position) {
    *presence = (Presence){
        .place = {(float)position.x, (float)position.y, body->radius, body->top_speed},
        .bearing = {body->wish.x, body->wish.y, body->facing.x, body->facing.y},
        .state = {(float)body->velocity.x, (float)body->velocity.y, body->team,
                  (float)(body->mode | body->stopping * PRESENCE_STOPPING |
                          body->tactic << PRESENCE_TACTIC_SHIFT)},
    };
    *pressure = (Pressure){.speed_limit = RULES_MAX_UNIT_SPEED};
}

// Adds each contact to the Pressure of both its bodies.
void contacts_gather(World *world);
