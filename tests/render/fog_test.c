#include "client/render/fog.h"
#include "shared/base/random.h"
#include "tests/support/test.h"

static void look_from(Sight *sight, SightMask *mask, int32_t x, int32_t y) {
    sight_add(sight, (Vec2){x * METRE, y * METRE}, 20 * METRE);
    sight_finish(sight, mask);
}

TEST(fog_is_soft_in_space_and_time) {
    Map *map = map_create("flat", 100, 100);
    Sight *sight = sight_create(map);
    SightMask mask = {0};
    Fog fog = fog_create(map);
    look_from(sight, &mask, 50, 50);
    fog_update(&fog, &mask, 0.1F);
    assert_in_range(fog_light(&fog, 50, 50), 1, 254);
    fog_update(&fog, &mask, 1);
    assert_int_equal(fog_light(&fog, 50, 50), 255);
    assert_in_range(fog_light(&fog, 70, 50), 1, 254);
    assert_int_equal(fog_light(&fog, 80, 50), 0);
    fog_update(&fog, &mask, 1);
    assert_int_equal(fog.first_changed, fog.end_changed);
    fog_update(&fog, NULL, 1);
    assert_int_equal(fog_light(&fog, 99, 0), 255);
    fog_free(&fog);
    sight_mask_free(&mask);
    sight_destroy(sight);
    map_destroy(map);
}

TEST(following_changes_equals_starting_afresh) {
    Map *map = map_create("flat", 301, 61);
    Sight *sight = sight_create(map);
    SightMask mask = {0};
    Fog fog = fog_create(map);
    Random random = {1};
    for (int i = 0; i < 200; i++) {
        int32_t x = random_between(&random, 0, 300);
        look_from(sight, &mask, x, random_between(&random, 0, 60));
        fog_update(&fog, &mask, 0.05F);
        fog_update(&fog, &mask, 1);
        Fog fresh = fog_create(map);
        fog_update(&fresh, NULL, 1);
        fog_update(&fresh, &mask, 1);
        assert_memory_equal(fog.light, fresh.light, (size_t)fog.width * fog.height);
        fog_free(&fresh);
    }
    fog_free(&fog);
    sight_mask_free(&mask);
    sight_destroy(sight);
    map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fog_is_soft_in_space_and_time),
        cmocka_unit_test(following_changes_equals_starting_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
