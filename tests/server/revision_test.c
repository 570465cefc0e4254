// Reloading the rules of a match, through an embedded server.
#include <glob.h>

#include "server/embedded.h"
#include "server/match/match.h"
#include "shared/content/rules_load.h"
#include "shared/replay/replay.h"
#include "tests/content/wild_rules.h"
#include "tests/server/parlour.h"
#include "tests/support/scratch.h"

#define BUILDER(attributes) \
    "<rules>\n<unit name='builder' inherits='builder' " attributes "/></rules>"

typedef struct Desk {
    Scratch scratch;
    Parlour parlour;
    Embedded *embedded;
    Client *client;
    Aside aside;
} Desk;

static void save(Desk *desk, const char *rules) {
    scratch_write(&desk->scratch, "mod/rules/mine.xml", rules);
}

// The scratch folder is made already.
static void open_desk(Desk *desk, EmbeddedDef def) {
    parlour_open(&desk->parlour);
    def.options.mods[def.options.mod_count++] = scratch_path(&desk->scratch, "mod");
    def.options.seeded = true;
    Error error;
    desk->embedded = embedded_start(&def, &error);
    assert_that(desk->embedded, "%s", error.message);
    desk->client = parlour_join(&desk->parlour, "author", def.people == 0,
                                embedded_connect(desk->embedded, &desk->parlour.loop));
    client_set_pace(desk->client, (Pace){.speed = 10 * SPEED_NORMAL});
    client_set_ready(desk->client, true);
    AWAIT(&desk->parlour, client_view(desk->client));
}

static void close_desk(Desk *desk) {
    Error error;
    assert_that(embedded_stop(desk->embedded, &error), "%s", error.message);
    parlour_close(&desk->parlour);
}

static const char *next_aside(Desk *desk, AsideKind kind) {
    AWAIT(&desk->parlour, client_take_aside(desk->client, &desk->aside));
    assert_that(desk->aside.kind == kind, "kind %d: %s", desk->aside.kind, desk->aside.text);
    return desk->aside.text;
}

static void revise(Desk *desk, const char *text) {
    const Rules *before = client_rules(desk->client);
    save(desk, text);
    next_aside(desk, ASIDE_RULES_RELOADED);
    AWAIT(&desk->parlour, client_rules(desk->client) != before);
}

static const char *evaluate(Desk *desk, const char *line) {
    client_evaluate(desk->client, 1, line);
    return next_aside(desk, ASIDE_VALUE);
}

static int32_t hit_points_in(const Rules *rules) {
    return rules_type(rules, rules_find_type(rules, "builder"))->hit_points;
}

static int32_t hit_points_in_replay(const char *path) {
    Error error;
    Replay *replay = replay_open(path, &error);
    assert_that(replay && replay_seek(replay, INT32_MAX, &error), "%s", error.message);
    int32_t hit_points = hit_points_in(replay_rules(replay));
    replay_close(replay);
    return hit_points;
}

