// Poses a copy of a rigid model, and lights it: its faces are flat, so once a corner is enough.
// It is SOLID, a HOLOGRAM of what is yet to be built, a PORTRAIT, with nothing underground, or a
// FLAT shadow.
#include "frame.glsl"

// See ModelVertex in client/render/model.h.
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 facing;
layout(location = 2) in vec4 material;
layout(location = 3) in vec4 role; // joint, barrel, glow, gloss
layout(location = 4) in vec3 pivot;

// See Instance in client/render/gallery.h.
layout(location = 5) in vec4 place;  // and scale
layout(location = 6) in vec4 stance; // the ground's rise, unbuilt, recoil
layout(location = 7) in vec4 turns;  // heading, aim, spin, roll
layout(location = 8) in vec4 team;
layout(location = 9) in vec4 state; // fogged, lit, wrecked, bare
layout(location = 10) in float lift;

uniform float height;

out vec4 in_sun;
#if defined(SHADOWED) || defined(HOLOGRAM)
out vec3 in_shade;
out vec3 point;
out vec3 normal;
#else
vec3 in_shade, point, normal;
#endif

const float TURRET = 1.0, SPINNER = 2.0, WHEEL = 3.0, PISTON = 4.0;
const float PISTON_STROKE = 0.3;

mat2 rotation(float turn) {
    float c = cos(turn * 6.2831853), s = sin(turn * 6.2831853);
    return mat2(c, s, -s, c);
}

// From -1 to 1, and the same for all the corners that meet at a point.
vec3 strain() {
    return fract(corner.yzx * 7.31 + corner.zxy * 13.7 + corner * 3.3 + turns.y * 50.0) * 2.0 - 1.0;
}

vec3 move_joint(vec3 local) {
    float joint = floor(role.x * 5.0 + 0.5);
    mat2 part = rotation(joint == TURRET  ? turns.y
                         : joint == WHEEL ? -turns.w
                         : joint > 0.0    ? turns.z
                                          : 0.0);
    vec3 arm = local - pivot;
    if (joint == WHEEL) {
        arm.xz = part * arm.xz;
        normal.xz = part * normal.xz;
    } else if (joint == PISTON) {
        arm.z += PISTON_STROKE * part[0].y;
    } else {
        // A wreck's turret is knocked off its ring, and droops.
        arm += state.z * min(joint, 1.0) * vec3(0.25, 0.15, -0.3 * arm.x - 0.1);
        arm.xy = part * arm.xy;
        normal.xy = part * normal.xy;
    }
    return pivot + arm;
}

// Gives how far the corner was pressed down: what is not built yet lies flat on what is.
float pose() {
    normal = facing;
    vec3 local = move_joint(corner - vec3(stance.w * role.y, 0.0, 0.0));
#ifdef PORTRAIT
    local.z = max(local.z, 0.0);
#endif
    float pressed = max(local.z - height * (1.0 - stance.z), 0.0);
    local.z -= 0.98 * pressed;
    local += state.z * strain() * (0.03 + 0.04 * max(corner.z, 0.0) + 0.13 * min(pressed, 3.0));

    vec2 heading = rotation(turns.x)[0];
    vec3 up = normalize(vec3(-stance.xy, 1.0));
    vec3 forward = normalize(vec3(heading, dot(stance.xy, heading)));
    mat3 body = mat3(forward, cross(up, forward), up);
    point = place.xyz + body * local * place.w;
    normal = body * normal;
    return pressed;
}

vec3 paint(float pressed) {
    vec3 plain = mix(material.rgb, primer * (0.35 + 0.75 * material.g), role.z > 0.0 ? 0.0 : wash);
    vec3 colour = mix(plain, material.rgb * team.rgb, material.a);
    colour = mix(colour, primer * (0.6 + 0.4 * material.g), 0.85 * state.w);
    colour = mix(colour, soot * 1.4, min(pressed * 4.0, 0.9) * state.w);
    float rust = strain().x;
    vec3 burnt = soot * (1.0 + 0.9 * material.g + 0.3 * rust) + 0.09 * colour;
    burnt *= 1.0 + roughness * max(rust, 0.0) * vec3(0.45, 0.05, -0.25);
    colour = mix(colour, burnt, state.z);
#ifdef PORTRAIT
    colour = max(colour, 0.14 + 0.7 * colour); // or tracks are lost on a dark button
#endif
    return colour + 0.1 * state.y;
}

void main() {
    float pressed = pose();
#ifdef FLAT
    float above = point.z - place.z + lift - dot(stance.xy, point.xy - place.xy) * step(lift, 0.0);
    point -= sun * (max(above, 0.0) / sun.z);
#endif
    gl_Position = view_projection * vec4(point, 1.0);
    vec3 view = normalize(eye - point);
#if defined(HOLOGRAM)
    // Drawn a little behind, so that it does not fight with the part that is built.
    gl_Position = view_projection * vec4(point - 0.06 * view, 1.0);
    float rim = 1.0 - abs(dot(normal, view));
    vec3 colour = mix(team.rgb, vec3(1.0), 0.25 + 0.3 * rim) * lighting(normal, 1.0);
    in_sun = vec4(colour * (0.75 + 0.35 * material.g), 0.8) * team.a;
#elif defined(FLAT)
    const vec3 up = vec3(0.0, 0.0, 1.0);
    in_sun = vec4(lighting(up, 0.0) / lighting(up, 1.0), 1.0);
#elif defined(DEPTH)
    in_sun = vec4(0.0);
#else
    vec3 colour = paint(pressed);
    // Less of the sky reaches what is near the ground.
    float open = 0.6 + 0.4 * clamp(abs(corner.z) * 1.4 + lift, 0.0, 1.0);
    float whole = (1.0 - state.z) * (1.0 - state.w);
    float gleam = max(dot(normal, normalize(view + sun)), 0.0);
    gleam *= gleam;
    gleam *= gleam;
    gleam *= gleam;
    // Glossy faces mirror the sky at a slant, and the sun head on.
    float slant = 1.0 - max(dot(normal, view), 0.0), gloss = role.w * whole;
    vec3 sheen = skylight * (0.3 * gloss * open * slant * slant * slant);
    vec3 lit = colour * lighting(normal, 1.0) * (0.5 + 0.5 * open) + sheen +
               sunlight * (0.42 * gloss * gleam * gleam);
    vec3 shaded = colour * lighting(normal, 0.0) * (0.4 + 0.6 * open) + sheen;
    float seen = 1.0 - state.x, glow = role.z * whole;
    in_sun = vec4(veil(mix(lit, colour * GLARE, glow), seen), 1.0);
    in_shade = veil(mix(shaded, colour * GLARE, glow), seen);
#endif
}
