// Plays one match that uses every part of the simulation, and prints its hash under each index. It
// has rules of its own, so that balancing the game leaves the hash alone, and it needs no library.
#include <stdio.h>

#include "shared/base/macros.h"
#include "shared/base/random.h"
#include "shared/sim/director.h"

enum {
    BUILDER,
    TANK,
    MISSILE,
    ARTILLERY,
    GUNSHIP,
    TITAN,
    BASE,
    TURRET,
    TYPES
};
enum {
    SIZE = 160,
    SECONDS = 150
};

static ThingType unit(Fixed radius, Fixed speed, WeaponId weapon) {
    return (ThingType){.cost = 50,
                       .build_time = 30,
                       .hit_points = 300 * radius / METRE,
                       .radius = radius,
                       .sight = 40 * METRE,
                       .weapon = weapon,
                       .prerequisite = TYPE_NONE,
                       .speed = speed,
                       .acceleration = 23,
                       .turn_rate = 2100,
                       .build_range = 7 * METRE};
}

static ThingType structure(int32_t footprint, int32_t income, WeaponId weapon) {
    return (ThingType){.structure = true,
                       .cost = 130,
                       .build_time = 90,
                       .hit_points = 1500 * footprint,
                       .radius = footprint * METRE / 2,
                       .sight = 36 * METRE,
                       .radar = 70 * METRE,
                       .weapon = weapon,
                       .prerequisite = TYPE_NONE,
                       .footprint = footprint,
                       .income = income,
                       .headquarters = income > 0};
}

static Rules make_rules(void) {
    const Weapon weapons[] = {
        {.flight = FLIGHT_STRAIGHT,
         .damage = 31,
         .range = 24 * METRE,
         .scatter = 900,
         .speed = 2800,
         .reload = 25},
        {.flight = FLIGHT_HOMING,
         .targets = TARGETS_BOTH,
         .damage = 47,
         .range = 33 * METRE,
         .speed = 1500,
         .reload = 41},
        {.flight = FLIGHT_BALLISTIC,
         .damage = 83,
         .range = 50 * METRE,
         .min_range = 10 * METRE,
         .splash = 4 * METRE,
         .scatter = 2500,
         .speed = 1100,
         .reload = 77},
    };
    const ThingType types[TYPES] = {
        [BUILDER] = unit(900, 280, WEAPON_NONE), [TANK] = unit(METRE, 256, 0),
        [MISSILE] = unit(800, 330, 1),           [ARTILLERY] = unit(METRE, 180, 2),
        [TITAN] = unit(3 * METRE, 150, 0),       [BASE] = structure(8, 45, WEAPON_NONE),
        [TURRET] = structure(3, 0, 0),           [GUNSHIP] = unit(1200, 470, 0),
    };
    Rules rules = {.start_money = 400,
                   .link_range = 48 * METRE,
                   .wreck_percent = 40,
                   .wreck_time = 900,
                   .repair_percent = 50,
                   .cut_off_percent = 25,
                   .mending_time = 2000,
                   .mending_delay = 160,
                   .intrusion_quiet = 400};
    array_append(&rules.weapons, weapons, COUNT_OF(weapons));
    array_append(&rules.types, types, COUNT_OF(types));
    rules.types.items[GUNSHIP].flies = true;
    array_push(&rules.types.items[BUILDER].builds, TURRET);
    for (int type = TANK; type <= TITAN; type++) {
        array_push(&rules.types.items[BASE].builds, (TypeId)type);
    }
    array_push(&rules.start_types, BASE);
    for (int i = 0; i < 40; i++) {
        array_push(&rules.start_types, (TypeId)(i % TITAN));
    }
    return rules;
}

static Vec2 any_point(Random *random) {
    Fixed x = random_between(random, 0, SIZE * METRE);
    return (Vec2){x, random_between(random, 0, SIZE * METRE)};
}

static Map *make_map(Random *random) {
    Map *map = map_create("golden", SIZE, SIZE);
    for (int i = 0; i < 24; i++) {
        Vec2 centre = any_point(random);
        for (int32_t cell = 0; cell < SIZE * SIZE; cell++) {
            int32_t x = cell % SIZE;
            if (x > 40 && x < SIZE - 40 &&
                vec2_within(vec2_cell_centre(x, cell / SIZE), centre, (3 + i % 8) * METRE)) {
                map->cells[cell] = i % 2 ? (Cell){CELL_ROCK, 0} : (Cell){CELL_WATER, 0};
            }
        }
    }
    array_push(&map->starts, (Vec2){20 * METRE, 40 * METRE});
    array_push(&map->starts, (Vec2){140 * METRE, 120 * METRE});
    return map;
}

static void give_orders(World *world, PlayerId player, Random *random) {
    ThingIdArray things = {0};
    director_things(world, player, TYPE_NONE, &things);
    const Order orders[] = {
        {.kind = ORDER_PRODUCE, .type = (TypeId)random_between(random, TANK, TITAN), .count = 3},
        {.kind = ORDER_RALLY},
        {.kind = ORDER_ATTACK_MOVE},
        {.kind = ORDER_BUILD, .type = TURRET},
        {.kind = ORDER_RECLAIM_AREA, .radius = 60},
        {.kind = ORDER_REPAIR_AREA, .radius = 60},
        {.kind = ORDER_RETREAT, .value = things.count % 2},
        {.kind = things.count % 3 ? ORDER_ATTACK_AREA : ORDER_PATROL, .radius = 20},
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        Command command = {.order = orders[i],
                           .queue = orders[i].kind != ORDER_RALLY,
                           .things = things.items,
                           .thing_count = things.count};
        command.order.point = any_point(random);
        command.line.y = (Fixed)(things.count % 2) * 30 * METRE;
        director_command(world, &command);
    }
    array_free(&things);
}

static bool play(const Rules *rules, SpatialKind index) {
    Random random = {2026};
    Map *map = make_map(&random);
    Error error;
    World *world =
        world_create(&(WorldDef){rules, map, {2, {0, 1}}, .seed = 7, .index = index}, &error);
    for (Tick tick = 0; world && tick < SECONDS * TICKS_PER_SECOND; tick++) {
        if (tick % 100 == 0) {
            give_orders(world, (PlayerId)(tick / 100 % 2), &random);
        }
        world_step(world);
    }
    bool valid = world && world_validate(world, &error);
    if (valid) {
        PlayerScore score = world_score(world, 0);
        printf("%016llx built %u lost %u\n", (unsigned long long)world_hash(world), score.built,
               score.lost);
    } else {
        puts(error.message);
    }
    world_destroy(world);
    map_destroy(map);
    return valid;
}

int main(void) {
    Rules rules = make_rules();
    bool valid = play(&rules, SPATIAL_DELAUNAY) && play(&rules, SPATIAL_GRID);
    for (uint32_t i = 0; i < rules.types.count; i++) {
        array_free(&rules.types.items[i].builds);
    }
    array_free(&rules.types);
    array_free(&rules.weapons);
    array_free(&rules.start_types);
    return valid ? 0 : 1;
}
