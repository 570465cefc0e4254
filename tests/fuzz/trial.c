#include "tests/fuzz/trial.h"

#include "tests/support/test.h"

enum {
    LONGEST_SIDE = 128,
    MATCH_TICKS = 30,
    MATCH_THINGS = 512
};

static void give_orders(World *world, const Rules *rules, const Map *map, TeamId team) {
    Vec2 middle = {map->width * METRE / 2, map->height * METRE / 4};
    Observation known = {0};
    world_observe(world, team, &known);
    for (uint32_t i = 0; i < known.things.count; i++) {
        const Thing *thing = &known.things.items[i];
        const ThingType *type = rules_type(rules, thing->type);
        Command command = {
            {ORDER_ATTACK_MOVE, .point = middle}, true, &thing->id, .thing_count = 1};
        if (type->builds.count > 0) {
            command.order = (Order){.kind = type->structure ? ORDER_PRODUCE : ORDER_BUILD,
                                    .point = vec2_add(thing->position, (Vec2){0, 5 * METRE}),
                                    .type = array_last(&type->builds)};
        }
        world_command(world, thing->player, &command);
    }
    observation_free(&known);
}

static void check(World *world, const char *when) {
    Error error;
    assert_that(world_validate(world, &error), "%s: %s", when, error.message);
}

void trial_play(World *world, const WorldDef *def, Tick ticks) {
    check(world, "at first");
    for (int player = 0; player < MIN(def->lineup.player_count, 2); player++) {
        give_orders(world, def->rules, def->map, def->lineup.teams[player]);
    }
    for (Tick tick = 0; tick < ticks; tick++) {
        world_step(world);
    }
    check(world, "after play");
}

void trial_match(const Rules *rules, const Map *map) {
    if (MAX(map->width, map->height) > LONGEST_SIDE || map->starts.count == 0) {
        return;
    }
    Error error;
    WorldDef def = {.rules = rules,
                    .map = map,
                    .lineup = {.player_count = (uint8_t)MIN(map->starts.count, 2), .teams = {0, 1}},
                    .max_things = MATCH_THINGS};
    World *world = world_create(&def, &error);
    if (world) {
        trial_play(world, &def, MATCH_TICKS);
        world_destroy(world);
    }
}
