// Choosing mods, and editing one's rules, in the real window.
#include "tests/client/driver.h"
#include "tests/support/test.h"

#define MOD(file) "salient/mods/" file
#define RENAME(title) \
    "<rules><structure name='headquarters' inherits='headquarters' title='" title "'/></rules>"

static void select_headquarters(Driver *driver) {
    driver_click(driver, driver_await_thing(driver, "headquarters of 1 finished idle").pixel, 1);
}

TEST(the_choice_and_its_order_persist_and_a_saved_file_reaches_the_match) {
    Driver driver = driver_create();
    scratch_write(&driver.home, MOD("alpha/rules/a.xml"), RENAME("Alpha base"));
    scratch_write(&driver.home, MOD("beta/rules/a.xml"), RENAME("Beta base"));
    scratch_write(&driver.home, MOD("gamma/rules/a.xml"), "<rules><unti/></rules>");
    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_click_widget(&driver, "mods");
    driver_click_widget(&driver, "gamma");
    driver_await(&driver, "text ", "did you mean \"unit\"?");
    driver_click_widget(&driver, "gamma");
    driver_click_widget(&driver, "beta");
    driver_click_widget(&driver, "alpha");
    driver_do(&driver, "key Tab Return"); // down, past beta
    driver_click_widget(&driver, "apply");
    driver_await(&driver, "text 2 mods are on", "");
    driver_click_widget(&driver, "quit");
    driver_finish(&driver);

    driver_open(&driver, ARGUMENTS("--skirmish", "--ai", "turtle:easy", "--speed", "0.1"));
    select_headquarters(&driver);
    driver_await(&driver, "text Alpha base", "");
    scratch_write(&driver.home, MOD("alpha/rules/a.xml"), RENAME("Edited base"));
    driver_await(&driver, "text Edited base", "");
    driver_destroy(&driver);
}

TEST(a_chosen_mod_that_has_gone_bad_does_not_stop_the_game) {
    Driver driver = driver_create();
    scratch_write(&driver.home, MOD("alpha/art/default/a.xml"), "<pack>");
    scratch_write(&driver.home, DRIVER_SETTINGS,
                  "<settings version='1'><menu_battle>false</menu_battle><mods>alpha</mods>"
                  "</settings>");
    driver_open(&driver, ARGUMENTS("--name", "Ada"));
    driver_await(&driver, "text Your mods cannot be loaded", "");
    driver_destroy(&driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choice_and_its_order_persist_and_a_saved_file_reaches_the_match),
        cmocka_unit_test(a_chosen_mod_that_has_gone_bad_does_not_stop_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
