// Stands in front of glibc's allocator, which leaves nowhere to keep the count but a global.
#include "tests/bench/allocations.h"

#include <stdlib.h>

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables,
// readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static uint64_t allocations;

void *malloc(size_t size) {
    allocations++;
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    allocations++;
    return __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    allocations++;
    return __libc_realloc(block, size);
}
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables,
// readability-inconsistent-declaration-parameter-name)

uint64_t allocations_so_far(void) {
    return allocations;
}
