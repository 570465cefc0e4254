#include "shared/base/fixed.h"

#include "shared/base/macros.h"

Fixed fixed_from_metres(double metres) {
    const double far = 1 << 29; // two of these still add up in 32 bits
    double scaled = metres * METRE;
    if (!(scaled < far)) {
        return (Fixed)far;
    }
    return (Fixed)(scaled < 0 ? MAX(scaled - 0.5, -far) : scaled + 0.5);
}

// The arc tangent of 0..1 in radians, by its continued fraction: good to a step of an Angle.
static float arc_tangent(float slope) {
    float s = slope * slope;
    return slope * (15015 + s * (19250 + s * (5943 + s * 256))) /
           (15015 + s * (24255 + s * (11025 + s * 1225)));
}

Angle angle_of(float x, float y) {
    float across = x < 0 ? -x : x;
    float down = y < 0 ? -y : y;
    if (across == 0 && down == 0) {
        return 0;
    }
    float radians = arc_tangent(MIN(across, down) / MAX(across, down));
    int32_t angle = (int32_t)(radians * (float)(HALF_TURN / M_PI) + 0.5F);
    angle = down > across ? QUARTER_TURN - angle : angle;
    angle = x < 0 ? HALF_TURN - angle : angle;
    return (Angle)(y < 0 ? -angle : angle);
}

static float sine(Angle angle) {
    int32_t folded = (int16_t)angle;
    if (abs(folded) > QUARTER_TURN) {
        folded = (folded > 0 ? HALF_TURN : -HALF_TURN) - folded;
    }
    double x = folded * (M_PI / HALF_TURN);
    double s = x * x;
    return (float)(x * (1 - s / 6 * (1 - s / 20 * (1 - s / 42 * (1 - s / 72 * (1 - s / 110))))));
}

Direction angle_direction(Angle angle) {
    return (Direction){sine((Angle)(angle + QUARTER_TURN)), sine(angle)};
}

Vec2 vec2_nearest_on_segment(Vec2 point, Vec2 from, Vec2 to) {
    Vec2 along = vec2_sub(to, from);
    int64_t whole = vec2_dot(along, along);
    int64_t part = vec2_dot(vec2_sub(point, from), along);
    if (part <= 0 || part >= whole) {
        return part <= 0 ? from : to;
    }
    double share = (double)part / (double)whole;
    return (Vec2){from.x + (Fixed)(along.x * share), from.y + (Fixed)(along.y * share)};
}

Vec2 vec2_with_length(Vec2 vector, Fixed length) {
    if (vector.x == 0 && vector.y == 0) {
        return vector;
    }
    double scale = length / sqrt((double)vec2_dot(vector, vector));
    return (Vec2){(Fixed)(vector.x * scale), (Fixed)(vector.y * scale)};
}
