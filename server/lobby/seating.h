// Changes to a lobby's seats, as plain data.
#pragma once

#include "server/member.h"

// Their seat, or PLAYER_NONE.
PlayerId seating_find(const Lobby *lobby, const Member *member);

// It keeps its team, colour and start, and whom it is kept for.
void seating_vacate(Seat *seat, SeatKind kind);
// Makes an edit that lobby_allows, but for one of the map. `name` is of whoever asks.
void seating_edit(Lobby *lobby, const Catalogue *catalogue, LobbyEdit edit, const Member *member);
void seating_unready(Lobby *lobby);

// How many seats have a person in them, or are kept for a scenario.
uint32_t seating_needed(const Lobby *lobby);
// Adds vacant seats, or takes away closed ones, then open ones, then AIs'. `count` is no less than
// is needed. If the count changes, so do the starts.
void seating_resize(Lobby *lobby, uint32_t count, SeatKind added);

// The lobby of the match: it has no closed seats.
Lobby seating_close_up(const Lobby *lobby);
// Brings the lobby that a match started from up to date with who is in that match now.
void seating_reopen(Lobby *lobby, const Lobby *match);
