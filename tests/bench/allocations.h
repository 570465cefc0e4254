// Counts the process's heap allocations, the C library's own among them. For one thread.
#pragma once

#include <stdint.h>

uint64_t allocations_so_far(void);
