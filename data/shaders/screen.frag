// Passes over the whole picture. CREASES finds hollows and edges in its depth, and SHADE darkens
// and inks them. What is GLARING is picked out and given a BLUR, which the GRADE adds back.
#include "frame.glsl"

uniform sampler2D picture;
uniform sampler2D glow_map;

in vec2 place;

out vec4 pixel;

#if defined(CREASES)

const int PAIRS = 5;
const float REACH = 1.5; // metres

// One over the distance from the eye, which runs evenly across a plane. The two planes that bound
// the view are those of camera.c.
float nearness(ivec2 at) {
    float depth = texelFetch(picture, at, 0).r;
    return mix(8.0 / eye_distance, 1.0 / (3.0 * eye_distance + 50.0), depth);
}

// How many metres a point lies behind the line between two on opposite sides of it.
float hollow(ivec2 at, float here, ivec2 aside) {
    ivec2 room = min(at, textureSize(picture, 0) - 1 - at);
    aside = clamp(aside, -room, room);
    return 1.0 / here - 2.0 / (nearness(at + aside) + nearness(at - aside));
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float here = nearness(at), metres = pixel_size / (here * eye_distance), shade = 0.0;
    // Each pixel in a block of 4 by 4 looks in other directions, and SHADE averages the block.
    float turn = float((at.x & 3) * 4 + (at.y & 3)) / 16.0;
    for (int i = 0; i < PAIRS; i++) {
        float angle = 3.1416 * turn + 2.4 * float(i);
        float part = (float(i) + 0.3 + fract(5.0 * turn)) / float(PAIRS);
        float reach = REACH * part * (0.3 + 0.7 * part);
        float depth = hollow(at, here, ivec2(round(vec2(cos(angle), sin(angle)) * reach / metres)));
        // What is far in front is no part of the crease.
        shade += clamp(1.3 * depth / reach - 0.06, 0.0, 1.0) * clamp(2.0 - depth, 0.0, 1.0);
    }
    // Ink goes on the far side of an edge, so that it leaves a small thing its colour.
    float edge = max(hollow(at, here, ivec2(1, 0)), hollow(at, here, ivec2(0, 1)));
    pixel = vec4(shade / float(PAIRS), smoothstep(0.15, 1.2, edge / metres), 0.0, 1.0);
}

#elif defined(SHADE)

float tap(float x, float y) {
    return texture(picture, place + vec2(x, y) / vec2(textureSize(picture, 0))).r;
}

void main() {
    float shade = 0.25 * (tap(-1.5, -1.5) + tap(0.5, -1.5) + tap(-1.5, 0.5) + tap(0.5, 0.5));
    pixel = vec4(0.08 * skylight, 1.0) * min(0.9 * shade, 0.42) * (1.0 - charted);
    pixel = mix(pixel, vec4(ink, 1.0), outlines * texture(picture, place).g);
}

#elif defined(GRADE)

void main() {
    vec3 colour = texture(picture, place).rgb + bloom * texture(glow_map, place).rgb;
    // Light beyond white spills into the other channels, as on film.
    colour += 0.25 * max(max(colour.r, max(colour.g, colour.b)) - 1.0, 0.0);
    vec2 outward = place - 0.5;
    pixel = vec4(colour * (1.06 - 0.32 * dot(outward, outward)), 1.0);
}

#else

vec3 tap(vec2 offset) {
    vec3 colour = texture(picture, place + offset / vec2(textureSize(picture, 0))).rgb;
#ifdef GLARING
    colour = min(colour, 2.0) * smoothstep(0.98, 1.6, max(colour.r, max(colour.g, colour.b)));
#endif
    return colour;
}

void main() {
    vec3 sum = tap(vec2(1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0));
    pixel = vec4(0.25 * sum, 1.0);
}

#endif
