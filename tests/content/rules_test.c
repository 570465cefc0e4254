#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/content/compression.h"
#include "shared/content/rules_load.h"
#include "tests/content/expect.h"
#include "tests/support/scratch.h"

#define COMMON "cost='1' build_time='1' hit_points='1' sight='9' "
#define MOVING COMMON "radius='1' speed='5' acceleration='10' turn_rate='90' "
#define HUT "<structure name='hut' " COMMON "footprint='3' "
#define JEEP "<unit name='jeep' " MOVING
#define GUN "<weapon name='gun' flight='homing' damage='1' reload='1' speed='10' "

// The shipped rules, with a mod that holds `body` from its second line on.
static Rules *read_with(const char *body, Faults *faults) {
    Scratch scratch = scratch_create();
    char *text = text_format("<rules>\n%s</rules>", body);
    scratch_write(&scratch, "rules/units.XML", text);
    scratch_write(&scratch, "rules/notes.txt", "not rules");
    Content *content = content_create((const char *[]){scratch.folder}, 1, NULL);
    Rules *rules = rules_read(content, faults);
    content_destroy(content);
    free(text);
    scratch_destroy(&scratch);
    return rules;
}

static Rules *load_with(const char *body) {
    Faults faults = {0};
    Rules *rules = read_with(body, &faults);
    expect_no_fault(&faults);
    return rules;
}

static const ThingType *type_named(const Rules *rules, const char *name) {
    TypeId type = rules_find_type(rules, name);
    assert_that(type != TYPE_NONE, "there is no %s", name);
    return rules_type(rules, type);
}

TEST(the_figures_that_scenarios_rely_on_are_exact) {
    Rules *rules = load_with("");
    assert_int_equal(type_named(rules, "tank")->speed, 256);
    assert_int_equal(type_named(rules, "tank")->radius, METRE);
    assert_int_equal(type_named(rules, "titan")->radius, 3 * METRE);
    assert_int_equal(type_named(rules, "wall")->footprint, 2);
    assert_int_equal(rules->link_range, 48 * METRE);
    rules_destroy(rules);
}

TEST(a_mod_adds_prototypes_in_the_simulations_units) {
    Rules *rules =
        load_with(JEEP "weapon='gun' build_range='2.5'><builds type='hut'/></unit>" HUT
                       "barrier='true'><builds type='tank'/></structure>" GUN "range='0.9e1'/>");
    const ThingType *jeep = type_named(rules, "jeep");
    assert_string_equal(jeep->title, "jeep");
    assert_int_equal(jeep->build_time, TICKS_PER_SECOND);
    assert_int_equal(jeep->acceleration, 26); // 25.6
    assert_int_equal(jeep->turn_rate, 819);   // 819.2
    assert_int_equal(jeep->build_range, 2560);
    assert_true(rules_can_build(jeep, rules_find_type(rules, "hut")));
    assert_false(rules_can_build(jeep, rules_find_type(rules, "wall")));
    const Weapon *gun = rules_weapon_of(rules, jeep);
    assert_int_equal(gun->flight, FLIGHT_HOMING);
    assert_int_equal(gun->range, 9 * METRE);
    assert_int_equal(gun->speed, METRE / 2);
    const ThingType *hut = type_named(rules, "hut");
    assert_true(hut->structure && hut->barrier && !hut->headquarters && !hut->on_deposit);
    assert_int_equal(hut->radius, 3 * METRE / 2);
    assert_null(rules_weapon_of(rules, hut));
    rules_destroy(rules);
}

TEST(a_mod_replaces_by_name_and_leaves_the_rest) {
    Rules *shipped = load_with("");
    Rules *rules = load_with("<unit name='tank' " MOVING "/>"
                             "<match money='7' link_range='1'><start type='tank'/></match>");
    assert_int_equal(rules->types.count, shipped->types.count);
    assert_int_equal(rules_find_type(rules, "tank"), rules_find_type(shipped, "tank"));
    assert_int_equal(type_named(rules, "tank")->weapon, WEAPON_NONE);
    assert_int_equal(type_named(rules, "scout")->cost, type_named(shipped, "scout")->cost);
    assert_int_equal(rules->start_money, 7);
    assert_int_equal(rules->start_types.count, 1);
    rules_destroy(rules);
    rules_destroy(shipped);
}

