// A team's ids come from its own pool, in an order that only what it sees decides: its own things
// as they are made, and enemies by position as they come into sight.
#include "shared/sim/knowledge.h"

#include "shared/sim/coarse_mask.h"
#include "shared/sim/describe.h"
#include "shared/sim/ranking.h"
#include "shared/view/placement.h"

static Event about(const World *world, const Entity *entity, ThingId id, Event event) {
    event.tick = world->tick;
    event.thing = id;
    event.type = entity->type_id;
    event.player = entity->player;
    event.position = position_of(world, entity);
    return event;
}

void knowledge_report(World *world, const Entity *entity, Event event) {
    Team *team = team_of(world, entity);
    array_push(&team->news.fresh.events, about(world, entity, knowledge_id(team, entity), event));
    if (event.kind == EVENT_FINISHED) {
        array_push(&world->spectators.fresh.events, about(world, entity, entity->id, event));
    }
}

void knowledge_report_refusal(World *world, const Entity *entity, Refusal refusal) {
    knowledge_report(world, entity, (Event){.kind = EVENT_REFUSED, .refusal = refusal});
}

void knowledge_tell(World *world, PlayerId player, Event event) {
    event.tick = world->tick;
    event.player = player;
    array_push(&world->teams[world->players[player].team]->news.fresh.events, event);
}

Refusal knowledge_answer(World *world, PlayerId player, Refusal refusal) {
    enum {
        MOST_ANSWERS = 4096
    }; // orders go on coming while the match is paused
    const Team *team = world->teams[world->players[player].team];
    if (refusal != REFUSAL_NONE && team->news.fresh.events.count < MOST_ANSWERS) {
        knowledge_tell(world, player,
                       (Event){.kind = EVENT_REFUSED, .type = TYPE_NONE, .refusal = refusal});
    }
    return refusal;
}

static ThingId learn(World *world, Team *team, const Entity *entity) {
    ThingId id = handle_acquire(&team->ids);
    if (id == 0) {
        return 0;
    }
    array_cover(&team->known, handle_index(id));
    Known *known = &team->known.items[handle_index(id)];
    *known = (Known){.entity = entity->id, .own = entity->team == team->id, .lost = known->lost};
    team->id_by_slot[slot_of(entity)] = id;
    if (entity->type->structure) {
        array_push(&team->changes, placement_cells(entity->type, position_of(world, entity)));
        ground_block(team->ground, array_last(&team->changes));
    }
    return id;
}

static void forget(Team *team, ThingId id, const ThingType *type, Vec2 position) {
    if (type->structure) {
        array_push(&team->changes, placement_cells(type, position));
        ground_unblock(team->ground, array_last(&team->changes));
    }
    team->known.items[handle_index(id)] = (Known){0};
    handle_release(&team->ids, id);
}

void knowledge_add_own(World *world, const Entity *entity) {
    learn(world, team_of(world, entity), entity);
    knowledge_note_own(world, entity);
}

void knowledge_note_own(World *world, const Entity *entity) {
    Team *team = team_of(world, entity);
    ThingId id = knowledge_id(team, entity);
    if (id) {
        team->known.items[handle_index(id)].sight = sight_range(entity->type, entity->finished);
        team->known.items[handle_index(id)].hurt_until = entity->combat.hurt_until;
    }
    if (entity->combat.hurt_until > world->tick) {
        coarse_mask_mark(&team->hurt, position_of(world, entity));
    }
}

void knowledge_report_death(World *world, const Entity *entity) {
    Event death = {.kind = EVENT_DESTROYED};
    array_push(&world->spectators.fresh.events, about(world, entity, entity->id, death));
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        ThingId id = knowledge_id(team, entity);
        if (id) {
            array_push(&team->news.fresh.events, about(world, entity, id, death));
            forget(team, id, entity->type, position_of(world, entity));
        }
        team->id_by_slot[slot_of(entity)] = 0;
    }
}

static bool sees(const Team *team, const ThingType *type, Vec2 position) {
    return type->structure ? sight_mask_sees_rect(&team->sight, placement_cells(type, position))
                           : sight_mask_sees(&team->sight, position);
}

