// Times the Delaunay index against CGAL and against the grid, and prints rows of a Markdown table.
// The contenders take short turns over the same recording, so that a busy machine slows them alike.
#include <stdio.h>

#include "shared/base/thread_time.h"
#include "tests/bench/delaunay_cgal.h"
#include "tests/bench/figures.h"
#include "tests/spatial/scenes.h"

enum {
    POINTS = 10000,
    TURNS = 10,
    TICKS_PER_TURN = 20,
    TICKS = TURNS * TICKS_PER_TURN,
    TARGET_OVER_CGAL = 12
};

// Milliseconds of processor time in a mean tick.
typedef struct Cost {
    double update, pairs;
} Cost;

typedef struct Costs {
    Cost delaunay, grid, cgal;
} Costs;

static double cpu_milliseconds(void) {
    return (double)thread_time_ns() / 1e6;
}

static void time_index(Spatial *index, const Scene *scene, uint32_t first_tick, Cost *cost) {
    SpatialPairArray pairs = {0};
    for (uint32_t tick = first_tick; tick < first_tick + TICKS_PER_TURN; tick++) {
        double start = cpu_milliseconds();
        spatial_move_all(index, scene_centres(scene, tick));
        spatial_repair(index);
        double updated = cpu_milliseconds();
        spatial_pairs(index, SCENE_MARGIN, &pairs);
        cost->pairs += (cpu_milliseconds() - updated) / TICKS;
        cost->update += (updated - start) / TICKS;
    }
    array_free(&pairs);
}

static void time_cgal(CgalMesh *mesh, const Scene *scene, uint32_t first_tick, Cost *cost) {
    double start = cpu_milliseconds();
    for (uint32_t tick = first_tick; tick < first_tick + TICKS_PER_TURN; tick++) {
        cgal_move_all(mesh, &scene_centres(scene, tick)->x);
    }
    cost->update += (cpu_milliseconds() - start) / TICKS;
}

static Costs measure(const Scene *scene, bool with_cgal) {
    Spatial *delaunay = scene_index(scene, SPATIAL_DELAUNAY, 0);
    Spatial *grid = scene_index(scene, SPATIAL_GRID, 0);
    CgalMesh *cgal = with_cgal ? cgal_create(&scene_centres(scene, 0)->x, scene->count) : NULL;
    spatial_repair(delaunay);
    spatial_repair(grid);
    Costs costs = {0};
    for (uint32_t tick = 1; tick <= TICKS; tick += TICKS_PER_TURN) {
        time_index(delaunay, scene, tick, &costs.delaunay);
        time_index(grid, scene, tick, &costs.grid);
        if (cgal) {
            time_cgal(cgal, scene, tick, &costs.cgal);
        }
    }
    cgal_destroy(cgal);
    spatial_destroy(grid);
    spatial_destroy(delaunay);
    return costs;
}

static void print_against_cgal(const char *scene, Costs costs) {
    printf("| Delaunay update, 10,000 moving points: %s | %.2f ms", scene, costs.delaunay.update);
    if (costs.cgal.update == 0) {
        printf("; CGAL is not installed | %d times faster | skipped |\n", TARGET_OVER_CGAL);
        return;
    }
    double ratio = costs.cgal.update / costs.delaunay.update;
    printf(", %.1f times faster than CGAL's %.1f ms | %d times faster | %s |\n", ratio,
           costs.cgal.update, TARGET_OVER_CGAL, verdict(ratio >= TARGET_OVER_CGAL));
}

static void print_against_grid(const char *scene, Costs costs) {
    printf("| Index update and touching pairs, 10,000 discs: %s | Delaunay %.2f + %.2f ms, grid "
           "%.2f + %.2f ms | none | |\n",
           scene, costs.delaunay.update, costs.delaunay.pairs, costs.grid.update, costs.grid.pairs);
}

int main(void) {
    for (SceneKind kind = 0; kind < SCENE_KINDS; kind++) {
        Scene scene = scene_record(kind, POINTS, TICKS + 1);
        bool against_cgal = kind != SCENE_CRUSH;
        Costs costs = measure(&scene, against_cgal);
        if (against_cgal) {
            print_against_cgal(scene.name, costs);
        }
        print_against_grid(scene.name, costs);
        scene_free(&scene);
    }
    return 0;
}
