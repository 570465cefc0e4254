// The real programs, on a small internet of network namespaces. Two homes sit behind routers that
// masquerade, and both use the same private addresses:
//
//     host   192.168.1.2 ─┬─ 198.51.100.10 ─┬─ 198.51.100.20 ── 192.168.1.2  guest
//     friend 192.168.1.3 ─┘            198.51.100.1
//                                        internet
#include <signal.h>
#include <stdio.h>

#include "net/finding/invite.h"
#include "tests/net/finding_gateway.h"
#include "tests/server/directory_machines.h"
#include "tests/server/venue.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define INTERNET "198.51.100.1"
#define HOST_OUTSIDE "198.51.100.10"
#define GUEST_OUTSIDE "198.51.100.20"
#define ROUTER_INSIDE "192.168.1.1"
#define SHORT_MATCH "--ai", "balanced", "--until", "4", "--speed", "20", "--once"

typedef struct Town {
    const char *excuse;
    Scratch scratch;
    Machine internet, router, host, friend, guest_router, guest;
} Town;

static Machine build_hub(Town *town, const char *name, const char *address) {
    Machine hub = machine_create(scratch_path(&town->scratch, name));
    machine_do(&hub, "ip link add name hub up type bridge; ip address add %s dev hub", address);
    return hub;
}

static Machine build_router(Town *town, const char *name, const char *outside) {
    Machine router = build_hub(town, name, ROUTER_INSIDE "/24");
    machine_plug(&router, outside, &town->internet, NULL);
    machine_do(&router, "echo 1 >/proc/sys/net/ipv4/ip_forward; nft 'add table ip nat;"
                        "add chain ip nat in { type nat hook prerouting priority -100; };"
                        "add chain ip nat out { type nat hook postrouting priority 100; };"
                        "add rule ip nat out oifname eth0 masquerade'");
    return router;
}

static Machine build_home(Town *town, const char *name, const char *address,
                          const Machine *router) {
    Machine machine = machine_create(scratch_path(&town->scratch, name));
    machine_plug(&machine, address, router, ROUTER_INSIDE);
    return machine;
}

static int build_town(void **state) {
    Town *town = *state = calloc(1, sizeof *town);
    town->excuse = machines_begin();
    town->scratch = scratch_create();
    if (!town->excuse) {
        town->internet = build_hub(town, "internet", INTERNET "/24");
        town->router = build_router(town, "router", HOST_OUTSIDE "/24");
        town->guest_router = build_router(town, "guest_router", GUEST_OUTSIDE "/24");
        town->host = build_home(town, "host", "192.168.1.2/24", &town->router);
        town->friend = build_home(town, "friend", "192.168.1.3/24", &town->router);
        town->guest = build_home(town, "guest", "192.168.1.2/24", &town->guest_router);
    }
    return 0;
}

static int raze_town(void **state) {
    scratch_destroy(&((Town *)*state)->scratch);
    free(*state);
    return 0;
}

static Town *town_or_skip(void **state) {
    Town *town = *state;
    if (town->excuse) {
        print_message("Skipped: %s.\n", town->excuse);
        skip();
    }
    return town;
}

static void await(Process *process, const char *text) {
    assert_that(process_await(process, text, PATIENCE), "no \"%s\" in: %s", text,
                process_output(process));
}

static Process serve(const Machine *machine, const char *const *arguments) {
    Process process = machine_start(machine, arguments);
    await(&process, "listening on");
    return process;
}

// Checks how it ends and what it has said, and frees it.
static void assert_outcome(Process process, int code, const char *text) {
    int actual = process_finish(&process, PATIENCE);
    assert_that(actual == code, "exit code %d: %s", actual, process_output(&process));
    assert_contains(process_output(&process), text);
    process_free(&process);
}

static void stop(Process process) {
    kill(process.id, SIGTERM);
    assert_outcome(process, 0, "");
}

static Process find(const Machine *machine, const char *directory) {
    Process finder =
        machine_start(machine, directory ? ARGUMENTS(TOOL, "find", "--directory", directory)
                                         : ARGUMENTS(TOOL, "find"));
    assert_that(process_finish(&finder, PATIENCE) == 0, "%s", process_output(&finder));
    return finder;
}

static void read_invite(Process *process, char invite[INVITE_SIZE]) {
    await(process, "salient://");
    assert_int_equal(sscanf(strstr(process_output(process), "salient://"), "%1023s", invite), 1);
}

