#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "tests/content/expect.h"
#include "tests/support/scratch.h"

// The shipped rules under two mods, each of which holds its body from its second line on.
static Rules *reread(const char *first, const char *second, const Rules *in_play, Faults *faults) {
    Scratch scratch = scratch_create();
    char *texts[] = {text_format("<rules>\n%s</rules>", first),
                     text_format("<rules>\n%s</rules>", second)};
    scratch_write(&scratch, "a/rules/a.xml", texts[0]);
    scratch_write(&scratch, "b/rules/b.xml", texts[1]);
    const char *mods[] = {scratch_path(&scratch, "a"), scratch_path(&scratch, "b")};
    Content *content = content_create(mods, 2, NULL);
    Rules *rules = rules_reread(content, in_play, faults);
    content_destroy(content);
    free(texts[0]);
    free(texts[1]);
    scratch_destroy(&scratch);
    return rules;
}

static Rules *load(const char *first, const char *second) {
    Faults faults = {0};
    Rules *rules = reread(first, second, NULL, &faults);
    expect_no_fault(&faults);
    return rules;
}

static const ThingType *named(const Rules *rules, const char *name) {
    TypeId type = rules_find_type(rules, name);
    assert_that(type != TYPE_NONE, "there is no %s", name);
    return rules_type(rules, type);
}

TEST(an_heir_changes_one_value_and_follows_a_later_change_to_its_parent) {
    Rules *rules = load("<unit name='giant' inherits='heavy' radius='2' weapon='big'/>"
                        "<unit name='heavy' inherits='tank' hit_points='901'/>"
                        "<weapon name='big' inherits='cannon' damage='99'/>",
                        "<unit name='tank' inherits='tank' cost='7'/>");
    const ThingType *tank = named(rules, "tank"), *giant = named(rules, "giant");
    assert_true(tank->cost == 7 && tank->speed == 256 && tank->beats.count > 0 && !tank->like);
    assert_true(giant->cost == 7 && giant->hit_points == 901 && giant->radius == 2 * METRE);
    assert_true(giant->speed == tank->speed && giant->beats.count == tank->beats.count);
    assert_string_equal(giant->title, "Tank");
    const Weapon *big = rules_weapon_of(rules, giant), *cannon = rules_weapon_of(rules, tank);
    assert_true(big->damage == 99 && big->range == cannon->range && big->like == cannon);

    ByteArray bytes = {0};
    rules_encode(rules, &bytes);
    Rules *copy = rules_decode(bytes.items, bytes.count, NULL);
    assert_ptr_equal(named(copy, "giant")->like->like, named(copy, "tank"));
    assert_string_equal(rules_weapon_of(copy, named(copy, "giant"))->like->name, "cannon");
    array_free(&bytes);
    rules_destroy(copy);
    rules_destroy(rules);
}

TEST(two_mods_amend_one_list_and_an_heir_can_take_things_away) {
    Rules *rules = load("<unit name='a' inherits='titan' weapon='' requires='' like=''/>"
                        "<structure name='factory' inherits='factory'><builds type='a'/>"
                        "<builds type='tank' remove='true'/></structure>"
                        "<match inherits='match' money='5'/>",
                        "<unit name='b' inherits='builder'>"
                        "<reflex name='run_for_territory' remove='true'/></unit>"
                        "<structure name='factory' inherits='factory'><builds type='b'/>"
                        "<builds type='a'/><builds type='tank' remove='true'/></structure>");
    const ThingType *factory = named(rules, "factory"), *a = named(rules, "a");
    static const char *const made[] = {"a", "b", "scout"};
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        assert_true(rules_can_build(factory, rules_find_type(rules, made[i])));
    }
    assert_false(rules_can_build(factory, rules_find_type(rules, "tank")));
    assert_true(a->weapon == WEAPON_NONE && a->prerequisite == TYPE_NONE && !a->like);
    assert_string_equal(named(rules, "b")->reflexes.items[0].name, "scavenge");
    assert_string_equal(named(rules, "builder")->reflexes.items[0].name, "run_for_territory");
    assert_true(rules->start_money == 5 && rules->link_range == 48 * METRE);
    assert_true(rules->start_types.count > 1);
    rules_destroy(rules);
}

