// The server inside the game, with its threads.
#include "server/embedded.h"
#include "server/match/match.h"
#include "tests/server/likeness.h"
#include "tests/server/parlour.h"
#include "tests/support/scratch.h"

static const Pace BRISK = {.speed = 20 * SPEED_NORMAL};

static Embedded *start(const EmbeddedDef *def) {
    Error error;
    Embedded *embedded = embedded_start(def, &error);
    assert_that(embedded, "%s", error.message);
    return embedded;
}

static Client *host(Parlour *parlour, Embedded *embedded, bool observe) {
    Client *client =
        parlour_join(parlour, "host", observe, embedded_connect(embedded, &parlour->loop));
    assert_true(client_is_host(client));
    client_set_pace(client, BRISK);
    client_set_ready(client, true);
    return client;
}

TEST(ten_matches_in_a_row_leave_nothing_behind) {
    Parlour parlour;
    parlour_open(&parlour);
    for (int round = 0; round < 10; round++) {
        Embedded *embedded = start(&(EmbeddedDef){
            .options = {.map = round % 2 ? "duel" : "crossroads", .ai = "balanced"}, .people = 1});
        Client *client = host(&parlour, embedded, false);
        if (round > 0) { // the first is left as it starts
            AWAIT(&parlour, client_view(client));
            parlour_move_builder(&parlour, client);
        }
        if (round % 3 == 1) {
            client_resign(client);
            AWAIT(&parlour, client_result(client));
            assert_true(client_result(client)->decided && client_result(client)->winner == 1);
        }
        if (round % 2) {
            parlour_leave(&parlour, client);
        }
        assert_true(embedded_stop(embedded, NULL));
    }
    parlour_close(&parlour);
}

TEST(a_guest_plays_the_host_over_the_network) {
    Parlour parlour;
    parlour_open(&parlour);
    Embedded *embedded = start(&(EmbeddedDef){.options = {.map = "crossroads", .ai = "balanced"},
                                              .people = 2,
                                              .listen = true,
                                              .bind = "127.0.0.1"});
    Client *ours = host(&parlour, embedded, false);
    parlour_aim(&parlour, embedded_port(embedded));
    Client *guest = parlour_join(&parlour, "guest", false, NULL);
    client_set_ready(guest, true);
    AWAIT(&parlour, client_view(ours) && client_view(guest) && client_uses_datagrams(guest));
    client_set_camera(guest, (CellRect){-10, -10, 5000, 70});
    client_set_pace(guest, (Pace){.speed = SPEED_MIN}); // not for a guest to say
    parlour_move_builder(&parlour, ours);
    parlour_move_builder(&parlour, guest);
    AWAIT(&parlour, embedded_profile(embedded).nanoseconds[PART_STEERING] > 0);

    parlour_leave(&parlour, ours);
    AWAIT(&parlour, client_result(guest));
    assert_false(client_result(guest)->decided);
    assert_true(embedded_stop(embedded, NULL));
    parlour_close(&parlour);
}

TEST(a_host_plays_again_and_bans_for_good) {
    Scratch scratch = scratch_create();
    setenv("XDG_CONFIG_HOME", scratch.folder, true);
    Parlour parlour;
    parlour_open(&parlour);
    EmbeddedDef def = {.people = 2, .listen = true, .bind = "127.0.0.1", .repeats = true};
    Embedded *embedded = start(&def);
    Client *ours = host(&parlour, embedded, false);
    parlour_aim(&parlour, embedded_port(embedded));
    Client *guest = parlour_join_as(&parlour, (ClientDef){.name = "guest", .always_ready = true});
    AWAIT(&parlour, client_view(ours) && client_view(guest));
    client_kick(ours, "guest", true);
    AWAIT(&parlour, client_can_return_to_lobby(ours) && client_rejection(guest));
    assert_int_equal(client_result(ours)->winner, 0);
    client_return_to_lobby(ours);
    assert_int_equal(client_lobby(ours)->seats[1].kind, SEAT_OPEN);
    assert_true(embedded_stop(embedded, NULL));

    embedded = start(&def);
    parlour_aim(&parlour, embedded_port(embedded));
    assert_refused(parlour_join(&parlour, "guest", false, NULL), REJECTION_BANNED, "banned");
    assert_true(embedded_stop(embedded, NULL));
    parlour_close(&parlour);
    scratch_destroy(&scratch);
}

