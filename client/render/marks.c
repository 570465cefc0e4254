#include "client/render/marks.h"

#include <cglm/struct/vec2.h>
#include <cglm/vec3.h>

// In pixels: the length of a straight piece of a line, and of a dash with its gap.
#define PIECE 28.0F
#define DASH 14.0F
#define DASHES_A_SECOND 2

#define LARGEST_FLAT_RING 6.0F // in metres; a larger one follows the ground

enum {
    MAX_PIECES = 1024 // of one line or ring
};

static vec3s on_ground(const Drawing *drawing, vec2s at) {
    return (vec3s){{at.x, at.y, relief_height(drawing->camera->relief, at.x, at.y)}};
}

static void add_piece(Drawing *drawing, vec3s from, vec3s to, float width, Colour colour) {
    // Its edges fade over a pixel, which takes one from its width.
    Quad quad = quad_between(drawing->camera, from, to, (width + 1) * drawing_pixel(drawing, from));
    quads_add(&drawing->marks, quad, MARK_LINE, colour, 0);
}

static void add_line(Drawing *drawing, const SceneLine *line) {
    const Camera *camera = drawing->camera;
    float length = glms_vec2_distance(line->from, line->to);
    if (!(length > 0) ||
        !camera_sees(camera, on_ground(drawing, glms_vec2_lerp(line->from, line->to, 0.5F)),
                     length / 2 + RELIEF_HIGHEST)) {
        return;
    }
    float piece = (line->dashed ? DASH : PIECE) * drawing_pixel(drawing, camera->focus) / length;
    piece = fmaxf(piece, 1.0F / MAX_PIECES);
    float shift = line->dashed ? (float)fmod(drawing->seconds * DASHES_A_SECOND, 1) - 1 : 0;
    for (int i = 0; ((float)i + shift) * piece < 1; i++) {
        float start = ((float)i + shift) * piece, end = start + piece * (line->dashed ? 0.6F : 1);
        vec3s from = on_ground(drawing, glms_vec2_lerp(line->from, line->to, fmaxf(start, 0)));
        if (end > 0 && map_contains(relief_map(camera->relief), relief_position(from)) &&
            camera_sees(camera, from, piece * length)) {
            add_piece(drawing, from,
                      on_ground(drawing, glms_vec2_lerp(line->from, line->to, fminf(end, 1))),
                      line->width, line->colour);
        }
    }
}

static vec2s ring_point(const SceneRing *ring, int index, int count) {
    float angle = 2 * GLM_PIf * ((float)index + 0.5F) / (float)count;
    float radius = ring->square ? ring->radius * GLM_SQRT2f : ring->radius;
    return (vec2s){{ring->at.x + radius * cosf(angle), ring->at.y + radius * sinf(angle)}};
}

static void add_ring(Drawing *drawing, const SceneRing *ring) {
    vec2s rise;
    vec3s centre = {{ring->at.x, ring->at.y,
                     relief_slope(drawing->camera->relief, ring->at.x, ring->at.y, &rise)}};
    if (!camera_sees(drawing->camera, centre, 1.5F * ring->radius)) {
        return;
    }
    if (ring->width == 0 || ring->radius <= LARGEST_FLAT_RING) {
        Quad quad = quad_on_ground(centre, rise, 2 * ring->radius, 0);
        quad.outline = ring->width;
        quads_add(&drawing->marks, quad, ring->square ? MARK_SQUARE : MARK_ROUND, ring->colour, 0);
        return;
    }
    int count = ring->square ? 4 : (int)fminf(24 + ring->radius, MAX_PIECES);
    for (int i = 0; i < count; i++) {
        add_line(drawing, &(SceneLine){ring_point(ring, i, count), ring_point(ring, i + 1, count),
                                       ring->width, ring->colour, false});
    }
}

static void add_marker(Drawing *drawing, const SceneMarker *marker) {
    vec3s centre = on_ground(drawing, marker->at);
    float pixel = drawing_pixel(drawing, centre), size = marker->size * pixel;
    if (!camera_sees(drawing->camera, centre, size)) {
        return;
    }
    if (marker->shape == MARKER_CROSS) {
        for (int stroke = -1; stroke <= 1; stroke += 2) {
            Quad quad = quad_facing(drawing->camera, centre, size, (float)stroke * GLM_PI_4f);
            glm_vec3_scale_as(quad.up.raw, 1.6F * pixel, quad.up.raw);
            quads_add(&drawing->marks, quad, MARK_LINE, marker->colour, 0);
        }
        return;
    }
    bool diamond = marker->shape == MARKER_DIAMOND;
    Quad quad = quad_facing(drawing->camera, centre, diamond ? size / GLM_SQRT2f : size, GLM_PI_4f);
    quad.outline = marker->shape == MARKER_CIRCLE ? 2 : 0;
    quads_add(&drawing->marks, quad, diamond ? MARK_SQUARE : MARK_ROUND, marker->colour, 0);
}

void marks_add(Drawing *drawing, const Scene *scene) {
    for (uint32_t i = 0; i < scene->lines.count; i++) {
        add_line(drawing, &scene->lines.items[i]);
    }
    for (uint32_t i = 0; i < scene->rings.count; i++) {
        add_ring(drawing, &scene->rings.items[i]);
    }
    for (uint32_t i = 0; i < scene->markers.count; i++) {
        add_marker(drawing, &scene->markers.items[i]);
    }
}
