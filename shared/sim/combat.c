#include "shared/sim/combat.h"

#include "shared/base/macros.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/projectiles.h"
#include "shared/sim/senses.h"
#include "shared/sim/stance.h"
#include "shared/sim/targeting.h"
#include "shared/sim/travel.h"

enum {
    AIMING_TICKS = 4,
    CHASE_DISTANCE = 12 * METRE, // beyond its range, where an enemy is worth going for
    CLOSE_IN = 3 * METRE / 2,    // how far inside its range it stops
    HELP_DISTANCE = 32 * METRE,
    LEASH = 44 * METRE, // from its post
    ERRAND_TICKS = 6 * TICKS_PER_SECOND,
    GRUDGE_TICKS = 5 * TICKS_PER_SECOND, // which outlasts a reload
};

void combat_point_at(World *world, Entity *entity, Vec2 point) {
    Vec2 way = vec2_sub(point, position_of(world, entity));
    entity->aim = angle_of((float)way.x, (float)way.y);
    Body *body = body_of(world, entity);
    if (entity->type->flies && body->mode != BODY_DRIVING) {
        body->wish = angle_direction(entity->aim);
    }
}

static void pull_trigger(World *world, Entity *entity) {
    Combat *combat = &entity->combat;
    if (!combat->firing) {
        combat->firing = true;
        schedule(world, MAX(combat->loaded_at, world->tick + AIMING_TICKS) - world->tick,
                 ACTION_FIRE, entity->id, 0);
    }
}

static void take_aim(World *world, Entity *entity, const Entity *target) {
    entity->combat.target = target ? target->id : 0;
    entity->combat.shelling = false;
    if (target) {
        combat_point_at(world, entity, position_of(world, target));
        pull_trigger(world, entity);
    }
}

static bool can_shell(const World *world, const Entity *entity, Vec2 point) {
    const Weapon *weapon = weapon_of(world, entity);
    Fixed distance = vec2_distance(position_of(world, entity), point);
    return distance <= weapon->range && distance >= weapon->min_range &&
           targeting_line_is_open(world, entity, point);
}

void combat_fire(World *world, Entity *entity) {
    Combat *combat = &entity->combat;
    const Entity *target = entity_by_id(world, combat->target);
    combat->firing = target ? targeting_in_range(world, entity, target)
                            : combat->shelling && can_shell(world, entity, combat->mark);
    if (combat->firing) {
        Tick reload = weapon_of(world, entity)->reload;
        combat_point_at(world, entity, target ? position_of(world, target) : combat->mark);
        projectiles_launch(world, entity, target);
        combat->loaded_at = world->tick + reload;
        schedule(world, reload, ACTION_FIRE, entity->id, 0);
        senses_note_shot(world, entity, target);
    }
}

static bool can_hit(const World *world, const Entity *entity, const Entity *target) {
    return target && targeting_in_range(world, entity, target) &&
           targeting_is_exposed(world, entity, target);
}

// It stays on its target, unless that cannot shoot back and something in range can.
static Entity *choose_enemy(World *world, Entity *entity, Fixed range) {
    if (entity->settings & THING_HOLDS_FIRE) {
        return NULL;
    }
    Entity *enemy = entity_by_id(world, entity->combat.target);
    if (!can_hit(world, entity, enemy) || enemy->type->barrier) {
        enemy = targeting_find_enemy(world, entity, range, false);
    }
    if (enemy && !targeting_threatens(world, enemy, entity)) {
        Entity *armed = targeting_find_enemy(world, entity, weapon_of(world, entity)->range, true);
        return armed ? armed : enemy;
    }
    return enemy;
}

bool combat_fire_at_will(World *world, Entity *entity) {
    const Weapon *weapon = weapon_of(world, entity);
    if (weapon) {
        take_aim(world, entity, choose_enemy(world, entity, weapon->range));
    }
    return entity->combat.target;
}

// How near to a target's centre it drives.
static Fixed firing_distance(const Weapon *weapon, const ThingType *target) {
    return target->radius + weapon->range - MIN(CLOSE_IN, (weapon->range - weapon->min_range) / 4);
}

// Whether a step toward the enemy is free. Friends who stand there are asked to move up in turn.
static bool has_room_ahead(World *world, const Entity *entity, const Entity *enemy, Fixed step) {
    Vec2 position = position_of(world, entity);
    Vec2 ahead =
        vec2_add(position, vec2_with_length(vec2_sub(position_of(world, enemy), position), step));
    IndexArray *there = &world->scratch.found;
    spatial_within(world->spatial,
                   &(SpatialQuery){ahead, entity->type->radius * 3 / 4, .hint = slot_of(entity)},
                   there);
    for (uint32_t i = 0; i < there->count; i++) {
        Body *body = &world->bodies[there->items[i]];
        body->in_the_way |= body->team == entity->team && body->mode == BODY_BRACED;
    }
    return there->count == 0;
}

