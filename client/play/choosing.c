#include "client/play/choosing.h"

#include "client/play/picking.h"

typedef bool ThingTest(const Play *play, const Thing *thing);

static const double DOUBLE_TAP = 0.4;

void choose_one(Play *play, ThingId id, SelectMode mode) {
    play->things.count = 0;
    array_push(&play->things, id);
    play_select(play, &play->things, mode);
}

void choose_in_box(Play *play, GuiRect box, SelectMode mode) {
    picking_box(play, box, &play->things);
    selection_narrow_box(play->known, &play->things);
    play_select(play, &play->things, mode);
}

void choose_alike(Play *play, const Thing *example, SelectMode mode) {
    ThingIdArray *things = &play->things;
    picking_box(play, (GuiRect){0, 0, play->surface.size.x, play->surface.size.y}, things);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        const Thing *thing = observation_find(&play->known->observation, things->items[i]);
        if (thing->type == example->type && thing->player == example->player) {
            things->items[kept++] = thing->id;
        }
    }
    things->count = kept;
    selection_narrow_box(play->known, things);
    play_select(play, things, mode);
}

void choose_within(Play *play, TypeId type, bool drop) {
    play->things.count = 0;
    selection_gather(&play->selection, play->known, type, &play->things);
    play_select(play, &play->things, drop ? SELECT_TOGGLE : SELECT_ONLY);
}

// At the thing nearest to their middle, which for two far squads is not the empty ground between.
static void look_at_selection(Play *play) {
    const ThingIdArray *things = &play->selection.things;
    vec2s middle = {0};
    for (uint32_t i = 0; i < things->count; i++) {
        vec2s at = motion_pose(&play->motion, things->items[i]).at;
        middle.x += at.x / (float)things->count;
        middle.y += at.y / (float)things->count;
    }
    float nearest = INFINITY;
    vec2s best = {{play->camera.focus.x, play->camera.focus.y}};
    for (uint32_t i = 0; i < things->count; i++) {
        vec2s at = motion_pose(&play->motion, things->items[i]).at;
        float distance = hypotf(at.x - middle.x, at.y - middle.y);
        best = distance < nearest ? at : best;
        nearest = MIN(nearest, distance);
    }
    camera_look_at(&play->camera, best.x, best.y);
}

// With nothing to call up, the selection stays.
static void recall(Play *play, const ThingIdArray *things, SelectMode mode, Hotkey hotkey) {
    if (things->count > 0) {
        play_select(play, things, mode);
        if (play->recalled == hotkey && play->now < play->recalled_at + DOUBLE_TAP) {
            look_at_selection(play);
        }
        play->recalled = hotkey;
        play->recalled_at = play->now;
    }
}

static void recall_all(Play *play, ThingTest *test, SelectMode mode, Hotkey hotkey) {
    const ThingArray *things = &play->known->observation.things;
    play->things.count = 0;
    for (uint32_t i = 0; i < things->count; i++) {
        if (thing_is_own(play->known, &things->items[i]) && test(play, &things->items[i])) {
            array_push(&play->things, things->items[i].id);
        }
    }
    recall(play, &play->things, mode, hotkey);
}

static bool is_soldier(const Play *play, const Thing *thing) {
    return type_is_soldier(snapshot_type(play->known, thing));
}

static bool is_factory(const Play *play, const Thing *thing) {
    const ThingType *type = snapshot_type(play->known, thing);
    return type_is_factory(type) && !type->headquarters;
}

static bool is_idle_builder(const Play *play, const Thing *thing) {
    return thing_is_idle_builder(play->known, thing);
}

static bool is_of_selected_type(const Play *play, const Thing *thing) {
    return selection_tally(&play->selection, thing->type) &&
           selection_commands(&play->selection, thing->type);
}

void choose_army(Play *play, SelectMode mode) {
    recall_all(play, is_soldier, mode, HOTKEY_ARMY);
}

void choose_factories(Play *play, SelectMode mode) {
    recall_all(play, is_factory, mode, HOTKEY_FACTORIES);
}

void choose_same_types(Play *play) {
    recall_all(play, is_of_selected_type, SELECT_ONLY, HOTKEY_SAME_TYPE);
}

void choose_group(Play *play, uint32_t number, bool shift, bool control) {
    if (control) {
        selection_store(&play->selection, number, shift);
    } else {
        selection_prune_group(&play->selection, play->known, number);
        recall(play, &play->selection.groups[number], shift ? SELECT_MORE : SELECT_ONLY,
               HOTKEY_GROUP_1 + number);
    }
}

void choose_idle_builder(Play *play, bool all) {
    if (all) {
        recall_all(play, is_idle_builder, SELECT_ONLY, HOTKEY_IDLE_BUILDER);
        return;
    }
    const Observation *observation = &play->known->observation;
    const Thing *last = observation_find(observation, play->last_idle);
    uint32_t first = last ? (uint32_t)(last - observation->things.items) + 1 : 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[(first + i) % observation->things.count];
        if (thing_is_idle_builder(play->known, thing)) {
            play->last_idle = thing->id;
            choose_one(play, thing->id, SELECT_ONLY);
            play_look_at(play, thing->position);
            return;
        }
    }
}

void choose_next_subgroup(Play *play, bool backward) {
    selection_step(&play->selection, backward);
    play_note_selection(play);
}
