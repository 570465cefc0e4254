#include "net/lobby.h"

Lineup lobby_lineup(const Lobby *lobby) {
    Lineup lineup = {.player_count = lobby->seat_count};
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        lineup.teams[player] = lobby->seats[player].team;
    }
    return lineup;
}

PlayerId lobby_open_seat(const Lobby *lobby) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        if (lobby->seats[player].kind == SEAT_OPEN) {
            return player;
        }
    }
    return PLAYER_NONE;
}

bool lobby_has_name(const Lobby *lobby, const char *name) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if (seat->kind == SEAT_PERSON && name_is_like(seat->name, name)) {
            return true;
        }
    }
    for (uint8_t i = 0; i < lobby->spectator_count; i++) {
        if (name_is_like(lobby->spectators[i], name)) {
            return true;
        }
    }
    return false;
}

bool lobby_is_ready(const Lobby *lobby) {
    for (PlayerId player = 0; player < lobby->seat_count; player++) {
        const Seat *seat = &lobby->seats[player];
        if (seat->kind == SEAT_OPEN || (seat->kind == SEAT_PERSON && !seat->ready)) {
            return false;
        }
    }
    return true;
}
