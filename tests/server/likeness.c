#include "tests/server/likeness.h"

#include "tests/support/test.h"

static void assert_thing_equals(const View *view, const Observation *truth, const Thing *real) {
    const Thing *seen = view_thing(view, real->id);
    assert_that(seen, "thing %x is missing", real->id);
    // There is padding on both sides of the flags.
    assert_memory_equal(seen, real, offsetof(Thing, player) + sizeof(PlayerId));
    assert_int_equal(seen->flags, real->flags);
    assert_memory_equal(&seen->position, &real->position,
                        offsetof(Thing, first_order) - offsetof(Thing, position));
    for (uint32_t i = 0; i < real->order_count; i++) {
        assert_memory_equal(&view_orders(view, seen)[i], &observation_orders(truth, real)[i],
                            sizeof(Order));
    }
}

void assert_view_equals(const View *view, const Observation *truth) {
    assert_int_equal(view_tick(view), truth->tick);
    uint32_t count = 0;
    for (uint32_t i = 0; i < view_slot_count(view); i++) {
        count += view_slot(view, i) != NULL;
    }
    assert_int_equal(count, truth->things.count);
    for (uint32_t i = 0; i < truth->things.count; i++) {
        assert_thing_equals(view, truth, &truth->things.items[i]);
    }
    const Standing *standing = view_standing(view);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_memory_equal(&standing->accounts[i], &truth->standing.accounts[i],
                            offsetof(Account, defeated) + sizeof(bool));
    }
    assert_int_equal(standing->thing_count, truth->standing.thing_count);
    assert_int_equal(standing->over, truth->standing.over);
    assert_int_equal(standing->winner, truth->standing.winner);
}
