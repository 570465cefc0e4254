// What each team knows: its ids for things, the structures that it remembers, and its news.
#pragma once

#include "shared/sim/state.h"

// Gives a team an id for what is in a slot, or 0 if it has none left.
ThingId knowledge_learn(World *world, Team *team, uint32_t slot, Acquaintance as);
// For a world that has been loaded: works out what follows from one of the team's ids.
void knowledge_recall(World *world, Team *team, ThingId id);
// Takes an id back. What it named may be gone.
void knowledge_forget(World *world, Team *team, ThingId id);

// Tells the owner's team of a new entity.
void knowledge_add_own(World *world, const Entity *entity);
// And that it has been finished, or hit.
void knowledge_note_own(World *world, const Entity *entity);
// Tells those who can see it that it has died. Those who remember it go on doing so.
void knowledge_report_death(World *world, const Entity *entity);

// And those who can see a wreck that it is gone.
void knowledge_report_cleared(World *world, uint32_t slot);

// NULL if the id names nothing.
static inline const Known *knowledge_find(const Team *team, ThingId id) {
    return handle_is_live(&team->ids, id) ? &team->known.items[handle_index(id)] : NULL;
}

// The entity behind a team's id, if the team sees it now.
Entity *knowledge_entity(const World *world, const Team *team, ThingId id);
// A thing as the team knows it, seen, remembered or on radar, without its orders. False if it knows
// none.
bool knowledge_thing(const World *world, const Team *team, ThingId id, Thing *out);

// The team's id for an entity or a wreck, however it knows of it; or 0.
ThingId knowledge_name(const World *world, const Team *team, EntityId id);
// Whether an id was given up lately because its unit went out of sight, and not because it died.
bool knowledge_lost_in_fog(const Team *team, ThingId id);

// The team's id for an entity that it sees now, or 0.
static inline ThingId knowledge_id(const Team *team, const Entity *entity) {
    ThingId id = entity ? team->id_by_slot[slot_of(entity)] : 0;
    bool remembered =
        id && entity->type->structure && team->known.items[handle_index(id)].remembered;
    return remembered ? 0 : id;
}

// News of an entity, for a team that sees it.
void knowledge_report_to(const World *world, Team *team, const Entity *entity, Event event);
// News for an entity's own team. Spectators hear of what is finished.
void knowledge_report(World *world, const Entity *entity, Event event);
// News about a player, for the player's team.
void knowledge_tell(World *world, PlayerId player, Event event);
// Tells a player of a refusal, if it is one, and gives it back.
Refusal knowledge_answer(World *world, PlayerId player, Refusal refusal);
// Has an entity's owner told why it gave up a task.
void knowledge_report_refusal(World *world, const Entity *entity, Refusal refusal);
