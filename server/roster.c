#include "server/roster.h"

#include "server/lobby/seating.h"
#include "shared/base/text.h"

enum {
    PING_PERIOD_MS = 4000,
    PING_STEP_MS = 10,
};

void roster_free(Roster *roster) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        member_destroy(roster->members.items[i]);
    }
    array_free(&roster->members);
    stock_free(&roster->stock);
}

Member *roster_find(const Roster *roster, const char *name) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        if (name_is_like(roster->members.items[i]->name, name)) {
            return roster->members.items[i];
        }
    }
    return NULL;
}

Member *roster_in_seat(const Roster *roster, PlayerId player) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        if (member_player(roster->members.items[i]) == player) {
            return roster->members.items[i];
        }
    }
    return NULL;
}

bool roster_would_see_twice(const Roster *roster, const Peer *peer, bool watching) {
    const Fingerprint *key = &peer->transport->key;
    if (roster->game->lobby.permits[PERMIT_SECOND_VIEW] || !fingerprint_is_set(key)) {
        return false;
    }
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Peer *other = roster->members.items[i]->peer;
        if (other != peer && fingerprint_equal(&other->transport->key, key) &&
            (other->sender.player == PLAYER_NONE) != watching) {
            return true;
        }
    }
    return false;
}

TeamId roster_team_of(const Roster *roster, const Member *member) {
    return game_team_of(roster->game, member_player(member));
}

static void send_catalogue(const Roster *roster) {
    if (roster->host) {
        peer_send(roster->host->peer,
                  &(Message){.kind = MESSAGE_CATALOGUE, .catalogue = roster->game->catalogue});
    }
}

static void send_story(const Roster *roster, const Member *member) {
    if (*roster->game->story.title) {
        peer_send(member->peer, &(Message){.kind = MESSAGE_STORY, .story = roster->game->story});
    }
}

static void choose_host(Roster *roster) {
    Member *host = roster->host;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        if (member_is_owner(member) || (!host && member_player(member) != PLAYER_NONE)) {
            host = member;
        }
    }
    if (host != roster->host) {
        roster->host = host;
        roster->game->lobby.host_ready = false;
        send_catalogue(roster);
    }
}

void roster_follow_lobby(Roster *roster) {
    Lobby *lobby = &roster->game->lobby;
    lobby->spectator_count = 0;
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        PlayerId player = seating_find(lobby, member);
        member_seat(member, player);
        if (player != PLAYER_NONE) {
            lobby->seats[player].loading = roster_is_loading(roster, member);
        } else if (lobby->spectator_count < MAX_SPECTATORS) {
            text_copy(lobby->spectators[lobby->spectator_count++], NAME_SIZE, member->name);
        }
    }
    choose_host(roster);
    text_copy(lobby->host, NAME_SIZE, roster->host ? roster->host->name : "");
    if (roster->host && member_player(roster->host) != PLAYER_NONE) {
        lobby->host_ready = lobby->seats[member_player(roster->host)].ready;
    }
    roster->game->lobby_changed = true;
}

bool roster_is_hushed(const Roster *roster, const Member *member) {
    const Game *game = roster->game;
    bool people_play = false;
    for (PlayerId player = 0; player < game->lobby.seat_count; player++) {
        people_play |= game->lobby.seats[player].kind == SEAT_PERSON;
    }
    return people_play && game->started && member_player(member) == PLAYER_NONE;
}

// A name that was chosen after seeing the match could be a message to its players.
static void hide_latecomers(const Roster *roster, Lobby *lobby) {
    uint32_t listed = 0;
    for (uint32_t i = 0; i < roster->members.count && listed < lobby->spectator_count; i++) {
        const Member *member = roster->members.items[i];
        if (member->came_late && roster_is_hushed(roster, member)) {
            text_copy(lobby->spectators[listed], NAME_SIZE, "spectator");
        }
        listed += member_player(member) == PLAYER_NONE;
    }
}

// The owner has the whole world anyway, and needs names to kick by.
bool roster_is_kept_in_the_dark(const Member *member) {
    return member_player(member) != PLAYER_NONE && !member_is_owner(member);
}

void roster_share_lobby(Roster *roster) {
    Game *game = roster->game;
    if (!game->lobby_changed) {
        return;
    }
    game->lobby_changed = false;
    Message message = {.kind = MESSAGE_LOBBY, .briefing = {.offer = roster->stock.offer}};
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        message.briefing.lobby = game->lobby;
        if (roster_is_kept_in_the_dark(member)) {
            hide_latecomers(roster, &message.briefing.lobby);
        }
        message.briefing.role = (Role){member_player(member), member == roster->host};
        peer_send(member->peer, &message);
    }
}

static uint32_t index_of(const Roster *roster, const Member *member) {
    uint32_t index = 0;
    while (roster->members.items[index] != member) {
        index++;
    }
    return index;
}

