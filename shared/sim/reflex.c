#include "shared/sim/reflex.h"

#include "shared/sim/knowledge.h"
#include "shared/sim/stance.h"
#include "shared/sim/targeting.h"
#include "shared/sim/travel.h"

static Team *team_for(const World *world, PlayerId player) {
    return world->teams[world->players[player].team];
}

static Entity *subject_of(const World *world, const Stimulus *stimulus) {
    return knowledge_entity(world, team_for(world, stimulus->player), stimulus->thing);
}

void reflex_heed(World *world, TypeId type, uint8_t reflex, StimulusSet kinds) {
    world->heeded[type][reflex] = kinds;
}

const StimulusArray *reflex_stimuli(const World *world) {
    return &world->stimuli;
}

bool reflex_thing(const World *world, PlayerId player, ThingId id, Thing *thing, Order *order) {
    const Team *team = team_for(world, player);
    const Entity *entity = knowledge_entity(world, team, id);
    bool busy = entity && entity->team == team->id && entity->tasks.count > 0;
    *order = busy ? entity->tasks.items[0].order : (Order){.kind = ORDER_STOP};
    return knowledge_thing(world, team, id, thing);
}

ThingId reflex_nearest_threat(World *world, const Stimulus *stimulus) {
    const Entity *entity = subject_of(world, stimulus);
    return entity ? knowledge_id(team_of(world, entity),
                                 targeting_find_any(world, entity, entity->type->sight, true))
                  : 0;
}

Vec2 reflex_haven(World *world, const Stimulus *stimulus) {
    const Entity *entity = subject_of(world, stimulus);
    return entity ? stance_find_haven(world, entity, stimulus->source, true) : stimulus->source;
}

bool reflex_dodge(World *world, const Stimulus *stimulus, Vec2 point, Tick ticks, bool straight) {
    Entity *entity = subject_of(world, stimulus);
    if (!entity || entity->type->structure || ticks == 0) {
        return false;
    }
    Vec2 position = position_of(world, entity);
    point = clamp_to_map(world, point);
    if (straight) {
        Fixed room = travel_clear_length(world, entity, point);
        point = vec2_add(position,
                         vec2_with_length(vec2_sub(point, position), MAX(room - METRE / 2, 0)));
    }
    if (vec2_within(position, point, METRE)) {
        return false;
    }
    entity->working = false;
    entity->aside_until = world->tick + ticks;
    travel_start(world, entity, point, NULL);
    wake(world, entity);
    return true;
}
