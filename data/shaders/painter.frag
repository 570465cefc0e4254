// A rounded box, a glyph or an image, with its alpha multiplied in.
in vec2 local;
in vec2 texel;
in vec4 colour;
flat in vec2 half_size;
flat in vec4 shape; // radius, outline, softness and fill

uniform sampler2D image;
uniform sampler2D atlas;

out vec4 result;

const float GLYPH = 2.0;
const float IMAGE = 3.0;

float box_coverage() {
    vec2 past = abs(local) - half_size + shape.x;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.x;
    float filled = 1.0 - smoothstep(-0.5 - shape.z, 0.5 + shape.z, outside);
    return shape.y > 0.0 ? filled * clamp(outside + shape.y + 0.5, 0.0, 1.0) : filled;
}

void main() {
    vec4 paint = clamp(colour, 0.0, 1.0);
    if (shape.w == IMAGE) {
        paint *= texture(image, texel);
    } else if (shape.w == GLYPH) {
        // Blending in sRGB thins light text on a dark ground.
        paint.a *= pow(texelFetch(atlas, ivec2(texel), 0).r, 0.8);
    } else {
        paint.a *= box_coverage();
    }
    result = vec4(paint.rgb * paint.a, paint.a);
}
