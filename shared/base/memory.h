// Allocation that never returns NULL. Sizes from outside are limited before they get here, so
// running out means that the machine is full: the program says so and stops. Release with free().
#pragma once

#include <stdlib.h>

// Zeroed.
__attribute__((returns_nonnull)) void *memory_alloc(size_t count, size_t size);
// The added part is not zeroed.
__attribute__((returns_nonnull)) void *memory_resize(void *block, size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *bytes, size_t size);

#define NEW(Type) ((Type *)memory_alloc(1, sizeof(Type)))
