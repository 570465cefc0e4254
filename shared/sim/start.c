#include "shared/sim/start.h"

#include "shared/base/macros.h"
#include "shared/content/map_check.h"
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/objective.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/walls.h"
#include "shared/view/placement.h"

enum {
    WIDEST_BASE = 40
}; // metres from the first thing

static bool is_vacant(World *world, const ThingType *type, Vec2 position) {
    spatial_within(world->spatial,
                   &(SpatialQuery){.centre = position, .radius = type->radius + METRE / 2},
                   &world->scratch.found);
    return world->scratch.found.count == 0 &&
           (!type->structure ||
            placement_check(world->def.map, world->ground, type, position) == REFUSAL_NONE);
}

// The first vacant place in growing rings round the start, on the side toward the map's middle.
static bool find_room(World *world, const ThingType *type, Vec2 start, Vec2 *out) {
    Vec2 middle = vec2_scale(map_extent(world->def.map), 1, 2);
    Vec2Array *places = &world->scratch.points;
    for (int32_t ring = 1; ring <= WIDEST_BASE; ring++) {
        surroundings_find(world->ground, cell_rect_around(start, ring * METRE), type, places);
        Vec2 front = vec2_add(start, vec2_with_length(vec2_sub(middle, start), 2 * ring * METRE));
        while (places->count > 0) {
            uint32_t nearest = surroundings_nearest(places, front);
            *out = places->items[nearest];
            if (is_vacant(world, type, *out)) {
                return true;
            }
            array_remove_swap(places, nearest);
        }
    }
    return false;
}

// The start itself, or the first vacant site in growing rings round it.
static bool find_site(World *world, const ThingType *type, Vec2 start, Vec2 *out) {
    for (int32_t ring = 0; ring <= WIDEST_BASE; ring += 2) {
        for (int32_t turn = 0; turn < FULL_TURN; turn += FULL_TURN / 16) {
            Vec2 offset = direction_times(angle_direction((Angle)turn), (float)(ring * METRE));
            *out = placement_snap(world->def.map, type, vec2_add(start, offset));
            if (is_vacant(world, type, *out)) {
                return true;
            }
        }
    }
    return false;
}

static bool start_player(World *world, PlayerId player) {
    const Rules *rules = world->def.rules;
    Vec2 start = world->def.map->starts.items[player];
    economy_set_money(&world->players[player], rules->start_money);
    for (uint32_t i = 0; i < rules->start_types.count; i++) {
        EntityDef def = {.player = player, .type = rules->start_types.items[i], .position = start};
        const ThingType *type = rules_type(rules, def.type);
        bool placed = type->structure ? find_site(world, type, start, &def.position)
                                      : type->flies || find_room(world, type, start, &def.position);
        if (!placed) {
            return false;
        }
        objective_offer_subject(world, entity_create(world, &def));
    }
    return true;
}

bool start_players(World *world, Error *error) {
    const Map *map = world->def.map;
    uint32_t count = world->def.lineup.player_count;
    if (map->starts.count < count) {
        return error_set(error, "the map %s has %u starts, too few for %u players", map->name,
                         map->starts.count, count);
    }
    if (world->def.rules->start_types.count > world->team_limit / count) {
        return error_set(error, "the players would begin with more than a team may have");
    }
    for (PlayerId player = 0; player < world->def.lineup.player_count; player++) {
        if (!start_player(world, player)) {
            return error_set(error, "the map %s has no room for a base at start %d", map->name,
                             player + 1);
        }
    }
    return true;
}

// In a scenario the players are the script's. Otherwise a unit goes with its player's start.
static PlayerId owner_of(const World *world, const PlacedUnit *unit) {
    const Vec2Array *starts = &world->def.map->starts;
    for (uint32_t seat = 0; !world->def.empty && seat < starts->count; seat++) {
        if (vec2_equal(starts->items[seat], unit->home)) {
            return (PlayerId)seat;
        }
    }
    return unit->player;
}

// Gives the cause if it cannot.
static const char *place_unit(World *world, const PlacedUnit *unit, PlayerId owner) {
    EntityDef def = {.player = owner,
                     .type = rules_find_type(world->def.rules, unit->type),
                     .position = unit->position,
                     .facing = unit->facing};
    const ThingType *type = rules_type(world->def.rules, def.type);
    if (world->entity_count >= world->def.max_things) {
        return "the match is full";
    }
    if (type->structure) {
        def.position = placement_snap(world->def.map, type, def.position);
        if (placement_check(world->def.map, world->ground, type, def.position) != REFUSAL_NONE) {
            return type->on_deposit ? "it needs a free deposit" : "its site is not free";
        }
    } else if (!type->flies && !walls_fit(world->ground, type->radius, def.position) &&
               !ground_nearest_standing(world->ground, ground_width_for(type->radius), def.position,
                                        &def.position)) {
        return "the map has no room for it";
    }
    entity_create(world, &def);
    return NULL;
}

bool start_placed_units(World *world, Error *error) {
    const Map *map = world->def.map;
    Faults faults = {0};
    map_check_units(map, world->def.rules, &faults);
    for (uint32_t i = 0; faults.count == 0 && i < map->units.count; i++) {
        const PlacedUnit *unit = &map->units.items[i];
        PlayerId owner = owner_of(world, unit);
        const char *cause =
            owner < world->def.lineup.player_count ? place_unit(world, unit, owner) : NULL;
        if (cause) {
            faults_add(&faults, map->path, unit->line, "cannot place the %s: %s", unit->type,
                       cause);
        }
    }
    return faults_finish(&faults, error);
}
