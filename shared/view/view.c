#include "shared/view/view.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/view/placement.h"

typedef struct Slot {
    Thing thing; // its id is 0 while the slot is empty
    OrderArray orders;
} Slot;

struct View {
    ViewDef def;
    Tick tick;
    Standing standing;
    ARRAY(Slot) slots;
    // NULL until asked for.
    Spatial *spatial;
    Terrain *own_terrain;
    Ground *ground;
};

View *view_create(const ViewDef *def) {
    View *view = NEW(View);
    view->def = *def;
    view->standing.winner = TEAM_NONE;
    return view;
}

void view_destroy(View *view) {
    if (!view) {
        return;
    }
    for (uint32_t i = 0; i < view->slots.count; i++) {
        array_free(&view->slots.items[i].orders);
    }
    array_free(&view->slots);
    if (view->spatial) {
        spatial_destroy(view->spatial);
    }
    if (view->ground) {
        ground_destroy(view->ground);
    }
    terrain_destroy(view->own_terrain);
    free(view);
}

const ViewDef *view_def(const View *view) {
    return &view->def;
}

static const ThingType *type_of(const View *view, const Thing *thing) {
    return rules_type(view->def.rules, thing->type);
}

static void add_to_spatial(View *view, const Thing *thing) {
    if (view->spatial && !(thing->flags & THING_WRECK)) {
        spatial_add(view->spatial, handle_index(thing->id), thing->position,
                    type_of(view, thing)->radius);
    }
}

static bool blocks_ground(const View *view, const Thing *thing) {
    return type_of(view, thing)->structure && !(thing->flags & THING_WRECK);
}

static void add_to_ground(View *view, const Thing *thing) {
    if (view->ground && blocks_ground(view, thing)) {
        ground_block(view->ground, placement_cells(type_of(view, thing), thing->position));
    }
}

static void empty_slot(View *view, uint32_t index) {
    Slot *slot = &view->slots.items[index];
    if (slot->thing.id == 0) {
        return;
    }
    const ThingType *type = type_of(view, &slot->thing);
    if (view->spatial && !(slot->thing.flags & THING_WRECK)) {
        spatial_remove(view->spatial, index);
    }
    if (view->ground && blocks_ground(view, &slot->thing)) {
        ground_unblock(view->ground, placement_cells(type, slot->thing.position));
    }
    slot->thing.id = 0;
    slot->orders.count = 0;
}

void view_put(View *view, const Thing *thing) {
    Vec2 extent = map_extent(view->def.map);
    Thing fresh = *thing;
    fresh.position.x = CLAMP(fresh.position.x, 0, extent.x - 1);
    fresh.position.y = CLAMP(fresh.position.y, 0, extent.y - 1);

    uint32_t index = handle_index(fresh.id);
    array_cover(&view->slots, index);
    Slot *slot = &view->slots.items[index];
    bool moved = !vec2_equal(slot->thing.position, fresh.position);
    if (slot->thing.id != fresh.id || slot->thing.type != fresh.type ||
        (slot->thing.flags ^ fresh.flags) & THING_WRECK ||
        (moved && (type_of(view, &fresh)->structure || fresh.flags & THING_WRECK))) {
        empty_slot(view, index);
    }
    if (fresh.id == 0) {
        return;
    }
    if (slot->thing.id == 0) {
        add_to_spatial(view, &fresh);
        add_to_ground(view, &fresh);
    } else if (moved && view->spatial) {
        spatial_move(view->spatial, index, fresh.position);
    }
    fresh.first_order = 0;
    fresh.order_count = (uint16_t)slot->orders.count;
    slot->thing = fresh;
}

void view_remove(View *view, ThingId id) {
    if (view_thing(view, id)) {
        empty_slot(view, handle_index(id));
    }
}

void view_set_orders(View *view, ThingId id, const Order *orders, uint32_t count) {
    if (view_thing(view, id)) {
        Slot *slot = &view->slots.items[handle_index(id)];
        slot->orders.count = 0;
        array_append(&slot->orders, orders, MIN(count, UINT16_MAX));
        slot->thing.order_count = (uint16_t)slot->orders.count;
    }
}

void view_set_standing(View *view, Tick tick, const Standing *standing) {
    view->tick = tick;
    view->standing = *standing;
}

void view_apply(View *view, const Observation *observation) {
    view_set_standing(view, observation->tick, &observation->standing);
    uint32_t next = 0;
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        for (; next < MIN(handle_index(thing->id), view->slots.count); next++) {
            empty_slot(view, next);
        }
        view_put(view, thing);
        view_set_orders(view, thing->id, observation_orders(observation, thing),
                        thing->order_count);
        next = handle_index(thing->id) + 1;
    }
    for (; next < view->slots.count; next++) {
        empty_slot(view, next);
    }
}

Tick view_tick(const View *view) {
    return view->tick;
}

const Standing *view_standing(const View *view) {
    return &view->standing;
}

const Thing *view_slot(const View *view, uint32_t index) {
    bool filled = index < view->slots.count && view->slots.items[index].thing.id != 0;
    return filled ? &view->slots.items[index].thing : NULL;
}

uint32_t view_slot_count(const View *view) {
    return view->slots.count;
}

const Thing *view_thing(const View *view, ThingId id) {
    const Thing *thing = view_slot(view, handle_index(id));
    return thing && thing->id == id ? thing : NULL;
}

const Order *view_orders(const View *view, const Thing *thing) {
    return view->slots.items[handle_index(thing->id)].orders.items;
}

bool view_is_enemy(const View *view, const Thing *thing) {
    return view->def.team != TEAM_ALL && !(thing->flags & THING_WRECK) &&
           view->def.lineup.teams[thing->player] != view->def.team;
}

void view_snapshot(const View *view, Observation *out) {
    out->tick = view->tick;
    out->standing = view->standing;
    out->things.count = out->orders.count = 0;
    for (uint32_t i = 0; i < view->slots.count; i++) {
        const Slot *slot = &view->slots.items[i];
        if (slot->thing.id != 0) {
            array_push(&out->things, slot->thing);
            array_last(&out->things).first_order = slot->orders.count ? out->orders.count : 0;
            array_append(&out->orders, slot->orders.items, slot->orders.count);
        }
    }
}

static void add_all(View *view, void (*add)(View *, const Thing *)) {
    for (uint32_t i = 0; i < view->slots.count; i++) {
        if (view->slots.items[i].thing.id != 0) {
            add(view, &view->slots.items[i].thing);
        }
    }
}

Spatial *view_spatial(View *view) {
    if (!view->spatial) {
        view->spatial = spatial_create(SPATIAL_DELAUNAY, map_extent(view->def.map));
        add_all(view, add_to_spatial);
    }
    return view->spatial;
}

const Terrain *view_terrain(View *view) {
    if (!view->def.terrain && !view->own_terrain) {
        view->own_terrain = terrain_create(view->def.map, placement_widths(view->def.rules));
    }
    return view->def.terrain ? view->def.terrain : view->own_terrain;
}

Ground *view_ground(View *view) {
    if (!view->ground) {
        view->ground = ground_create(view_terrain(view));
        add_all(view, add_to_ground);
    }
    return view->ground;
}
