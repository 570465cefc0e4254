#include "frame.glsl"
#include "shadow.glsl"

in vec4 in_sun;
#if defined(SHADOWED)
in vec3 in_shade;
in vec3 point;
in vec3 normal;
#elif defined(HOLOGRAM)
in vec3 point;
#endif

out vec4 pixel;

void main() {
#if defined(HOLOGRAM)
    float scan = abs(fract(point.z * 1.5 + point.y * 0.75 - seconds * 0.5) - 0.5);
    pixel = min(in_sun * (0.85 + 0.7 * smoothstep(0.3, 0.45, scan)), 1.0);
#elif defined(SHADOWED)
    pixel = vec4(mix(in_shade, in_sun.rgb, sunshine(point, normal)), 1.0);
#else
    pixel = in_sun;
#endif
}
