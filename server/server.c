#include "server/server.h"

#include <inttypes.h>
#include <string.h>

#include "net/address.h"
#include "server/roster.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    RESULT_LINGER_MS = 5000
};

struct Server {
    ServerDef def;
    Game game;
    MatchPlan *plan;
    Network *network;
    Roster roster;
    Worker *worker;
    uv_async_t bell; // the worker rings it
    bool awaits_host;
    bool over, told;
    bool failed;
    Error error;
};

static void dismiss_all(Server *server, const char *for_host, const char *for_others) {
    const PeerArray *peers = network_peers(server->network);
    for (uint32_t i = 0; i < peers->count; i++) {
        const char *cause = peers->items[i]->transport->local ? for_host : for_others;
        peer_drop(peers->items[i], true, "%.*s", (int)strcspn(cause, "\n"), cause);
    }
    server->over = true;
}

// The cause may name the host's files, so others are not told it.
static void fail(Server *server, const Error *error) {
    server->failed = true;
    server->error = *error;
    dismiss_all(server, error->message, "the match failed on the server");
}

static void conclude(Server *server, const MatchResult *result) {
    Game *game = &server->game;
    game->ended = server->over = true;
    game->result = *result;
    for (PlayerId player = 0; player < result->player_count; player++) {
        PlayerResult *entry = &game->result.players[player];
        text_copy(entry->name, NAME_SIZE, game->lobby.seats[player].name);
        if (*entry->error) {
            log_print(server->def.log, LOG_WARNING, "the AI in seat %d failed: %s", player + 1,
                      entry->error);
        }
    }
    // First, so that whoever hears of the end finds the file there.
    const char *path = server->plan->result_path;
    server->failed = path && !result_write(&game->result, path, &server->error);
    network_broadcast(server->network, &(Message){.kind = MESSAGE_RESULT, .result = game->result});
}

static void take_report(Server *server, const Report *report) {
    if (report->failed) {
        fail(server, &report->error);
        return;
    }
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        member_update(server->roster.members.items[i], report, uv_now(server->def.loop));
    }
    if (server->def.profiles) {
        mailbox_take(server->def.profiles, &(TickProfile){0}, 0);
        mailbox_post(server->def.profiles, &report->profile, 0);
    }
    if (report->last) {
        conclude(server, &report->result);
    }
}

// One at a time, so that a fast match does not keep the loop from its sockets.
static void on_bell(uv_async_t *bell) {
    Server *server = bell->data;
    Report *report = server->worker ? worker_take_report(server->worker) : NULL;
    if (report) {
        take_report(server, report);
        worker_give_back(server->worker, report);
        uv_async_send(bell);
    }
}

static void ring(void *user) {
    uv_async_send(user);
}

static void start(Server *server) {
    bool open_to_watch = server->def.gate && roster_takes_late_spectators(&server->roster);
    uint32_t watched = open_to_watch ? 1U << TEAM_ALL : 0;
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        watched |= 1U << server->roster.members.items[i]->team;
    }
    Error error;
    server->worker = worker_start(&(WorkerDef){.plan = server->plan,
                                               .watched = watched,
                                               .pace = server->game.pace,
                                               .flat_out = server->def.flat_out,
                                               .profiled = server->def.profiles != NULL,
                                               .wake = ring,
                                               .user = &server->bell},
                                  &error);
    if (!server->worker) {
        fail(server, &error);
        return;
    }
    server->game.started = true;
    network_broadcast(server->network, &(Message){.kind = MESSAGE_START});
    log_print(server->def.log, LOG_INFO, "the match has started on %s, with seed %" PRIu64,
              server->game.map->name, server->plan->seed);
}

static void take_order(Server *server, PlayerId player, const Message *message) {
    if (message->kind == MESSAGE_RESIGN) {
        worker_resign(server->worker, player);
    } else {
        worker_command(server->worker, player,
                       &(Command){.order = message->command.order,
                                  .queue = message->command.queue,
                                  .things = message->command.things.items,
                                  .thing_count = message->command.things.count});
    }
}

