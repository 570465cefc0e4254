// For taking a benchmark's figures, sorting them and judging them.
#pragma once

#include <stdbool.h>
#include <time.h>

#include "shared/base/macros.h"

// In seconds.
static inline double read_clock(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static inline int compare_figures(const void *a, const void *b) {
    return COMPARE(*(const double *)a, *(const double *)b);
}

// The last column of the table.
static inline const char *verdict(bool met) {
    return met ? "met" : "missed";
}
