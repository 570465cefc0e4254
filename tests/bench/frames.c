// What a frame of the real game costs, HUD and all:
//
//     bench_frames whole|own OPTIONS OF SALIENT, with --camera and --until
//
// The linker sends the game's calls of stage_draw and window_present through here. `whole` draws as
// fast as it can. `own` counts the draw calls in place of making them, sixty frames a second, so
// that the main thread's time is ours; the driver's taking of buffers and state is still in it.
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "client/loop.h"
#include "client/render/gl.h"
#include "server/program.h"
#include "tests/bench/figures.h"

static const char NAME[] = "bench_frames";
static const double WARM_SECONDS = 3; // of game time, by when the fighting has begun

typedef struct Clocks {
    double wall, thread, process;
} Clocks;

// The linker's hooks have no other way to it.
static struct {
    bool own;
    const double *camera;
    bool warm;
    uint32_t frames, calls, most_calls, most_triangles, fewest_things;
    Clocks first, last;
    double counting; // the time that this file itself took
} bench;             // NOLINT(*-non-const-global-variables)

static void count_call(void) {
    bench.calls++;
}

static void skip_call(void) {
}

// Epoxy calls OpenGL through pointers.
static void stub_the_driver(void) {
    glDrawArrays = (PFNGLDRAWARRAYSPROC)count_call;
    glDrawArraysInstanced = (PFNGLDRAWARRAYSINSTANCEDPROC)count_call;
    glDrawElements = (PFNGLDRAWELEMENTSPROC)count_call;
    glDrawElementsBaseVertex = (PFNGLDRAWELEMENTSBASEVERTEXPROC)count_call;
    glDrawElementsInstanced = (PFNGLDRAWELEMENTSINSTANCEDPROC)count_call;
    glDrawElementsInstancedBaseVertex = (PFNGLDRAWELEMENTSINSTANCEDBASEVERTEXPROC)count_call;
    glMultiDrawElements = (PFNGLMULTIDRAWELEMENTSPROC)count_call;
    glBlitFramebuffer = (PFNGLBLITFRAMEBUFFERPROC)skip_call;
    glClear = (PFNGLCLEARPROC)skip_call;
}

static uint32_t count_in_view(const Camera *camera, const Scene *scene) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < scene->things.count; i++) {
        const SceneThing *thing = &scene->things.items[i];
        count += !(thing->flags & THING_WRECK) &&
                 camera_sees(camera, relief_foot(camera->relief, thing->at, false), 0);
    }
    return count;
}

void __real_stage_draw(Stage *stage, const Camera *camera, const Scene *scene);
void __wrap_stage_draw(Stage *stage, Camera *camera, const Scene *scene);
void __real_window_present(Window *window);
void __wrap_window_present(Window *window);

void __wrap_stage_draw(Stage *stage, Camera *camera, const Scene *scene) {
    camera_set_distance(camera, (float)bench.camera[2]);
    camera_look_at(camera, (float)bench.camera[0], (float)bench.camera[1]);
    __real_stage_draw(stage, camera, scene);
    bench.warm = scene->seconds >= WARM_SECONDS;
    if (bench.warm) {
        double before = read_clock(CLOCK_THREAD_CPUTIME_ID);
        bench.fewest_things = MIN(bench.fewest_things, count_in_view(camera, scene));
        bench.most_triangles = MAX(bench.most_triangles, stage_stats(stage).triangles);
        bench.counting += read_clock(CLOCK_THREAD_CPUTIME_ID) - before;
    }
}

void __wrap_window_present(Window *window) {
    if (bench.own) {
        double early = 1.0 / 60 - (read_clock(CLOCK_MONOTONIC) - bench.last.wall);
        uv_sleep((unsigned)(1000 * MAX(early, 0)));
    } else {
        __real_window_present(window);
    }
    bench.last = (Clocks){read_clock(CLOCK_MONOTONIC), read_clock(CLOCK_THREAD_CPUTIME_ID),
                          read_clock(CLOCK_PROCESS_CPUTIME_ID)};
    if (bench.warm) {
        bench.frames++;
        bench.most_calls = MAX(bench.most_calls, bench.calls);
    } else {
        bench.first = bench.last;
    }
    bench.calls = 0;
}

static void report(void) {
    double frames = bench.frames;
    printf("things=%u triangles=%u ", bench.fewest_things, bench.most_triangles);
    if (bench.own) {
        printf("calls=%u own_ms=%.2f\n", bench.most_calls,
               1000 * (bench.last.thread - bench.first.thread - bench.counting) / frames);
    } else {
        printf("fps=%.1f cpu_ms=%.1f\n", frames / (bench.last.wall - bench.first.wall),
               1000 * (bench.last.process - bench.first.process) / frames);
    }
}

int main(int argc, char **argv) {
    program_begin();
    Error error = {"usage: bench_frames whole|own OPTIONS, with --camera and --until"};
    if (argc < 2 || (strcmp(argv[1], "own") != 0 && strcmp(argv[1], "whole") != 0)) {
        return program_fail(NAME, &error);
    }
    Arguments arguments = arguments_from(argc - 1, argv + 1);
    Options options = options_read(&arguments);
    if (arguments.failed) {
        return program_fail_usage(NAME, &arguments);
    }
    bench.own = strcmp(argv[1], "own") == 0;
    bench.camera = options.camera;
    bench.fewest_things = UINT32_MAX;
    App *app = app_create(&options, &error);
    if (app && bench.own) {
        stub_the_driver();
    }
    bool succeeded = app && loop_run(app, &error) &&
                     (bench.frames > 0 || error_set(&error, "the match ended too soon"));
    app_destroy(app);
    if (succeeded) {
        report();
    }
    return succeeded ? program_end(NAME, EXIT_SUCCESS) : program_fail(NAME, &error);
}
