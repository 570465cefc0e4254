#include "client/render/colour.h"

#include "shared/base/macros.h"

Colour colour_of_player(uint32_t index) {
    static const uint32_t colours[] = {
        0x2B7BFFFF, 0xF0352BFF, 0xFFCE1FFF, 0xB14DF2FF, 0x17D9D0FF, 0xFF8419FF,
        0xFF6FC0FF, 0x7BF03CFF, 0xF2F2F2FF, 0x2633B8FF, 0x9C1738FF, 0x0B8F58FF,
        0x9CCBFFFF, 0x9A5B25FF, 0xD9B8FFFF, 0x4A4F5AFF,
    };
    return colour_from_bits(colours[index % COUNT_OF(colours)]);
}

static uint8_t mix_channel(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)((float)from + (float)(to - from) * amount + 0.5F);
}

Colour colour_mix(Colour from, Colour to, float amount) {
    amount = CLAMP(amount, 0.0F, 1.0F);
    return (Colour){mix_channel(from.r, to.r, amount), mix_channel(from.g, to.g, amount),
                    mix_channel(from.b, to.b, amount), mix_channel(from.a, to.a, amount)};
}
