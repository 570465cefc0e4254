// The real salient-directory and salient-tool find, on loopback.
#include <signal.h>

#include "net/finding/browser.h"
#include "server/embedded.h"
#include "tests/server/parlour.h"
#include "tests/support/programs.h"

static Process start_directory(const char *port, char address[ADDRESS_TEXT_SIZE]) {
    return start_server(ARGUMENTS(DIRECTORY, "--bind", "127.0.0.1", "--port", port), address);
}

// It must have relayed for somebody.
static void stop_directory(Process *directory) {
    kill(directory->id, SIGTERM);
    assert_exits(directory, 0);
    assert_contains(process_errors(directory), "is relayed");
    process_free(directory);
}

// The directory's only match, with an invite that leaves no way but the relay.
static Finding await_finding(Parlour *parlour, const char *directory) {
    Browser *browser =
        browser_open(&(BrowserDef){.no_lan = true, .directory = directory, .period_ms = 50}, NULL);
    AWAIT(parlour, browser_findings(browser)->matches.count > 0);
    Finding finding = browser_findings(browser)->matches.items[0];
    browser_close(browser);
    Invite invite;
    assert_true(invite_parse(finding.invite, &invite, NULL));
    invite.place_count = 0;
    invite_format(&invite, finding.invite);
    return finding;
}

TEST(usage_is_as_for_the_other_programs) {
    assert_prints(ARGUMENTS(DIRECTORY, "--help"), "--relay-rate");
    assert_prints(ARGUMENTS(DIRECTORY, "--version"), "salient-directory " SALIENT_VERSION);
    assert_fails(ARGUMENTS(DIRECTORY, "--port", "65536"), 2, "--port");
    assert_fails(ARGUMENTS(DIRECTORY, "--what"), 2, "--what");
    assert_fails(ARGUMENTS(TOOL, "find", "--directory", "a:b"), 2, "is not HOST");
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", "salient://a/12"), 2, "cut short or damaged");
}

TEST(it_lists_and_relays_a_dedicated_server) {
    Parlour parlour;
    parlour_open(&parlour);
    char address[ADDRESS_TEXT_SIZE];
    Process directory = start_directory("0", address);
    assert_fails(ARGUMENTS(DIRECTORY, "--bind", "127.0.0.1", "--port", strchr(address, ':') + 1), 1,
                 "already in use");
    Process server =
        process_start(ARGUMENTS(LOCAL_SERVER, "--title", "100%s", "--directory", address, "--ai",
                                "balanced", "--until", "4", "--speed", "20", "--once"));
    Finding finding = await_finding(&parlour, address);
    assert_prints(ARGUMENTS(TOOL, "find", "--directory", address), "100%s\tduel\t1/2\t");
    assert_prints(ARGUMENTS(TOOL, "bot", "--join", finding.invite), "\"seconds\": 4.0");
    assert_exits(&server, 0);
    assert_fails(ARGUMENTS(TOOL, "bot", "--join", finding.invite), 1,
                 "the relay: that match is not there");
    process_free(&server);
    stop_directory(&directory);
    parlour_close(&parlour);
}

TEST(a_relayed_guest_of_a_host_in_the_game_plays_on_after_a_restart) {
    Parlour parlour;
    parlour_open(&parlour);
    char address[ADDRESS_TEXT_SIZE];
    Process directory = start_directory("0", address);
    Embedded *embedded = embedded_start(
        &(EmbeddedDef){
            .people = 2,
            .listen = true,
            .bind = "127.0.0.1",
            .password = "sesame",
            .finding = {.directory = address},
        },
        NULL);
    Client *host = parlour_join(&parlour, "ann", false, embedded_connect(embedded, &parlour.loop));
    AWAIT(&parlour, embedded_reach(embedded).reach == REACH_DIRECT);
    ReachReport report = embedded_reach(embedded);
    Finding finding = await_finding(&parlour, address);
    assert_true(finding.advert.locked);
    assert_contains(report.invite, finding.invite + strlen("salient://"));

    Client *guest = parlour_join_as(
        &parlour, (ClientDef){.name = "bob", .address = finding.invite, .password = "sesame"});
    client_set_pace(host, (Pace){.speed = 10 * SPEED_NORMAL});
    client_set_ready(host, true);
    client_set_ready(guest, true);
    AWAIT(&parlour, client_view(guest));
    stop_directory(&directory);
    AWAIT(&parlour, client_reconnect_seconds(guest) > 0);
    directory = start_directory(strchr(address, ':') + 1, address);
    AWAIT(&parlour, client_reconnect_seconds(guest) == 0 && client_view(guest) &&
                        find_thing(guest, "builder", client_player(guest)));
    parlour_move_builder(&parlour, guest);
    assert_false(client_uses_datagrams(guest));
    assert_true(embedded_stop(embedded, NULL));
    stop_directory(&directory);
    parlour_close(&parlour);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usage_is_as_for_the_other_programs),
        cmocka_unit_test(it_lists_and_relays_a_dedicated_server),
        cmocka_unit_test(a_relayed_guest_of_a_host_in_the_game_plays_on_after_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
