#include "shared/sim/wrecks.h"

#include "shared/sim/economy.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/ranking.h"
#include "shared/sim/walls.h"

Wreck wrecks_left_by(const World *world, const Entity *entity) {
    const Body *body = body_of(world, entity);
    return (Wreck){
        .type = entity->type_id,
        .player = entity->player,
        .heading = angle_of(body->facing.x, body->facing.y),
        .money = is_fighter(entity) ? (int64_t)entity->type->cost * MONEY_UNIT *
                                          world->def.rules->wreck_percent / 100
                                    : 0,
    };
}

void wrecks_add(World *world, Wreck wreck, Vec2 position) {
    if (wreck.money < MONEY_UNIT || world->def.rules->wreck_time == 0 ||
        world->wreck_count == MAX_WRECKS ||
        !cell_is_walkable(map_cell_at(world->def.map, position))) {
        return;
    }
    wreck.id = handle_acquire(&world->entity_ids);
    uint32_t slot = handle_index(wreck.id);
    world->wrecks[slot] = wreck;
    world->positions[slot] = position;
    world->entities[slot].serial = world->next_serial++; // breaks ties in a ranking
    world->wreck_count++;
    schedule(world, world->def.rules->wreck_time, ACTION_DECAY, wreck.id, 0);
}

static void remove_wreck(World *world, uint32_t slot) {
    knowledge_report_cleared(world, slot);
    handle_release(&world->entity_ids, world->wrecks[slot].id);
    world->wrecks[slot] = (Wreck){0};
    world->wreck_count--;
}

int64_t wrecks_take(World *world, uint32_t slot, int64_t most) {
    int64_t taken = MIN(world->wrecks[slot].money, most);
    world->wrecks[slot].money -= taken;
    if (world->wrecks[slot].money == 0) {
        remove_wreck(world, slot);
    }
    return taken;
}

void wrecks_clear_away(World *world, CellRect cells) {
    IndexArray *buried = &world->scratch.found;
    buried->count = 0;
    for (uint32_t slot = 0; world->wreck_count > 0 && slot < slot_count(world); slot++) {
        if (world->wrecks[slot].id && walls_distance(cells, world->positions[slot]) == 0) {
            array_push(buried, slot);
        }
    }
    ranking_sort_slots(world, buried);
    for (uint32_t i = 0; i < buried->count; i++) {
        remove_wreck(world, buried->items[i]);
    }
}

void wrecks_decay(World *world, EntityId id) {
    if (handle_is_live(&world->entity_ids, id) && world->wrecks[handle_index(id)].id) {
        remove_wreck(world, handle_index(id));
    }
}
