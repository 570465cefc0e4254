// The nearest enemy is a walk in that enemy's own triangulation, from the last answer. A unit with
// no enemy in sight nearby never gets as far as asking.
#include "shared/sim/targeting.h"

#include "shared/sim/coarse_mask.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"

// How far an entity can have moved since a coarse mask was drawn, pushes included.
enum {
    MASK_DRIFT = SIGHT_PERIOD * 2 * RULES_MAX_UNIT_SPEED
};

int targeting_shot_level(const World *world, Vec2 from, Vec2 to) {
    return MAX(map_cell_at(world->def.map, from).level, map_cell_at(world->def.map, to).level);
}

bool targeting_line_is_open(const World *world, const Entity *shooter, Vec2 to) {
    if (weapon_of(world, shooter)->flight == FLIGHT_BALLISTIC || shooter->type->flies) {
        return true;
    }
    Vec2 from = position_of(world, shooter);
    Vec2 along = vec2_sub(to, from);
    int32_t steps = MAX(abs(along.x), abs(along.y)) / METRE + 1;
    Vec2 step = {along.x / steps, along.y / steps};
    int level = targeting_shot_level(world, from, to);
    for (Vec2 point = from; steps-- > 0; point = vec2_add(point, step)) {
        if (targeting_cell_stops_shot(map_cell_at(world->def.map, point), level)) {
            return false;
        }
    }
    return true;
}

bool targeting_is_exposed(const World *world, const Entity *shooter, const Entity *target) {
    return target->type->flies ||
           targeting_line_is_open(world, shooter, position_of(world, target));
}

bool targeting_in_range(const World *world, const Entity *shooter, const Entity *target) {
    if (!knowledge_id(team_of(world, shooter), target)) {
        return false;
    }
    const Weapon *weapon = weapon_of(world, shooter);
    Fixed distance = targeting_distance(world, shooter, target);
    return distance <= weapon->range && (weapon->min_range == 0 || distance >= weapon->min_range);
}

typedef enum Quarry {
    QUARRY_ANY, // but barriers
    QUARRY_THREAT,
    QUARRY_BARRIER, // that is nearer to the hunt's point than the hunter is
    QUARRY_IN_CIRCLE,
} Quarry;

typedef struct Hunt {
    const World *world;
    const Entity *hunter;
    const Team *team;
    Quarry quarry;
    Targets targets;
    Fixed min_range, range;
    bool only_exposed;
    Vec2 point;
    Fixed radius;
} Hunt;

static bool is_of_interest(const Hunt *hunt, const Entity *enemy) {
    Vec2 position = position_of(hunt->world, enemy);
    switch (hunt->quarry) {
    case QUARRY_THREAT:
        return !enemy->type->barrier && targeting_threatens(hunt->world, enemy, hunt->hunter);
    case QUARRY_BARRIER:
        return enemy->type->barrier &&
               vec2_distance_squared(position, hunt->point) <
                   vec2_distance_squared(position_of(hunt->world, hunt->hunter), hunt->point);
    case QUARRY_IN_CIRCLE:
        return vec2_within(position, hunt->point, hunt->radius);
    default:
        return !enemy->type->barrier;
    }
}

static bool is_quarry(void *user, SpatialId slot) {
    const Hunt *hunt = user;
    if (!hunt->team->id_by_slot[slot]) {
        return false;
    }
    const Entity *enemy = &hunt->world->entities[slot];
    Fixed distance = targeting_distance(hunt->world, hunt->hunter, enemy);
    return distance <= hunt->range && (hunt->min_range == 0 || distance >= hunt->min_range) &&
           is_of_interest(hunt, enemy) && knowledge_id(hunt->team, enemy) &&
           (!hunt->only_exposed || targeting_is_exposed(hunt->world, hunt->hunter, enemy));
}

// Narrows the query to what it finds, and gives that, or else `nearest`.
static Entity *search_team(World *world, Team *team, Targets targets, SpatialQuery *query,
                           Entity *nearest) {
    Layer first = targets == TARGETS_AIR ? LAYER_SKY : LAYER_GROUND;
    Layer last = targets == TARGETS_GROUND || world->flyer_count == 0 ? LAYER_GROUND : LAYER_SKY;
    for (Layer layer = first; layer <= last; layer++) {
        SpatialId slot = spatial_nearest(entity_team_index(world, team, layer), query);
        if (slot != SPATIAL_NONE) {
            nearest = &world->entities[slot];
            query->radius = vec2_distance(query->centre, world->positions[slot]);
        }
    }
    return nearest;
}

