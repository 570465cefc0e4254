// What is selected, and the control groups.
#pragma once

#include "client/play/verbs.h"
#include "client/session/snapshot.h"

typedef struct Tally {
    TypeId type;
    PlayerId player; // of the first
    uint32_t count;
    float health;   // the mean, from 0 to 1
    uint16_t flags; // that all of them have
} Tally;

// A zeroed one is empty. It is the player's own things, or one other, which may be a wreck or a
// blip; a spectator may mix players.
typedef struct Selection {
    ThingIdArray things;
    ThingIdArray by_slot;
    ARRAY(Tally) tallies; // in order of type
    bool commandable;     // it is the player's own, and not empty
    bool narrowed;        // orders go only to the subgroup
    TypeId subgroup;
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

// Moves on to the next subgroup, or to the whole after the last.
void selection_step(Selection *selection, bool backward);

// Makes a control group of it, or adds it to one.
void selection_store(Selection *selection, uint32_t group, bool adding);
// Drops from a group what is gone.
void selection_prune_group(Selection *selection, const Snapshot *known, uint32_t group);

// NULL if none of that type is selected.
const Tally *selection_tally(const Selection *selection, TypeId type);
// Adds those of a type to `out`.
void selection_gather(const Selection *selection, const Snapshot *known, TypeId type,
                      ThingIdArray *out);
// Of those that take orders and that the verb suits: how many, and the flags that all have.
uint32_t selection_count(const Selection *selection, const Snapshot *known, Verb verb);
uint16_t selection_flags(const Selection *selection, const Snapshot *known, Verb verb);

// Whether the selected things of that type take the player's orders.
static inline bool selection_commands(const Selection *selection, TypeId type) {
    return selection->commandable && (!selection->narrowed || selection->subgroup == type);
}

// The selected type whose products are on offer: a unit before a structure. May be NULL.
const ThingType *selection_maker(const Selection *selection, const Rules *rules);

static inline bool selection_has(const Selection *selection, ThingId id) {
    uint32_t slot = handle_index(id);
    return id != 0 && slot < selection->by_slot.count && selection->by_slot.items[slot] == id;
}

static inline float thing_health(const Thing *thing, const ThingType *type) {
    return (float)thing->hit_points / (float)type->hit_points;
}
