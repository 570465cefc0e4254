#include "frame.glsl"

layout(location = 0) in vec3 corner;

out vec3 point;

void main() {
    point = corner;
    gl_Position = view_projection * vec4(corner, 1.0);
}
