#include "server/lobby/homecoming.h"

#include "server/lobby/seating.h"

// To a seat, from the weakest.
typedef enum Right {
    RIGHT_NONE,    // it is kept for another
    RIGHT_OF_ANY,  // it is kept for nobody
    RIGHT_OF_NAME, // which proves nothing
    RIGHT_OF_KEY,  // several people may share one
    RIGHT_OF_HOLDER,
} Right;

static const Holder *holder_of(const Roster *roster, PlayerId player) {
    return &roster->saved->seats[player].holder;
}

static Right right_to(const Holder *holder, const Transport *transport, const char *name) {
    if (!*holder->name) {
        return RIGHT_OF_ANY;
    }
    bool named = name_is_like(holder->name, name);
    if (transport->local && holder->owner) {
        return RIGHT_OF_HOLDER;
    }
    if (fingerprint_is_set(&holder->key) && fingerprint_equal(&holder->key, &transport->key)) {
        return named ? RIGHT_OF_HOLDER : RIGHT_OF_KEY;
    }
    return named ? RIGHT_OF_NAME : RIGHT_NONE;
}

static Right right_of(const Member *member, const Holder *holder) {
    return right_to(holder, member->peer->transport, member->name);
}

static bool can_take(const Roster *roster, PlayerId player, Right right) {
    const Member *sitter = roster_in_seat(roster, player);
    if (!sitter) {
        return roster->game->lobby.seats[player].kind == SEAT_OPEN || right == RIGHT_OF_HOLDER;
    }
    return !member_is_owner(sitter) && right >= RIGHT_OF_KEY &&
           right > right_of(sitter, holder_of(roster, player));
}

PlayerId homecoming_seat(const Roster *roster, const Transport *transport, const char *name) {
    PlayerId best = PLAYER_NONE;
    Right best_right = RIGHT_NONE;
    for (PlayerId player = 0; player < roster->saved->seat_count; player++) {
        Right right = right_to(holder_of(roster, player), transport, name);
        if (can_take(roster, player, right) && (best == PLAYER_NONE || right > best_right)) {
            best = player;
            best_right = right;
        }
    }
    return best;
}

Member *homecoming_clear_seat(Roster *roster, PlayerId player) {
    Lobby *lobby = &roster->game->lobby;
    Member *sitter = roster_in_seat(roster, player);
    PlayerId open = lobby_open_seat(lobby);
    if (sitter && open != PLAYER_NONE) {
        bool ready = lobby->seats[player].ready;
        seating_edit(lobby, NULL, (LobbyEdit){.kind = EDIT_SIT, .seat = open}, sitter);
        lobby->seats[open].ready = ready;
        roster_follow_lobby(roster);
        return NULL;
    }
    return sitter;
}

bool homecoming_keeps_name(const Roster *roster, const Transport *transport, const char *name) {
    for (PlayerId player = 0; player < roster->saved->seat_count; player++) {
        const Holder *holder = holder_of(roster, player);
        if (fingerprint_is_set(&holder->key) && !transport->local &&
            right_to(holder, transport, name) == RIGHT_OF_NAME) {
            return true;
        }
    }
    return false;
}

const Holder *homecoming_absentee(const Roster *roster, PlayerId player) {
    const Holder *holder = holder_of(roster, player);
    for (uint32_t i = 0; i < roster->members.count; i++) {
        const Member *member = roster->members.items[i];
        bool sits_there = member_player(member) == player;
        if ((sits_there && member_is_owner(member)) || name_is_like(member->name, holder->name) ||
            (sits_there && right_of(member, holder) >= RIGHT_OF_KEY)) {
            return NULL;
        }
    }
    return fingerprint_is_set(&holder->key) ? holder : NULL;
}
