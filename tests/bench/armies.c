// Times the simulation alone on one scene, by its thread's CPU time, and prints `name=value` pairs
// for scripts/benchmarks. A scene repeats exactly, so with several runs each tick counts at its
// quickest: what is left is the simulation's own, and not the machine's interruptions.
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/base/thread_time.h"
#include "shared/content/map_load.h"
#include "shared/content/rules_load.h"
#include "shared/path/ground.h"
#include "shared/sim/director.h"
#include "tests/bench/allocations.h"

enum {
    TICKS = 60 * TICKS_PER_SECOND,
    STEADY_FROM = 5 * TICKS_PER_SECOND, // by then the orders have been taken up
    GROUP_SIZE = 100,
};

typedef struct Sample {
    uint64_t nanoseconds;
    TickProfile profile;
} Sample;

typedef struct Bench {
    Rules *rules;
    Map *map;
    World *world;
    TypeId type;
    CommandList commands; // given in the first tick
    Error error;

    Sample samples[TICKS];
    uint64_t steady_allocations;
    Tick moving_at;
    uint32_t lost;
    uint64_t hash;
} Bench;

static void require(const Bench *bench, bool condition) {
    if (!condition) {
        fprintf(stderr, "bench_armies: %s\n", bench->error.message);
        exit(EXIT_FAILURE);
    }
}

static ThingId spawn(Bench *bench, PlayerId player, Vec2 position) {
    ThingId id = director_spawn(bench->world, player, bench->type, position, &bench->error);
    require(bench, id);
    return id;
}

// A headquarters and a line of relays, which keep an army supplied all along its way.
static void lay_out_supply(Bench *bench, PlayerId player, Vec2 start, Vec2 step, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        TypeId type = rules_find_type(bench->rules, i ? "relay" : "headquarters");
        Vec2 position = vec2_add(start, vec2_scale(step, i, 1));
        require(bench, director_spawn(bench->world, player, type, position, &bench->error));
    }
}

// The scene of armies.lua.
static void lay_out_blocks(Bench *bench, int32_t count, bool battle) {
    int32_t files = (int32_t)ceil(sqrt(count));
    int32_t top = battle ? (bench->map->height - 4 * files) / 2 : 32;
    for (PlayerId player = 0; player < 2; player++) {
        int32_t ahead = player == 0 ? 1 : -1;
        int32_t depth = 50 + (count / 2 - 1) / files * 4;
        Fixed rear = (bench->map->width / 2 - ahead * depth) * METRE;
        if (battle) {
            lay_out_supply(bench, player, (Vec2){rear, (top - 44) * METRE},
                           (Vec2){40 * ahead * METRE, 0}, depth / 40);
        } else {
            lay_out_supply(bench, player, (Vec2){rear - 20 * ahead * METRE, top * METRE},
                           (Vec2){0, 40 * METRE}, 14);
        }
        for (int32_t i = 0; i < count / 2; i++) {
            Vec2 position = {(bench->map->width / 2 - ahead * (50 + i / files * 4)) * METRE,
                             (top + i % files * 4) * METRE};
            ThingId id = spawn(bench, player, position);
            Vec2 way = battle ? (Vec2){500 * ahead * METRE, 0} : (Vec2){0, 500 * METRE};
            Order order = {.kind = battle ? ORDER_ATTACK_MOVE : ORDER_MOVE,
                           .point = vec2_add(position, way)};
            command_list_push(&bench->commands,
                              &(Command){.order = order, .things = &id, .thing_count = 1});
        }
    }
}

// A place in the region that holds the map's first start.
static Vec2 any_open_place(const Map *map, Ground *ground, Random *random) {
    for (;;) {
        int32_t x = random_between(random, 0, map->width - 1);
        int32_t y = random_between(random, 0, map->height - 1);
        Vec2 place = {x * METRE, y * METRE};
        if (ground_can_stand(ground, 2, place) &&
            ground_region(ground, 2, place) == ground_region(ground, 2, map->starts.items[0])) {
            return place;
        }
    }
}

// Each group stands on the free places nearest to a random one, and goes half the map's width or
// more away.
static void lay_out_groups(Bench *bench, int32_t count) {
    enum {
        SPACING = 5 * METRE / 2
    };
    const Map *map = bench->map;
    Terrain *terrain = terrain_create(map, 1U << 2);
    Ground *ground = ground_create(terrain);
    Ground *taken = ground_create(terrain);
    Random random = {1};
    for (int32_t group = 0; group < count / GROUP_SIZE; group++) {
        Vec2 centre = any_open_place(map, taken, &random);
        ThingId ids[GROUP_SIZE];
        for (int32_t i = 0; i < GROUP_SIZE; i++) {
            Vec2 place = {centre.x + (i % 10 - 5) * SPACING, centre.y + (i / 10 - 5) * SPACING};
            ground_nearest_reachable(ground, 2, centre, place, &place);
            ground_nearest_standing(taken, 2, place, &place);
            ground_block(taken, cell_rect_around(place, METRE));
            ids[i] = spawn(bench, 0, place);
        }
        Order order = {.kind = ORDER_MOVE, .point = centre};
        while (vec2_within(order.point, centre, map->width * METRE / 2)) {
            order.point = any_open_place(map, ground, &random);
        }
        command_list_push(&bench->commands,
                          &(Command){.order = order, .things = ids, .thing_count = GROUP_SIZE});
    }
    ground_destroy(taken);
    ground_destroy(ground);
    terrain_destroy(terrain);
}

