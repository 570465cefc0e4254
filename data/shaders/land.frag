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

float aridity(vec4 cover) {
    return ramp(0.25, 0.45, cover.g);
}

float water_depth(vec4 cover, vec4 grain) {
    return (cover.b - 0.5) * 2.0 * SHORE_RANGE + (grain.r - 0.5) * 0.5;
}

// Steps across a ramp show that it climbs: each has a dark riser, and a tread that pales upward.
float ridges(float ragged) {
    float climbing = ramp(0.47, 0.45, zigzag(point.z / LEVEL_HEIGHT + 0.04) + 0.06);
    float along = fract(point.z * 2.5 + 0.35 * ragged);
    return climbing * (ramp(0.0, 0.06, along) * (ramp(0.18, 0.11, along) + 0.5 - 0.9 * along));
}

vec3 soil(vec4 cover, vec4 grain) {
    // High ground is drier, so that its height can be told from straight above.
    float dabs = 0.7 * (grain.b - 0.5);
    float dry = min(cover.r, 0.36) + (grain.g + grain.r - 1.0) * 0.2 + 0.05 * dabs;
    float bands = ramp(0.1, 0.12, dry) + ramp(0.2, 0.22, dry) + ramp(0.31, 0.33, dry);
    vec3 colour = mix(grass, meadow,
                      roughness * (0.8 * dry + 0.13 * bands + 0.2 * dabs - 0.1) + 0.055 * point.z);
    // Turf yellows toward bare ground, and casts a thin shadow on it.
    float ragged = (grain.r - 0.5) * 0.45 + 0.1 * dabs, bare = cover.r + ragged;
    colour = mix(colour, meadow, 0.5 * ramp(0.36, 0.56, bare)) * (1.0 + 0.13 * roughness * dabs);
    float worn = 0.17 * ramp(0.57, 0.68, bare) + 0.18 * grain.g + 0.05 * ramp(0.95, 0.98, bare) +
                 0.05 * dabs - 0.29;
    colour = mix(colour, dirt * (1.0 + roughness * worn), ramp(0.55, 0.58, bare));
    float ripples = zigzag(0.7 * point.x + 0.3 * point.y + 4.0 * grain.g + 1.5 * grain.a) - 0.25;
    ripples *= roughness * ramp(0.35, 0.7, grain.g) * ramp(0.25, 0.1, pixel_size);
    float bleached = 0.84 + 0.1 * grain.g + 0.015 * point.z + 0.05 * dabs + 0.15 * ripples;
    colour = mix(colour, sand * bleached, ramp(0.47, 0.53, cover.g + 1.4 * ragged));
    return colour * (1.0 - 0.13 * ridges(ragged));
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
    float gathered = ramp(0.05, 0.0, abs(one.r - other.r));
    colour += 0.12 * shallows * gathered * (0.25 + ramp(6.0, 1.0, depth));
    vec3 normal = normalize(vec3(one.a - other.r, other.a - one.r, 2.2));
    float mirrored = ramp(0.0, 0.25, -dot(normal.xy, normalize(eye - point).xy));
    colour = mix(colour, skylight, 0.2 * roughness * mirrored);
    float crest = ramp(0.1, 0.0, zigzag(2.5 * one.a + other.g)) * ramp(0.45, 0.75, other.a);
    colour += roughness * (0.09 * shallows + 0.1 * sunlight * one.b) * crest;
    #else
    colour += 0.1 * grain.r * ramp(0.1, 0.02, zigzag(grain.a * 2.5 + seconds * 0.125));
#endif
    float wave = ramp(0.1, 0.04, zigzag(depth * 0.6 + grain.g + seconds * 0.25));
    float froth = ramp(0.3, 0.2, depth) + wave * ramp(2.2, 0.3, depth) * grain.r;
    return mix(colour, foam, 0.75 * min(froth, 1.0));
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
    float overgrown = ramp(0.5, 0.55, normal.z) * ramp(0.7, 0.72, cover.r + 0.3 * (grain.r - 0.5));
    vec3 top = mix(moss, 0.9 * dirt, aridity(cover)) * (0.85 + 0.3 * grain.r);
    return mix(colour, top, overgrown) * (0.96 + 0.08 * grain.b);
#else
    float layer = ramp(0.22, 0.28, zigzag(point.z * 0.3 + 0.5 * grain.g));
    return earth * (0.9 + 0.16 * layer) * (0.7 + 0.4 * ramp(-2.5, 1.0, point.z));
#endif
}

// The same place on a staff map: tinted by height, with inked cliffs and shores.
vec3 chart(vec3 normal, vec4 cover, vec4 grain) {
    vec3 colour = mix(mix(paper, grass, 0.34), paper, point.z / LEVEL_HEIGHT * 0.6);
#if defined(STONE)
    float hatching = ramp(0.2, 0.3, zigzag((point.x + point.y) / 4.0));
    vec3 wood = mix(paper, mix(moss, crag, aridity(cover)), 0.62 + 0.14 * hatching);
    colour = mix(mix(ink, crag, 0.3 + 0.4 * max(dot(normal, sun), 0.0)), wood,
                 ramp(0.62, 0.72, cover.r));
#else
    colour = mix(colour, mix(paper, dirt, 0.7), 0.6 * ramp(0.58, 0.7, cover.r));
    colour = mix(colour, ink, 0.25 * max(ridges(0.0), 0.0));
    colour *= 0.86 + 0.14 * min(cover.a / FULL_LIGHT, 1.1);
#endif
#if defined(SHORE)
    float depth = water_depth(cover, grain);
    float fathoms = ramp(2.5, 3.0, depth) + ramp(5.5, 6.0, depth);
    vec3 lake = mix(paper, mix(shallows, deeps, 0.45), 0.55 + 0.12 * fathoms);
    colour = mix(colour, lake, ramp(-0.3, 0.3, depth));
    colour = mix(colour, deeps, 0.7 * ramp(1.2 * pixel_size, 0.0, abs(depth)));
#endif
    return mix(colour, ink, 0.24 * ruling(64.0));
}

// The board, and the planks of the table, which darken away from it and in its shadow.
vec3 woodwork() {
    vec2 size = 1.0 / to_cover;
    float out_by = length(max(abs(point.xy - 0.5 * size) - 0.5 * size, 0.0));
    float plank = floor(point.y / 56.0);
    vec4 figure = texture(grain_map, vec2(point.x / 2600.0 + 0.37 * plank, point.y / 170.0));
    float seam = ramp(0.488, 0.497, zigzag(point.y / 56.0));
    float shade = 0.4 * figure.r + 0.14 * fract(plank * 0.62) - 0.3 * seam - 0.27;
    vec3 top = table * (1.0 + roughness * shade) * (0.55 + 0.45 * ramp(4.0, 16.0, out_by));
    top = mix(top, backdrop, smoothstep(0.0, 1.3 * max(size.x, size.y), out_by));
    return point.z > -6.4 ? board : top;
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
    pixel = vec4(woodwork() * lighting(normalize(cross(dFdy(point), dFdx(point))), 1.0), 1.0);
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
    vec4 fine = texture(grain_map, point.xy / 23.0);
    grain.rb += (fine.rb - 0.5) * vec2(0.2, 1.0);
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
