#include "client/render/picture.h"

#include "shared/base/memory.h"

Picture picture_create(int32_t width, int32_t height) {
    return (Picture){width, height, memory_alloc((size_t)width * height, sizeof(Colour))};
}

void picture_free(Picture *picture) {
    free(picture->pixels);
    *picture = (Picture){0};
}

// Each pixel counts by its alpha, so that what cannot be seen does not darken an outline.
static Colour average_block(const Colour *corner, int32_t stride, int32_t side) {
    uint32_t r = 0, g = 0, b = 0, a = 0;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            Colour colour = corner[y * stride + x];
            r += colour.r * colour.a;
            g += colour.g * colour.a;
            b += colour.b * colour.a;
            a += colour.a;
        }
    }
    if (a == 0) {
        return (Colour){0};
    }
    return (Colour){(uint8_t)(r / a), (uint8_t)(g / a), (uint8_t)(b / a),
                    (uint8_t)(a / (side * side))};
}

void picture_shrink(Picture *picture, int32_t factor) {
    Picture small = picture_create(picture->width / factor, picture->height / factor);
    for (int32_t y = 0; y < small.height; y++) {
        for (int32_t x = 0; x < small.width; x++) {
            const Colour *corner = picture->pixels + (y * picture->width + x) * factor;
            small.pixels[y * small.width + x] = average_block(corner, picture->width, factor);
        }
    }
    picture_free(picture);
    *picture = small;
}