static void play(const Machine *machine, const char *address) {
    assert_outcome(machine_start(machine, ARGUMENTS(TOOL, "bot", "--join", address)), 0,
                   "\"seconds\": 4.0");
}

static int count_lines(const Process *process) {
    int count = 0;
    for (const char *text = process_output(process); *text; text++) {
        count += *text == '\n';
    }
    return count;
}

TEST(a_lan_lists_every_server_that_is_open_to_it) {
    Town *town = town_or_skip(state);
    const char *password = scratch_write(&town->scratch, "password", "sesame\n");
    machine_do(&town->host, "ip address add 192.168.1.9/24 dev eth0");
    Process servers[] = {
        serve(&town->host, ARGUMENTS(SERVER, "--title", "a", "--password-file", password)),
        serve(&town->host, ARGUMENTS(SERVER, "--title", "b", "--port", "2", "--bind", "192.168.1.9",
                                     "--map", "crossroads", "--ai", "balanced")),
        serve(&town->host, ARGUMENTS(SERVER, "--title", "c", "--port", "3", "--bind", "127.0.0.1")),
        serve(&town->host, ARGUMENTS(SERVER, "--title", "d", "--port", "4", "--no-lan")),
    };
    Process near = find(&town->friend, NULL), own = find(&town->host, NULL);
    assert_contains(process_output(&near), "a\tduel\t0/2\t");
    assert_contains(process_output(&near),
                    " ms\tlobby,locked\t192.168.1.2:7654\nb\tcrossroads\t1/");
    assert_contains(process_output(&near), " ms\tlobby\t192.168.1.9:2\n");
    assert_int_equal(count_lines(&near), 2);
    assert_contains(process_output(&own), "127.0.0.1:3\n");
    assert_int_equal(count_lines(&own), 3);
    assert_outcome(
        machine_start(&town->friend, ARGUMENTS("env", "SALIENT_LAN=loopback", TOOL, "find")), 0,
        "No match was found");
    process_free(&near);
    process_free(&own);
    for (size_t i = 0; i < COUNT_OF(servers); i++) {
        stop(servers[i]);
    }
    machine_do(&town->host, "ip address del 192.168.1.9/24 dev eth0");
}