TEST(each_mistake_is_one_fault_at_its_line) {
    static const char *const cases[][2] = {
        {JEEP "/>\n" JEEP "/>", "units.XML:3: \"jeep\" is already defined, at "},
        {"<unit name='my jeep' " MOVING "/>", ":2: a name is a letter"},
        {"<unit " MOVING "/>", ":2: <unit> needs the attribute name"},
        {"<unit name='tank' cost='1'/>",
         "has no build_time; to change only a part, add inherits=\"tank\""},
        {"<unit name='builder' cost='1'/>", "add inherits=\"builder\""},
        {"<structure name='lab' cost='1'/>", "add inherits=\"lab\""},
        {"<weapon name='cannon' damage='1'/>", "add inherits=\"cannon\""},
        {"<match money='1'/>", "add inherits=\"match\""},
        {"<unti/>", ":2: <rules> has no use for <unti>; did you mean \"unit\"?"},
        {JEEP "\nfootprint='2'/>", ":3: <unit> has no use for footprint"},
        {JEEP "title='a&#27;b'/>", "title holds a control character"},
        {JEEP "weapon='canon'/>", "there is no weapon \"canon\"; did you mean \"cannon\"?"},
        {JEEP "build_range='5'>\n<builds type='tank'/></unit>",
         ":3: a unit builds only structures"},
        {JEEP "><builds type='wall'/></unit>", "needs a build_range"},
        {HUT "><builds type='wall'/></structure>", "a structure produces only units"},
        {HUT "><builds type='tank'/><builds type='tank'/></structure>", "listed twice"},
        {HUT "><builds/></structure>", "<builds> needs the attribute type"},
        {"<structure name='hut' " COMMON "footprint='17'/>", "footprint must be from 1 to 16"},
        {"<structure name='titan' " COMMON "footprint='2'/>", "\"titan\" is not one"},
        {GUN "range='257'/>", "range must be from 1 to 256"},
        {GUN "range='5' min_range='5'/>", "min_range must be less than range"},
        {GUN "range='far' min_range='5'/>", "range must be a number"},
        {"<match money='1' link_range='1'/>", "at least one <start>"},
        {"<match money='1' link_range='1'><start type='extractor'/></match>", "on a deposit"},
        {"<unit", ":2: this tag has no >"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(read_with(cases[i][0], &faults));
        expect_one_fault(&faults, cases[i][1]);
    }
}

static void expect_same_ids(const TypeIdArray *a, const TypeIdArray *b) {
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->items, b->items, a->count * sizeof *a->items);
}

static void expect_same_type(const ThingType *a, const ThingType *b) {
    assert_string_equal(a->name, b->name);
    assert_string_equal(a->title, b->title);
    assert_string_equal(a->description, b->description);
    expect_same_ids(&a->builds, &b->builds);
    assert_true(
        a->structure == b->structure && a->cost == b->cost && a->build_time == b->build_time &&
        a->hit_points == b->hit_points && a->radius == b->radius && a->sight == b->sight &&
        a->weapon == b->weapon && a->speed == b->speed && a->acceleration == b->acceleration &&
        a->turn_rate == b->turn_rate && a->build_range == b->build_range &&
        a->footprint == b->footprint && a->income == b->income && a->on_deposit == b->on_deposit &&
        a->headquarters == b->headquarters && a->barrier == b->barrier);
}

static void expect_round_trip(const char *body) {
    Rules *rules = load_with(body);
    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    Error error;
    Rules *copy = rules_decode(bytes.items, bytes.count, &error);
    assert_that(copy, "%s", error.message);
    assert_int_equal(copy->weapons.count, rules->weapons.count);
    assert_memory_equal(copy->weapons.items, rules->weapons.items,
                        rules->weapons.count * sizeof(Weapon));
    assert_int_equal(copy->types.count, rules->types.count);
    for (uint32_t i = 0; i < rules->types.count; i++) {
        expect_same_type(&copy->types.items[i], &rules->types.items[i]);
    }
    expect_same_ids(&copy->start_types, &rules->start_types);
    assert_true(copy->start_money == rules->start_money && copy->link_range == rules->link_range);
    array_free(&bytes);
    rules_destroy(copy);
    rules_destroy(rules);
}

TEST(bytes_give_back_the_same_rules) {
    expect_round_trip(HUT "title='&quot;&lt;&amp;&gt; é' description='&#32;a&#32;&#32;b'/>");
    // The ends of the ranges come first, since rounding can step over them.
    Random random = {2};
    for (int i = 0; i < 40; i++) {
        double part = i < 2 ? i : random_fraction(&random);
        char *body =
            text_format("<unit name='jeep' cost='0' hit_points='1' build_time='%f' sight='%f' "
                        "radius='%f' speed='%f' acceleration='%f' turn_rate='%f'/>",
                        0.05 + part * 3599.95, 1 + part * 255, 0.25 + part * 3.75,
                        0.25 + part * 19.75, 0.25 + part * 399.75, 10 + part * 1790);
        expect_round_trip(body);
        free(body);
    }
}

TEST(bytes_from_a_stranger_are_checked_as_a_file_is) {
    Rules *rules = load_with("");
    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    Error error;
    for (uint32_t size = 0; size < bytes.count; size += 7) {
        assert_null(rules_decode(bytes.items, size, &error));
        assert_contains(error.message, "rules: the compressed data is damaged");
    }
    rules->types.items[0].hit_points = 0;
    bytes.count = 0;
    rules_encode(rules, &bytes);
    assert_null(rules_decode(bytes.items, bytes.count, &error));
    assert_contains(error.message, "hit_points must be from 1");

    bytes.count = 0;
    compression_pack("<rules/>", 8, &bytes);
    assert_null(rules_decode(bytes.items, bytes.count, &error));
    assert_contains(error.message, "<match>");
    array_free(&bytes);
    rules_destroy(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figures_that_scenarios_rely_on_are_exact),
        cmocka_unit_test(a_mod_adds_prototypes_in_the_simulations_units),
        cmocka_unit_test(a_mod_replaces_by_name_and_leaves_the_rest),
        cmocka_unit_test(each_mistake_is_one_fault_at_its_line),
        cmocka_unit_test(bytes_give_back_the_same_rules),
        cmocka_unit_test(bytes_from_a_stranger_are_checked_as_a_file_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
