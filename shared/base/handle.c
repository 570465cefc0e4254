#include "shared/base/handle.h"

#include <assert.h>

#include "shared/base/macros.h"
#include "shared/base/memory.h"

void handle_pool_free(HandlePool *pool) {
    array_free(&pool->live);
    array_free(&pool->released);
    pool->reused = 0;
}

void handle_pool_reserve(HandlePool *pool, uint32_t count) {
    array_reserve(&pool->live, count);
    array_reserve(&pool->released, 2 * count); // so that a release never allocates
}

bool handle_pool_is_sound(const HandlePool *pool) {
    bool *waiting = memory_alloc(pool->live.count + 1, sizeof *waiting);
    bool sound = true;
    for (uint32_t i = pool->reused; sound && i < pool->released.count; i++) {
        uint32_t index = handle_index(pool->released.items[i]);
        sound = index < pool->live.count && !waiting[index];
        waiting[MIN(index, pool->live.count)] = true;
    }
    for (uint32_t i = 0; sound && i < pool->live.count; i++) {
        Handle handle = pool->live.items[i];
        sound = waiting[i] ? handle == 0 : handle >= HANDLE_CAPACITY && handle_index(handle) == i;
    }
    free(waiting);
    return sound;
}

static Handle next_generation(Handle handle) {
    Handle next = handle + HANDLE_CAPACITY;
    return next < HANDLE_CAPACITY ? next + HANDLE_CAPACITY : next; // generation 0 is never used
}

Handle handle_acquire(HandlePool *pool) {
    if (pool->reused < pool->released.count) {
        Handle handle = next_generation(pool->released.items[pool->reused++]);
        pool->live.items[handle_index(handle)] = handle;
        return handle;
    }
    if (pool->live.count == HANDLE_CAPACITY) {
        return 0;
    }
    Handle handle = next_generation(pool->live.count);
    handle_pool_reserve(pool, pool->live.count + 1);
    array_push(&pool->live, handle);
    return handle;
}

void handle_release(HandlePool *pool, Handle handle) {
    assert(handle_is_live(pool, handle));
    pool->live.items[handle_index(handle)] = 0;
    if (pool->released.count == pool->released.capacity) {
        array_remove_range(&pool->released, 0, pool->reused);
        pool->reused = 0;
    }
    array_push(&pool->released, handle);
}
