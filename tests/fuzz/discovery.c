// Finding a match: the LAN's datagrams, at a real beacon and a real search, and the addresses and
// invites that people paste.
#include <unistd.h>

#include "net/finding/beacon.h"
#include "net/finding/lan_search.h"
#include "net/finding/scope.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/fuzz/rig.h"
#include "tests/fuzz/target.h"

enum {
    PART_PACKET, // an answer gets the nonce of the last query
    PART_ASK,
    PART_INVITE,
    PART_KINDS
};

// A search asks at each of a run of ports, so all of those are ours: the beacon has the first.
typedef struct Fixture {
    Rig rig;
    uint16_t port;
    int slots[LAN_SLOTS];
    Advert advert;
    Beacon *beacon;
} Fixture;

typedef struct Round {
    Fixture *fixture;
    LanSearch *search;
    struct sockaddr_storage address; // the search's
    uint64_t nonce;
} Round;

static bool claim_slots(Fixture *fixture) {
    struct sockaddr_storage address;
    int count = 0;
    while (count < LAN_SLOTS &&
           (fixture->slots[count] =
                rig_socket(SOCK_DGRAM, (uint16_t)(fixture->port + 1 + count), &address)) >= 0) {
        count++;
    }
    for (int i = 0; count < LAN_SLOTS && i < count; i++) {
        close(fixture->slots[i]);
    }
    return count == LAN_SLOTS;
}

static void *open_fixture(Scratch *scratch) {
    (void)scratch;
    Fixture *fixture = NEW(Fixture);
    rig_open(&fixture->rig);
    for (fixture->port = address_port(&fixture->rig.sink_address); !claim_slots(fixture);) {
        fixture->port += LAN_SLOTS;
    }
    close(fixture->slots[0]);
    fixture->advert = (Advert){1, "Zoë's", "duel", 1, 2, true, false};
    fixture->beacon = beacon_open(&(BeaconDef){&fixture->rig.loop, fixture->rig.sink_address,
                                               &fixture->advert, fixture->port, NULL});
    return fixture;
}

static void close_fixture(void *user) {
    Fixture *fixture = user;
    beacon_close(fixture->beacon);
    for (int i = 1; i < LAN_SLOTS; i++) {
        close(fixture->slots[i]);
    }
    rig_close(&fixture->rig);
    free(fixture);
}

// The other slots are never read, and soon drop what comes.
static void ask(Round *round) {
    lan_search_ask(round->search);
    uint8_t bytes[LAN_QUERY_SIZE];
    LanPacket query;
    ssize_t size =
        recvfrom(round->fixture->slots[1], bytes, sizeof bytes, 0,
                 (struct sockaddr *)&round->address, &(socklen_t){sizeof round->address});
    assert_that(size > 0 && lan_decode((Bytes){bytes, (size_t)size}, &query), "no query came");
    round->nonce = query.nonce;
}

static bool take_packet(Round *round, Bytes bytes) {
    Fixture *fixture = round->fixture;
    LanPacket packet;
    ByteArray mended = {0};
    bool taken = lan_decode(bytes, &packet);
    if (taken && packet.is_answer) {
        packet.nonce = round->nonce;
        lan_encode(&packet, &mended);
        assert_that(mended.count <= LAN_QUERY_SIZE, "an answer is longer than its query");
        bytes = bytes_of(&mended);
    }
    const struct sockaddr_storage listeners[] = {
        round->address, scope_from_ipv4(INADDR_LOOPBACK, fixture->port + 1)};
    for (size_t i = 0; i < COUNT_OF(listeners); i++) {
        sendto(fixture->rig.sink, bytes.data, bytes.size, 0, (const struct sockaddr *)&listeners[i],
               sizeof(struct sockaddr_in));
    }
    rig_turn(&fixture->rig);
    array_free(&mended);
    return taken;
}

static bool take_invite(Part part) {
    char *text = part_text(part), again[INVITE_SIZE], name[PLACE_TEXT_SIZE];
    Invite invite, same;
    Error error = {""};
    bool taken = explained(invite_parse(text, &invite, &error), &error);
    if (taken && fingerprint_is_set(&invite.key)) {
        invite_name(&invite, name);
        invite_format(&invite, again);
        assert_that(invite_parse(again, &same, &error), "%s: %s", again, error.message);
        assert_true(fingerprint_equal(&same.key, &invite.key) && same.match == invite.match);
    }
    AddressRange range;
    if (address_range_parse(text, &range)) {
        address_range_format(&range, again);
        assert_true(address_range_has(&range, &range.address));
        assert_true(address_range_parse(again, &range));
        taken = true;
    }
    free(text);
    return taken;
}

static void check_findings(const LanSearch *search) {
    FindingArray findings = {0};
    lan_search_list(search, &findings);
    for (uint32_t i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        Error error;
        assert_true(text_is_printable(finding->advert.title, strlen(finding->advert.title)));
        assert_that(invite_parse(finding->invite, &(Invite){0}, &error), "%s", error.message);
    }
    array_free(&findings);
}

static bool take(void *user, Bytes input) {
    Round round = {.fixture = user};
    Rig *rig = &round.fixture->rig;
    bool taken = true;
    for (Part part; part_take(&input, PART_KINDS, &part);) {
        if (part.kind == PART_INVITE) {
            taken &= take_invite(part);
            continue;
        }
        if (!round.search || part.kind == PART_ASK) {
            round.search =
                round.search ? round.search : lan_search_open(&rig->loop, round.fixture->port);
            ask(&round);
            rig_turn(rig);
        }
        taken &= part.kind == PART_ASK || take_packet(&round, part.bytes);
        check_findings(round.search);
    }
    lan_search_close(round.search);
    rig_turn(rig);
    return taken;
}

static void sow(void *user, Seeds *seeds) {
    static const char *const INVITES[] = {
        " example.org:7654\r\n", "2001:db8::/64",
        "salient://192.0.2.7:1,[2001:db8::1]:7654/"
        "1111111111111111111111111111111111111111111111111111111111111111"
        "/example.org/0123456789abcdef"};
    for (size_t i = 0; i < COUNT_OF(INVITES); i++) {
        seeds_begin(seeds);
        seeds_add_text(seeds, PART_INVITE, INVITES[i]);
    }
    const Fixture *fixture = user;
    const LanPacket packets[] = {{.nonce = 5},
                                 {true, 5, 6, "", 7654, fixture->advert},
                                 {true, 5, 7, "127.0.0.2", 1, fixture->advert}};
    ByteArray bytes = {0};
    for (size_t i = 0; i < COUNT_OF(packets); i++) {
        lan_encode(&packets[i], &bytes);
        seeds_begin(seeds);
        seeds_add(seeds, PART_PACKET, bytes.items, bytes.count);
        seeds_add_number(seeds, PART_ASK, 0);
    }
    array_free(&bytes);
}

const FuzzTarget FUZZ_discovery = {"discovery", open_fixture, close_fixture,
                                   sow,         take,         .msgpack = true};
