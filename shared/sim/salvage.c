// Repair is free, and goes at a share of the pace of building. A wreck gives up its money as fast
// as building it would have spent it.
#include "shared/sim/salvage.h"

#include "shared/sim/coarse_mask.h"
#include "shared/sim/construction.h"
#include "shared/sim/economy.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/targeting.h"
#include "shared/sim/travel.h"
#include "shared/sim/wrecks.h"

static NextStep repair(World *world, Entity *builder, Entity *patient) {
    if (!patient->finished) {
        return construction_assist(world, builder, patient);
    }
    const ThingType *type = patient->type;
    NextStep next = STEP_DONE;
    if (!salvage_needs_repair(world, patient) ||
        !construction_come_to(world, builder, type, position_of(world, patient), &next)) {
        return next;
    }
    int64_t work = (int64_t)economy_clock_in(world, builder) * world->def.rules->repair_percent *
                   type->hit_points;
    int64_t whole = 100 * (int64_t)type->build_time;
    patient->hit_points =
        (int32_t)MIN(patient->hit_points + (work + whole - 1) / whole, type->hit_points);
    return WORK_PERIOD;
}

static NextStep reclaim(World *world, Entity *builder, const Known *wreck) {
    const ThingType *type = rules_type(world->def.rules, wreck->memory.type);
    NextStep next = STEP_DONE;
    if (wreck->remembered) { // it must see it first, which may mean going up to high ground
        builder->working = false;
        return travel_approach(world, builder, wreck->memory.position, 0, NULL) ? WORK_PERIOD
                                                                                : STEP_DONE;
    }
    if (!construction_come_to(world, builder, type, wreck->memory.position, &next)) {
        return next;
    }
    int64_t most =
        (int64_t)economy_clock_in(world, builder) * type->cost * MONEY_UNIT / type->build_time;
    economy_credit(&world->players[builder->player],
                   wrecks_take(world, handle_index(wreck->entity), most));
    return WORK_PERIOD;
}

NextStep salvage_work_on(World *world, Entity *builder, ThingId target) {
    const Known *known = knowledge_find(team_of(world, builder), target);
    if (known && known->as == KNOWN_WRECK) {
        return reclaim(world, builder, known);
    }
    return known && known->as == KNOWN_OWN
               ? repair(world, builder, &world->entities[handle_index(known->entity)])
               : STEP_DONE;
}

// With a margin, so that a builder that sets out does arrive within reach.
static bool can_get_to(World *world, const Entity *builder, const ThingType *type, Vec2 position) {
    Vec2 nearest;
    return builder->type->flies ||
           (ground_nearest_reachable(team_of(world, builder)->ground, width_of(builder),
                                     position_of(world, builder), position, &nearest) &&
            vec2_within(nearest, position, type->radius + builder->type->build_range * 3 / 4));
}

typedef struct Round {
    World *world;
    const Entity *builder;
    Vec2 centre;
    Fixed radius;
} Round;

static bool is_patient(void *user, SpatialId slot) {
    const Round *round = user;
    const Entity *entity = &round->world->entities[slot];
    Vec2 position = round->world->positions[slot];
    return entity != round->builder && salvage_needs_repair(round->world, entity) &&
           vec2_within(position, round->centre, round->radius) &&
           can_get_to(round->world, round->builder, entity->type, position);
}

ThingId salvage_find_damaged(World *world, const Entity *builder, Vec2 centre, Fixed radius) {
    Team *team = team_of(world, builder);
    Vec2 position = position_of(world, builder);
    Round round = {world, builder, centre, radius};
    SpatialQuery query = {position,
                          vec2_distance(position, centre) + radius + 1,
                          {is_patient, &round},
                          slot_of(builder)};
    return knowledge_id(team, targeting_find_friend(world, team, query));
}

ThingId salvage_find_wreck(World *world, const Entity *builder, Vec2 centre, Fixed radius) {
    const Team *team = team_of(world, builder);
    if (!coarse_mask_near(&team->wrecks, centre, radius)) {
        return 0;
    }
    ThingId nearest = 0;
    int64_t least = INT64_MAX;
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Thing *wreck = &team->known.items[i].memory;
        if (team->known.items[i].as != KNOWN_WRECK ||
            !vec2_within(wreck->position, centre, radius)) {
            continue;
        }
        int64_t distance = vec2_distance_squared(wreck->position, position_of(world, builder));
        if (distance < least &&
            can_get_to(world, builder, rules_type(world->def.rules, wreck->type),
                       wreck->position)) {
            least = distance;
            nearest = wreck->id;
        }
    }
    return nearest;
}

// The task's target is what it is working on.
NextStep salvage_sweep(World *world, Entity *builder, Task *task) {
    Order *order = &task->order;
    ThingId last = order->target;
    NextStep next = salvage_work_on(world, builder, last);
    if (next != STEP_DONE) {
        return next;
    }
    order->target = (order->kind == ORDER_REPAIR_AREA ? salvage_find_damaged : salvage_find_wreck)(
        world, builder, order->point, order->radius * METRE);
    return order->target && order->target != last ? 1 : STEP_DONE;
}
