#include "shared/sim/describe.h"

#include "shared/sim/economy.h"

static bool is_idle(const Entity *entity) {
    return entity->tasks.count == 0 && entity->finished && !entity->combat.target &&
           entity->combat.sortie == SORTIE_NONE && !entity->doomed_at;
}

static uint16_t progress_of(const World *world, const Entity *entity, bool own) {
    const ThingType *made = entity->type;
    if (entity->finished) {
        if (!own || !made->structure || entity->work == 0) {
            return 0;
        }
        made = rules_type(world->def.rules, entity->tasks.items[0].order.type);
    }
    return (uint16_t)(entity->work * PROGRESS_DONE / economy_total_work(made));
}

Thing describe_entity(const World *world, const Entity *entity, ThingId id, bool own) {
    const Body *body = body_of(world, entity);
    Thing thing = {
        .id = id,
        .type = entity->type_id,
        .player = entity->player,
        .flags = (uint16_t)((entity->finished ? THING_FINISHED : 0) |
                            (entity->working ? THING_WORKING : 0) |
                            (own && is_idle(entity) ? THING_IDLE : 0) |
                            (own && entity->doomed_at ? THING_DOOMED : 0)),
        .position = position_of(world, entity),
        .velocity = body->velocity,
        .heading = angle_of(body->facing.x, body->facing.y),
        .hit_points = entity->hit_points,
        .progress = progress_of(world, entity, own),
    };
    thing.aim = entity->combat.target || entity->working ? entity->aim : thing.heading;
    return thing;
}
