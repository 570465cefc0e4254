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
    if (weapon_of(world, shooter)->flight == FLIGHT_BALLISTIC) {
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

bool targeting_in_range(const World *world, const Entity *shooter, const Entity *target) {
    if (!knowledge_id(team_of(world, shooter), target)) {
        return false;
    }
    const Weapon *weapon = weapon_of(world, shooter);
    Fixed distance = targeting_distance(world, shooter, target);
    return distance <= weapon->range && (weapon->min_range == 0 || distance >= weapon->min_range);
}

typedef struct Hunt {
    const World *world;
    const Entity *shooter;
    const Team *team;
    Fixed min_range, range;
    bool only_armed;
    bool only_open;
    const Vec2 *barred_goal; // if set, it wants only barriers, and those nearer to this than it is
} Hunt;

static bool is_of_interest(const Hunt *hunt, const Entity *enemy) {
    if (!hunt->barred_goal) {
        return !enemy->type->barrier;
    }
    return enemy->type->barrier &&
           vec2_distance_squared(position_of(hunt->world, enemy), *hunt->barred_goal) <
               vec2_distance_squared(position_of(hunt->world, hunt->shooter), *hunt->barred_goal);
}

static bool is_quarry(void *user, SpatialId slot) {
    const Hunt *hunt = user;
    if (!hunt->team->id_by_slot[slot]) {
        return false;
    }
    const Entity *enemy = &hunt->world->entities[slot];
    Fixed distance = targeting_distance(hunt->world, hunt->shooter, enemy);
    return distance <= hunt->range && (hunt->min_range == 0 || distance >= hunt->min_range) &&
           is_of_interest(hunt, enemy) && knowledge_id(hunt->team, enemy) &&
           (!hunt->only_armed || (enemy->type->weapon != WEAPON_NONE && enemy->finished)) &&
           (!hunt->only_open ||
            targeting_line_is_open(hunt->world, hunt->shooter, position_of(hunt->world, enemy)));
}

static Entity *find_nearest(World *world, Hunt *hunt, SpatialId hint) {
    SpatialQuery query = {
        .centre = position_of(world, hunt->shooter),
        .radius = hunt->range + world->largest_radius,
        .filter = {is_quarry, hunt},
        .hint = hint,
    };
    Entity *nearest = NULL;
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *enemies = world->playing.items[i];
        if (coarse_mask_near(&hunt->team->enemies[enemies->id], query.centre,
                             query.radius + MASK_DRIFT)) {
            SpatialId slot = spatial_nearest(entity_team_spatial(world, enemies), &query);
            if (slot != SPATIAL_NONE) {
                nearest = &world->entities[slot];
                query.radius = vec2_distance(query.centre, world->positions[slot]);
            }
        }
    }
    return nearest;
}

Entity *targeting_find_enemy(World *world, Entity *shooter, Fixed range, bool only_armed) {
    const Weapon *weapon = weapon_of(world, shooter);
    Hunt hunt = {world, shooter, team_of(world, shooter), weapon->min_range, range, only_armed,
                 false, NULL};
    Entity *enemy = find_nearest(world, &hunt, shooter->combat.hint);
    if (!enemy) {
        return NULL;
    }
    shooter->combat.hint = slot_of(enemy);
    if (targeting_line_is_open(world, shooter, position_of(world, enemy))) {
        return enemy;
    }
    // Tracing a line to each is dear, so it is done only now, and only for those in range.
    hunt.only_open = true;
    hunt.range = MIN(range, weapon->range);
    return find_nearest(world, &hunt, shooter->combat.hint);
}

Entity *targeting_find_barrier(World *world, const Entity *shooter, Vec2 goal) {
    Hunt hunt = {world, shooter, team_of(world, shooter), .range = shooter->type->sight,
                 .barred_goal = &goal};
    return find_nearest(world, &hunt, shooter->combat.hint);
}

static bool is_hurt(void *user, SpatialId slot) {
    const World *world = user;
    return world->entities[slot].combat.hurt_until > world->tick;
}

const Entity *targeting_find_hurt_friend(World *world, const Entity *entity, Fixed range) {
    Team *team = team_of(world, entity);
    SpatialQuery query = {position_of(world, entity), range, {is_hurt, world}, slot_of(entity)};
    if (!coarse_mask_near(&team->hurt, query.centre, range + MASK_DRIFT)) {
        return NULL;
    }
    SpatialId slot = spatial_nearest(entity_team_spatial(world, team), &query);
    return slot == SPATIAL_NONE ? NULL : &world->entities[slot];
}
