// A straight shot is aimed at where its target will be, and hits it, or an enemy structure or rock
// on the way, or whoever stands where it comes down. A ballistic one flies over everything to such
// a point. A homing one follows its target. No shot hurts a friend, nor anything in the layer that
// it was not fired at.
#include "shared/sim/projectiles.h"

#include "shared/base/macros.h"
#include "shared/sim/damage.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/targeting.h"
#include "shared/sim/walls.h"
#include "shared/view/placement.h"

enum {
    HOMING_ENDURANCE = 2
}; // times the flight to its full range

static const Weapon *weapon_by_id(const World *world, WeaponId id) {
    return &world->def.rules->weapons.items[id];
}

static uint16_t flight_ticks(const Weapon *weapon, Fixed distance) {
    return (uint16_t)CLAMP((distance + weapon->speed - 1) / weapon->speed, 1, INT16_MAX);
}

// With no target, it fires at its mark.
static Vec2 choose_aim(const World *world, const Entity *shooter, const Entity *target) {
    const Weapon *weapon = weapon_of(world, shooter);
    Vec2 from = position_of(world, shooter);
    Vec2 aim = target ? position_of(world, target) : shooter->combat.mark;
    if (weapon->flight == FLIGHT_HOMING) {
        return aim;
    }
    for (int pass = 0; target && pass < 2; pass++) {
        int32_t ticks = MIN(flight_ticks(weapon, vec2_distance(from, aim)), 5 * TICKS_PER_SECOND);
        aim = vec2_add(position_of(world, target),
                       vec2_scale(body_of(world, target)->velocity, ticks, 1));
    }
    Random random = random_fork(random_fork(team_of(world, shooter)->random, world->tick),
                                (uint64_t)from.x << 32 | from.y);
    double spread = (double)weapon->scatter * MIN(vec2_distance(from, aim), weapon->range) /
                    MAX(weapon->range, 1);
    float error = (float)(spread * sqrt(random_fraction(&random)));
    return clamp_to_map(
        world, vec2_add(aim, direction_times(angle_direction((Angle)random_next(&random)), error)));
}

// Tells a team of a shot once it is in sight, and only of the part that will stay so.
static void report_to(World *world, Team *team, Projectile *shot) {
    const Weapon *weapon = weapon_by_id(world, shot->weapon);
    Shot seen = {
        .tick = world->tick,
        .weapon = shot->weapon,
        .duration = flight_ticks(weapon, vec2_distance(shot->position, shot->aim)),
        .shooter = knowledge_id(team, entity_by_id(world, shot->shooter)),
        .target = knowledge_id(team, entity_by_id(world, shot->target)),
        .from = shot->position,
        .to = shot->aim,
    };
    if (!sight_mask_sees(&team->sight, shot->aim)) {
        uint16_t whole = seen.duration;
        seen.duration = 0;
        seen.to = shot->position;
        do {
            seen.to = vec2_add(seen.to, shot->velocity);
        } while (++seen.duration < whole && sight_mask_sees(&team->sight, seen.to));
    }
    shot->reported |= 1U << team->id;
    array_push(&team->news.fresh.shots, seen);
}

static void report_if_seen(World *world, Projectile *shot) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        if (!(shot->reported >> team->id & 1) && sight_mask_sees(&team->sight, shot->position)) {
            report_to(world, team, shot);
        }
    }
}

void projectiles_launch(World *world, const Entity *shooter, const Entity *target) {
    const Weapon *weapon = weapon_of(world, shooter);
    Projectile shot = {
        .position = position_of(world, shooter),
        .aim = choose_aim(world, shooter, target),
        .shooter = shooter->id,
        .target = target ? target->id : 0,
        .weapon = shooter->type->weapon,
        .team = shooter->team,
        .layer = (uint8_t)(target ? layer_of(target) : LAYER_GROUND),
        .lofty = shooter->type->flies || (target && target->type->flies),
    };
    Vec2 way = vec2_sub(shot.aim, shot.position);
    uint16_t ticks = flight_ticks(weapon, vec2_length(way));
    shot.velocity = vec2_with_length(way, weapon->speed);
    shot.level = (uint8_t)targeting_shot_level(
        world, shot.position, target ? position_of(world, target) : shooter->combat.mark);
    shot.ticks_left = weapon->flight == FLIGHT_HOMING
                          ? (uint16_t)(HOMING_ENDURANCE * flight_ticks(weapon, weapon->range))
                          : ticks;
    report_if_seen(world, &shot);
    array_push(&world->spectators.fresh.shots, (Shot){world->tick, shot.weapon, ticks, shooter->id,
                                                      shot.target, shot.position, shot.aim});
    array_push(&world->projectiles, shot);
}

// How far a point is from an entity's rim or walls; 0 inside.
static Fixed distance_to(const World *world, const Entity *entity, Vec2 point) {
    Vec2 centre = position_of(world, entity);
    return entity->type->structure ? walls_distance(placement_cells(entity->type, centre), point)
                                   : MAX(vec2_distance(centre, point) - entity->type->radius, 0);
}

