// Gets a client the rules and the map that a server offers: from what it has had before, from the
// game's own files, from the user's cache, or else piece by piece. It knows no socket.
#pragma once

#include "net/lobby.h"
#include "net/parcel.h"

typedef struct Depot Depot;

// `content` is optional, and must outlive it.
Depot *depot_create(const Content *content, bool caches);
// Whatever it has given lasts until now, since other threads may be reading it.
void depot_destroy(Depot *depot);

// Gives up any other offer.
bool depot_want(Depot *depot, const Offer *offer, Error *error);
// The next piece to ask for. False while enough are on their way.
bool depot_next_request(Depot *depot, Piece *out);
// One that belongs to an earlier offer is ignored.
bool depot_take_piece(Depot *depot, const Piece *piece, Error *error);
Progress depot_progress(const Depot *depot);

// Of the offer that is wanted. NULL until they are here.
const Rules *depot_rules(const Depot *depot);
const Map *depot_map(const Depot *depot);
// That map, as lobby_arrange_map gives it.
const Map *depot_arrange_map(Depot *depot, const Lobby *lobby, Error *error);
