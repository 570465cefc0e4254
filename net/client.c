// A line that drops is dialled again for a while. To the server that is a new connection, which it
// knows by its key and name; it briefs us and starts our match afresh, into the same view.
#include <string.h>

#include "net/client_private.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    CAMERA_PERIOD_MS = 100,
    RECONNECT_MS = 120000,
    REDIAL_MS = 500,
    DIAL_PATIENCE_MS = 10000,
    STEADY_MS = 10000, // a line that drops again sooner gets no more time
};

static bool is_in(const Client *client) {
    return client->phase == CLIENT_LOBBY || client->phase == CLIENT_PLAYING;
}

static void fail(Client *client, const char *cause) {
    if (*client->address) {
        error_set(&client->error, "%s %s: %s", is_in(client) ? "disconnected from" : "cannot join",
                  client->address, cause);
    } else {
        error_set(&client->error, "%s", cause);
    }
    client->phase = CLIENT_FAILED;
    client->changed = true;
    client->reconnecting = false;
    if (client->server) {
        peer_drop(client->server, false, "it is over");
    }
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
    datagram_socket_close(client->socket); // the last line's
    client->socket = NULL;
    if (transport_allows_datagrams(transport)) {
        int status; // with no socket, everything comes by the stream
        client->socket = datagram_socket_connect(client->def.loop, &transport->address, &status);
    }
    network_use_datagrams(client->network, client->socket);
    network_admit(client->network, client->server, client->server->sender);
}

static void restore(Client *client) {
    if (client->reconnecting) {
        client->reconnecting = false;
        client->restored_ms = uv_now(client->def.loop);
    }
}

static bool has_content(const Client *client) {
    return client->wanted && depot_rules(client->depot) && depot_map(client->depot);
}

// The match's map has its starts in the order of the seats.
static void renumber_starts(Lobby *lobby) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        lobby->seats[player].start = player;
    }
}

static bool briefing_fits(const Client *client) {
    const Lobby *lobby = &client->briefing.lobby;
    if (client->game.started) {
        Lineup now = lobby_lineup(lobby), before = lobby_lineup(&client->game.lobby);
        return memcmp(&now, &before, sizeof now) == 0 &&
               client->briefing.role.player == client->role.player;
    }
    for (PlayerId player = 0; player < lobby->seat_count && !lobby->scripted; player++) {
        if (lobby->seats[player].start >= depot_map(client->depot)->starts.count) {
            return false;
        }
    }
    return true;
}

static bool is_awaited(const Client *client) {
    const Lobby *lobby = &client->game.lobby;
    PlayerId own = client->role.player;
    return own == PLAYER_NONE ? client->role.host && !lobby->host_ready : !lobby->seats[own].ready;
}

static void accept_briefing(Client *client) {
    Game *game = &client->game;
    client->briefing_waits = false;
    client->role = client->briefing.role;
    game->lobby = client->briefing.lobby;
    if (game->started) {
        renumber_starts(&game->lobby);
        return;
    }
    game->rules = depot_rules(client->depot);
    game->map = depot_map(client->depot);
    client->phase = CLIENT_LOBBY;
    restore(client);
    if ((client->ready || client->def.always_ready) && is_awaited(client)) {
        peer_send(client->server, &(Message){.kind = MESSAGE_READY, .ready = true});
    }
    client->ready = false;
}

// Asks for what the briefing needs, and accepts it when all is here.
static bool follow_briefing(Client *client, Error *error) {
    for (Piece piece; depot_next_request(client->depot, &piece);) {
        peer_send(client->server, &(Message){.kind = MESSAGE_FETCH, .piece = piece});
    }
    if (!client->briefing_waits || !has_content(client)) {
        return true;
    }
    if (client->loaded != client->wanted) {
        client->loaded = client->wanted;
        peer_send(client->server, &(Message){.kind = MESSAGE_LOADED, .loaded = client->loaded});
    }
    if (client->phase == CLIENT_ENDED) {
        return true;
    }
    if (!briefing_fits(client)) {
        return error_set(error, "a lobby that does not fit the match");
    }
    accept_briefing(client);
    return true;
}

