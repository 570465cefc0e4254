// What a team knows, its ground, and its search.
#include "shared/sim/knowledge.h"
#include "shared/sim/routing.h"
#include "shared/sim/store/revive.h"
#include "shared/view/placement.h"

static bool has_sound_memory(const World *world, const Known *known) {
    const Thing *memory = &known->memory;
    if (memory->type >= world->def.rules->types.count ||
        memory->player >= world->def.lineup.player_count ||
        !map_contains(world->def.map, memory->position)) {
        return false;
    }
    if (known->as == KNOWN_WRECK) {
        return (memory->flags & ~THING_REMEMBERED) == THING_WRECK;
    }
    return known->as == KNOWN_ENEMY && rules_type(world->def.rules, memory->type)->structure &&
           (memory->flags & ~THING_FINISHED) == THING_REMEMBERED;
}

// Of one whose entity or wreck is still there.
static bool is_true_to_life(const World *world, const Team *team, const Known *known) {
    uint32_t slot = handle_index(known->entity);
    const Entity *entity = entity_by_id(world, known->entity);
    if (team->id_by_slot[slot] || team->trace_by_slot[slot] ||
        !entity != (known->as == KNOWN_WRECK)) {
        return false;
    }
    return !entity ||
           ((entity->team == team->id) == (known->as == KNOWN_OWN) &&
            (known->as != KNOWN_BLIP || !entity->type->structure) &&
            (!known->remembered || (entity->type_id == known->memory.type &&
                                    vec2_equal(world->positions[slot], known->memory.position))));
}

static bool revive_known(World *world, Team *team, ThingId id, Known *known) {
    if (id == 0 || known->as == KNOWN_NOTHING) {
        *known = (Known){.lost = known->lost};
        return id == 0;
    }
    known->memory.id = id;
    if ((known->remembered || known->as == KNOWN_WRECK) && !has_sound_memory(world, known)) {
        return false;
    }
    bool there = handle_is_live(&world->entity_ids, known->entity);
    if (there ? !is_true_to_life(world, team, known) : !known->remembered) {
        return false;
    }
    known->entity = there ? known->entity : 0; // so that it cannot come to name something else
    knowledge_recall(world, team, id);
    return true;
}

bool revive_team(World *world, Team *team, Error *error) {
    if (team->known.count != team->ids.live.count) {
        return error_set(error, "it has more ids than it has uses for");
    }
    uint32_t own = 0;
    for (uint32_t i = 0; i < team->known.count; i++) {
        if (!revive_known(world, team, team->ids.live.items[i], &team->known.items[i])) {
            return error_set(error, "what it knows under number %u cannot be so", i);
        }
        own += team->known.items[i].as == KNOWN_OWN;
    }
    if (own != team->thing_count) {
        return error_set(error, "it does not know all of its own");
    }
    return routing_resume(world, team) || error_set(error, "its search does not fit its ground");
}
