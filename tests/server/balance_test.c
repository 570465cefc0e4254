// The shipped figures do what the rules and the manual say of them.
#include "tests/server/ring.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

TEST(every_counter_wins_with_a_fifth_of_its_value_left) {
    Ring ring = ring_create(2400);
    uint32_t pairings = 0;
    for (TypeId id = 0; id < (TypeId)ring.rules->types.count; id++) {
        const ThingType *type = rules_type(ring.rules, id);
        for (uint32_t i = 0; i < type->beats.count; i++, pairings++) {
            const char *beaten = rules_type(ring.rules, type->beats.items[i])->name;
            int32_t margin = ring_fight(&ring, army_of(type->name), army_of(beaten), 2);
            assert_that(margin >= 20, "%s against %s: %d%%", type->name, beaten, margin);
        }
    }
    assert_true(pairings > 10);
    ring_destroy(&ring);
}

static bool loses_to_any(const Ring *ring, const ThingType *type) {
    for (TypeId id = 0; id < (TypeId)ring->rules->types.count; id++) {
        const ThingType *rival = rules_type(ring->rules, id);
        if (rival != type && rival->weapon != WEAPON_NONE &&
            ring_fight(ring, army_of(rival->name), army_of(type->name), 2) >= 20) {
            return true;
        }
    }
    return false;
}

TEST(no_type_wins_all_its_pairings) {
    Ring ring = ring_create(2400);
    for (TypeId id = 0; id < (TypeId)ring.rules->types.count; id++) {
        const ThingType *type = rules_type(ring.rules, id);
        assert_that(type->weapon == WEAPON_NONE || loses_to_any(&ring, type), "%s", type->name);
    }
    ring_destroy(&ring);
}

TEST(a_mixed_army_beats_each_single_type) {
    Ring ring = ring_create(4800);
    for (TypeId id = 0; id < (TypeId)ring.rules->types.count; id++) {
        const ThingType *type = rules_type(ring.rules, id);
        if (type->weapon != WEAPON_NONE) {
            int32_t margin = ring_fight(&ring, MIXED_ARMY, army_of(type->name), 2);
            assert_that(margin > 0, "against %s: %d%%", type->name, margin);
        }
    }
    ring_destroy(&ring);
}

TEST(the_manual_shows_the_tables_that_the_tool_prints) {
    Process tool = process_start(ARGUMENTS(TOOL, "units"));
    assert_int_equal(process_finish(&tool, 60), 0);
    assert_contains(process_output(&tool), "| Tank | ");
    ByteArray manual = read_whole(TEST_SOURCE_DIR "/docs/playing.md");
    assert_that(strstr((const char *)manual.items, process_output(&tool)),
                "docs/playing.md needs the output of salient-tool units");
    array_free(&manual);
    process_free(&tool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_counter_wins_with_a_fifth_of_its_value_left),
        cmocka_unit_test(no_type_wins_all_its_pairings),
        cmocka_unit_test(a_mixed_army_beats_each_single_type),
        cmocka_unit_test(the_manual_shows_the_tables_that_the_tool_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
