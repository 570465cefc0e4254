#include "shared/sim/director.h"

#include "shared/sim/damage.h"
#include "shared/sim/describe.h"
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/objective.h"
#include "shared/sim/ranking.h"
#include "shared/sim/spotting.h"
#include "shared/sim/supply.h"
#include "shared/sim/tidying.h"
#include "shared/sim/walls.h"

// The contacts in a heap grow with the square of its size, so units that are spawned in one place
// in one tick are strewn round it, once they are many.
static Vec2 strew(World *world, const ThingType *type, Vec2 position) {
    enum {
        SQUARE_BITS = FIXED_BITS + 2,
        LARGEST_HEAP = 64
    };
    Vec2 extent = map_extent(world->def.map);
    uint32_t square =
        (position.y >> SQUARE_BITS) * ((extent.x >> SQUARE_BITS) + 1) + (position.x >> SQUARE_BITS);
    array_cover(&world->heaps, square);
    Heap *heap = &world->heaps.items[square];
    *heap = (Heap){world->tick, heap->tick == world->tick ? heap->count + 1 : 1};
    if (heap->count <= LARGEST_HEAP) {
        return position;
    }
    const uint32_t golden_angle = 25033;
    Vec2 offset = direction_times(angle_direction((Angle)(heap->count * golden_angle)),
                                  sqrtf((float)heap->count) * (float)type->radius);
    position = vec2_add(position, offset);
    return (Vec2){(position.x % extent.x + extent.x) % extent.x,
                  (position.y % extent.y + extent.y) % extent.y};
}

ThingId director_spawn(World *world, PlayerId player, TypeId type_id, Vec2 position, Error *error) {
    const Map *map = world->def.map;
    const ThingType *type = rules_type(world->def.rules, type_id);
    if (!map_contains(map, position)) {
        error_set(error, "that is off the map, which is %d by %d m", map->width, map->height);
        return 0;
    }
    if (world->entity_count >= world->def.max_things) {
        error_set(error, "a match can hold no more than %u units and structures",
                  world->def.max_things);
        return 0;
    }
    position = type->structure ? position : strew(world, type, position);
    if (!type->structure && !type->flies && !walls_fit(world->ground, type->radius, position) &&
        !ground_nearest_standing(world->ground, ground_width_for(type->radius), position,
                                 &position)) {
        error_set(error, "the map has no room for a %s", type->name);
        return 0;
    }
    return entity_create(world,
                         &(EntityDef){.player = player, .type = type_id, .position = position})
        ->id;
}

// The team's id for a target, seen or remembered. It may have been spawned since the team last
// looked, so the team looks again; and it does so for one that is gone too, or that would show.
static ThingId name_for(World *world, Team *team, EntityId target) {
    bool looked = team->directed_at == world->tick && team->directed_serial == world->next_serial;
    if (!looked && !knowledge_name(world, team, target)) {
        spotting_update(world, team);
        team->directed_at = world->tick;
        team->directed_serial = world->next_serial;
    }
    return knowledge_name(world, team, target);
}

static Refusal command_as(World *world, PlayerId player, const Command *command) {
    Team *team = world->teams[world->players[player].team];
    Command own = *command;
    if ((unsigned)own.order.kind < ORDER_KIND_COUNT &&
        order_kind_needs(own.order.kind) & NEEDS_TARGET) {
        own.order.target = name_for(world, team, command->order.target);
    }
    ThingIdArray *things = &world->scratch.named;
    things->count = 0;
    for (uint32_t i = 0; i < command->thing_count; i++) {
        const Entity *entity = entity_by_id(world, command->things[i]);
        if (entity && entity->player == player) {
            array_push(things, knowledge_id(team, entity));
        }
    }
    own.things = things->items;
    own.thing_count = things->count;
    return world_command(world, player, &own);
}