TEST(a_saved_file_reaches_the_world_the_player_the_ai_a_later_save_and_a_second_replay) {
    Desk desk = {.scratch = scratch_create()};
    save(&desk, "<rules/>");
    const char *path = scratch_path(&desk.scratch, "end.save");
    const char *record = scratch_path(&desk.scratch, "first.replay");
    const char *replays = scratch_path(&desk.scratch, "replays/");
    open_desk(&desk, (EmbeddedDef){.options = {.ai = "balanced", .save = path, .record = record},
                                   .people = 1,
                                   .replays = replays,
                                   .replay_quota = 100 * MEGABYTE});
    ThingId builder = find_thing(desk.client, "builder", 0)->id;
    evaluate(&desk, "memory.mark = 42 return 0");

    revise(&desk, "<rules><unit name='a' inherits='titan' radius='4'/>"
                  "<unit name='builder' inherits='builder' hit_points='777'/></rules>");
    assert_int_equal(find_thing(desk.client, "builder", 0)->id, builder);
    assert_int_equal(find_thing(desk.client, "builder", 0)->hit_points, 777);
    assert_string_equal(evaluate(&desk, "memory.mark + game.types.builder.hp"), "819");
    parlour_move_builder(&desk.parlour, desk.client);
    close_desk(&desk);

    Error error;
    assert_that(match_check_save(path, &error), "%s", error.message);
    MatchPlan *plan = plan_create(&(MatchOptions){.load = path}, PEOPLE_AS_SAVED, NULL);
    assert_int_equal(hit_points_in(plan->rules), 777);
    plan_destroy(plan);
    glob_t found;
    assert_int_equal(glob(scratch_path(&desk.scratch, "replays/*.replay"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    assert_int_not_equal(hit_points_in_replay(record), 777);
    assert_int_equal(hit_points_in_replay(found.gl_pathv[0]), 777);
    globfree(&found);
    scratch_destroy(&desk.scratch);
}

TEST(a_broken_edit_keeps_the_old_rules_and_a_pause_outlasts_a_good_one) {
    Desk desk = {.scratch = scratch_create()};
    save(&desk, BUILDER("hit_points='5'"));
    open_desk(&desk, (EmbeddedDef){.options.scenario = "tutorial", .people = 1});
    client_set_pace(desk.client, (Pace){.speed = SPEED_NORMAL, .paused = true});
    save(&desk, BUILDER("hit_points='6' cots='1'"));
    assert_contains(next_aside(&desk, ASIDE_RULES_KEPT), "mine.xml:2: <unit> has no use for cots");
    save(&desk, BUILDER("flies='true'"));
    assert_contains(next_aside(&desk, ASIDE_RULES_KEPT), "only in a new match");
    assert_int_equal(hit_points_in(client_rules(desk.client)), 5);

    Tick tick = view_tick(client_view(desk.client));
    revise(&desk, BUILDER("hit_points='6'"));
    revise(&desk, BUILDER("hit_points='5'"));
    assert_int_equal(view_tick(client_view(desk.client)), tick);
    client_set_pace(desk.client, (Pace){.speed = 10 * SPEED_NORMAL});
    AWAIT(&desk.parlour, view_tick(client_view(desk.client)) > tick + 2 * TICKS_PER_SECOND);
    close_desk(&desk);
    scratch_destroy(&desk.scratch);
}

TEST(an_ai_keeps_its_edit_and_a_memory_that_cannot_be_carried_over_loses_nothing) {
    Desk desk = {.scratch = scratch_create()};
    save(&desk, "<rules/>");
    scratch_write(&desk.scratch, "mod/ai/mine.lua", "word = 1 return { think = function() end }");
    open_desk(&desk, (EmbeddedDef){.options.ai = "mine", .people = 1});
    scratch_write(&desk.scratch, "mod/ai/mine.lua", "word = 2 return { think = function() end }");
    next_aside(&desk, ASIDE_RELOADED);
    revise(&desk, BUILDER("cost='1'"));
    assert_string_equal(evaluate(&desk, "word"), "2");

    evaluate(&desk, "memory.call = print return 0");
    save(&desk, BUILDER("cost='2'"));
    assert_contains(next_aside(&desk, ASIDE_RULES_KEPT), "the AI in seat 2");
    assert_string_equal(evaluate(&desk, "word"), "2");
    close_desk(&desk);
    scratch_destroy(&desk.scratch);
}

// Any failure of an AI, the wire or the replay ends the match or comes as an aside.
TEST(ais_and_a_spectator_outlast_the_oddest_rules) {
    Content *content = content_create(NULL, 0, NULL);
    Rules *base = rules_load(content, NULL);
    for (uint64_t seed = 5; seed <= 6; seed++) { // in the first, fighters cost nothing
        Desk desk = {.scratch = scratch_create()};
        char *text = wild_rules_write(base, seed, seed);
        save(&desk, text);
        free(text);
        open_desk(&desk, (EmbeddedDef){.options = {.ai = "balanced:hard,rusher:hard",
                                                   .limited = true,
                                                   .until = 60 * TICKS_PER_SECOND}});
        client_set_pace(desk.client, (Pace){.speed = 100 * SPEED_NORMAL});
        AWAIT(&desk.parlour, client_phase(desk.client) != CLIENT_PLAYING);
        assert_that(client_result(desk.client), "seed %d: %s", (int)seed,
                    client_error(desk.client));
        assert_that(!client_take_aside(desk.client, &desk.aside), "%s", desk.aside.text);
        close_desk(&desk);
        scratch_destroy(&desk.scratch);
    }
    rules_destroy(base);
    content_destroy(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_saved_file_reaches_the_world_the_player_the_ai_a_later_save_and_a_second_replay),
        cmocka_unit_test(a_broken_edit_keeps_the_old_rules_and_a_pause_outlasts_a_good_one),
        cmocka_unit_test(
            an_ai_keeps_its_edit_and_a_memory_that_cannot_be_carried_over_loses_nothing),
        cmocka_unit_test(ais_and_a_spectator_outlast_the_oddest_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
