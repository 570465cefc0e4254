// No rules that load can break a world, nor can a change from one set of them to another. To try
// more seeds, give the first and how many.
#include "shared/base/text.h"
#include "shared/content/rules_load.h"
#include "shared/content/rules_xml.h"
#include "shared/sim/store/store.h"
#include "tests/content/wild_rules.h"
#include "tests/sim/field.h"
#include "tests/support/scratch.h"

enum {
    TICKS = 200 // under each set of rules
};

typedef struct Seeds {
    int64_t first, count;
} Seeds;

static Rules *read_over(const Rules *in_play, const char *text, Faults *faults) {
    Scratch scratch = scratch_create();
    scratch_write(&scratch, "rules/wild.xml", text);
    Content *content = content_create((const char *[]){scratch.folder}, 1, NULL);
    Rules *rules = rules_reread(content, in_play, faults);
    content_destroy(content);
    scratch_destroy(&scratch);
    return rules;
}

static bool is_refused(const Bounds *bounds, double value) {
    bool match = strcmp(bounds->element, "match") == 0;
    char *text =
        text_format("<rules><%s %s %s='%.*f'/></rules>", bounds->element, match ? "" : "name='x'",
                    bounds->attribute, bounds->whole ? 0 : 3, value);
    char *complaint = text_format(" %s must be from", bounds->attribute);
    Faults faults = {0};
    RulesDocument document = {xml_parse("x", text, strlen(text), "rules", &faults), 0};
    rules_destroy(rules_from_xml(&(RulesSource){&document, .count = 1}, &faults));
    bool refused = false;
    for (uint32_t i = 0; i < faults.lines.count; i++) {
        refused |= strstr(faults.lines.items[i], complaint) != NULL;
    }
    xml_destroy(document.root);
    faults_free(&faults);
    free(complaint);
    free(text);
    return refused;
}

TEST(the_schema_has_the_loaders_ranges) {
    BoundsArray all = wild_rules_bounds();
    assert_true(all.count > 30);
    for (const Bounds *bounds = all.items; bounds < all.items + all.count; bounds++) {
        double step = bounds->whole ? 1 : 0.001;
        assert_that(!is_refused(bounds, bounds->low) && !is_refused(bounds, bounds->high) &&
                        is_refused(bounds, bounds->low - step) &&
                        is_refused(bounds, bounds->high + step),
                    "they differ on %s of <%s>", bounds->attribute, bounds->element);
    }
    array_free(&all);
}

static Rules *draw_rules(const Rules *base, const Rules *in_play, uint64_t seed, uint64_t round) {
    char *text = wild_rules_write(base, seed, 2 * seed + round);
    Faults faults = {0};
    Rules *rules = read_over(in_play, text, &faults);
    assert_that(rules, "seed %d: %s", (int)seed, faults.lines.items[0]);
    free(text);
    return rules;
}

// One of everything for each side, in so far as there is room.
static void populate(Field *field, Random *random) {
    field_paint(field, (CellRect){70, 0, 84, 60}, CELL_ROCK, 0);
    field_paint(field, (CellRect){70, 90, 90, 140}, CELL_WATER, 0);
    for (uint32_t i = 0; i < 4 * field->def.rules->types.count; i++) {
        PlayerId player = i % 2;
        TypeId type = (TypeId)(i / 4);
        Vec2 place =
            at(random_between(random, 10, 60) + 90 * player, random_between(random, 10, 150));
        if (i % 4 < 2 || !rules_type(field->def.rules, type)->structure) {
            director_spawn(field_world(field), player, type, place, NULL);
        }
        director_set_money(field->world, player, field->def.rules->start_money);
    }
}

static void play(World *world, const Rules *rules, Random *random, int64_t seed) {
    for (Tick tick = 1; tick <= TICKS; tick++) {
        for (int i = 0; i < 4; i++) {
            field_give_any_order(world, rules, random, (PlayerId)(i % 2));
        }
        world_step(world);
        Error error;
        assert_that(tick % 10 != 0 || world_validate(world, &error), "seed %d: %s", (int)seed,
                    error.message);
    }
}

static void a_world_outlasts_any_rules_and_any_change_of_them(void **state) {
    const Seeds *seeds = *state;
    uint32_t built = 0, lost = 0;
    for (int64_t seed = seeds->first; seed < seeds->first + seeds->count; seed++) {
        Random random = {(uint64_t)seed};
        Field field = field_create(160, 160);
        Rules *first = draw_rules(field.rules, NULL, seed, 0);
        Rules *second = draw_rules(field.rules, first, seed, 1);
        field.def.rules = first;
        populate(&field, &random);
        const Rules *const rounds[] = {first, second, first};
        for (size_t i = 1; i < COUNT_OF(rounds); i++) {
            play(field.world, rounds[i - 1], &random, seed);
            Error error;
            field.world = world_revise(field.world, rounds[i], &error);
            assert_that(field.world, "seed %d: %s", (int)seed, error.message);
        }
        built += world_score(field.world, 0).built;
        lost += world_score(field.world, 0).lost;
        field_destroy(&field);
        rules_destroy(first);
        rules_destroy(second);
    }
    assert_true(built > 0 && lost > 0);
}

TEST(a_thing_keeps_its_share_of_its_hit_points_and_loses_orders_that_it_cannot_obey) {
    Field field = field_create(160, 160);
    ThingId tank = field_spawn(&field, 0, "tank", at(20, 20));
    ThingId factory = field_spawn(&field, 0, "factory", at(60, 60));
    director_set_money(field.world, 0, 1000);
    director_set_hit_points(field.world, tank, field_thing(&field, tank).hit_points / 2);
    field_order(&field, factory, (Order){ORDER_PRODUCE, .type = field_type(&field, "tank")});
    field_order(&field, factory, (Order){ORDER_PRODUCE, .type = field_type(&field, "scout")});
    field_run(&field, 1);
    Faults faults = {0};
    Rules *rules = read_over(field.rules,
                             "<rules><unit name='tank' inherits='tank' hit_points='10'/>"
                             "<structure name='factory' inherits='factory'>"
                             "<builds type='tank' remove='true'/></structure></rules>",
                             &faults);
    field.world = world_revise(field.world, rules, NULL);
    assert_in_range(field_thing(&field, tank).hit_points, 4, 5);
    assert_int_equal(director_money(field.world, 0), 1000);
    field_run(&field, 15);
    assert_int_equal(field_count(&field, 0, "tank"), 1);
    assert_int_equal(field_count(&field, 0, "scout"), 1);
    field_destroy(&field);
    rules_destroy(rules);
}

int main(int argc, char **argv) {
    Seeds seeds = {1, 20};
    if (argc == 3 &&
        !(text_to_integer(argv[1], &seeds.first) && text_to_integer(argv[2], &seeds.count))) {
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_schema_has_the_loaders_ranges),
        cmocka_unit_test_prestate(a_world_outlasts_any_rules_and_any_change_of_them, &seeds),
        cmocka_unit_test(
            a_thing_keeps_its_share_of_its_hit_points_and_loses_orders_that_it_cannot_obey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
