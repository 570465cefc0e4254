// Saves a scenario at several moments, loads each save, and prints the worst of each figure as
// `name=value` pairs for scripts/benchmarks. Times are by the clock, but for one.
#include <stdio.h>
#include <sys/stat.h>

#include <uv.h>

#include "shared/base/random.h"
#include "shared/base/thread_time.h"
#include "tests/server/bout.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef struct Figures {
    double hold_ms, hold_cpu_ms, write_ms, load_ms, megabytes;
    uint32_t things;
} Figures;

static double lap_ms(uint64_t *since) {
    uint64_t before = *since;
    *since = uv_hrtime();
    return (double)(*since - before) / 1e6;
}

static Figures measure(Bout *bout, const SaveOrder *order) {
    Figures figures = {0};
    World *world = match_world(bout->match);
    for (TeamId team = 0; team < 2; team++) {
        figures.things += world_standing(world, team).thing_count;
    }
    Error error;
    uint64_t used = thread_time_ns(), clock = uv_hrtime();
    Draft *draft = match_draft(bout->match);
    figures.hold_ms = lap_ms(&clock);
    figures.hold_cpu_ms = (double)(thread_time_ns() - used) / 1e6;
    SaveHeader header = draft_header(draft, bout->plan, &bout->plan->lobby);
    assert_that(draft_write(draft, bout->plan, header, order, &error), "%s", error.message);
    draft_destroy(draft);
    figures.write_ms = lap_ms(&clock);

    // The first tick counts, since it builds the indexes.
    Bout loaded = bout_load(order->path);
    Tick next = world_tick(world) + 1;
    bout_play(&loaded, next);
    figures.load_ms = lap_ms(&clock);
    bout_play(bout, next);
    assert_int_equal(world_hash(match_world(loaded.match)), world_hash(world));
    bout_free(&loaded);

    struct stat file;
    assert_int_equal(stat(order->path, &file), 0);
    figures.megabytes = (double)file.st_size / 1e6;
    return figures;
}

int main(int argc, char **argv) {
    assert_that(argc == 2, "usage: bench_saves SCENARIO");
    Scratch scratch = scratch_create();
    SaveOrder order = {.path = (char *)scratch_path(&scratch, "bench.save")};
    for (Random random = {1}; order.picture.count < SAVE_PICTURE_SIZE;) {
        array_push(&order.picture, (uint8_t)random_next(&random)); // no picture packs worse
    }
    Bout bout = bout_start(&(MatchOptions){.scenario = argv[1], .seeded = true, .seed = 1});
    Figures worst = {0};
    for (Tick seconds = 1; seconds < 30; seconds += 7) {
        bout_play(&bout, seconds * TICKS_PER_SECOND);
        Figures figures = measure(&bout, &order);
        worst = (Figures){
            MAX(worst.hold_ms, figures.hold_ms),     MAX(worst.hold_cpu_ms, figures.hold_cpu_ms),
            MAX(worst.write_ms, figures.write_ms),   MAX(worst.load_ms, figures.load_ms),
            MAX(worst.megabytes, figures.megabytes), MAX(worst.things, figures.things)};
    }
    printf("hold_ms=%.1f hold_cpu_ms=%.1f write_ms=%.0f load_ms=%.0f megabytes=%.2f things=%u\n",
           worst.hold_ms, worst.hold_cpu_ms, worst.write_ms, worst.load_ms, worst.megabytes,
           worst.things);
    bout_free(&bout);
    array_free(&order.picture);
    scratch_destroy(&scratch);
    return 0;
}