TEST(a_server_on_loopback_sends_nothing_elsewhere) {
    Town *town = town_or_skip(state);
    machine_do(&town->host, "nft 'add table ip watch;"
                            "add chain ip watch out { type filter hook output priority 0; };"
                            "add rule ip watch out oifname != lo ct state new counter'");
    Process server =
        serve(&town->host, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--internet", SHORT_MATCH));
    play(&town->host, "127.0.0.1");
    assert_outcome(server, 0, "Only this machine can join");
    assert_outcome(machine_start(&town->host,
                                 ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--directory", INTERNET)),
                   1, "cannot use a directory elsewhere");
    assert_outcome(machine_start(&town->host, ARGUMENTS(SERVER, "--bind", "127.0.0.1", "--internet",
                                                        "--gateway", ROUTER_INSIDE)),
                   1, "cannot use a gateway elsewhere");
    machine_do(&town->host,
               "nft list table ip watch | grep 'packets 0'; nft delete table ip watch");
}

TEST(a_host_behind_a_nat_is_relayed_even_after_the_directory_restarts) {
    Town *town = town_or_skip(state);
    Process directory = serve(&town->internet, ARGUMENTS(DIRECTORY));
    Process server = serve(&town->host, ARGUMENTS(SERVER, "--directory", INTERNET, SHORT_MATCH));
    Process decoy = serve(&town->guest, ARGUMENTS(SERVER)); // at the invite's private address
    char invite[INVITE_SIZE];
    read_invite(&server, invite);
    assert_contains(process_output(&server), "through the relay");
    assert_contains(invite, "salient://192.168.1.2:7654/");
    assert_outcome(machine_start(&town->guest, ARGUMENTS(TOOL, "find", "--directory", INTERNET)), 0,
                   "\t1/2\trelayed\tlobby\tsalient:///");
    stop(directory);
    await(&server, "cannot reach you");
    directory = serve(&town->internet, ARGUMENTS(DIRECTORY));
    await(&directory, "has registered");
    play(&town->guest, invite);
    assert_outcome(server, 0, "joined from " GUEST_OUTSIDE);
    await(&directory, "is relayed");
    await(&directory, "has gone");
    stop(decoy);
    stop(directory);
}

TEST(a_neighbour_with_the_same_invite_comes_directly) {
    Town *town = town_or_skip(state);
    Process directory = serve(&town->internet, ARGUMENTS(DIRECTORY));
    Process server =
        serve(&town->host, ARGUMENTS(SERVER, "--directory", INTERNET, "--unlisted", SHORT_MATCH));
    char invite[INVITE_SIZE];
    read_invite(&server, invite);
    Process list = find(&town->guest, INTERNET);
    assert_contains(process_output(&list), "No match was found");
    play(&town->friend, invite);
    assert_outcome(server, 0, "joined from 192.168.1.3");
    process_free(&list);
    stop(directory);
}

// The stand-in forwards nothing, so the rule for the port that it will give is put in beforehand.
TEST(a_router_is_found_and_its_port_leads_to_the_host) {
    Town *town = town_or_skip(state);
    machine_do(&town->router, "for kind in tcp udp; do nft add rule ip nat in iifname eth0 "
                              "$kind dport 7655 dnat to 192.168.1.2:7654; done");
    for (int upnp = 0; upnp < 2; upnp++) {
        machine_enter(&town->router);
        Gateway *gateway = gateway_start(
            &(GatewayDef){ROUTER_INSIDE, upnp, true, .outer_host = HOST_OUTSIDE, .taken = 7654});
        Process directory = serve(&town->internet, ARGUMENTS(DIRECTORY));
        Process server = serve(
            &town->host, ARGUMENTS(SERVER, "--internet", "--directory", INTERNET, SHORT_MATCH));
        await(&server, "reach you directly");
        Process list = find(&town->guest, INTERNET);
        char invite[INVITE_SIZE];
        read_invite(&list, invite);
        assert_contains(process_output(&list), "\tdirect\tlobby\tsalient://" HOST_OUTSIDE ":7655/");
        assert_int_equal(gateway_state(gateway).outer[1], 7655);
        stop(directory);
        play(&town->guest, invite);
        assert_outcome(server, 0, "joined from " GUEST_OUTSIDE);
        assert_int_equal(gateway_state(gateway).outer[0] + gateway_state(gateway).outer[1], 0);
        process_free(&list);
        gateway_stop(gateway);
    }
    machine_do(&town->router, "nft flush chain ip nat in");
}

TEST(a_host_is_told_when_there_is_no_router_to_ask_or_no_need) {
    Town *town = town_or_skip(state);
    Process hidden =
        serve(&town->host, ARGUMENTS(SERVER, "--internet", "--gateway", ROUTER_INSIDE));
    await(&hidden, "cannot reach you. No router answered");
    stop(hidden);
    machine_do(&town->internet, "ip address add 2001:db8::1/64 dev hub nodad");
    machine_do(&town->router, "ip address add 2001:db8::2/64 dev eth0 nodad");
    Process open = serve(&town->internet, ARGUMENTS(SERVER, "--internet", SHORT_MATCH));
    await(&open, "invite: salient://" INTERNET ":7654,[2001:db8::1]:7654/");
    play(&town->router, "2001:db8::1");
    assert_outcome(open, 0, "seems open");
}

TEST(datagrams_come_from_whichever_address_was_joined) {
    machine_enter(&town_or_skip(state)->host);
    const char *const everywhere[] = {"0.0.0.0", NULL};
    for (size_t i = 0; i < COUNT_OF(everywhere); i++) {
        Parlour parlour;
        parlour_open(&parlour);
        Gate *gate = gate_open(&parlour.loop, everywhere[i], DEFAULT_PORT, NULL);
        Server *server = server_create(
            &(ServerDef){
                .loop = &parlour.loop, .options = &(MatchOptions){0}, .people = 2, .gate = gate},
            NULL);
        Client *ann = parlour_join_as(&parlour, (ClientDef){.name = "ann", .address = "127.0.0.2"});
        AWAIT(&parlour, client_uses_datagrams(ann));
        server_destroy(server);
        gate_close(gate);
        parlour_close(&parlour);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lan_lists_every_server_that_is_open_to_it),
        cmocka_unit_test(a_server_on_loopback_sends_nothing_elsewhere),
        cmocka_unit_test(a_host_behind_a_nat_is_relayed_even_after_the_directory_restarts),
        cmocka_unit_test(a_neighbour_with_the_same_invite_comes_directly),
        cmocka_unit_test(a_router_is_found_and_its_port_leads_to_the_host),
        cmocka_unit_test(a_host_is_told_when_there_is_no_router_to_ask_or_no_need),
        cmocka_unit_test(datagrams_come_from_whichever_address_was_joined),
    };
    return cmocka_run_group_tests(tests, build_town, raze_town);
}