static bool take_briefing(Client *client, const Briefing *briefing, Error *error) {
    client->briefing = *briefing;
    client->briefing_waits = true;
    if (briefing->offer.serial != client->wanted) {
        client->wanted = briefing->offer.serial;
        if (!depot_want(client->depot, &briefing->offer, error)) {
            return false;
        }
    }
    return follow_briefing(client, error);
}

static bool start(Client *client, uint64_t match, Error *error) {
    Game *game = &client->game;
    client->entered = true;
    client->hello.resume = match;
    client->camera_sent = (CellRect){0};
    if (client->replica) {
        replica_restart(client->replica);
        return true;
    }
    const Map *map = depot_arrange_map(client->depot, &game->lobby, error);
    if (!map) {
        return false;
    }
    game->map = map;
    game->started = true;
    renumber_starts(&game->lobby);
    client->replica = replica_create(&(ViewDef){.rules = game->rules,
                                                .map = game->map,
                                                .lineup = lobby_lineup(&game->lobby),
                                                .team = game_team_of(game, client->role.player),
                                                .player = client->role.player});
    return true;
}

static bool take_snapshot(Client *client, const Envelope *envelope, Error *error) {
    if (envelope->channel == BY_DATAGRAM) {
        if (client->phase != CLIENT_PLAYING || client->reconnecting) {
            return true; // it overtook the first tick, and counts as lost
        }
        client->receipt_due = true;
    }
    client->phase = CLIENT_PLAYING;
    restore(client);
    return replica_handle(client->replica, envelope->message, error);
}

static bool is_in_turn(const Client *client, const Envelope *envelope) {
    const Message *message = envelope->message;
    switch (message->kind) {
    case MESSAGE_WELCOME:
        return !client->welcomed;
    case MESSAGE_REJECTION:
    case MESSAGE_GOODBYE:
        return true;
    case MESSAGE_START:
        return is_in(client) && client->loaded && !client->briefing_waits && !client->entered;
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
    case MESSAGE_SNAPSHOT:
        return client->entered || envelope->channel == BY_DATAGRAM;
    case MESSAGE_RESULT:
        return client->phase == CLIENT_PLAYING;
    default:
        return client->welcomed;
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
        if (client->phase != CLIENT_ENDED) {
            refuse(client, message->rejection.cause, message->rejection.reason);
        }
        return true;
    case MESSAGE_LOBBY:
        return take_briefing(client, &message->briefing, error);
    case MESSAGE_PIECE:
        return depot_take_piece(client->depot, &message->piece, error) &&
               follow_briefing(client, error);
    case MESSAGE_WELCOME:
        take_welcome(client, &message->welcome);
        return true;
    case MESSAGE_START:
        return start(client, message->start, error);
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
        return replica_handle(client->replica, message, error);
    case MESSAGE_SNAPSHOT:
        return take_snapshot(client, envelope, error);
    default:
        if (!network_handle(client->network, envelope, error)) {
            return false;
        }
        if (message->kind == MESSAGE_RESULT) {
            client->phase = CLIENT_ENDED;
            client->entered = false;
        }
        return true;
    }
}

static void forget_line(Client *client) {
    client->server = NULL;
    client->welcomed = client->entered = client->briefing_waits = false;
    client->wanted = client->loaded = 0;
}

// A line could not be made, or has dropped.
static void suffer(Client *client, const char *cause) {
    if (!is_in(client) || !*client->address) {
        fail(client, cause);
        return;
    }
    uint64_t now = uv_now(client->def.loop);
    bool relapse = client->restored_ms && now - client->restored_ms < STEADY_MS;
    if (!client->reconnecting && !relapse) {
        client->give_up_ms =
            now + (client->def.reconnect_ms ? client->def.reconnect_ms : RECONNECT_MS);
    }
    client->redial_ms = client->reconnecting || relapse ? now + REDIAL_MS : now;
    if (!client->reconnecting) {
        error_set(&client->outage, "%s", cause);
    }
    client->reconnecting = client->changed = true;
}

