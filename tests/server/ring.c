// The armies start out of range, and attack-move at each other. Every few seconds those that have
// nothing to do are sent at the enemy again; nothing else is done for them.
#include "tests/server/ring.h"

#include "server/reflex/reflexes.h"
#include "shared/content/rules_load.h"
#include "shared/sim/director.h"
#include "tests/support/test.h"

enum {
    LENGTH = 400,
    WIDTH = 200,
    GAP = 76 * METRE,
    FRONTAGE = 44 * METRE,
    LONGEST_FIGHT = 600 * TICKS_PER_SECOND,
};

const Army MIXED_ARMY = {{{"raider", 35}, {"tank", 10}, {"missile", 42}, {"gunship", 13}}};

Ring ring_create(int32_t budget) {
    Error error;
    Ring ring = {.content = content_create(NULL, 0, &error), .budget = budget};
    ring.rules = ring.content ? rules_load(ring.content, &error) : NULL;
    ring.shelf = ring.rules ? script_shelf_create(ring.content, &error) : NULL;
    assert_that(ring.shelf, "%s", error.message);
    return ring;
}

void ring_destroy(Ring *ring) {
    script_shelf_destroy(ring->shelf);
    rules_destroy(ring->rules);
    content_destroy(ring->content);
}

// Gives how deep it stands.
static Fixed deploy_block(World *world, PlayerId player, TypeId id, const ThingType *type,
                          int32_t count, Fixed from) {
    Fixed spacing = 2 * type->radius + METRE;
    int32_t files = MIN(count, FRONTAGE / spacing);
    for (int32_t i = 0; i < count; i++) {
        Fixed back = GAP / 2 + from + i / files * spacing;
        Vec2 place = {LENGTH * METRE / 2 + (player ? back : -back),
                      WIDTH * METRE / 2 + (2 * (i % files) - files + 1) * spacing / 2};
        assert_true(director_spawn(world, player, id, place, NULL));
    }
    return count > 0 ? ((count - 1) / files + 1) * spacing : 0;
}

// What does not buy a whole unit goes to the next kind.
static void deploy(World *world, const Ring *ring, PlayerId player, const Army *army) {
    const Rules *rules = ring->rules;
    int32_t money = 0;
    Fixed depth = 0;
    for (int i = 0; i < RING_MAX_KINDS && army->kinds[i].type; i++) {
        TypeId id = rules_find_type(rules, army->kinds[i].type);
        assert_that(id != TYPE_NONE, "there is no %s", army->kinds[i].type);
        const ThingType *type = rules_type(rules, id);
        money += ring->budget * army->kinds[i].share / 100;
        depth += deploy_block(world, player, id, type, money / type->cost, depth);
        money %= type->cost;
    }
}

// Its value, and where its oldest is.
static double survey(const World *world, const Rules *rules, PlayerId player, ThingIdArray *idle,
                     Vec2 *where) {
    ThingIdArray all = {0};
    director_things(world, player, TYPE_NONE, &all);
    double value = 0;
    idle->count = 0;
    for (uint32_t i = all.count; i-- > 0;) {
        Thing thing;
        director_thing(world, all.items[i], &thing);
        const ThingType *type = rules_type(rules, thing.type);
        value += (double)type->cost * thing.hit_points / type->hit_points;
        *where = thing.position;
        if (thing.flags & THING_IDLE) {
            array_push(idle, thing.id);
        }
    }
    array_free(&all);
    return value;
}

// False once a side has nothing left.
static bool urge_on(World *world, const Rules *rules, double values[2]) {
    ThingIdArray idle[2] = {0};
    Vec2 where[2] = {0};
    for (PlayerId player = 0; player < 2; player++) {
        values[player] = survey(world, rules, player, &idle[player], &where[player]);
    }
    for (PlayerId player = 0; player < 2; player++) {
        Vec2 goal = world_tick(world)
                        ? where[!player]
                        : (Vec2){LENGTH * METRE / 2 + (player ? -GAP : GAP), WIDTH * METRE / 2};
        director_command(world, &(Command){{ORDER_ATTACK_MOVE, .point = goal},
                                           .things = idle[player].items,
                                           .thing_count = idle[player].count});
        array_free(&idle[player]);
    }
    return values[0] > 0 && values[1] > 0;
}

static double fight(const Ring *ring, const Army *west, const Army *east, uint64_t seed) {
    Map *map = map_create("ring", LENGTH, WIDTH);
    WorldDef def = {.rules = ring->rules,
                    .map = map,
                    .lineup = {2, {0, 1}},
                    .seed = seed,
                    .empty = true,
                    .max_things = 1000};
    Error error;
    World *world = world_create(&def, &error);
    Reflexes *reflexes = world ? reflexes_create(ring->shelf, world, &def, &error) : NULL;
    assert_that(reflexes, "%s", error.message);
    deploy(world, ring, 0, west);
    deploy(world, ring, 1, east);
    double before[2];
    double after[2];
    urge_on(world, ring->rules, before);
    do {
        for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
            world_step(world);
            reflexes_step(reflexes);
        }
    } while (urge_on(world, ring->rules, after) && world_tick(world) < LONGEST_FIGHT);
    assert_true(!reflexes_failure(reflexes, 0) && !reflexes_failure(reflexes, 1));
    reflexes_destroy(reflexes);
    world_destroy(world);
    map_destroy(map);
    return after[0] / before[0] - after[1] / before[1];
}

int32_t ring_fight(const Ring *ring, Army first, Army second, int32_t rounds) {
    double sum = 0;
    for (int32_t round = 0; round < rounds; round++) {
        sum +=
            round % 2 ? -fight(ring, &second, &first, round) : fight(ring, &first, &second, round);
    }
    return (int32_t)lround(100 * sum / rounds);
}
