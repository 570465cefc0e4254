#include "shared/sim/stance.h"

#include "shared/sim/entity.h"
#include "shared/sim/targeting.h"

enum {
    SAFETY = 24 * METRE, // how much further from the threat a haven is
    FARTHEST_HAVEN = 160 * METRE,
    SHELTER = 4 * METRE, // behind the friend
};

static void set_flag(Entity *entity, uint16_t flag, bool on) {
    entity->settings = on ? entity->settings | flag : entity->settings & (uint16_t)~flag;
}

void stance_set(World *world, Entity *entity, const Order *order) {
    if (order->kind == ORDER_STANCE) {
        set_flag(entity, THING_HOLDS_POSITION, order->value == STANCE_HOLD);
        set_flag(entity, THING_CHASES, order->value == STANCE_CHASE);
    } else {
        set_flag(entity,
                 order->kind == ORDER_HOLD_FIRE ? THING_HOLDS_FIRE
                 : order->kind == ORDER_RETREAT ? THING_RETREATS
                                                : THING_REPEATS,
                 order->value);
    }
    if (order->kind == ORDER_HOLD_FIRE && order->value) {
        entity->combat.target = 0;
        wake(world, entity);
    }
}

typedef struct Refuge {
    World *world;
    Vec2 threat;
    Fixed clearance; // from that
    bool fixed;
} Refuge;

static bool is_haven(void *user, SpatialId slot) {
    const Refuge *refuge = user;
    const Entity *friend = &refuge->world->entities[slot];
    return !vec2_within(refuge->world->positions[slot], refuge->threat, refuge->clearance) &&
           (!refuge->fixed || (friend->type->structure && !friend->cut_off)) &&
           is_fighter(friend) && !friend->type->flies &&
           friend->combat.hurt_until <= refuge->world->tick;
}

Vec2 stance_find_haven(World *world, const Entity *entity, Vec2 threat, bool fixed) {
    Vec2 position = position_of(world, entity);
    Refuge refuge = {world, threat, vec2_distance(position, threat) + SAFETY, fixed};
    const Entity *friend = targeting_find_friend(
        world, team_of(world, entity),
        (SpatialQuery){position, FARTHEST_HAVEN, {is_haven, &refuge}, slot_of(entity)});
    Vec2 base = friend ? position_of(world, friend) : position;
    return clamp_to_map(
        world, vec2_add(base, vec2_with_length(vec2_sub(base, threat),
                                               friend ? friend->type->radius + SHELTER : SAFETY)));
}

void stance_answer_hit(World *world, Entity *entity) {
    bool fleeing = entity->tasks.count > 0 && entity->tasks.items[0].fleeing;
    if (!(entity->settings & THING_RETREATS) || entity->type->structure || fleeing ||
        !stance_is_badly_hurt(entity)) {
        return;
    }
    Vec2 haven = stance_find_haven(world, entity, entity->combat.threat, false);
    entity_drop_tasks(world, entity, 0, entity->tasks.count);
    entity_add_task(
        world, entity,
        (Task){.order = {.kind = ORDER_MOVE, .point = haven}, .place = haven, .fleeing = true});
}
