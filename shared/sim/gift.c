// What allies send each other: things, money and pings.
#include "shared/sim/economy.h"
#include "shared/sim/entity.h"
#include "shared/sim/knowledge.h"

static void hand_over(World *world, Entity *entity, PlayerId to) {
    entity_drop_tasks(world, entity, 0, entity->tasks.count);
    entity->rally.count = 0;
    entity->doomed_at = 0;
    entity_tally(world, entity, -1);
    entity->player = to;
    entity_tally(world, entity, 1);
    wake(world, entity);
}

static Refusal give(World *world, PlayerId from, const Gift *gift) {
    if (gift->money < 0 || gift->thing_count > 2 * MAX_THINGS) {
        return REFUSAL_MALFORMED;
    }
    Player *giver = &world->players[from];
    if (gift->to >= world->def.lineup.player_count || gift->to == from ||
        world->players[gift->to].team != giver->team || world->players[gift->to].defeated) {
        return REFUSAL_NO_TARGET;
    }
    bool gave = economy_transfer(giver, &world->players[gift->to], gift->money);
    for (uint32_t i = 0; i < gift->thing_count; i++) {
        Entity *entity = knowledge_entity(world, world->teams[giver->team], gift->things[i]);
        if (entity && entity->player == from) {
            hand_over(world, entity, gift->to);
            gave = true;
        }
    }
    return gave ? REFUSAL_NONE : REFUSAL_NOT_YOURS;
}

Refusal world_give(World *world, PlayerId from, const Gift *gift) {
    if (from >= world->def.lineup.player_count || world->over) {
        return REFUSAL_NOT_YOURS;
    }
    return knowledge_answer(world, from, give(world, from, gift));
}

void world_ping(World *world, PlayerId player, Vec2 point) {
    enum {
        MOST_EVENTS = 4096 // pings go on coming while the match is paused
    };
    if (player < world->def.lineup.player_count && map_contains(world->def.map, point) &&
        world->teams[world->players[player].team]->news.fresh.events.count < MOST_EVENTS) {
        knowledge_tell(world, player,
                       (Event){.kind = EVENT_PINGED, .type = TYPE_NONE, .position = point});
    }
}
