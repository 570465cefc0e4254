#include "client/screens/campaign.h"
#include "client/story_words.h"
#include "tests/support/test.h"

TEST(a_win_is_kept_and_leads_to_the_next_mission) {
    Content *content = content_create(NULL, 0, NULL);
    Settings settings = settings_defaults();
    Campaign campaign = {0};
    campaign_prepare(&campaign, content, &settings);
    assert_false(campaign_note_win(&campaign, &settings, "A friend's own"));
    for (uint32_t i = 0; i < 3; i++) {
        assert_true(
            campaign_note_win(&campaign, &settings, campaign.missions.items[i % 2].story.title));
    }
    assert_string_equal(settings.missions_won, "tutorial/holdout");

    SessionDef plan = {.kind = SESSION_HOST, .match.map = "duel"};
    campaign.level = LEVEL_HARD;
    campaign_apply(&campaign, &plan);
    assert_string_equal(plan.match.scenario, "holdout:hard");
    assert_true(plan.people == 2 && !plan.match.map);

    campaign_free(&campaign);
    campaign_prepare(&campaign, content, &settings);
    assert_string_equal(campaign.missions.items[campaign.chosen].name, "assassination");
    campaign_free(&campaign);
    content_destroy(content);
}

TEST(braces_are_filled_only_with_what_is_known) {
    Bindings keys = {0};
    char *text = story_fill("{n} left, %s {} {nobody} {{n} {", -3, &keys);
    assert_string_equal(text, "-3 left, %s {} {nobody} {-3 {");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_is_kept_and_leads_to_the_next_mission),
        cmocka_unit_test(braces_are_filled_only_with_what_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
