#include "shared/sim/offensive.h"

#include "shared/sim/combat.h"
#include "shared/sim/group.h"
#include "shared/sim/journey.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/targeting.h"
#include "shared/sim/travel.h"

enum {
    WARY_DISTANCE = 36 * METRE
};

// Goes after the target that a task has picked for itself: a wall in its way, or an enemy in its
// area. False if it has none left, or cannot get at it.
static bool follow_up(World *world, Entity *entity, Task *task) {
    Thing target;
    if (task->order.target && weapon_of(world, entity) &&
        knowledge_thing(world, team_of(world, entity), task->order.target, &target)) {
        return combat_pursue(world, entity, &target, NULL);
    }
    if (task->order.target) {
        travel_halt(world, entity, BODY_RESTING);
        task->order.target = 0;
    }
    return false;
}

// One that fires only at the sky waits for the others to clear the ground ahead.
static bool hangs_back(World *world, Entity *entity) {
    const Weapon *weapon = weapon_of(world, entity);
    bool wary = weapon && weapon->targets == TARGETS_AIR &&
                targeting_find_any(world, entity, WARY_DISTANCE, true);
    if (wary) {
        travel_halt(world, entity, BODY_RESTING);
    }
    return wary;
}

// Where enemy walls leave no way to the point, it shoots through them.
NextStep offensive_advance(World *world, Entity *entity, Task *task) {
    if (combat_fight(world, entity, true) || follow_up(world, entity, task) ||
        hangs_back(world, entity)) {
        return next_look(world, entity);
    }
    NextStep next = journey_step(world, entity, task);
    const Weapon *weapon = weapon_of(world, entity);
    if (next != STEP_DONE || task->order.target || !weapon || !weapon_reaches(weapon, false) ||
        entity->settings & THING_HOLDS_FIRE || !journey_fell_short(world, entity, task)) {
        return next;
    }
    task->order.target = knowledge_id(team_of(world, entity),
                                      targeting_find_barrier(world, entity, task->order.point));
    return task->order.target ? 1 : STEP_DONE;
}

NextStep offensive_attack(World *world, Entity *entity, Task *task) {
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

NextStep offensive_shell(World *world, Entity *entity, const Task *task) {
    bool hopeless = !combat_shell(world, entity, task->order.point, task);
    return hopeless && entity->tasks.count > 1 ? STEP_DONE : next_look(world, entity);
}

// The nearest enemy structure in the area that its team only remembers, or 0.
static ThingId recall_structure(const World *world, const Entity *entity, const Order *area) {
    const Team *team = team_of(world, entity);
    Vec2 position = position_of(world, entity);
    const Thing *nearest = NULL;
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Known *known = &team->known.items[i];
        const Thing *thing = &known->memory;
        if (known->as == KNOWN_ENEMY && known->remembered &&
            vec2_within(thing->position, area->point, area->radius * METRE) &&
            (!nearest || vec2_distance_squared(thing->position, position) <
                             vec2_distance_squared(nearest->position, position))) {
            nearest = thing;
        }
    }
    return nearest ? nearest->id : 0;
}

static void let_go_of_stray(World *world, Entity *entity, Order *area) {
    Thing target;
    if (knowledge_thing(world, team_of(world, entity), area->target, &target) &&
        !vec2_within(target.position, area->point, area->radius * METRE)) {
        travel_halt(world, entity, BODY_RESTING);
        area->target = 0;
    }
}

// It fights its way to the area, takes on what it sees there, and goes to the middle to look for
// more. A task's stage says whether it has been there. Once it is near, what is in the area comes
// first, and what is outside is fired at but not chased.
NextStep offensive_sweep(World *world, Entity *entity, Task *task) {
    Order *order = &task->order;
    Fixed radius = order->radius * METRE;
    bool near = vec2_within(position_of(world, entity), order->point, radius + entity->type->sight);
    let_go_of_stray(world, entity, order);
    if ((!near && combat_fight(world, entity, true)) || follow_up(world, entity, task)) {
        return next_look(world, entity);
    }
    if (order->target) {
        return STEP_DONE; // there is no way to it
    }
    if (near) {
        order->target = knowledge_id(team_of(world, entity),
                                     targeting_find_in_circle(world, entity, order->point, radius));
        if (!order->target && combat_fight(world, entity, false)) {
            return next_look(world, entity);
        }
    }
    if (!order->target && !task->stage) {
        NextStep next = journey_step(world, entity, task);
        task->stage = next == STEP_DONE;
        return task->stage ? 1 : next;
    }
    if (!order->target && weapon_reaches(weapon_of(world, entity), false)) {
        order->target = recall_structure(world, entity, order);
    }
    return order->target ? 1 : STEP_DONE;
}
