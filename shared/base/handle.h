// Names things by index and generation, with zero for none. A name whose thing is gone stays
// invalid when the index is reused. Handles arrive from the network and from scripts, so any
// value is safe to check.
#pragma once

#include <stdbool.h>

#include "shared/base/array.h"

typedef uint32_t Handle;

enum {
    HANDLE_INDEX_BITS = 18,
    HANDLE_CAPACITY = 1 << HANDLE_INDEX_BITS
};

// A zeroed pool is empty.
typedef struct HandlePool {
    IndexArray live;     // by index: the handle, or 0 when free
    IndexArray released; // oldest first, so that generations wrap as late as they can
    uint32_t reused;     // how many of `released` have been given out again
} HandlePool;

void handle_pool_free(HandlePool *pool);

void handle_pool_reserve(HandlePool *pool, uint32_t count);

// For a pool that was read from a file: whether each index is either live or waits to be reused.
bool handle_pool_is_sound(const HandlePool *pool);

// Gives 0 when HANDLE_CAPACITY handles are live. Indices stay dense.
Handle handle_acquire(HandlePool *pool);
void handle_release(HandlePool *pool, Handle handle);

static inline uint32_t handle_index(Handle handle) {
    return handle & (HANDLE_CAPACITY - 1);
}

static inline bool handle_is_live(const HandlePool *pool, Handle handle) {
    uint32_t index = handle_index(handle);
    return handle != 0 && index < pool->live.count && pool->live.items[index] == handle;
}
