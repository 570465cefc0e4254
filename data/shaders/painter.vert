// One quad of the interface for each instance, in pixels from the top left.
layout(location = 0) in vec4 place; // its centre, and half its size
layout(location = 1) in vec4 part;
layout(location = 2) in vec4 clip;
layout(location = 3) in vec4 style; // radius, outline, softness and fill
layout(location = 4) in vec2 axis;
layout(location = 5) in vec4 from;
layout(location = 6) in vec4 to;

uniform vec2 surface;

out vec2 local;
out vec2 texel;
out vec4 colour;
flat out vec2 half_size;
flat out vec4 shape;

void main() {
    bool textured = style.w >= 2.0;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    // A soft or slanted edge reaches a little past the shape.
    local = corner * (place.zw + (textured ? 0.0 : style.z + 1.0));
    vec2 pixel = place.xy + axis * local.x + vec2(-axis.y, axis.x) * local.y;
    vec2 along = local / place.zw * 0.5 + 0.5;

    texel = part.xy + along * part.zw;
    colour = mix(from, to, style.w == 1.0 ? along.x : along.y);
    half_size = place.zw;
    shape = style;
    gl_ClipDistance[0] = pixel.x - clip.x;
    gl_ClipDistance[1] = pixel.y - clip.y;
    gl_ClipDistance[2] = clip.x + clip.z - pixel.x;
    gl_ClipDistance[3] = clip.y + clip.w - pixel.y;
    gl_Position = vec4((pixel / surface * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
