// What lasts in a world is brought within the new rules, and the world is then stored and restored
// under them. So whatever follows from the rules is worked out afresh, and all is checked as a save
// is.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/store/store.h"
#include "shared/sim/tasks.h"

static int64_t in_proportion(int64_t part, int64_t old_whole, int64_t new_whole) {
    return part > 0 ? MAX(part * new_whole / old_whole, 1) : 0;
}

static void revise_hit_points(int32_t *hit_points, const ThingType *old, const ThingType *now) {
    *hit_points = (int32_t)in_proportion(*hit_points, old->hit_points, now->hit_points);
}

static void revise_figures(const World *world, const Rules *before, Entity *entity) {
    const Rules *rules = world->def.rules;
    const ThingType *now = rules_type(rules, entity->type_id);
    revise_hit_points(&entity->hit_points, entity->type, now);
    if (entity->work > 0) {
        TypeId made = entity->finished ? entity->tasks.items[0].order.type : entity->type_id;
        entity->work = in_proportion(entity->work, economy_total_work(rules_type(before, made)),
                                     economy_total_work(rules_type(rules, made)));
    }
    entity->type = now;
}

static bool has_same_arms(const Weapon *old, const Weapon *now) {
    return old && now ? old->targets == now->targets : old == now;
}

// What it had picked for itself to shoot at, or to work on.
static void forget_targets(const World *world, Entity *entity) {
    entity->combat.target = 0;
    entity->combat.shelling = false;
    entity->combat.firing &= weapon_of(world, entity) != NULL;
    entity->working &= entity->type->structure;
    for (uint32_t i = 0; i < entity->tasks.count; i++) {
        Order *order = &entity->tasks.items[i].order;
        order->target = order_kind_needs(order->kind) & NEEDS_POINT && order->kind != ORDER_BUILD
                            ? 0
                            : order->target;
    }
}

static void revise_entity(World *world, const Rules *before, Entity *entity) {
    const Weapon *old_weapon = rules_weapon_of(before, entity->type);
    bool was_builder = is_builder(entity);
    revise_figures(world, before, entity);
    bool unsettled =
        !has_same_arms(old_weapon, weapon_of(world, entity)) || was_builder != is_builder(entity);
    if (unsettled) {
        forget_targets(world, entity);
    }
    for (uint32_t i = entity->tasks.count; i-- > 0;) {
        if (!tasks_suit(world, entity, &entity->tasks.items[i].order)) {
            entity_drop_tasks(world, entity, i, 1);
            unsettled = true;
        }
    }
    if (unsettled && entity->tasks.count == 0) {
        entity_drop_tasks(world, entity, 0, 0);
    }
    if (unsettled) {
        wake(world, entity);
    }
}

static void revise_memories(const World *world, const Rules *before, Team *team) {
    for (uint32_t i = 0; i < team->known.count; i++) {
        Known *known = &team->known.items[i];
        if (known->remembered && known->as == KNOWN_ENEMY) {
            revise_hit_points(&known->memory.hit_points, rules_type(before, known->memory.type),
                              rules_type(world->def.rules, known->memory.type));
        }
    }
}

// A player who chose a reflex keeps it, if the type still has it. `choice` is as in a Holding.
static uint8_t revise_reflex(const ThingType *old, const ThingType *now, uint8_t choice) {
    if (old->reflexes.count > 0 && choice == 0) {
        return 0;
    }
    for (uint8_t i = 0; choice > 1 && i < now->reflexes.count; i++) {
        if (strcmp(now->reflexes.items[i].name, old->reflexes.items[choice - 1].name) == 0) {
            return i + 1;
        }
    }
    return now->reflexes.count > 0;
}

static void revise_holdings(const Rules *before, const Rules *rules, Player *player) {
    Holding *holdings = memory_alloc(rules->types.count, sizeof *holdings);
    for (TypeId id = 0; id < rules->types.count; id++) {
        bool known = id < before->types.count;
        holdings[id] = known ? player->holdings[id] : (Holding){0};
        holdings[id].reflex = revise_reflex(rules_type(before, known ? id : TYPE_NONE),
                                            rules_type(rules, id), holdings[id].reflex);
    }
    free(player->holdings);
    player->holdings = holdings;
}

// One that would now fly otherwise is lost.
static void revise_projectiles(World *world, const Rules *before) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < world->projectiles.count; i++) {
        Projectile shot = world->projectiles.items[i];
        const Weapon *old = &before->weapons.items[shot.weapon];
        const Weapon *now = &world->def.rules->weapons.items[shot.weapon];
        if (old->flight == now->flight && old->speed == now->speed) {
            world->projectiles.items[kept++] = shot;
        }
    }
    world->projectiles.count = kept;
}

static World *store_and_restore(World *world, Error *error) {
    ByteArray bytes = {0};
    Archive archive = archive_writer(&bytes);
    world_store(world, &archive);
    archive_finish(&archive, NULL);
    archive = archive_reader(bytes.items, bytes.count);
    World *restored = world_restore(&world->def, &archive);
    if (!archive_finish(&archive, error)) {
        world_destroy(restored);
        restored = NULL;
    }
    array_free(&bytes);
    return restored;
}

World *world_revise(World *world, const Rules *rules, Error *error) {
    const Rules *before = world->def.rules;
    world->def.rules = rules;
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        revise_holdings(before, rules, &world->players[id]);
    }
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (world->entities[slot].id) {
            revise_entity(world, before, &world->entities[slot]);
        }
    }
    for (uint32_t i = 0; i < world->playing.count; i++) {
        revise_memories(world, before, world->playing.items[i]);
    }
    revise_projectiles(world, before);
    World *revised = store_and_restore(world, error);
    world_destroy(world);
    return revised;
}
