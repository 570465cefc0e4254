#include "frame.glsl"

// See Corner in client/render/lattice.c.
layout(location = 0) in vec3 point;
layout(location = 1) in vec2 across_and_reach;
layout(location = 2) in vec4 colour;

out float across;
flat out float reach;
out vec4 tint;

void main() {
    across = across_and_reach.x;
    reach = across_and_reach.y;
    tint = colour;
    gl_Position = view_projection * vec4(point, 1.0);
}
