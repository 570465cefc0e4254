uniform sampler2DShadow shadow_map;

// How much of the sun reaches a point. Looking a little off the surface keeps it from shading
// itself.
float sunshine(vec3 point, vec3 normal) {
    vec3 place = (to_shadow_map * vec4(point + normal * (1.6 * shadow_texel), 1.0)).xyz;
    vec2 reach = vec2(1.1, 0.45) / vec2(textureSize(shadow_map, 0));
    return 0.25 * (texture(shadow_map, place + vec3(reach.x, reach.y, 0.0)) +
                   texture(shadow_map, place + vec3(-reach.y, reach.x, 0.0)) +
                   texture(shadow_map, place + vec3(-reach.x, -reach.y, 0.0)) +
                   texture(shadow_map, place + vec3(reach.y, -reach.x, 0.0)));
}
