// What is selected, what a right click makes of it, and where a picture is taken.
#include <stdio.h>

#include "client/play/census.h"
#include "client/play/framing.h"
#include "client/play/intent.h"
#include "tests/client/sample.h"

#define THINGS(...) \
    (&(ThingIdArray){(ThingId[]){__VA_ARGS__}, COUNT_OF(((ThingId[]){__VA_ARGS__})), 0})

static void assert_things(const ThingIdArray *things, const ThingIdArray *expected) {
    assert_int_equal(things->count, expected->count);
    assert_memory_equal(things->items, expected->items, things->count * sizeof(ThingId));
}

TEST(a_box_prefers_own_units_then_own_structures) {
    Sample sample = sample_create();
    ThingId enemy = sample_add(&sample, ENEMY, "tank", at(1, 1));
    ThingId factory = sample_add(&sample, ME, "factory", at(10, 10));
    ThingId tank = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId ally = sample_add(&sample, ALLY, "tank", at(3, 3));
    ThingIdArray *boxes[] = {THINGS(enemy, factory, tank, ally), THINGS(enemy, factory, ally),
                             THINGS(enemy, ally)};
    ThingId meant[] = {tank, factory, enemy};
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        selection_narrow_box(sample.known, boxes[i]);
        assert_things(boxes[i], THINGS(meant[i]));
    }
    sample_destroy(&sample);
}

TEST(shift_toggles_strangers_stay_alone_and_the_dead_drop_out) {
    Sample sample = sample_create();
    ThingId enemy = sample_add(&sample, ENEMY, "tank", at(1, 1));
    ThingId one = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId two = sample_add(&sample, ME, "tank", at(4, 4));
    Selection selection = {0};
    selection_change(&selection, sample.known, THINGS(enemy), SELECT_ONLY);
    assert_false(selection.commandable);
    selection_change(&selection, sample.known, THINGS(one, two, one), SELECT_MORE);
    selection_change(&selection, sample.known, THINGS(enemy), SELECT_TOGGLE);
    assert_things(&selection.things, THINGS(one, two));
    assert_true(selection.commandable);
    assert_int_equal(selection.tallies.items[0].count, 2);

    sample.known->observation.things.items[1].player = ALLY; // it is given away
    selection_refresh(&selection, sample.known);
    assert_things(&selection.things, THINGS(two));
    sample.known->observation.things.items[1].player = ME;
    selection_change(&selection, sample.known, THINGS(one), SELECT_TOGGLE);
    selection_change(&selection, sample.known, THINGS(one), SELECT_TOGGLE);
    assert_things(&selection.things, THINGS(two));
    array_last(&sample.known->observation.things).id += HANDLE_CAPACITY;
    selection_refresh(&selection, sample.known);
    assert_int_equal(selection.things.count, 0);
    assert_false(selection.commandable || selection_has(&selection, two));
    selection_free(&selection);
    sample_destroy(&sample);
}

// `expected` lists each command as its order and how many take it.
static void assert_click(Sample *sample, const ThingIdArray *things, Click click,
                         const char *expected) {
    Selection selection = {0};
    CommandList commands = {0};
    selection_change(&selection, sample->known, things, SELECT_ONLY);
    intent_commands(sample->known, &selection, click, &commands);
    char given[128] = "";
    for (uint32_t i = 0; i < commands.commands.count; i++) {
        Command command = command_list_at(&commands, i);
        assert_int_equal(command.queue, click.queue);
        snprintf(given + strlen(given), sizeof given - strlen(given), "%s%s %u", i ? ", " : "",
                 order_kind_name(command.order.kind), command.thing_count);
        bool lined = !vec2_equal(command.line, (Vec2){0});
        assert_true(!lined || vec2_equal(vec2_add(command.order.point, command.line), click.end));
        snprintf(given + strlen(given), sizeof given - strlen(given), "%s",
                 lined ? " in line" : "");
    }
    assert_string_equal(given, expected);
    command_list_free(&commands);
    selection_free(&selection);
}