static bool handle(void *user, const Envelope *envelope, Error *error) {
    Server *server = user;
    const Message *message = envelope->message;
    Member *member = envelope->peer->owner;
    if (server->over) {
        return true;
    }
    switch (message->kind) {
    case MESSAGE_HELLO:
        if (roster_admit(&server->roster, envelope->peer, &message->hello) && server->worker) {
            peer_send(envelope->peer, &(Message){.kind = MESSAGE_START});
        }
        return true;
    case MESSAGE_SAY:
        log_print(server->def.log, LOG_INFO, "<%s> %s", member->name, message->say);
        roster_announce(&server->roster, CHAT_SAID, member, message->say);
        return true;
    case MESSAGE_COMMAND:
    case MESSAGE_RESIGN:
        if (!server->worker) {
            return error_set(error, "an order before the start");
        }
        take_order(server, envelope->sender.player, message);
        return true;
    case MESSAGE_CAMERA:
        replicator_set_camera(member->replicator, message->camera);
        return true;
    case MESSAGE_RECEIPT:
        replicator_take_receipt(member->replicator, &message->receipt);
        return true;
    case MESSAGE_READY:
        if (envelope->sender.ranks & FROM_HOST) {
            server->awaits_host = !message->ready;
        }
        break;
    case MESSAGE_PACE:
        if (server->worker) {
            worker_set_pace(server->worker, message->pace);
        }
        network_broadcast(server->network, message);
        break;
    default:
        break;
    }
    return network_handle(server->network, envelope, error);
}

static void on_lost(void *user, Peer *peer) {
    Server *server = user;
    if (peer->owner) {
        roster_remove(&server->roster, peer->owner);
    } else if (!peer->transport->local) {
        char address[ADDRESS_TEXT_SIZE];
        address_format(&peer->transport->address, address);
        log_print(server->def.log, LOG_INFO, "dropped %s: %s", address, peer->cause.message);
    }
    bool deserted = server->worker && server->def.people > 0 && server->roster.members.count == 0;
    if (peer->transport->local || deserted) {
        server_stop(server);
    } else if (server->worker && peer->sender.player != PLAYER_NONE) {
        worker_resign(server->worker, peer->sender.player);
    }
}

static void on_settled(void *user) {
    Server *server = user;
    if (!server->over) {
        roster_share_lobby(&server->roster);
        if (!server->worker && !server->awaits_host && lobby_is_ready(&server->game.lobby)) {
            start(server);
        }
    }
    if (server->over && !server->told) {
        server->told = true;
        server->def.finished(server->def.user); // last, as it may destroy us
    }
}

static void on_arrival(void *user, Transport *transport) {
    Server *server = user;
    network_add(server->network, transport, FROM_STRANGER);
}

Server *server_create(const ServerDef *def, Error *error) {
    Server *server = NEW(Server);
    server->def = *def;
    server->def.options = NULL;
    server->game = game_make();
    server->game.pace.speed = def->speed ? def->speed : SPEED_NORMAL;
    server->plan = plan_create(def->options, def->people, &server->game, error);
    if (!server->plan) {
        game_free(&server->game);
        free(server);
        return NULL;
    }
    uv_async_init(def->loop, &server->bell, on_bell);
    server->bell.data = server;
    server->network = network_create(&(NetworkDef){.loop = def->loop,
                                                   .game = &server->game,
                                                   .handle = handle,
                                                   .lost = on_lost,
                                                   .settled = on_settled,
                                                   .user = server});
    server->roster = (Roster){.network = server->network, .game = &server->game, .log = def->log};
    if (def->gate) {
        gate_listen(def->gate, on_arrival, server);
        network_use_datagrams(server->network, gate_datagrams(def->gate));
    }
    return server;
}

static void on_closed(uv_handle_t *handle) {
    free(handle->data);
}

void server_destroy(Server *server) {
    if (!server) {
        return;
    }
    if (server->def.gate) {
        gate_listen(server->def.gate, NULL, NULL);
    }
    worker_destroy(server->worker);
    roster_free(&server->roster);
    network_destroy(server->network, server->game.ended ? RESULT_LINGER_MS : NETWORK_LINGER_MS);
    plan_destroy(server->plan);
    game_free(&server->game);
    uv_close((uv_handle_t *)&server->bell, on_closed);
}

void server_expect_host(Server *server, Transport *transport) {
    server->awaits_host = true;
    on_arrival(server, transport);
}

void server_stop(Server *server) {
    if (server->worker) {
        worker_stop(server->worker);
    } else if (!server->over) {
        dismiss_all(server, "the server has stopped", "the server has stopped");
    }
}

const MatchResult *server_result(const Server *server) {
    return server->game.ended ? &server->game.result : NULL;
}

bool server_succeeded(const Server *server, Error *error) {
    return !server->failed || error_set(error, "%s", server->error.message);
}

void server_describe(const Server *server, Advert *advert) {
    advert_describe(advert, &server->game);
}
