#include <string.h>

#include "net/backlog.h"
#include "net/client_private.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    CAMERA_PERIOD_MS = 100
};

static Replica *receiver(const Client *client) {
    return client->incoming ? client->incoming : client->replica;
}

static bool take_snapshot(Client *client, const Envelope *envelope, Error *error) {
    if (envelope->channel == BY_DATAGRAM) {
        if (client->phase != CLIENT_PLAYING || client->reconnecting) {
            return true; // it overtook the first tick, and counts as lost
        }
        client->receipt_due = true;
    }
    client->phase = CLIENT_PLAYING;
    client_note_restored(client);
    client_take_up_new_rules(client);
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
        return client_is_in(client) && client->loaded && !client->briefing_waits &&
               (!client->entered || client_has_new_rules(client));
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
    case MESSAGE_SNAPSHOT:
        return client->entered || envelope->channel == BY_DATAGRAM;
    case MESSAGE_RESULT:
        return client->phase == CLIENT_PLAYING;
    case MESSAGE_QUESTION:
        return client->entered;
    default:
        return client->welcomed;
    }
}

static void pass_on(Client *client, const Message *message) {
    if (client->def.hear) {
        client->def.hear(client->def.lender, client, message);
    }
}

// The view moves on to the newest tick, and into the replay.
static void follow_replica(Client *client) {
    replica_advance(client->replica);
    if (client->phase == CLIENT_PLAYING) {
        News *news = replica_news(client->replica);
        keeper_watch(client->keeper, replica_view(client->replica), news);
        backlog_add(&client->news, news);
        news_clear(news);
    }
}

static bool handle(void *user, const Envelope *envelope, Error *error) {
    Client *client = user;
    const Message *message = envelope->message;
    if (!is_in_turn(client, envelope)) {
        return error_set(error, "a \"%s\" message out of turn", message_info(message->kind)->name);
    }
    client->heard_ms = uv_now(client->def.loop);
    if (message->kind == MESSAGE_POLL || message->kind == MESSAGE_QUESTION ||
        message->kind == MESSAGE_RELEASE) {
        pass_on(client, message); // and nothing of them stays here
        return true;
    }
    client->changed = true;
    switch (message->kind) {
    case MESSAGE_REJECTION:
        if (client->phase != CLIENT_ENDED) {
            client_refuse(client, message->rejection.cause, message->rejection.reason);
        }
        return true;
    case MESSAGE_LOBBY:
        return client_take_briefing(client, &message->briefing, error);
    case MESSAGE_PIECE:
        return depot_take_piece(client->depot, &message->piece, error) &&
               client_follow_briefing(client, error);
    case MESSAGE_WELCOME:
        client_take_welcome(client, &message->welcome);
        pass_on(client, message);
        return true;
    case MESSAGE_ASIDE:
    case MESSAGE_CHALK:
        client_take_from_script(client, message);
        return true;
    case MESSAGE_RECORD:
        return keeper_take_part(client->keeper, &message->record, error);
    case MESSAGE_START:
        return client_take_start(client, message->start, error);
    case MESSAGE_CHANGES:
    case MESSAGE_STANDING:
        return replica_handle(receiver(client), message, error);
    case MESSAGE_SNAPSHOT:
        return take_snapshot(client, envelope, error);
    default:
        if (!network_handle(client->network, envelope, error)) {
            return false;
        }
        if (message->kind == MESSAGE_RESULT) {
            follow_replica(client);
            keeper_end(client->keeper, replica_view(client->replica), &client->game.result);
            client->phase = CLIENT_ENDED;
            client->entered = false;
            pass_on(client, message);
        }
        return true;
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
    if (client->reconnecting) {
        client_reconnect(client);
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
            follow_replica(client);
        }
        if (client->def.changed) {
            client->def.changed(client->def.user); // last, as it may destroy us
        }
    }
}

Client *client_create(const ClientDef *def) {
    Client *client = NEW(Client);
    client->def = *def;
    client->def.name = client->def.address = client->def.password = NULL;
    client->hello = (Hello){.version = PROTOCOL_VERSION, .observe = def->observe};
    client->role.player = PLAYER_NONE;
    client->depot = depot_create(def->content, def->caches && !def->transport);
    client->keeper = keeper_create(def->replays);
    client->game = game_make();
    client->network = network_create(&(NetworkDef){.loop = def->loop,
                                                   .game = &client->game,
                                                   .handle = handle,
                                                   .lost = client_lose_line,
                                                   .settled = on_settled,
                                                   .user = client});
    if (!name_is_valid(def->name)) {
        client_refuse(client, REJECTION_NAME_INVALID, NAME_RULE);
        if (def->transport) {
            transport_close(def->transport, 0);
        }
        return client;
    }
    text_copy(client->hello.name, sizeof client->hello.name, def->name);
    if (def->transport) {
        client_greet(client, def->transport);
    } else {
        client_visit(client, def);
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
    keeper_end(client->keeper, client_view(client), NULL);
    keeper_destroy(client->keeper);
    news_free(&client->news);
    replica_destroy(client->replica);
    replica_destroy(client->incoming);
    replica_destroy(client->outgoing);
    client_forget_scripts(client);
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

const Catalogue *client_catalogue(const Client *client) {
    return &client->game.catalogue;
}

const Story *client_story(const Client *client) {
    return &client->game.story;
}

const Bulletin *client_bulletin(const Client *client) {
    return &client->game.bulletin;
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

const ReplayOutcome *client_replay(const Client *client) {
    return keeper_outcome(client->keeper);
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
    news_append(out, &client->news);
    news_clear(&client->news);
}

bool client_take_chat(Client *client, ChatLine *out) {
    if (client->game.chat.count == 0) {
        return false;
    }
    *out = client->game.chat.items[0];
    array_remove_range(&client->game.chat, 0, 1);
    return true;
}
