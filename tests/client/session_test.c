// Sessions with their real threads, servers and sockets, but no window.
#include <stdio.h>

#include "client/session/session.h"
#include "tests/support/test.h"

// Polls until the condition holds of `known`, the session's newest snapshot.
#define AWAIT(session, condition)                                               \
    for (double deadline = session_clock() + 60;; uv_sleep(1)) {                \
        session_poll(session);                                                  \
        const Snapshot *known = session_snapshot(session);                      \
        if (condition) {                                                        \
            break;                                                              \
        }                                                                       \
        assert_that(session_clock() < deadline, "never %s, but %s", #condition, \
                    known->error.message);                                      \
    }

static Session *start(SessionDef def) {
    Error error;
    def.speed = def.speed > 0 ? def.speed : 1;
    Session *session = session_start(&def, &error);
    assert_that(session, "%s", error.message);
    return session;
}

static Session *start_alone(const char *map) {
    return start((SessionDef){.name = "Ada", .people = 1, .match = {.map = map, .ai = "balanced"}});
}

static void stop(Session *session) {
    Error error;
    assert_that(session_stop(session, &error), "%s", error.message);
}

// Clicks on a unit, sends it a little way, and sees its route and then its progress.
static void drive_a_unit(Session *session) {
    AWAIT(session, known->started);
    Thing unit = array_last(&session_snapshot(session)->observation.things);
    const Sounding *sounding =
        session_probe(session, (Probe){unit.position, 0, .placing = TYPE_NONE});
    assert_that(sounding && sounding->near[0] == unit.id, "the click missed");

    Vec2 goal = vec2_scale(map_extent(session_snapshot(session)->map), 1, 2);
    session_watch(session, &(Watch){.count = 1, .things = {unit.id}});
    session_command(
        session,
        &(Command){.order = {ORDER_MOVE, .point = goal}, .things = &unit.id, .thing_count = 1});
    AWAIT(session, known->routes.legs.count == 1);
    AWAIT(session, !vec2_within(observation_find(&known->observation, unit.id)->position,
                                unit.position, METRE / 2));
}

TEST(a_player_alone_commands_pauses_and_resigns) {
    Session *session = start_alone("duel");
    drive_a_unit(session);
    session_set_paused(session, true);
    AWAIT(session, known->pace.paused);
    session_resign(session);
    session_set_paused(session, false);
    AWAIT(session, known->phase == CLIENT_ENDED);
    const Snapshot *end = session_snapshot(session);
    assert_int_equal(end->result.winner, 1);
    // The winner's base, which was never scouted, is there to be looked at.
    assert_true(end->observation.standing.sees_all && end->observation.things.count > 0);
    assert_int_equal(end->observation.things.items[0].player, 1);
    stop(session);
}

TEST(sessions_can_be_left_at_any_moment_one_after_another) {
    for (int i = 0; i < 10; i++) {
        Session *session = start_alone("duel");
        AWAIT(session, i % 2 || known->started);
        stop(session);
    }
}

TEST(a_failure_to_start_shows_in_the_phase) {
    Session *session = start_alone("atlantis");
    AWAIT(session, known->phase == CLIENT_FAILED);
    assert_contains(session_snapshot(session)->error.message, "atlantis");
    stop(session);
}

TEST(a_guest_plays_and_no_chat_is_lost_to_a_slow_frame) {
    Session *host = start(
        (SessionDef){SESSION_HOST, "Ada", .ready = true, .address = "127.0.0.1", .people = 2});
    AWAIT(host, known->port != 0);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%d", session_snapshot(host)->port);
    Session *guest = start((SessionDef){SESSION_JOIN, "Bo", .ready = true, .address = address});
    AWAIT(guest, known->started);
    AWAIT(host, known->started);
    session_chat(guest, "good luck", false);
    drive_a_unit(guest);

    // The host has taken no snapshot all this while.
    AWAIT(host, known->chat.count > 0 && array_last(&known->chat).kind == CHAT_SAID);
    assert_string_equal(array_last(&session_snapshot(host)->chat).text, "good luck");
    session_poll(host);
    assert_int_equal(session_snapshot(host)->chat.count, 0);
    stop(guest);
    AWAIT(host, known->phase == CLIENT_ENDED);
    stop(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_alone_commands_pauses_and_resigns),
        cmocka_unit_test(sessions_can_be_left_at_any_moment_one_after_another),
        cmocka_unit_test(a_failure_to_start_shows_in_the_phase),
        cmocka_unit_test(a_guest_plays_and_no_chat_is_lost_to_a_slow_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
