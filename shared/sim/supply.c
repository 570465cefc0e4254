// A team's nodes are listed in the order of its own ids, and an intruder is one that it sees, so
// nothing here follows from what is hidden from it.
#include "shared/sim/supply.h"

#include "shared/base/macros.h"
#include "shared/sim/history.h"
#include "shared/sim/knowledge.h"

enum {
    SUPPLY_PERIOD = TICKS_PER_SECOND,
    SAME_INTRUSION = 64 * METRE, // enemies this close to an alert's place raise no other
    // Supply is always exact. But an alert and a graph need only the rough shape of a host, so
    // above this many nodes a team's crowds are thinned before its territory is surveyed.
    EXACT_NODES = 1000,
    CROWD_GRAIN = 16 * METRE,
};

// The ticks of a period in which teams are traced; none is a busy one. Each team's borders are
// watched half a period later.
static const Tick TURNS[] = {2, 7, 3, 8, 4, 5};

void supply_prepare(Team *team, uint32_t count) {
    uint32_t own = MIN(count, 2 * team->thing_count);
    territory_reserve(team->territory, own, MIN(own, EXACT_NODES + own / 4), count);
}

// The team's own or a seen enemy, by the index of the team's id; NULL for anything else.
static Entity *known_as(const World *world, const Team *team, uint32_t index, Acquaintance as) {
    const Known *known = &team->known.items[index];
    return known->as == as && !known->remembered ? &world->entities[handle_index(known->entity)]
                                                 : NULL;
}

static void list_nodes(const World *world, Team *team) {
    NodeArray *nodes = &team->territory->nodes;
    nodes->count = 0;
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Entity *entity = known_as(world, team, i, KNOWN_OWN);
        if (entity && territory_counts(entity->type, entity->finished)) {
            Node node =
                territory_node(team->ids.live.items[i], entity->type, position_of(world, entity));
            node.pinned = entity->type->structure && !entity->type->barrier;
            array_push(nodes, node);
        }
    }
}

static void trace(const World *world, Team *team) {
    list_nodes(world, team);
    territory_trace_supply(team->territory);
}

static void survey(World *world, Team *team) {
    world->supply_current = false;
    list_nodes(world, team);
    if (team->territory->nodes.count > EXACT_NODES) {
        territory_thin(team->territory, CROWD_GRAIN);
    }
    territory_survey(team->territory);
}

bool supply_reaches(World *world, const Entity *entity) {
    for (uint32_t i = 0; i < world->playing.count && !world->supply_current; i++) {
        trace(world, world->playing.items[i]);
    }
    world->supply_current = true;
    return territory_supplies(team_of(world, entity)->territory, position_of(world, entity));
}

int32_t supply_measure_area(World *world, Team *team) {
    survey(world, team);
    return team->territory->area;
}

// Each period gives the difference of a running total, so that small shares add up exactly.
static void mend(const World *world, Entity *entity) {
    const Rules *rules = world->def.rules;
    int64_t full = entity->type->hit_points;
    Tick fought = MAX(entity->combat.hurt_until, entity->combat.loaded_at);
    if (entity->hit_points < full && !entity->type->structure && rules->mending_time > 0 &&
        world->tick >= fought + rules->mending_delay) {
        int64_t gain = full * (world->tick + SUPPLY_PERIOD) / rules->mending_time -
                       full * world->tick / rules->mending_time;
        entity->hit_points = (int32_t)MIN(entity->hit_points + gain, full);
    }
}

static void supply_team(World *world, Team *team) {
    trace(world, team);
    const Node *node = team->territory->nodes.items;
    for (uint32_t i = 0; i < team->known.count; i++) {
        Entity *entity = known_as(world, team, i, KNOWN_OWN);
        if (!entity) {
            continue;
        }
        entity->cut_off = territory_counts(entity->type, entity->finished)
                              ? !node++->supplied
                              : !territory_supplies(team->territory, position_of(world, entity));
        if (!entity->cut_off) {
            mend(world, entity);
        }
    }
}

// Where an alert about this place may be noted; NULL if there has been one lately, or too many.
static Intrusion *room_for_alert(const World *world, Team *team, Vec2 position) {
    Intrusion *room = NULL;
    for (Intrusion *last = team->intrusions; last < team->intrusions + MAX_INTRUSIONS; last++) {
        if (world->tick >= last->quiet_until) {
            room = last;
        } else if (vec2_within(last->position, position, SAME_INTRUSION)) {
            return NULL;
        }
    }
    return room;
}

// The territory is surveyed only if something needs it.
static void watch_borders(World *world, Team *team) {
    bool surveyed = history_is_due(world, SUPPLY_PERIOD);
    if (surveyed) {
        team->area = supply_measure_area(world, team);
    }
    for (uint32_t i = 0; i < team->known.count; i++) {
        const Entity *enemy = known_as(world, team, i, KNOWN_ENEMY);
        if (!enemy || world->bodies[enemy - world->entities].mode == BODY_NONE) {
            continue;
        }
        Vec2 position = world->positions[enemy - world->entities];
        Intrusion *room = room_for_alert(world, team, position);
        if (room && !surveyed) {
            survey(world, team);
            surveyed = true;
        }
        if (room && territory_contains(team->territory, position)) {
            *room = (Intrusion){position, world->tick + world->def.rules->intrusion_quiet};
            knowledge_report_to(world, team, enemy, (Event){.kind = EVENT_INTRUSION});
        }
    }
}

void supply_step(World *world) {
    for (uint32_t i = 0; i < world->playing.count; i++) {
        Tick turn = TURNS[i % COUNT_OF(TURNS)];
        if (world->tick % SUPPLY_PERIOD == turn) {
            supply_team(world, world->playing.items[i]);
        } else if (world->tick % SUPPLY_PERIOD == turn + SUPPLY_PERIOD / 2) {
            watch_borders(world, world->playing.items[i]);
        }
    }
}
