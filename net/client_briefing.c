// A briefing is accepted only once its rules and map are here, so the lobby that a client shows
// always fits the map that it has.
#include <string.h>

#include "net/client_private.h"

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
    client_note_restored(client);
    if ((client->ready || client->def.always_ready) && is_awaited(client)) {
        peer_send(client->server, &(Message){.kind = MESSAGE_READY, .ready = true});
    }
    client->ready = false;
}

// Asks for what the briefing needs, and accepts it when all is here.
bool client_follow_briefing(Client *client, Error *error) {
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

bool client_take_briefing(Client *client, const Briefing *briefing, Error *error) {
    client->briefing = *briefing;
    client->briefing_waits = true;
    if (briefing->offer.serial != client->wanted) {
        client->wanted = briefing->offer.serial;
        if (!depot_want(client->depot, &briefing->offer, error)) {
            return false;
        }
    }
    return client_follow_briefing(client, error);
}

static void send_wish(Client *client) {
    if (keeper_wish(client->keeper) > 0) {
        peer_send(client->server,
                  &(Message){.kind = MESSAGE_WISH, .wish = keeper_wish(client->keeper)});
    }
}

static Replica *create_replica(const Client *client) {
    const Game *game = &client->game;
    return replica_create(&(ViewDef){.rules = depot_rules(client->depot),
                                     .map = game->map,
                                     .lineup = lobby_lineup(&game->lobby),
                                     .team = game_team_of(game, client->role.player),
                                     .player = client->role.player});
}

bool client_has_new_rules(const Client *client) {
    return client->def.transport && client->replica && !client->briefing_waits &&
           (client->incoming || depot_rules(client->depot) != client->game.rules);
}

void client_take_up_new_rules(Client *client) {
    if (client->incoming) {
        keeper_end(client->keeper, replica_view(client->replica), NULL);
        replica_destroy(client->outgoing);
        client->outgoing = client->replica;
        client->replica = client->incoming;
        client->incoming = NULL;
        client->game.rules = view_def(replica_view(client->replica))->rules;
        keeper_begin(client->keeper, &client->game,
                     game_team_of(&client->game, client->role.player));
    }
}

bool client_take_start(Client *client, uint64_t match, Error *error) {
    Game *game = &client->game;
    client->entered = true;
    client->hello.resume = match;
    client->camera_sent = (CellRect){0};
    if (client_has_new_rules(client)) {
        replica_destroy(client->incoming);
        client->incoming = create_replica(client);
        return true;
    }
    if (client->replica) {
        replica_restart(client->replica);
        send_wish(client);
        return true;
    }
    const Map *map = depot_arrange_map(client->depot, &game->lobby, error);
    if (!map) {
        return false;
    }
    game->map = map;
    game->started = true;
    renumber_starts(&game->lobby);
    client->replica = create_replica(client);
    keeper_begin(client->keeper, game, game_team_of(game, client->role.player));
    send_wish(client);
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
    news_clear(&client->news);
    client_forget_scripts(client);
    client->game.started = client->game.ended = false;
    client->game.bulletin = (Bulletin){0};
    client->hello.resume = 0;
    client->phase = CLIENT_LOBBY;
    client->changed = true;
    peer_send(client->server, &(Message){.kind = MESSAGE_BACK});
    Error error;
    if (!client_follow_briefing(client, &error)) {
        client_fail(client, error.message);
    }
}
