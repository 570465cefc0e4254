// What is selected, and the control groups.
#pragma once

#include "client/keys.h"
#include "client/session/snapshot.h"

typedef struct Tally {
    TypeId type;
    PlayerId player; // of the first
    uint32_t count;
    float health; // the mean, from 0 to 1
} Tally;

// A zeroed one is empty. It is the player's own things, or one other; a spectator may mix them.
typedef struct Selection {
    ThingIdArray things;
    ThingIdArray by_slot;
    ARRAY(Tally) tallies; // in order of type
    bool commandable;     // it is the player's own, and not empty
    ThingIdArray groups[GROUP_COUNT];
} Selection;

typedef enum SelectMode {
    SELECT_ONLY,
    SELECT_MORE,
    SELECT_TOGGLE, // takes them out if all are in, and else adds them
} SelectMode;

void selection_free(Selection *selection);

void selection_change(Selection *selection, const Snapshot *known, const ThingIdArray *things,
                      SelectMode mode);
// Drops what is gone, and counts again. Call it for each snapshot.
void selection_refresh(Selection *selection, const Snapshot *known);

// Leaves what a box round them means: the player's units, or failing those their structures, or
// failing those the first of the rest.
void selection_narrow_box(const Snapshot *known, ThingIdArray *things);

// The selected type whose products are on offer: a unit before a structure. May be NULL.
const ThingType *selection_maker(const Selection *selection, const Rules *rules);

static inline bool selection_has(const Selection *selection, ThingId id) {
    uint32_t slot = handle_index(id);
    return id != 0 && slot < selection->by_slot.count && selection->by_slot.items[slot] == id;
}

static inline float thing_health(const Thing *thing, const ThingType *type) {
    return (float)thing->hit_points / (float)type->hit_points;
}
