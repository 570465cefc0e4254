#include "client/play/census.h"

#include <string.h>

#include "client/play/verbs.h"

bool thing_is_idle_builder(const Snapshot *known, const Thing *thing) {
    return thing_is_own(known, thing) && thing->flags & THING_IDLE &&
           type_is_builder(snapshot_type(known, thing));
}

void census_take(Census *census, const Snapshot *known) {
    array_cover(&census->finished, known->rules->types.count);
    memset(census->finished.items, 0, census->finished.count * sizeof(uint32_t));
    census->soldiers = census->idle_builders = census->flyers.count = 0;
    for (uint32_t i = 0; i < known->observation.things.count; i++) {
        const Thing *thing = &known->observation.things.items[i];
        if (snapshot_type(known, thing)->flies && !thing_is_trace(thing)) {
            array_push(&census->flyers, i);
        }
        if (thing_is_own(known, thing) && thing->flags & THING_FINISHED) {
            census->finished.items[thing->type]++;
            census->soldiers += type_is_soldier(snapshot_type(known, thing));
            census->idle_builders += thing_is_idle_builder(known, thing);
        }
    }
}

void census_free(Census *census) {
    array_free(&census->finished);
    array_free(&census->flyers);
}

const ThingType *census_lack(const Census *census, const Rules *rules, TypeId type) {
    TypeId needed = rules_type(rules, type)->prerequisite;
    return needed != TYPE_NONE && census->finished.items[needed] == 0 ? rules_type(rules, needed)
                                                                      : NULL;
}
