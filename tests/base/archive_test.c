// Archives that an earlier or a later release wrote.
#include "shared/archive/columns.h"
#include "tests/support/test.h"

typedef struct Unit {
    int32_t health;
    int16_t morale;
    float fuel;
} Unit;

typedef struct Army {
    Unit leader, guards[2];
    ARRAY(Unit) troops;
} Army;

static const Column EARLIER[] = {COLUMN(Unit, health, 0, 100), {0}};
static const Column LATER[] = {COLUMN_LATER(Unit, morale, -9, 9, -3),
                               COLUMN(Unit, health, 0, 100),
                               COLUMN_LATER(Unit, fuel, 0, 9, 7),
                               {0}};
static const Column CARELESS[] = {COLUMN(Unit, health, 0, 100), COLUMN(Unit, morale, -9, 9), {0}};

static bool code_army(Archive archive, const Column *columns, Army *army, Error *error) {
    archive_record(&archive, columns, &army->leader);
    archive_rows(&archive, "guards", columns, army->guards, sizeof(Unit), COUNT_OF(army->guards));
    archive_array(&archive, "troops", columns, &army->troops, 1000);
    return archive_finish(&archive, error);
}

// Each of them must come back as `expected`. Gives the fault, if there is one.
static Error pass_on(const Column *writer, const Column *reader, Unit expected) {
    Unit unit = {50, 4, 1.5F};
    Army army = {unit, {unit, unit}, {0}}, copy = {0};
    while (army.troops.count < 500) {
        array_push(&army.troops, unit);
    }
    ByteArray bytes = {0};
    Error error = {""};
    assert_true(code_army(archive_writer(&bytes), writer, &army, NULL));
    if (code_army(archive_reader(bytes.items, bytes.count), reader, &copy, &error)) {
        assert_int_equal(copy.troops.count, 500);
        const Unit units[] = {copy.leader, copy.guards[1], array_last(&copy.troops)};
        for (size_t i = 0; i < COUNT_OF(units); i++) {
            assert_true(units[i].health == expected.health && units[i].morale == expected.morale &&
                        units[i].fuel == expected.fuel);
        }
    }
    array_free(&bytes);
    array_free(&army.troops);
    array_free(&copy.troops);
    return error;
}

TEST(a_column_that_came_later_has_its_usual_value_in_an_older_file) {
    assert_string_equal(pass_on(EARLIER, LATER, (Unit){50, -3, 7}).message, "");
    assert_string_equal(pass_on(LATER, LATER, (Unit){50, 4, 1.5F}).message, "");
    assert_string_equal(pass_on(EARLIER, CARELESS, (Unit){0}).message, "morale is missing");
}

TEST(a_column_that_the_reader_does_not_know_is_passed_over) {
    assert_string_equal(pass_on(LATER, EARLIER, (Unit){.health = 50}).message, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_that_came_later_has_its_usual_value_in_an_older_file),
        cmocka_unit_test(a_column_that_the_reader_does_not_know_is_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
