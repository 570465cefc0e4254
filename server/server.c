// The door decides who comes in, the roster keeps them, the hall has the lobby, and the sitting has
// the match. This file moves from the one to the other, and dispatch.c hands out their messages.
#include <inttypes.h>
#include <string.h>

#include "net/address.h"
#include "server/server_private.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum {
    RESULT_LINGER_MS = 5000,
    OWNER_LINGER_MS = 100, // somebody at a window is waiting
};

static const Patience DEFAULT_PATIENCE = {
    .grace = 20 * TICKS_PER_SECOND, .deserted_ms = 120000, .loading_ms = 30000, .pause_ms = 60000};

static const Rate STRANGER_LINES = {.a_second = 1, .at_once = 20};

static void dismiss_all(Server *server, const char *for_owner, const char *for_others) {
    const PeerArray *peers = network_peers(server->network);
    for (uint32_t i = 0; i < peers->count; i++) {
        if (peers->items[i]->transport->local) {
            peer_drop(peers->items[i], true, "%.*s", (int)strcspn(for_owner, "\n"), for_owner);
        } else {
            peer_reject(peers->items[i], REJECTION_CLOSED, for_others);
        }
    }
    server->over = true;
}

// The cause may name the owner's files, so others are not told it.
static void fail(Server *server, const Error *error) {
    server->failed = true;
    server->error = *error;
    dismiss_all(server, error->message, "the match failed on the server");
}

static void publish_result(Server *server, MatchResult result) {
    result.closing = server->stopping;
    result.hosts = broker_conclude(server->broker);
    for (PlayerId player = 0; player < result.player_count; player++) {
        PlayerResult *entry = &result.players[player];
        text_copy(entry->name, NAME_SIZE, server->game.lobby.seats[player].name);
    }
    // First, so that whoever hears of the end finds the file there.
    const char *path = server->hall.plan->result_path;
    server->failed |= path && !result_write(&result, path, &server->error);
    if (server->def.concluded) {
        server->def.concluded(server->def.user, &result);
    }
    for (uint32_t i = 0; i < server->roster.members.count; i++) {
        Member *member = server->roster.members.items[i];
        if (member->replicator) {
            member_conclude(member, &result);
        } else if (!member->lingers) {
            peer_reject(member->peer, REJECTION_MATCH_OVER, "the match has just ended");
        }
    }
    server->game.ended = true;
}

static void reopen(Server *server) {
    sitting_destroy(server->sitting);
    server->sitting = NULL;
    door_set_match(&server->door, 0);
    server->game.pace = (Pace){.speed = server->game.pace.speed, .pauser = PLAYER_NONE};
    network_broadcast(server->network, &(Message){.kind = MESSAGE_PACE, .pace = server->game.pace});
    Error error;
    if (hall_reopen(&server->hall, &error)) {
        log_print(server->def.log, LOG_INFO, "the lobby is open for the next match");
    } else {
        fail(server, &error);
    }
}

static void take_report(Server *server, Report *report) {
    server->reported_ms = uv_now(server->def.loop);
    tick_tally_merge(&server->ticks, &report->ticks);
    server->failed |= !saving_take_report(server, report, &server->error);
    if (report->failed) {
        fail(server, &report->error);
        return;
    }
    sitting_take_report(server->sitting, report);
    if (server->def.profiles) {
        mailbox_take(server->def.profiles, &(TickProfile){0}, 0);
        mailbox_post(server->def.profiles, &report->profile, 0);
    }
    if (report->last) {
        server->failed |= !recording_conclude(server, report, &server->error);
        publish_result(server, report->result);
        server->over = server->failed || server->stopping || !server->def.repeats;
    }
}

// One at a time, so that a fast match does not keep the loop from its sockets.
static void on_bell(uv_async_t *bell) {
    Server *server = bell->data;
    Report *report = server->sitting ? worker_take_report(sitting_worker(server->sitting)) : NULL;
    if (report) {
        if (!revision_take_report(server, report)) {
            take_report(server, report);
        }
        worker_give_back(sitting_worker(server->sitting), report);
        Error error;
        if (!revision_resume(server, &error)) {
            fail(server, &error);
        }
        uv_async_send(bell);
    }
    saving_beat(server);
    if (server->game.ended && !server->over) {
        reopen(server);
    }
}

static void ring(void *user) {
    uv_async_send(user);
}

static bool has_people(const Lobby *lobby) {
    bool any = false;
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        any |= lobby->seats[player].kind == SEAT_PERSON;
    }
    return any;
}

