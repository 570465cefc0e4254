// Entities and wrecks.
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/ranking.h"
#include "shared/sim/store/revive.h"
#include "shared/sim/tasks.h"
#include "shared/view/placement.h"

static bool is_valid(const World *world, TypeId type, PlayerId player) {
    return type < world->def.rules->types.count && player < world->def.lineup.player_count;
}

static bool has_sound_tasks(const World *world, const Entity *entity) {
    for (uint32_t i = 0; i < entity->tasks.count; i++) {
        const Task *task = &entity->tasks.items[i];
        const Order *order = &task->order;
        unsigned needs = order_kind_needs(order->kind);
        bool walks = !entity->type->structure && !entity->type->flies;
        if (order->type >= world->def.rules->types.count || !tasks_suit(world, entity, order) ||
            (task->group && !walks) || (order->kind == ORDER_PRODUCE && order->count == 0) ||
            (needs & NEEDS_POINT && order->kind != ORDER_BUILD &&
             !map_contains(world->def.map, order->point))) {
            return false;
        }
    }
    for (uint32_t i = 0; i < entity->rally.count; i++) {
        if (!map_contains(world->def.map, entity->rally.items[i])) {
            return false;
        }
    }
    return true;
}

static bool has_sound_work(const World *world, const Entity *entity) {
    const Order *first = entity->tasks.count ? &entity->tasks.items[0].order : NULL;
    if (!entity->finished) {
        return entity->type->structure && entity->work <= economy_total_work(entity->type) &&
               !entity->working;
    }
    if (entity->work > 0) {
        return first && first->kind == ORDER_PRODUCE &&
               entity->work <= economy_total_work(rules_type(world->def.rules, first->type));
    }
    return first || !entity->working;
}

static bool has_sound_motion(const World *world, const Entity *entity) {
    const Travel *travel = &entity->travel;
    if ((body_of(world, entity)->mode == BODY_NONE) != entity->type->structure) {
        return false;
    }
    if (entity->type->structure || entity->type->flies) {
        bool grounded = travel->state == TRAVEL_WAITING || travel->route || travel->group;
        return !grounded &&
               (entity->type->flies || (travel->state == TRAVEL_NONE && entity->aside_until == 0));
    }
    return (!travel->group ||
            (entity->tasks.count > 0 && entity->tasks.items[0].group == travel->group)) &&
           (travel->state != TRAVEL_WAITING || travel->alone || travel->group);
}

static bool revive_entity(World *world, Entity *entity, Error *error) {
    if (!is_valid(world, entity->type_id, entity->player)) {
        return error_set(error, "has no type, or no owner");
    }
    entity->type = rules_type(world->def.rules, entity->type_id);
    entity->team = world->players[entity->player].team;
    if (entity->hit_points < 1 || entity->hit_points > entity->type->hit_points ||
        entity->settings & (THING_HOLDS_POSITION - 1)) {
        return error_set(error, "has impossible hit points or settings");
    }
    if (!weapon_of(world, entity) &&
        (entity->combat.firing || entity->combat.shelling || entity->combat.target)) {
        return error_set(error, "fights with no weapon");
    }
    array_reserve(&entity->tasks, 1);
    return (has_sound_tasks(world, entity) && has_sound_work(world, entity) &&
            has_sound_motion(world, entity)) ||
           error_set(error, "is doing what it cannot");
}

static bool revive_slot(World *world, uint32_t slot, Error *error) {
    Entity *entity = &world->entities[slot];
    const Wreck *wreck = &world->wrecks[slot];
    EntityId id = world->entity_ids.live.items[slot];
    if ((entity->id && wreck->id) || (entity->id | wreck->id) != id) {
        return error_set(error, "has the wrong id");
    }
    if (id && !map_contains(world->def.map, world->positions[slot])) {
        return error_set(error, "is off the map");
    }
    if (entity->id) {
        return revive_entity(world, entity, error);
    }
    *entity = (Entity){.serial = entity->serial, .tasks = entity->tasks, .rally = entity->rally};
    entity->tasks.count = entity->rally.count = 0;
    world->bodies[slot] = (Body){0};
    world->wreck_count += id != 0;
    return !id || (is_valid(world, wreck->type, wreck->player) && wreck->money > 0) ||
           error_set(error, "is a wreck of nothing");
}

// Oldest first, since that settles ties in an index.
static void enrol_entities(World *world) {
    RankedArray ranked = {0};
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (world->entities[slot].id) {
            array_push(&ranked, (Ranked){world->entities[slot].serial, slot, slot});
        }
    }
    ranking_sort(ranked.items, ranked.count);
    for (uint32_t i = 0; i < ranked.count; i++) {
        const Entity *entity = &world->entities[ranked.items[i].slot];
        entity_enrol(world, entity);
        if (entity->type->structure) {
            ground_block(world->ground, placement_cells(entity->type, position_of(world, entity)));
        }
    }
    array_free(&ranked);
}

bool revive_slots(World *world, Error *error) {
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (!revive_slot(world, slot, error)) {
            return error_wrap(error, "what is in slot %u", slot);
        }
    }
    enrol_entities(world);
    uint32_t most = 0; // that the teams could come to have
    for (uint32_t i = 0; i < world->playing.count; i++) {
        most += MAX(world->playing.items[i]->thing_count, world->team_limit);
    }
    return (most <= 2 * world->def.max_things && world->wreck_count <= MAX_WRECKS) ||
           error_set(error, "there are more things than a match can hold");
}
