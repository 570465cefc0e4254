#include "shared/sim/describe.h"

#include "shared/sim/economy.h"

bool describe_is_idle(const Entity *entity) {
    return entity->tasks.count == 0 && entity->finished && !entity->combat.target &&
           !entity->aside_until && entity->combat.sortie == SORTIE_NONE && !entity->doomed_at;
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
        .flags =
            (uint16_t)((entity->finished ? THING_FINISHED : 0) |
                       (entity->working ? THING_WORKING : 0) |
                       (own && describe_is_idle(entity) ? THING_IDLE : 0) |
                       (own && entity->doomed_at ? THING_DOOMED : 0) |
                       (own && entity->cut_off ? THING_CUT_OFF : 0) | (own ? entity->settings : 0)),
        .position = position_of(world, entity),
        .velocity = body->velocity,
        .heading = angle_of(body->facing.x, body->facing.y),
        .hit_points = entity->hit_points,
        .progress = progress_of(world, entity, own),
    };
    thing.aim = entity->combat.target || entity->combat.shelling || entity->working ? entity->aim
                                                                                    : thing.heading;
    return thing;
}

Thing describe_blip(const World *world, const Entity *entity, ThingId id) {
    return (Thing){.id = id,
                   .type = TYPE_NONE,
                   .player = entity->player,
                   .flags = THING_BLIP,
                   .position = position_of(world, entity),
                   .velocity = body_of(world, entity)->velocity};
}

Thing describe_wreck(const World *world, uint32_t slot, ThingId id) {
    const Wreck *wreck = &world->wrecks[slot];
    return (Thing){.id = id,
                   .type = wreck->type,
                   .player = wreck->player,
                   .flags = THING_WRECK,
                   .position = world->positions[slot],
                   .heading = wreck->heading,
                   .aim = wreck->heading,
                   .hit_points = (int32_t)((wreck->money + MONEY_UNIT - 1) / MONEY_UNIT)};
}