Refusal director_command(World *world, const Command *command) {
    uint32_t owners = 0;
    for (uint32_t i = 0; i < command->thing_count; i++) {
        const Entity *entity = entity_by_id(world, command->things[i]);
        owners |= entity ? 1U << entity->player : 0;
    }
    Refusal result = REFUSAL_NOT_YOURS;
    for (PlayerId player = 0; owners >> player; player++) {
        if (owners >> player & 1) {
            Refusal refusal = command_as(world, player, command);
            result = result == REFUSAL_NONE ? result : refusal;
        }
    }
    return result;
}

void director_destroy(World *world, const ThingId *ids, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Entity *entity = entity_by_id(world, ids[i]);
        if (entity) {
            damage_kill(world, entity);
        }
    }
    damage_bury(world, REMAINS_WRECK);
}

void director_set_hit_points(World *world, ThingId id, int32_t hit_points) {
    Entity *entity = entity_by_id(world, id);
    if (entity) {
        entity->hit_points = CLAMP(hit_points, 1, entity->type->hit_points);
    }
}

void director_lock(World *world, PlayerId player, const TypeSet *locked) {
    world->players[player].locked = *locked;
}

bool director_thing(const World *world, ThingId id, Thing *out) {
    const Entity *entity = entity_by_id(world, id);
    if (entity) {
        *out = describe_entity(world, entity, id, true);
    }
    return entity;
}

// Turns slots into ids, oldest first.
static void name_by_age(const World *world, IndexArray *slots) {
    RankedArray ranked = {0};
    for (uint32_t i = 0; i < slots->count; i++) {
        array_push(&ranked, (Ranked){.key = world->entities[slots->items[i]].serial,
                                     .slot = slots->items[i]});
    }
    ranking_sort(ranked.items, ranked.count);
    for (uint32_t i = 0; i < ranked.count; i++) {
        slots->items[i] = world->entities[ranked.items[i].slot].id;
    }
    array_free(&ranked);
}

bool director_passes(const World *world, const Sieve *sieve, const Thing *thing) {
    return (sieve->player == PLAYER_NONE || thing->player == sieve->player) &&
           (sieve->team == TEAM_NONE || world->players[thing->player].team == sieve->team) &&
           (sieve->type == TYPE_NONE || thing->type == sieve->type) &&
           (rules_type(world->def.rules, thing->type)->structure ? sieve->structures
                                                                 : sieve->units) &&
           (!sieve->single || thing->id == sieve->thing) &&
           (!sieve->bounded || map_region_contains(&sieve->region, thing->position));
}

void director_sift(const World *world, const Sieve *sieve, ThingIdArray *out) {
    out->count = 0;
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        Thing thing = {entity->id, entity->type_id, entity->player,
                       .position = world->positions[slot]};
        if (entity->id && director_passes(world, sieve, &thing)) {
            array_push(out, slot);
        }
    }
    name_by_age(world, out);
}

void director_things(const World *world, PlayerId player, TypeId type, ThingIdArray *out) {
    Sieve sieve = SIEVE_ALL;
    sieve.player = player;
    sieve.type = type;
    director_sift(world, &sieve, out);
}

uint32_t director_slots(const World *world) {
    return slot_count(world);
}

void director_neighbours(World *world, ThingId id, ThingIdArray *out) {
    out->count = 0;
    const Entity *entity = entity_by_id(world, id);
    if (entity && !entity->type->flies) {
        spatial_neighbours(world->spatial, handle_index(id), out);
        name_by_age(world, out);
    }
}

bool director_supplied(World *world, ThingId id) {
    const Entity *entity = entity_by_id(world, id);
    return entity && supply_reaches(world, entity);
}

int32_t director_money(const World *world, PlayerId player) {
    return economy_account(&world->players[player]).money;
}

void director_set_money(World *world, PlayerId player, int32_t money) {
    economy_set_money(&world->players[player], money);
}

void director_prepare(World *world) {
    tidying_step(world);
}

void director_set_objective(World *world, Objective objective) {
    world->def.objective = objective;
}

void director_set_subject(World *world, ThingId id) {
    const Entity *entity = entity_by_id(world, id);
    if (entity) {
        world->players[entity->player].subject = id;
    }
}

void director_finish(World *world, TeamId winner) {
    if (!world->over) {
        objective_conclude(world, winner);
    }
}
