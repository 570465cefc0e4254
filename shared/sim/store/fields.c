#include "shared/sim/store/fields.h"

#include "shared/sim/economy.h"
#include "shared/sim/state.h"

enum {
    EDGE = MAP_MAX_SIZE * METRE,
    FASTEST = 4 * RULES_MAX_UNIT_SPEED, // pushes included
    FASTEST_SHOT = 64 * METRE,
    SETTINGS =
        THING_HOLDS_POSITION | THING_CHASES | THING_HOLDS_FIRE | THING_RETREATS | THING_REPEATS,
};

_Static_assert(ORDER_REFLEX == 22 && EVENT_INTRUSION == 8 && REFUSAL_FORBIDDEN == 11 &&
                   OBJECTIVE_SCRIPT == 3 && OUTCOME_DRAWN == 3 && KNOWN_WRECK == 4 &&
                   TRAVEL_ARRIVED == 4 && SORTIE_RETURNING == 2 && BODY_DRIVING == 3 &&
                   TACTIC_SHOVE == 2 && LAYER_SKY == 1 && THING_REPEATS == 4096,
               "saves hold these numbers, so a new one must come last");

_Static_assert(METRE == 1024 && TICKS_PER_SECOND == 20 && MONEY_UNIT == 1000 && FULL_PACE == 1024 &&
                   PROGRESS_DONE == 1000 && HANDLE_INDEX_BITS == 18 && TYPE_NONE == 65535 &&
                   PLAYER_NONE == 255 && TEAM_NONE == 255,
               "saves are in these units, and older ones would have to be converted");

_Static_assert(RULES_MAX_TYPES == 1024 && MAX_INTRUSIONS == 8 && GROUP_ROUTES == 48,
               "saves hold lists of these lengths, and older ones would have to be converted");

// Sums of money, which a long match cannot bring near to overflowing.
#define RICHES (INT64_MAX >> 12)

#define FLAG(Type, member) COLUMN(Type, member, 0, 1)
#define ANY(Type, member) COLUMN(Type, member, 0, UINT32_MAX)
#define WHEN(Type, member) COLUMN(Type, member, 0, INT32_MAX)
#define PLACE(Type, member) COLUMN_PAIR(Type, member, 0, EDGE)
#define NEARBY(Type, member) COLUMN_PAIR(Type, member, -EDGE, 2 * EDGE) // perhaps off the map

const Column WORLD_COLUMNS[] = {
    COLUMN(World, tick, 0, LAST_TICK),
    COLUMN_NAMED("seed", World, def.seed, INT64_MIN, INT64_MAX),
    COLUMN_NAMED("max_things", World, def.max_things, 1, MAX_THINGS),
    COLUMN_NAMED("objective.kind", World, def.objective.kind, 0, OBJECTIVE_COUNT - 1),
    COLUMN_NAMED("objective.limit", World, def.objective.limit, 0, INT32_MAX),
    ANY(World, next_serial),
    FLAG(World, over),
    COLUMN(World, winner, 0, TEAM_NONE),
    {0},
};

const Column PLAYER_COLUMNS[] = {
    COLUMN(Player, money, 0, (int64_t)MAX_MONEY *MONEY_UNIT),
    COLUMN(Player, wanted, 0, RICHES),
    COLUMN(Player, spent, 0, RICHES),
    COLUMN(Player, last_income, 0, RICHES),
    COLUMN(Player, last_spent, 0, RICHES),
    COLUMN(Player, last_lost, 0, RICHES),
    COLUMN(Player, cut_off, 0, 2 * MAX_THINGS),
    COLUMN(Player, pace, 1, FULL_PACE),
    WHEN(Player, short_until),
    ANY(Player, subject),
    FLAG(Player, defeated),
    ANY(Player, score.built),
    ANY(Player, score.lost),
    {0},
};

const Column HOLDING_COLUMNS[] = {COLUMN(Holding, reflex, 0, RULES_MAX_REFLEXES), {0}};

const Column TEAM_COLUMNS[] = {
    COLUMN(Team, outcome, 0, OUTCOME_COUNT - 1),
    WHEN(Team, directed_at),
    ANY(Team, directed_serial),
    COLUMN(Team, area, 0, INT32_MAX),
    ANY(Team, router.serving),
    WHEN(Team, router.idle_at),
    FLAG(Team, router.searching),
    ANY(Team, router.epoch),
    NEARBY(Team, router.from),
    NEARBY(Team, router.to),
    ANY(Team, router.ground_version),
    COLUMN_LATER(Team, changes_forgotten, 0, INT32_MAX, 0),
    {0},
};