static void on_lost(void *user, Peer *peer) {
    Client *client = user;
    forget_line(client);
    client->changed = true;
    Rejection rejection = client->visitor ? visitor_rejection(client->visitor) : REJECTION_NONE;
    if (rejection != REJECTION_NONE) {
        refuse(client, rejection, peer->cause.message);
    } else if (client->phase < CLIENT_ENDED) {
        suffer(client, peer->cause.message);
    }
}

static void dial(Client *client);

// The network settles at each of its beats, which is timer enough.
static void reconnect(Client *client) {
    uint64_t now = uv_now(client->def.loop);
    if (client->server || now < client->redial_ms) {
        return;
    }
    if (client->route) {
        route_cancel(client->route);
        client->route = NULL;
    }
    client->changed = true;
    if (now >= client->give_up_ms) {
        fail(client, client->outage.message);
        return;
    }
    client->redial_ms = now + DIAL_PATIENCE_MS;
    client->hello.observe = client->role.player == PLAYER_NONE;
    dial(client);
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
    if (client->reconnecting) {
        reconnect(client);
    } else if (client->phase == CLIENT_PLAYING) {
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
    peer_send(client->server, &(Message){.kind = MESSAGE_HELLO, .hello = client->hello});
    peer_flush(client->server);
}

static void on_dialled(void *user, Transport *transport, const char *cause) {
    Client *client = user;
    client->route = NULL;
    if (transport) {
        greet(client, visitor_secure(client->visitor, transport));
    } else {
        suffer(client, cause);
    }
}

static void dial(Client *client) {
    client->route = route_start(&(RouteDef){.loop = client->def.loop,
                                            .invite = &client->invite,
                                            .identity = visitor_identity(client->visitor),
                                            .found = on_dialled,
                                            .user = client});
}

static void visit(Client *client, const ClientDef *def) {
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
        dial(client);
    } else {
        fail(client, error.message);
    }
}

Client *client_create(const ClientDef *def) {
    Client *client = NEW(Client);
    client->def = *def;
    client->def.name = client->def.address = client->def.password = NULL;
    client->hello = (Hello){.version = PROTOCOL_VERSION, .observe = def->observe};
    client->role.player = PLAYER_NONE;
    client->depot = depot_create(def->content, def->caches && !def->transport);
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
        visit(client, def);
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
        if (client->welcomed) {
            peer_send(client->server, &(Message){.kind = MESSAGE_LEAVE});
        }
        peer_drop(client->server, !client->welcomed, "they quit");
    }
    network_destroy(client->network, NETWORK_LINGER_MS);
    visitor_destroy(client->visitor);
    datagram_socket_close(client->socket);
    replica_destroy(client->replica);
    game_free(&client->game);
    depot_destroy(client->depot);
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

Progress client_progress(const Client *client) {
    return client->wanted ? depot_progress(client->depot) : (Progress){0};
}

uint32_t client_reconnect_seconds(const Client *client) {
    uint64_t now = MIN(uv_now(client->def.loop), client->give_up_ms);
    return client->reconnecting ? (uint32_t)((client->give_up_ms - now) / 1000 + 1) : 0;
}

const Catalogue *client_catalogue(const Client *client) {
    return &client->game.catalogue;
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
    return client->role.player;
}

Pace client_pace(const Client *client) {
    return client->game.pace;
}

bool client_is_host(const Client *client) {
    return client->role.host;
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

bool client_can_return_to_lobby(const Client *client) {
    return client->phase == CLIENT_ENDED && client->briefing_waits && has_content(client);
}

void client_return_to_lobby(Client *client) {
    if (!client_can_return_to_lobby(client)) {
        return;
    }
    replica_destroy(client->replica);
    client->replica = NULL;
    client->game.started = client->game.ended = false;
    client->hello.resume = 0;
    client->phase = CLIENT_LOBBY;
    client->changed = true;
    peer_send(client->server, &(Message){.kind = MESSAGE_BACK});
    Error error;
    if (!follow_briefing(client, &error)) {
        fail(client, error.message);
    }
}
