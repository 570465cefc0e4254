// What one team knows, kept up to date from whole observations or from a network's pieces, with the
// spatial index and the walkable ground that follow from it. For one thread.
#pragma once

#include "shared/path/ground.h"
#include "shared/spatial/spatial.h"
#include "shared/view/observation.h"

typedef struct View View;

// What a view is of. The rules, the map and the terrain must outlive it.
typedef struct ViewDef {
    const Rules *rules;
    const Map *map;
    Lineup lineup;
    TeamId team;            // or TEAM_ALL
    PlayerId player;        // or PLAYER_NONE
    const Terrain *terrain; // of those, to share; with NULL, the view prepares its own
} ViewDef;

View *view_create(const ViewDef *def);
void view_destroy(View *view);
const ViewDef *view_def(const View *view);

// Makes the view equal to an observation.
void view_apply(View *view, const Observation *observation);

// Or piece by piece. Players must be valid, and types too but for a blip's; positions are clamped
// to the map. A thing takes the place of any other with the same handle_index. Its order fields are
// ignored.
void view_put(View *view, const Thing *thing);
void view_remove(View *view, ThingId id);
void view_set_orders(View *view, ThingId id, const Order *orders, uint32_t count);
void view_set_standing(View *view, Tick tick, const Standing *standing);

Tick view_tick(const View *view);
const Standing *view_standing(const View *view);

// Pointers last until the view changes. Things are NULL where there is none.
const Thing *view_thing(const View *view, ThingId id);
const Order *view_orders(const View *view, const Thing *thing);
// By handle_index, from 0 up to view_slot_count.
const Thing *view_slot(const View *view, uint32_t index);
uint32_t view_slot_count(const View *view);

// A blip is one, and a wreck is not.
bool view_is_enemy(const View *view, const Thing *thing);

// A copy that another thread can keep.
void view_snapshot(const View *view, Observation *out);

// For queries only. A SpatialId is a slot, and wrecks are in neither. Each is made when it is first
// asked for.
Spatial *view_spatial(View *view);
const Terrain *view_terrain(View *view);
Ground *view_ground(View *view);