static void start(Server *server) {
    hall_close(&server->hall);
    saving_begin_match(server);
    recording_stop_handing_out(server);
    server->needs_audience =
        server->game.lobby.resumed ? has_people(&server->game.lobby) : server->def.people > 0;
    bool alone = server->owned && !server->def.gate && !server->def.flat_out;
    const AiLines *lines = broker_open(server->broker, server->hall.plan, alone);
    if (alone) {
        revision_begin(server);
    }
    Error error;
    server->sitting =
        sitting_start(&(SittingDef){.roster = &server->roster,
                                    .worker = {.plan = server->hall.plan,
                                               .flat_out = server->def.flat_out,
                                               .drafts_last = saving_wants_last(server),
                                               .profiled = server->def.profiles != NULL,
                                               .lines = lines,
                                               .replays = recording_place(server),
                                               .wake = ring,
                                               .user = &server->bell},
                                    .grace = server->def.patience.grace,
                                    .pause_ms = server->def.patience.pause_ms},
                      &error);
    if (!server->sitting) {
        fail(server, &error);
        return;
    }
    server->matches++;
    server->reported_ms = uv_now(server->def.loop);
    door_set_match(&server->door, sitting_name(server->sitting));
    log_print(server->def.log, LOG_INFO, "the match has started on %s, with seed %" PRIu64,
              server->game.map->name, server->hall.plan->seed);
}

// What one party has chosen does not bind the next.
static void tidy_lobby(Server *server) {
    Error error;
    door_unbar(&server->door);
    if (server->hall.edited && !hall_open(&server->hall, &error)) {
        fail(server, &error);
    }
}

static bool may_log_stranger(Server *server) {
    return throttle_allow(&server->stranger_lines, STRANGER_LINES, 1, uv_now(server->def.loop));
}

static void log_stranger(Server *server, const Peer *peer) {
    if (server->unlogged_strangers > 0 || !may_log_stranger(server)) {
        server->unlogged_strangers++;
        return;
    }
    char address[ADDRESS_TEXT_SIZE];
    address_format(&peer->transport->address, address);
    log_print(server->def.log, LOG_INFO, "dropped %s: %s", address, peer->cause.message);
}

static void log_other_strangers(Server *server) {
    if (server->unlogged_strangers > 0 && (server->over || may_log_stranger(server))) {
        log_print(server->def.log, LOG_INFO, "and %u more were dropped",
                  server->unlogged_strangers);
        server->unlogged_strangers = 0;
    }
}

static void on_lost(void *user, Peer *peer) {
    Server *server = user;
    Member *member = peer->owner;
    if (peer->transport->local) {
        server_stop(server);
    } else if (!member) {
        log_stranger(server, peer);
    }
    if (!member) {
        return;
    }
    PlayerId player = member_player(member);
    bool for_good = member->farewell != CHAT_DROPPED;
    door_note_leaving(&server->door, member);
    roster_remove(&server->roster, member);
    if (server->over || server->stopping) {
        return;
    }
    if (server->sitting) {
        sitting_note_absence(server->sitting, player, for_good);
    } else if (!server->roster.host) {
        tidy_lobby(server);
    }
}

// AIs that were set to play by themselves need no audience.
static void stop_if_deserted(Server *server) {
    uint64_t now = uv_now(server->def.loop);
    if (server->roster.members.count > 0 || !server->needs_audience) {
        server->attended_ms = now;
    } else if (!door_expects_somebody(&server->door) ||
               now - server->attended_ms >= server->def.patience.deserted_ms) {
        worker_stop(sitting_worker(server->sitting));
    }
}

// A server that has resumed by itself has nobody to decide that somebody is not coming.
static void give_up_waiting(Server *server) {
    uint64_t now = uv_now(server->def.loop);
    if (!has_people(&server->game.lobby)) {
        server->attended_ms = now;
    } else if (now - server->attended_ms >= server->def.patience.deserted_ms) {
        hall_mind_absentees(&server->hall);
    }
}

static void start_if_ready(Server *server) {
    static const char NOTICE[] = "the match cannot start with everybody on one team";
    const Lobby *lobby = &server->game.lobby;
    const Member *host = server->roster.host;
    bool ready = !server->awaits_owner && !broker_is_measuring(server->broker) &&
                 lobby_is_ready(lobby) && !(host && roster_is_loading(&server->roster, host));
    bool can_end = lobby_has_enemies(lobby) || lobby->scripted || server->hall.options->limited;
    if (ready && can_end) {
        start(server);
    } else if (ready && !server->lacks_enemies) {
        server_say(server, NOTICE);
        log_print(server->def.log, LOG_INFO, "%s", NOTICE);
    }
    server->lacks_enemies = ready && !can_end;
}

