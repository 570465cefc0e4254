#include "shared/sim/production.h"

#include "shared/base/macros.h"
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/travel.h"
#include "shared/view/placement.h"

// With no rally point, a new unit drives this far from the walls.
enum {
    FORECOURT = 8 * METRE
};

// Says why it waits, once. A task's stage is the reason.
static NextStep wait_because(World *world, Entity *factory, Task *task, Refusal reason) {
    if (task->stage != reason) {
        task->stage = (uint8_t)reason;
        knowledge_report_refusal(world, factory, reason);
    }
    factory->working = false;
    return TICKS_PER_SECOND;
}

static bool is_unit(void *user, SpatialId slot) {
    const World *world = user;
    return world->bodies[slot].mode != BODY_NONE;
}

// The free place beside the factory that is nearest to where the unit will go. If a crowd fills
// them all it takes one anyway, and the crowd makes room; but a pen that is packed shuts it in.
static bool find_exit(World *world, const Entity *factory, const ThingType *made, Vec2 goal,
                      Vec2 *out) {
    Ground *ground = team_of(world, factory)->ground;
    Vec2Array *exits = &world->scratch.points;
    surroundings_find(world->ground, placement_cells(factory->type, position_of(world, factory)),
                      made, exits);
    surroundings_keep_open(ground, ground_width_for(made->radius),
                           factory->rally.count ? &goal : NULL, exits);

    bool found = false;
    while (exits->count > 0) {
        uint32_t nearest = surroundings_nearest(exits, goal);
        SpatialQuery query = {
            exits->items[nearest], made->radius, {is_unit, world}, slot_of(factory)};
        spatial_within(world->spatial, &query, &world->scratch.found);
        uint32_t underfoot = world->scratch.found.count;
        if (underfoot == 0) {
            *out = query.centre;
            return true;
        }
        if (!found && underfoot <= 2U * ground_width_for(made->radius)) {
            *out = query.centre;
            found = true;
        }
        array_remove_swap(exits, nearest);
    }
    return found;
}

static void send_to(Entity *unit, Vec2 point) {
    array_push(&unit->tasks, (Task){.order = {.kind = ORDER_MOVE, .point = point}, .place = point});
}

// A place in the open before the exit, so that the next one out has room.
static Vec2 forecourt(const World *world, const Entity *unit, Vec2 outward) {
    Vec2 exit = position_of(world, unit);
    Vec2 far =
        vec2_add(exit, vec2_with_length(outward, unit->type->flies ? 2 * FORECOURT : FORECOURT));
    return clamp_to_map(
        world, vec2_add(exit, vec2_with_length(outward, travel_clear_length(world, unit, far))));
}

static bool roll_out(World *world, Entity *factory, TypeId type) {
    Vec2 centre = position_of(world, factory);
    Vec2 goal = factory->rally.count ? factory->rally.items[0]
                                     : vec2_scale(map_extent(world->def.map), 1, 2);
    const ThingType *made = rules_type(world->def.rules, type);
    EntityDef def = {.player = factory->player, .type = type, .position = centre};
    if (!made->flies && !find_exit(world, factory, made, goal, &def.position)) {
        return false;
    }
    def.facing = vec2_sub(made->flies ? goal : def.position, centre);
    Entity *unit = entity_create(world, &def);
    unit->settings = factory->settings & (uint16_t)~THING_REPEATS;
    for (uint32_t i = 0; i < factory->rally.count; i++) {
        send_to(unit, factory->rally.items[i]);
    }
    if (factory->rally.count == 0) {
        send_to(unit, forecourt(world, unit, def.facing));
    }
    wake(world, unit);
    world->players[unit->player].score.built++;
    knowledge_report(world, unit, (Event){.kind = EVENT_FINISHED});
    return true;
}

bool production_order(World *world, Entity *factory, TypeId type, uint16_t count) {
    Order *last = factory->tasks.count ? &array_last(&factory->tasks).order : NULL;
    if (last && last->kind == ORDER_PRODUCE && last->type == type &&
        last->count + count <= MAX_ORDER_COUNT) {
        last->count = (uint16_t)(last->count + count);
        return true;
    }
    return entity_add_task(world, factory,
                           (Task){.order = {.kind = ORDER_PRODUCE, .type = type, .count = count}});
}

// Puts the unit that has just been made at the end of the queue again.
static NextStep start_over(World *world, Entity *factory) {
    TypeId type = factory->tasks.items[0].order.type;
    if (--factory->tasks.items[0].order.count == 0) {
        array_remove_range(&factory->tasks, 0, 1);
    }
    production_order(world, factory, type, 1);
    return WORK_PERIOD;
}

bool production_assist(World *world, Entity *builder, Entity *factory) {
    bool busy = factory->working && factory->work > 0;
    if (busy) {
        economy_work(world, builder,
                     rules_type(world->def.rules, factory->tasks.items[0].order.type),
                     &factory->work);
    }
    builder->working &= busy;
    return busy;
}

NextStep production_step(World *world, Entity *factory, Task *task) {
    if (factory->work == 0 && !entity_is_unlocked(world, factory->player, task->order.type)) {
        knowledge_report_refusal(world, factory, REFUSAL_LOCKED);
        return STEP_DONE;
    }
    if (team_of(world, factory)->thing_count >= world->team_limit) {
        return wait_because(world, factory, task, REFUSAL_LIMIT);
    }
    if (!economy_work(world, factory, rules_type(world->def.rules, task->order.type),
                      &factory->work)) {
        task->stage = REFUSAL_NONE;
        return WORK_PERIOD;
    }
    if (!roll_out(world, factory, task->order.type)) {
        return wait_because(world, factory, task, REFUSAL_BLOCKED);
    }
    factory->work = 0;
    if (factory->settings & THING_REPEATS) {
        return start_over(world, factory);
    }
    return --task->order.count > 0 ? WORK_PERIOD : STEP_DONE;
}

void production_cancel(World *world, Entity *factory, TypeId type, uint32_t count) {
    for (uint32_t i = factory->tasks.count; i-- > 0 && count > 0;) {
        Order *order = &factory->tasks.items[i].order;
        if (order->kind != ORDER_PRODUCE || order->type != type) {
            continue;
        }
        uint32_t taken = MIN(count, order->count);
        count -= taken;
        order->count = (uint16_t)(order->count - taken);
        if (order->count == 0) {
            entity_drop_tasks(world, factory, i, 1);
        }
    }
}
