// A SPRITE is an image. A MARK is a shape whose edges are worked out to the pixel.
uniform sampler2DArray images;

in vec2 place;
flat in vec2 form; // the image or MarkShape, and the width of the outline
flat in vec4 tint;

out vec4 pixel;

void main() {
#ifdef SPRITE
    pixel = tint * texture(images, vec3(0.5 + 0.5 * place, form.x));
#else
    // Pixels from the edge: of a circle, and of the sides and the ends of the quad.
    vec2 dx = dFdx(place), dy = dFdy(place), outward = normalize(place + 1e-6);
    float circle = (1.0 - length(place)) / length(vec2(dot(dx, outward), dot(dy, outward)));
    vec2 sides = (1.0 - abs(place)) / sqrt(dx * dx + dy * dy);
    float inside = form.x < 0.5 ? circle : form.x < 1.5 ? min(sides.x, sides.y) : sides.y;
    float hollow = form.y > 0.0 ? clamp(form.y + 1.0 - inside, 0.0, 1.0) : 1.0;
    pixel = tint * (clamp(inside, 0.0, 1.0) * hollow);
#endif
}
