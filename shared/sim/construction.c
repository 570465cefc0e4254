#include "shared/sim/construction.h"

#include "shared/base/macros.h"
#include "shared/sim/combat.h"
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/surroundings.h"
#include "shared/sim/travel.h"
#include "shared/sim/walls.h"
#include "shared/view/placement.h"

typedef enum BuildStage {
    STAGE_WALKING,
    STAGE_CLEARING,
    STAGE_AT_LIMIT
} BuildStage;

enum {
    CLEARING_PATIENCE = 20 * TICKS_PER_SECOND,
    ASIDE_TICKS = 5 * TICKS_PER_SECOND,
};

// A guard or a patrol goes on with its order and tries again, so it complains only the first time.
static NextStep give_up(World *world, Entity *builder, Refusal refusal) {
    Task *task = &builder->tasks.items[0];
    if (!task->complained) {
        knowledge_report_refusal(world, builder, refusal);
    }
    task->complained = true;
    return STEP_DONE;
}

static bool is_in_reach(const World *world, const Entity *builder, const ThingType *type,
                        Vec2 position) {
    Vec2 from = position_of(world, builder);
    return (type->structure
                ? walls_distance(placement_cells(type, position), from)
                : vec2_distance(position, from) - type->radius) <= builder->type->build_range;
}

static NextStep walk_to(World *world, Entity *builder, const ThingType *type, Vec2 site) {
    builder->working = false;
    Fixed reach = type->radius + builder->type->build_range * 3 / 4;
    return travel_approach(world, builder, site, reach, NULL)
               ? WORK_PERIOD
               : give_up(world, builder, REFUSAL_UNREACHABLE);
}

bool construction_come_to(World *world, Entity *builder, const ThingType *type, Vec2 position,
                          NextStep *next) {
    if (!is_in_reach(world, builder, type, position)) {
        *next = walk_to(world, builder, type, position);
        return false;
    }
    travel_halt(world, builder, BODY_BRACED);
    combat_point_at(world, builder, position);
    return true;
}

// A site starts with one hit point, and gains the rest as it grows.
static int32_t hit_points_gained(const ThingType *type, int64_t work) {
    int32_t rest = type->hit_points - 1;
    return (int32_t)((double)work / (double)economy_total_work(type) * rest);
}

NextStep construction_assist(World *world, Entity *builder, Entity *site) {
    NextStep next = STEP_DONE;
    if (site->finished ||
        !construction_come_to(world, builder, site->type, position_of(world, site), &next)) {
        return next;
    }
    int32_t before = hit_points_gained(site->type, site->work);
    site->finished = economy_work(world, builder, site->type, &site->work);
    int32_t gain = hit_points_gained(site->type, site->work) - before;
    site->hit_points = MIN(site->hit_points + gain, site->type->hit_points);
    if (!site->finished) {
        return WORK_PERIOD;
    }
    site->work = 0;
    world->players[site->player].score.built++;
    entity_tally(world, site, 1);
    world->supply_current = false;
    knowledge_note_own(world, site);
    knowledge_report(world, site, (Event){.kind = EVENT_FINISHED});
    wake(world, site);
    return STEP_DONE;
}

// The team's structure of that type on that site, finished or not.
static Entity *find_structure(World *world, const Team *team, TypeId type, Vec2 position) {
    if (!ground_is_blocked(team->ground, fixed_cell(position.x), fixed_cell(position.y))) {
        return NULL;
    }
    SpatialId slot = spatial_nearest(world->spatial, &(SpatialQuery){.centre = position});
    Entity *found = slot == SPATIAL_NONE ? NULL : &world->entities[slot];
    return found && found->team == team->id && found->type_id == type ? found : NULL;
}

Entity *construction_find_site(World *world, const Team *team, TypeId type, Vec2 position) {
    Entity *found = find_structure(world, team, type, position);
    return found && !found->finished ? found : NULL;
}

// Whether a unit can drive all the way round a rectangle, so that blocking it shuts nothing in.
static bool stands_alone(const Ground *ground, CellRect cells, Width width) {
    for (int32_t y = cells.top - width; y < cells.bottom + width; y++) {
        for (int32_t x = cells.left - width; x < cells.right + width; x++) {
            if (ground_is_blocked(ground, x, y)) {
                return false;
            }
        }
    }
    return true;
}

