#include "shared/base/memory.h"

#include <stdio.h>
#include <string.h>

static void *or_stop(void *block, size_t count, size_t size) {
    if (!block) {
        fprintf(stderr, "out of memory: no room for %zu items of %zu bytes\n", count, size);
        abort();
    }
    return block;
}

void *memory_alloc(size_t count, size_t size) {
    return or_stop(calloc(count ? count : 1, size ? size : 1), count, size);
}

void *memory_resize(void *block, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        return or_stop(NULL, count, size);
    }
    return or_stop(realloc(block, bytes ? bytes : 1), count, size);
}

void *memory_copy(const void *bytes, size_t size) {
    void *copy = memory_resize(NULL, size, 1);
    return size ? memcpy(copy, bytes, size) : copy;
}
