// The land's surfaces: dry GROUND, SHORE with its water, STONE, the map's SIDE and its BOARD. This
// covers most of the screen, so on a software renderer each lookup costs milliseconds. Only the
// SHADOWED pass may be lavish.
#include "frame.glsl"
#include "shadow.glsl"

uniform sampler2D cover_map; // see client/render/cover.h
uniform sampler2D grain_map;
uniform sampler2D fog_map;

in vec3 point;

out vec4 pixel;

const float GRAIN_METRES = 64.0;
const float SHORE_RANGE = 8.0;
const float FULL_LIGHT = 0.7;
const float LEVEL_HEIGHT = 4.0;
const vec3 FOAM = vec3(0.93, 0.97, 0.96);

// A straight smoothstep, which is cheaper.
float ramp(float from, float to, float value) {
    return clamp((value - from) / (to - from), 0.0, 1.0);
}

// From 0 to a half and back, once for each whole number.
float zigzag(float value) {
    return abs(fract(value) - 0.5);
}

// 1 on lines that are so many metres apart, and about a pixel wide.
float ruling(float spacing) {
    vec2 apart = abs(fract(point.xy / spacing + 0.5) - 0.5) * spacing;
    return ramp(1.2 * pixel_size, 0.2 * pixel_size, min(apart.x, apart.y)) *
           ramp(6.0, 16.0, spacing / pixel_size);
}

float water_depth(vec4 cover, vec4 grain) {
    return (cover.b - 0.5) * 2.0 * SHORE_RANGE + (grain.r - 0.5) * 0.5;
}

// Ridges across a ramp show that it climbs.
float ridges(float ragged) {
    float climbing = ramp(0.4, 0.34, zigzag(point.z / LEVEL_HEIGHT + 0.04));
    return climbing * ramp(0.2, 0.1, zigzag(point.z * 1.7 + ragged));
}

vec3 soil(vec4 cover, vec4 grain) {
    // High ground is drier, so that its height can be told from straight above.
    float dry = min(cover.r, 0.36) + (grain.g + grain.r - 1.0) * 0.17;
    float bands = ramp(0.12, 0.14, dry) + ramp(0.28, 0.3, dry);
    vec3 colour = mix(grass, meadow, roughness * (0.9 * dry + 0.11 * bands) + 0.075 * point.z);
    // Turf yellows toward bare ground, and casts a thin shadow on it.
    float ragged = (grain.r - 0.5) * 0.45, bare = cover.r + ragged;
    colour = mix(colour, meadow, 0.5 * ramp(0.36, 0.56, bare));
    float worn = 0.16 * ramp(0.57, 0.7, bare) + 0.16 * grain.g + 0.05 * ramp(0.97, 1.0, bare) - 0.26;
    colour = mix(colour, dirt * (1.0 + roughness * worn), ramp(0.55, 0.58, bare));
    colour = mix(colour, sand, ramp(0.47, 0.53, cover.g + ragged));
    return colour * (1.0 + roughness * (0.13 * grain.b - 0.07) - 0.1 * ridges(ragged));
}

// `depth` is the distance from the shore, in metres.
vec3 water(float depth, vec4 grain) {
    vec3 colour = mix(shallows, deeps, sqrt(ramp(0.2, 7.5, depth + 2.5 * (grain.g - 0.5))));
    colour = mix(colour, sand, 0.45 * ramp(1.3, 0.0, depth));
#ifdef SHADOWED
    // Two swells cross. Where they are level with each other, light gathers on the bed.
    vec2 flow = seconds * vec2(0.5, 0.25) / 60.0;
    vec4 one = texture(grain_map, point.xy / 41.0 + flow);
    vec4 other = texture(grain_map, point.yx / 53.0 - flow.yx);
    colour += 0.12 * shallows * ramp(0.05, 0.0, abs(one.r - other.r)) * (0.25 + ramp(6.0, 1.0, depth));
    vec3 normal = normalize(vec3(one.a - other.r, other.a - one.r, 2.2));
    colour = mix(colour, skylight, 0.2 * ramp(0.0, 0.25, -dot(normal.xy, normalize(eye - point).xy)));
    colour += 0.55 * sunlight * ramp(0.775, 0.8, 0.5 * one.a + 0.3 * other.a + 0.2 * one.b);
#else
    colour += 0.1 * grain.r * ramp(0.1, 0.02, zigzag(grain.a * 2.5 + seconds * 0.125));
#endif
    float wave = ramp(0.1, 0.04, zigzag(depth * 0.6 + grain.g + seconds * 0.25));
    float foam = ramp(0.3, 0.2, depth) + wave * ramp(2.2, 0.3, depth) * grain.r;
    return mix(colour, FOAM, 0.75 * min(foam, 1.0));
}

