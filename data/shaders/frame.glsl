// What every shader of the world shares. The block matches Frame in client/render/programs.h.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 to_shadow_map;
    vec3 eye;
    float seconds;
    vec3 sun;
    float shadow_texel;
    vec2 to_cover;
    vec2 to_fog;
    PALETTE
};

// What to multiply a colour by. Lights add as squares, which is near enough to sRGB.
vec3 lighting(vec3 normal, float sunlit) {
    vec3 sky = skylight.rgb * skylight.rgb * (0.56 + 0.2 * normal.z);
    return sqrt(sky + sunlight.rgb * sunlight.rgb * (1.08 * sunlit * max(dot(normal, sun), 0.0)));
}

// Under the fog of war, things are darker, cooler and greyer.
vec3 veil(vec3 colour, float seen) {
    vec3 grey = vec3(dot(colour, vec3(0.3, 0.55, 0.15)));
    return mix(mix(colour, grey, 0.35) * fog.rgb, colour, seen);
}