Member *roster_add(Roster *roster, Peer *peer, const char *name, PlayerId player,
                   Member *replaced) {
    Game *game = roster->game;
    Member *member = member_create(peer, name, uv_now(roster->loop));
    member->number = ++roster->arrivals;
    member->came_late = replaced ? replaced->came_late : game->started;
    member_seat(member, player);
    network_admit(roster->network, peer, peer->sender);
    peer_send(peer, &(Message){.kind = MESSAGE_WELCOME, .welcome.owner = member_is_owner(member)});
    if (replaced) {
        roster->members.items[index_of(roster, replaced)] = member;
        if (roster->host == replaced) {
            roster->host = member;
            send_catalogue(roster);
        }
        peer_reject(replaced->peer, REJECTION_REPLACED, "another connection has taken this place");
        member_destroy(replaced);
    } else {
        array_push(&roster->members, member);
    }
    if (player != PLAYER_NONE) {
        Seat *seat = &game->lobby.seats[player];
        seat->kind = SEAT_PERSON;
        seat->ready = game->started;
        seat->presence = PRESENCE_HERE;
        seat->member = member->number;
        text_copy(seat->name, NAME_SIZE, member->name);
    }
    send_story(roster, member);
    roster_follow_lobby(roster);
    roster_share_lobby(roster);
    peer_send(peer, &(Message){.kind = MESSAGE_PACE, .pace = game->pace});
    return member;
}

void roster_remove(Roster *roster, Member *member) {
    Game *game = roster->game;
    PlayerId player = member_player(member);
    bool hosted = member == roster->host, gives_up = !game->started || player == PLAYER_NONE;
    array_remove_range(&roster->members, index_of(roster, member), 1);
    if (player != PLAYER_NONE && !game->started) {
        seating_vacate(&game->lobby.seats[player], SEAT_OPEN);
    }
    roster_announce_passage(
        roster, member->farewell == CHAT_DROPPED && gives_up ? CHAT_LEFT : member->farewell,
        member);
    const char *cause = member->farewell == CHAT_KICKED   ? "they were kicked"
                        : member->farewell == CHAT_BANNED ? "they were banned"
                                                          : member->peer->cause.message;
    log_print(roster->log, LOG_INFO, "%s left: %s", member->name, cause);
    member_destroy(member);
    if (hosted) {
        roster->host = NULL;
    }
    roster_follow_lobby(roster);
    if (hosted && roster->host && !game->started) {
        roster_announce(roster, CHAT_HOSTS, member_player(roster->host), roster->host->name);
    }
}

void roster_offer(Roster *roster) {
    uint32_t before = roster->stock.offer.serial;
    stock_fill(&roster->stock, roster->game->rules, roster->game->map);
    for (uint32_t i = 0; i < roster->members.count && roster->stock.offer.serial != before; i++) {
        roster->members.items[i]->fetched = 0;
        roster->members.items[i]->progress_ms = uv_now(roster->loop);
    }
    send_catalogue(roster);
}

void roster_fetch(Roster *roster, Member *member, Piece piece) {
    if (!stock_cut(&roster->stock, &piece)) {
        return;
    }
    const Label *labels = roster->stock.offer.labels;
    member->fetched += (uint32_t)piece.bytes.size;
    if (member->fetched > labels[PARCEL_RULES].size + labels[PARCEL_MAP].size) {
        peer_drop(member->peer, true, "it asked for more than there is");
        return;
    }
    member->progress_ms = uv_now(roster->loop);
    peer_send(member->peer, &(Message){.kind = MESSAGE_PIECE, .piece = piece});
}

void roster_note_loaded(Roster *roster, Member *member, uint32_t serial) {
    if (serial == roster->stock.offer.serial && roster_is_loading(roster, member)) {
        member->loaded = serial;
        roster_follow_lobby(roster);
    }
}

bool roster_is_loading(const Roster *roster, const Member *member) {
    return member->loaded != roster->stock.offer.serial;
}

void roster_drop_stalled(Roster *roster, uint32_t patience_ms) {
    for (uint32_t i = 0; i < roster->members.count; i++) {
        Member *member = roster->members.items[i];
        if (roster_is_loading(roster, member) && !member_is_owner(member) &&
            uv_now(roster->loop) - member->progress_ms > patience_ms) {
            peer_drop(member->peer, true, "it took too long to load the map");
        }
    }
}

void roster_share_pings(Roster *roster) {
    if (uv_now(roster->loop) - roster->pings_ms < PING_PERIOD_MS) {
        return;
    }
    roster->pings_ms = uv_now(roster->loop);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *member = roster->members.items[i];
        if (member_player(member) != PLAYER_NONE) {
            Seat *seat = &roster->game->lobby.seats[member_player(member)];
            uint16_t ping = (uint16_t)(MIN(member->peer->round_trip_ms, UINT16_MAX) / PING_STEP_MS *
                                       PING_STEP_MS);
            roster->game->lobby_changed |= ping != seat->ping_ms;
            seat->ping_ms = ping;
        }
    }
}
