// Every release must play these as the one that wrote them did. Never record them again: add
// others. Both are of raid.lua, the second as a client saw its first 20 seconds.
#include "tests/replay/shoot.h"

#define SAMPLE(name) TEST_SOURCE_DIR "/tests/replay/samples/" name ".replay"

// The one within 2 cm of that place, which must be of that type; a blip's has no name.
static const Thing *thing_at(const Replay *replay, const Observation *observation, const char *type,
                             double x, double y) {
    Vec2 place = {fixed_from_metres(x), fixed_from_metres(y)};
    for (uint32_t i = 0; i < observation->things.count; i++) {
        const Thing *thing = &observation->things.items[i];
        if (vec2_within(thing->position, place, METRE / 50)) {
            assert_string_equal(rules_type(replay_rules(replay), thing->type)->name, type);
            return thing;
        }
    }
    fail_msg("there is no %s at %g, %g", type, x, y);
    abort();
}

static void assert_all_at_six_seconds(Replay *replay) {
    Observation all = observe_at(replay, 120, TEAM_ALL);
    assert_int_equal(all.things.count, 17);
    assert_int_equal(all.standing.accounts[0].money, 2967);
    assert_int_equal(all.standing.objective.kind, OBJECTIVE_SCRIPT);
    const Thing *tank = thing_at(replay, &all, "tank", 141.36, 72);
    assert_true(tank->player == 1 && tank->hit_points == 600 && tank->heading == HALF_TURN);
    assert_int_equal(tank->flags, THING_FINISHED | THING_CUT_OFF);
    assert_int_equal(tank->velocity.x, -METRE / 4);
    assert_int_equal(observation_orders(&all, tank)->kind, ORDER_ATTACK_MOVE);
    const Thing *factory = thing_at(replay, &all, "factory", 20, 45);
    assert_true(factory->flags == (THING_FINISHED | THING_WORKING) && factory->progress == 150);
    assert_int_equal(observation_orders(&all, factory)->type,
                     rules_find_type(replay_rules(replay), "raider"));
    assert_string_equal(replay_bulletin(replay)->markers[0].label, "Relay");
    observation_free(&all);
}

static void assert_first_teams_fog(Replay *replay) {
    Observation early = observe_at(replay, 120, 0), end = observe_at(replay, 900, 0);
    assert_int_equal(thing_at(replay, &early, "", 141.36, 72)->flags, THING_BLIP);
    assert_int_equal(thing_at(replay, &end, "relay", 150, 10)->flags,
                     THING_FINISHED | THING_REMEMBERED);
    assert_int_equal(thing_at(replay, &end, "artillery", 122.36, 67.28)->flags, THING_WRECK);
    assert_true(end.things.count == 18 && end.standing.over && end.standing.winner == 0);
    assert_int_equal(end.standing.accounts[1].outcome, OUTCOME_LOST);
    assert_string_equal(replay_bulletin(replay)->dispatches[0].text, "Ils arrivent");
    observation_free(&early);
    observation_free(&end);
}

static void assert_news(Replay *replay) {
    News news = {0};
    assert_true(replay_seek(replay, 0, NULL) && replay_advance(replay, 900, &news, NULL));
    assert_that(news.shots.count == 81 && news.impacts.count == 81 && news.events.count == 12,
                "some news is missing");
    assert_string_equal(replay_rules(replay)->weapons.items[news.shots.items[0].weapon].name,
                        "howitzer");
    assert_int_equal(news.events.items[0].kind, EVENT_FINISHED);
    assert_int_equal(array_last(&news.events).kind, EVENT_DESTROYED);
    news_free(&news);
}

TEST(a_full_record_of_format_1_plays) {
    Replay *replay = open_replay(SAMPLE("full-1"));
    const ReplaySummary *summary = replay_summary(replay);
    assert_string_equal(summary->header.story, "Raid à l'aube");
    assert_true(summary->header.full && summary->header.seats[1].team == 2);
    assert_true(summary->ending.tick == 900 && summary->ending.lost[1] == 6);
    assert_int_equal(replay_history(replay)->count, 12);
    assert_int_equal(replay_map(replay)->width, 240);
    assert_all_at_six_seconds(replay);
    assert_first_teams_fog(replay);
    assert_news(replay);
    replay_close(replay);
}

TEST(a_clients_record_of_format_1_plays) {
    Replay *replay = open_replay(SAMPLE("client-1"));
    const ReplayHeader *header = &replay_summary(replay)->header;
    assert_true(!header->full && header->viewpoint == 0);
    assert_int_equal(header->seats[0].kind, REPLAY_SEAT_PERSON);
    assert_string_equal(header->seats[0].name, "Zoë 李");
    Observation end = observe_at(replay, 400, 0);
    assert_int_equal(end.things.count, 18);
    assert_int_equal(thing_at(replay, &end, "", 134.69, 66.39)->flags, THING_BLIP);
    assert_int_equal(thing_at(replay, &end, "tank", 100.34, 75.97)->hit_points, 104);
    assert_true(thing_at(replay, &end, "relay", 150, 10)->flags & THING_REMEMBERED);
    observation_free(&end);
    replay_close(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_record_of_format_1_plays),
        cmocka_unit_test(a_clients_record_of_format_1_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
