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
    array_cover(&team->contacts, handle_index(id));
    Contact *contact = &team->contacts.items[handle_index(id)];
    *contact =
        (Contact){.entity = entity->id, .own = entity->team == team->id, .lost = contact->lost};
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
    team->contacts.items[handle_index(id)] = (Contact){0};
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
        team->contacts.items[handle_index(id)].sight = sight_range(entity->type, entity->finished);
        team->contacts.items[handle_index(id)].hurt_until = entity->combat.hurt_until;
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
    for (uint32_t i = 0; i < team->contacts.count; i++) {
        const Contact *contact = &team->contacts.items[i];
        if (contact->own) {
            Vec2 position = world->positions[handle_index(contact->entity)];
            sight_add(world->sight, position, contact->sight);
            if (contact->hurt_until > world->tick) {
                coarse_mask_mark(&team->hurt, position);
            }
        }
    }
    sight_finish(world->sight, &team->sight);
}

static void review_memory(World *world, Team *team, ThingId id, Contact *contact) {
    const ThingType *type = rules_type(world->def.rules, contact->memory.type);
    if (!sees(team, type, contact->memory.position)) {
        return;
    }
    if (entity_by_id(world, contact->entity)) {
        contact->remembered = false;
    } else {
        forget(team, id, type, contact->memory.position);
    }
}

static void review_sighting(World *world, Team *team, ThingId id, Contact *contact) {
    const Entity *entity = &world->entities[handle_index(contact->entity)];
    Vec2 position = position_of(world, entity);
    if (sees(team, entity->type, position)) {
        coarse_mask_mark(&team->enemies[entity->team], position);
    } else if (entity->type->structure) {
        contact->remembered = true;
        contact->memory = describe_entity(world, entity, id, false);
        contact->memory.flags = (contact->memory.flags & THING_FINISHED) | THING_REMEMBERED;
    } else {
        team->id_by_slot[slot_of(entity)] = 0;
        forget(team, id, entity->type, position);
        contact->lost = id;
    }
}

static void review_contacts(World *world, Team *team) {
    for (uint32_t i = 0; i < team->contacts.count; i++) {
        Contact *contact = &team->contacts.items[i];
        if (contact->remembered) {
            review_memory(world, team, team->ids.live.items[i], contact);
        }
        if (contact->entity && !contact->own && !contact->remembered) {
            review_sighting(world, team, team->ids.live.items[i], contact);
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
    review_contacts(world, team);
    spot_enemies(world, team);
}

void knowledge_update_all(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        knowledge_update(world, world->playing.items[i]);
    }
}

static const Contact *contact_by_id(const Team *team, ThingId id) {
    return handle_is_live(&team->ids, id) ? &team->contacts.items[handle_index(id)] : NULL;
}

Entity *knowledge_entity(const World *world, const Team *team, ThingId id) {
    const Contact *contact = contact_by_id(team, id);
    return contact && !contact->remembered ? &world->entities[handle_index(contact->entity)] : NULL;
}

bool knowledge_thing(const World *world, const Team *team, ThingId id, Thing *out) {
    const Contact *contact = contact_by_id(team, id);
    if (contact) {
        *out = contact->remembered
                   ? contact->memory
                   : describe_entity(world, &world->entities[handle_index(contact->entity)], id,
                                     contact->own);
    }
    return contact;
}

bool knowledge_lost_in_fog(const Team *team, ThingId id) {
    return handle_index(id) < team->contacts.count &&
           team->contacts.items[handle_index(id)].lost == id;
}
