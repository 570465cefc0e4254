#include "client/render/quad.h"

#include <stddef.h>

#include <cglm/struct/vec3.h>

static const Layout layout = {
    .stride = sizeof(Quad),
    .instanced = true,
    .count = 5,
    .attributes = {{3, GL_FLOAT, offsetof(Quad, centre)},
                   {3, GL_FLOAT, offsetof(Quad, right)},
                   {3, GL_FLOAT, offsetof(Quad, up)},
                   {2, GL_FLOAT, offsetof(Quad, image)},
                   {4, GL_UNSIGNED_BYTE, offsetof(Quad, colour)}},
};

static Quad in_plane(vec3s centre, vec3s right, vec3s up, float size, float angle) {
    float along = size / 2 * cosf(angle), across = size / 2 * sinf(angle);
    return (Quad){.centre = centre,
                  .right = glms_vec3_muladds(up, across, glms_vec3_scale(right, along)),
                  .up = glms_vec3_muladds(right, -across, glms_vec3_scale(up, along))};
}

Quad quad_facing(const Camera *camera, vec3s centre, float size, float angle) {
    return in_plane(centre, camera->right, camera->up, size, angle);
}

Quad quad_on_ground(vec3s centre, vec2s rise, float size, float angle) {
    return in_plane(centre, (vec3s){{1, 0, rise.x}}, (vec3s){{0, -1, -rise.y}}, size, angle);
}

Quad quad_between(const Camera *camera, vec3s from, vec3s to, float width) {
    vec3s centre = glms_vec3_center(from, to), right = glms_vec3_sub(to, centre);
    vec3s up = glms_vec3_cross(right, glms_vec3_sub(centre, camera->eye));
    return (Quad){.centre = centre, .right = right, .up = glms_vec3_scale_as(up, width / 2)};
}

QuadBuffer quad_buffer_create(void) {
    QuadBuffer buffer;
    glGenVertexArrays(1, &buffer.vertex_array);
    glBindVertexArray(buffer.vertex_array);
    glGenBuffers(1, &buffer.quads);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.quads);
    gl_set_layout(&layout, 0);
    glBindVertexArray(0);
    return buffer;
}

void quad_buffer_free(QuadBuffer *buffer) {
    glDeleteVertexArrays(1, &buffer->vertex_array);
    glDeleteBuffers(1, &buffer->quads);
}

void quad_buffer_draw(const QuadBuffer *buffer, const QuadArray *quads, GLuint program,
                      StageStats *stats) {
    if (quads->count == 0) {
        return;
    }
    glUseProgram(program);
    glBindVertexArray(buffer->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->quads);
    glBufferData(GL_ARRAY_BUFFER, quads->count * sizeof(Quad), quads->items, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)quads->count);
    stats_count(stats, 2 * quads->count);
}
