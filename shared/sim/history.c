#include "shared/sim/history.h"

#include "shared/base/macros.h"
#include "shared/sim/economy.h"
#include "shared/sim/supply.h"

static HistorySample take_sample(const World *world) {
    HistorySample sample = {.tick = world->tick};
    int64_t armies[MAX_PLAYERS] = {0};
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        if (entity->id && !entity->type->structure && entity->type->weapon != WEAPON_NONE) {
            armies[entity->player] += entity->type->cost;
        }
    }
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        const Player *player = &world->players[id];
        sample.values[MEASURE_INCOME][id] = economy_account(player).income;
        sample.values[MEASURE_ARMY][id] = (int32_t)MIN(armies[id], INT32_MAX);
        sample.values[MEASURE_TERRITORY][id] = world->teams[player->team]->area;
    }
    return sample;
}

bool history_is_due(const World *world, Tick within) {
    return history_next_tick(&world->history) <= world->tick + within;
}

void history_step(World *world) {
    if (history_is_due(world, 0)) {
        HistorySample sample = take_sample(world);
        history_add(&world->history, &sample);
    }
}

void world_history(World *world, History *out) {
    *out = world->history;
    HistorySample last = take_sample(world);
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        last.values[MEASURE_TERRITORY][id] =
            supply_measure_area(world, world->teams[world->players[id].team]);
    }
    if (out->count == 0 || out->samples[out->count - 1].tick < last.tick) {
        out->count++;
    }
    out->samples[out->count - 1] = last;
}