// The front rank edges forward for those behind it, which brings several ranks into range.
static void stand_and_fire(World *world, Entity *entity, const Entity *enemy) {
    take_aim(world, entity, enemy);
    Body *body = body_of(world, entity);
    const Weapon *weapon = weapon_of(world, entity);
    Fixed step = 2 * entity->type->radius + METRE / 4;
    Fixed closer = targeting_distance(world, entity, enemy) - step;
    bool edge_forward = body->in_the_way && stance_of(entity) != STANCE_HOLD &&
                        closer > (3 * weapon->range + 2 * weapon->min_range) / 5 &&
                        has_room_ahead(world, entity, enemy, step);
    bool edging = entity->travel.state == TRAVEL_DASHING && !body->reached &&
                  world->tick < entity->combat.edging_until;
    body->in_the_way = false;
    if (edge_forward &&
        travel_try_dash(world, entity, position_of(world, enemy), closer + enemy->type->radius)) {
        entity->combat.edging_until = world->tick + TICKS_PER_SECOND;
    } else if (!edging) {
        travel_halt(world, entity, BODY_BRACED);
    }
}

// One that stopped to fire at an enemy who is driving off would get in one shot and lose it. False
// if this enemy is not.
static bool fire_on_the_run(World *world, Entity *entity, const Entity *enemy) {
    const Weapon *weapon = weapon_of(world, entity);
    Vec2 position = position_of(world, enemy);
    Vec2 away = vec2_with_length(vec2_sub(position, position_of(world, entity)), METRE);
    bool fleeing =
        3 * vec2_dot(body_of(world, enemy)->velocity, away) > (int64_t)enemy->type->speed * METRE;
    if (!fleeing || entity->type->speed <= enemy->type->speed ||
        !travel_try_dash(world, entity, position,
                         enemy->type->radius + (weapon->range + weapon->min_range) / 3)) {
        return false;
    }
    take_aim(world, entity, enemy);
    return true;
}

// How far off an enemy is worth going for.
static Fixed pursuit_range(const Entity *entity, const Weapon *weapon) {
    Stance stance = stance_of(entity);
    Fixed beyond = stance == STANCE_HOLD    ? 0
                   : stance == STANCE_CHASE ? RULES_MAX_SIGHT
                                            : CHASE_DISTANCE;
    return MAX(MIN(entity->type->sight, weapon->range + beyond), weapon->range);
}

bool combat_fight(World *world, Entity *entity, bool may_chase) {
    const Weapon *weapon = weapon_of(world, entity);
    if (!weapon) {
        return false;
    }
    const Entity *enemy =
        choose_enemy(world, entity, may_chase ? pursuit_range(entity, weapon) : weapon->range);
    if (enemy && targeting_distance(world, entity, enemy) <= weapon->range) {
        if (!may_chase || stance_of(entity) == STANCE_HOLD ||
            !fire_on_the_run(world, entity, enemy)) {
            stand_and_fire(world, entity, enemy);
        }
        return true;
    }
    // Unasked, it takes no detour: an enemy across a river is left alone.
    bool chasing = enemy && travel_try_dash(world, entity, position_of(world, enemy),
                                            firing_distance(weapon, enemy->type));
    take_aim(world, entity, chasing ? enemy : NULL);
    return chasing;
}

// Drives to where a place is in range, backing away if it is too close. Where range is not what is
// lacking, but sight or an open line, it has to go right up to it.
static bool close_in(World *world, Entity *entity, const Thing *target, bool only_range,
                     const Task *task) {
    combat_fire_at_will(world, entity);
    if (entity->type->structure) {
        return false;
    }
    const Weapon *weapon = weapon_of(world, entity);
    const ThingType *type = rules_type(world->def.rules, target->type);
    Vec2 position = position_of(world, entity);
    Fixed reach = firing_distance(weapon, type);
    if (weapon->min_range > 0 &&
        vec2_distance(position, target->position) - type->radius < weapon->min_range) {
        Vec2 away = vec2_equal(position, target->position) ? (Vec2){0, 1}
                                                           : vec2_sub(position, target->position);
        Vec2 back = vec2_with_length(away, (weapon->min_range + reach) / 2 + type->radius);
        return travel_approach(world, entity, clamp_to_map(world, vec2_add(target->position, back)),
                               METRE, NULL);
    }
    return travel_approach(world, entity, target->position,
                           only_range ? reach : 3 * type->radius / 2 + 2 * entity->type->radius,
                           task);
}

bool combat_shell(World *world, Entity *entity, Vec2 point, const Task *task) {
    if (!can_shell(world, entity, point)) {
        return close_in(world, entity, &(Thing){.type = TYPE_NONE, .position = point},
                        targeting_line_is_open(world, entity, point), task);
    }
    if (!entity->type->structure) {
        travel_halt(world, entity, BODY_BRACED);
    }
    entity->combat.target = 0;
    entity->combat.shelling = true;
    entity->combat.mark = point;
    combat_point_at(world, entity, point);
    pull_trigger(world, entity);
    return true;
}