vec3 paint(vec3 normal, vec4 cover, vec4 grain) {
#if defined(GROUND)
    return soil(cover, grain);
#elif defined(SHORE)
    float depth = water_depth(cover, grain);
    vec3 land = soil(cover, grain) * (1.0 - 0.18 * ramp(-0.8, -0.2, depth));
    return mix(land, water(depth, grain), ramp(-0.06, 0.06, depth));
#elif defined(STONE)
    float layer = ramp(0.2, 0.3, zigzag(point.z * 0.55 + grain.g));
    vec3 colour = mix(crag * (0.94 + 0.12 * layer), stone, ramp(0.3, 0.85, normal.z));
    float overgrown = ramp(0.8, 0.83, normal.z + 0.35 * (grain.g - 0.5)) * ramp(0.6, 0.7, cover.r);
    return mix(colour, moss * (0.85 + 0.3 * grain.r), overgrown) * (0.96 + 0.08 * grain.b);
#else
    float layer = ramp(0.22, 0.28, zigzag(point.z * 0.3 + 0.5 * grain.g));
    return earth * (0.9 + 0.16 * layer) * (0.7 + 0.4 * ramp(-2.5, 1.0, point.z));
#endif
}

// The same place on a staff map: tinted by height, with inked cliffs and shores.
vec3 chart(vec3 normal, vec4 cover, vec4 grain) {
    vec3 colour = mix(mix(paper, grass, 0.34), paper, point.z / LEVEL_HEIGHT * 0.6);
#if defined(STONE)
    vec3 wood = mix(paper, moss, 0.62 + 0.14 * ramp(0.2, 0.3, zigzag((point.x + point.y) / 4.0)));
    colour = mix(mix(ink, crag, 0.3 + 0.4 * max(dot(normal, sun), 0.0)), wood,
                 ramp(0.62, 0.72, cover.r));
#else
    colour = mix(colour, mix(paper, dirt, 0.7), 0.6 * ramp(0.58, 0.7, cover.r));
    colour = mix(colour, ink, 0.3 * ridges(0.0)) * (0.86 + 0.14 * min(cover.a / FULL_LIGHT, 1.1));
#endif
#if defined(SHORE)
    float depth = water_depth(cover, grain);
    vec3 lake = mix(paper, mix(shallows, deeps, 0.45), 0.55 + 0.12 * (ramp(2.5, 3.0, depth) + ramp(5.5, 6.0, depth)));
    colour = mix(colour, lake, ramp(-0.3, 0.3, depth));
    colour = mix(colour, deeps, 0.7 * ramp(1.2 * pixel_size, 0.0, abs(depth)));
#endif
    return mix(colour, ink, 0.24 * ruling(64.0));
}

#ifdef SHADOWED
// Of the sun, under drifting clouds. They come round again as the clock does.
float clear_sky() {
    vec2 place = point.xy / 700.0 + seconds * vec2(-4.0, 2.0) / 3600.0;
    return 1.0 - clouds * smoothstep(0.52, 0.72, texture(grain_map, place).g);
}
#endif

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
#if defined(SHORE)
    sunlit = mix(sunlit, min(sunlit * 1.5, 1.0), ramp(0.5, 0.55, cover.b)); // water is level
#endif
#ifdef SHADOWED
    sunlit = sunshine(point, normal) * (0.2 + 0.8 * sunlit) * clear_sky();
    // From close up, the grain is made finer still.
    vec4 fine = texture(grain_map, point.xy / 13.0);
    grain.rb = mix(grain.rb, vec2(fine.r, 0.8 * fine.r + 0.5 * fine.b - 0.15), vec2(0.22, 0.6));
#endif
    vec3 colour = paint(normal, cover, grain);
    if (grid > 0.0) {
        colour = mix(colour, ink, grid * (0.35 * ruling(2.0) + 0.65 * ruling(16.0)));
    }
    colour *= lighting(normal, sunlit);
#if defined(CHARTED) || defined(SHADOWED)
    colour = mix(colour, chart(normal, cover, grain), charted);
#endif
    pixel = vec4(veil(colour, seen), 1.0);
#endif
}
