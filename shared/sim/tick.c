// A tick is whatever the action queue has due, and nothing else.
#include "shared/sim/tick.h"

#include "shared/base/macros.h"
#include "shared/sim/combat.h"
#include "shared/sim/damage.h"
#include "shared/sim/economy.h"
#include "shared/sim/history.h"
#include "shared/sim/objective.h"
#include "shared/sim/projectiles.h"
#include "shared/sim/routing.h"
#include "shared/sim/senses.h"
#include "shared/sim/spotting.h"
#include "shared/sim/steering.h"
#include "shared/sim/supply.h"
#include "shared/sim/tasks.h"
#include "shared/sim/tidying.h"
#include "shared/sim/travel.h"
#include "shared/sim/wrecks.h"

static void repair_index(World *world) {
    spatial_repair(world->spatial);
}

// The actions that work on the whole world, and come round again.
static const struct {
    void (*run)(World *world);
    Tick first, period;
    TickPart part;
} recurring[] = {
    [ACTION_SIGHT] = {spotting_update_all, SIGHT_PHASE, SIGHT_PERIOD, PART_SIGHT},
    [ACTION_ROUTES] = {routing_step, 1, 1, PART_PATHS},
    [ACTION_STEER] = {steering_step, 1, 1, PART_STEERING},
    [ACTION_INDEX] = {repair_index, 1, 1, PART_INDEX},
    [ACTION_TIDY] = {tidying_step, TIDY_PHASE, LOOK_PERIOD, PART_INDEX},
    [ACTION_PROJECTILES] = {projectiles_step, 1, 1, PART_SHOTS},
    [ACTION_INCOME] = {economy_pay_income, INCOME_PERIOD, INCOME_PERIOD, PART_ECONOMY},
    [ACTION_BUDGET] = {economy_set_paces, WORK_PERIOD, WORK_PERIOD, PART_ECONOMY},
    [ACTION_OBJECTIVE] = {objective_check, WORK_PERIOD, WORK_PERIOD, PART_ECONOMY},
    [ACTION_SUPPLY] = {supply_step, 1, 1, PART_SUPPLY},
    [ACTION_HISTORY] = {history_step, INCOME_PERIOD, INCOME_PERIOD, PART_ECONOMY},
};

void tick_schedule_recurring(World *world) {
    for (ActionKind kind = 0; kind < COUNT_OF(recurring); kind++) {
        schedule(world, recurring[kind].first, kind, 0, 0);
    }
}

const char *tick_action_name(ActionKind kind) {
    static const char *const names[ACTION_KIND_COUNT] = {
        [ACTION_SIGHT] = "sight",
        [ACTION_ROUTES] = "routes",
        [ACTION_STEER] = "steer",
        [ACTION_INDEX] = "index",
        [ACTION_TIDY] = "tidy",
        [ACTION_PROJECTILES] = "projectiles",
        [ACTION_INCOME] = "income",
        [ACTION_BUDGET] = "budget",
        [ACTION_OBJECTIVE] = "objective",
        [ACTION_SUPPLY] = "supply",
        [ACTION_HISTORY] = "history",
        [ACTION_TASK] = "task",
        [ACTION_LEG] = "leg",
        [ACTION_FIRE] = "fire",
        [ACTION_SELF_DESTRUCT] = "self_destruct",
        [ACTION_SENSE] = "sense",
        [ACTION_DECAY] = "decay",
    };
    return names[kind];
}

static void count_kind(void *user, Tick due, Action action) {
    (void)due;
    ((uint32_t *)user)[action.kind]++;
}

bool tick_resume_recurring(World *world) {
    uint32_t counts[ACTION_KIND_COUNT] = {0};
    action_queue_visit(world->actions, count_kind, counts);
    for (ActionKind kind = 0; kind < COUNT_OF(recurring); kind++) {
        Tick period = recurring[kind].period;
        if (counts[kind] == 0) {
            schedule(world, period - (world->tick + period - recurring[kind].first) % period, kind,
                     0, 0);
        } else if (counts[kind] > 1) {
            return false;
        }
    }
    return true;
}

// Entities take their turns in no useful order, and a large army does not fit in the cache.
static void prefetch_coming(const World *world) {
    enum {
        AHEAD = 4,
        LINE = 64
    };
    const Action *coming = action_queue_peek(world->actions, AHEAD);
    if (coming) {
        uint32_t slot = handle_index(coming->subject);
        for (size_t offset = 0; offset < sizeof(Entity) + LINE - 1; offset += LINE) {
            __builtin_prefetch((const char *)&world->entities[slot] + offset);
        }
        __builtin_prefetch(&world->bodies[slot]);
    }
}

static void run_for_entity(World *world, Action action) {
    Entity *entity = entity_by_id(world, action.subject);
    if (action.kind == ACTION_DECAY) {
        wrecks_decay(world, action.subject);
    }
    if (!entity) {
        return;
    }
    uint32_t epoch = action.data[0];
    if (action.kind == ACTION_TASK && epoch == entity->task_epoch) {
        tasks_step(world, entity);
    } else if (action.kind == ACTION_LEG && epoch == entity->travel.epoch &&
               entity->travel.state == TRAVEL_DRIVING) {
        travel_step(world, entity);
    } else if (action.kind == ACTION_FIRE && entity->combat.firing) {
        combat_fire(world, entity);
    } else if (action.kind == ACTION_SELF_DESTRUCT && epoch == entity->doomed_at) {
        damage_kill(world, entity);
        damage_bury(world, REMAINS_NONE);
    } else if (action.kind == ACTION_SENSE) {
        senses_look(world, entity);
    }
}

typedef struct Stopwatch {
    TickPart part;
    uint64_t since;
} Stopwatch;

// Charges the time so far to the part that was running.
static void switch_to(World *world, Stopwatch *watch, TickPart part) {
    if (world->def.clock && part != watch->part) {
        uint64_t now = world->def.clock();
        if (watch->part != TICK_PART_COUNT) {
            world->profile.nanoseconds[watch->part] += now - watch->since;
        }
        *watch = (Stopwatch){part, now};
    }
}

static void publish(Newsfeed *feed) {
    News old = feed->published;
    feed->published = feed->fresh;
    feed->fresh = old;
    news_clear(&feed->fresh);
}

void world_step(World *world) {
    if (world->over) {
        return;
    }
    world->tick++;
    world->stimuli.count = 0;
    world->profile = (TickProfile){0};
    Stopwatch watch = {.part = TICK_PART_COUNT};
    for (Action action; action_queue_pop_due(world->actions, world->tick, &action);) {
        if (action.kind < COUNT_OF(recurring)) {
            switch_to(world, &watch, recurring[action.kind].part);
            recurring[action.kind].run(world);
            schedule(world, recurring[action.kind].period, action.kind, 0, 0);
        } else {
            switch_to(world, &watch, PART_ORDERS);
            prefetch_coming(world);
            run_for_entity(world, action);
        }
    }
    switch_to(world, &watch, TICK_PART_COUNT);

    publish(&world->spectators);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        publish(&world->playing.items[i]->news);
    }
}
