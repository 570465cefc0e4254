#include "client/render/noise.h"

#include <cglm/util.h>

#include "shared/base/macros.h"
#include "shared/base/random.h"

float noise_white(int32_t x, int32_t y, uint32_t seed) {
    Random random = {(uint64_t)(uint32_t)x ^ (uint64_t)(uint32_t)y << 22 ^ (uint64_t)seed << 44};
    return (float)(random_next(&random) >> 40) / (1 << 24);
}

float noise_smooth(float x, float y, int32_t period, uint32_t seed) {
    float left = floorf(x), top = floorf(y);
    float across = glm_smooth(x - left), down = glm_smooth(y - top);
    int32_t mask = period - 1;
    int32_t x0 = (int32_t)left & mask, x1 = (x0 + 1) & mask;
    int32_t y0 = (int32_t)top & mask, y1 = (y0 + 1) & mask;
    return glm_lerp(glm_lerp(noise_white(x0, y0, seed), noise_white(x1, y0, seed), across),
                    glm_lerp(noise_white(x0, y1, seed), noise_white(x1, y1, seed), across), down);
}

float noise_crags(float x, float y, uint32_t seed) {
    float nearest = INFINITY, second = INFINITY;
    int32_t block_x = 0, block_y = 0;
    for (int32_t j = (int32_t)y - 1; j <= (int32_t)y + 1; j++) {
        for (int32_t i = (int32_t)x - 1; i <= (int32_t)x + 1; i++) {
            float dx = (float)i + noise_white(i, j, seed) - x;
            float dy = (float)j + noise_white(i, j, seed + 1) - y;
            float distance = dx * dx + dy * dy;
            second = MIN(second, MAX(nearest, distance));
            if (distance < nearest) {
                nearest = distance;
                block_x = i;
                block_y = j;
            }
        }
    }
    // The difference of the squares grows evenly away from the crack, so the sides are plane.
    return MIN((second - nearest) * 1.6F, 0.25F + 0.75F * noise_white(block_x, block_y, seed + 2));
}
