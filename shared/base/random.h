// A small seeded generator (SplitMix64). Its state is plain data, so it can be saved.
#pragma once

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

// An unrelated generator for each key. The parent does not advance.
static inline Random random_fork(Random parent, uint64_t key) {
    Random mixer = {random_next(&parent) ^ key};
    return (Random){random_next(&mixer)};
}

// From `low` to `high`, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)((random_next(random) >> 32) * span >> 32));
}

// From 0 up to, but not including, 1.
static inline double random_fraction(Random *random) {
    return (double)(random_next(random) >> 11) / (double)(1ULL << 53);
}
