#include "net/client.h"

#include <string.h>

#include "net/finding/route.h"
#include "net/network.h"
#include "net/replica.h"
#include "net/trust/visitor.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    CAMERA_PERIOD_MS = 100
};

struct Client {
    ClientDef def; // but for its texts
    Hello hello;
    Invite invite;
    char address[PLACE_TEXT_SIZE]; // for messages
    ClientPhase phase;
    Rejection rejection;
    Error error;

    Game game;
    Network *network;
    Visitor *visitor; // NULL for the host
    Route *route;
    Peer *server;
    DatagramSocket *socket;
    Replica *replica;
    bool welcomed;
    Welcome welcome;
    bool ready;

    bool changed, receipt_due;
    CellRect camera, camera_sent;
    uint64_t camera_sent_ms;
};

static bool is_in(const Client *client) {
    return client->phase == CLIENT_LOBBY || client->phase == CLIENT_PLAYING;
}

// At once, since the loop may not run again until the next frame.
static void send_now(Client *client, const Message *message) {
    peer_send(client->server, message);
    peer_flush(client->server);
}

static void conclude(Client *client, ClientPhase phase) {
    client->phase = phase;
    client->changed = true;
    if (client->server) {
        peer_drop(client->server, false, "it is over");
    }
}

static void fail(Client *client, const char *cause) {
    if (*client->address) {
        error_set(&client->error, "%s %s: %s", is_in(client) ? "disconnected from" : "cannot join",
                  client->address, cause);
    } else {
        error_set(&client->error, "%s", cause);
    }
    conclude(client, CLIENT_FAILED);
}

static void refuse(Client *client, Rejection rejection, const char *reason) {
    fail(client, reason);
    client->phase = CLIENT_REFUSED;
    client->rejection = rejection;
}

static void take_welcome(Client *client, const Welcome *welcome) {
    client->welcomed = true;
    client->welcome = *welcome;
    const Transport *transport = client->server->transport;
    if (transport_allows_datagrams(transport)) {
        int status; // with no socket, everything comes by the stream
        client->socket = datagram_socket_connect(client->def.loop, &transport->address, &status);
    }
    if (client->socket) {
        network_use_datagrams(client->network, client->socket);
    }
    network_admit(client->network, client->server, client->server->sender);
}

static void start(Client *client) {
    Game *game = &client->game;
    game->started = true;
    client->replica = replica_create(&(ViewDef){.rules = game->rules,
                                                .map = game->map,
                                                .lineup = lobby_lineup(&game->lobby),
                                                .team = game_team_of(game, client->welcome.player),
                                                .player = client->welcome.player});
}

static bool take_snapshot(Client *client, const Envelope *envelope, Error *error) {
    if (envelope->channel == BY_DATAGRAM) {
        if (client->phase != CLIENT_PLAYING) {
            return true; // it overtook the first tick, and counts as lost
        }
        client->receipt_due = true;
    }
    client->phase = CLIENT_PLAYING;
    return replica_handle(client->replica, envelope->message, error);
}

static bool is_in_turn(const Client *client, const Envelope *envelope) {
    const Message *message = envelope->message;
    switch (message->kind) {
    case MESSAGE_REJECTION:
    case MESSAGE_WELCOME:
        return !client->welcomed;
    case MESSAGE_GOODBYE:
        return true;
    case MESSAGE_LOBBY:
        return client->welcome.player < message->lobby.seat_count ||
               client->welcome.player == PLAYER_NONE;
    case MESSAGE_START:
        return client->phase == CLIENT_LOBBY && !client->replica;
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
    case MESSAGE_SNAPSHOT:
        return client->replica || envelope->channel == BY_DATAGRAM;
    case MESSAGE_RESULT:
        return client->phase == CLIENT_PLAYING;
    default:
        return client->welcomed;
    }
}

// Catches up with what the game context has learnt.
static void follow_game(Client *client) {
    if (client->phase == CLIENT_JOINING && client->game.lobby.seat_count > 0) {
        client->phase = CLIENT_LOBBY;
        if (client->ready) {
            peer_send(client->server, &(Message){.kind = MESSAGE_READY, .ready = true});
        }
    } else if (client->game.ended) {
        conclude(client, CLIENT_ENDED);
    }
}

