#include "server/replication/focus.h"

enum {
    SCREEN_MARGIN = 8 * METRE,
    SCREEN_WIDTH = 1920, // in pixels
    SCREEN_HEIGHT = 1080,
    NEAR_TOLERANCE = METRE / 6,
    FAR_TOLERANCE = 3 * METRE,
};

static const Vec2 FARTHEST = {INT32_MAX, INT32_MAX};

// Rounding alone must leave a thing well within the tolerance.
static Grain grain_for(Fixed tolerance) {
    return tolerance >= METRE * 5 / 8 ? GRAIN_COARSE
           : tolerance >= METRE / 3   ? GRAIN_MEDIUM
                                      : GRAIN_FINE;
}

Focus focus_of(CellRect camera) {
    Focus focus = {.most = FARTHEST, .near_tolerance = NEAR_TOLERANCE};
    int32_t width = camera.right - camera.left, height = camera.bottom - camera.top;
    if (width > 0 && height > 0) {
        Vec2 margin = {SCREEN_MARGIN, SCREEN_MARGIN};
        focus.least = vec2_sub((Vec2){camera.left * METRE, camera.top * METRE}, margin);
        focus.most = vec2_add((Vec2){camera.right * METRE, camera.bottom * METRE}, margin);
        Fixed pixel = MAX(width * METRE / SCREEN_WIDTH, height * METRE / SCREEN_HEIGHT);
        focus.near_tolerance = MAX(NEAR_TOLERANCE, pixel * 3 / 4);
    }
    focus.far_tolerance = MAX(FAR_TOLERANCE, focus.near_tolerance);
    focus.near_grain = grain_for(focus.near_tolerance);
    focus.far_grain = grain_for(focus.far_tolerance);
    return focus;
}

void focus_blur(Focus *focus, Fixed error) {
    focus->near_grain = MAX(focus->near_grain, grain_for(error / 2));
}

Focus focus_exact(void) {
    return (Focus){.most = FARTHEST, .near_tolerance = 1, .near_grain = GRAIN_EXACT};
}
