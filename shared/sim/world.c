#include "shared/sim/world.h"

#include "shared/base/macros.h"
#include "shared/base/memory.h"
#include "shared/sim/economy.h"
#include "shared/sim/spotting.h"
#include "shared/sim/start.h"
#include "shared/sim/tick.h"
#include "shared/view/placement.h"

_Static_assert(2 * MAX_THINGS + MAX_WRECKS <= HANDLE_CAPACITY, "every slot has a handle");

// A scenario may fill the match with one team, and the others can still build up to their limits.
static uint32_t slot_capacity(const World *world) {
    return 2 * world->def.max_things + MAX_WRECKS;
}

static Team *create_team(const World *world, TeamId id) {
    Team *team = NEW(Team);
    team->id = id;
    team->random = random_fork((Random){world->def.seed}, id);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        team->layers[layer] = spatial_create(world->def.index, map_extent(world->def.map));
    }
    team->id_by_slot = memory_alloc(slot_capacity(world), sizeof(ThingId));
    team->trace_by_slot = memory_alloc(slot_capacity(world), sizeof(ThingId));
    team->ground = ground_create(world->terrain);
    team->territory = territory_create(world->def.rules, world->def.map);
    team->router.search = path_search_create();
    return team;
}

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
    ground_destroy(team->ground);
    array_free(&team->changes);
    free_newsfeed(&team->news);
    free(team);
}

static Holding *create_holdings(const Rules *rules) {
    Holding *holdings = memory_alloc(rules->types.count, sizeof *holdings);
    for (TypeId id = 0; id < rules->types.count; id++) {
        holdings[id].reflex = rules_type(rules, id)->reflexes.count > 0;
    }
    return holdings;
}

static void seat_players(World *world) {
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        TeamId team = world->def.lineup.teams[id];
        world->players[id] = (Player){
            .team = team, .pace = FULL_PACE, .holdings = create_holdings(world->def.rules)};
        if (!world->teams[team]) {
            world->teams[team] = create_team(world, team);
            array_push(&world->playing, world->teams[team]);
        }
    }
    world->team_limit = world->def.max_things / MAX(world->playing.count, 1);
}

static void study_rules(World *world) {
    const Rules *rules = world->def.rules;
    world->turns = memory_alloc(rules->types.count, sizeof *world->turns);
    world->heeded = memory_alloc(rules->types.count, sizeof *world->heeded);
    for (TypeId id = 0; id < rules->types.count; id++) {
        const ThingType *type = rules_type(rules, id);
        world->turns[id] = angle_direction(MIN(type->turn_rate, HALF_TURN));
        world->largest_radius = MAX(world->largest_radius, type->radius);
    }
}

static bool check_lineup(const Lineup *lineup, Error *error) {
    if (lineup->player_count < 1 || lineup->player_count > MAX_PLAYERS) {
        return error_set(error, "a match needs from 1 to %d players", MAX_PLAYERS);
    }
    for (PlayerId id = 0; id < lineup->player_count; id++) {
        if (lineup->teams[id] >= MAX_TEAMS) {
            return error_set(error, "the team of player %d must be from 1 to %d", id + 1,
                             MAX_TEAMS);
        }
    }
    return true;
}

World *world_create(const WorldDef *def, Error *error) {
    if (!check_lineup(&def->lineup, error)) {
        return NULL;
    }
    World *world = NEW(World);
    world->def = *def;
    world->def.max_things = def->max_things ? MIN(def->max_things, MAX_THINGS) : MAX_THINGS;
    world->winner = TEAM_NONE;
    world->def.objective = def->empty ? (Objective){OBJECTIVE_SCRIPT, 0} : def->objective;
    world->actions = action_queue_create();
    world->entities = memory_alloc(slot_capacity(world), sizeof *world->entities);
    world->bodies = memory_alloc(slot_capacity(world), sizeof *world->bodies);
    world->positions = memory_alloc(slot_capacity(world), sizeof *world->positions);
    world->presences = memory_alloc(slot_capacity(world), sizeof *world->presences);
    world->pressures = memory_alloc(slot_capacity(world), sizeof *world->pressures);
    world->wrecks = memory_alloc(slot_capacity(world), sizeof *world->wrecks);
    world->spatial = spatial_create(def->index, map_extent(def->map));
    world->sky = spatial_create(def->index, map_extent(def->map));
    world->terrain = terrain_create(def->map, placement_widths(def->rules));
    world->ground = ground_create(world->terrain);
    world->sight = sight_create(def->map);
    for (int32_t i = 0; i < HEADING_COUNT; i++) {
        world->headings[i] = angle_direction((Angle)(i * HEADING_STEP));
    }
    study_rules(world);
    seat_players(world);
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