// Whether most of each command's units are driving.
static bool all_are_moving(const Bench *bench) {
    for (uint32_t i = 0; i < bench->commands.commands.count; i++) {
        Command command = command_list_at(&bench->commands, i);
        uint32_t moving = 0;
        for (uint32_t j = 0; j < command.thing_count; j++) {
            Thing thing;
            moving += director_thing(bench->world, command.things[j], &thing) &&
                      vec2_length(thing.velocity) > METRE / 32;
        }
        if (2 * moving <= command.thing_count) {
            return false;
        }
    }
    return true;
}

static void play(Bench *bench) {
    for (Tick tick = 0; tick < TICKS_PER_SECOND; tick++) {
        world_step(bench->world); // the armies stand for a second first, as they do in the peers
    }
    bench->steady_allocations = bench->moving_at = 0;
    for (Tick tick = 0; tick < TICKS; tick++) {
        uint64_t allocations = allocations_so_far();
        uint64_t start = thread_time_ns();
        for (uint32_t i = 0; tick == 0 && i < bench->commands.commands.count; i++) {
            Command command = command_list_at(&bench->commands, i);
            director_command(bench->world, &command);
        }
        world_step(bench->world);
        Sample sample = {thread_time_ns() - start, *world_profile(bench->world)};
        if (bench->samples[tick].nanoseconds == 0 ||
            sample.nanoseconds < bench->samples[tick].nanoseconds) {
            bench->samples[tick] = sample;
        }
        bench->steady_allocations += tick >= STEADY_FROM ? allocations_so_far() - allocations : 0;
        if (bench->moving_at == 0 && (all_are_moving(bench) || tick == TICKS - 1)) {
            bench->moving_at = tick + 1;
        }
    }
    bench->lost = world_score(bench->world, 0).lost + world_score(bench->world, 1).lost;
    bench->hash = world_hash(bench->world);
}

static void report(const Bench *bench) {
    Sample total = {0};
    Tick worst = 0;
    for (Tick tick = 0; tick < TICKS; tick++) {
        const Sample *sample = &bench->samples[tick];
        total.nanoseconds += sample->nanoseconds;
        for (TickPart part = 0; part < TICK_PART_COUNT; part++) {
            total.profile.nanoseconds[part] += sample->profile.nanoseconds[part];
        }
        worst = sample->nanoseconds > bench->samples[worst].nanoseconds ? tick : worst;
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("cpu_s_per_game_s=%.5f mean_ms=%.3f max_ms=%.3f max_tick=%u moving_s=%.2f "
           "allocations=%llu rss_mb=%ld lost=%u hash=%016llx",
           (double)total.nanoseconds / 1e9 / tick_to_seconds(TICKS),
           (double)total.nanoseconds / 1e6 / TICKS, (double)bench->samples[worst].nanoseconds / 1e6,
           worst + 1, tick_to_seconds(bench->moving_at),
           (unsigned long long)bench->steady_allocations, usage.ru_maxrss / 1024, bench->lost,
           (unsigned long long)bench->hash);
    for (TickPart part = 0; part < TICK_PART_COUNT; part++) { // the mean, and in the worst tick
        printf(" %s_ms=%.2f/%.2f", tick_part_name(part),
               (double)total.profile.nanoseconds[part] / 1e6 / TICKS,
               (double)bench->samples[worst].profile.nanoseconds[part] / 1e6);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    int64_t count = 0;
    int64_t runs = 0;
    if (argc != 5 || !text_to_integer(argv[2], &count) || count < GROUP_SIZE ||
        count > MAX_THINGS || !text_to_integer(argv[4], &runs) || runs < 1) {
        fputs("Usage: bench_armies march|battle|FILE.map COUNT delaunay|grid RUNS\n", stderr);
        return 2;
    }
    bool battle = strcmp(argv[1], "battle") == 0;
    bool flat = battle || strcmp(argv[1], "march") == 0;
    int32_t size = count > 12000 ? 2048 : 1024;

    Bench bench = {0};
    Content *content =
        content_create((const char *[]){TEST_SOURCE_DIR "/tests/bench/mod"}, 1, &bench.error);
    require(&bench, content);
    bench.rules = rules_load(content, &bench.error);
    require(&bench, bench.rules);
    bench.type = rules_find_type(bench.rules, "peer");
    bench.map = flat ? map_create("flat", size, size) : map_load(NULL, argv[1], 2, &bench.error);
    require(&bench, bench.map);
    WorldDef def = {.rules = bench.rules,
                    .map = bench.map,
                    .lineup = {2, {0, 1}},
                    .index = strcmp(argv[3], "grid") == 0 ? SPATIAL_GRID : SPATIAL_DELAUNAY,
                    .empty = true,
                    .clock = thread_time_ns};
    while (runs-- > 0) {
        bench.world = world_create(&def, &bench.error);
        require(&bench, bench.world);
        if (flat) {
            lay_out_blocks(&bench, (int32_t)count, battle);
        } else {
            lay_out_groups(&bench, (int32_t)count);
        }
        play(&bench);
        command_list_free(&bench.commands);
        world_destroy(bench.world);
    }
    report(&bench);

    map_destroy(bench.map);
    rules_destroy(bench.rules);
    content_destroy(content);
    return 0;
}
