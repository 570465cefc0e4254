#include "frame.glsl"
#include "shadow.glsl"

in vec4 in_sun;
#ifdef SHADOWED
in vec3 in_shade;
in vec3 point;
in vec3 normal;
#endif

out vec4 pixel;

void main() {
#ifdef SHADOWED
    pixel = vec4(mix(in_shade, in_sun.rgb, sunshine(point, normal)), 1.0);
#else
    pixel = in_sun;
#endif
}