TEST(each_mistake_is_one_fault_at_its_line) {
    static const char *const cases[][2] = {
        {"<unit name='a'\ninherits='tnak'/><unit name='b' inherits='a'/>",
         "a.xml:3: there is no type \"tnak\"; did you mean \"tank\"?"},
        {"<unit name='c' inherits='a'/>\n<unit name='a' inherits='b'/>"
         "<unit name='b' inherits='a'/>",
         ":3: these inherit in a cycle: a -> b -> a"},
        {"<weapon name='a' inherits='a'/>", "\"a\" inherits from itself"},
        {"<unit name='a' inherits='wall'/>", "a unit cannot inherit from \"wall\""},
        {"<unit name='a' inherits='tank' sped='3'/>", "did you mean \"speed\"?"},
        {"<unit name='a' inherits='tank' speed='21'/><unit name='b' inherits='a'/>", "speed must"},
        {"<unit name='a' inherits='builder' build_range='1'/>", "needs a build_range"},
        {"<weapon name='a' inherits='howitzer' range='2'/>", "min_range must be less"},
        {"<unit name='a' inherits='builder'><builds type='tank'/></unit>"
         "<unit name='b' inherits='a'/>",
         "a unit builds only structures"},
        {"<unit name='a' inherits='tank'>\n<reflex name='scavange'/></unit>",
         ":3: there is no reflexes/scavange.lua; did you mean \"scavenge\"?"},
        {"<unit name='a' inherits='tank'><beats type='wall'/><beats type='wall'/></unit>",
         "listed twice"},
        {"<structure name='lab' inherits='lab' requires='wall'/>"
         "<structure name='wall' inherits='wall' requires='lab'/>",
         "which cannot be built without it"},
        {"<unit name='a' inherits='tank'/><unit name='tank' inherits='tank' like='a'/>",
         "like leads round"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Faults faults = {0};
        assert_null(reread(cases[i][0], "", NULL, &faults));
        expect_one_fault(&faults, cases[i][1]);
    }
}

TEST(a_line_of_heirs_has_a_limit) {
    char *body = text_duplicate("<unit name='u0' inherits='tank'/>");
    for (int i = 1; i <= 64; i++) {
        char *longer = text_format("<unit name='u%d' inherits='u%d'/>%s", i, i - 1, body);
        free(body);
        body = longer;
    }
    Faults faults = {0};
    assert_null(reread(body, "", NULL, &faults));
    expect_one_fault(&faults, "more ancestors than the limit of 64");
    free(body);
}

TEST(rules_for_a_running_match_keep_its_indices_and_its_shapes) {
#define OLD "<unit name='old' inherits='tank'"
    Rules *in_play = load(OLD "/>", "");
    Faults faults = {0};
    Rules *rules = reread("<unit name='new' inherits='tank'/>" OLD "/>", "", in_play, &faults);
    expect_no_fault(&faults);
    assert_int_equal(rules_find_type(rules, "old"), rules_find_type(in_play, "old"));
    assert_int_equal(rules_find_type(rules, "new"), in_play->types.count);
    assert_null(reread("", "", in_play, &faults));
    expect_one_fault(&faults, "the type \"old\" is gone");
    assert_null(reread(OLD "\nradius='2'/>", "", in_play, &faults));
    expect_one_fault(&faults, "a.xml:3: a change of radius");
    rules_destroy(rules);
    rules_destroy(in_play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_heir_changes_one_value_and_follows_a_later_change_to_its_parent),
        cmocka_unit_test(two_mods_amend_one_list_and_an_heir_can_take_things_away),
        cmocka_unit_test(each_mistake_is_one_fault_at_its_line),
        cmocka_unit_test(a_line_of_heirs_has_a_limit),
        cmocka_unit_test(rules_for_a_running_match_keep_its_indices_and_its_shapes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
