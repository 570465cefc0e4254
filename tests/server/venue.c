#include "tests/server/venue.h"

#include "net/dialler.h"
#include "net/local_transport.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

static void on_concluded(void *user, const MatchResult *result) {
    Venue *venue = user;
    venue->matches++;
    venue->result = *result;
}

static void on_finished(void *user) {
    ((Venue *)user)->finished = true;
}

Parlour *venue_open_as(Venue *venue, ServerDef def) {
    *venue = (Venue){0};
    parlour_open(&venue->parlour);
    Error error;
    venue->gate = gate_open(&venue->parlour.loop, "127.0.0.1", 0, &error);
    assert_that(venue->gate, "%s", error.message);
    parlour_aim(&venue->parlour, address_port(gate_address(venue->gate)));
    def.loop = &venue->parlour.loop;
    def.speed = def.speed ? def.speed : 10 * SPEED_NORMAL;
    def.gate = venue->gate;
    def.concluded = on_concluded;
    def.finished = on_finished;
    def.user = venue;
    venue->server = server_create(&def, &error);
    assert_that(venue->server, "%s", error.message);
    return &venue->parlour;
}

Parlour *venue_open(Venue *venue, uint8_t people, const char *ai) {
    return venue_open_as(
        venue,
        (ServerDef){.options = &(MatchOptions){.map = "crossroads", .ai = ai}, .people = people});
}

void venue_close(Venue *venue) {
    server_destroy(venue->server);
    gate_close(venue->gate);
    parlour_close(&venue->parlour);
}

Client *venue_join_as_owner(Venue *venue, const char *name) {
    uv_loop_t *loop = &venue->parlour.loop;
    LocalPipe *pipe = local_pipe_create();
    server_expect_owner(venue->server, local_pipe_open(pipe, PIPE_SERVER, loop));
    Transport *transport = local_pipe_open(pipe, PIPE_CLIENT, loop);
    local_pipe_release(pipe);
    return parlour_join(&venue->parlour, name, false, transport);
}

Client *join_ready(Parlour *parlour, const char *name) {
    Client *client = parlour_join(parlour, name, false, NULL);
    assert_that(client_phase(client) == CLIENT_LOBBY, "%s", client_error(client));
    client_set_ready(client, true);
    return client;
}

static bool puppet_note(void *user, const Envelope *envelope, Error *error) {
    (void)error;
    Puppet *puppet = user;
    puppet->got[envelope->message->kind] = true;
    puppet->last[envelope->message->kind] = *envelope->message;
    envelope->peer->greeted = true;
    return true;
}

static void puppet_lost(void *user, Peer *peer) {
    (void)peer;
    ((Puppet *)user)->peer = NULL;
}

static void puppet_settled(void *user) {
    (void)user;
}

static void puppet_dialled(void *user, Transport *transport, const char *cause) {
    Puppet *puppet = user;
    assert_that(transport, "%s", cause);
    puppet->peer =
        network_add(puppet->network, visitor_secure(puppet->visitor, transport), FROM_SERVER);
}

Puppet *puppet_connect(Venue *venue, const char *name) {
    Puppet *puppet = NEW(Puppet);
    uv_loop_t *loop = &venue->parlour.loop;
    puppet->identity = identity_generate(NULL);
    puppet->visitor =
        visitor_create(&(VisitorDef){.loop = loop, .identity = puppet->identity}, NULL);
    puppet->network = network_create(
        &(NetworkDef){loop, &puppet->game, puppet_note, puppet_lost, puppet_settled, puppet});
    dialler_start(loop, "127.0.0.1", address_port(gate_address(venue->gate)), puppet_dialled,
                  puppet);
    AWAIT(&venue->parlour, puppet->peer);
    if (name) {
        Message hello = {.kind = MESSAGE_HELLO, .hello.version = PROTOCOL_VERSION};
        text_copy(hello.hello.name, NAME_SIZE, name);
        peer_send(puppet->peer, &hello);
        AWAIT(&venue->parlour, puppet->got[MESSAGE_LOBBY]);
    }
    return puppet;
}

void puppet_get_ready(Puppet *puppet) {
    peer_send(
        puppet->peer,
        &(Message){MESSAGE_LOADED, .loaded = puppet->last[MESSAGE_LOBBY].briefing.offer.serial});
    peer_send(puppet->peer, &(Message){MESSAGE_READY, .ready = true});
}

void puppet_destroy(Puppet *puppet) {
    network_destroy(puppet->network, 0);
    visitor_destroy(puppet->visitor);
    identity_destroy(puppet->identity);
    free(puppet);
}

void assert_thrown_out(Venue *venue, Puppet *puppet, const char *cause) {
    AWAIT(&venue->parlour, !puppet->peer);
    assert_contains(puppet->last[MESSAGE_GOODBYE].goodbye, cause);
    puppet_destroy(puppet);
}