const Column KNOWN_COLUMNS[] = {
    ANY(Known, entity),
    COLUMN(Known, as, 0, KNOWN_WRECK),
    FLAG(Known, remembered),
    WHEN(Known, until),
    ANY(Known, lost),
    COLUMN(Known, memory.type, 0, RULES_MAX_TYPES - 1),
    COLUMN(Known, memory.player, 0, MAX_PLAYERS - 1),
    COLUMN(Known, memory.flags, 0, THING_WRECK | THING_REMEMBERED),
    PLACE(Known, memory.position),
    COLUMN(Known, memory.heading, 0, UINT16_MAX),
    COLUMN(Known, memory.aim, 0, UINT16_MAX),
    COLUMN(Known, memory.hit_points, 0, INT32_MAX),
    COLUMN(Known, memory.progress, 0, PROGRESS_DONE),
    {0},
};

#define CELL(member) \
    COLUMN(GroundChange, cells.member, -RULES_MAX_FOOTPRINT, MAP_MAX_SIZE + RULES_MAX_FOOTPRINT)

const Column CHANGE_COLUMNS[] = {
    CELL(left), CELL(top), CELL(right), CELL(bottom), FLAG(GroundChange, blocks), {0}};

const Column STINT_COLUMNS[] = {
    ANY(Stint, ground_version), COLUMN(Stint, steps, 0, INT32_MAX), {0}};

const Column INTRUSION_COLUMNS[] = {PLACE(Intrusion, position), WHEN(Intrusion, quiet_until), {0}};

const Column EVENT_COLUMNS[] = {
    WHEN(Event, tick),
    COLUMN(Event, kind, 0, EVENT_KIND_COUNT - 1),
    ANY(Event, thing),
    ANY(Event, other),
    COLUMN(Event, type, 0, TYPE_NONE),
    COLUMN(Event, player, 0, MAX_PLAYERS - 1),
    COLUMN(Event, refusal, 0, REFUSAL_COUNT - 1),
    PLACE(Event, position),
    {0},
};

const Column ENTITY_COLUMNS[] = {
    ANY(Entity, id),
    ANY(Entity, serial),
    COLUMN_NAMED("type", Entity, type_id, 0, RULES_MAX_TYPES - 1),
    COLUMN(Entity, player, 0, MAX_PLAYERS - 1),
    COLUMN(Entity, phase, 0, LOOK_PERIOD - 1),
    FLAG(Entity, finished),
    FLAG(Entity, working),
    FLAG(Entity, cut_off),
    COLUMN(Entity, settings, 0, SETTINGS),
    COLUMN(Entity, aim, 0, UINT16_MAX),
    COLUMN(Entity, hit_points, 0, INT32_MAX),
    ANY(Entity, task_epoch),
    WHEN(Entity, wakes_at),
    WHEN(Entity, doomed_at),
    WHEN(Entity, aside_until),
    WHEN(Entity, worked_at),
    COLUMN(Entity, work, 0, INT32_MAX),

    COLUMN(Entity, travel.state, 0, TRAVEL_ARRIVED),
    COLUMN(Entity, travel.lane, 0, UINT8_MAX),
    FLAG(Entity, travel.alone),
    FLAG(Entity, travel.queued),
    FLAG(Entity, travel.detour),
    ANY(Entity, travel.epoch),
    NEARBY(Entity, travel.sought),
    NEARBY(Entity, travel.goal),
    ANY(Entity, travel.group),
    ANY(Entity, travel.route),
    ANY(Entity, travel.leg),
    ANY(Entity, travel.ground_version),
    COLUMN(Entity, travel.closest, 0, 8 * EDGE),
    WHEN(Entity, travel.gained_at),

    ANY(Entity, combat.target),
    FLAG(Entity, combat.firing),
    FLAG(Entity, combat.shelling),
    FLAG(Entity, combat.threat_flies),
    COLUMN(Entity, combat.sortie, 0, SORTIE_RETURNING),
    WHEN(Entity, combat.loaded_at),
    WHEN(Entity, combat.hurt_until),
    WHEN(Entity, combat.quiet_until),
    WHEN(Entity, combat.errand_until),
    WHEN(Entity, combat.edging_until),
    NEARBY(Entity, combat.threat),
    PLACE(Entity, combat.post),
    PLACE(Entity, combat.mark),

    FLAG(Entity, senses.idle),
    FLAG(Entity, senses.enemy_near),
    FLAG(Entity, senses.badly_hurt),
    WHEN(Entity, senses.numb_until),
    {0},
};

