#include "shared/sim/tasks.h"

#include "shared/sim/combat.h"
#include "shared/sim/construction.h"
#include "shared/sim/entity.h"
#include "shared/sim/group.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/production.h"
#include "shared/sim/targeting.h"
#include "shared/sim/travel.h"

enum {
    COUNTDOWN = 3 * TICKS_PER_SECOND,
    GUARD_DISTANCE = 6 * METRE, // between the rims
    GUARD_LEASH = 28 * METRE,
};

void tasks_doom(World *world, Entity *entity) {
    if (!entity->doomed_at) {
        entity->doomed_at = world->tick + COUNTDOWN;
        schedule(world, COUNTDOWN, ACTION_SELF_DESTRUCT, entity->id, entity->doomed_at);
    }
}

// An unarmed entity has nothing to look out for.
static NextStep keep_looking(const World *world, const Entity *entity) {
    return weapon_of(world, entity) ? next_look(world, entity) : STEP_WHEN_WOKEN;
}

// How far the end of a unit's journey may be from the order's point, and still be that point.
static Fixed goal_tolerance(const World *world, const Task *task) {
    const Group *group = group_by_id(world, task->group);
    return 4 * METRE + (group ? 2 * group->radius : 0);
}

// Sends a unit on by itself, if it stopped short of the point and the way has since opened.
static bool go_further(World *world, Entity *entity, Task *task) {
    Team *team = team_of(world, entity);
    Vec2 best;
    bool further = task->ground_version != team->changes.count &&
                   ground_nearest_reachable(team->ground, width_of(entity),
                                            position_of(world, entity), task->order.point, &best) &&
                   vec2_distance(entity->travel.goal, task->order.point) -
                           vec2_distance(best, task->order.point) >
                       goal_tolerance(world, task);
    if (further) {
        travel_halt(world, entity, BODY_RESTING);
        group_release(world, task->group);
        *task = (Task){.order = task->order,
                       .place = task->order.point,
                       .ground_version = team->changes.count};
    }
    return further;
}

static NextStep go_to_place(World *world, Entity *entity, Task *task) {
    if (entity->travel.state == TRAVEL_ARRIVED && !go_further(world, entity, task)) {
        return STEP_DONE;
    }
    if (!travel_is_under_way(entity)) {
        travel_start(world, entity, task->place, task);
    }
    return keep_looking(world, entity);
}

static NextStep move(World *world, Entity *entity, Task *task) {
    combat_fire_at_will(world, entity);
    return go_to_place(world, entity, task);
}

// Where enemy walls leave no way to the point, it shoots through them. The task's target is the one
// that it is on.
static bool breach(World *world, Entity *entity, Task *task) {
    Thing wall;
    if (task->order.target &&
        knowledge_thing(world, team_of(world, entity), task->order.target, &wall)) {
        return combat_pursue(world, entity, &wall, NULL);
    }
    if (task->order.target) {
        travel_halt(world, entity, BODY_RESTING);
        task->order.target = 0;
    }
    return false;
}

static NextStep attack_move(World *world, Entity *entity, Task *task) {
    if (combat_fight(world, entity, true) || breach(world, entity, task)) {
        return next_look(world, entity);
    }
    NextStep next = go_to_place(world, entity, task);
    if (next != STEP_DONE || task->order.target || !weapon_of(world, entity) ||
        vec2_within(entity->travel.goal, task->order.point, goal_tolerance(world, task))) {
        return next;
    }
    task->order.target = knowledge_id(team_of(world, entity),
                                      targeting_find_barrier(world, entity, task->order.point));
    return task->order.target ? 1 : STEP_DONE;
}

