#include "server/roster.h"

#include "net/address.h"
#include "shared/base/text.h"

void roster_free(Roster *roster) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        member_destroy(roster->members.items[i]);
    }
    array_free(&roster->members);
    array_free(&roster->content_bytes);
}

bool roster_takes_late_spectators(const Roster *roster) {
    SeatKind first = roster->game->lobby.seats[0].kind; // people's seats come first
    return first != SEAT_OPEN && first != SEAT_PERSON;
}

static Rejection judge(const Roster *roster, const Hello *hello, Error *reason) {
    const Lobby *lobby = &roster->game->lobby;
    if (hello->version != PROTOCOL_VERSION) {
        error_set(reason, "the server speaks protocol version %d, and the client version %u",
                  PROTOCOL_VERSION, hello->version);
        return REJECTION_VERSION;
    }
    if (!name_is_valid(hello->name)) {
        error_set(reason, NAME_RULE);
        return REJECTION_NAME_INVALID;
    }
    if (roster->game->started && !(hello->observe && roster_takes_late_spectators(roster))) {
        error_set(reason, "the match has already started");
        return REJECTION_STARTED;
    }
    if (lobby_has_name(lobby, hello->name)) {
        error_set(reason, "the name \"%s\" is taken", hello->name);
        return REJECTION_NAME_TAKEN;
    }
    if (hello->observe ? lobby->spectator_count == MAX_SPECTATORS
                       : lobby_open_seat(lobby) == PLAYER_NONE) {
        error_set(reason, "the match is full: there is no %s",
                  hello->observe ? "room for another spectator" : "open seat");
        return REJECTION_FULL;
    }
    return REJECTION_NONE;
}

static void list_spectators(Roster *roster) {
    Lobby *lobby = &roster->game->lobby;
    lobby->spectator_count = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *member = roster->members.items[i];
        if (member->team == TEAM_ALL) {
            text_copy(lobby->spectators[lobby->spectator_count++], NAME_SIZE, member->name);
        }
    }
    roster->game->lobby_changed = true;
}

static void welcome(Roster *roster, Peer *peer, PlayerId player) {
    Welcome welcome = {.player = player, .host = peer->transport->local};
    uint8_t ranks = player == PLAYER_NONE ? FROM_SPECTATOR : FROM_PLAYER;
    Sender sender = {welcome.host ? ranks | FROM_HOST : ranks, player};
    network_admit(roster->network, peer, sender);
    if (roster->content.kind != MESSAGE_CONTENT) {
        roster->content = game_content_message(roster->game, &roster->content_bytes);
    }
    peer_send(peer, &(Message){.kind = MESSAGE_WELCOME, .welcome = welcome});
    peer_send(peer, &roster->content);
    peer_send(peer, &(Message){.kind = MESSAGE_PACE, .pace = roster->game->pace});
}

Member *roster_admit(Roster *roster, Peer *peer, const Hello *hello) {
    Game *game = roster->game;
    Error reason;
    Rejection cause = judge(roster, hello, &reason);
    if (cause != REJECTION_NONE) {
        Message rejection = {.kind = MESSAGE_REJECTION, .rejection.cause = cause};
        text_copy(rejection.rejection.reason, REASON_SIZE, reason.message);
        peer_send(peer, &rejection);
        peer_drop(peer, false, "%s", reason.message);
        return NULL;
    }
    PlayerId player = hello->observe ? PLAYER_NONE : lobby_open_seat(&game->lobby);
    if (player != PLAYER_NONE) {
        game->lobby.seats[player].kind = SEAT_PERSON;
        text_copy(game->lobby.seats[player].name, NAME_SIZE, hello->name);
    }
    Member *member = member_create(peer, hello->name, game_team_of(game, player), game->map);
    array_push(&roster->members, member);
    list_spectators(roster);
    welcome(roster, peer, player);
    roster_share_lobby(roster);
    roster_announce(roster, CHAT_JOINED, member, "");

    char address[ADDRESS_TEXT_SIZE] = "this program";
    if (!peer->transport->local) {
        address_format(&peer->transport->address, address);
    }
    if (player == PLAYER_NONE) {
        log_print(roster->log, LOG_INFO, "%s joined from %s, to watch", member->name, address);
    } else {
        log_print(roster->log, LOG_INFO, "%s joined from %s, in seat %d", member->name, address,
                  player + 1);
    }
    return member;
}

void roster_remove(Roster *roster, Member *member) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        if (roster->members.items[i] == member) {
            array_remove_range(&roster->members, i, 1);
        }
    }
    PlayerId player = member->peer->sender.player;
    if (player != PLAYER_NONE) {
        Seat *seat = &roster->game->lobby.seats[player];
        seat->presence = PRESENCE_OUT;
        if (!roster->game->started) {
            *seat = (Seat){.kind = SEAT_OPEN, .team = seat->team};
        }
    }
    list_spectators(roster);
    roster_announce(roster, CHAT_LEFT, member, "");
    log_print(roster->log, LOG_INFO, "%s left: %s", member->name, member->peer->cause.message);
    member_destroy(member);
}

void roster_announce(Roster *roster, ChatKind kind, const Member *member, const char *text) {
    Message message = {.kind = MESSAGE_CHAT,
                       .chat = {.kind = kind, .player = member->peer->sender.player}};
    text_copy(message.chat.name, NAME_SIZE, member->name);
    text_copy(message.chat.text, CHAT_SIZE, text);
    network_broadcast(roster->network, &message);
}

void roster_share_lobby(Roster *roster) {
    Game *game = roster->game;
    if (game->lobby_changed) {
        game->lobby_changed = false;
        network_broadcast(roster->network, &(Message){.kind = MESSAGE_LOBBY, .lobby = game->lobby});
    }
}
