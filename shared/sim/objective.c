#include "shared/sim/objective.h"

#include "shared/sim/damage.h"

void objective_offer_subject(World *world, const Entity *entity) {
    Objective objective = world->def.objective;
    Player *player = &world->players[entity->player];
    if (!player->subject && (objective.kind == OBJECTIVE_ASSASSINATION ||
                             player->team == objective_defenders(objective, &world->def.lineup))) {
        player->subject = entity->id;
    }
}

static void defeat(World *world, PlayerId player) {
    world->players[player].defeated = true;
    Event event = {
        .tick = world->tick, .kind = EVENT_DEFEATED, .type = TYPE_NONE, .player = player};
    array_push(&world->spectators.fresh.events, event);
    for (uint32_t i = 0; i < world->playing.count; i++) {
        array_push(&world->playing.items[i]->news.fresh.events, event);
    }
}

static void destroy_all(World *world, PlayerId player) {
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        if (world->entities[slot].id && world->entities[slot].player == player) {
            damage_kill(world, &world->entities[slot]);
        }
    }
    damage_bury(world, REMAINS_NONE);
}

static void judge_player(World *world, PlayerId id) {
    const Player *player = &world->players[id];
    if (player->subject && !entity_by_id(world, player->subject)) {
        destroy_all(world, id);
        defeat(world, id);
    } else if (player->fighters == 0) {
        defeat(world, id);
    }
}

// A bit for each team that has a player left.
static uint32_t judge_players(World *world) {
    uint32_t standing = 0;
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        const Player *player = &world->players[id];
        if (world->def.objective.kind != OBJECTIVE_SCRIPT && !player->defeated) {
            judge_player(world, id);
        }
        standing |= player->defeated ? 0 : 1U << player->team;
    }
    return standing;
}

void objective_conclude(World *world, TeamId winner) {
    world->over = true;
    world->winner = winner;
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        if (winner != TEAM_NONE) {
            team->outcome = team->id == winner ? OUTCOME_WON : OUTCOME_LOST;
        } else if (team->outcome == OUTCOME_UNDER_WAY) {
            team->outcome = OUTCOME_DRAWN;
        }
    }
}

// Once the defenders have fallen, their attackers fight it out with no clock.
static Tick time_limit(const World *world) {
    TeamId defenders = objective_defenders(world->def.objective, &world->def.lineup);
    bool fallen = defenders != TEAM_NONE && world->teams[defenders]->outcome == OUTCOME_LOST;
    return fallen ? 0 : world->def.objective.limit;
}

void objective_check(World *world) {
    uint32_t standing = judge_players(world);
    if (standing == 0) { // the last ones fell together
        objective_conclude(world, TEAM_NONE);
        return;
    }
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Team *team = world->playing.items[i];
        team->outcome = standing >> team->id & 1 ? OUTCOME_UNDER_WAY : OUTCOME_LOST;
    }
    // A team that began with no enemy has nobody to beat, and plays on.
    if (__builtin_popcount(standing) == 1 && world->playing.count > 1) {
        objective_conclude(world, (TeamId)__builtin_ctz(standing));
    } else if (time_limit(world) && world->tick >= time_limit(world)) {
        objective_conclude(world, objective_defenders(world->def.objective, &world->def.lineup));
    }
}

// The team's id for it, seen or remembered. One that died unseen is remembered like any other.
static ThingId subject_for(const World *world, TeamId team_id, EntityId subject) {
    const Entity *entity = entity_by_id(world, subject);
    if (team_id == TEAM_ALL) {
        return entity ? subject : 0;
    }
    const Team *team = world->teams[team_id];
    if (entity) {
        return team->id_by_slot[slot_of(entity)];
    }
    for (uint32_t i = 0; i < team->known.count; i++) {
        if (team->known.items[i].entity == subject && team->known.items[i].remembered) {
            return team->ids.live.items[i];
        }
    }
    return 0;
}

void objective_describe(const World *world, TeamId team, Standing *standing) {
    standing->objective = (Objective){world->def.objective.kind, time_limit(world)};
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        const Player *player = &world->players[id];
        standing->accounts[id].outcome = world->teams[player->team]->outcome;
        if (player->subject && !player->defeated) {
            standing->accounts[id].subject = subject_for(world, team, player->subject);
        }
    }
}

void world_resign(World *world, PlayerId player) {
    if (!world->over && player < world->def.lineup.player_count &&
        !world->players[player].defeated) {
        destroy_all(world, player);
        defeat(world, player);
    }
}