static NextStep attack(World *world, Entity *entity, Task *task) {
    Team *team = team_of(world, entity);
    Thing target;
    if (knowledge_thing(world, team, task->order.target, &target)) {
        task->place = target.position;
        bool hopeless = !combat_pursue(world, entity, &target, task);
        return hopeless && entity->tasks.count > 1 ? STEP_DONE : next_look(world, entity);
    }
    if (entity->type->structure || entity->tasks.count > 1 ||
        !knowledge_lost_in_fog(team, task->order.target)) {
        return STEP_DONE;
    }
    // It is looked for where it was last seen.
    task->order = (Order){.kind = ORDER_ATTACK_MOVE, .point = task->place};
    travel_start(world, entity, task->place, NULL);
    group_release(world, task->group);
    task->group = 0;
    return next_look(world, entity);
}

static NextStep guard(World *world, Entity *entity, const Task *task) {
    Entity *ward = knowledge_entity(world, team_of(world, entity), task->order.target);
    if (!ward) {
        return STEP_DONE;
    }
    if (!ward->finished && entity->type->builds.count > 0) {
        NextStep next = construction_assist(world, entity, ward);
        entity->working &= !ward->finished;
        return ward->finished ? 1 : next;
    }
    entity->working = false;
    Vec2 position = position_of(world, ward);
    Fixed beside = ward->type->radius + entity->type->radius + GUARD_DISTANCE;
    Fixed distance = vec2_distance(position_of(world, entity), position);
    if (distance < beside + GUARD_LEASH && combat_fight(world, entity, true)) {
        return next_look(world, entity);
    }
    // One of many guards makes do with a place behind the others.
    const Group *group = group_by_id(world, task->group);
    beside += group ? (Fixed)(entity->type->radius * sqrt(group->users)) : 0;
    if (distance > beside + METRE) {
        combat_fire_at_will(world, entity);
        travel_approach(world, entity, position, beside, task);
    } else {
        travel_halt(world, entity, BODY_RESTING);
    }
    return next_look(world, entity);
}

static NextStep assist(World *world, Entity *entity, const Task *task) {
    Entity *site = knowledge_entity(world, team_of(world, entity), task->order.target);
    return site ? construction_assist(world, entity, site) : STEP_DONE;
}

static NextStep run(World *world, Entity *entity, Task *task) {
    switch (task->order.kind) {
    case ORDER_MOVE:
        return move(world, entity, task);
    case ORDER_ATTACK_MOVE:
        return attack_move(world, entity, task);
    case ORDER_ATTACK:
        return attack(world, entity, task);
    case ORDER_GUARD:
        return guard(world, entity, task);
    case ORDER_BUILD:
        return construction_build(world, entity, task);
    case ORDER_ASSIST:
        return assist(world, entity, task);
    case ORDER_PRODUCE:
        combat_fire_at_will(world, entity);
        return production_step(world, entity, task);
    case ORDER_SELF_DESTRUCT:
        tasks_doom(world, entity);
        return STEP_DONE;
    default: // a queued stop has nothing to do by the time it is reached
        return STEP_DONE;
    }
}

// Making way for a structure comes before any task. True while it does.
static bool is_making_way(World *world, Entity *entity) {
    if (entity->aside_until == 0) {
        return false;
    }
    if (world->tick < entity->aside_until && travel_is_under_way(entity)) {
        return true;
    }
    entity->aside_until = 0;
    travel_halt(world, entity, BODY_RESTING);
    return false;
}

static NextStep step(World *world, Entity *entity) {
    if (!entity->finished) {
        return STEP_WHEN_WOKEN;
    }
    if (is_making_way(world, entity)) {
        return next_look(world, entity);
    }
    while (entity->tasks.count > 0) {
        NextStep next = run(world, entity, &entity->tasks.items[0]);
        if (next != STEP_DONE) {
            return next;
        }
        entity_drop_tasks(world, entity, 0, 1);
    }
    if (weapon_of(world, entity)) {
        combat_keep_watch(world, entity);
    }
    return keep_looking(world, entity);
}

void tasks_step(World *world, Entity *entity) {
    uint32_t epoch = entity->task_epoch;
    NextStep next = step(world, entity);
    if (next != STEP_WHEN_WOKEN) {
        schedule(world, next, ACTION_TASK, entity->id, epoch);
    }
}