static Entity *find_nearest_to(World *world, Hunt *hunt, Vec2 centre, Fixed radius) {
    SpatialQuery query = {centre, radius, {is_quarry, hunt}, hunt->hunter->combat.hint};
    Entity *nearest = NULL;
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *enemies = world->playing.items[i];
        if (coarse_mask_near(&hunt->team->enemies[enemies->id], query.centre,
                             query.radius + MASK_DRIFT)) {
            nearest = search_team(world, enemies, hunt->targets, &query, nearest);
        }
    }
    return nearest;
}

static Entity *find_nearest(World *world, Hunt *hunt) {
    return find_nearest_to(world, hunt, position_of(world, hunt->hunter),
                           hunt->range + world->largest_radius);
}

static Hunt hunt_for(const World *world, const Entity *hunter, Quarry quarry, Targets targets,
                     Fixed range) {
    return (Hunt){world, hunter, team_of(world, hunter), quarry, targets, .range = range};
}

Entity *targeting_find_enemy(World *world, Entity *shooter, Fixed range, bool only_threats) {
    const Weapon *weapon = weapon_of(world, shooter);
    Hunt hunt =
        hunt_for(world, shooter, only_threats ? QUARRY_THREAT : QUARRY_ANY, weapon->targets, range);
    hunt.min_range = weapon->min_range;
    Entity *enemy = find_nearest(world, &hunt);
    if (!enemy) {
        return NULL;
    }
    shooter->combat.hint = slot_of(enemy);
    if (targeting_is_exposed(world, shooter, enemy)) {
        return enemy;
    }
    // Tracing a line to each is dear, so it is done only now, and only for those in range.
    hunt.only_exposed = true;
    hunt.range = MIN(range, weapon->range);
    return find_nearest(world, &hunt);
}

Entity *targeting_find_in_circle(World *world, const Entity *shooter, Vec2 centre, Fixed radius) {
    Hunt hunt = hunt_for(world, shooter, QUARRY_IN_CIRCLE, weapon_of(world, shooter)->targets,
                         vec2_distance(position_of(world, shooter), centre) + radius);
    hunt.point = centre;
    hunt.radius = radius;
    // From the shooter, an empty circle would cost a walk through every enemy round it.
    return find_nearest_to(world, &hunt, centre, radius) ? find_nearest(world, &hunt) : NULL;
}

Entity *targeting_find_any(World *world, const Entity *entity, Fixed range, bool only_threats) {
    Hunt hunt =
        hunt_for(world, entity, only_threats ? QUARRY_THREAT : QUARRY_ANY, TARGETS_BOTH, range);
    return find_nearest(world, &hunt);
}

Entity *targeting_find_barrier(World *world, const Entity *shooter, Vec2 goal) {
    Hunt hunt = hunt_for(world, shooter, QUARRY_BARRIER, TARGETS_GROUND, shooter->type->sight);
    hunt.point = goal;
    return find_nearest(world, &hunt);
}

Entity *targeting_find_friend(World *world, Team *team, SpatialQuery query) {
    return search_team(world, team, TARGETS_BOTH, &query, NULL);
}

typedef struct Rescue {
    const World *world;
    const Weapon *weapon;
} Rescue;

static bool needs_help(void *user, SpatialId slot) {
    const Rescue *rescue = user;
    const Combat *combat = &rescue->world->entities[slot].combat;
    return combat->hurt_until > rescue->world->tick &&
           weapon_reaches(rescue->weapon, combat->threat_flies);
}

const Entity *targeting_find_hurt_friend(World *world, const Entity *entity, Fixed range) {
    Team *team = team_of(world, entity);
    Rescue rescue = {world, weapon_of(world, entity)};
    SpatialQuery query = {
        position_of(world, entity), range, {needs_help, &rescue}, slot_of(entity)};
    return coarse_mask_near(&team->hurt, query.centre, range + MASK_DRIFT)
               ? targeting_find_friend(world, team, query)
               : NULL;
}
