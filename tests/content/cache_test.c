#include <stdio.h>

#include "shared/base/text.h"
#include "shared/content/cache.h"
#include "tests/support/test.h"

// The thing "zab" needs "ab", which needs "b". "!" cannot be loaded, and "@" needs itself.
typedef struct Shelf {
    Cache *cache;
    int loads;
    char released[64];
} Shelf;

static void *load(void *user, const char *name, Error *error) {
    Shelf *shelf = user;
    shelf->loads++;
    if (name[0] == '!') {
        error_set(error, "broken");
        return NULL;
    }
    const char *needed = name[0] == '@' ? name : name + 1;
    return !*needed || cache_get(shelf->cache, needed, error) ? text_duplicate(name) : NULL;
}

static void release(void *user, void *thing) {
    Shelf *shelf = user;
    size_t used = strlen(shelf->released);
    snprintf(shelf->released + used, sizeof shelf->released - used, "%s ", (char *)thing);
    free(thing);
}

TEST(each_thing_loads_once_and_outlives_what_needs_it) {
    Shelf shelf = {0};
    shelf.cache = cache_create((CacheLoader){load, release, &shelf});
    const char *thing = cache_get(shelf.cache, "zab", NULL);
    assert_string_equal(thing, "zab");
    assert_ptr_equal(cache_get(shelf.cache, "zab", NULL), thing);
    assert_string_equal(cache_get(shelf.cache, "b", NULL), "b");
    assert_int_equal(shelf.loads, 3);
    cache_destroy(shelf.cache);
    assert_string_equal(shelf.released, "zab ab b ");
}

TEST(failures_are_remembered_and_cycles_refused) {
    Shelf shelf = {0};
    shelf.cache = cache_create((CacheLoader){load, release, &shelf});
    Error error;
    assert_null(cache_get(shelf.cache, "!", NULL));
    assert_null(cache_get(shelf.cache, "!", &error));
    assert_string_equal(error.message, "broken");
    assert_int_equal(shelf.loads, 1);
    assert_null(cache_get(shelf.cache, "@", &error));
    assert_contains(error.message, "needs itself");
    cache_destroy(shelf.cache);
    assert_string_equal(shelf.released, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_loads_once_and_outlives_what_needs_it),
        cmocka_unit_test(failures_are_remembered_and_cycles_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
