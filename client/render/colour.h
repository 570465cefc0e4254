// Colours, in sRGB with straight alpha.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

// Sixteen strong colours, the most distinct first. Later indices wrap round.
Colour colour_of_player(uint32_t index);

// From `from` at 0 to `to` at 1.
Colour colour_mix(Colour from, Colour to, float amount);
// Reads "#rrggbb".
bool colour_parse(const char *text, Colour *out);

static inline Colour colour_with_alpha(Colour colour, uint8_t alpha) {
    colour.a = alpha;
    return colour;
}
