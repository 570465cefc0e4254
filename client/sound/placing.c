#include "client/sound/placing.h"

#include <math.h>

#include "shared/base/macros.h"

// In metres
static const float CLEAR_DISTANCE = 85, HAZY_DISTANCE = 900;
static const float LEAST_EARSHOT = 24;
static const float VIEW = 0.55F; // half its width, against the camera's distance
static const float WIDEST_PAN = 0.85F, LOUDEST = 1.3F, FAINTEST = 0.012F;

Manner placing_of(const Camera *camera, Vec2 position, float reach) {
    float x = (float)position.x / METRE - camera->focus.x;
    float y = (float)position.y / METRE - camera->focus.y;
    float aside = sqrtf(x * x + y * y), view = VIEW * camera->distance;
    float outside = aside / (MAX(view, LEAST_EARSHOT) * reach);
    float height = CLEAR_DISTANCE / camera->distance;
    float gain =
        MIN(sqrtf(height * sqrtf(height)), LOUDEST) / (1 + 0.6F * outside * outside * outside);
    float distance = MAX(camera->distance, 2 * aside);
    float haze = logf(distance / CLEAR_DISTANCE) / logf(HAZY_DISTANCE / CLEAR_DISTANCE);
    float across = (x * camera->right.x + y * camera->right.y) / MAX(view, aside);
    return (Manner){.gain = gain < FAINTEST ? 0 : gain,
                    .pitch = 1,
                    .pan = WIDEST_PAN * across,
                    .haze = CLAMP(haze, 0, 1)};
}
