#include "client/sound/limiter.h"

#include <math.h>

#include "shared/base/macros.h"

static const float RECOVERY = 0.9F; // in seconds, from silence

void limiter_run(Limiter *limiter, float ceiling, Block *block) {
    float peak = 0;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = MAX(peak, MAX(fabsf(block->left[i]), fabsf(block->right[i])));
    }
    // Both ends of the ramp suit the held block: the first was chosen when that came in.
    float from = 1 - limiter->cut;
    float to = MIN(block_approach(from, 1, RECOVERY),
                   ceiling / MAX(ceiling, MAX(peak, limiter->held_peak)));
    Block out = limiter->held;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = from + (to - from) * (float)i / BLOCK_FRAMES;
        out.left[i] *= gain;
        out.right[i] *= gain;
        out.send[i] *= gain;
    }
    *limiter = (Limiter){*block, peak, 1 - to};
    *block = out;
}
