// A team's ids come from its own pool, in an order that only what it sees decides: its own things
// as they are made, and enemies by position as they come into sight.
#include "shared/sim/knowledge.h"

#include "shared/sim/coarse_mask.h"
#include "shared/sim/describe.h"
#include "shared/view/placement.h"

static Event about(const World *world, const Entity *entity, ThingId id, Event event) {
    event.tick = world->tick;
    event.thing = id;
    event.type = entity->type_id;
    event.player = entity->player;
    event.position = position_of(world, entity);
    return event;
}

void knowledge_report_to(const World *world, Team *team, const Entity *entity, Event event) {
    array_push(&team->news.fresh.events, about(world, entity, knowledge_id(team, entity), event));
}

void knowledge_report(World *world, const Entity *entity, Event event) {
    knowledge_report_to(world, team_of(world, entity), entity, event);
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

static ThingId *naming(const Team *team, uint32_t slot, Acquaintance as) {
    return as == KNOWN_BLIP || as == KNOWN_WRECK ? &team->trace_by_slot[slot]
                                                 : &team->id_by_slot[slot];
}

// What must be true of a team's ground because of something that it knows of. False if nothing.
static bool find_footprint(const World *world, const Known *known, CellRect *out) {
    if (known->as == KNOWN_BLIP || known->as == KNOWN_WRECK) {
        return false;
    }
    uint32_t slot = handle_index(known->entity);
    const ThingType *type = known->remembered ? rules_type(world->def.rules, known->memory.type)
                                              : world->entities[slot].type;
    if (type->structure) {
        *out = placement_cells(type,
                               known->remembered ? known->memory.position : world->positions[slot]);
    }
    return type->structure;
}

ThingId knowledge_learn(World *world, Team *team, uint32_t slot, Acquaintance as) {
    ThingId id = handle_acquire(&team->ids);
    if (id == 0) {
        return 0;
    }
    array_cover(&team->known, handle_index(id));
    Known *known = &team->known.items[handle_index(id)];
    *known = (Known){
        .entity = world->entity_ids.live.items[slot], .as = (uint8_t)as, .lost = known->lost};
    *naming(team, slot, as) = id;
    CellRect cells;
    if (find_footprint(world, known, &cells)) {
        array_push(&team->changes, (GroundChange){cells, true});
        ground_block(team->ground, cells);
    }
    return id;
}

void knowledge_forget(World *world, Team *team, ThingId id) {
    Known *known = &team->known.items[handle_index(id)];
    CellRect cells;
    if (find_footprint(world, known, &cells)) {
        array_push(&team->changes, (GroundChange){cells, false});
        ground_unblock(team->ground, cells);
    }
    if (handle_is_live(&world->entity_ids, known->entity)) {
        *naming(team, handle_index(known->entity), known->as) = 0;
    }
    *known = (Known){0};
    handle_release(&team->ids, id);
}

void knowledge_add_own(World *world, const Entity *entity) {
    knowledge_learn(world, team_of(world, entity), slot_of(entity), KNOWN_OWN);
    knowledge_note_own(world, entity);
}

static void note_senses(Known *known, const Entity *entity) {
    known->flies = entity->type->flies;
    known->sight = sight_range(entity->type, entity->finished);
    known->radar = entity->finished ? entity->type->radar : 0;
    known->until = entity->combat.hurt_until;
}

void knowledge_recall(World *world, Team *team, ThingId id) {
    Known *known = &team->known.items[handle_index(id)];
    if (known->entity) {
        *naming(team, handle_index(known->entity), known->as) = id;
    }
    if (known->as == KNOWN_OWN) {
        note_senses(known, &world->entities[handle_index(known->entity)]);
    }
    CellRect cells;
    if (find_footprint(world, known, &cells)) {
        ground_block(team->ground, cells);
    }
}

void knowledge_note_own(World *world, const Entity *entity) {
    Team *team = team_of(world, entity);
    ThingId id = knowledge_id(team, entity);
    if (id) {
        note_senses(&team->known.items[handle_index(id)], entity);
    }
    if (entity->combat.hurt_until > world->tick) {
        coarse_mask_mark(&team->hurt, position_of(world, entity));
    }
}

void knowledge_report_cleared(World *world, uint32_t slot) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        ThingId id = team->trace_by_slot[slot];
        if (id && !knowledge_find(team, id)->remembered) {
            knowledge_forget(world, team, id);
        }
        team->trace_by_slot[slot] = 0;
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
            knowledge_forget(world, team, id);
        }
        team->id_by_slot[slot_of(entity)] = 0;
    }
    knowledge_report_cleared(world, slot_of(entity)); // its blips
}

Entity *knowledge_entity(const World *world, const Team *team, ThingId id) {
    const Known *known = knowledge_find(team, id);
    bool seen = known && !known->remembered && (known->as == KNOWN_OWN || known->as == KNOWN_ENEMY);
    return seen ? &world->entities[handle_index(known->entity)] : NULL;
}

bool knowledge_thing(const World *world, const Team *team, ThingId id, Thing *out) {
    const Known *known = knowledge_find(team, id);
    if (!known) {
        return false;
    }
    const Entity *entity = &world->entities[handle_index(known->entity)];
    *out = known->remembered || known->as == KNOWN_WRECK ? known->memory
           : known->as == KNOWN_BLIP                     ? describe_blip(world, entity, id)
                                     : describe_entity(world, entity, id, known->as == KNOWN_OWN);
    return true;
}

ThingId knowledge_name(const World *world, const Team *team, EntityId id) {
    if (!handle_is_live(&world->entity_ids, id)) {
        return 0;
    }
    ThingId seen = team->id_by_slot[handle_index(id)];
    return seen ? seen : team->trace_by_slot[handle_index(id)];
}

bool knowledge_lost_in_fog(const Team *team, ThingId id) {
    return handle_index(id) < team->known.count && team->known.items[handle_index(id)].lost == id;
}
