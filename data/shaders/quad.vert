#include "frame.glsl"

// See Quad in client/render/quad.h.
layout(location = 0) in vec3 centre;
layout(location = 1) in vec3 right;
layout(location = 2) in vec3 up;
layout(location = 3) in vec2 image_and_outline;
layout(location = 4) in vec4 colour;

out vec2 place; // from -1 to 1, across and down
flat out vec2 form;
flat out vec4 tint;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    form = image_and_outline;
    tint = colour;
    gl_Position = view_projection * vec4(centre + right * place.x - up * place.y, 1.0);
}