bool combat_pursue(World *world, Entity *entity, const Thing *target, const Task *task) {
    if (target->flags & THING_BLIP && weapon_of(world, entity)->flight == FLIGHT_BALLISTIC) {
        return combat_shell(world, entity, target->position, task);
    }
    const Entity *enemy = knowledge_entity(world, team_of(world, entity), target->id);
    if (!can_hit(world, entity, enemy)) {
        return close_in(world, entity, target, enemy && targeting_is_exposed(world, entity, enemy),
                        task);
    }
    if (entity->type->structure) {
        take_aim(world, entity, enemy);
    } else if (!fire_on_the_run(world, entity, enemy)) {
        stand_and_fire(world, entity, enemy);
    }
    return true;
}

static bool may_help(const Entity *entity) {
    return stance_of(entity) != STANCE_HOLD && !(entity->settings & THING_HOLDS_FIRE);
}

// How near it goes to where shots come from.
static Fixed errand_reach(const Weapon *weapon) {
    return weapon->min_range + 4 * METRE;
}

bool combat_avenge(World *world, Entity *entity, const Entity *victim) {
    const Weapon *weapon = weapon_of(world, entity);
    const Combat *hurt = &victim->combat;
    bool answers = hurt->hurt_until > 0 && world->tick < hurt->hurt_until + GRUDGE_TICKS &&
                   weapon && weapon_reaches(weapon, hurt->threat_flies) && may_help(entity);
    if (answers) {
        travel_approach(world, entity, clamp_to_map(world, hurt->threat), errand_reach(weapon),
                        NULL);
    }
    return answers;
}

// Whether it is this friend that ends a straight way after so far. A wall is meant to.
static bool bars_the_way(const World *world, const Entity *entity, const Entity *friend, Vec2 goal,
                         Fixed way) {
    Vec2 position = position_of(world, entity);
    Vec2 end = vec2_add(position, vec2_with_length(vec2_sub(goal, position), way));
    return friend->type->structure && !friend->type->barrier &&
           way < vec2_distance(position, goal) - METRE &&
           vec2_within(end, position_of(world, friend),
                       3 * (friend->type->radius + entity->type->radius) / 2 + METRE);
}

// Drives toward whatever is hitting a friend nearby, as far as the way is straight, or round the
// friend itself.
static bool go_to_help(World *world, Entity *entity) {
    const Entity *friend = targeting_find_hurt_friend(world, entity, HELP_DISTANCE);
    if (!friend) {
        return false;
    }
    Vec2 position = position_of(world, entity);
    Vec2 threat = clamp_to_map(world, friend->combat.threat);
    Fixed way = travel_clear_length(world, entity, threat);
    Fixed reach =
        MAX(vec2_distance(position, threat) - way, errand_reach(weapon_of(world, entity)));
    if (bars_the_way(world, entity, friend, threat, way)) {
        combat_avenge(world, entity, friend);
    } else if (vec2_within(position, threat, reach + METRE)) {
        return false;
    } else {
        travel_dash(world, entity, threat, reach);
    }
    entity->combat.errand_until = world->tick + ERRAND_TICKS;
    return true;
}

// Whether the last route that it asked for leads to its post.
static bool is_homeward(const Entity *entity) {
    return vec2_equal(entity->travel.sought, entity->combat.post);
}

static bool is_on_errand(const World *world, const Entity *entity) {
    return world->tick < entity->combat.errand_until &&
           (entity->travel.state == TRAVEL_DASHING
                ? !body_of(world, entity)->reached
                : travel_is_under_way(entity) && !is_homeward(entity));
}

static void return_to_post(World *world, Entity *entity) {
    Combat *combat = &entity->combat;
    bool back = (entity->travel.state == TRAVEL_ARRIVED && is_homeward(entity)) ||
                vec2_within(position_of(world, entity), combat->post, 2 * entity->type->radius);
    if (back) {
        travel_halt(world, entity, BODY_RESTING);
        combat->sortie = SORTIE_NONE;
    } else if (!travel_is_under_way(entity) || !is_homeward(entity)) {
        travel_start(world, entity, combat->post, NULL);
    }
}

void combat_keep_watch(World *world, Entity *entity) {
    if (entity->type->structure) {
        combat_fire_at_will(world, entity);
        return;
    }
    Combat *combat = &entity->combat;
    Vec2 position = position_of(world, entity);
    Stance stance = stance_of(entity);
    if (combat->sortie == SORTIE_NONE || stance != STANCE_DEFEND) {
        combat->post = position;
    } else if (!vec2_within(position, combat->post, LEASH)) {
        combat->sortie = SORTIE_RETURNING; // it will not be drawn off again until it is back
    }
    bool may_leave = combat->sortie != SORTIE_RETURNING;
    bool helps = may_leave && may_help(entity);
    if (combat_fight(world, entity, may_leave) || (helps && go_to_help(world, entity))) {
        combat->sortie = may_leave ? SORTIE_OUT : SORTIE_RETURNING;
        return;
    }
    if (combat->sortie != SORTIE_NONE && !(helps && is_on_errand(world, entity))) {
        return_to_post(world, entity);
    }
}
