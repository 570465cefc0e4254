#include "shared/sim/objective.h"

#include "shared/sim/damage.h"

static void defeat(World *world, PlayerId player) {
    world->players[player].defeated = true;
    Event event = {
        .tick = world->tick, .kind = EVENT_DEFEATED, .type = TYPE_NONE, .player = player};
    array_push(&world->spectators.fresh.events, event);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        array_push(&world->playing.items[i]->news.fresh.events, event);
    }
}

void objective_check(World *world) {
    uint32_t standing = 0; // a bit for each team
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        Player *player = &world->players[id];
        if (world->conquest && !player->defeated && player->fighters == 0) {
            defeat(world, id);
        }
        standing |= player->defeated ? 0 : 1U << player->team;
    }
    // A team that began with no enemy has nobody to beat, and plays on.
    if (standing == 0 || (__builtin_popcount(standing) == 1 && world->playing.count > 1)) {
        world->over = true;
        world->winner = standing ? (TeamId)__builtin_ctz(standing) : TEAM_NONE;
    }
}

void world_resign(World *world, PlayerId player) {
    if (world->over || player >= world->def.lineup.player_count ||
        world->players[player].defeated) {
        return;
    }
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (world->entities[slot].id && world->entities[slot].player == player) {
            damage_kill(world, &world->entities[slot]);
        }
    }
    damage_bury(world);
    defeat(world, player);
}
