#include "shared/sim/world.h"

#include "shared/sim/genesis.h"
#include "shared/sim/spotting.h"
#include "shared/sim/start.h"
#include "shared/sim/tick.h"

static void free_newsfeed(Newsfeed *feed) {
    news_free(&feed->fresh);
    news_free(&feed->published);
}

static void destroy_team(Team *team) {
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        spatial_destroy(team->layers[layer]);
    }
    sight_mask_free(&team->sight);
    handle_pool_free(&team->ids);
    array_free(&team->known);
    free(team->id_by_slot);
    free(team->trace_by_slot);
    territory_destroy(team->territory);
    path_search_destroy(team->router.search);
    array_free(&team->router.line);
    array_free(&team->router.stints);
    ground_destroy(team->ground);
    array_free(&team->changes);
    free_newsfeed(&team->news);
    free(team);
}

World *world_create(const WorldDef *def, Error *error) {
    World *world = genesis_create(def, 0, error);
    if (!world) {
        return NULL;
    }
    tick_schedule_recurring(world);
    if (!start_placed_units(world, error) || (!def->empty && !start_players(world, error))) {
        world_destroy(world);
        return NULL;
    }
    spotting_update_all(world);
    return world;
}

static void free_pools(World *world) {
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        array_free(&world->entities[slot].tasks);
        array_free(&world->entities[slot].rally);
    }
    for (uint32_t i = 0; i < world->groups.count; i++) {
        array_free(&world->groups.items[i].members);
    }
    for (uint32_t i = 0; i < world->routes.count; i++) {
        array_free(&world->routes.items[i].corners);
    }
    handle_pool_free(&world->entity_ids);
    free(world->entities);
    free(world->bodies);
    free(world->positions);
    free(world->presences);
    free(world->pressures);
    free(world->wrecks);
    array_free(&world->stimuli);
    array_free(&world->groups);
    array_free(&world->routes);
    array_free(&world->spare_groups);
    array_free(&world->spare_routes);
    array_free(&world->projectiles);
    array_free(&world->dying);
    array_free(&world->heaps);
}

static void free_scratchpad(Scratchpad *scratch) {
    array_free(&scratch->pairs);
    array_free(&scratch->found);
    array_free(&scratch->chosen);
    array_free(&scratch->named);
    array_free(&scratch->ranked);
    array_free(&scratch->places);
    array_free(&scratch->points);
    array_free(&scratch->marks);
    sight_mask_free(&scratch->sky);
    sight_mask_free(&scratch->radar);
}

void world_destroy(World *world) {
    if (!world) {
        return;
    }
    for (uint32_t i = 0; i < world->playing.count; i++) {
        destroy_team(world->playing.items[i]);
    }
    array_free(&world->playing);
    free_pools(world);
    free_scratchpad(&world->scratch);
    free_newsfeed(&world->spectators);
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        free(world->players[id].holdings);
    }
    free(world->turns);
    free(world->heeded);
    sight_destroy(world->sight);
    ground_destroy(world->ground);
    terrain_destroy(world->terrain);
    spatial_destroy(world->spatial);
    spatial_destroy(world->sky);
    action_queue_destroy(world->actions);
    free(world);
}

const Terrain *world_terrain(const World *world) {
    return world->terrain;
}

Tick world_tick(const World *world) {
    return world->tick;
}

bool world_is_over(const World *world) {
    return world->over;
}

TeamId world_winner(const World *world) {
    return world->winner;
}

PlayerScore world_score(const World *world, PlayerId player) {
    return world->players[player].score;
}

const TickProfile *world_profile(const World *world) {
    return &world->profile;
}
