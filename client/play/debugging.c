#include "client/play/debugging.h"

const Colour DEBUG_COLOURS[DEBUG_LAYER_COUNT] = {
    [DEBUG_EDGES] = {255, 255, 255, 130},
    [DEBUG_PROBES] = {255, 214, 64, 200},
    [DEBUG_OPEN] = {64, 224, 255, 255},
    [DEBUG_DEAD_ENDS] = {255, 64, 96, 255},
};

static vec2s slot_place(const Play *play, SpatialId slot) {
    return motion_pose(&play->motion, play->motion.tracks.items[slot].id).at;
}

static void add_markers(Scene *scene, const Vec2Array *points, SceneMarker marker) {
    for (uint32_t i = 0; i < points->count; i++) {
        marker.at = metres_of(points->items[i]);
        array_push(&scene->markers, marker);
    }
}

void debugging_fill(const Play *play, Scene *scene) {
    float unit = play->surface.scale;
    const SpatialPairArray *edges = &play->known->edges;
    for (uint32_t i = 0; i < edges->count; i++) {
        array_push(&scene->lines, (SceneLine){slot_place(play, edges->items[i].a),
                                              slot_place(play, edges->items[i].b), unit,
                                              DEBUG_COLOURS[DEBUG_EDGES], false});
    }
    const PathTrace *trace = &play->known->routes.trace;
    for (uint32_t i = 0; i + 1 < trace->probes.count; i += 2) {
        array_push(&scene->lines, (SceneLine){metres_of(trace->probes.items[i]),
                                              metres_of(trace->probes.items[i + 1]), 1.5F * unit,
                                              DEBUG_COLOURS[DEBUG_PROBES], false});
    }
    add_markers(scene, &trace->open,
                (SceneMarker){.size = 10 * unit, DEBUG_COLOURS[DEBUG_OPEN], MARKER_CIRCLE});
    add_markers(scene, &trace->dead_ends,
                (SceneMarker){.size = 10 * unit, DEBUG_COLOURS[DEBUG_DEAD_ENDS], MARKER_CROSS});
}
