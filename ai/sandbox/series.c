// Each reduces its argument to a small range, and sums a power series there. The library calls that
// remain (floor, fmod, frexp, ldexp) are exact.
#include "ai/sandbox/series.h"

#include <math.h>
#include <stdint.h>

// In two parts, the first so short that its multiples are exact.
static const double HALF_PI_HIGH = 0x1.921fb544p+0;
static const double HALF_PI_LOW = 0x1.0b4611a626331p-34;
static const double LN2_HIGH = 0x1.62e42feep-1;
static const double LN2_LOW = 0x1.a39ef35793c76p-33;

static double sin_after_quarter_turns(double radians, int quarters) {
    if (!isfinite(radians)) {
        return NAN;
    }
    radians = fabs(radians) < 1e9 ? radians : fmod(radians, 2 * M_PI);
    double turns = floor(radians / M_PI_2 + 0.5);
    double x = radians - turns * HALF_PI_HIGH - turns * HALF_PI_LOW;
    int64_t quadrant = (int64_t)turns + quarters;
    int cosine = (int)(quadrant & 1);
    double sum = 1;
    for (int n = 20 - cosine; n > 0; n -= 2) {
        sum = 1 - sum * x * x / (n * (n + 1));
    }
    sum = cosine ? sum : sum * x;
    return quadrant & 2 ? -sum : sum;
}

double series_sin(double radians) {
    return sin_after_quarter_turns(radians, 0);
}

double series_cos(double radians) {
    return sin_after_quarter_turns(radians, 1);
}

// x + x q / 3 + x q^2 / 5 + ..., for a small q.
static double odd_series(double x, double q) {
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) {
        sum = sum * q + 1.0 / n;
    }
    return sum * x;
}

// For a slope from 0 to 1.
static double small_atan(double slope) {
    if (slope == 1) {
        return M_PI_4;
    }
    for (int halvings = 0; halvings < 2; halvings++) {
        slope /= 1 + sqrt(1 + slope * slope);
    }
    return 4 * odd_series(slope, -slope * slope);
}

double series_atan2(double y, double x) {
    double across = fabs(x);
    double up = fabs(y);
    double angle = 0;
    if (up > across) {
        angle = M_PI_2 - small_atan(across / up);
    } else if (up != 0 || isnan(x)) {
        angle = small_atan(up == across ? 1 : up / across);
    }
    return copysign(signbit(x) ? M_PI - angle : angle, y);
}

double series_exp(double x) {
    if (!(fabs(x) < 750)) {
        return x < 0 ? 0 : x * INFINITY;
    }
    double doublings = floor(x / M_LN2 + 0.5);
    double rest = x - doublings * LN2_HIGH - doublings * LN2_LOW;
    double sum = 1;
    for (int n = 16; n > 0; n--) {
        sum = 1 + sum * rest / n;
    }
    return ldexp(sum, (int)doublings);
}

double series_log(double x) {
    if (x <= 0) {
        return x == 0 ? -INFINITY : NAN;
    }
    if (!isfinite(x)) {
        return x;
    }
    int doublings = 0;
    double rest = frexp(x, &doublings);
    if (rest < M_SQRT1_2) {
        rest *= 2;
        doublings--;
    }
    double ratio = (rest - 1) / (rest + 1);
    return doublings * LN2_HIGH + (2 * odd_series(ratio, ratio * ratio) + doublings * LN2_LOW);
}

double series_power(double base, double exponent) {
    if (exponent == 0.5) {
        return sqrt(base);
    }
    if (exponent != floor(exponent) || fabs(exponent) > INT32_MAX) {
        return base == 1 ? 1 : series_exp(exponent * series_log(base));
    }
    double result = 1;
    for (uint32_t bits = (uint32_t)fabs(exponent); bits; bits >>= 1) {
        result = bits & 1 ? result * base : result;
        base *= base;
    }
    return exponent < 0 ? 1 / result : result;
}
