#include "shared/sim/tasks.h"

#include "shared/sim/combat.h"
#include "shared/sim/construction.h"
#include "shared/sim/entity.h"
#include "shared/sim/escort.h"
#include "shared/sim/journey.h"
#include "shared/sim/offensive.h"
#include "shared/sim/patrol.h"
#include "shared/sim/production.h"
#include "shared/sim/salvage.h"
#include "shared/sim/travel.h"

enum {
    COUNTDOWN = 3 * TICKS_PER_SECOND
};

bool tasks_suit(const World *world, const Entity *entity, const Order *order) {
    const ThingType *type = entity->type;
    const Weapon *weapon = weapon_of(world, entity);
    switch (order->kind) {
    case ORDER_MOVE:
    case ORDER_ATTACK_MOVE:
    case ORDER_PATROL:
    case ORDER_GUARD:
        return !type->structure;
    case ORDER_ATTACK:
    case ORDER_ATTACK_GROUND:
        return weapon;
    case ORDER_ATTACK_AREA:
        return weapon && !type->structure;
    case ORDER_BUILD:
        return !type->structure && rules_can_build(type, order->type);
    case ORDER_ASSIST:
    case ORDER_REPAIR:
    case ORDER_RECLAIM:
    case ORDER_REPAIR_AREA:
    case ORDER_RECLAIM_AREA:
        return is_builder(entity);
    case ORDER_PRODUCE:
    case ORDER_CANCEL:
        return type->structure && rules_can_build(type, order->type);
    case ORDER_RALLY:
    case ORDER_REPEAT:
        return is_factory(entity);
    case ORDER_STANCE:
    case ORDER_RETREAT:
        return !type->structure || is_factory(entity);
    case ORDER_HOLD_FIRE:
        return weapon || is_factory(entity);
    default:
        return true;
    }
}

void tasks_doom(World *world, Entity *entity) {
    if (!entity->doomed_at) {
        entity->doomed_at = world->tick + COUNTDOWN;
        schedule(world, COUNTDOWN, ACTION_SELF_DESTRUCT, entity->id, entity->doomed_at);
    }
}

static NextStep run(World *world, Entity *entity, Task *task) {
    switch (task->order.kind) {
    case ORDER_MOVE:
        combat_fire_at_will(world, entity);
        return journey_step(world, entity, task);
    case ORDER_ATTACK_MOVE:
        return offensive_advance(world, entity, task);
    case ORDER_ATTACK:
        return offensive_attack(world, entity, task);
    case ORDER_ATTACK_GROUND:
        return offensive_shell(world, entity, task);
    case ORDER_ATTACK_AREA:
        return offensive_sweep(world, entity, task);
    case ORDER_PATROL:
        return patrol_step(world, entity, task);
    case ORDER_GUARD:
    case ORDER_ASSIST:
        return escort_step(world, entity, task);
    case ORDER_BUILD:
        return construction_build(world, entity, task);
    case ORDER_REPAIR:
    case ORDER_RECLAIM:
        return salvage_work_on(world, entity, task->order.target);
    case ORDER_REPAIR_AREA:
    case ORDER_RECLAIM_AREA:
        return salvage_sweep(world, entity, task);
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

// Making way for a structure, or dodging, comes before any task. True while it does.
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
        combat_fire_at_will(world, entity);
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
    return step_keep_looking(world, entity);
}

void tasks_step(World *world, Entity *entity) {
    uint32_t epoch = entity->task_epoch;
    NextStep next = step(world, entity);
    if (next != STEP_WHEN_WOKEN) {
        schedule(world, next, ACTION_TASK, entity->id, epoch);
    }
}
