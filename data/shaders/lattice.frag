// Territory's triangles and lines. A line fades over its outermost pixel.
in float across;
flat in float reach;
in vec4 tint;

out vec4 pixel;

void main() {
    pixel = tint * clamp(reach - abs(across), 0.0, 1.0);
}