static bool handle(void *user, const Envelope *envelope, Error *error) {
    Client *client = user;
    const Message *message = envelope->message;
    if (!is_in_turn(client, envelope)) {
        return error_set(error, "a \"%s\" message out of turn", message_info(message->kind)->name);
    }
    client->changed = true;
    switch (message->kind) {
    case MESSAGE_REJECTION:
        refuse(client, message->rejection.cause, message->rejection.reason);
        return true;
    case MESSAGE_WELCOME:
        take_welcome(client, &message->welcome);
        return true;
    case MESSAGE_START:
        start(client);
        return true;
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
        return replica_handle(client->replica, message, error);
    case MESSAGE_SNAPSHOT:
        return take_snapshot(client, envelope, error);
    default:
        if (!network_handle(client->network, envelope, error)) {
            return false;
        }
        follow_game(client);
        return true;
    }
}

static void on_lost(void *user, Peer *peer) {
    Client *client = user;
    client->server = NULL;
    Rejection rejection = client->visitor ? visitor_rejection(client->visitor) : REJECTION_NONE;
    if (rejection != REJECTION_NONE) {
        refuse(client, rejection, peer->cause.message);
    } else if (client->phase < CLIENT_ENDED) {
        fail(client, peer->cause.message);
    }
}

static void send_camera(Client *client) {
    uint64_t now = uv_now(client->def.loop);
    if (now - client->camera_sent_ms >= CAMERA_PERIOD_MS &&
        memcmp(&client->camera, &client->camera_sent, sizeof client->camera) != 0) {
        client->camera_sent = client->camera;
        client->camera_sent_ms = now;
        peer_send(client->server, &(Message){.kind = MESSAGE_CAMERA, .camera = client->camera});
    }
}

static void on_settled(void *user) {
    Client *client = user;
    if (client->phase == CLIENT_PLAYING) {
        send_camera(client);
        if (client->receipt_due) {
            client->receipt_due = false;
            peer_send_datagram(
                client->server,
                &(Message){.kind = MESSAGE_RECEIPT, .receipt = replica_receipt(client->replica)});
        }
    }
    if (client->changed) {
        client->changed = false;
        if (client->replica) {
            replica_advance(client->replica);
        }
        if (client->def.changed) {
            client->def.changed(client->def.user); // last, as it may destroy us
        }
    }
}

static void greet(Client *client, Transport *transport) {
    client->server = network_add(client->network, transport, FROM_SERVER);
    send_now(client, &(Message){.kind = MESSAGE_HELLO, .hello = client->hello});
}

static void on_dialled(void *user, Transport *transport, const char *cause) {
    Client *client = user;
    client->route = NULL;
    if (transport) {
        greet(client, visitor_secure(client->visitor, transport));
    } else {
        fail(client, cause);
    }
}

static void dial(Client *client, const ClientDef *def) {
    Invite *invite = &client->invite;
    Error error;
    if (invite_parse(def->address, invite, &error)) {
        invite_name(invite, client->address);
        // An invite's addresses are often on loan, so its key is not remembered under them.
        const char *known_as = fingerprint_is_set(&invite->key) ? NULL : client->address;
        invite->key = fingerprint_is_set(&def->fingerprint) ? def->fingerprint : invite->key;
        client->visitor = visitor_create(&(VisitorDef){.loop = def->loop,
                                                       .address = known_as,
                                                       .password = def->password,
                                                       .expected = invite->key,
                                                       .identity = def->identity},
                                         &error);
    }
    if (client->visitor) {
        client->route = route_start(&(RouteDef){.loop = def->loop,
                                                .invite = invite,
                                                .identity = visitor_identity(client->visitor),
                                                .found = on_dialled,
                                                .user = client});
    } else {
        fail(client, error.message);
    }
}

Client *client_create(const ClientDef *def) {
    Client *client = NEW(Client);
    client->def = *def;
    client->def.name = client->def.address = client->def.password = NULL;
    client->hello = (Hello){.version = PROTOCOL_VERSION, .observe = def->observe};
    client->welcome.player = PLAYER_NONE;
    client->game = game_make();
    client->network = network_create(&(NetworkDef){.loop = def->loop,
                                                   .game = &client->game,
                                                   .handle = handle,
                                                   .lost = on_lost,
                                                   .settled = on_settled,
                                                   .user = client});
    if (!name_is_valid(def->name)) {
        refuse(client, REJECTION_NAME_INVALID, NAME_RULE);
        if (def->transport) {
            transport_close(def->transport, 0);
        }
        return client;
    }
    text_copy(client->hello.name, sizeof client->hello.name, def->name);
    if (def->transport) {
        greet(client, def->transport);
    } else {
        dial(client, def);
    }
    return client;
}

