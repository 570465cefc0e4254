#include "shared/base/array.h"

#include <assert.h>
#include <string.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

enum {
    SMALLEST_CAPACITY = 4
};

void *array_grow(void *items, uint32_t *capacity, size_t total, size_t size) {
    size_t doubled = CLAMP((size_t)*capacity * 2, SMALLEST_CAPACITY, UINT32_MAX);
    // A count that does not fit fails as any other impossible request does.
    size_t grown = total > UINT32_MAX ? SIZE_MAX : MAX(total, doubled);
    // Fresh zeroed pages cost nothing until they are used, so room can be reserved freely.
    void *moved = memory_alloc(grown, size);
    if (items) {
        memcpy(moved, items, *capacity * size);
    }
    free(items);
    *capacity = (uint32_t)grown;
    return moved;
}

void array_write(void *items, uint32_t *count, const void *source, size_t added, size_t size) {
    if (added > 0) {
        memcpy((char *)items + *count * size, source, added * size);
        *count += (uint32_t)added;
    }
}

void array_close_gap(void *items, uint32_t *count, uint32_t first, uint32_t removed, size_t size) {
    assert(first + removed <= *count);
    if (removed > 0) {
        char *gap = (char *)items + first * size;
        memmove(gap, gap + removed * size, (*count - first - removed) * size);
        *count -= removed;
    }
}
