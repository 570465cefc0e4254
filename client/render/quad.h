// Flat rectangles in the world: particles, shots, icons, painted shadows, and marks on the ground.
#pragma once

#include "client/render/art.h"
#include "client/render/camera.h"
#include "client/render/gl.h"
#include "client/render/stats.h"

// What the mark program draws, in place of an image.
typedef enum MarkShape {
    MARK_ROUND,
    MARK_SQUARE,
    MARK_LINE,
} MarkShape;

// As quad.vert takes it.
typedef struct Quad {
    vec3s centre;
    vec3s right, up; // from the centre to the middle of an edge
    float image;     // an ImageId, or a MarkShape
    float outline;   // a mark's, in pixels; 0 fills it
    Colour colour;   // multiplied by its alpha
} Quad;

typedef ARRAY(Quad) QuadArray;

// These give the place and shape; the rest is zero. Sizes are in metres, and angles in radians.
Quad quad_facing(const Camera *camera, vec3s centre, float size, float angle);
Quad quad_on_ground(vec3s centre, vec2s rise, float size, float angle);
// The image's right edge is at `to`.
Quad quad_between(const Camera *camera, vec3s from, vec3s to, float width);

static inline void quads_add(QuadArray *quads, Quad quad, uint32_t image, Colour colour,
                             float glow) {
    quad.image = (float)image;
    quad.colour = colour_premultiplied(colour, glow);
    array_push(quads, quad);
}

typedef struct QuadBuffer {
    GLuint vertex_array, quads;
} QuadBuffer;

QuadBuffer quad_buffer_create(void);
void quad_buffer_free(QuadBuffer *buffer);
void quad_buffer_draw(const QuadBuffer *buffer, const QuadArray *quads, GLuint program,
                      StageStats *stats);
