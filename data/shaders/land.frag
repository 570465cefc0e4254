// The land's three surfaces: GROUND with its water, STONE, and the SIDE of the slab. This covers
// most of the screen, so on a software renderer each lookup costs milliseconds: there are three.
#include "frame.glsl"
#include "shadow.glsl"

uniform sampler2D cover_map; // see client/render/cover.h
uniform sampler2D grain_map;
uniform sampler2D fog_map;

in vec3 point;

out vec4 pixel;

const float GRAIN_METRES = 64.0;
const float SHORE_RANGE = 8.0;

// A straight smoothstep, which is cheaper.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

vec3 soil(vec4 cover, vec4 grain) {
    float dry = cover.r + (grain.g - 0.5) * 0.3;
    float banded = 0.5 * ramp(0.0, 0.45, dry) + 0.22 * ramp(0.16, 0.18, dry) + 0.22 * ramp(0.3, 0.32, dry);
    vec3 colour = mix(grass.rgb, meadow.rgb, banded + 0.025 * point.z);
    float ragged = (grain.r - 0.5) * 0.45;
    colour = mix(colour, dirt.rgb * (0.92 + 0.16 * grain.g), ramp(0.52, 0.6, cover.r + ragged));
    colour = mix(colour, sand.rgb, ramp(0.46, 0.54, cover.g + ragged));
    return colour * (0.95 + 0.1 * grain.b + 0.008 * point.z);
}

// `depth` is the distance from the shore, in metres.
vec3 water(float depth, vec4 grain) {
    vec3 colour = mix(shallows.rgb, deeps.rgb, sqrt(ramp(0.0, 7.0, depth + 3.0 * (grain.g - 0.5))));
    float swell = abs(fract(grain.a * 2.5 + seconds * 0.125) - 0.5);
    colour += 0.07 * ramp(0.09, 0.02, swell) * grain.r;
    float wave = abs(fract(depth * 0.6 + grain.g + seconds * 0.25) - 0.5);
    float foam = ramp(0.32, 0.2, depth) + ramp(0.12, 0.04, wave) * ramp(2.0, 0.3, depth) * grain.r;
    return mix(colour, vec3(0.93, 0.97, 0.96), 0.75 * min(foam, 1.0));
}

vec3 paint(vec3 normal, vec4 cover, vec4 grain) {
#if defined(GROUND)
    float depth = (cover.b - 0.5) * 2.0 * SHORE_RANGE + (grain.r - 0.5) * 0.5;
    vec3 land = soil(cover, grain) * (1.0 - 0.18 * ramp(-0.8, -0.2, depth));
    return mix(land, water(depth, grain), ramp(-0.06, 0.06, depth));
#elif defined(STONE)
    float layer = abs(fract(point.z * 0.55 + grain.g) - 0.5);
    vec3 colour = mix(crag.rgb * (0.94 + 0.14 * ramp(0.2, 0.3, layer)), stone.rgb, ramp(0.35, 0.9, normal.z));
    float overgrown = ramp(0.82, 0.86, normal.z + 0.5 * (grain.g - 0.5)) * ramp(0.6, 0.9, cover.g);
    return mix(colour, moss.rgb, overgrown) * (0.96 + 0.08 * grain.b);
#else
    float layer = abs(fract(point.z * 0.3 + 0.5 * grain.g) - 0.5);
    return earth.rgb * (0.9 + 0.16 * ramp(0.22, 0.28, layer)) * (0.55 + 0.6 * ramp(-8.0, 1.0, point.z));
#endif
}

void main() {
#ifndef DEPTH
    vec3 normal = normalize(cross(dFdy(point), dFdx(point)));
    vec4 cover = texture(cover_map, point.xy * to_cover);
    vec4 grain = texture(grain_map, point.xy / GRAIN_METRES);
    float seen = texture(fog_map, point.xy * to_fog).r;
#ifdef SHADOWED
    float sunlit = sunshine(point, normal) * (0.6 + 0.4 * cover.a);
#else
    float sunlit = cover.a;
#endif
    pixel = vec4(veil(paint(normal, cover, grain) * lighting(normal, sunlit), seen), 1.0);
#endif
}