// The network settles at each of its beats, which is timer enough.
static void on_settled(void *user) {
    Server *server = user;
    if (!server->over) {
        broker_beat(server->broker, server->hall.plan);
    }
    if (!server->over && server->hall.awaits_resumption && !server->owned) {
        give_up_waiting(server);
    }
    if (!server->over && !server->sitting) {
        start_if_ready(server);
    }
    if (!server->over) {
        roster_share_pings(&server->roster);
        roster_share_lobby(&server->roster);
        roster_drop_stalled(&server->roster, server->def.patience.loading_ms);
    }
    if (!server->over && server->sitting) {
        sitting_beat(server->sitting);
        revision_beat(server);
        stop_if_deserted(server);
    }
    log_other_strangers(server);
    bool owing = recording_hand_out(server);
    if (server->over && !owing && !server->told) {
        server->told = true;
        server->def.finished(server->def.user); // last, as it may destroy us
    }
}

static void on_arrival(void *user, Transport *transport) {
    Server *server = user;
    network_add(server->network, transport, FROM_STRANGER);
}

static Patience with_defaults(Patience given) {
    return (Patience){given.grace ? given.grace : DEFAULT_PATIENCE.grace,
                      given.deserted_ms ? given.deserted_ms : DEFAULT_PATIENCE.deserted_ms,
                      given.loading_ms ? given.loading_ms : DEFAULT_PATIENCE.loading_ms,
                      given.pause_ms ? given.pause_ms : DEFAULT_PATIENCE.pause_ms};
}

// What came with a save was for that match alone.
static bool open_hall(Hall *hall, const ServerDef *def, Error *error) {
    MatchOptions first = *def->options, usual = first;
    uint8_t people = def->people;
    if (first.load) {
        usual.load = usual.ai = NULL;
        hall->people = people == 0 || people == PEOPLE_AS_SAVED ? 2 : people;
    }
    if (def->resume) {
        first.load = def->resume;
        first.ai = NULL;
        people = PEOPLE_AS_SAVED;
    }
    hall->options = match_options_copy(&usual);
    return first.load ? hall_resume(hall, &first, people, error) : hall_open(hall, error);
}

Server *server_create(const ServerDef *def, Error *error) {
    Server *server = NEW(Server);
    server->def = *def;
    server->def.patience = with_defaults(def->patience);
    server->game = game_make();
    server->game.pace.speed = def->speed ? def->speed : SPEED_NORMAL;
    server->roster = (Roster){.loop = def->loop, .game = &server->game, .log = def->log};
    door_init(&server->door, &server->roster, def->bans);
    server->hall = (Hall){.roster = &server->roster,
                          .people = def->people,
                          .permits[PERMIT_SPECTATORS] = true,
                          .lists_maps = def->gate != NULL};
    if (def->permits) {
        memcpy(server->hall.permits, def->permits, sizeof server->hall.permits);
    }
    if (!open_hall(&server->hall, def, error)) {
        hall_free(&server->hall);
        free(server);
        return NULL;
    }
    uv_async_init(def->loop, &server->bell, on_bell);
    server->bell.data = server;
    server->broker = broker_create(&server->roster, ring, &server->bell);
    server->network = server->roster.network = network_create(&(NetworkDef){.loop = def->loop,
                                                                            .game = &server->game,
                                                                            .handle = server_handle,
                                                                            .lost = on_lost,
                                                                            .settled = on_settled,
                                                                            .user = server});
    if (def->gate) {
        gate_listen(def->gate, on_arrival, server);
        gate_favour(def->gate, door_knows_origin, &server->door);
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
        gate_favour(server->def.gate, NULL, NULL);
    }
    uint32_t linger_ms = server->game.ended ? RESULT_LINGER_MS : NETWORK_LINGER_MS;
    broker_hang_up(server->broker);
    sitting_destroy(server->sitting);
    revision_free(&server->revision);
    saving_free(server);
    recording_stop_handing_out(server);
    broker_destroy(server->broker);
    roster_free(&server->roster);
    network_destroy(server->network,
                    server->owned && server->stopping ? OWNER_LINGER_MS : linger_ms);
    door_free(&server->door);
    hall_free(&server->hall);
    game_free(&server->game);
    uv_close((uv_handle_t *)&server->bell, on_closed);
}

void server_expect_owner(Server *server, Transport *transport) {
    server->owned = server->awaits_owner = true;
    on_arrival(server, transport);
}

void server_stop(Server *server) {
    server->stopping = true;
    if (server->sitting) {
        worker_stop(sitting_worker(server->sitting));
    } else if (!server->over) {
        dismiss_all(server, "the server has stopped", "the server has stopped");
    }
}

bool server_succeeded(const Server *server, Error *error) {
    return !server->failed || error_set(error, "%s", server->error.message);
}
