// What every shader of the world shares. The block matches Frame in client/render/programs.h.
// `sun`, and the art pack's palette and style, come before this, as constants.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 to_shadow_map;
    vec3 eye;
    float seconds;
    vec2 to_cover;
    vec2 to_fog;
    float shadow_texel;
    float charted;
    float pixel_size;
    float eye_distance;
};

const float GLARE = 1.25; // of what shines by itself

// What to multiply a colour by. Lights add as squares, which is near enough to sRGB.
vec3 lighting(vec3 normal, float sunlit) {
    // Light thrown back by the land shows the shape of what is in the shade.
    float bounce = max(dot(normal.xy, normalize(vec2(sun.y, -sun.x) - sun.xy)), 0.0);
    vec3 sky = skylight * skylight * (0.56 + 0.2 * normal.z);
    float direct = 1.2 * sunlit * max(dot(normal, sun), 0.0);
    return sqrt(sky + sunlight * sunlight * (direct + 0.26 * bounce));
}

// Under the fog of war, things are darker, cooler and greyer.
vec3 veil(vec3 colour, float seen) {
    vec3 grey = vec3(dot(colour, vec3(0.3, 0.55, 0.15)));
    return mix(mix(colour, grey, 0.25) * fog, colour, seen);
}
