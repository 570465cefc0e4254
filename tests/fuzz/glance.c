#include "tests/fuzz/glance.h"

#include "client/session/outlook.h"
#include "shared/base/memory.h"

enum {
    STEPS = 5
};

void glance_at(View *view) {
    Watch watch = {.debugging = true};
    for (uint32_t i = 0; i < view_slot_count(view) && watch.count < MAX_WATCHED; i++) {
        if (view_slot(view, i)) {
            watch.things[watch.count++] = view_slot(view, i)->id;
        }
    }
    Outlook *outlook = outlook_create(view);
    outlook_watch(outlook, &watch);
    for (int step = 0; step < STEPS; step++) {
        outlook_step(outlook);
    }
    TypeId structure = (TypeId)(view_def(view)->rules->types.count - 1);
    outlook_probe(outlook, (Probe){{20 * METRE, 12 * METRE}, 9 * METRE, .placing = structure});
    Snapshot *snapshot = NEW(Snapshot);
    outlook_report(outlook, snapshot);
    snapshot_destroy(snapshot);
    outlook_destroy(outlook);
}