const Column BODY_COLUMNS[] = {
    COLUMN(Body, mode, 0, BODY_DRIVING),
    NEARBY(Body, waypoint),
    COLUMN(Body, reach, -EDGE, 4 * EDGE),
    FLAG(Body, stopping),
    COLUMN(Body, tactic, 0, TACTIC_SHOVE),
    FLAG(Body, reached),
    FLAG(Body, in_the_way),
    FLAG(Body, scraped),
    FLAG(Body, met_resting),
    FLAG(Body, goal_shared),
    COLUMN(Body, side, -1, 1),
    COLUMN(Body, side_ticks, 0, UINT8_MAX),
    COLUMN(Body, crawl_ticks, 0, UINT8_MAX),
    COLUMN(Body, giving_way, 0, GIVING_WAY_TICKS),
    COLUMN(Body, shakes, 0, MOST_SHAKES),
    COLUMN(Body, speed, -FASTEST, FASTEST),
    COLUMN_PAIR(Body, facing, -2, 2),
    COLUMN_PAIR(Body, wish, -2, 2),
    COLUMN(Body, remaining, -8 * EDGE, 8 * EDGE),
    COLUMN_PAIR(Body, velocity, -FASTEST, FASTEST),
    {0},
};

const Column POINT_COLUMNS[] = {COLUMN(Vec2, x, 0, EDGE), COLUMN(Vec2, y, 0, EDGE), {0}};

const Column WRECK_COLUMNS[] = {
    ANY(Wreck, id),
    COLUMN(Wreck, type, 0, RULES_MAX_TYPES - 1),
    COLUMN(Wreck, player, 0, MAX_PLAYERS - 1),
    COLUMN(Wreck, heading, 0, UINT16_MAX),
    COLUMN(Wreck, money, 0, INT32_MAX),
    {0},
};

const Column TASK_COLUMNS[] = {
    COLUMN(Task, order.kind, 0, ORDER_KIND_COUNT - 1),
    NEARBY(Task, order.point),
    ANY(Task, order.target),
    COLUMN(Task, order.type, 0, RULES_MAX_TYPES - 1),
    COLUMN(Task, order.count, 0, MAX_ORDER_COUNT),
    ANY(Task, group),
    NEARBY(Task, place),
    COLUMN(Task, lane, 0, UINT8_MAX),
    COLUMN(Task, stage, 0, UINT8_MAX),
    WHEN(Task, since),
    ANY(Task, ground_version),
    FLAG(Task, homeward),
    FLAG(Task, fleeing),
    COLUMN_LATER(Task, complained, 0, 1, 0),
    {0},
};

const Column GROUP_COLUMNS[] = {
    NEARBY(Group, goal),
    FLAG(Group, needs_formation),
    COLUMN(Group, radius, 0, 2 * EDGE),
    WHEN(Group, route_count),
    {0},
};

const Column ROUTE_COLUMNS[] = {ANY(Route, ground_version), ANY(Route, blocked_leg), {0}};

const Column CORNER_COLUMNS[] = {
    NEARBY(Corner, point), COLUMN_PAIR(Corner, fan, -EDGE, EDGE), FLAG(Corner, turns_left), {0}};

const Column PROJECTILE_COLUMNS[] = {
    NEARBY(Projectile, position),
    COLUMN_PAIR(Projectile, velocity, -FASTEST_SHOT, FASTEST_SHOT),
    PLACE(Projectile, aim),
    ANY(Projectile, shooter),
    ANY(Projectile, target),
    COLUMN(Projectile, weapon, 0, RULES_MAX_TYPES - 1),
    COLUMN(Projectile, team, 0, MAX_TEAMS - 1),
    COLUMN(Projectile, level, 0, MAP_LEVELS - 1),
    COLUMN(Projectile, layer, 0, LAYER_COUNT - 1),
    FLAG(Projectile, lofty),
    COLUMN(Projectile, ticks_left, 0, UINT16_MAX),
    ANY(Projectile, reported),
    {0},
};
