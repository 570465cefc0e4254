#include "shared/sim/testimony.h"

#include <string.h>

#include "shared/sim/state.h"

static void witness_team(const Team *team, Witness *out) {
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Known *known = &team->known.items[i];
        if (known->remembered) {
            array_push(&out->recollections, (Recollection){team->id, i, known->memory});
            array_last(&out->recollections).thing.id = known->entity;
        } else if (known->as != KNOWN_NOTHING && known->as != KNOWN_OWN) {
            Exposure *exposure = &out->exposures.items[handle_index(known->entity)];
            *(known->as == KNOWN_BLIP ? &exposure->on_radar : &exposure->seen) |=
                (uint16_t)(1U << team->id);
        }
    }
}

void world_witness(const World *world, Witness *out) {
    out->exposures.count = out->recollections.count = 0;
    array_cover(&out->exposures, slot_count(world));
    memset(out->exposures.items, 0, out->exposures.count * sizeof(Exposure));
    for (int team = 0; team < MAX_TEAMS; team++) {
        if (world->teams[team]) {
            witness_team(world->teams[team], out);
        }
    }
}

const History *world_past(const World *world) {
    return &world->history;
}
