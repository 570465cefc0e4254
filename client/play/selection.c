#include "client/play/selection.h"

void selection_free(Selection *selection) {
    array_free(&selection->things);
    array_free(&selection->by_slot);
    array_free(&selection->tallies);
    for (int i = 0; i < GROUP_COUNT; i++) {
        array_free(&selection->groups[i]);
    }
}

static bool is_own(const Snapshot *known, const Thing *thing) {
    return !thing_is_trace(thing) &&
           (known->player == PLAYER_NONE || thing->player == known->player);
}

static void unmark(Selection *selection, ThingId id) {
    if (selection_has(selection, id)) {
        selection->by_slot.items[handle_index(id)] = 0;
    }
}

static void add(Selection *selection, const Snapshot *known, ThingId id) {
    if (!selection_has(selection, id) && observation_find(&known->observation, id)) {
        array_cover(&selection->by_slot, handle_index(id));
        selection->by_slot.items[handle_index(id)] = id;
        array_push(&selection->things, id);
    }
}

void selection_change(Selection *selection, const Snapshot *known, const ThingIdArray *things,
                      SelectMode mode) {
    bool removing = mode == SELECT_TOGGLE;
    for (uint32_t i = 0; removing && i < things->count; i++) {
        removing = selection_has(selection, things->items[i]);
    }
    while (mode == SELECT_ONLY && selection->things.count > 0) {
        unmark(selection, array_pop(&selection->things));
    }
    for (uint32_t i = 0; i < things->count; i++) {
        if (removing) {
            unmark(selection, things->items[i]);
        } else {
            add(selection, known, things->items[i]);
        }
    }
    selection->narrowed = false;

    selection_refresh(selection, known);
}

static void count_in(Selection *selection, const Thing *thing, const ThingType *type) {
    uint32_t place = 0;
    while (place < selection->tallies.count &&
           selection->tallies.items[place].type != thing->type) {
        place++;
    }
    if (place == selection->tallies.count) {
        array_push(&selection->tallies,
                   (Tally){.type = thing->type, .player = thing->player, .flags = thing->flags});
    }
    Tally *tally = &selection->tallies.items[place];
    tally->count++;
    tally->flags &= thing->flags;
    tally->health += (thing_health(thing, type) - tally->health) / (float)tally->count;
}

static int compare_tallies(const void *a, const void *b) {
    return COMPARE(((const Tally *)a)->type, ((const Tally *)b)->type);
}

// Somebody else's thing, or a trace, can be looked at only by itself.
void selection_refresh(Selection *selection, const Snapshot *known) {
    bool alone = selection->things.count == 1;
    uint32_t kept = 0;
    selection->tallies.count = 0;
    selection->commandable = false;
    for (uint32_t i = 0; i < selection->things.count; i++) {
        ThingId id = selection->things.items[i];
        const Thing *thing = observation_find(&known->observation, id);
        if (thing && selection_has(selection, id) && (alone || is_own(known, thing))) {
            selection->things.items[kept++] = id;
            selection->commandable = thing->player == known->player && !thing_is_trace(thing);
            count_in(selection, thing, snapshot_type(known, thing));
        } else {
            unmark(selection, id);
        }
    }
    selection->things.count = kept;
    array_sort(&selection->tallies, compare_tallies);
    selection->narrowed &=
        selection->tallies.count > 1 && selection_tally(selection, selection->subgroup);
}

const Tally *selection_tally(const Selection *selection, TypeId type) {
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        if (selection->tallies.items[i].type == type) {
            return &selection->tallies.items[i];
        }
    }
    return NULL;
}

void selection_step(Selection *selection, bool backward) {
    uint32_t whole = selection->tallies.count;
    if (whole > 1) {
        uint32_t place = selection->narrowed
                             ? (uint32_t)(selection_tally(selection, selection->subgroup) -
                                          selection->tallies.items)
                             : whole;
        place = (place + (backward ? whole : 1)) % (whole + 1);
        selection->narrowed = place < whole;
        selection->subgroup = selection->tallies.items[place % whole].type;
    }
}

void selection_store(Selection *selection, uint32_t group, bool adding) {
    ThingIdArray *things = &selection->groups[group];
    uint32_t kept = 0;
    for (uint32_t i = 0; adding && i < things->count; i++) {
        if (!selection_has(selection, things->items[i])) {
            things->items[kept++] = things->items[i];
        }
    }
    things->count = kept;
    array_append(things, selection->things.items, selection->things.count);
}

void selection_prune_group(Selection *selection, const Snapshot *known, uint32_t group) {
    ThingIdArray *things = &selection->groups[group];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const Thing *thing = observation_find(&known->observation, things->items[i]);
        if (thing && is_own(known, thing)) {
            things->items[kept++] = thing->id;
        }
    }
    things->count = kept;
}

void selection_gather(const Selection *selection, const Snapshot *known, TypeId type,
                      ThingIdArray *out) {
    for (uint32_t i = 0; i < selection->things.count; i++) {
        ThingId id = selection->things.items[i];
        if (observation_find(&known->observation, id)->type == type) {
            array_push(out, id);
        }
    }
}

static Tally sum_up(const Selection *selection, const Rules *rules, Verb verb) {
    Tally sum = {0};
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        const Tally *tally = &selection->tallies.items[i];
        if (selection_commands(selection, tally->type) &&
            verb_suits(verb, rules, rules_type(rules, tally->type))) {
            sum.flags = sum.count ? sum.flags & tally->flags : tally->flags;
            sum.count += tally->count;
        }
    }
    return sum;
}

uint32_t selection_count(const Selection *selection, const Snapshot *known, Verb verb) {
    return sum_up(selection, known->rules, verb).count;
}

uint16_t selection_flags(const Selection *selection, const Snapshot *known, Verb verb) {
    return sum_up(selection, known->rules, verb).flags;
}

enum {
    RANK_OTHER,
    RANK_STRUCTURE,
    RANK_UNIT
};

void selection_narrow_box(const Snapshot *known, ThingIdArray *things) {
    int best = RANK_OTHER;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const Thing *thing = observation_find(&known->observation, things->items[i]);
        int rank = !is_own(known, thing)                    ? RANK_OTHER
                   : snapshot_type(known, thing)->structure ? RANK_STRUCTURE
                                                            : RANK_UNIT;
        if (rank > best) {
            best = rank;
            kept = 0;
        }
        if (rank == best) {
            things->items[kept++] = thing->id;
        }
    }
    things->count = best == RANK_OTHER ? MIN(kept, 1) : kept;
}

const ThingType *selection_maker(const Selection *selection, const Rules *rules) {
    const ThingType *maker = NULL;
    for (uint32_t i = 0; i < selection->tallies.count; i++) {
        TypeId id = selection->tallies.items[i].type;
        const ThingType *type = rules_type(rules, id);
        // Of two structures, the one with more to offer.
        if (selection_commands(selection, id) && type->builds.count > 0 &&
            (!maker || (maker->structure &&
                        (!type->structure || type->builds.count > maker->builds.count)))) {
            maker = type;
        }
    }
    return maker;
}
