// Port mapping, against stand-in gateways on loopback that are named, and not searched for.
#include <stdio.h>
#include <unistd.h>

#include "net/finding/herald.h"
#include "net/finding/mapper.h"
#include "net/finding/scope.h"
#include "tests/net/finding_gateway.h"
#include "tests/server/parlour.h"

#define OUTER_HOST "203.0.113.7"

enum {
    PORT = 7000
};

typedef struct Rig {
    Parlour parlour;
    char host[ADDRESS_TEXT_SIZE];
    Gateway *gateway;
    Mapper *mapper;
} Rig;

// NAT-PMP's port is fixed, so each run takes a loopback address of its own.
static void open_gateway(Rig *rig, GatewayDef def) {
    *rig = (Rig){0};
    parlour_open(&rig->parlour);
    snprintf(rig->host, sizeof rig->host, "127.53.%d.%d", getpid() >> 8 & 255, getpid() & 255);
    def.host = rig->host;
    def.outer_host = def.outer_host ? def.outer_host : OUTER_HOST;
    rig->gateway = gateway_start(&def);
}

static Mapping open_mapper(Rig *rig, GatewayDef def, uint32_t lease_seconds) {
    open_gateway(rig, def);
    rig->mapper = mapper_open(&(MapperDef){.loop = &rig->parlour.loop,
                                           .address = scope_from_ipv4(INADDR_LOOPBACK, PORT),
                                           .gateway = gateway_name(rig->gateway),
                                           .lease_seconds = lease_seconds},
                              NULL);
    AWAIT(&rig->parlour, mapper_status(rig->mapper).mapping != MAPPING_PENDING);
    return mapper_status(rig->mapper).mapping;
}

static void assert_forwards(Rig *rig, uint16_t outer, uint16_t inner) {
    GatewayState state = gateway_state(rig->gateway);
    for (int udp = 0; udp < 2; udp++) {
        assert_int_equal(state.outer[udp], outer);
        assert_int_equal(state.inner[udp], inner);
    }
}

// Checks that nothing is left open.
static void close_rig(Rig *rig) {
    mapper_close(rig->mapper);
    parlour_close(&rig->parlour);
    assert_forwards(rig, 0, 0);
    gateway_stop(rig->gateway);
}

static bool is_mapped_at(Rig *rig, const char *expected) {
    MapperStatus status = mapper_status(rig->mapper);
    char text[ADDRESS_TEXT_SIZE];
    address_format(&status.outer, text);
    return status.mapping == MAPPING_DONE && strcmp(text, expected) == 0;
}

TEST(a_port_is_opened_renewed_moved_when_lost_and_shut) {
    for (int upnp = 0; upnp < 2; upnp++) {
        Rig rig;
        open_mapper(&rig, (GatewayDef){.upnp = upnp}, 1);
        assert_true(is_mapped_at(&rig, OUTER_HOST ":7000"));
        assert_forwards(&rig, PORT, PORT);
        gateway_reset(rig.gateway, "203.0.113.8", 0);
        AWAIT(&rig.parlour,
              is_mapped_at(&rig, "203.0.113.8:7000") && gateway_state(rig.gateway).grants >= 2);
        gateway_reset(rig.gateway, OUTER_HOST, PORT);
        AWAIT(&rig.parlour, is_mapped_at(&rig, OUTER_HOST ":7001"));
        assert_forwards(&rig, PORT + 1, PORT);
        close_rig(&rig);
    }
}

TEST(a_router_that_gives_no_leases_gets_a_permanent_request) {
    Rig rig;
    assert_int_equal(open_mapper(&rig, (GatewayDef){.upnp = true, .only_permanent = true}, 0),
                     MAPPING_DONE);
    assert_forwards(&rig, PORT, PORT);
    close_rig(&rig);
}

TEST(what_stands_in_the_way_is_named) {
    for (int upnp = 0; upnp < 2; upnp++) {
        Rig rig;
        assert_int_equal(open_mapper(&rig, (GatewayDef){.upnp = upnp, .refuses = true}, 0),
                         MAPPING_REFUSED);
        close_rig(&rig);
        assert_int_equal(
            open_mapper(&rig, (GatewayDef){.upnp = upnp, .outer_host = "100.64.0.9"}, 0),
            MAPPING_DOUBLE_NAT);
        assert_int_equal(gateway_state(rig.gateway).grants, 0);
        close_rig(&rig);
    }
}

static void describe(void *user, Advert *advert) {
    (void)user;
    advert->seats = 2;
}

static void keep_report(void *user, const ReachReport *report) {
    *(ReachReport *)user = *report;
}

static Herald *open_herald(Rig *rig, Gate *gate, FindingOptions options, ReachReport *report,
                           Error *error) {
    options.no_lan = true;
    return herald_open(&(HeraldDef){.loop = &rig->parlour.loop,
                                    .gate = gate,
                                    .options = options,
                                    .describe = describe,
                                    .changed = keep_report,
                                    .user = report},
                       error);
}

TEST(the_host_is_given_an_invite_with_the_outer_address) {
    Rig rig;
    open_gateway(&rig, (GatewayDef){.upnp = true});
    Gate *gate = gate_open(&rig.parlour.loop, "127.0.0.1", 0, NULL);
    ReachReport report;
    FindingOptions options = {.internet = true, .gateway = gateway_name(rig.gateway)};
    Herald *herald = open_herald(&rig, gate, options, &report, NULL);
    AWAIT(&rig.parlour, report.reach != REACH_CHECKING);
    assert_int_equal(report.reach, REACH_LIKELY);
    Invite invite;
    assert_true(invite_parse(report.invite, &invite, NULL));
    assert_string_equal(invite.places[0].host, OUTER_HOST);
    assert_true(fingerprint_equal(&invite.key, identity_fingerprint(gate_identity(gate))));
    assert_forwards(&rig, invite.places[0].port, address_port(gate_address(gate)));
    herald_close(herald);
    gate_close(gate);
    close_rig(&rig);
}

TEST(a_server_on_loopback_seeks_no_router) {
    Rig rig;
    open_gateway(&rig, (GatewayDef){0});
    Gate *gate = gate_open(&rig.parlour.loop, "127.0.0.1", 0, NULL);
    ReachReport report;
    herald_close(open_herald(&rig, gate, (FindingOptions){.internet = true}, &report, NULL));
    assert_int_equal(report.reach, REACH_MACHINE);
    assert_int_equal(report.mapping, MAPPING_NOT_ASKED);
    gate_close(gate);
    close_rig(&rig);
}

TEST(options_that_make_no_sense_are_refused) {
    static const struct {
        FindingOptions options;
        const char *fault;
    } CASES[] = {
        {{.title = "a\tb"}, "a title is"},
        {{.directory = "a:b"}, "the directory: "},
        {{.gateway = "127.0.0.1"}, "only for an internet match"},
        {{.internet = true, .gateway = "http://127.0.0.1.example/"}, "a gateway is an IPv4"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(herald_check_options(&CASES[i].options, &error));
        assert_contains(error.message, CASES[i].fault);
    }
}

int main(void) {
    setenv("SALIENT_LAN", "loopback", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_port_is_opened_renewed_moved_when_lost_and_shut),
        cmocka_unit_test(a_router_that_gives_no_leases_gets_a_permanent_request),
        cmocka_unit_test(what_stands_in_the_way_is_named),
        cmocka_unit_test(the_host_is_given_an_invite_with_the_outer_address),
        cmocka_unit_test(a_server_on_loopback_seeks_no_router),
        cmocka_unit_test(options_that_make_no_sense_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
