#include "tests/net/trust_rig.h"

#include <signal.h>

#include "net/dialler.h"
#include "net/tcp_transport.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

Scratch home_create(void) {
    Scratch home = scratch_create();
    setenv("XDG_DATA_HOME", home.folder, true);
    setenv("XDG_CONFIG_HOME", home.folder, true);
    return home;
}

struct sockaddr_storage address_from(const char *text) {
    AddressRange range;
    assert_that(address_range_parse(text, &range), "%s is no address", text);
    return range.address;
}

static void on_knock(void *user, uv_stream_t *socket) {
    Door *door = user;
    Transport *line = tcp_transport_accept(socket);
    if (line) {
        door->accepted(door->user, line);
    }
}

void door_open(Door *door, uv_loop_t *loop) {
    Error error;
    door->listener = listener_open(loop, "127.0.0.1", 0, on_knock, door, &error);
    assert_that(door->listener, "%s", error.message);
    door->address = *listener_address(door->listener);
}

DatagramSocket *rig_bind(Rig *rig, struct sockaddr_storage *address) {
    int status;
    *address = address_from("127.0.0.1");
    DatagramSocket *socket = datagram_socket_bind(&rig->loop, address, &status);
    assert_int_equal(status, 0);
    *address = datagram_socket_address(socket);
    return socket;
}

static void on_dialled(void *user, Transport *transport, const char *cause) {
    assert_that(transport, "%s", cause);
    ((Rig *)user)->dialled = transport;
}

Transport *rig_dial(Rig *rig, const struct sockaddr_storage *address) {
    rig->dialled = NULL;
    dialler_start(&rig->loop, "127.0.0.1", address_port(address), on_dialled, rig);
    RIG_AWAIT(rig, rig->dialled);
    return rig->dialled;
}

static bool handle(void *user, const Envelope *envelope, Error *error) {
    Party *party = user;
    const Message *message = envelope->message;
    party->got[message->kind]++;
    if (message->kind == MESSAGE_HELLO) {
        party->peer = envelope->peer;
        network_admit(party->network, party->peer, (Sender){FROM_PLAYER, 0});
        peer_send(party->peer, &(Message){.kind = MESSAGE_WELCOME});
    } else if (message->kind == MESSAGE_WELCOME) {
        network_admit(party->network, party->peer, party->peer->sender);
    } else if (message->kind == MESSAGE_SAY) {
        text_copy(party->said, CHAT_SIZE, message->say);
    } else if (message->kind == MESSAGE_GOODBYE) {
        return network_handle(party->network, envelope, error);
    }
    return true;
}

static void on_lost(void *user, Peer *peer) {
    Party *party = user;
    party->lost++;
    party->cause = peer->cause;
    party->peer = party->peer == peer ? NULL : party->peer;
}

static void on_settled(void *user) {
    (void)user;
}

static void party_open(Party *party, uv_loop_t *loop, DatagramSocket *socket) {
    party->identity = identity_generate(NULL);
    party->socket = socket;
    party->network =
        network_create(&(NetworkDef){loop, &party->game, handle, on_lost, on_settled, party});
    network_use_datagrams(party->network, socket);
}

static void party_close(Party *party) {
    network_destroy(party->network, 0);
    datagram_socket_close(party->socket);
    visitor_destroy(party->visitor);
    identity_destroy(party->identity);
}

bool party_is_in(const Party *client) {
    return client->peer && client->got[MESSAGE_WELCOME] > 0;
}

static void on_arrival(void *user, Transport *line) {
    Rig *rig = user;
    if (rig->disguise) {
        line->address = address_from(rig->disguise);
    }
    network_add(rig->server.network, guard_secure(rig->guard, line), FROM_STRANGER);
}

static void on_pulse(uv_timer_t *timer) {
    (void)timer;
}

void rig_open(Rig *rig, const char *password, uint32_t penalty_ms) {
    signal(SIGPIPE, SIG_IGN);
    *rig = (Rig){.home = home_create(), .door = {.accepted = on_arrival, .user = rig}};
    assert_int_equal(uv_loop_init(&rig->loop), 0);
    uv_timer_init(&rig->loop, &rig->pulse);
    uv_timer_start(&rig->pulse, on_pulse, 2, 2);
    party_open(&rig->server, &rig->loop, rig_bind(rig, &rig->datagram_address));
    rig->guard =
        guard_create(&(GuardDef){&rig->loop, rig->server.identity, .penalty_ms = penalty_ms});
    guard_set_password(rig->guard, password);
    door_open(&rig->door, &rig->loop);
}

void rig_close(Rig *rig) {
    while (rig->clients.count > 0) {
        Party *client = array_pop(&rig->clients);
        party_close(client);
        free(client);
    }
    array_free(&rig->clients);
    guard_destroy(rig->guard);
    party_close(&rig->server);
    listener_close(rig->door.listener);
    uv_close((uv_handle_t *)&rig->pulse, NULL);
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&rig->loop), 0);
    scratch_destroy(&rig->home);
}

Party *rig_begin_call(Rig *rig, CallDef def) {
    Party *client = NEW(Party);
    array_push(&rig->clients, client);
    int status;
    party_open(client, &rig->loop,
               datagram_socket_connect(&rig->loop,
                                       def.by_datagram ? def.by_datagram : &rig->datagram_address,
                                       &status));
    def.visitor.loop = &rig->loop;
    def.visitor.identity = def.visitor.identity ? def.visitor.identity : client->identity;
    Error error;
    client->visitor = visitor_create(&def.visitor, &error);
    assert_that(client->visitor, "%s", error.message);
    Transport *line = rig_dial(rig, def.by_stream ? def.by_stream : &rig->door.address);
    line->relayed = def.relayed;
    client->peer = network_add(client->network, visitor_secure(client->visitor, line), FROM_SERVER);
    peer_send(client->peer,
              &(Message){.kind = MESSAGE_HELLO,
                         .hello = {.version = PROTOCOL_VERSION, .name = CALLER_NAME}});
    return client;
}

Party *rig_call(Rig *rig, CallDef def) {
    Party *client = rig_begin_call(rig, def);
    RIG_AWAIT(rig, !client->peer || party_is_in(client));
    return client;
}