void client_destroy(Client *client) {
    if (!client) {
        return;
    }
    if (client->route) {
        route_cancel(client->route);
    }
    if (client->server) {
        peer_drop(client->server, true, "they quit");
    }
    network_destroy(client->network, NETWORK_LINGER_MS);
    visitor_destroy(client->visitor);
    datagram_socket_close(client->socket);
    replica_destroy(client->replica);
    game_free(&client->game);
    free(client);
}

ClientPhase client_phase(const Client *client) {
    return client->phase;
}

Rejection client_rejection(const Client *client) {
    return client->rejection;
}

const Fingerprint *client_server_key(const Client *client) {
    static const Fingerprint NONE;
    return client->visitor ? visitor_server_key(client->visitor) : &NONE;
}

const char *client_error(const Client *client) {
    return client->error.message;
}

const Rules *client_rules(const Client *client) {
    return client_lobby(client) ? client->game.rules : NULL;
}

const Map *client_map(const Client *client) {
    return client_lobby(client) ? client->game.map : NULL;
}

const Lobby *client_lobby(const Client *client) {
    return client->game.lobby.seat_count > 0 ? &client->game.lobby : NULL;
}

View *client_view(Client *client) {
    return client->replica && client->phase >= CLIENT_PLAYING ? replica_view(client->replica)
                                                              : NULL;
}

const MatchResult *client_result(const Client *client) {
    return client->game.ended ? &client->game.result : NULL;
}

PlayerId client_player(const Client *client) {
    return client->welcome.player;
}

Pace client_pace(const Client *client) {
    return client->game.pace;
}

bool client_is_host(const Client *client) {
    return client->welcome.host;
}

uint32_t client_round_trip_ms(const Client *client) {
    return client->server ? client->server->round_trip_ms : 0;
}

bool client_uses_datagrams(const Client *client) {
    return client->server && peer_has_datagrams(client->server);
}

void client_take_news(Client *client, News *out) {
    if (client->replica) {
        news_append(out, replica_news(client->replica));
        news_clear(replica_news(client->replica));
    }
}

bool client_take_chat(Client *client, ChatLine *out) {
    if (client->game.chat.count == 0) {
        return false;
    }
    *out = client->game.chat.items[0];
    array_remove_range(&client->game.chat, 0, 1);
    return true;
}

void client_set_ready(Client *client, bool ready) {
    if (client->phase == CLIENT_LOBBY && ready != client->ready) {
        send_now(client, &(Message){.kind = MESSAGE_READY, .ready = ready});
    }
    client->ready = ready;
}

static bool is_playing(const Client *client) {
    return client->phase == CLIENT_PLAYING && client->welcome.player != PLAYER_NONE;
}

void client_command(Client *client, const Command *command) {
    if (is_playing(client)) {
        ThingIdArray things = {.items = (ThingId *)command->things, // only read
                               .count = MIN(command->thing_count, MAX_THINGS)};
        send_now(client, &(Message){.kind = MESSAGE_COMMAND,
                                    .command = {command->order, command->queue, things}});
    }
}

void client_chat(Client *client, const char *text) {
    if (is_in(client) && *text) {
        Message message = {.kind = MESSAGE_SAY};
        text_copy(message.say, sizeof message.say, text);
        text_make_printable(message.say);
        send_now(client, &message);
    }
}

void client_resign(Client *client) {
    if (is_playing(client)) {
        send_now(client, &(Message){.kind = MESSAGE_RESIGN});
    }
}

void client_set_pace(Client *client, Pace pace) {
    if (is_in(client) && client->welcome.host) {
        pace.speed = CLAMP(pace.speed, SPEED_MIN, SPEED_MAX);
        send_now(client, &(Message){.kind = MESSAGE_PACE, .pace = pace});
    }
}

void client_set_camera(Client *client, CellRect area) {
    client->camera =
        (CellRect){CLAMP(area.left, 0, MAP_MAX_SIZE), CLAMP(area.top, 0, MAP_MAX_SIZE),
                   CLAMP(area.right, 0, MAP_MAX_SIZE), CLAMP(area.bottom, 0, MAP_MAX_SIZE)};
}
