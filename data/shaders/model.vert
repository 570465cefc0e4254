// Poses a copy of a rigid model, and lights it: its faces are flat, so once a corner is enough.
// It is SOLID, a HOLOGRAM of what is yet to be built, or a PORTRAIT, with nothing underground.
#include "frame.glsl"

// See ModelVertex in client/render/model.h.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec4 material;
layout(location = 3) in vec4 role; // turret, barrel, spinner, glow

// See Instance in client/render/gallery.h.
layout(location = 4) in vec4 place;  // and scale
layout(location = 5) in vec4 stance; // the ground's rise, unbuilt, recoil
layout(location = 6) in vec3 turns;  // heading, aim, spin
layout(location = 7) in vec4 team;
layout(location = 8) in vec2 state; // fogged, lit

uniform vec4 pivots; // of the turret and the spinner
uniform float height;

out vec4 in_sun;
#if defined(SHADOWED) || defined(HOLOGRAM)
out vec3 in_shade;
out vec3 point;
out vec3 normal;
#else
vec3 in_shade, point, normal;
#endif

mat2 rotation(float turn) {
    float c = cos(turn * 6.2831853), s = sin(turn * 6.2831853);
    return mat2(c, s, -s, c);
}

// Gives how far the corner was pressed down: what is not built yet lies flat on what is.
float pose() {
    vec3 local = corner;
    normal = facing;
#ifdef PORTRAIT
    local.z = max(local.z, 0.0);
#endif
    local.x -= stance.w * role.y;
    bool spins = role.z > 0.5;
    vec2 pivot = spins ? pivots.zw : pivots.xy;
    mat2 part = rotation(spins ? turns.z : turns.y * role.x);
    local.xy = pivot + part * (local.xy - pivot);
    normal.xy = part * normal.xy;

    float pressed = max(local.z - height * (1.0 - stance.z), 0.0);
    local.z -= 0.98 * pressed;

    vec2 heading = rotation(turns.x)[0];
    vec3 up = normalize(vec3(-stance.xy, 1.0));
    vec3 forward = normalize(vec3(heading, dot(stance.xy, heading)));
    mat3 body = mat3(forward, cross(up, forward), up);
    point = place.xyz + body * local * place.w;
    normal = body * normal;
    return pressed;
}

void main() {
    float pressed = pose();
    gl_Position = view_projection * vec4(point, 1.0);
    vec3 view = normalize(eye - point);
#if defined(HOLOGRAM)
    // Drawn a little behind, so that it does not fight with the part that is built.
    gl_Position = view_projection * vec4(point - 0.06 * view, 1.0);
    float rim = 1.0 - abs(dot(normal, view));
    vec3 colour = mix(team.rgb, vec3(1.0), 0.15 + 0.3 * rim) * lighting(normal, 1.0);
    in_sun = vec4(colour * (0.75 + 0.35 * material.g), 0.9) * team.a;
#elif defined(DEPTH)
    in_sun = vec4(0.0);
#else
    vec3 colour = material.rgb * mix(vec3(1.0), team.rgb, material.a);
    colour = mix(colour, vec3(0.2, 0.21, 0.24), min(pressed * 4.0, 0.9));
    // Less of the sky reaches what is near the ground.
    colour *= 0.8 + 0.2 * clamp(corner.z * 1.6, 0.0, 1.0);
    colour += 0.1 * state.y;
#ifdef PORTRAIT
    colour = max(colour, 0.14 + 0.7 * colour); // or tracks are lost on a dark button
#endif
    float gleam = max(dot(normal, normalize(view + sun)), 0.0);
    gleam *= gleam;
    gleam *= gleam;
    vec3 lit = colour * lighting(normal, 1.0) + 0.07 * gleam * gleam * sunlight;
    float seen = 1.0 - state.x;
    in_sun = vec4(veil(mix(lit, colour, role.w), seen), 1.0);
    in_shade = veil(mix(colour * lighting(normal, 0.0), colour, role.w), seen);
#endif
}
