#include "shared/sim/patrol.h"

#include <string.h>

#include "shared/sim/entity.h"
#include "shared/sim/muster.h"
#include "shared/sim/offensive.h"
#include "shared/sim/salvage.h"
#include "shared/sim/travel.h"

enum {
    CHORE_DISTANCE = 20 * METRE
};

static void move_task(Entity *entity, uint32_t from, uint32_t to) {
    Task *tasks = entity->tasks.items;
    Task task = tasks[from];
    if (from < to) {
        memmove(tasks + from, tasks + from + 1, (to - from) * sizeof task);
    } else {
        memmove(tasks + to + 1, tasks + to, (from - to) * sizeof task);
    }
    tasks[to] = task;
}

// A new point comes just before the way home, unless the unit is on that now. False with no ring.
static bool join_ring(Entity *entity) {
    uint32_t last = entity->tasks.count - 1;
    for (uint32_t i = 0; i < last; i++) {
        if (entity->tasks.items[i].homeward) {
            move_task(entity, last, i > 0 ? i : last);
            return true;
        }
    }
    return false;
}

void patrol_close(World *world) {
    IndexArray *chosen = &world->scratch.chosen;
    uint32_t closed = 0;
    for (uint32_t i = 0; i < chosen->count; i++) {
        Entity *entity = &world->entities[chosen->items[i]];
        Vec2 home = muster_origin(world, entity);
        Task homeward = {
            .order = {.kind = ORDER_PATROL, .point = home}, .place = home, .homeward = true};
        if (!join_ring(entity) && entity_add_task(world, entity, homeward)) {
            chosen->items[closed++] = chosen->items[i];
        }
    }
    chosen->count = closed;
    muster_placed(world);
}

// The task's target is what it is working on. Done if there is nothing to do.
static NextStep do_chores(World *world, Entity *builder, Task *task) {
    ThingId last = task->order.target;
    NextStep next = salvage_work_on(world, builder, last);
    if (next != STEP_DONE) {
        return next;
    }
    Vec2 position = position_of(world, builder);
    ThingId chore = salvage_find_damaged(world, builder, position, CHORE_DISTANCE);
    chore = chore ? chore : salvage_find_wreck(world, builder, position, CHORE_DISTANCE);
    task->order.target = chore == last ? 0 : chore;
    if (last || chore) {
        builder->working = false;
        travel_halt(world, builder, BODY_RESTING);
    }
    return task->order.target ? 1 : STEP_DONE;
}

NextStep patrol_step(World *world, Entity *entity, Task *task) {
    NextStep next = is_builder(entity) ? do_chores(world, entity, task) : STEP_DONE;
    next = next == STEP_DONE ? offensive_advance(world, entity, task) : next;
    if (next == STEP_DONE) {
        task->order.target = 0;
        entity_drop_tasks(world, entity, 0, 0);
        move_task(entity, 0, entity->tasks.count - 1);
    }
    return next == STEP_DONE || next == STEP_WHEN_WOKEN ? next_look(world, entity) : next;
}
