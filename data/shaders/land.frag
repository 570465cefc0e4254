// The land's surfaces: dry GROUND, SHORE with its water, STONE, the map's SIDE and its BOARD. This
// covers most of the screen, so on a software renderer each lookup costs milliseconds.
#include "frame.glsl"
#include "shadow.glsl"

uniform sampler2D cover_map; // see client/render/cover.h
uniform sampler2D grain_map;
uniform sampler2D fog_map;

in vec3 point;

out vec4 pixel;

const float GRAIN_METRES = 64.0;
const float SHORE_RANGE = 8.0;
const float FULL_LIGHT = 0.8;
const float LEVEL_HEIGHT = 3.0;

// A straight smoothstep, which is cheaper.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// From 0 to a half and back, once for each whole number.
float zigzag(float value) {
    return abs(fract(value) - 0.5);
}

vec3 soil(vec4 cover, vec4 grain) {
    float dry = min(cover.r, 0.34) + (grain.g + grain.r - 1.0) * 0.15;
    float bands = ramp(0.13, 0.145, dry) + ramp(0.29, 0.305, dry);
    vec3 colour = mix(grass, meadow, dry + 0.17 * bands + 0.04 * point.z);
    // Turf casts a thin shadow on the bare ground beside it.
    float ragged = (grain.r - 0.5) * 0.4, bare = cover.r + ragged;
    float worn = 0.8 + 0.12 * ramp(0.58, 0.72, bare) + 0.1 * grain.g + 0.05 * ramp(1.0, 1.04, bare);
    colour = mix(colour, dirt * worn, ramp(0.55, 0.59, bare));
    colour = mix(colour, sand, ramp(0.47, 0.53, cover.g + ragged));
    // Ridges across a ramp show that it climbs.
    float climbing = ramp(0.36, 0.3, zigzag(point.z / LEVEL_HEIGHT + 0.05));
    float ridges = climbing * ramp(0.24, 0.14, zigzag(point.z * 2.2 + ragged));
    return colour * (0.93 + 0.11 * grain.b + 0.008 * point.z - 0.08 * ridges);
}

// `depth` is the distance from the shore, in metres.
vec3 water(float depth, vec4 grain) {
    vec3 colour = mix(shallows, deeps, sqrt(ramp(0.0, 7.5, depth + 3.0 * (grain.g - 0.5))));
    colour += 0.1 * grain.r * ramp(0.1, 0.02, zigzag(grain.a * 2.5 + seconds * 0.125));
    float wave = ramp(0.12, 0.04, zigzag(depth * 0.6 + grain.g + seconds * 0.25));
    float foam = ramp(0.32, 0.2, depth) + wave * ramp(2.0, 0.3, depth) * grain.r;
    return mix(colour, vec3(0.93, 0.97, 0.96), 0.75 * min(foam, 1.0));
}

vec3 paint(vec3 normal, vec4 cover, vec4 grain) {
#if defined(GROUND)
    return soil(cover, grain);
#elif defined(SHORE)
    float depth = (cover.b - 0.5) * 2.0 * SHORE_RANGE + (grain.r - 0.5) * 0.5;
    vec3 land = soil(cover, grain) * (1.0 - 0.18 * ramp(-0.8, -0.2, depth));
    return mix(land, water(depth, grain), ramp(-0.06, 0.06, depth));
#elif defined(STONE)
    float layer = ramp(0.2, 0.3, zigzag(point.z * 0.55 + grain.g));
    vec3 colour = mix(crag * (0.94 + 0.12 * layer), stone, ramp(0.3, 0.85, normal.z));
    float overgrown = ramp(0.86, 0.89, normal.z + 0.35 * (grain.g - 0.5)) * ramp(0.6, 0.7, cover.r);
    return mix(colour, moss * (0.85 + 0.3 * grain.r), overgrown) * (0.96 + 0.08 * grain.b);
#else
    float layer = ramp(0.22, 0.28, zigzag(point.z * 0.3 + 0.5 * grain.g));
    return earth * (0.9 + 0.16 * layer) * (0.7 + 0.4 * ramp(-2.5, 1.0, point.z));
#endif
}

void main() {
#if defined(BOARD)
    pixel = vec4(board * lighting(normalize(cross(dFdy(point), dFdx(point))), 1.0), 1.0);
#elif !defined(DEPTH)
    vec4 cover = texture(cover_map, point.xy * to_cover);
    vec4 grain = texture(grain_map, point.xy / GRAIN_METRES);
    float seen = texture(fog_map, point.xy * to_fog).r;
    float sunlit = cover.a / FULL_LIGHT;
#if defined(GROUND) || defined(SHORE)
    vec3 normal = vec3(0.0, 0.0, 1.0); // its slope is in the cover's light
#else
    vec3 normal = normalize(cross(dFdy(point), dFdx(point)));
    sunlit = min(0.3 + 1.2 * sunlit, 1.0);
#endif
#ifdef SHADOWED
    sunlit = sunshine(point, normal) * (0.3 + 0.7 * sunlit);
#endif
    pixel = vec4(veil(paint(normal, cover, grain) * lighting(normal, sunlit), seen), 1.0);
#endif
}
