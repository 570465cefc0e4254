// A line that drops is dialled again for a while. To the server that is a new connection, which it
// knows by its key and name; it briefs us and starts our match afresh, into the same view.
#include <string.h>

#include "net/client_private.h"

enum {
    RECONNECT_MS = 120000,
    REDIAL_MS = 500,
    DIAL_PATIENCE_MS = 10000,
    STALLED_MS = 1500, // even an idle server pings once a second
    STEADY_MS = 10000, // a line that drops again sooner is not dialled at once
    OVERDRAWN_MS = 1000 * ALLOWANCE_MOST / ALLOWANCE_A_SECOND,
};

void client_fail(Client *client, const char *cause) {
    if (*client->address) {
        error_set(&client->error, "%s %s: %s",
                  client_is_in(client) ? "disconnected from" : "cannot join", client->address,
                  cause);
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

void client_refuse(Client *client, Rejection rejection, const char *reason) {
    client_fail(client, reason);
    client->phase = CLIENT_REFUSED;
    client->rejection = rejection;
}

void client_take_welcome(Client *client, const Welcome *welcome) {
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

void client_note_restored(Client *client) {
    if (client->reconnecting) {
        client->reconnecting = false;
        client->restored_ms = uv_now(client->def.loop);
    }
}

static void forget_line(Client *client) {
    keeper_give_up(client->keeper);
    client->server = NULL;
    client->welcomed = client->entered = client->briefing_waits = false;
    client->wanted = client->loaded = 0;
}

// A line could not be made, or has dropped.
static void suffer(Client *client, const char *cause) {
    if (!client_is_in(client) || !*client->address) {
        client_fail(client, cause);
        return;
    }
    uint64_t now = uv_now(client->def.loop);
    bool relapse = client->restored_ms && now - client->restored_ms < STEADY_MS;
    if (!client->reconnecting) {
        error_set(&client->outage, "%s", cause);
        client->give_up_ms =
            now + (client->def.reconnect_ms ? client->def.reconnect_ms : RECONNECT_MS);
    }
    client->redial_ms = client->reconnecting || relapse ? now + REDIAL_MS : now;
    if (strstr(cause, TOO_MANY_MESSAGES)) {
        client->redial_ms = now + OVERDRAWN_MS;
    }
    client->reconnecting = client->changed = true;
}

void client_lose_line(void *user, Peer *peer) {
    Client *client = user;
    forget_line(client);
    client->changed = true;
    Rejection rejection = client->visitor ? visitor_rejection(client->visitor) : REJECTION_NONE;
    if (rejection != REJECTION_NONE) {
        client_refuse(client, rejection, peer->cause.message);
    } else if (client->phase < CLIENT_ENDED) {
        suffer(client, peer->cause.message);
    }
}

void client_greet(Client *client, Transport *transport) {
    client->server = network_add(client->network, transport, FROM_SERVER);
    peer_send(client->server, &(Message){.kind = MESSAGE_HELLO, .hello = client->hello});
    peer_flush(client->server);
}

static void on_dialled(void *user, Transport *transport, const char *cause) {
    Client *client = user;
    client->route = NULL;
    if (transport) {
        client_greet(client, visitor_secure(client->visitor, transport));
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

// The network settles at each of its beats, which is timer enough.
void client_reconnect(Client *client) {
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
        client_fail(client, client->outage.message);
        return;
    }
    client->redial_ms = now + DIAL_PATIENCE_MS;
    client->hello.observe = client->role.player == PLAYER_NONE;
    dial(client);
}

void client_visit(Client *client, const ClientDef *def) {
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
        client_fail(client, error.message);
    }
}

bool client_is_stalled(const Client *client) {
    return client_is_in(client) && *client->address &&
           uv_now(client->def.loop) - client->heard_ms >= STALLED_MS;
}

uint32_t client_reconnect_seconds(const Client *client) {
    uint64_t now = MIN(uv_now(client->def.loop), client->give_up_ms);
    return client->reconnecting ? (uint32_t)((client->give_up_ms - now) / 1000 + 1) : 0;
}