// The slots of the enemies within `radius` of where a shot is, by position.
static const IndexArray *find_victims(World *world, const Projectile *shot, Fixed radius) {
    // The index knows a structure as the disc inside its square, and a corner lies further out.
    Fixed corners = world->largest_radius / 2 + 3 * METRE / 2;
    SpatialQuery query = {shot->position, radius + corners, .hint = handle_index(shot->target)};
    IndexArray *found = &world->scratch.found;
    spatial_within(index_of(world, shot->layer), &query, found);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++) {
        uint32_t slot = found->items[i];
        if (world->bodies[slot].team != shot->team &&
            distance_to(world, &world->entities[slot], shot->position) <= radius) {
            found->items[kept++] = slot;
        }
    }
    found->count = kept;
    ranking_sort_slots(world, found);
    return found;
}

static Entity *find_struck(World *world, const Projectile *shot) {
    const IndexArray *found = find_victims(world, shot, 0);
    return found->count ? &world->entities[found->items[0]] : NULL;
}

static void report_impact(World *world, const Projectile *shot, const Entity *struck) {
    Impact impact = {world->tick, shot->weapon, struck != NULL, shot->position};
    array_push(&world->spectators.fresh.impacts, impact);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        if (sight_mask_sees(&team->sight, shot->position)) {
            impact.hit = knowledge_id(team, struck) != 0;
            array_push(&team->news.fresh.impacts, impact);
        }
    }
}

// Splash falls off to a third at its rim.
static void explode(World *world, const Projectile *shot, Entity *struck) {
    const Weapon *weapon = weapon_by_id(world, shot->weapon);
    report_impact(world, shot, struck);
    if (struck) {
        damage_deal(world, struck, weapon->damage, shot);
    }
    if (weapon->splash == 0) {
        return;
    }
    const IndexArray *victims = find_victims(world, shot, weapon->splash);
    for (uint32_t i = 0; i < victims->count; i++) {
        Entity *victim = &world->entities[victims->items[i]];
        int64_t strength = 3 * weapon->splash - 2 * distance_to(world, victim, shot->position);
        if (victim != struck) {
            damage_deal(world, victim, (int32_t)(weapon->damage * strength / (3 * weapon->splash)),
                        shot);
        }
    }
}

// Moves a straight shot on to `end`, metre by metre near obstacles. False if one stopped it.
static bool fly_past_obstacles(World *world, Projectile *shot, Vec2 end) {
    Vec2 start = shot->position;
    Vec2 way = vec2_sub(end, start);
    Fixed length = abs(way.x) + abs(way.y);
    int32_t parts = ground_clearance(world->ground, start) > length ? 0 : length / METRE + 1;
    for (int32_t part = 1; part <= parts; part++) {
        shot->position = vec2_add(start, vec2_scale(way, part, parts));
        Cell cell = map_cell_at(world->def.map, shot->position);
        bool built_on =
            cell_is_walkable(cell) && ground_is_blocked(world->ground, fixed_cell(shot->position.x),
                                                        fixed_cell(shot->position.y));
        Entity *struck = built_on ? find_struck(world, shot) : NULL;
        // A shot that was fairly aimed may graze a corner: only the body of a rock stops it.
        bool buried = targeting_cell_stops_shot(cell, shot->level) &&
                      targeting_cell_stops_shot(
                          map_cell_at(world->def.map,
                                      vec2_add(shot->position, vec2_with_length(way, 2 * METRE))),
                          shot->level);
        if (struck || buried) {
            explode(world, shot, struck);
            return false;
        }
    }
    shot->position = end;
    return true;
}

// False once it is spent.
static bool fly(World *world, Projectile *shot) {
    const Weapon *weapon = weapon_by_id(world, shot->weapon);
    Entity *target = weapon->flight == FLIGHT_BALLISTIC ? NULL : entity_by_id(world, shot->target);
    if (weapon->flight == FLIGHT_HOMING && target) {
        shot->aim = position_of(world, target);
        shot->velocity = vec2_with_length(vec2_sub(shot->aim, shot->position), weapon->speed);
    }
    bool landing = vec2_within(shot->position, shot->aim, weapon->speed + 2);
    Vec2 end = landing ? shot->aim : vec2_add(shot->position, shot->velocity);

    bool hit = false;
    if (target &&
        vec2_within(end, position_of(world, target), weapon->speed + target->type->radius + 2)) {
        Vec2 nearest = vec2_nearest_on_segment(position_of(world, target), shot->position, end);
        hit = vec2_within(nearest, position_of(world, target), target->type->radius);
        end = hit ? nearest : end;
    }
    if (weapon->flight != FLIGHT_STRAIGHT || shot->lofty) {
        shot->position = end;
    } else if (!fly_past_obstacles(world, shot, end)) {
        return false;
    }
    if (hit || landing || --shot->ticks_left == 0) {
        explode(world, shot, hit ? target : find_struck(world, shot));
        return false;
    }
    report_if_seen(world, shot);
    return true;
}

void projectiles_step(World *world) {
    // They keep the order that they were fired in, which is also the order of the news.
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->projectiles.count; i++) {
        Projectile shot = world->projectiles.items[i];
        if (fly(world, &shot)) {
            world->projectiles.items[kept++] = shot;
        }
    }
    world->projectiles.count = kept;
    damage_bury(world, REMAINS_WRECK);
}
