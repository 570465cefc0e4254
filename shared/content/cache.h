// Loads each named thing once: scripts, meshes, textures, fonts. For one thread.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

typedef struct Cache Cache;

typedef struct CacheLoader {
    // NULL, with the cause, if it cannot. It may ask the same cache for other things.
    void *(*load)(void *user, const char *name, Error *error);
    void (*release)(void *user, void *thing);
    void *user;
} CacheLoader;

Cache *cache_create(CacheLoader loader);
// Releases everything, the newest first. NULL is allowed.
void cache_destroy(Cache *cache);

// The cache keeps the thing. A failure is remembered too: asking again gives the same error.
void *cache_get(Cache *cache, const char *name, Error *error);