static void draw_sight(World *world, Team *team) {
    team->hurt = (CoarseMask){0};
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Known *known = &team->known.items[i];
        if (known->own) {
            Vec2 position = world->positions[handle_index(known->entity)];
            sight_add(world->sight, position, known->sight);
            if (known->hurt_until > world->tick) {
                coarse_mask_mark(&team->hurt, position);
            }
        }
    }
    sight_finish(world->sight, &team->sight);
}

static void review_memory(World *world, Team *team, ThingId id, Known *known) {
    const ThingType *type = rules_type(world->def.rules, known->memory.type);
    if (!sees(team, type, known->memory.position)) {
        return;
    }
    if (entity_by_id(world, known->entity)) {
        known->remembered = false;
    } else {
        forget(team, id, type, known->memory.position);
    }
}

static void review_sighting(World *world, Team *team, ThingId id, Known *known) {
    const Entity *entity = &world->entities[handle_index(known->entity)];
    Vec2 position = position_of(world, entity);
    if (sees(team, entity->type, position)) {
        coarse_mask_mark(&team->enemies[entity->team], position);
    } else if (entity->type->structure) {
        known->remembered = true;
        known->memory = describe_entity(world, entity, id, false);
        known->memory.flags = (known->memory.flags & THING_FINISHED) | THING_REMEMBERED;
    } else {
        team->id_by_slot[slot_of(entity)] = 0;
        forget(team, id, entity->type, position);
        known->lost = id;
    }
}

static void review_known(World *world, Team *team) {
    for (uint32_t i = 0; i < team->known.count; i++) {
        Known *known = &team->known.items[i];
        if (known->remembered) {
            review_memory(world, team, team->ids.live.items[i], known);
        }
        if (known->entity && !known->own && !known->remembered) {
            review_sighting(world, team, team->ids.live.items[i], known);
        }
    }
}

static void spot_enemies(World *world, Team *team) {
    IndexArray *spotted = &world->scratch.found;
    spotted->count = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (team->id_by_slot[slot] || !world->entity_ids.live.items[slot]) {
            continue;
        }
        Vec2 position = world->positions[slot];
        if (world->bodies[slot].mode == BODY_NONE ? sees(team, world->entities[slot].type, position)
                                                  : sight_mask_sees(&team->sight, position)) {
            array_push(spotted, slot);
        }
    }
    ranking_sort_slots(world, spotted);
    for (uint32_t i = 0; i < spotted->count; i++) {
        const Entity *entity = &world->entities[spotted->items[i]];
        ThingId id = learn(world, team, entity);
        if (id) {
            coarse_mask_mark(&team->enemies[entity->team], position_of(world, entity));
            array_push(&team->news.fresh.events,
                       about(world, entity, id, (Event){.kind = EVENT_SPOTTED}));
        }
    }
}

void knowledge_update(World *world, Team *team) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        team->enemies[world->playing.items[i]->id] = (CoarseMask){0};
    }

    draw_sight(world, team);
    review_known(world, team);
    spot_enemies(world, team);
}

void knowledge_update_all(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        knowledge_update(world, world->playing.items[i]);
    }
}

static const Known *known_by_id(const Team *team, ThingId id) {
    return handle_is_live(&team->ids, id) ? &team->known.items[handle_index(id)] : NULL;
}

Entity *knowledge_entity(const World *world, const Team *team, ThingId id) {
    const Known *known = known_by_id(team, id);
    return known && !known->remembered ? &world->entities[handle_index(known->entity)] : NULL;
}

bool knowledge_thing(const World *world, const Team *team, ThingId id, Thing *out) {
    const Known *known = known_by_id(team, id);
    if (known) {
        *out = known->remembered
                   ? known->memory
                   : describe_entity(world, &world->entities[handle_index(known->entity)], id,
                                     known->own);
    }
    return known;
}

bool knowledge_lost_in_fog(const Team *team, ThingId id) {
    return handle_index(id) < team->known.count && team->known.items[handle_index(id)].lost == id;
}
