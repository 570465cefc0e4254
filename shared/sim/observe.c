// The only door out of the world.
#include "shared/sim/describe.h"
#include "shared/sim/economy.h"
#include "shared/sim/knowledge.h"
#include "shared/sim/objective.h"

Standing world_standing(const World *world, TeamId team) {
    Standing standing = {
        .thing_count = team == TEAM_ALL ? world->entity_count : world->teams[team]->thing_count,
        .thing_limit = team == TEAM_ALL ? world->def.max_things : world->team_limit,
        .sees_all = team == TEAM_ALL,
        .over = world->over,
        .winner = world->winner,
    };
    for (PlayerId id = 0; id < world->def.lineup.player_count; id++) {
        const Player *player = &world->players[id];
        if (team == TEAM_ALL || team == player->team) {
            standing.accounts[id] = economy_account(player);
        }
        standing.accounts[id].defeated = player->defeated;
    }
    objective_describe(world, team, &standing);
    return standing;
}

// Adds the orders of the observation's last thing.
static void add_orders(const World *world, const Entity *entity, bool spectating,
                       Observation *out) {
    uint32_t first = out->orders.count;
    const Team *team = team_of(world, entity);
    for (uint32_t i = 0; i < entity->tasks.count; i++) {
        Order order = entity->tasks.items[i].order;
        if (spectating && order.target) {
            const Known *target = knowledge_find(team, order.target);
            order.target = target && !target->remembered ? target->entity : 0;
        }
        array_push(&out->orders, order);
    }
    for (uint32_t i = 0; i < entity->rally.count; i++) {
        array_push(&out->orders, (Order){.kind = ORDER_RALLY, .point = entity->rally.items[i]});
    }
    Thing *thing = &array_last(&out->things);
    thing->order_count = (uint16_t)(out->orders.count - first);
    thing->first_order = thing->order_count ? first : 0;
}

static void observe_all(const World *world, Observation *out) {
    for (uint32_t slot = 0; slot < slot_count(world); slot++) {
        const Entity *entity = &world->entities[slot];
        if (entity->id) {
            array_push(&out->things, describe_entity(world, entity, entity->id, true));
            add_orders(world, entity, true, out);
        } else if (world->wrecks[slot].id) {
            array_push(&out->things, describe_wreck(world, slot, world->wrecks[slot].id));
        }
    }
}

static void observe_team(const World *world, const Team *team, Observation *out) {
    for (uint32_t i = 0; i < team->known.count; i++) {
        Thing thing;
        if (knowledge_thing(world, team, team->ids.live.items[i], &thing)) {
            array_push(&out->things, thing);
            const Known *known = &team->known.items[i];
            if (known->as == KNOWN_OWN) {
                add_orders(world, &world->entities[handle_index(known->entity)], false, out);
            }
        }
    }
}

void world_observe(const World *world, TeamId team, Observation *out) {
    out->tick = world->tick;
    out->standing = world_standing(world, team);
    out->things.count = out->orders.count = 0;
    if (team == TEAM_ALL) {
        observe_all(world, out);
    } else {
        observe_team(world, world->teams[team], out);
    }
}

const News *world_news(const World *world, TeamId team) {
    return team == TEAM_ALL ? &world->spectators.published : &world->teams[team]->news.published;
}
