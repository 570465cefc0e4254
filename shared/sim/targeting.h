// Finding something to shoot at, or somebody to help. Only what the team sees counts.
#pragma once

#include "shared/sim/state.h"

// How far a target's rim is from the shooter's centre.
static inline Fixed targeting_distance(const World *world, const Entity *shooter,
                                       const Entity *target) {
    return vec2_distance(position_of(world, shooter), position_of(world, target)) -
           target->type->radius;
}

// Whether a cell stops a direct shot between places of which the higher is at `level`.
static inline bool targeting_cell_stops_shot(Cell cell, int level) {
    return cell.kind == CELL_ROCK || (cell.kind == CELL_CLIFF && cell.level > level);
}

int targeting_shot_level(const World *world, Vec2 from, Vec2 to);
bool targeting_line_is_open(const World *world, const Entity *shooter, Vec2 to);
bool targeting_is_exposed(const World *world, const Entity *shooter, const Entity *target);

// Whether it has a weapon that could hurt the other.
static inline bool targeting_threatens(const World *world, const Entity *entity,
                                       const Entity *other) {
    const Weapon *weapon = weapon_of(world, entity);
    return weapon && entity->finished && weapon_reaches(weapon, other->type->flies);
}

// Seen, and within the weapon's ranges.
bool targeting_in_range(const World *world, const Entity *shooter, const Entity *target);

// The nearest enemy within `range` that it can hurt and has an open line to, barriers aside; or
// NULL.
Entity *targeting_find_enemy(World *world, Entity *shooter, Fixed range, bool only_threats);
// The nearest that it can hurt in a circle, barriers included; or NULL.
Entity *targeting_find_in_circle(World *world, const Entity *shooter, Vec2 centre, Fixed radius);
// The nearest enemy within `range` of any entity, barriers aside; or NULL.
Entity *targeting_find_any(World *world, const Entity *entity, Fixed range, bool only_threats);
// The nearest enemy barrier in sight that stands between it and a goal, or NULL.
Entity *targeting_find_barrier(World *world, const Entity *shooter, Vec2 goal);
// The nearest of its team, itself included, that was hit lately by something it could fight; or
// NULL.
const Entity *targeting_find_hurt_friend(World *world, const Entity *entity, Fixed range);
// The nearest of a team's own in either layer, or NULL.
Entity *targeting_find_friend(World *world, Team *team, SpatialQuery query);
