// Colours, in sRGB with straight alpha.
#pragma once

#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

// Sixteen strong colours, the most distinct first. Later indices wrap round.
Colour colour_of_player(uint32_t index);

// From `from` at 0 to `to` at 1.
Colour colour_mix(Colour from, Colour to, float amount);

// From 0xRRGGBBAA.
static inline Colour colour_from_bits(uint32_t bits) {
    return (Colour){(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8),
                    (uint8_t)bits};
}

static inline Colour colour_with_alpha(Colour colour, uint8_t alpha) {
    colour.a = alpha;
    return colour;
}

// Multiplied by its alpha, for blending. With a `glow` of 1 it adds light and hides nothing.
static inline Colour colour_premultiplied(Colour colour, float glow) {
    return (Colour){(uint8_t)(colour.r * colour.a / 255), (uint8_t)(colour.g * colour.a / 255),
                    (uint8_t)(colour.b * colour.a / 255), (uint8_t)((float)colour.a * (1 - glow))};
}
