#include "shared/content/cache.h"

#include <string.h>

#include "shared/base/array.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

typedef struct Entry {
    char *name;
    void *thing;
    char *failure;
    uint64_t finished; // counts loads from 1; 0 while this one is under way
} Entry;

struct Cache {
    CacheLoader loader;
    ARRAY(Entry) entries; // in order of name
    uint64_t loads;
};

Cache *cache_create(CacheLoader loader) {
    Cache *cache = NEW(Cache);
    cache->loader = loader;
    return cache;
}

static void release(const Cache *cache, Entry entry) {
    if (entry.thing) {
        cache->loader.release(cache->loader.user, entry.thing);
    }
    free(entry.name);
    free(entry.failure);
}

static int compare_age(const void *a, const void *b) {
    return COMPARE(((const Entry *)a)->finished, ((const Entry *)b)->finished);
}

void cache_destroy(Cache *cache) {
    if (!cache) {
        return;
    }
    array_sort(&cache->entries, compare_age);
    while (cache->entries.count > 0) {
        release(cache, array_pop(&cache->entries));
    }
    array_free(&cache->entries);
    free(cache);
}

// `place` is where the name is, or where it belongs.
static bool find(const Cache *cache, const char *name, uint32_t *place) {
    uint32_t low = 0;
    uint32_t high = cache->entries.count;
    while (low < high) {
        *place = (low + high) / 2;
        int order = strcmp(name, cache->entries.items[*place].name);
        if (order == 0) {
            return true;
        }
        low = order > 0 ? *place + 1 : low;
        high = order < 0 ? *place : high;
    }
    *place = low;
    return false;
}

// Gives the entry's place, which the loader may have moved by asking for other things.
static uint32_t load(Cache *cache, const char *name, uint32_t place) {
    array_push(&cache->entries, (Entry){0});
    Entry *entry = &cache->entries.items[place];
    memmove(entry + 1, entry, (cache->entries.count - 1 - place) * sizeof *entry);
    *entry = (Entry){.name = text_duplicate(name)};

    Error cause = {"cannot be loaded"};
    void *thing = cache->loader.load(cache->loader.user, name, &cause);
    find(cache, name, &place);
    entry = &cache->entries.items[place];
    entry->thing = thing;
    entry->failure = thing ? NULL : text_duplicate(cause.message);
    entry->finished = ++cache->loads;
    return place;
}

void *cache_get(Cache *cache, const char *name, Error *error) {
    uint32_t place = 0;
    if (!find(cache, name, &place)) {
        place = load(cache, name, place);
    }
    const Entry *entry = &cache->entries.items[place];
    if (!entry->finished) {
        error_set(error, "%s needs itself in order to load", name);
    } else if (entry->failure) {
        error_set(error, "%s", entry->failure);
    }
    return entry->thing;
}
