// A unit changes its id whenever it passes between sight, radar and the fog. Structures and wrecks
// keep theirs, and are remembered as they were last seen.
#include "shared/sim/spotting.h"

#include "shared/sim/coarse_mask.h"
#include "shared/sim/describe.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/view/placement.h"

typedef struct Lookout {
    World *world;
    Team *team;
    const SightMask *sky;
    const SightMask *radar; // NULL if the team has none
} Lookout;

static void draw_radar(World *world, const Team *team) {
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Known *known = &team->known.items[i];
        if (known->radar > 0) {
            sight_add_aloft(world->sight, world->positions[handle_index(known->entity)],
                            known->radar);
        }
    }
    sight_finish(world->sight, &world->scratch.radar);
}

static Lookout draw_sight(World *world, Team *team) {
    bool has_radar = false;
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Known *known = &team->known.items[i];
        if (known->as == KNOWN_OWN) {
            Vec2 position = world->positions[handle_index(known->entity)];
            (known->flies ? sight_add_aloft : sight_add)(world->sight, position, known->sight);
            has_radar |= known->radar > 0;
            if (known->until > world->tick) {
                coarse_mask_mark(&team->hurt, position);
            }
        }
    }
    if (world->flyer_count > 0) {
        sight_read_sky(world->sight, &world->scratch.sky);
    }
    sight_finish(world->sight, &team->sight);
    if (has_radar) {
        draw_radar(world, team);
    }
    return (Lookout){world, team, &world->scratch.sky, has_radar ? &world->scratch.radar : NULL};
}

static bool sees_structure(const Team *team, const ThingType *type, Vec2 position) {
    return sight_mask_sees_rect(&team->sight, placement_cells(type, position));
}

// What the team can tell of a slot that holds something, and not one of its own.
static Acquaintance perceive(const Lookout *lookout, uint32_t slot) {
    const World *world = lookout->world;
    const Body *body = &world->bodies[slot];
    Vec2 position = world->positions[slot];
    if (body->mode != BODY_NONE) {
        return sight_mask_sees(body->flies ? lookout->sky : &lookout->team->sight, position)
                   ? KNOWN_ENEMY
               : lookout->radar && sight_mask_sees(lookout->radar, position) ? KNOWN_BLIP
                                                                             : KNOWN_NOTHING;
    }
    if (world->wrecks[slot].id) {
        return sight_mask_sees(&lookout->team->sight, position) ? KNOWN_WRECK : KNOWN_NOTHING;
    }
    return sees_structure(lookout->team, world->entities[slot].type, position) ? KNOWN_ENEMY
                                                                               : KNOWN_NOTHING;
}

static void review_wreck(World *world, Team *team, ThingId id, Known *known) {
    Vec2 position = known->memory.position;
    known->remembered = !sight_mask_sees(&team->sight, position);
    if (known->remembered ? world->tick >= known->until
                          : !handle_is_live(&world->entity_ids, known->entity)) {
        knowledge_forget(world, team, id);
        return;
    }
    if (known->remembered) {
        known->memory.flags |= THING_REMEMBERED;
    } else {
        known->memory = describe_wreck(world, handle_index(known->entity), id);
    }
    coarse_mask_mark(&team->wrecks, position);
}

static void review_memory(World *world, Team *team, ThingId id, Known *known) {
    if (!sees_structure(team, rules_type(world->def.rules, known->memory.type),
                        known->memory.position)) {
        return;
    }
    if (entity_by_id(world, known->entity)) {
        known->remembered = false;
    } else {
        knowledge_forget(world, team, id);
    }
}

static void review_sighting(const Lookout *lookout, ThingId id, Known *known) {
    World *world = lookout->world;
    uint32_t slot = handle_index(known->entity);
    const Body *body = &world->bodies[slot];
    if (perceive(lookout, slot) == known->as) {
        if (known->as == KNOWN_ENEMY) {
            coarse_mask_mark(&lookout->team->enemies[body->team], world->positions[slot]);
        }
    } else if (body->mode == BODY_NONE) {
        known->remembered = true;
        known->memory = describe_entity(world, &world->entities[slot], id, false);
        known->memory.flags = (known->memory.flags & THING_FINISHED) | THING_REMEMBERED;
    } else {
        knowledge_forget(world, lookout->team, id);
        known->lost = id;
    }
}

static void review_known(const Lookout *lookout) {
    Team *team = lookout->team;
    for (uint32_t i = 0; i < team->known.count; i++) {
        Known *known = &team->known.items[i];
        ThingId id = team->ids.live.items[i];
        if (known->as == KNOWN_WRECK) {
            review_wreck(lookout->world, team, id, known);
            continue;
        }
        if (known->remembered) {
            review_memory(lookout->world, team, id, known);
        }
        if ((known->as == KNOWN_ENEMY || known->as == KNOWN_BLIP) && !known->remembered) {
            review_sighting(lookout, id, known);
        }
    }
}

static void introduce(const Lookout *lookout, uint32_t slot) {
    World *world = lookout->world;
    Team *team = lookout->team;
    Acquaintance as = perceive(lookout, slot);
    ThingId id = knowledge_learn(world, team, slot, as);
    if (id && as == KNOWN_WRECK) {
        Known *known = &team->known.items[handle_index(id)];
        known->memory = describe_wreck(world, slot, id);
        known->until = world->tick + world->def.rules->wreck_time; // its true age is hidden
        coarse_mask_mark(&team->wrecks, world->positions[slot]);
    } else if (id && as == KNOWN_ENEMY) {
        coarse_mask_mark(&team->enemies[world->bodies[slot].team], world->positions[slot]);
        knowledge_report_to(world, team, &world->entities[slot], (Event){.kind = EVENT_SPOTTED});
    }
}

static void spot_newcomers(const Lookout *lookout) {
    World *world = lookout->world;
    const Team *team = lookout->team;
    IndexArray *spotted = &world->scratch.found;
    spotted->count = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (!team->id_by_slot[slot] && !team->trace_by_slot[slot] &&
            world->entity_ids.live.items[slot] && perceive(lookout, slot) != KNOWN_NOTHING) {
            array_push(spotted, slot);
        }
    }
    ranking_sort_slots(world, spotted);
    for (uint32_t i = 0; i < spotted->count; i++) {
        introduce(lookout, spotted->items[i]);
    }
}

void spotting_update(World *world, Team *team) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        team->enemies[world->playing.items[i]->id] = (CoarseMask){0};
    }
    team->hurt = team->wrecks = (CoarseMask){0};
    Lookout lookout = draw_sight(world, team);
    review_known(&lookout);
    spot_newcomers(&lookout);
}

void spotting_update_all(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        spotting_update(world, world->playing.items[i]);
    }
}