// Where a unit should wait so that the new structure neither buries it nor shuts it in. False if it
// is well where it is, or has nowhere better.
static bool find_safe_place(World *world, const Entity *unit, CellRect cells, Vec2 *out) {
    Ground *ground = team_of(world, unit)->ground;
    Vec2 position = position_of(world, unit);
    Width width = width_of(unit);
    Vec2Array *places = &world->scratch.points;
    surroundings_find(ground, cells, unit->type, places);
    surroundings_keep_open(ground, width, &position, places);
    if (places->count == 0 ||
        ground_region(ground, width, places->items[0]) != ground_region(ground, width, position)) {
        return false;
    }
    bool safe = walls_distance(cells, position) >= unit->type->radius;
    if (!stands_alone(ground, cells, width)) {
        ground_block(ground, cells);
        surroundings_keep_open(ground, width, NULL, places);
        safe &= ground_region(ground, width, position) ==
                ground_region(ground, width, places->items[0]);
        ground_unblock(ground, cells);
    }
    *out = places->items[surroundings_nearest(places, position)];
    return !safe;
}

static bool send_aside(World *world, Entity *unit, CellRect cells) {
    Vec2 place;
    if (unit->type->flies || !find_safe_place(world, unit, cells, &place)) {
        return false;
    }
    unit->working = false;
    unit->aside_until = world->tick + ASIDE_TICKS;
    travel_start(world, unit, place, NULL);
    return true;
}

// Asks friends who stand on the site to leave. True once nobody is on it.
static bool clear_site(World *world, const Entity *builder, CellRect cells) {
    IndexArray *units = &world->scratch.chosen;
    entity_find_units_in(world, cells, units);
    for (uint32_t i = 0; i < units->count; i++) {
        Entity *unit = &world->entities[units->items[i]];
        if (unit->team == builder->team && body_of(world, unit)->mode != BODY_DRIVING) {
            send_aside(world, unit, cells);
        }
    }
    return units->count == 0;
}

static NextStep break_ground(World *world, Entity *builder, Task *task, const ThingType *type) {
    CellRect cells = placement_cells(type, task->order.point);
    if (team_of(world, builder)->thing_count >= world->team_limit) {
        if (task->stage != STAGE_AT_LIMIT) {
            knowledge_report_refusal(world, builder, REFUSAL_LIMIT);
        }
        task->stage = STAGE_AT_LIMIT;
        task->since = world->tick;
        return TICKS_PER_SECOND;
    }
    bool patient = world->tick - task->since < CLEARING_PATIENCE;
    if (patient && (send_aside(world, builder, cells) || !clear_site(world, builder, cells))) {
        return WORK_PERIOD;
    }
    if (!clear_site(world, builder, cells) ||
        placement_check(world->def.map, world->ground, type, task->order.point) != REFUSAL_NONE) {
        return give_up(world, builder, REFUSAL_BLOCKED);
    }
    Entity *site = entity_create(world, &(EntityDef){.player = builder->player,
                                                     .type = task->order.type,
                                                     .position = task->order.point,
                                                     .unfinished = true});
    task->order.target = knowledge_id(team_of(world, builder), site);
    return construction_assist(world, builder, site);
}

NextStep construction_build(World *world, Entity *builder, Task *task) {
    Team *team = team_of(world, builder);
    Order *order = &task->order;
    Entity *site = order->target ? knowledge_entity(world, team, order->target)
                                 : find_structure(world, team, order->type, order->point);
    if (site) {
        order->target = knowledge_id(team, site);
        return construction_assist(world, builder, site);
    }
    if (order->target) {
        return STEP_DONE; // it has been destroyed
    }
    const ThingType *type = rules_type(world->def.rules, order->type);
    Refusal refusal = entity_is_unlocked(world, builder->player, order->type)
                          ? placement_check(world->def.map, team->ground, type, order->point)
                          : REFUSAL_LOCKED;
    if (refusal != REFUSAL_NONE) {
        return give_up(world, builder, refusal);
    }
    if (task->stage == STAGE_WALKING) {
        if (!is_in_reach(world, builder, type, order->point)) {
            return walk_to(world, builder, type, order->point);
        }
        // What it cannot see must not be able to refuse it: it goes up to a site on high ground.
        if (!sight_mask_sees(&team->sight, order->point)) {
            return travel_approach(world, builder, order->point, 0, NULL)
                       ? WORK_PERIOD
                       : give_up(world, builder, REFUSAL_UNREACHABLE);
        }
        travel_halt(world, builder, BODY_RESTING);
        task->stage = STAGE_CLEARING;
        task->since = world->tick;
    }
    return break_ground(world, builder, task, type);
}
