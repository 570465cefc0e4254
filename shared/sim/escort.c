#include "shared/sim/escort.h"

#include "shared/sim/combat.h"
#include "shared/sim/construction.h"
#include "shared/sim/group.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/production.h"
#include "shared/sim/salvage.h"
#include "shared/sim/travel.h"

enum {
    GUARD_DISTANCE = 6 * METRE, // between the rims
    GUARD_LEASH = 28 * METRE,
    LONGEST_CHAIN = 8, // of helpers; they may also form a ring
};

static NextStep help_factory(World *world, Entity *builder, Entity *factory) {
    NextStep next = STEP_DONE;
    if (factory->tasks.count > 0 &&
        construction_come_to(world, builder, factory->type, position_of(world, factory), &next)) {
        production_assist(world, builder, factory);
        return WORK_PERIOD;
    }
    return next;
}

// A builder that is busy helping another stands for that one.
static Entity *find_master(const World *world, Entity *ward) {
    for (int link = 0; link < LONGEST_CHAIN && ward->working; link++) {
        const Order *order = &ward->tasks.items[0].order;
        Entity *next = order->kind == ORDER_ASSIST || order->kind == ORDER_GUARD
                           ? knowledge_entity(world, team_of(world, ward), order->target)
                           : NULL;
        if (!next) {
            break;
        }
        ward = next;
    }
    return ward;
}

// Done if the ward has nothing that a builder could do for it.
static NextStep lend_a_hand(World *world, Entity *builder, Entity *ward) {
    const Team *team = team_of(world, builder);
    if (ward == builder) {
        return STEP_DONE;
    }
    if (salvage_needs_repair(world, ward) && (is_factory(ward) || !ward->working)) {
        return salvage_work_on(world, builder, knowledge_id(team, ward));
    }
    if (is_factory(ward)) {
        return help_factory(world, builder, ward);
    }
    const Order *order = ward->working ? &ward->tasks.items[0].order : NULL;
    return order && order->target != knowledge_id(team, builder)
               ? salvage_work_on(world, builder, order->target)
               : STEP_DONE;
}

static NextStep stay_beside(World *world, Entity *entity, const Entity *ward, const Task *task) {
    entity->working = false;
    Vec2 position = position_of(world, ward);
    Fixed beside = ward->type->radius + entity->type->radius + GUARD_DISTANCE;
    Fixed distance = vec2_distance(position_of(world, entity), position);
    if (distance < beside + GUARD_LEASH &&
        (combat_fight(world, entity, true) || combat_avenge(world, entity, ward) ||
         combat_avenge(world, entity, entity))) {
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

// Help with a site ends when that is finished, which the task's stage remembers to look out for.
// Other help ends only if there is none to give, and another order waits.
NextStep escort_step(World *world, Entity *entity, Task *task) {
    Entity *ward = knowledge_entity(world, team_of(world, entity), task->order.target);
    bool assisting = task->order.kind == ORDER_ASSIST;
    if (!ward) {
        return STEP_DONE;
    }
    task->stage |= assisting && !ward->finished;
    if (task->stage) {
        return construction_assist(world, entity, ward);
    }
    NextStep next =
        is_builder(entity) ? lend_a_hand(world, entity, find_master(world, ward)) : STEP_DONE;
    if (next != STEP_DONE || (assisting && entity->tasks.count > 1)) {
        return next;
    }
    return stay_beside(world, entity, ward, task);
}