TEST(a_right_click_gives_each_thing_its_natural_order) {
    Sample sample = sample_create();
    ThingId tank = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId builder = sample_add(&sample, ME, "builder", at(5, 2));
    ThingId factory = sample_add(&sample, ME, "factory", at(20, 20));
    ThingId turret = sample_add(&sample, ME, "turret", at(30, 20));
    ThingId enemy = sample_add(&sample, ENEMY, "tank", at(40, 40));
    ThingId site = sample_add(&sample, ALLY, "turret", at(30, 30));
    array_last(&sample.known->observation.things).flags = 0;

    Click ground = {.point = at(9, 9), .queue = true};
    Click deposit = {.point = at(61, 60)};
    assert_click(&sample, THINGS(tank, builder, factory), ground, "move 2");
    assert_click(&sample, THINGS(factory, turret), ground, "rally 1");
    assert_click(&sample, THINGS(tank, builder, turret), (Click){.target = enemy},
                 "move 1, attack 2");
    assert_click(&sample, THINGS(tank, builder), (Click){.target = site}, "guard 1, assist 1");
    assert_click(&sample, THINGS(tank, builder), (Click){.target = tank}, "move 2");
    assert_click(&sample, THINGS(builder), deposit, "build 1");
    assert_click(&sample, THINGS(builder, tank), deposit, "move 2");
    assert_click(&sample, THINGS(enemy), ground, "");
    sample_destroy(&sample);
}

static ThingId add_trace(Sample *sample, PlayerId player, uint16_t flag) {
    ThingId id = sample_add(sample, player, "builder", at(50, 50));
    Thing *thing = &array_last(&sample->known->observation.things);
    thing->flags = flag | THING_IDLE | THING_FINISHED;
    thing->type = flag == THING_BLIP ? TYPE_NONE : thing->type;
    return id;
}

TEST(builders_find_their_work_and_weapons_only_what_they_reach) {
    Sample sample = sample_create();
    ThingId tank = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId flak = sample_add(&sample, ME, "flak", at(2, 5));
    ThingId builder = sample_add(&sample, ME, "builder", at(5, 2));
    ThingId factory = sample_add(&sample, ME, "factory", at(20, 20));
    ThingId gunship = sample_add(&sample, ENEMY, "gunship", at(40, 40));
    ThingId hurt = sample_add(&sample, ALLY, "turret", at(30, 30));
    array_last(&sample.known->observation.things).hit_points = 1;
    ThingId wreck = add_trace(&sample, ENEMY, THING_WRECK);
    ThingId blip = add_trace(&sample, ENEMY, THING_BLIP);

    const ThingIdArray *both = THINGS(tank, builder);
    assert_click(&sample, both, (Click){.target = wreck}, "move 1, reclaim 1");
    assert_click(&sample, both, (Click){.target = hurt}, "guard 1, repair 1");
    assert_click(&sample, both, (Click){.target = factory}, "guard 1, assist 1");
    assert_click(&sample, both, (Click){.target = blip}, "move 1, attack 1");
    assert_click(&sample, THINGS(tank, flak), (Click){.target = gunship},
                 "attack_move 1, attack 1");
    assert_click(&sample, THINGS(tank, flak), (Click){.verb = VERB_ATTACK_GROUND},
                 "attack_ground 1");
    assert_click(&sample, both, (Click){.target = gunship, .verb = VERB_GUARD}, "");
    assert_click(&sample, both, (Click){.verb = VERB_REPAIR}, "repair_area 1");
    sample_destroy(&sample);
}

TEST(a_drag_is_a_line_or_a_circle_by_where_it_begins) {
    Sample sample = sample_create();
    ThingId tank = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId builder = sample_add(&sample, ME, "builder", at(5, 2));
    ThingId enemy = sample_add(&sample, ENEMY, "tank", at(40, 40));
    ThingId wreck = add_trace(&sample, ME, THING_WRECK);
    const ThingIdArray *both = THINGS(tank, builder);

    Click drag = {at(40, 40), .dragged = true, .end = at(60, 40)};
    assert_int_equal(click_radius(drag), 20);
    assert_click(&sample, both, drag, "move 2 in line");
    assert_click(&sample, THINGS(tank), drag, "move 1");
    drag.target = wreck;
    assert_click(&sample, both, drag, "reclaim_area 1");
    drag.target = enemy;
    assert_click(&sample, THINGS(tank), drag, "attack_area 1");
    drag.verb = VERB_PATROL;
    assert_click(&sample, both, drag, "patrol 2 in line");
    // With nobody in the circle, it was a hasty click.
    drag = (Click){at(90, 90), .verb = VERB_ATTACK, .dragged = true, .end = at(93, 90)};
    assert_click(&sample, both, drag, "attack_move 2");
    sample_destroy(&sample);
}

