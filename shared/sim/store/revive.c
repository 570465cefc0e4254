#include "shared/sim/store/revive.h"

#include "shared/sim/tick.h"
#include "shared/sim/tidying.h"

static bool check_players(const World *world, Error *error) {
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        for (TypeId type = 0; type < world->def.rules->types.count; type++) {
            if (world->players[id].holdings[type].reflex >
                rules_type(world->def.rules, type)->reflexes.count) {
                return error_set(error, "player %d has chosen a reflex that there is not", id + 1);
            }
        }
    }
    return world->winner == TEAM_NONE ||
           (world->winner < MAX_TEAMS && world->teams[world->winner]) ||
           error_set(error, "the winner is no team");
}

static bool check_projectiles(const World *world, Error *error) {
    for (uint32_t i = 0; i < world->projectiles.count; i++) {
        const Projectile *shot = &world->projectiles.items[i];
        if (shot->weapon >= world->def.rules->weapons.count ||
            !map_contains(world->def.map, shot->aim)) {
            return error_set(error, "a shot has no weapon, or is bound off the map");
        }
    }
    return true;
}

static bool check_events(const World *world, const Newsfeed *feed, Error *error) {
    for (uint32_t i = 0; i < feed->fresh.events.count; i++) {
        if (!event_suits(&feed->fresh.events.items[i], world->def.rules, world->def.map,
                         &world->def.lineup)) {
            return error_set(error, "an event is of no type, player or place");
        }
    }
    return true;
}

bool revive_world(World *world, Error *error) {
    if (!check_players(world, error) || !check_projectiles(world, error) ||
        !check_events(world, &world->spectators, error) || !revive_slots(world, error) ||
        !revive_ways(world, error)) {
        return false;
    }
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        if (!check_events(world, &team->news, error) || !revive_team(world, team, error)) {
            return error_wrap(error, "team %d", team->id + 1);
        }
    }
    tidying_step(world);
    return tick_resume_recurring(world) || error_set(error, "a recurring action is there twice");
}
