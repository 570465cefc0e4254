#include "shared/sim/genesis.h"

#include "shared/base/memory.h"
#include "shared/sim/economy.h"
#include "shared/view/placement.h"

_Static_assert(2 * MAX_THINGS + MAX_WRECKS <= HANDLE_CAPACITY, "every slot has a handle");

static Team *create_team(const World *world, TeamId id) {
    Team *team = NEW(Team);
    team->id = id;
    team->random = random_fork((Random){world->def.seed}, id);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        team->layers[layer] = spatial_create(world->def.index, map_extent(world->def.map));
    }
    team->id_by_slot = memory_alloc(genesis_slot_capacity(world), sizeof(ThingId));
    team->trace_by_slot = memory_alloc(genesis_slot_capacity(world), sizeof(ThingId));
    team->ground = ground_create(world->terrain);
    team->territory = territory_create(world->def.rules, world->def.map);
    sight_finish(world->sight, &team->sight);
    team->router.search = path_search_create();
    return team;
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

World *genesis_create(const WorldDef *def, Tick tick, Error *error) {
    if (!check_lineup(&def->lineup, error)) {
        return NULL;
    }
    World *world = NEW(World);
    world->def = *def;
    world->def.max_things = def->max_things ? MIN(def->max_things, MAX_THINGS) : MAX_THINGS;
    world->winner = TEAM_NONE;
    world->def.objective = def->empty ? (Objective){OBJECTIVE_SCRIPT, 0} : def->objective;
    world->actions = action_queue_create_after(tick);
    world->tick = tick;
    world->entities = memory_alloc(genesis_slot_capacity(world), sizeof *world->entities);
    world->bodies = memory_alloc(genesis_slot_capacity(world), sizeof *world->bodies);
    world->positions = memory_alloc(genesis_slot_capacity(world), sizeof *world->positions);
    world->presences = memory_alloc(genesis_slot_capacity(world), sizeof *world->presences);
    world->pressures = memory_alloc(genesis_slot_capacity(world), sizeof *world->pressures);
    world->wrecks = memory_alloc(genesis_slot_capacity(world), sizeof *world->wrecks);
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
    return world;
}