TEST(orders_are_taken_while_time_stands_still) {
    Parlour parlour;
    parlour_open(&parlour);
    Embedded *embedded = start(&(EmbeddedDef){.options.ai = "balanced", .people = 1});
    Client *client =
        parlour_join(&parlour, "host", false, embedded_connect(embedded, &parlour.loop));
    client_set_pace(client, (Pace){.paused = true, .speed = SPEED_MAX});
    client_set_ready(client, true);
    AWAIT(&parlour, client_view(client));
    ThingId id = find_thing(client, "builder", 0)->id;
    Order move = {.kind = ORDER_MOVE, .point = find_thing(client, "builder", 0)->position};
    client_command(client, &(Command){.order = move, .things = &id, .thing_count = 1});
    AWAIT(&parlour, view_thing(client_view(client), id)->order_count == 1);
    assert_true(client_pace(client).paused);
    assert_int_equal(view_tick(client_view(client)), 0);
    client_set_pace(client, BRISK);
    AWAIT(&parlour, view_tick(client_view(client)) > 0);
    assert_true(embedded_stop(embedded, NULL));
    parlour_close(&parlour);
}

TEST(a_flat_out_run_repeats_and_ends_on_the_exact_view) {
    MatchOptions options = {.ai = "balanced,balanced",
                            .seeded = true,
                            .seed = 5,
                            .limited = true,
                            .until = 40 * TICKS_PER_SECOND};
    Parlour parlour;
    parlour_open(&parlour);
    Embedded *embedded = start(&(EmbeddedDef){.options = options, .flat_out = true});
    Client *client = host(&parlour, embedded, true);
    AWAIT(&parlour, client_result(client));

    MatchPlan *plan = plan_create(&options, 0, NULL);
    Match *match = match_create(&(MatchDef){.plan = plan, .patient = true}, NULL);
    while (!match_is_over(match)) {
        assert_true(match_step(match, NULL));
    }
    Observation truth = {0};
    world_observe(match_world(match), TEAM_ALL, &truth);
    assert_view_equals(client_view(client), &truth);
    assert_int_equal(client_result(client)->hash, match_finish(match).hash);
    assert_true(client_result(client)->players[1].built > 0);

    observation_free(&truth);
    match_destroy(match);
    plan_destroy(plan);

    assert_true(embedded_stop(embedded, NULL));
    parlour_close(&parlour);
}

TEST(faults_reach_the_host) {
    Error error;
    assert_null(embedded_start(
        &(EmbeddedDef){.options.map = "nowhere", .people = 1, .listen = true, .bind = "127.0.0.1"},
        &error));
    assert_contains(error.message, "nowhere");

    Scratch scratch = scratch_create();
    const char *scenario = scratch_write(&scratch, "late.lua",
                                         "return { map = 'duel', players = { { team = 1 } },\n"
                                         "  on_second = function() error('boom') end }");
    Parlour parlour;
    parlour_open(&parlour);
    Embedded *embedded = start(&(EmbeddedDef){.options.scenario = scenario, .people = 1});
    Client *client = host(&parlour, embedded, false);
    AWAIT(&parlour, client_phase(client) == CLIENT_FAILED);
    assert_contains(client_error(client), "late.lua:2: boom");
    assert_false(embedded_stop(embedded, &error));
    assert_contains(error.message, "late.lua:2: boom");
    parlour_close(&parlour);
    scratch_destroy(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_matches_in_a_row_leave_nothing_behind),
        cmocka_unit_test(a_guest_plays_the_host_over_the_network),
        cmocka_unit_test(a_host_plays_again_and_bans_for_good),
        cmocka_unit_test(orders_are_taken_while_time_stands_still),
        cmocka_unit_test(a_flat_out_run_repeats_and_ends_on_the_exact_view),
        cmocka_unit_test(faults_reach_the_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
