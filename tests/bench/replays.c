// What a replay costs to record and to seek in, as `name=value` pairs for scripts/benchmarks.
//
//     bench_replays record SCENARIO SECONDS FILE
//     bench_replays seek FILE
#include <stdio.h>
#include <time.h>

#include <uv.h>

#include "server/match/filming.h"
#include "shared/base/random.h"
#include "shared/base/thread_time.h"
#include "shared/replay/replay.h"
#include "tests/bench/figures.h"
#include "tests/server/bout.h"
#include "tests/support/test.h"

enum {
    SEEKS = 100, // in each tenth of the replay
    TENTHS = 10,
    EARLY = 1 // in the first, wrecks are still piling up, so there is less to read
};

// All the time that is not this thread's is the recorder's, since the scenario has no AI.
static void record(const char *scenario, Tick until, const char *path) {
    Bout bout = bout_start(&(MatchOptions){.scenario = scenario, .seeded = true, .seed = 1});
    const World *world = match_world(bout.match);
    Filming filming;
    filming_start(&filming, bout.plan, world, (ReplayPlace){.file = path}, true);
    uint64_t copying = 0, worst = 0;
    while (world_tick(world) < until && !match_is_over(bout.match)) {
        bout_play(&bout, world_tick(world) + 1);
        uint64_t start = thread_time_ns();
        filming_step(&filming, world);
        uint64_t spent = thread_time_ns() - start;
        copying += spent;
        worst = world_tick(world) > 5 * TICKS_PER_SECOND ? MAX(worst, spent) : 0;
    }
    assert_that(filming_finish(&filming, world, NULL), "%s", filming.outcome.fault.message);
    double seconds = tick_to_seconds(world_tick(world));
    double elsewhere = 1e3 * (double)clock() / CLOCKS_PER_SEC - (double)thread_time_ns() / 1e6;
    printf("copy_ms=%.2f worst_ms=%.2f thread_ms=%.1f\n", (double)copying / 1e6 / seconds,
           (double)worst / 1e6, elsewhere / seconds);
    bout_free(&bout);
}

// As the viewer's worker does it, up to having a team's picture. It gives the processor's time,
// and keeps the worst by the wall clock.
static double time_seek(Replay *replay, Tick tick, Observation *observation, double *worst) {
    Error error;
    uint64_t start = uv_hrtime(), used = thread_time_ns();
    assert_that(replay_seek(replay, tick, &error), "%s", error.message);
    replay_observe(replay, 0, observation);
    double waited = (double)(uv_hrtime() - start) / 1e6;
    *worst = MAX(*worst, waited);
    return (double)(thread_time_ns() - used) / 1e6;
}

// The tenths take turns, so that every seek is a long leap, and a busy machine slows them all
// alike.
static void seek(const char *path) {
    Error error;
    uint64_t start = uv_hrtime();
    Replay *replay = replay_open(path, &error);
    assert_that(replay, "%s", error.message);
    double opening = (double)(uv_hrtime() - start) / 1e6, times[TENTHS][SEEKS], worst = 0;
    int32_t tenth = (int32_t)replay_summary(replay)->ending.tick / TENTHS;
    Observation observation = {0};
    Random random = {1};
    for (int i = 0; i < SEEKS * TENTHS; i++) {
        int part = i * 3 % TENTHS;
        Tick tick = (Tick)(part * tenth + random_between(&random, 0, tenth));
        times[part][i / TENTHS] = time_seek(replay, tick, &observation, &worst);
    }
    qsort(times[EARLY], SEEKS, sizeof(double), compare_figures);
    qsort(times[TENTHS - 1], SEEKS, sizeof(double), compare_figures);
    replay_observe(replay, TEAM_ALL, &observation);
    printf("minutes=%.0f things=%u open_ms=%.0f worst_ms=%.1f early_ms=%.2f last_ms=%.2f\n",
           (double)replay_summary(replay)->ending.tick / TICKS_PER_MINUTE, observation.things.count,
           opening, worst, times[EARLY][SEEKS / 2], times[TENTHS - 1][SEEKS / 2]);
    observation_free(&observation);
    replay_close(replay);
}

int main(int argc, char **argv) {
    if (argc == 5 && strcmp(argv[1], "record") == 0) {
        record(argv[2], (Tick)strtol(argv[3], NULL, 10) * TICKS_PER_SECOND, argv[4]);
    } else if (argc == 3 && strcmp(argv[1], "seek") == 0) {
        seek(argv[2]);
    } else {
        fputs("usage: bench_replays record SCENARIO SECONDS FILE | seek FILE\n", stderr);
        return 2;
    }
    return 0;
}