TEST(wrecks_and_blips_are_looked_at_alone_and_count_for_nothing) {
    Sample sample = sample_create();
    ThingId tank = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId wreck = add_trace(&sample, ME, THING_WRECK);
    ThingId blip = add_trace(&sample, ENEMY, THING_BLIP);
    sample_add(&sample, ME, "lab", at(20, 20));
    array_last(&sample.known->observation.things).flags |= THING_WRECK;
    assert_click(&sample, THINGS(wreck), (Click){0}, "");
    assert_click(&sample, THINGS(blip), (Click){0}, "");
    assert_click(&sample, THINGS(wreck, tank, blip), (Click){0}, "move 1");

    Census census = {0};
    TypeId titan = rules_find_type(sample.rules, "titan");
    census_take(&census, sample.known);
    assert_true(census.soldiers == 1 && census.idle_builders == 0);
    assert_string_equal(census_lack(&census, sample.rules, titan)->name, "lab");
    sample_add(&sample, ME, "lab", at(30, 20));
    census_take(&census, sample.known);
    assert_null(census_lack(&census, sample.rules, titan));
    census_free(&census);
    sample_destroy(&sample);
}

TEST(subgroups_come_in_turn_and_groups_hold_each_thing_once) {
    Sample sample = sample_create();
    ThingId one = sample_add(&sample, ME, "tank", at(2, 2));
    ThingId two = sample_add(&sample, ME, "tank", at(4, 4));
    ThingId builder = sample_add(&sample, ME, "builder", at(5, 2));
    Selection selection = {0};
    selection_change(&selection, sample.known, THINGS(one, two, builder), SELECT_ONLY);
    static const uint32_t COUNTS[] = {1, 2, 3, 1};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        selection_step(&selection, false);
        assert_int_equal(selection_count(&selection, sample.known, VERB_MOVE), COUNTS[i]);
        assert_int_equal(selection_maker(&selection, sample.rules) == NULL, COUNTS[i] == 2);
    }
    sample.known->observation.things.count--; // the subgroup dies out
    selection_refresh(&selection, sample.known);
    assert_int_equal(selection_count(&selection, sample.known, VERB_MOVE), 2);

    array_push(&selection.groups[0], builder);
    selection_store(&selection, 0, true);
    selection_store(&selection, 0, true);
    selection_prune_group(&selection, sample.known, 0);
    assert_things(&selection.groups[0], THINGS(one, two));
    selection_free(&selection);
    sample_destroy(&sample);
}

TEST(a_picture_is_framed_on_a_fight_before_a_larger_base) {
    Sample sample = sample_create();
    for (int i = 0; i < 8; i++) {
        sample_add(&sample, ME, "tank", at(20 + 2 * i, 20));
    }
    assert_true(vec2_within(framing_find(sample.known), at(27, 20), METRE));
    for (int i = 0; i < 4; i++) {
        sample_add(&sample, i % 2 ? ME : ENEMY, "tank", at(200 + 4 * i, 150));
    }
    assert_true(vec2_within(framing_find(sample.known), at(206, 150), METRE));
    sample_destroy(&sample);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_prefers_own_units_then_own_structures),
        cmocka_unit_test(shift_toggles_strangers_stay_alone_and_the_dead_drop_out),
        cmocka_unit_test(a_right_click_gives_each_thing_its_natural_order),
        cmocka_unit_test(builders_find_their_work_and_weapons_only_what_they_reach),
        cmocka_unit_test(a_drag_is_a_line_or_a_circle_by_where_it_begins),
        cmocka_unit_test(wrecks_and_blips_are_looked_at_alone_and_count_for_nothing),
        cmocka_unit_test(subgroups_come_in_turn_and_groups_hold_each_thing_once),
        cmocka_unit_test(a_picture_is_framed_on_a_fight_before_a_larger_base),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
