// Four numbers at a time, in the compiler's portable vectors: SSE2, NEON or plain code. Each lane
// rounds exactly as the scalar would. A comparison gives a mask: all ones in the lanes where it
// holds.
#pragma once

#include <math.h>
#include <stdint.h>

enum {
    LANES = 4
};

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(16)));

static inline Floats lanes_of(float value) {
    return (Floats){value, value, value, value};
}

static inline Floats lanes_abs(Floats lanes) {
    return (Floats)((Ints)lanes & INT32_MAX);
}

// Zero outside the mask.
static inline Floats lanes_where(Ints mask, Floats lanes) {
    return (Floats)((Ints)lanes & mask);
}

static inline Floats lanes_choose(Ints mask, Floats inside, Floats outside) {
    return (Floats)(((Ints)inside & mask) | ((Ints)outside & ~mask));
}

static inline Floats lanes_negate_where(Ints mask, Floats lanes) {
    return (Floats)((Ints)lanes ^ (mask & INT32_MIN));
}

static inline Floats lanes_sqrt(Floats lanes) {
#ifdef __SSE2__
    return __builtin_ia32_sqrtps(lanes);
#else
    return (Floats){sqrtf(lanes[0]), sqrtf(lanes[1]), sqrtf(lanes[2]), sqrtf(lanes[3])};
#endif
}

// Toward zero.
static inline Ints lanes_truncate(Floats lanes) {
    return __builtin_convertvector(lanes, Ints);
}

// Bit k is set when the mask holds in lane k.
static inline uint32_t lanes_bits(Ints mask) {
#ifdef __SSE2__
    return __builtin_ia32_movmskps((Floats)mask);
#else
    return (mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8);
#endif
}

// Turns four records of four fields into four fields of four lanes, or back.
static inline void lanes_transpose(Floats rows[LANES]) {
    Floats low = __builtin_shufflevector(rows[0], rows[1], 0, 4, 1, 5);
    Floats high = __builtin_shufflevector(rows[0], rows[1], 2, 6, 3, 7);
    Floats next_low = __builtin_shufflevector(rows[2], rows[3], 0, 4, 1, 5);
    Floats next_high = __builtin_shufflevector(rows[2], rows[3], 2, 6, 3, 7);
    rows[0] = __builtin_shufflevector(low, next_low, 0, 1, 4, 5);
    rows[1] = __builtin_shufflevector(low, next_low, 2, 3, 6, 7);
    rows[2] = __builtin_shufflevector(high, next_high, 0, 1, 4, 5);
    rows[3] = __builtin_shufflevector(high, next_high, 2, 3, 6, 7);
}
